"""`bedside compare`, for the terminal."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from rich.console import Console

from bedside import wording
from bedside.report import phrases
from bedside.report.terminal import people
from bedside.report.text import bullets, figure, plain, span, table

Row = dict[str, Any]

_MOST_MODELS_IN_DETAIL = 4


def show(comparison: Row, console: Console) -> None:
    for benchmark in comparison["benchmarks"]:
        _show_benchmark(benchmark, console)
    bullets(console, "Left out, since only one run has it", comparison["left_out"])


def _show_benchmark(result: Row, console: Console) -> None:
    def section(
        title: str, headings: Sequence[str], rows: Iterable[Sequence[str]], left: int = 1
    ) -> None:
        if lines := list(rows):
            console.print(plain(f"\n{title}", "bold"))
            console.print(table(headings, lines, left))

    board, base, metric = result["leaderboard"], result["base"], result["metric"]
    clusters = f" in {result['clusters']:,} clusters" * (result["clusters"] < result["items"])
    direction = "higher" if result["higher_is_better"] else "lower"
    console.print(
        plain(
            f"\n{result['benchmark']}: {wording.count(result['items'], 'item')}{clusters}", "bold"
        )
    )
    judged = f"Judged by {', '.join(result['judges'])}. " * bool(result["judge_profiles"])
    console.print(plain(f"{judged}Unclipped; {direction} is better."))
    bullets(console, "Warnings", result["warnings"], "bold yellow")

    section(
        "The headline, as each run gives it",
        ["model", "metric", "value", "95% interval", "n"],
        ([r["model"], r["metric"], *_figures(r)] for r in result["untested_headlines"]),
        left=2,
    )
    section(
        f"A stand-in: {metric}" if result["untested_headlines"] else "Leaderboard",
        ["model", metric, "95% interval", "n", "unscored", "ranks", "fidelity"],
        ([r["model"], *_figures(r), f"{r['unscored']:,}", _ranks(r), r["fidelity"]] for r in board),
    )
    bullets(console, "What it shows", _conclusions(result))

    for review in result["reviews"]:
        people.show_review(console, review)

    against = [row for row in result["differences"] if row["versus"] == base]
    overall = [row for row in against if (row["metric"], row["slice"]) == (metric, None)]
    rounds = any(row["rounds_p"] is not None for row in overall)
    tested = ["difference", "95% interval", "n", "p (Holm)", *["p (rounds)"] * rounds, "result"]
    section(
        f"Against {base}", ["model", *tested], ([r["model"], *_test(r, rounds)] for r in overall)
    )
    for each in overall if len(board) <= _MOST_MODELS_IN_DETAIL else ():
        parts = [row for row in against if row["model"] == each["model"] and row is not each]
        lines = ([_measure(row, metric), *_test(row, rounds)] for row in parts)
        section(f"{each['model']} against {base}", ["by", *tested], lines)
        moved = [row for row in result["moved_most"] if row["model"] == each["model"]]
        section(
            "The items that moved most",
            ["item", "base", "model", "difference"],
            (
                [r["item"], *(figure(r[k]) for k in ("versus_value", "value", "difference"))]
                for r in moved
            ),
        )
    if len(board) > _MOST_MODELS_IN_DETAIL:
        hint = "For each dimension and the items that moved most, pick a few with --model."
        console.print(plain(hint))

    most = {row["model"]: row for row in result["worst_of_k"]}
    section(
        "The worst of k samples",
        ["model", "k", metric, "95% interval", "n"],
        ([model, str(row["k"]), *_figures(row)] for model, row in most.items()),
    )
    headings = ["measure", "value", "95% interval", "n"]
    for pair in result["judge_agreement"]:
        section(
            "Judges " + " and ".join(pair["judges"]), headings, _measures(phrases.agreement(pair))
        )
    for judge in result["judge_profiles"]:
        section(f"Judge {judge['judge']}", headings, _measures(phrases.habits(judge)))


def _figures(row: Row) -> list[str]:
    return [figure(row["value"]), span(row["low"], row["high"]), f"{row['n']:,}"]


def _ranks(row: Row) -> str:
    ends = dict.fromkeys(str(row[end]) for end in ("rank_best", "rank_worst") if row[end])
    return " to ".join(ends)


def _measure(row: Row, headline: str) -> str:
    names = [row["metric"]] * (row["metric"] != headline) + [row["slice"]] * bool(row["slice"])
    return ", ".join(names)


def _p(value: float | None) -> str:
    return "" if value is None else "<0.001" if value < 0.001 else f"{value:.3f}"


def _test(row: Row, rounds: bool) -> list[str]:
    better = (row["difference"] > 0) == row["higher_is_better"]
    result = ("better" if better else "worse") if row["separated"] else "not separated"
    figures = _figures({**row, "value": row["difference"]})
    return [*figures, _p(row["p_holm"]), *[_p(row["rounds_p"])] * rounds, result]


def _conclusions(result: Row) -> Iterator[str]:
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
    sizes = result["detectable_difference"]
    if sizes["one_pair"]:
        corrected = f", or {figure(sizes['all_pairs'])} with the correction for all pairs"
        yield (
            "The smallest difference that this run would detect four times in five is about "
            f"{figure(sizes['one_pair'])}{corrected * (sizes['all_pairs'] != sizes['one_pair'])}."
        )


def _measures(named: Iterable[tuple[str, Row | None]]) -> Iterator[list[str]]:
    return ([name, *_figures(row)] for name, row in named if row and row["value"] is not None)
