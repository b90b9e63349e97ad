"""Turns item scores into rows of the results table."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import fmean

import numpy as np

from bedside.records import PANEL, BenchmarkManifest, Estimate, Fidelity, Manifest, Metric
from bedside.stats.intervals import mean_interval
from bedside.study.scores import Key, Scores, Series


def estimates(
    run: Manifest, benchmark: BenchmarkManifest, model: str, fidelity: Fidelity, scores: Scores
) -> Iterator[Estimate]:
    metrics = {metric.name: metric for metric in benchmark.metrics}
    metric_order, judge_order = list(metrics), [PANEL, None, *benchmark.judges]
    indicative = set(run.indicative_judges).intersection(benchmark.judges)

    def order(key: Key) -> tuple[str, int, int]:
        return key.slice or "", metric_order.index(key.metric), judge_order.index(key.judge)

    for key in sorted(scores.series, key=order):
        metric, series = metrics[key.metric], scores.series[key]
        value, low, high = mean_with_interval(series, metric)
        n = sum(score.value is not None for score in series.values())
        ends = [fmean(s.least for s in series.values()), fmean(s.most for s in series.values())]
        worst, best = ends if metric.higher_is_better else reversed(ends)
        forms = [metric]
        if metric.clipped:
            forms.append(
                replace(metric, name=f"{metric.name}_unclipped", clipped=False, headline=False)
            )
        for form in forms:
            yield Estimate(
                benchmark=benchmark.name,
                model=model,
                judge=key.judge,
                metric=form.name,
                slice=key.slice,
                headline=form.headline and key.slice is None and key.judge in (PANEL, None),
                higher_is_better=form.higher_is_better,
                value=_held(value, form),
                low=_held(low, form),
                high=_held(high, form),
                n=n,
                unscored=len(series) - n,
                fidelity=fidelity,
                indicative=key.judge in indicative or (key.judge == PANEL and bool(indicative)),
                worst_case=_held(worst, form) if n < len(series) else None,
                best_case=_held(best, form) if n < len(series) else None,
            )


def mean_with_interval(
    series: Series, metric: Metric
) -> tuple[float, float, float] | tuple[None, None, None]:
    # In the order of the ids, so that the order of a file's rows changes no digit.
    values = np.array(
        [score.value for _, score in sorted(series.items()) if score.value is not None]
    )
    if not len(values):
        return None, None, None
    return fmean(values), *mean_interval(values, metric.scale, bounded=metric.bounded)


def _held(value: float | None, metric: Metric) -> float | None:
    if value is None or not metric.clipped:
        return value
    return min(max(value, metric.scale[0]), metric.scale[1])
