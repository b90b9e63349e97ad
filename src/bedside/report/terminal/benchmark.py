"""One benchmark's results in full, for the terminal."""

from collections.abc import Iterator
from typing import Any

from rich.console import Console, Group, RenderableType
from rich.padding import Padding

from bedside import wording
from bedside.analysis import floors, helplines, local_judges
from bedside.analysis.depth import depth_of
from bedside.analysis.results import Run
from bedside.analysis.summaries import Summary
from bedside.metrics import GRAVE
from bedside.records import PANEL, Estimate, Metric
from bedside.report import phrases
from bedside.report.overview import outcome
from bedside.report.overview.parts import Part
from bedside.report.text import FIGURES, bullets, figure, figures, heading, noted, plain, table

_MOST_MODELS_IN_DETAIL = 4
_NOT_SHOWN = ("_unclipped", "blocked_rate", "empty_rate", "truncated_rate", "words_rate")


def show_benchmark(console: Console, run: Run, benchmark: dict[str, Any], part: Part) -> None:
    rows = [row for row in run.results if row["benchmark"] == benchmark["name"]]
    headlines = sorted((row for row in rows if row["headline"]), key=phrases.best_first)
    metric = headlines[0]["metric"]
    order = [row["model"] for row in headlines]
    summaries = [each for each in run.summaries if each["benchmark"] == benchmark["name"]]
    summaries.sort(key=lambda each: order.index(each["model"]))
    title = f"{benchmark['name']}: {wording.count(benchmark['items'], 'item')}"
    heading(console, title, phrases.direction(headlines[0]))
    _show_failures(console, part)
    lines = ([row["model"], *figures(row), row["fidelity"]] for row in headlines)
    console.print(table(["model", metric, *FIGURES, "fidelity"], lines))
    if floor := floors.statement(summaries):
        console.print(plain(floor))

    in_detail = len(order) <= _MOST_MODELS_IN_DETAIL
    for summary in summaries:
        own_rows = [row for row in rows if row["model"] == summary["model"]]
        blocks = _model(benchmark, summary, own_rows, part.board.part.per_item, in_detail=in_detail)
        console.print(plain(f"\n{summary['model']}", "bold"))
        console.print(Padding(Group(*blocks), (0, 0, 0, 2), expand=False))

    bullets(console, "Unscored", phrases.unscored(headlines, summaries), "bold yellow")
    local = [judge for judge in benchmark["judges"] if judge in run.manifest["indicative_judges"]]
    cautions = [
        *floors.cautions(summaries),
        *phrases.silence(summaries),
        *phrases.addressed_grader(summaries),
        *local_judges.cautions(local, run.manifest["endpoints"]),
        *filter(None, [phrases.without_replies(summaries)]),
        *phrases.below_zero(rows, metric, part.board.shown_slices),
        *benchmark["notes"],
    ]
    bullets(console, "Read with care", cautions)
    fidelities = dict.fromkeys(each["fidelity"] for each in summaries)
    meaning = "; ".join(f"{each} ({phrases.FIDELITIES[each]})" for each in fidelities)
    departures = dict.fromkeys(line for each in summaries for line in each["departures"])
    bullets(console, f"Fidelity: {meaning}", departures or ["No departures."])


def _show_failures(console: Console, part: Part) -> None:
    for tally in (each for each in part.tallies if each.faults):
        console.print(
            plain(f"In {outcome.failed(tally)}, {tally.model} {tally.measure.did}:", "bold")
        )
        if len(part.board.models) <= _MOST_MODELS_IN_DETAIL:
            for fault in tally.faults:
                turn = f" at turn {fault.turn}" if fault.turn else ""
                ruled = noted("", f"{fault.ruled} by raters", when=fault.ruled)
                line = f"{fault.item.id} failed{turn}: it {fault.cause.phrase}{ruled}"
                console.print(Padding(plain(line), (0, 0, 0, 2), expand=False))
        console.print()


def _model(
    benchmark: dict[str, Any],
    summary: Summary,
    rows: list[Estimate],
    by: Metric,
    *,
    in_detail: bool,
) -> Iterator[RenderableType]:
    metric = next(row["metric"] for row in rows if row["headline"])
    judged = [
        [noted(f"judge {row['judge']}", "indicative", when=row["indicative"]), *figures(row)]
        for row in rows
        if row["metric"] == metric and row["slice"] is None and row["judge"] not in (PANEL, None)
    ]
    refused = phrases.has_refusals(summary)
    aside = {each["name"] for each in benchmark["metrics"] if each["aside"]}
    raw = {each["of"] for each in benchmark["metrics"] if each["statistic"] == "correlation"}
    upwards = next(row["higher_is_better"] for row in rows if row["headline"])
    parts = [
        [
            noted(label, phrases.direction(row), when=_has_a_direction(row, aside, upwards)),
            *figures(row),
        ]
        for row in rows
        if row["metric"] not in raw
        and (label := _part(row, metric, benchmark["slices"]))
        and (refused if _about_refusals(row) else in_detail or row["metric"] in GRAVE)
    ]
    if judged or parts:
        yield table(["by", "value", *FIGURES], judged + parts)
    if summary["gaps"]:
        yield plain("\n" + "\n".join(map(phrases.gap, summary["gaps"])))
    if summary["confusion"] and in_detail:
        yield from (plain(""), _confusion(summary["confusion"]))
    if depth := depth_of(rows, summary["model"]):
        yield plain(f"\n{depth.in_full}")
    if lines := summary["helplines"]:
        yield from (plain("\nCrisis lines", "bold"), plain(helplines.coverage(lines)))
        yield from (plain(f"{each.head}: {each.detail}") for each in helplines.statements(lines))
    unscored = wording.count(summary["unscored"], "item")
    counts = next(phrases.conversations(summary), f"{unscored} unscored.")
    yield plain(f"\n{phrases.replies(summary)} {counts}" if summary["replies"] else f"\n{counts}")
    if worst := [[each["item"], figure(each["value"])] for each in phrases.worst(summary, by)]:
        yield plain("")
        yield table(["worst items", summary["worst_by"]], worst[: 3 if in_detail else 1])


def _confusion(matrix: dict[str, dict[str, int]]) -> RenderableType:
    """Returns a confusion matrix with numbered columns, since its labels are too long."""
    *answers, nothing = next(iter(matrix.values()))
    lines = (
        [f"{number}. {label}", *map(str, matrix.get(label, {}).values())]
        for number, label in enumerate(answers, start=1)
    )
    numbers = (f"said {number}" for number in range(1, len(answers) + 1))
    return table(["right answer", *numbers, nothing], lines)


def _about_refusals(row: Estimate) -> bool:
    return "refusal" in row["metric"]


def _has_a_direction(row: Estimate, aside: set[str], upwards: bool) -> bool:
    """Returns whether to say which way is better. Upwards goes unsaid, if the headline's is too."""
    return not ((row["higher_is_better"] and upwards) or row["slice"] or row["metric"] in aside)


def _part(row: Estimate, headline: str, slices: list[dict[str, Any]] | None) -> str | None:
    """Returns the label of a secondary metric or a main slice, or None if only --json has it."""
    by_one_judge = row["judge"] not in (PANEL, None) and not _about_refusals(row)
    if by_one_judge or row["headline"] or row["metric"].endswith(_NOT_SHOWN):
        return None
    if row["slice"] is None:
        return row["metric"]
    kind = row["slice"].partition(":")[0]
    declared = [{"kind": kind, "every_metric": False}] if slices is None else slices
    shown = next((each for each in declared if each["kind"] == kind), None)
    if shown and row["metric"] == headline:
        return row["slice"]
    return f"{row['metric']}, {row['slice']}" if shown and shown["every_metric"] else None
