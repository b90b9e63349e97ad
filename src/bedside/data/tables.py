"""The one reader for users' tables: JSON Lines, CSV and spreadsheets. Cells stay text."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from python_calamine import CalamineError, CalamineWorkbook

from bedside.data.files import LARGEST_FILE, read_bytes, read_json_lines, read_text
from bedside.errors import BedsideError

Columns = Mapping[str, Sequence[str]]  # a column's name -> other headings that it may have
_Grid = Iterator[tuple[int, list[str]]]

_JSON_LINES = {".jsonl", ".ndjson", ".json"}
_WORKBOOKS = {".xlsx", ".xlsm", ".xls", ".ods"}
_SEPARATORS = ",;\t|"
_TITLE_ROWS = 20


@dataclass(frozen=True, slots=True)
class Row:
    place: str  # "line 3" or "row 3"
    cells: dict[str, str | None]  # None for a JSON null or an absent optional column


def read_table(path: Path, required: Columns, optional: Columns | None = None) -> list[Row]:
    """The named columns of every row that is not empty."""
    columns = {**required, **(optional or {})}
    suffix = path.suffix.lower()
    if suffix in _JSON_LINES:
        rows = list(_json_rows(path, required, columns))
    else:
        grids = _sheets(path) if suffix in _WORKBOOKS else _splittings(path)
        rows = _grid_rows(path, grids, required, columns)
    if not rows:
        raise BedsideError(f"{path} has no rows. Check that it is the right file.")
    return rows


def _plain(heading: str) -> str:
    return re.sub(r"[\s_-]+", "_", heading.strip().lower())


def _locate(headings: Sequence[str], columns: Columns) -> dict[str, list[int]]:
    """Where each column stands, under the first of its names that is present."""
    plain = [_plain(heading) for heading in headings]
    found = {}
    for column, others in columns.items():
        if name := next((name for name in (column, *others) if name in plain), None):
            found[column] = [at for at, heading in enumerate(plain) if heading == name]
    return found


def _json_rows(path: Path, required: Columns, columns: Columns) -> Iterator[Row]:
    for number, row in read_json_lines(path, parse_int=str, parse_float=str, parse_constant=str):
        found, values = _locate(list(row), columns), list(row.values())
        if missing := [column for column in required if column not in found]:
            raise BedsideError(
                f"{path}, line {number}: no '{missing[0]}'. Each line needs {', '.join(required)}."
            )
        cells = {
            column: values[found[column][0]] if column in found else None for column in columns
        }
        for column, value in cells.items():
            if not isinstance(value, str | None):
                raise BedsideError(f"{path}, line {number}: '{column}' is not text. Make it text.")
        yield Row(f"line {number}", cells)


def _splittings(path: Path) -> dict[str, _Grid]:
    """The file as each separator would split it. The header row decides between them."""
    text = read_text(path)
    csv.field_size_limit(LARGEST_FILE)

    def split(separator: str) -> _Grid:
        number = 0
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=True)
        try:
            for number, cells in enumerate(reader, start=1):
                yield number, cells
        except csv.Error as error:
            raise _BrokenQuote(
                f"{path}, row {number + 1}: a quotation mark is out of place ({error}). "
                "Wrap the cell in quotes, and double each quote inside it."
            ) from None

    return {f"separator {separator!r}": split(separator) for separator in _SEPARATORS}


class _BrokenQuote(BedsideError):
    """Expected under a wrong separator, and the user's to mend under the right one."""


def _sheets(path: Path) -> dict[str, _Grid]:
    def text(cell: object) -> str:
        return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(read_bytes(path)))
        sheets = {
            name: book.get_sheet_by_name(name).to_python(skip_empty_area=False)
            for name in book.sheet_names
        }
    except CalamineError as error:
        raise BedsideError(
            f"{path} is not a readable spreadsheet ({error}). Save it again."
        ) from None
    return {
        f"sheet '{name}'": enumerate(([text(cell) for cell in row] for row in rows), start=1)
        for name, rows in sheets.items()
    }


def _header(grid: _Grid, required: Columns) -> list[str] | None:
    """Advances the grid past its header row, if it has one near the top."""
    try:
        for number, cells in grid:
            if len(_locate(cells, required)) == len(required):
                return cells
            if number > _TITLE_ROWS:
                break
    except _BrokenQuote:
        pass
    return None


def _grid_rows(
    path: Path, grids: dict[str, _Grid], required: Columns, columns: Columns
) -> list[Row]:
    headers = {name: header for name, grid in grids.items() if (header := _header(grid, required))}
    if not headers:
        raise BedsideError(
            f"{path} has no header row with the columns {', '.join(required)}. Add or rename them."
        )
    if len(headers) > 1:
        raise BedsideError(f"{path} holds a table under both {' and '.join(headers)}. Keep one.")
    [(name, header)] = headers.items()
    found = _locate(header, columns)
    if repeated := [column for column, places in found.items() if len(places) > 1]:
        raise BedsideError(f"{path} has two columns named {repeated[0]}. Keep one.")

    needed = 1 + max(found[column][0] for column in required)
    # In a spreadsheet, a note beside the table cannot be the spilt end of a cell.
    width = None if name.startswith("sheet") else 1 + max(i for i, h in enumerate(header) if h)
    rows = []
    for number, cells in grids[name]:
        if not any(cell.strip() for cell in cells):
            continue
        if len(cells) < needed or (width and any(cell.strip() for cell in cells[width:])):
            raise BedsideError(
                f"{path}, row {number}: {len(cells)} cells under a header of {len(header)}. "
                "Put quotes around any cell that holds the separator or a line break."
            )
        cells += [""] * (len(header) - len(cells))
        picked = {
            column: cells[found[column][0]] if column in found else None for column in columns
        }
        rows.append(Row(f"row {number}", picked))
    return rows
