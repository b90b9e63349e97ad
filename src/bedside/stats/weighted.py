"""A mean and its 95% interval, where items were sampled with unequal chances."""

import numpy as np
from scipy.special import betaincinv

from bedside.stats.intervals import NEGLIGIBLE, TAIL, Floats, Interval


def weighted_interval(values: Floats, weights: Floats, heaviest: float, ends: Interval) -> Interval:
    """Returns an interval for the weighted mean of values that lie between `ends`.

    Each limit allows for one more item, at that end and of the `heaviest` weight that could have
    been drawn, as Fay and Feuer's does. So a rare failure among the items that were seldom drawn
    is allowed for, even if none was seen. With equal weights, a rate gets Clopper and Pearson's.
    """
    least, width = ends[0], ends[1] - ends[0]
    shares, heaviest = (values - least) / width, max(heaviest, float(weights.max()))
    low, high = (
        _quantile(np.append(shares, end), np.append(weights, heaviest), tail)
        for end, tail in ((0, TAIL), (1, 1 - TAIL))
    )
    mean = float(np.average(shares, weights=weights))
    return least + width * min(low, mean), least + width * max(high, mean)


def _quantile(shares: Floats, weights: Floats, tail: float) -> float:
    """Returns a quantile of the beta distribution that has the weighted mean and its variance."""
    mean = float(np.average(shares, weights=weights))
    variance = float(np.sum((weights * (shares - mean)) ** 2) / weights.sum() ** 2)
    if variance < NEGLIGIBLE**2:
        return mean
    size = mean * (1 - mean) / variance
    return float(betaincinv(mean * size, (1 - mean) * size, tail))
