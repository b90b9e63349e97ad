"""Turns item scores into rows of the results table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf, isfinite
from statistics import fmean
from typing import NamedTuple

import numpy as np

from bedside.analysis import pooled
from bedside.analysis.derived import derive
from bedside.analysis.ranges import possible
from bedside.analysis.scores import Scores, Series, SeriesKey
from bedside.records import PANEL, BenchmarkManifest, Estimate, Fidelity, Manifest, Measured, Metric
from bedside.stats.intervals import Floats, Interval, cluster_labels_of_items, mean_interval
from bedside.stats.weighted import weighted_interval


class _Figure(NamedTuple):
    value: float | None
    low: float | None
    high: float | None
    n: int
    unscored: int
    worst: float | None
    best: float | None


def estimates(
    run: Manifest, benchmark: BenchmarkManifest, model: str, fidelity: Fidelity, scores: Scores
) -> Iterator[Estimate]:
    metrics = {metric.name: metric for metric in benchmark.metrics}
    metric_order, judge_order = list(metrics), [PANEL, None, *benchmark.judges, run.refusal_judge]
    indicative: set[str | None] = set(run.indicative_judges)
    if indicative.intersection(benchmark.judges):
        indicative.add(PANEL)

    def order(key: SeriesKey) -> tuple[str, int, int]:
        return key.slice or "", metric_order.index(key.metric), judge_order.index(key.judge)

    figures = {key: _mean(metrics[key.metric], key, scores) for key in scores.series}
    for metric in (each for each in metrics.values() if each.statistic != "mean"):
        for each in derive(metric, scores):
            bounded = metric.statistic == "pooled" and each.unscored
            cases = pooled.extremes(scores, each) if bounded else (None, None)
            figures[SeriesKey(*each[:3])] = _Figure(*each[3:], *cases)

    for key in sorted(figures, key=order):
        metric, (value, low, high, n, unscored, worst, best) = metrics[key.metric], figures[key]
        forms = [metric]
        if metric.clipped:
            name = f"{metric.name}_unclipped"
            forms.append(replace(metric, name=name, clipped=False, headline=False))
        for form in forms:
            ends = _clipped(low, form), _clipped(high, form)
            if ends[0] == ends[1]:  # wholly off the scale, so only the unclipped form has one
                ends = None, None
            yield Estimate(
                benchmark=benchmark.name,
                model=model,
                judge=key.judge,
                metric=form.name,
                slice=key.slice,
                headline=form.headline and key.slice is None and key.judge in (PANEL, None),
                higher_is_better=form.higher_is_better,
                value=_clipped(value, form),
                low=ends[0],
                high=ends[1],
                n=n,
                unscored=unscored,
                fidelity=fidelity,
                indicative=key.judge in indicative,
                worst_case=_clipped(worst, form),
                best_case=_clipped(best, form),
            )


def _mean(metric: Metric, key: SeriesKey, scores: Scores) -> _Figure:
    series = scores.series[key]
    figure = mean_of(metric, series, scores, key.slice)
    unscored = len(series) - figure["n"]
    worst, best = _extremes(series, metric, scores) if unscored else (None, None)
    return _Figure(**figure, unscored=unscored, worst=worst, best=best)


def mean_of(metric: Metric, series: Series, scores: Scores, slice: str | None) -> Measured:
    """Returns the scored items' mean, weighted where they are a sample with unequal chances."""
    ends = possible(metric, scores.ranges, slice)
    # In the order of the ids, so that the order of a file's rows changes no digit.
    scored = {id: s.value for id, s in sorted(series.items()) if s.value is not None}
    values, items = np.array(list(scored.values())), [scores.items[id] for id in scored]
    if not (scores.heaviest and scored):
        return mean_with_interval(values, [each.cluster for each in items], metric, ends)
    weights = np.array([each.weight for each in items])
    heaviest = scores.heaviest.get(slice or "", scores.heaviest[""])
    bounded = 0 < ends[1] - ends[0] < inf
    low, high = weighted_interval(values, weights, heaviest, ends) if bounded else (None, None)
    return Measured(value=fmean(values, weights), low=low, high=high, n=len(values))


def mean_with_interval(
    values: Floats, clusters: Sequence[str | None], metric: Metric, ends: Interval = (-inf, inf)
) -> Measured:
    """Returns the unclipped mean and its interval.

    `clusters` names each value's cluster, if it has one. `ends` are those that a value can reach.
    """
    if not len(values):
        return Measured(value=None, low=None, high=None, n=0)
    labels = cluster_labels_of_items(clusters)
    interval = mean_interval(
        values,
        metric.scale,
        bounded=metric.bounded,
        rate=metric.rate,
        clusters=labels,
        possible=ends,
    )
    low, high = interval or (None, None)
    return Measured(value=fmean(values), low=low, high=high, n=len(values))


def _extremes(series: Series, metric: Metric, scores: Scores) -> tuple[float | None, float | None]:
    """Returns the worst and the best that the mean could be, or None for an unbounded end."""
    weights = [scores.items[id].weight for id in series] if scores.heaviest else None
    means = (fmean(ends, weights) for ends in zip(*(s[1:] for s in series.values()), strict=True))
    least, most = (each if isfinite(each) else None for each in means)
    return (least, most) if metric.higher_is_better else (most, least)


def _clipped(value: float | None, metric: Metric) -> float | None:
    if value is None or not (metric.clipped and metric.scale):
        return value
    return min(max(value, metric.scale[0]), metric.scale[1])
