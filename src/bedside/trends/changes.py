"""Tests whether a figure moved from one run to the next."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import bdtr

from bedside.metrics import CLOSED_HELPLINE
from bedside.records import Metric
from bedside.stats import comparisons
from bedside.stats.intervals import NEGLIGIBLE, cluster_labels_of_items
from bedside.trends.document import Change
from bedside.trends.readings import Reading


def change(metric: Metric, before: Reading, after: Reading) -> Change | None:
    if before.calls & after.calls:  # shared replies would pull it towards no change
        return None
    if metric == CLOSED_HELPLINE and before.grading.closed_lines != after.grading.closed_lines:
        return None
    then, now = (each.values.get(metric.name, {}) for each in (before, after))
    both = sorted(then.keys() & now.keys())
    ids = [id for id in both if before.grading.contents[id] == after.grading.contents[id]]
    first, second = (np.array([each[id] for id in ids]) for each in (now, then))
    clusters = cluster_labels_of_items([after.clusters[id] for id in ids])
    width = metric.scale[1] - metric.scale[0] if metric.scale else None
    if (test := comparisons.paired(first, second, clusters, width)) is None:
        return None
    # On a handful of rare failures, the t-test is too sure.
    p = max(test.p, _sign_test(np.bincount(clusters, first - second))) if metric.rate else test.p
    low, high = test.interval or (None, None)
    better = (test.difference > 0) == metric.higher_is_better
    return Change(
        value=test.difference,
        low=low,
        high=high,
        n=test.n,
        against=before.grading.run.name,
        result="not separated" if p >= comparisons.ALPHA else "better" if better else "worse",
    )


def _sign_test(differences: NDArray[Any]) -> float:
    up, down = (int(np.sum(sign * differences > NEGLIGIBLE)) for sign in (1, -1))
    return min(1.0, 2 * float(bdtr(min(up, down), up + down, 0.5)))
