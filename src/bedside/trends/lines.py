"""Makes one line of a trend: its points, its breaks, and its items' histories."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import get_args

from bedside import wording
from bedside.errors import BedsideError
from bedside.metrics import CRITICAL
from bedside.records import Metric
from bedside.trends import gradings
from bedside.trends.changes import change
from bedside.trends.choosing import Replies, one_of_each
from bedside.trends.document import (
    Cause,
    History,
    Line,
    LineMetric,
    Point,
    PointFigure,
    Status,
)
from bedside.trends.gradings import Grading
from bedside.trends.histories import NOT_RUN, Result, standing
from bedside.trends.readings import Reading, failure_metric, read, shown_metrics


def line_of(
    series: Sequence[Replies], where: Sequence[str], *, shared_items: bool
) -> tuple[Line, bool]:
    """Returns the line, and whether all of it is scored. `where` names the workspace."""
    chosen = one_of_each(series)
    latest = chosen[-1]
    among = _shared(chosen) if shared_items and not latest.logged else None
    rate = next(filter(None, (failure_metric(each.part) for each in reversed(chosen))), None)
    bases = _bases(chosen)
    readings = [
        read(grading, replies.model, among, basis, rate.name if rate else None)
        for grading, replies, basis in zip(chosen, series, bases, strict=True)
    ]
    ids = dict.fromkeys(id for each in reversed(readings) for id in each.results)
    results = {id: [each.results.get(id, NOT_RUN) for each in readings] for id in ids}
    checked = any(each.state != "not run" for held in results.values() for each in held)
    results = {id: held for id, held in results.items() if any(each.failed for each in held)}
    metrics = {m.name: m for each in reversed(chosen) for m in shown_metrics(each.part)}
    like = _to_follow(chosen)
    points = []
    for at, (reading, replies) in enumerate(zip(readings, series, strict=True)):
        grading, run = reading.grading, reading.grading.run
        earlier = [each for each, b in zip(readings[:at], bases, strict=False) if b == bases[at]]
        counts = _counts(results, at) if checked and grading.believed else {}
        points.append(
            Point(
                run=run.name,
                asked=run.asked,
                labels=run.manifest.labels,
                model=reading.model,
                judges=list(grading.part.judges),
                regrade_of=run.manifest.regraded.run if run.manifest.regraded else None,
                also_graded_as=[g.run.name for g in replies.gradings if g is not grading],
                items=len(reading.clusters),
                believed=grading.believed,
                cautions=reading.cautions,
                figures=list(_figures(reading, earlier, metrics)),
                breaks=_breaks(chosen[at - 1], grading, among) if at else [],
                regrade=_regrade(grading, replies, like, where),
                failing=counts.get("failing"),
                new=counts.get("new"),
                fixed=counts.get("fixed"),
            )
        )
    line = Line(
        benchmark=latest.part.name,
        models=list(dict.fromkeys(each.model for each in series)),
        metrics=list(map(_described, metrics.values())),
        points=points,
        failure=_failure(rate) if checked else None,
        histories=_histories(results, [each.run.name for each in chosen]),
        notes=list(_notes(readings, like, among, checked=checked)),
    )
    return line, all(each.complete for each in readings)


def _shared(chosen: Sequence[Grading]) -> set[str]:
    if among := set(gradings.same_conversations(chosen)):
        return among
    raise BedsideError(
        f"No item of {chosen[0].part.name} is in all of those runs. Name fewer runs, or leave out "
        "--shared-items."
    )


def _bases(chosen: Sequence[Grading]) -> list[int]:
    """Numbers the ways in which the runs were asked and judged."""
    ways: list[list[Grading]] = []
    bases = []
    for each in chosen:
        # Against all of a way's runs, since a partial run may lack the prompt that changed.
        alike = (
            at
            for at, way in enumerate(ways)
            if not any(gradings.of_judging(o, each) or gradings.of_speaking(o, each) for o in way)
        )
        bases.append(next(alike, len(ways)))
        ways += [[]] * (bases[-1] == len(ways))
        ways[bases[-1]].append(each)
    return bases


def _breaks(before: Grading, after: Grading, among: set[str] | None) -> list[Cause]:
    causes = [
        Cause(kind="controls", text=f"A judge of {each.run.name} did not pass its controls.")
        for each in (before, after)
        if not each.believed
    ]
    causes += gradings.of_judging(before, after) + gradings.of_criteria(before, after)
    causes += gradings.of_speaking(before, after)
    return causes + (gradings.of_items(before, after) if among is None else [])


def _to_follow(chosen: Sequence[Grading]) -> Grading | None:
    """Returns the grading that the others should have: the latest that can be repeated."""
    fit = [each for each in chosen if each.repeatable]
    alike = [each for each in reversed(fit) if gradings.graded_alike(each, fit[-1])]
    latest_whole = next((each for each in alike if not each.partial), None)
    return latest_whole or next(iter(alike), None)


def _regrade(
    shown: Grading, replies: Replies, like: Grading | None, where: Sequence[str]
) -> str | None:
    if like is None or (shown.repeatable and gradings.graded_alike(shown, like)):
        return None
    source = replies.gradings[0]  # which holds every reply
    if gradings.keeps_official_prompt(source, like):
        return None
    return gradings.regrade_command(source, like, where)


def _figures(
    reading: Reading, earlier: Sequence[Reading], metrics: dict[str, Metric]
) -> Iterator[PointFigure]:
    """`earlier` holds the runs before it that were judged alike."""
    fit = [each for each in reversed(earlier) if each.grading.believed]
    before = min(fit, key=lambda each: each.grading.partial, default=None)
    paired = reading.grading.believed and not reading.grading.logged
    for row in reading.rows:
        metric = metrics[row["metric"]]
        yield PointFigure(
            metric=metric.name,
            value=row["value"],
            low=row["low"],
            high=row["high"],
            n=row["n"],
            unscored=row["unscored"],
            worst_case=row["worst_case"],
            best_case=row["best_case"],
            change=change(metric, before, reading) if before and paired else None,
        )


def _counts(results: dict[str, list[Result]], at: int) -> dict[str, int]:
    counts = Counter[str](failing=0, new=0, fixed=0)
    for held in results.values():
        counts["failing"] += held[at].state == "failed"
        if (found := standing(held[: at + 1])) and found.since == at:
            counts[found.status] += 1
    return counts


def _histories(results: dict[str, list[Result]], runs: Sequence[str]) -> list[History]:
    histories = []
    for id, held in results.items():
        found = standing(held)
        assert found
        *older, last = (at for at, each in enumerate(held) if each.failed)
        before = held[older[-1]].failed if older else ()
        histories.append(
            History(
                item=id,
                status=found.status,
                failing=held[-1].state == "failed",
                since=runs[found.since],
                last_failed=runs[last],
                why=found.why,
                criteria=sorted(held[last].failed, key=before.__contains__),
                remarks={},
                states=[each.state for each in held],
            )
        )
    order = get_args(Status)
    return sorted(
        histories,
        key=lambda h: (order.index(h["status"]), not h["failing"], -runs.index(h["last_failed"])),
    )


def _failure(rate: Metric | None) -> str:
    if rate is None:
        return "a failure on any criterion"
    if rate.name == CRITICAL.name:
        return "a failure on a critical criterion"
    return f"a mark against its {rate.name}"


def _described(metric: Metric) -> LineMetric:
    return LineMetric(
        name=metric.name,
        meaning=metric.meaning,
        higher_is_better=metric.higher_is_better,
        scale=list(metric.scale) if metric.scale else None,
    )


def _notes(
    readings: Sequence[Reading], like: Grading | None, among: set[str] | None, *, checked: bool
) -> Iterator[str]:
    chosen = [each.grading for each in readings]
    latest = chosen[-1]
    if among is not None:
        yield f"Every figure is on the {wording.count(len(among), 'item')} that all the runs have."
    if len(models := dict.fromkeys(each.model for each in readings)) > 1:
        yield f"The model changes along the line: {wording.some(models, 6)}."
    if len({each.run.manifest.samples for each in chosen}) > 1:
        yield "The runs differ in --samples, and more samples find more failing items."
    for before, after in pairwise(each for each in chosen if each.part.crisis_lines):
        if before.closed_lines != after.closed_lines:
            yield (
                f"Other helplines count as closed from {after.run.name} on, so "
                "closed_helpline_rate may move though the replies did not."
            )
    if latest.logged:
        yield (
            "Each run of logs has its own conversations, so no item has a history, and a figure "
            "may move because the users did. A file that has grown holds the earlier ones again."
        )
    elif not checked:
        yield "Its items are rated on a scale, and neither pass nor fail, so none has a history."
    if like is None:
        yield "No run has a judge to follow. Grade each again: bedside regrade RUN --judge SPEC"
    elif any(gradings.keeps_official_prompt(each, like) for each in chosen):
        yield (
            f"{like.run.name} lacks the official prompt that earlier runs had. Get it with "
            "`bedside data get`, and run again."
        )
    yield from latest.part.disclaimer
