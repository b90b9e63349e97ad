"""The two kinds of figure, as data. The page and the files for papers each draw them."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bedside.metrics import REPEATS
from bedside.records import Estimate, Measured
from bedside.report.links import link as link
from bedside.report.links import to_items

FIGURE_FILES = ("figures/bedside-*.svg", "figures/bedside-*.pdf")


class Mark(NamedTuple):
    """One number in a chart, with a link to its evidence."""

    value: float | None
    low: float | None
    high: float | None
    n: int | None  # None for a count, which has no interval
    link: str
    unscored: int = 0
    filled: bool = True
    note: str = ""

    @classmethod
    def of(cls, row: Measured, link: str, unscored: int = 0) -> "Mark":
        return cls(row["value"], row["low"], row["high"], row["n"], link, unscored)


def mark(row: Estimate, **state: str | None) -> Mark:
    if row["metric"] == REPEATS.name:  # what a reader wants is the items whose samples differ
        state |= {"metric": REPEATS.of, "show": "differ"}
    return Mark.of(row, to_items(row, **state), row["unscored"])


@dataclass(frozen=True)
class Figure:
    scope: str  # a benchmark, or what else it is about
    title: str
    caption: str

    def marks(self) -> Iterator[Mark]:
        raise NotImplementedError

    @property
    def slug(self) -> str:
        return re.sub("[^a-z0-9]+", "-", f"{self.scope} {self.title}".lower()).strip("-")[:120]


@dataclass(frozen=True)
class Intervals(Figure):
    """A dot and a line for each row."""

    rows: Sequence[tuple[str, Mark]]
    spans: tuple[float, float] | None  # what the axis must cover; None fits it to the data and 0

    def marks(self) -> Iterator[Mark]:
        return (each for _, each in self.rows)

    @cached_property
    def ticks(self) -> list[float]:
        # An interval may run past the scale, and is then drawn to its edge.
        figures = (x for _, each in self.rows for x in (each[:1] if self.spans else each[:3]))
        ends = [x for x in figures if x is not None]
        low, high = self.spans or (0, 0)
        if self.spans == (1, 10):
            return [1, 4, 7, 10]
        low, high = min([low, *ends]), max([high, *ends])
        rough = (high - low or 1) / 5
        unit = 10.0 ** math.floor(math.log10(rough))
        step = next(unit * size for size in (1, 2, 5, 10) if unit * size >= rough)
        first = math.floor(low / step)
        return [
            round(at * step, 9) for at in range(first, max(math.ceil(high / step), first + 1) + 1)
        ]

    def place(self, value: float) -> float:
        """Returns a value's position, as a percentage of the axis."""
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return round(100 * min(max(share, 0), 1), 2)


@dataclass(frozen=True)
class Grid(Figure):
    corner: str
    columns: Sequence[str]
    rows: Sequence[tuple[str, Sequence[Mark | None]]]
    shaded: bool = True  # only numbers on one scale are
    blank: str = ""  # what a cell with no figure says

    def marks(self) -> Iterator[Mark]:
        return (each for _, cells in self.rows for each in cells if each)

    @cached_property
    def _range(self) -> tuple[float, float]:
        """The range of the shading. It spans the intervals, so that noise shows no contrast."""
        ends = [x for each in self.marks() for x in each[:3] if x is not None]
        return min(ends, default=0), max(ends, default=0)

    def shade(self, cell: Mark | None) -> float:
        low, high = self._range
        if not self.shaded or cell is None or cell.value is None or low == high:
            return 0
        return round((cell.value - low) / (high - low), 2)
