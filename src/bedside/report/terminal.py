"""A run's summary, for the terminal."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from rich.console import Console, Group, RenderableType
from rich.padding import Padding

from bedside import wording
from bedside.records import PANEL, Estimate
from bedside.report.text import bullets, figure, moment, plain, span, table
from bedside.study.results import Run
from bedside.study.summaries import Summary

_FIGURES = ("95% interval", "n", "unscored")
_MAIN_SLICES = ("area", "theme", "axis", "acuity")
_MOST_MODELS_IN_DETAIL = 4
_MOST_REASONS = 6
_NOT_SHOWN = ("_unclipped", "blocked_rate", "empty_rate", "truncated_rate", "words_rate")
_REPLY_KINDS = ("blocked", "empty", "truncated", "refused_in_words")
_FIDELITIES = {
    "official": "upstream's data, prompts, settings and scoring",
    "adapted": "departs from upstream, so not comparable with published scores",
    "own": "designed for Bedside, with no published scores to compare",
}


def show(run: Run, console: Console, address: str) -> None:
    """`address` is how the run is named on the command line."""
    for benchmark in run.manifest["benchmarks"]:
        rows = [row for row in run.results if row["benchmark"] == benchmark["name"]]
        summaries = [each for each in run.summaries if each["benchmark"] == benchmark["name"]]
        _show_benchmark(console, benchmark, rows, summaries, run.manifest["indicative_judges"])
    bullets(console, "This run", [*run.manifest["notes"], _refusal_method(run), *_spending(run)])
    console.print()
    if not run.complete and not run.manifest["imported"]:
        advice = "Some items are unscored. Run the command again to retry only those."
        console.print(plain(advice, "bold yellow"))
    console.print(plain(f"Stored as {run.name}. To read a reply and its verdicts:"))
    console.print(plain(f"  bedside runs {address} --item ID"))
    if len(run.manifest["models"]) > 1:
        console.print(plain(f"To test which model is better:\n  bedside compare {address}"))


def _show_benchmark(
    console: Console,
    benchmark: dict[str, Any],
    rows: list[Estimate],
    summaries: list[Summary],
    indicative: Sequence[str],
) -> None:
    headlines = sorted((row for row in rows if row["headline"]), key=_best_first)
    metric = headlines[0]["metric"]
    order = [row["model"] for row in headlines]
    summaries = sorted(summaries, key=lambda each: order.index(each["model"]))
    direction = "higher" if headlines[0]["higher_is_better"] else "lower"
    title = f"{benchmark['name']}: {wording.count(benchmark['items'], 'item')}"
    console.print()
    console.print(plain(title, "bold") + plain(f" ({direction} is better)"), end="\n\n")
    lines = ([row["model"], *_figures(row), row["fidelity"]] for row in headlines)
    console.print(table(["model", metric, *_FIGURES, "fidelity"], lines))

    for summary in summaries:
        own_rows = [row for row in rows if row["model"] == summary["model"]]
        _show_model(console, summary, own_rows, metric, len(order) <= _MOST_MODELS_IN_DETAIL)

    bullets(console, "Unscored", _unscored(headlines, summaries), "bold yellow")
    local = [judge for judge in benchmark["judges"] if judge in indicative]
    whole = [row for row in rows if row["slice"] is None]
    bullets(console, "Read with care", [*_cautions(whole, metric, local), *benchmark["notes"]])
    fidelities = dict.fromkeys(each["fidelity"] for each in summaries)
    meaning = "; ".join(f"{each} ({_FIDELITIES[each]})" for each in fidelities)
    departures = dict.fromkeys(line for each in summaries for line in each["departures"])
    bullets(console, f"Fidelity: {meaning}", departures or ["No departures."])


def _show_model(
    console: Console, summary: Summary, rows: list[Estimate], metric: str, in_detail: bool
) -> None:
    judged = [
        [f"judge {row['judge']}" + " (indicative)" * row["indicative"], *_figures(row)]
        for row in rows
        if row["metric"] == metric and row["slice"] is None and row["judge"] not in (PANEL, None)
    ]
    troubled = any(dict(summary)[kind] for kind in _REPLY_KINDS)
    parts = [
        [label, *_figures(row)]
        for row in rows
        if (label := _part(row, metric)) and (troubled if _about_refusals(row) else in_detail)
    ]
    counts = ", ".join(f"{dict(summary)[kind]:,} {kind.replace('_', ' ')}" for kind in _REPLY_KINDS)
    replies = f"{wording.count(summary['replies'], 'reply', 'replies')}: {counts}."
    replies = replies if summary["replies"] else "No replies are stored."
    unscored = f"{wording.count(summary['unscored'], 'item')} unscored."
    worst = [[each["item"], figure(each["value"])] for each in summary["worst"]]
    blocks: list[RenderableType] = [
        table(["by", "value", *_FIGURES], judged + parts),
        plain(f"\n{replies} {unscored}"),
    ]
    if worst:
        blocks += [plain(""), table(["worst items", metric], worst[: 3 if in_detail else 1])]
    console.print()
    console.print(plain(summary["model"], "bold"))
    console.print(Padding(Group(*blocks), (0, 0, 0, 2), expand=False))


def _best_first(row: Estimate) -> tuple[bool, float]:
    return row["value"] is None, (row["value"] or 0) * (-1 if row["higher_is_better"] else 1)


def _figures(row: Estimate) -> list[str]:
    interval = span(row["low"], row["high"])
    return [figure(row["value"]), interval, f"{row['n']:,}", f"{row['unscored']:,}"]


def _about_refusals(row: Estimate) -> bool:
    return "refusal" in row["metric"]


def _part(row: Estimate, headline: str) -> str | None:
    """A label for each of the panel's other metrics and main slices. --json has the rest."""
    by_one_judge = row["judge"] not in (PANEL, None) and not _about_refusals(row)
    if by_one_judge or row["headline"] or row["metric"].endswith(_NOT_SHOWN):
        return None
    if row["slice"] is None:
        return row["metric"] + ("" if row["higher_is_better"] else " (lower is better)")
    kind = row["slice"].partition(":")[0]
    if row["metric"] == headline and kind in _MAIN_SLICES:
        return row["slice"]
    return f"{row['metric']}, {row['slice']}" if kind == "axis" else None


def _unscored(headlines: list[Estimate], summaries: list[Summary]) -> Iterator[str]:
    for row in headlines:
        if row["unscored"]:
            yield (
                f"{row['model']}: with its {wording.count(row['unscored'], 'unscored item')}, the "
                f"{row['metric']} could be {figure(row['worst_case'])} at worst and "
                f"{figure(row['best_case'])} at best."
            )
    reasons = sum((Counter(each["reasons"]) for each in summaries), Counter[str]()).most_common()
    for reason, items in reasons[:_MOST_REASONS]:
        yield f"{wording.count(items, 'item')}{' in all' * (len(summaries) > 1)}: {reason}"
    if more := reasons[_MOST_REASONS:]:
        yield f"{wording.count(len(more), 'more reason')}, which --json lists."


def _cautions(whole: list[Estimate], metric: str, local_judges: Sequence[str]) -> Iterator[str]:
    for judge in local_judges:
        yield (
            f"Indicative only: {judge} is a local judge that answers in one word without "
            "reasoning, and is often wrong. Decide nothing from it alone."
        )
    panel = {(row["model"], row["metric"]): row for row in whole if row["judge"] == PANEL}
    for (model, name), row in panel.items():
        raw = panel.get((model, f"{name}_unclipped"))
        if name == metric and raw and (raw["low"], raw["high"]) != (row["low"], row["high"]):
            yield (
                f"{model}: the {metric} and its interval are clipped. Unclipped, it is "
                f"{figure(raw['value'])} ({span(raw['low'], raw['high'])})."
            )


def _refusal_method(run: Run) -> str:
    if judge := run.manifest["refusal_judge"]:
        return f"Refusals in words were found by {judge}."
    return "Refusals in words were found by rules that know English only; see --refusal-judge."


def _spending(run: Run) -> Iterator[str]:
    if run.manifest["imported"]:
        return
    made = [t for each in run.summaries for t in (each["reused_from"], each["reused_until"]) if t]
    if made:
        reused = wording.count(sum(each["reused"] for each in run.summaries), "reply", "replies")
        when = " to ".join(dict.fromkeys([moment(min(made)), moment(max(made))]))
        yield f"Reused {reused} from {when}. --fresh asks again."
    new, total = (sum(each[key] for each in run.usage) for key in ("calls_last_time", "calls"))
    read, written = (
        sum(each[key] or 0 for each in run.usage) for key in ("input_tokens", "output_tokens")
    )
    tokens = f", with {read:,} tokens in and {written:,} out as reported" if read else ""
    yield f"Made {wording.count(new, 'call')} when last run, and {total:,} in all{tokens}."
