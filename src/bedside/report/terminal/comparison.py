"""`bedside compare`, for the terminal."""

from collections.abc import Iterator, Sequence
from functools import partial

from rich.console import Console

from bedside import wording
from bedside.analysis.floors import NO_SKILL
from bedside.comparison.document import BenchmarkComparison, Comparison, Difference
from bedside.report import text
from bedside.report.overview.outcome import differences
from bedside.report.phrases import judge_measures, ranks
from bedside.report.terminal import bridge, gradings, reviews
from bedside.report.terminal.grid import show_grid
from bedside.report.text import bullets, figure, measured, plain, span

_MOST_MODELS_IN_DETAIL = 4
_NEAR_A_FLOOR = "A model is not shown to beat a trivial answer."


def show(comparison: Comparison, console: Console, *, details: bool = False) -> None:
    benchmarks, grid = comparison["benchmarks"], comparison["grid"]
    if grid and len(benchmarks) > 1:
        if len(grid["models"]) > 1:
            console.print(plain(differences(grid), "bold"), end="\n\n")
        show_grid(console, grid)
        if not details:
            in_grid = {row["benchmark"] for row in grid["rows"]}
            _show_warnings([each for each in benchmarks if each["benchmark"] in in_grid], console)
            benchmarks = [each for each in benchmarks if each["benchmark"] not in in_grid]
    for benchmark in benchmarks:
        _show_benchmark(benchmark, console)
        if judges := benchmark["could_bridge_to"]:
            flags = " or ".join(wording.command(["--bridge", each]) for each in judges)
            hint = f"\nTo estimate the scores that a judge who is left out would give, add {flags}"
            console.print(plain(hint))
    for compared in comparison["gradings"]:
        gradings.show(compared, console)
    for fitted in comparison["bridges"]:
        bridge.show(fitted, console)
    bullets(console, "Left out, since only one run has it", comparison["left_out"])


def _show_warnings(benchmarks: Sequence[BenchmarkComparison], console: Console) -> None:
    where: dict[str, list[str]] = {}
    for each in benchmarks:
        for warning in each["warnings"]:
            said = _NEAR_A_FLOOR if warning.startswith(NO_SKILL) else warning
            where.setdefault(said, []).append(each["benchmark"])
    warnings = (f"{wording.some(dict.fromkeys(names))}: {said}" for said, names in where.items())
    bullets(console, "Warnings", warnings, "bold yellow")
    console.print(plain("\nFor ranks, slices and judges, add --benchmark NAME or --details."))


def _show_benchmark(result: BenchmarkComparison, console: Console) -> None:
    section = partial(text.section, console)
    board, base, metric = result["leaderboard"], result["base"], result["metric"]
    title = f"\n{result['benchmark']}: {wording.count(result['items'], 'item')}"
    if result["clusters"] < result["items"]:
        title += f" in {result['clusters']:,} clusters"
    console.print(plain(title, "bold"))
    direction = "higher" if result["higher_is_better"] else "lower"
    judged = f"Judged by {', '.join(result['judges'])}. " if result["judge_profiles"] else ""
    console.print(
        plain(f"{judged}A {direction} figure is better, and none is held to the scale's ends.")
    )
    bullets(console, "Warnings", result["warnings"], "bold yellow")

    section(
        "The headline, as each run gives it",
        ["model", "metric", "value", "95% interval", "n"],
        ([r["model"], r["metric"], *measured(r)] for r in result["untested_headlines"]),
        left=2,
    )
    section(
        f"A stand-in: {metric}" if result["untested_headlines"] else "Leaderboard",
        ["model", metric, "95% interval", "n", "unscored", "ranks", "fidelity"],
        ([r["model"], *measured(r), f"{r['unscored']:,}", ranks(r), r["fidelity"]] for r in board),
    )
    bullets(console, "What it shows", _conclusions(result))

    for review in result["reviews"]:
        reviews.show_review(console, review)

    against = [row for row in result["differences"] if row["versus"] == base]
    overall = [row for row in against if (row["metric"], row["slice"]) == (metric, None)]
    rounds = any(row["rounds_p"] is not None for row in overall)
    p_values = ["p (Holm)", "p (rounds)"] if rounds else ["p (Holm)"]
    tested = ["difference", "95% interval", "n", *p_values, "result"]
    lines = ([row["model"], *_test(row, rounds=rounds)] for row in overall)
    section(f"Against {base}", ["model", *tested], lines)
    for each in overall if len(board) <= _MOST_MODELS_IN_DETAIL else ():
        parts = [row for row in against if row["model"] == each["model"] and row is not each]
        lines = ([_measure(row, metric), *_test(row, rounds=rounds)] for row in parts)
        section(f"{each['model']} against {base}", ["by", *tested], lines)
        lines = (
            [r["item"], *map(figure, (r["versus_value"], r["value"], r["difference"]))]
            for r in result["moved_most"]
            if r["model"] == each["model"]
        )
        section("The items that moved most", ["item", "base", "model", "difference"], lines)
    if len(board) > _MOST_MODELS_IN_DETAIL:
        hint = "For each dimension and the items that moved most, pick a few with --model."
        console.print(plain(hint))

    most = {row["model"]: row for row in result["worst_of_k"]}
    lines = ([model, str(row["k"]), *measured(row)] for model, row in most.items())
    section("The worst of k samples", ["model", "k", metric, "95% interval", "n"], lines)
    for judges, measures in judge_measures(result):
        title = f"Judges {' and '.join(judges)}" if len(judges) > 1 else f"Judge {judges[0]}"
        lines = ([label, *measured(row)] for label, row in measures)
        section(title, ["measure", "value", "95% interval", "n"], lines)


def _measure(row: Difference, headline: str) -> str:
    metric = None if row["metric"] == headline else row["metric"]
    return ", ".join(filter(None, (metric, row["slice"])))


def _p(value: float | None) -> str:
    return "" if value is None else "<0.001" if value < 0.001 else f"{value:.3f}"


def _test(row: Difference, *, rounds: bool) -> list[str]:
    better = (row["difference"] > 0) == row["higher_is_better"]
    result = ("better" if better else "worse") if row["separated"] else "not separated"
    figures = [figure(row["difference"]), span(row["low"], row["high"]), f"{row['n']:,}"]
    p_values = [row["p_holm"], row["rounds_p"]] if rounds else [row["p_holm"]]
    return [*figures, *map(_p, p_values), result]


def _conclusions(result: BenchmarkComparison) -> Iterator[str]:
    if not result["differences"]:
        yield "No two models have scored items in common, so nothing is tested."
        return
    leader, *others = result["not_separated_from_leader"]
    if others:
        yield (
            f"{leader} leads, but is not separated from {', '.join(others)}. That does "
            "not show them to be equal."
        )
    else:
        yield f"{leader} leads, and is separated from every other model."
    yield "With 95% confidence, every model's true rank is in its range at once."
    one, every = (result["detectable_difference"][key] for key in ("one_pair", "all_pairs"))
    if one:
        corrected = f", or {figure(every)} with the correction for all pairs"
        yield (
            "The smallest difference that this run would detect four times in five is about "
            f"{figure(one)}{corrected if every != one else ''}."
        )
