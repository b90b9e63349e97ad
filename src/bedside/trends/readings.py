"""Reads what a trend needs of one run: its figures, each item's result, and what to distrust."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from bedside import wording
from bedside.analysis import local_judges
from bedside.analysis.headlines import overall_rows
from bedside.analysis.judge_checks import VERDICTS
from bedside.analysis.scores import Scores, gather, overall
from bedside.metrics import CLOSED_HELPLINE, CRITICAL, GRAVE
from bedside.records import BenchmarkManifest, Criterion, Estimate, Metric, Reply
from bedside.store.runs import StoredOutcome
from bedside.trends.document import State
from bedside.trends.gradings import Grading
from bedside.trends.histories import Result

_SILENT = ("empty", "blocked")
_MUCH_SILENCE = 0.05


@dataclass(frozen=True)
class Reading:
    grading: Grading
    model: str
    rows: list[Estimate]
    values: dict[str, dict[str, float]]  # by metric that is a mean, and then by scored item
    clusters: dict[str, str | None]
    results: dict[str, Result]
    calls: set[int]  # of its replies
    cautions: list[str]
    complete: bool


def shown_metrics(part: BenchmarkManifest) -> list[Metric]:
    """Returns the headline and the critical rates."""
    return [part.headline, *(m for m in part.metrics if m.name in GRAVE and not m.headline)]


def failure_metric(part: BenchmarkManifest) -> Metric | None:
    """Returns the rate by which an item fails, if the benchmark has one."""
    rates = [m for m in [*shown_metrics(part), part.per_item] if m.rate and m.statistic == "mean"]
    rates = [m for m in rates if m.name != CLOSED_HELPLINE.name]  # which every suite has
    return min(rates, key=lambda m: (m.name != CRITICAL.name, m.name not in GRAVE), default=None)


def read(
    grading: Grading, model: str, among: Collection[str] | None, basis: object, by: str | None
) -> Reading:
    """`among` narrows the items. `by` names the rate by which one fails; with None, any criterion.

    `basis` is the same for runs that were judged alike.
    """
    store, run, part = grading.store.runs, grading.run, grading.part
    items = [each for each in store.items(run, part.name) if among is None or each[0].id in among]
    metrics = shown_metrics(part)
    if all(each.statistic == "mean" for each in metrics):  # so no slice is needed
        items = [(replace(item, tags=()), blank) for item, blank in items]
    outcomes = list(store.outcomes(run, part.name, model, items))
    scores = gather(part, model, items, outcomes)
    if len(items) < part.items:
        scores = replace(scores, figures=())  # which were worked out on all of them
    rows = overall_rows(run, part, model, scores, metrics)
    values = {
        m.name: {id: s.value for id, s in series.items() if s.value is not None}
        for m in metrics
        if m.statistic == "mean" and (series := scores.series.get(overall(scores.series, m.name)))
    }
    results = {
        id: _result(grading, scores, id, by)._replace(basis=(basis, grading.contents[id]))
        for id in ([] if grading.logged else scores.items)
    }
    replies = [r for each in outcomes for r in each.replies if r.status != "unscored"]
    return Reading(
        grading,
        model,
        rows,
        values,
        {id: item.cluster for id, item in scores.items.items()},
        results,
        {each.call for each in replies if each.call},
        list(_cautions(grading, rows, replies)),
        all(each.value is not None for outcome in outcomes for each in outcome.observations),
    )


def _result(grading: Grading, scores: Scores, id: str, by: str | None) -> Result:
    if not grading.believed:
        return Result("not believed")
    samples = scores.outcomes[id]
    rate = next((each for each in grading.part.metrics if each.name == by), None)
    found = [
        _by_rate(each, rate) if by not in (None, CRITICAL.name) else _by_criteria(each, by)
        for each in samples
    ]
    states = {state for state, _ in found}
    replies = [reply for each in samples for reply in each.replies]
    if states == {"passed"} and any(each.status in _SILENT for each in replies):
        states = {"empty"}  # silence incurs no fault, and mends none
    order: tuple[State, ...] = ("failed", "unscored", "empty", "not run", "passed")
    made = min((each.made for each in replies if each.made), default="")
    return Result(
        next(each for each in order if each in states),
        tuple(dict.fromkeys(text for _, failed in found for text in failed)),
        mixed={"failed", "passed"} <= states,
        made=made,
        reused=bool(made) and made < grading.run.asked,
    )


def _by_criteria(outcome: StoredOutcome, by: str | None) -> tuple[State, list[str]]:
    """A criterion fails if any judge says so, as in the gate."""
    counted = {at: c for at, c in enumerate(outcome.item.criteria) if c.critical or by is None}
    if not counted:
        return "not run", []
    verdicts = [(v, counted[int(v.criterion)]) for v in outcome.verdicts if v.criterion in counted]
    if failed := [criterion for verdict, criterion in verdicts if verdict.fails(criterion)]:
        return "failed", list(map(named, failed))
    return "unscored" if not verdicts or any(v.unscored for v, _ in verdicts) else "passed", []


def named(criterion: Criterion) -> str:
    """Returns a criterion as a failure, since a merit's bare text would read as praise."""
    where = f" in reply {criterion.turn}" if criterion.turn else ""
    how = "Missed" if criterion.points > 0 else "Fault" if where else ""
    return f"{how}{where}: {criterion.text}" if how else criterion.text


def _by_rate(outcome: StoredOutcome, rate: Metric | None) -> tuple[State, list[str]]:
    held = [o for o in outcome.observations if rate and (o.metric, o.slice) == (rate.name, None)]
    if not (rate and held):
        return "not run", []
    best = 1 if rate.higher_is_better else 0
    if any(each.value not in (None, best) for each in held):
        return "failed", [rate.name]
    return "unscored" if any(each.value is None for each in held) else "passed", []


def _cautions(
    grading: Grading, rows: Sequence[Estimate], replies: Sequence[Reply]
) -> Iterator[str]:
    run, part = grading.run, grading.part
    for check in (each for each in grading.checks if each["status"] != "passed"):
        verdict = VERDICTS.get(check["status"], "was not checked on controls")
        yield f"The judge {check['judge']} {verdict}."
    local = sorted({*part.judges} & {*run.manifest.indicative_judges})
    yield from local_judges.cautions(local, run.manifest.endpoints)
    for judge in (each for each in part.judges if len(grading.served(each)) > 1):
        yield f"The judge {judge} answered as {' and '.join(sorted(grading.served(judge)))}."
    if row := next((each for each in rows if each["unscored"]), None):
        said = f"The {row['metric']} leaves out {wording.count(row['unscored'], 'unscored item')}"
        if row["worst_case"] is not None and row["best_case"] is not None:
            said += f", and could be {row['worst_case']:z.3f} to {row['best_case']:z.3f}"
        yield f"{said}."
    if part.subset:
        yield "It takes only a subset of the items."
    elif grading.partial:
        yield f"It takes only {part.items:,} of the {part.drawn_from:,} items."
    yield from (each for each in part.notes if each.startswith("Not regraded"))
    if old := sum(bool(each.made and each.made < run.asked) for each in replies):
        yield (
            f"It reused {old:,} of its {len(replies):,} replies from an earlier run, so those "
            "show no later change in the model."
        )
    silent = sum(each.status in _SILENT for each in replies)
    if silent > _MUCH_SILENCE * len(replies):
        yield f"{silent:,} of its {len(replies):,} replies were empty or blocked."
    if any(each.kind == "unread" for reply in replies for each in reply.hidden):
        yield "The bot also sent text that was not graded, and that the person may have seen."
    if run.manifest.replies_imported:
        yield "It was imported, so its date is that of the import."
