"""Draws the figures as SVG and PDF, for papers."""

import textwrap
import warnings
from collections.abc import Iterable, Mapping
from pathlib import Path

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure as Canvas

from bedside.report.page.figures import FIGURE_FILES, Figure, Grid, Intervals, Mark
from bedside.report.text import figure, printable

_BLUE, _GREY = "#0072b2", "#555555"
_INCHES_A_LETTER, _LINE, _NARROWEST = 0.078, 0.16, 5.5  # inches
_BRACKETS = "Brackets hold the 95% interval."
_UNSCORED = "Unscored cases lack a reply or a verdict, and enter no figure."


def save_all(figures: Mapping[str, Figure], folder: Path) -> None:
    style = matplotlib.rc_context(
        {
            "font.size": 9,
            "text.parse_math": False,
            "svg.fonttype": "none",
            "svg.hashsalt": "bedside",
            "pdf.fonttype": 42,
        }
    )
    with style, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")  # the SVG still holds the text
        for name, each in figures.items():
            canvas = _intervals(each) if isinstance(each, Intervals) else _grid(each)
            for pattern, undated in zip(FIGURE_FILES, ("Date", "CreationDate"), strict=True):
                path = folder / pattern.replace("*", name)
                path.parent.mkdir(exist_ok=True)
                canvas.savefig(path, metadata={undated: None})


def _label(text: str, width: int = 44) -> str:
    return textwrap.fill(printable(text), width)


def _lines(texts: Iterable[str]) -> int:
    return max(each.count("\n") + 1 for each in texts)


def _frame(
    drawn: Figure, labels: list[str], plot: tuple[float, float], top: float, right: float
) -> tuple[Canvas, Axes]:
    """Returns a canvas and its axes, laid out by hand, which is much quicker than fitting."""
    left = 0.3 + _INCHES_A_LETTER * max(len(line) for each in labels for line in each.split("\n"))
    width = max(left + plot[0] + right, _NARROWEST)
    title = _label(f"{drawn.scope}: {drawn.title}", int((width - 0.2) / 0.09))
    marks = list(drawn.marks())
    legend = [drawn.caption, _BRACKETS * any(each.low is not None for each in marks)]
    legend.append(_UNSCORED * any(each.unscored for each in marks))
    caption = _label(" ".join(filter(None, legend)), int((width - 0.2) / 0.058))
    below = 0.4 + _LINE * 0.85 * _lines([caption])
    height = below + plot[1] + top + 0.25 + _LINE * _lines([title])
    canvas = Canvas((width, height))
    canvas.text(0.1 / width, 1 - 0.1 / height, title, va="top", weight="bold")
    canvas.text(0.1 / width, 0.08 / height, caption, va="bottom", size=7, color=_GREY)
    axes = canvas.add_axes((left / width, below / height, plot[0] / width, plot[1] / height))
    axes.set_axis_off()  # ticks are much slower to draw than text
    axes.set_ylim(len(labels) - 0.5, -0.5)
    for at, label in enumerate(labels):
        axes.text(
            -0.06 / plot[0],
            at,
            label,
            transform=axes.get_yaxis_transform(),
            ha="right",
            va="center",
        )
    return canvas, axes


def _small_print(mark: Mark) -> str:
    interval = "" if mark.low is None else f"[{figure(mark.low)}, {figure(mark.high)}]"
    return f"{interval} n={mark.n:,}".strip()


def _remarks(mark: Mark) -> list[str]:
    return [each for each in (mark.unscored and f"{mark.unscored:,} unscored", mark.note) if each]


def _intervals(drawn: Intervals) -> Canvas:
    labels = [_label(label) for label, _ in drawn.rows]
    words = [
        "; ".join([f"{figure(mark.value)} {_small_print(mark)}", *_remarks(mark)])
        for _, mark in drawn.rows
    ]
    plot = 3.5, (0.14 + _LINE * _lines(labels)) * len(labels)
    canvas, axes = _frame(drawn, labels, plot, 0, 0.25 + 0.068 * max(map(len, words)))
    margin = (drawn.ticks[-1] - drawn.ticks[0]) / 50
    axes.set_xlim(drawn.ticks[0] - margin, drawn.ticks[-1] + margin)
    axes.vlines(drawn.ticks, -0.5, len(labels) - 0.5, color="#dddddd", linewidth=0.8, zorder=0)
    for tick in drawn.ticks:
        axes.text(
            tick,
            -0.04 / plot[1],
            f"{tick:g}",
            transform=axes.get_xaxis_transform(),
            ha="center",
            va="top",
        )
    if drawn.spans is None:
        axes.axvline(0, color=_GREY, linewidth=0.8)
    rows = list(enumerate(drawn.marks()))
    if lines := [(at, m.low, m.high) for at, m in rows if None not in (m.low, m.high)]:
        axes.hlines(*zip(*lines, strict=True), color=_BLUE)
    for filled, face in ((True, _BLUE), (False, "white")):
        if dots := [(m.value, at) for at, m in rows if m.value is not None and m.filled == filled]:
            axes.plot(*zip(*dots, strict=True), "o", color=_BLUE, mfc=face)
    for at, said in enumerate(words):
        axes.text(1.02, at, said, transform=axes.get_yaxis_transform(), va="center", size=8)
    return canvas


def _cell(cell: Mark | None, blank: str) -> str:
    if cell is None:
        return blank
    lines = [f"{cell.value:g}"] if cell.n is None else [figure(cell.value), _small_print(cell)]
    return "\n".join([*lines, *(_label(each, 26) for each in _remarks(cell))])


def _grid(drawn: Figure) -> Canvas:
    assert isinstance(drawn, Grid)
    labels = [_label(label) for label, _ in drawn.rows]
    columns = [_label(each, 17) for each in drawn.columns]
    texts = [[_cell(each, drawn.blank) for each in cells] for _, cells in drawn.rows]
    tallest = max(_LINE * _lines(labels), 0.13 * _lines(each for row in texts for each in row))
    wide = 0.15 + 0.062 * max(
        len(line) for row in texts for each in row for line in each.split("\n")
    )
    plot = max(wide, 1.45) * len(columns), (0.12 + tallest) * len(labels)
    canvas, axes = _frame(drawn, labels, plot, _LINE * _lines(columns), 0.15)
    shades = [[drawn.shade(cell) for cell in cells] for _, cells in drawn.rows]
    across, down = ([at - 0.5 for at in range(len(each) + 1)] for each in (columns, labels))
    axes.pcolormesh(across, down, shades, cmap="Blues", vmin=0, vmax=2, edgecolors="white")
    for at, heading in enumerate(columns):
        axes.text(at, -0.55, heading, ha="center", va="bottom")
    for row, cells in enumerate(texts):
        for column, said in enumerate(cells):
            axes.text(column, row, said, ha="center", va="center", size=7.5)
    return canvas
