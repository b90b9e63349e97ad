"""Is one model better than another? NaN marks an unscored item throughout."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from math import comb, inf, isfinite
from typing import NamedTuple

import numpy as np
from scipy.special import bdtr, ndtri, stdtr, stdtrit

from bedside.stats.intervals import (
    NEGLIGIBLE,
    TAIL,
    Floats,
    Interval,
    Labels,
    cluster_labels,
    standard_error,
    unanimous,
)

ALPHA = 2 * TAIL
POWER = 0.8

Pair = tuple[int, int]


class Paired(NamedTuple):
    """The mean of first - second, over the items that both have."""

    difference: float
    interval: Interval | None
    n: int
    clusters: int
    error: float  # 0 where the differences do not vary
    t: float | None
    p: float

    def detectable(self, alpha: float = ALPHA) -> float | None:
        """Returns the smallest true difference that this test would find four times in five."""
        if not self.error:
            return None
        freedom = self.clusters - 1
        return float(stdtrit(freedom, 1 - alpha / 2) + stdtrit(freedom, POWER)) * self.error


def paired(
    first: Floats, second: Floats, clusters: Labels, width: float | None, widest: float = inf
) -> Paired | None:
    """Returns a t-test on the differences, clustered.

    `width` is that of the metric's scale. `widest` is the largest difference that is possible,
    where that is known and scores may leave the scale.
    """
    differences = first - second
    both = ~np.isnan(differences)
    if not both.any():
        return None
    differences, labels = differences[both], cluster_labels(clusters[both])
    n, groups, mean = len(differences), int(labels.max()) + 1, float(differences.mean())
    error = standard_error(differences, labels) if groups > 1 else 0.0
    t = mean / error if error >= NEGLIGIBLE else None
    most = widest if isfinite(widest) else width or inf
    most = max(most, float(np.abs(differences).max()))
    interval: Interval | None
    moved = labels[np.abs(differences) >= NEGLIGIBLE]
    differing = len(set(moved))  # clusters
    alone = len(moved) == differing  # so that the items that differ are independent
    if groups == 1:
        p, interval = 1.0, (-most, most)
    elif (
        width
        and (groups == n or (alone and differing))
        and np.all((differences == 0) | (np.abs(differences) == width))
    ):
        p, ends = _pass_or_fail(int(np.sum(differences > 0)), int(np.sum(differences < 0)), n)
        interval = ends[0] * width, ends[1] * width
    elif t is None:
        # With no spread there is no t, but the sign test still applies.
        p = 1.0 if abs(mean) < NEGLIGIBLE else 2.0 ** (1 - groups)
        # Until that test separates the models, the items not drawn may differ by any amount.
        ends = (mean - 2 * abs(mean), mean + 2 * abs(mean)) if p < ALPHA else (-most, most)
        interval = unanimous(mean, groups, ends)
    else:
        half = float(stdtrit(groups - 1, 1 - TAIL)) * error
        p, interval = _two_sided(t, groups - 1), (mean - half, mean + half)
        # Where nearly all are tied, t is too sure: k differences fall one way 2 times in 2^k.
        if 2 * differing < groups and p < (least := 2.0 ** (1 - differing)):
            p, reach = least, max(half, abs(mean) * (least >= ALPHA))
            interval = mean - reach, mean + reach
    low, high = max(interval[0], -most), min(interval[1], most)
    interval = (low, high) if NEGLIGIBLE < high - low < inf else None
    return Paired(mean, interval, n, groups, 0.0 if t is None else error, t, p)


def _pass_or_fail(wins: int, losses: int, n: int) -> tuple[float, Interval]:
    """Returns McNemar's exact p and Bonett and Price's interval. On rare events t is too sure."""
    p = min(1.0, 2 * float(bdtr(min(wins, losses), wins + losses, 0.5)))
    up, down = (wins + 1) / (n + 2), (losses + 1) / (n + 2)
    half = float(ndtri(1 - TAIL) * np.sqrt((up + down - (up - down) ** 2) / (n + 2)))
    return p, (up - down - half, up - down + half)


def all_pairs(
    scores: Sequence[Floats], clusters: Labels, width: float | None, widest: float = inf
) -> dict[Pair, Paired]:
    pairs = combinations(range(len(scores)), 2)
    tests = {(a, b): paired(scores[a], scores[b], clusters, width, widest) for a, b in pairs}
    return {pair: test for pair, test in tests.items() if test}


def holm(p_values: Sequence[float]) -> list[float]:
    order = np.argsort(p_values, kind="stable")
    steps = np.asarray(p_values, dtype=float)[order] * np.arange(len(order), 0, -1)
    adjusted = np.empty(len(order))
    adjusted[order] = np.minimum(np.maximum.accumulate(steps), 1)
    return [float(each) for each in adjusted]


def clear_wins(tests: Mapping[Pair, Paired]) -> set[Pair]:
    """Returns (higher, lower) for each pair that is separated after Holm's correction."""
    adjusted = holm([test.p for test in tests.values()])
    return {
        (a, b) if test.difference > 0 else (b, a)
        for ((a, b), test), p in zip(tests.items(), adjusted, strict=True)
        if p < ALPHA
    }


def rank_ranges(wins: set[Pair], models: int) -> list[tuple[int, int]]:
    """Returns each model's best and worst possible rank, given who clearly beats whom.

    The wins are all true together with 95% confidence, so all the ranges hold together too.
    """
    return [
        (1 + sum(loser == at for _, loser in wins), models - sum(won == at for won, _ in wins))
        for at in range(models)
    ]


def rounds_test(first: Floats, second: Floats) -> tuple[float, float] | None:
    """Returns Student's t and p between two models' round means. Arrays are items by samples."""
    both = ~np.isnan(first.sum(axis=1) + second.sum(axis=1))
    if min(first.shape[1], second.shape[1]) < 2 or not both.any():
        return None
    a, b = first[both].mean(axis=0), second[both].mean(axis=0)
    freedom = len(a) + len(b) - 2
    pooled = (len(a) * a.var() + len(b) * b.var()) / freedom
    error = float(np.sqrt(pooled * (1 / len(a) + 1 / len(b))))
    if error < NEGLIGIBLE:
        return None
    t = float(a.mean() - b.mean()) / error
    return t, _two_sided(t, freedom)


def lowest_of(samples: Floats, k: int) -> Floats:
    """Returns each item's expected lowest score among k of its samples."""
    n = samples.shape[1]
    weights = [comb(n - place, k - 1) / comb(n, k) for place in range(1, n + 1)]
    lowest: Floats = (np.sort(samples, axis=1) * weights).sum(axis=1)
    return lowest


def _two_sided(t: float, freedom: int) -> float:
    return float(2 * stdtr(freedom, -abs(t)))
