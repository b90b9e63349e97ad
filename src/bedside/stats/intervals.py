"""95% intervals for a mean over items."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtri, stdtrit

Floats = NDArray[np.float64]
Interval = tuple[float, float]

TAIL = 0.025
RESAMPLES = 2000
FEWEST_FOR_BOOTSTRAP = 50  # on fewer items the bootstrap's interval is too narrow
_Z = float(ndtri(1 - TAIL))


def mean_interval(values: Floats, scale: Interval, *, bounded: bool = True) -> Interval:
    """An interval for the mean of one value per item.

    With `bounded` false, values may lie off the scale, as rubric scores do.
    """
    bottom, top = scale
    n = len(values)
    if np.ptp(values) < 1e-12:
        return _unanimous(float(values[0]), n, bottom if bounded else 2 * bottom - top, top)
    if np.all((values == bottom) | (values == top)):
        low, high = wilson(float(np.mean(values == top)), n)
        return bottom + low * (top - bottom), bottom + high * (top - bottom)
    low, high = _student(values) if n < FEWEST_FOR_BOOTSTRAP else _bootstrap(values)
    return (max(low, bottom), min(high, top)) if bounded else (low, high)


def wilson(rate: float, n: float) -> Interval:
    shrink = 1 + _Z**2 / n
    centre = (rate + _Z**2 / (2 * n)) / shrink
    half = _Z * (rate * (1 - rate) / n + _Z**2 / (4 * n**2)) ** 0.5 / shrink
    return max(0.0, centre - half), min(1.0, centre + half)


def _unanimous(value: float, n: int, bottom: float, top: float) -> Interval:
    """Equal values prove no certainty: a share of items that n draws could miss may differ."""
    missed = 1 - TAIL ** (1 / n)
    return value - missed * max(value - bottom, 0), value + missed * max(top - value, 0)


def _student(values: Floats) -> Interval:
    n = len(values)
    half = float(stdtrit(n - 1, 1 - TAIL) * values.std(ddof=1)) / n**0.5
    return float(values.mean()) - half, float(values.mean()) + half


def _bootstrap(values: Floats) -> Interval:
    means = resample_counts(len(values)) @ values / len(values)
    low, high = np.quantile(means, [TAIL, 1 - TAIL])
    return float(low), float(high)


@lru_cache(maxsize=2)
def resample_counts(n: int) -> Floats:
    """How often each of n items is drawn in each resample. The same n gives the same draws."""
    # RandomState's stream is frozen, so stored runs keep their digits under any NumPy.
    generator = np.random.RandomState(0)
    counts = np.empty((RESAMPLES, n))
    for row in counts:
        row[:] = np.bincount(generator.randint(n, size=n, dtype=np.int64), minlength=n)
    return counts
