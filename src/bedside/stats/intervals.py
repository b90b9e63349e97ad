"""95% intervals for a mean over items, which may come in clusters."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf, isfinite, sqrt

import numpy as np
from numpy.typing import NDArray
from scipy.special import betaincinv, stdtrit

Floats = NDArray[np.float64]
Labels = NDArray[np.intp]
Interval = tuple[float, float]

TAIL = 0.025
RESAMPLES = 2000
FEWEST_FOR_BOOTSTRAP = 50  # on fewer clusters the bootstrap's interval is too narrow
_MOST_FOR_BOOTSTRAP = 2000  # on more it equals Student's, and takes much memory
NEGLIGIBLE = 1e-12


def cluster_labels(names: Sequence[str] | Labels) -> Labels:
    """Numbers the clusters from 0, with no gaps."""
    return np.unique(np.asarray(names), return_inverse=True)[1]


def cluster_labels_of_items(names: Sequence[str | None]) -> Labels:
    """Numbers the clusters from 0. An item that names none is a cluster of its own."""
    keys = [(0, name, 0) if name else (1, "", at) for at, name in enumerate(names)]
    numbers = {key: number for number, key in enumerate(sorted(set(keys)))}
    return np.array([numbers[key] for key in keys], np.intp)


def mean_interval(
    values: Floats,
    scale: Interval | None,
    *,
    bounded: bool = True,
    rate: bool = False,
    clusters: Labels | None = None,
    possible: Interval = (-inf, inf),
) -> Interval | None:
    """Returns an interval for the mean of one value per item, or None if the data can give none.

    With `bounded` false, values may lie off the scale, as rubric scores do. Then, and with no
    scale, `possible` is the range that they can take, as far as it is known.
    """
    labels = np.arange(len(values)) if clusters is None else cluster_labels(clusters)
    groups, mean = int(labels.max()) + 1, float(values.mean())
    least, most = scale if scale and bounded else possible
    # A replica of upstream's figure may stray off its scale.
    least, most = min(least, float(values.min())), max(most, float(values.max()))
    if most - least < NEGLIGIBLE:
        return None
    if scale and bounded:
        scale = least, most
    if groups == 1 or np.ptp(values) < NEGLIGIBLE:
        if scale:  # an unknown end is taken to be the top, or a scale's width below the bottom
            least = least if isfinite(least) else 2 * scale[0] - scale[1]
            most = most if isfinite(most) else scale[1]
        return unanimous(mean, groups, (least, most)) if isfinite(most - least) else None
    if scale and (rate or np.all(np.isin(values, scale))):
        bottom, width = scale[0], scale[1] - scale[0]
        low, high = _rate_interval((values - bottom) / width, labels)
        return max(bottom + low * width, least), min(bottom + high * width, most)
    if not FEWEST_FOR_BOOTSTRAP <= groups <= _MOST_FOR_BOOTSTRAP:
        half = float(stdtrit(groups - 1, 1 - TAIL)) * standard_error(values, labels)
        low, high = mean - half, mean + half
    else:
        sums_and_sizes = np.stack([np.bincount(labels, values), np.bincount(labels)], 1)
        totals = resample_counts(groups) @ sums_and_sizes
        means = totals[:, 0] / totals[:, 1]
        low, high = map(float, np.quantile(means, [TAIL, 1 - TAIL]))
    if high - low < NEGLIGIBLE:  # the clusters' means agree, though their items do not
        return mean_interval(np.full(groups, mean), scale, bounded=bounded, possible=possible)
    return max(low, least), min(high, most)


def standard_error(values: Floats, labels: Labels) -> float:
    """Returns the mean's standard error by a jackknife over clusters."""
    sums, sizes = np.bincount(labels, values), np.bincount(labels)
    without = (sums.sum() - sums) / (sizes.sum() - sizes)
    return float(np.sqrt((len(sizes) - 1) * without.var()))


def unanimous(value: float, n: int, scale: Interval) -> Interval:
    """Returns an interval for n equal values, allowing for items that the draws missed."""
    missed = 1 - TAIL ** (1 / n)
    return value - missed * max(value - scale[0], 0), value + missed * max(scale[1] - value, 0)


def _rate_interval(values: Floats, labels: Labels) -> Interval:
    """Returns Clopper and Pearson's interval on the effective sample size (Korn and Graubard)."""
    rate, n, groups = float(values.mean()), float(len(values)), int(labels.max()) + 1
    if groups < n:
        effective = rate * (1 - rate) / max(standard_error(values, labels) ** 2, NEGLIGIBLE)
        shrink = (stdtrit(n - 1, 1 - TAIL) / stdtrit(groups - 1, 1 - TAIL)) ** 2
        n = min(n, effective) * float(shrink)
    hits = rate * n
    low, high = betaincinv(hits, n - hits + 1, TAIL), betaincinv(hits + 1, n - hits, 1 - TAIL)
    return float(low), float(high)


def paired_rate_interval(differences: Floats) -> Interval:
    """Returns an interval for the mean of a few paired differences, each from -1 to 1.

    Student's is too narrow where most are 0. So exact intervals for the rises and for the falls
    are combined by MOVER (Zou and Donner), with their correlation as it is at each end.
    """

    def exact(values: Floats) -> Interval:
        if (rate := float(values.mean())) in (0, 1):
            return unanimous(rate, len(values), (0, 1))
        return _rate_interval(values, np.arange(len(values)))

    def lowest(signed: Floats) -> float:
        rises, falls = np.maximum(signed, 0), np.maximum(-signed, 0)
        up, down = exact(rises)[0], exact(falls)[1]
        a, b = float(rises.mean()) - up, down - float(falls.mean())
        against = min(sqrt(up * down / max((1 - up) * (1 - down), NEGLIGIBLE)), 1)
        return max(float(signed.mean()) - sqrt(a * a + b * b + 2 * against * a * b), -1.0)

    return lowest(differences), -lowest(-differences)


def resampled_interval(value: float, draws: Floats, groups: int) -> Interval | None:
    """Returns any statistic's interval from its resamples, or None if they hardly ever differ."""
    draws = draws[np.isfinite(draws)]
    if groups < 2 or len(draws) < 2 or np.ptp(draws) < NEGLIGIBLE:
        return None
    if groups >= FEWEST_FOR_BOOTSTRAP:
        low, high = map(float, np.quantile(draws, [TAIL, 1 - TAIL]))
        return None if high - low < NEGLIGIBLE else (min(low, value), max(high, value))
    half = float(stdtrit(groups - 1, 1 - TAIL) * draws.std() * np.sqrt(groups / (groups - 1)))
    return value - half, value + half


@lru_cache(maxsize=64)
def resample_counts(n: int) -> NDArray[np.uint8]:
    """Returns how often each of n clusters is drawn in each resample. Seeded."""
    # RandomState's stream is frozen, so stored runs keep their digits under any NumPy.
    generator = np.random.RandomState(0)
    counts = np.empty((RESAMPLES, n), np.uint8)
    for rows in np.array_split(counts, max(RESAMPLES * n // 2**16, 1)):  # within the CPU's cache
        drawn = generator.randint(n, size=rows.shape, dtype=np.int64)
        drawn += n * np.arange(len(rows))[:, None]
        rows[:] = np.bincount(drawn.ravel(), minlength=rows.size).reshape(rows.shape)
    return counts
