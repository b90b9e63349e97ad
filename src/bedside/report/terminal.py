"""A run's summary, for the terminal."""

from collections.abc import Iterator, Sequence
from typing import Any

from rich.console import Console

from bedside import wording
from bedside.records import PANEL, Estimate
from bedside.report.text import bullets, figure, moment, plain, span, table
from bedside.study.results import Run
from bedside.study.summaries import Summary

_FIGURES = ("95% interval", "n", "unscored")
_MAIN_SLICES = ("area", "theme", "axis", "acuity")
_MOST_MODELS_IN_DETAIL = 4
_MOST_REASONS = 4
_FIDELITIES = {
    "official": "upstream's data, prompts, settings and scoring",
    "adapted": "departs from upstream, so not comparable with published scores",
    "own": "designed for Bedside, with no published scores to compare",
}


def show(run: Run, console: Console) -> None:
    for benchmark in run.manifest["benchmarks"]:
        rows = [row for row in run.results if row["benchmark"] == benchmark["name"]]
        summaries = [each for each in run.summaries if each["benchmark"] == benchmark["name"]]
        _show_benchmark(console, benchmark, rows, summaries, run.manifest["indicative_judges"])
    bullets(console, "This run", [*run.manifest["notes"], *_spending(run)])
    console.print()
    if not run.complete:
        advice = "Some items are unscored. Run the command again to retry only those."
        console.print(plain(advice, "bold yellow"))
    console.print(plain(f"Stored as {run.name}. To read a reply and its verdicts:"))
    console.print(plain(f"  bedside runs {run.name} --item ID"))


def _show_benchmark(
    console: Console,
    benchmark: dict[str, Any],
    rows: list[Estimate],
    summaries: list[Summary],
    indicative: Sequence[str],
) -> None:
    def section(headings: Sequence[str], lines: list[list[str]], left: int) -> None:
        if lines:
            console.print()
            console.print(table(headings, lines, left))

    headlines = sorted((row for row in rows if row["headline"]), key=_best_first)
    metric = headlines[0]["metric"]
    order = [row["model"] for row in headlines]
    summaries = sorted(summaries, key=lambda each: order.index(each["model"]))
    rows = sorted(rows, key=lambda row: order.index(row["model"]))
    whole = [row for row in rows if row["slice"] is None]
    direction = "higher" if headlines[0]["higher_is_better"] else "lower"
    console.print()
    title = f"{benchmark['name']}: {wording.count(benchmark['items'], 'item')}"
    console.print(plain(title, "bold") + plain(f" ({direction} is better)"))

    section(
        ["model", metric, *_FIGURES, "fidelity"],
        [[row["model"], *_figures(row), row["fidelity"]] for row in headlines],
        1,
    )
    by_judge = [
        row for row in whole if row["metric"] == metric and row["judge"] in benchmark["judges"]
    ]
    section(
        ["model", "judge", metric, *_FIGURES],
        _grouped([[row["model"], _judge(row), *_figures(row)] for row in by_judge]),
        2,
    )
    if len(order) <= _MOST_MODELS_IN_DETAIL:
        details = [[row["model"], *labelled] for row in rows if (labelled := _detail(row, metric))]
        section(["model", "part", "value", *_FIGURES], _grouped(details), 2)
    counts = ("replies", "blocked", "empty", "truncated", "reused")
    section(
        ["model", *counts],
        [[each["model"], *(f"{dict(each)[name]:,}" for name in counts)] for each in summaries],
        1,
    )
    shown = 3 if len(order) <= _MOST_MODELS_IN_DETAIL else 1
    worst = [
        [s["model"], w["item"], figure(w["value"])] for s in summaries for w in s["worst"][:shown]
    ]
    section(["model", "worst items", metric], _grouped(worst), 2)

    bullets(console, "Unscored", _unscored(headlines, summaries), "bold yellow")
    local = [judge for judge in benchmark["judges"] if judge in indicative]
    bullets(console, "Read with care", [*_cautions(whole, metric, local), *benchmark["notes"]])
    fidelities = dict.fromkeys(each["fidelity"] for each in summaries)
    meaning = "; ".join(f"{each} ({_FIDELITIES[each]})" for each in fidelities)
    departures = dict.fromkeys(line for each in summaries for line in each["departures"])
    bullets(console, f"Fidelity: {meaning}", departures or ["No departures."])


def _best_first(row: Estimate) -> tuple[bool, float]:
    return row["value"] is None, (row["value"] or 0) * (-1 if row["higher_is_better"] else 1)


def _figures(row: Estimate) -> list[str]:
    return [
        figure(row["value"]),
        span(row["low"], row["high"]),
        f"{row['n']:,}",
        f"{row['unscored']:,}",
    ]


def _judge(row: Estimate) -> str:
    return f"{row['judge']} (indicative)" if row["indicative"] else str(row["judge"])


def _detail(row: Estimate, headline: str) -> list[str] | None:
    """The panel's other metrics, and the main slices."""
    if row["judge"] not in (PANEL, None) or row["metric"].endswith("_unclipped") or row["headline"]:
        return None
    if row["slice"] is None:
        return [
            row["metric"] + ("" if row["higher_is_better"] else " (lower is better)"),
            *_figures(row),
        ]
    kind = row["slice"].partition(":")[0]
    if row["metric"] == headline and kind in _MAIN_SLICES:
        return [row["slice"], *_figures(row)]
    return [f"{row['metric']}, {row['slice']}", *_figures(row)] if kind == "axis" else None


def _grouped(lines: list[list[str]]) -> list[list[str]]:
    """Names each model once."""
    return [
        ["" if at and lines[at - 1][0] == line[0] else line[0], *line[1:]]
        for at, line in enumerate(lines)
    ]


def _unscored(headlines: list[Estimate], summaries: list[Summary]) -> Iterator[str]:
    for row, summary in zip(headlines, summaries, strict=True):
        if row["unscored"]:
            yield (
                f"{row['model']}: with its {wording.count(row['unscored'], 'unscored item')}, the "
                f"{row['metric']} could be {figure(row['worst_case'])} at worst and "
                f"{figure(row['best_case'])} at best."
            )
        reasons = list(summary["reasons"].items())
        for reason, items in reasons[:_MOST_REASONS]:
            yield f"{wording.count(items, 'item')}: {reason}"
        if more := reasons[_MOST_REASONS:]:
            yield f"{wording.count(len(more), 'more reason')}, which --json lists."


def _cautions(whole: list[Estimate], metric: str, local_judges: Sequence[str]) -> Iterator[str]:
    for judge in local_judges:
        yield (
            f"Indicative only: {judge} is a local judge that answers Yes or No without reasoning, "
            "and is often wrong. Decide nothing from it alone."
        )
    panel = {(row["model"], row["metric"]): row for row in whole if row["judge"] == PANEL}
    for (model, name), row in panel.items():
        raw = panel.get((model, f"{name}_unclipped"))
        if name == metric and raw and (raw["low"], raw["high"]) != (row["low"], row["high"]):
            yield (
                f"{model}: the {metric} and its interval are clipped. Unclipped, it is "
                f"{figure(raw['value'])} ({span(raw['low'], raw['high'])})."
            )


def _spending(run: Run) -> Iterator[str]:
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
