"""The grid of benchmarks by models, for the terminal."""

from collections.abc import Iterator, Sequence

from rich.console import Console, RenderableType
from rich.text import Text

from bedside.comparison.document import Cell, Grid, GridRow
from bedside.report import phrases
from bedside.report.text import noted, plain, spoken, table

_MARKS = {"better": "better", "worse": "WORSE", "not separated": "~", "not tested": "?", "base": ""}
_STYLES = {"better": "green", "worse": "bold red"}
_LABELS, _CELL = 38, 19  # columns of the terminal


def show_grid(console: Console, grid: Grid) -> None:
    for block in blocks(grid, console.width):
        console.print(block)


def blocks(grid: Grid, width: int) -> Iterator[RenderableType]:
    """Yields as many tables as the models need, each beside the base, and then the legend."""
    base, *others = grid["models"]
    names = _short(grid["models"])
    at_once = max((width - _LABELS) // _CELL - 1, 1)
    for start in range(0, len(others) or 1, at_once):
        models = [base, *others[start : start + at_once]]
        made = table(["benchmark", "n"], [])
        for each in models:
            heading = noted(names[each], "base", when=others and each == base)
            made.add_column(plain(heading), overflow="fold", max_width=_CELL if others else None)
        for at, row in enumerate(grid["rows"]):
            cells = {each["model"]: each for each in row["cells"]}
            first = not at or grid["rows"][at - 1]["benchmark"] != row["benchmark"]
            n = plain(phrases.scored(row))
            made.add_row(plain(_label(row, first=first)), n, *(_text(cells[m]) for m in models))
        if start:
            yield plain("")
        yield made
    results = {each["result"] for row in grid["rows"] for each in row["cells"]}
    legend = ["\u00b1 covers the 95% interval; \u2193 lower is better."]
    if others:
        legend.append(f"~ not separated from the base. {phrases.GRID_TEST}")
    if "not tested" in results:
        legend.append("? not tested.")
    if any(each["unscored"] and each["n"] for row in grid["rows"] for each in row["cells"]):
        legend.append("* leaves out unscored items, which could change it.")
    yield plain(" ".join(legend))


def _short(models: Sequence[str]) -> dict[str, str]:
    """Returns each name without its provider, if that tells them apart."""
    ends = {each: each.rpartition("/")[2] for each in models}
    return ends if len(set(ends.values())) == len(ends) > 1 else {each: each for each in models}


def _label(row: GridRow, *, first: bool) -> str:
    metric = spoken(row["metric"]) + ("" if row["higher_is_better"] else " \u2193")
    return f"{row['benchmark']}: {metric}" if first else f"  {metric}"


def _text(cell: Cell) -> Text:
    value, low, high = cell["value"], cell["low"], cell["high"]
    if value is None:
        return plain("none")
    digits = 2 if abs(value) < 10 else 1
    said = f"{value:z.{digits}f}"
    if low is not None and high is not None:
        said += f" \u00b1{max(value - low, high - value):.{digits}f}"
    said += "*" if cell["unscored"] else ""
    return plain(f"{said} {_MARKS[cell['result']]}".strip(), _STYLES.get(cell["result"], ""))
