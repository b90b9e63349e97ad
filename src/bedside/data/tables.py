"""The one reader for users' tables: JSON Lines, CSV and spreadsheets. Cells stay text."""

import csv
import io
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bedside.data.files import LARGEST_FILE, read_bytes, read_json_lines, read_text, refuse_repeats
from bedside.errors import BedsideError

Columns = Mapping[str, Sequence[str]]  # a column's name -> other headings that it may have
_Grid = Iterator[tuple[int, list[str]]]

_JSON_LINES = {".jsonl", ".ndjson", ".json"}
_WORKBOOKS = {".xlsx", ".xlsm"}
_SEPARATORS = ",;\t|"
_ONE_COLUMN = "no separator"
_TITLE_ROWS = 20


@dataclass(frozen=True, slots=True)
class Row:
    path: Path
    place: str  # "line 3" or "row 3"
    cells: dict[str, str | None]  # None for a JSON null or NaN, or an absent optional column

    def text(self, column: str) -> str:
        """A cell that may not be empty."""
        cell = self.cells[column]
        if cell is None or not cell.strip():
            raise BedsideError(f"{self.path}, {self.place}: the {column} is empty. Fill it in.")
        return cell

    def id(self, otherwise: str) -> str:
        """The optional id column, which once present must be filled."""
        return otherwise if self.cells["id"] is None else self.text("id").strip()


def row_ids(rows: Sequence[Row], first: int = 1, prefix: str = "") -> list[str]:
    """From the optional id column, or else from the rows' positions."""
    ids = [row.id(f"{prefix}{position}") for position, row in enumerate(rows, start=first)]
    refuse_repeats(rows[0].path, ((r.place, f"the id {i}") for r, i in zip(rows, ids, strict=True)))
    return ids


class WrongColumns(BedsideError):
    """The file lacks a required column, so it may be a table of another kind."""


def read_table(
    path: Path,
    required: Columns,
    optional: Columns | None = None,
    suffix: str | None = None,
    encoding: str = "utf-8-sig",
) -> list[Row]:
    """The named columns of every row that is not empty. `suffix` overrides the file's own."""
    columns = {**required, **(optional or {})}
    suffix = suffix or path.suffix.lower()
    if suffix == ".gz":
        suffix = path.with_suffix("").suffix.lower()
    if suffix in _JSON_LINES:
        rows = list(_json_rows(path, required, columns))
    else:
        grids = _sheets(path) if suffix in _WORKBOOKS else _splittings(path, encoding)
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
    lines = read_json_lines(path, parse_int=str, parse_float=str, parse_constant=lambda _: None)
    for any_read, (number, row) in enumerate(lines):
        found, values = _locate(list(row), columns), list(row.values())
        if missing := [column for column in required if column not in found]:
            raise (BedsideError if any_read else WrongColumns)(
                f"{path}, line {number}: no '{missing[0]}'. Each line needs {', '.join(required)}."
            )
        cells = {
            column: values[found[column][0]] if column in found else None for column in columns
        }
        for column, value in cells.items():
            cells[column] = value = _only_text(value)
            if isinstance(value, str) and not value.isascii():
                cells[column] = value.encode(errors="replace").decode()  # half a surrogate pair
            if not isinstance(value, str | None):
                raise BedsideError(f"{path}, line {number}: '{column}' is not text. Make it text.")
        yield Row(path, f"line {number}", cells)


def _only_text(value: Any) -> Any:
    """FastChat's files wrap one text as ["..."], or as [{"turns": ["..."]}]."""
    match value:
        case [str(text)] | [{"turns": [str(text)]}]:
            return text
    return value


def _splittings(path: Path, encoding: str) -> dict[str, _Grid]:
    """The file as each separator would split it. The header row decides between them."""
    text = read_text(path, encoding)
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

    return {_ONE_COLUMN: split("\x1f")} | {f"separator {s!r}": split(s) for s in _SEPARATORS}


class _BrokenQuote(BedsideError):
    """Expected under a wrong separator, and the user's to mend under the right one."""


class _ErrorCell(str):
    """Such as #N/A, which stands where a value has been lost."""


def _sheets(path: Path) -> dict[str, _Grid]:
    import openpyxl  # slow to import, and seldom needed

    def text(shown: Any, typed: Any) -> str:
        # With no computed value, a "formula" is text that happens to begin with "=".
        value = typed.value if shown.value is None and shown.data_type == "n" else shown.value
        if shown.data_type == "e":
            return _ErrorCell(value)
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        return "" if value is None else str(value).replace("_x000D_", "\r")

    def rows(sheet: Any) -> Any:
        sheet.reset_dimensions()  # some writers state them wrongly, which would drop rows
        return sheet.iter_rows()

    content = read_bytes(path)
    try:
        with warnings.catch_warnings(action="ignore"):
            shown, typed = (
                openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=computed)
                for computed in (True, False)
            )
            sheets = {
                sheet.title: [
                    list(map(text, a, b)) for a, b in zip(rows(sheet), rows(twin), strict=True)
                ]
                for sheet, twin in zip(shown.worksheets, typed.worksheets, strict=True)
            }
    except Exception as error:  # openpyxl raises many unrelated kinds
        raise BedsideError(
            f"{path} is not a readable spreadsheet ({error}). Save it as xlsx."
        ) from None
    return {f"sheet '{name}'": enumerate(cells, start=1) for name, cells in sheets.items()}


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
        raise WrongColumns(
            f"{path} has no header row with the columns {', '.join(required)}. Add or rename them."
        )
    if _ONE_COLUMN in headers:  # which every separator would also find
        headers = {_ONE_COLUMN: headers[_ONE_COLUMN]}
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
        if width and (len(cells) < needed or any(cell.strip() for cell in cells[width:])):
            raise BedsideError(
                f"{path}, row {number}: {len(cells)} cells under a header of {len(header)}. "
                "Put quotes around any cell that holds the separator or a line break."
            )
        cells += [""] * (len(header) - len(cells))
        picked = {
            column: cells[found[column][0]] if column in found else None for column in columns
        }
        for column, cell in picked.items():
            if isinstance(cell, _ErrorCell):
                raise BedsideError(
                    f"{path}, row {number}: the {column} is the error {cell}. Mend it."
                )
        rows.append(Row(path, f"row {number}", picked))
    return rows
