"""Lays out one metric's line. Places are percentages, so that text keeps its size on any screen."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, floor, log10
from typing import NamedTuple

from bedside.report.trend import words
from bedside.trends.document import Line, LineMetric, Point, PointFigure

_LABEL_ROOM, _LONGEST_LABEL = 44, 10  # characters, along a phone's screen


class Dot(NamedTuple):
    point: Point
    figure: PointFigure
    x: float
    y: float
    ends: tuple[float, float] | None
    sure: bool  # its judges are believed, and nothing is unscored


class Chart(NamedTuple):
    dots: list[Dot]
    segments: list[tuple[Dot, Dot]]
    breaks: list[float]
    levels: list[tuple[float, str]]
    ticks: list[tuple[float, str]]


def chart(line: Line, metric: LineMetric) -> Chart:
    points = line["points"]
    figures = [words.figure_of(each, metric["name"]) for each in points]
    held = [v for f in figures if f for v in (f["value"], f["low"], f["high"]) if v is not None]
    bottom = [] if metric["higher_is_better"] or not metric["scale"] else metric["scale"][:1]
    levels = _levels([*held, *bottom] or [0, 1])

    def across(at: float) -> float:
        return round(100 * (at + 0.5) / len(points), 2)

    def down(value: float) -> float:
        return round(100 * (levels[-1] - value) / (levels[-1] - levels[0]), 2)

    dots = {}
    for at, (point, found) in enumerate(zip(points, figures, strict=True)):
        if found and found["value"] is not None:
            low, high = found["low"], found["high"]
            ends = None if low is None or high is None else (down(low), down(high))
            sure = point["believed"] and not found["unscored"]
            dots[at] = Dot(point, found, across(at), down(found["value"]), ends, sure)
    names = short_names(points)
    step = ceil(len(names) * (max(map(len, names)) + 2) / _LABEL_ROOM)
    return Chart(
        list(dots.values()),
        [(dots[a], dots[b]) for a, b in pairwise(dots) if b == a + 1 and not points[b]["breaks"]],
        [across(at - 0.5) for at, each in enumerate(points) if each["breaks"]],
        [(down(each), f"{round(each, 9):zg}") for each in levels],
        [(across(at), names[at]) for at in range(len(names) - 1, -1, -step)],
    )


def _levels(values: Sequence[float]) -> list[float]:
    """Returns round numbers that span the values."""
    least, most = min(values), max(values)
    rough = (most - least or 1) / 4
    unit = 10.0 ** floor(log10(rough))
    step = next(each * unit for each in (1, 2, 5, 10) if each * unit >= rough)
    first = floor(least / step + 1e-9)
    return [each * step for each in range(first, max(ceil(most / step - 1e-9), first + 1) + 1)]


def short_names(points: Sequence[Point]) -> list[str]:
    """Returns a label that tells the runs apart, or else their names less what they share."""
    names = [each["regrade_of"] or each["run"] for each in points]
    for key in points[-1]["labels"]:
        values = [each["labels"].get(key, "") for each in points]
        if all(values) and len(set(values)) == len(values):
            names = values
            break
    if max(map(len, names)) > _LONGEST_LABEL - 2 and len(names) > 1:
        starts = (at + 1 for at, letter in enumerate(names[0]) if letter in "-_")
        cut = max((at for at in starts if len({each[:at] for each in names}) == 1), default=0)
        names = [each[cut:] or each for each in names]
    return [n if len(n) <= _LONGEST_LABEL else f"{n[: _LONGEST_LABEL - 1]}…" for n in names]
