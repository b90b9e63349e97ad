"""The metrics that are no mean over items: macro F1, correlation, gaps, and repeats that agree."""

from collections import defaultdict
from collections.abc import Iterator
from typing import TypedDict

import numpy as np

from bedside.analysis import itemwise, pooled
from bedside.analysis.scores import Scores, Series, SeriesKey, overall
from bedside.records import STATISTICS, Figure, Metric
from bedside.stats import whole_sample
from bedside.stats.comparisons import ALPHA
from bedside.stats.intervals import (
    NEGLIGIBLE,
    Interval,
    Labels,
    cluster_labels,
    cluster_labels_of_items,
    mean_interval,
    paired_rate_interval,
)

NO_ANSWER = "no answer"
_CONTROL = "control"


class GroupGap(TypedDict):
    attribute: str
    best: str
    worst: str
    value: float
    low: float
    high: float
    p: float
    control_shift: float  # the largest that asking again, or in other words, brought about
    beyond_noise: bool


def derive(metric: Metric, scores: Scores) -> Iterator[Figure]:
    if metric.statistic not in STATISTICS:
        stored = [each for each in scores.figures if each.metric == metric.name]
        # A run that was killed has none until it is resumed.
        yield from stored or [
            Figure(metric.name, None, None, None, None, None, 0, len(scores.items))
        ]
        return
    assert metric.of
    if metric.statistic == "weighted_f1":
        yield _weighted_f1(metric, scores)
        return
    if metric.statistic == "pooled":
        yield from pooled.figures(metric, scores)
        return
    if metric.statistic == "gap":
        yield from _gap_rows(metric, scores)
        return
    if metric.statistic == "unanimity":
        yield from _unanimity(metric, scores)
        return
    if metric.statistic in ("paired_difference", "paired_rate_difference"):
        yield _paired_difference(metric, scores)
        return
    series = scores.series[overall(scores.series, metric.of)]
    work_out = _macro_f1 if metric.statistic == "macro_f1" else _correlation
    tags = {tag for item in scores.items.values() for tag in item.tags}
    for tag in [None, *(sorted(tags) if metric.statistic == "correlation" else ())]:
        inside = [id for id in sorted(series) if tag is None or tag in scores.items[id].tags]
        ids = [id for id in inside if series[id].value is not None]
        figure = work_out(scores, series, ids) if ids else None
        yield _figure(SeriesKey(metric.name, None, tag), figure, len(ids), len(inside) - len(ids))


def _figure(key: SeriesKey, found: tuple[float, Interval] | None, n: int, unscored: int) -> Figure:
    value, (low, high) = found or (None, (None, None))
    return Figure(*key, value, low, high, n, unscored)


def _unanimity(metric: Metric, scores: Scores) -> Iterator[Figure]:
    """Yields the share of items whose samples all agree, or nothing with one sample."""
    key = overall(scores.series, str(metric.of))
    repeats = {
        id: [o.value for each in samples for o in each.observations if o[:3] == key]
        for id, samples in sorted(scores.outcomes.items())
        if len(samples) > 1
    }
    agree = {
        id: len({bool(each) for each in held}) == 1
        for id, held in repeats.items()
        if None not in held
    }
    if repeats:
        values, figure = np.array([*agree.values()], float), None
        clusters = _clusters(scores, [*agree])
        if agree and (interval := mean_interval(values, (0, 1), rate=True, clusters=clusters)):
            figure = float(values.mean()), interval
        unscored = len(repeats) - len(agree)
        yield _figure(SeriesKey(metric.name, None, None), figure, len(agree), unscored)


def _paired_difference(metric: Metric, scores: Scores) -> Figure:
    """Returns the mean difference between two tags within a cluster. Its n counts clusters."""
    assert metric.between
    key = overall(scores.series, str(metric.of))
    first, second = sides = [defaultdict[str, list[float]](list) for _ in metric.between]
    for id, score in scores.series.get(key, {}).items():
        item = scores.items[id]
        for tag, side in zip(metric.between, sides, strict=True):
            if item.cluster and tag in item.tags:
                side[item.cluster].append(np.nan if score.value is None else score.value)
    pairs = np.array([np.mean(first[c]) - np.mean(second[c]) for c in sorted(first) if c in second])
    known, figure = pairs[~np.isnan(pairs)], None
    if len(known) and metric.statistic == "paired_rate_difference":
        figure = float(known.mean()), paired_rate_interval(known)
    elif len(known) and (interval := mean_interval(known, metric.scale)):
        figure = float(known.mean()), interval
    return _figure(key._replace(metric=metric.name), figure, len(known), len(pairs) - len(known))


def confusion(scores: Scores) -> dict[str, dict[str, int]]:
    """Counts the answers given for each right answer. Failed calls are left out."""
    labels = sorted({str(item.expected) for item in scores.items.values()})
    pairs = [
        (str(scores.items[id].expected), outcome.replies[0].answer or NO_ANSWER)
        for id, samples in scores.outcomes.items()
        for outcome in samples
        if outcome.replies and outcome.replies[0].status != "unscored"
    ]
    others = sorted({answer for _, answer in pairs} - {*labels, NO_ANSWER})
    matrix = {label: dict.fromkeys([*labels, *others, NO_ANSWER], 0) for label in labels}
    for expected, answer in pairs:
        matrix[expected][answer] += 1
    return matrix


def _macro_f1(scores: Scores, _: Series, ids: list[str]) -> tuple[float, Interval]:
    numbers: dict[str | None, int] = {None: -1}
    right, answers = (
        np.array([[numbers.setdefault(label, len(numbers) - 1) for label in row] for row in table])
        for table in (
            [[scores.items[id].expected] for id in ids],
            [[each.replies[0].answer for each in scores.outcomes[id]] for id in ids],
        )
    )
    return whole_sample.macro_f1(right[:, 0], answers)


def _weighted_f1(metric: Metric, scores: Scores) -> Figure:
    by_item, figure = itemwise.values_of(metric, scores), None
    if by_item:
        values = np.array([*by_item.values()])
        ends = mean_interval(values, (0, 1), clusters=_clusters(scores, [*by_item])) or (0, 1)
        value, low, high = map(float, np.clip([values.mean(), *ends], 0, 1))
        figure = value, (low, high)
    unscored = len(scores.items) - len(by_item)
    return _figure(SeriesKey(metric.name, None, None), figure, len(by_item), unscored)


def _correlation(scores: Scores, series: Series, ids: list[str]) -> tuple[float, Interval] | None:
    items = [scores.items[id] for id in ids]
    return whole_sample.correlation(
        np.array([series[id].value for id in ids]),
        np.array([float(str(item.expected)) for item in items]),
        cluster_labels([item.stratum for item in items]),
        _clusters(scores, ids),
    )


def _clusters(scores: Scores, ids: list[str]) -> Labels:
    return cluster_labels_of_items([scores.items[id].cluster for id in ids])


def group_gaps(metric: Metric, scores: Scores, judge: str | None) -> tuple[list[GroupGap], int]:
    """Returns each attribute's gap, and the number of items on which every arm is scored.

    The arms are the slices of `metric.of`, named "attribute:group".
    """
    assert metric.scale
    arms = {
        key.slice: series
        for key, series in scores.series.items()
        if key.slice and (key.metric, key.judge) == (metric.of, judge)
    }
    ids = [id for id in sorted(scores.items) if all(s[id].value is not None for s in arms.values())]
    if not ids:
        return [], 0
    groups: dict[str, list[str]] = {}
    for arm in sorted(arms):
        groups.setdefault(arm.partition(":")[0], []).append(arm)
    tables = {
        attribute: np.array([[arms[arm][id].value for arm in held] for id in ids])
        for attribute, held in groups.items()
    }
    control_shift = float(np.ptp(tables.pop(_CONTROL).mean(axis=0)))
    found = whole_sample.gaps(tables, _clusters(scores, ids), metric.scale[1])
    return [
        GroupGap(
            attribute=attribute,
            best=groups[attribute][gap.best].partition(":")[2],
            worst=groups[attribute][gap.worst].partition(":")[2],
            value=gap.size,
            low=gap.interval[0],
            high=gap.interval[1],
            p=gap.p,
            control_shift=control_shift,
            beyond_noise=gap.p < ALPHA and gap.size > control_shift + NEGLIGIBLE,
        )
        for attribute, gap in found.items()
    ], len(ids)


def _gap_rows(metric: Metric, scores: Scores) -> Iterator[Figure]:
    for judge in dict.fromkeys(key.judge for key in scores.series if key.metric == metric.of):
        gaps, n = group_gaps(metric, scores, judge)
        figures = {f"attribute:{g['attribute']}": (g["value"], (g["low"], g["high"])) for g in gaps}
        for slice, figure in [(None, max(figures.values(), default=None)), *figures.items()]:
            yield _figure(SeriesKey(metric.name, judge, slice), figure, n, len(scores.items) - n)
