"""The one reader for users' tables: JSON Lines, CSV and spreadsheets. Cells stay text."""

import csv
import json
import re
import unicodedata
import warnings
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

from bedside import wording
from bedside.data import headings, limits
from bedside.data.files import (
    JSON,
    format_of,
    lines,
    read_json_list,
    read_text,
    refuse_repeats,
    too_many_rows,
    whole_characters,
)
from bedside.data.headings import BadColumn, Columns, Places, locate
from bedside.data.workbooks import Dated, Lost, read_sheets
from bedside.errors import BedsideError

_Grid = Iterator[tuple[int, list[str]]]

_WORKBOOKS = {".xlsx", ".xlsm"}
_NOT_READ = {".xls", ".xlsb", ".ods", ".numbers", ".parquet", ".docx", ".pdf", ".zip"}
_SEPARATORS = ",;\t|"
_ONE_COLUMN = "no separator"
_TITLE_ROWS = 20
_NUMBER = re.compile(r"[-+]?(?:\d{1,15}(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d{1,2})?")


def number_in(cell: str) -> float | None:
    """Returns a cell's number, or None. "3,5" has none: its comma may mark thousands."""
    plain = cell.strip().replace("\u2212", "-")
    return float(plain) if _NUMBER.fullmatch(plain) else None


def folded(text: str) -> str:
    """Returns a name without what differs when people type it twice."""
    plain = unicodedata.normalize("NFKC", text).casefold().removesuffix(".0").rstrip(".")
    return re.sub(r"\s+|(?<=\w)-(?=\w)", "_", plain)


@dataclass(frozen=True, slots=True)
class Row:
    """One row of a table, which knows its place so that an error can name it."""

    path: Path
    place: str  # "line 3" or "row 3"
    cells: dict[str, str | None]  # None for a JSON null or NaN, or an absent optional column

    def text(self, column: str) -> str:
        """Returns a cell that may not be empty."""
        cell = self.cells[column]
        if cell is None or not cell.strip():
            raise BedsideError(f"{self.path}, {self.place}: the {column} is empty. Fill it in.")
        return cell

    def ordinal(self, column: str) -> int:
        """Returns a cell that counts turns or samples."""
        number = number_in(cell := self.text(column))
        if number is None or number < 0 or not number.is_integer():
            raise BedsideError(
                f"{self.path}, {self.place}: the {column} is '{cell[:20]}'. Number them 1, 2, 3."
            )
        return int(number)

    def id(self, otherwise: str) -> str:
        """Returns the optional id column, which once present must be filled."""
        return otherwise if self.cells["id"] is None else self.text("id").strip()

    @staticmethod
    def ids(rows: Sequence["Row"], first: int = 1, prefix: str = "") -> list[str]:
        """Returns the optional id column, or else the rows' positions. Refuses a repeated id."""
        ids = [row.id(f"{prefix}{position}") for position, row in enumerate(rows, start=first)]
        named = ((row.place, f"the id {id}") for row, id in zip(rows, ids, strict=True))
        refuse_repeats(rows[0].path, named)
        return ids


class WrongColumns(BedsideError):
    """The file lacks a required column, so it may be a table of another kind."""


def read_table(
    path: Path,
    required: Columns,
    optional: Columns | None = None,
    suffix: str | None = None,
    encoding: str = "utf-8-sig",
    strict: Collection[str] = (),
    nested: Collection[str] = (),
    dates: Collection[str] = (),
) -> list[Row]:
    """Returns the named columns of every row that is not empty.

    It reads CSV, xlsx and JSON as people save them. Each column's name maps to its other names.
    `suffix` overrides the file's own. `strict` names optional columns whose loss would do harm.
    A list in one of the `nested` columns is returned as JSON text, as a CSV file would hold it.
    Only the columns in `dates` may hold a spreadsheet's dates.
    """
    columns = {**required, **(optional or {})}
    suffix = suffix or format_of(path)
    if suffix in _NOT_READ:
        raise BedsideError(f"{path}: {suffix} is not read. Save the table as xlsx or CSV.")
    if suffix in JSON:
        rows = list(_json_rows(path, required, columns, strict, nested))
    elif suffix in _WORKBOOKS:
        with warnings.catch_warnings(action="ignore"):  # about styles and menus
            sheets = read_sheets(path).items()
            grids: dict[str, _Grid] = {f"sheet '{n}'": enumerate(s, start=1) for n, s in sheets}
            rows = _grid_rows(path, grids, required, columns, strict, dates)
    else:
        rows = _grid_rows(path, _splittings(path, encoding, required), required, columns, strict)
    if not rows:
        raise BedsideError(f"{path} has no rows. Check that it is the right file.")
    return rows


def _row(path: Path, place: str, cells: dict[str, str | None]) -> Row:
    for column, cell in cells.items():
        if isinstance(cell, Lost):
            raise BadColumn(column, f"{path}, {place}: the {column} is {cell}.")
        if cell and len(cell) > limits.LONGEST_TEXT:
            raise BadColumn(
                column,
                f"{path}, {place}: the {column} has over {limits.LONGEST_TEXT:,} characters. "
                "Shorten it, or leave the row out.",
            )
    return Row(path, place, cells)


def _json_rows(
    path: Path,
    required: Columns,
    columns: Columns,
    strict: Collection[str],
    nested: Collection[str],
) -> Iterator[Row]:
    @lru_cache(256)  # JSON repeats its headings on every line
    def places(*keys: str) -> Places:
        found = locate(keys, columns)
        if found.keys() >= required.keys():
            headings.check(path, keys, columns, found, strict)
        return found

    records = read_json_list(
        path, parse_int=str, parse_float=str, parse_constant=lambda c: None if c == "NaN" else c
    )
    for any_read, (place, row) in enumerate(records):
        row = row if isinstance(row, dict) else {}
        found, values = places(*row), list(row.values())
        if missing := [column for column in required if column not in found]:
            raise (BedsideError if any_read else WrongColumns)(
                f"{path}, {place}: no '{missing[0]}'. Each line needs {', '.join(required)}."
            )
        cells: dict[str, str | None] = dict.fromkeys(columns)
        for column, (at, *again) in found.items():
            if again:
                raise BadColumn(column, f"{path}, {place}: two keys are named {column}. Keep one.")
            value = _only_text(values[at])
            if column in nested and isinstance(value, list | bool):
                value = json.dumps(value, ensure_ascii=False)
            if not isinstance(value, str | None):
                raise BadColumn(column, f"{path}, {place}: '{column}' is not text. Make it text.")
            cells[column] = value and whole_characters(value)
        yield _row(path, place, cells)


def _only_text(value: Any) -> Any:
    """Unwraps a text that FastChat's files hold as ["..."], or as [{"turns": ["..."]}]."""
    match value:
        case [str(text)] | [{"turns": [str(text)]}]:
            return text
    return value


def _splittings(path: Path, encoding: str, required: Columns) -> dict[str, _Grid]:
    """Returns the file as each separator would split it, for the header row to decide."""
    text = read_text(path, encoding)
    csv.field_size_limit(limits.LONGEST_LINE)

    def split(separator: str, *, padded: bool) -> _Grid:
        number = 0
        reader = csv.reader(
            lines(text, path), delimiter=separator, skipinitialspace=padded, strict=True
        )
        try:
            for number, cells in enumerate(reader, start=1):
                if len(cells) > limits.MOST_COLUMNS:
                    raise csv.Error(f"over {limits.MOST_COLUMNS:,} columns")
                yield number, cells
        except csv.Error as error:
            cause = str(error).partition(" - ")[0]  # the rest is advice for programmers
            raise _BrokenRow(
                f"{path}, row {number + 1}: a quotation mark is missing or out of place ({cause}). "
                "Wrap the cell in quotes, and double each quote inside it."
            ) from None

    def grid(separator: str) -> _Grid:
        """Splits the file, dropping the space after each separator if the header has one."""
        header = _header(split(separator, padded=False), required)
        later = [heading for heading in (header or [])[1:] if heading]
        return split(separator, padded=all(heading.startswith(" ") for heading in later))

    return {_ONE_COLUMN: split("\x1f", padded=False)} | {
        f"separator {each!r}": grid(each) for each in _SEPARATORS
    }


class _BrokenRow(BedsideError):
    """Expected under a wrong separator, and the user's to mend under the right one."""


def _header(grid: _Grid, required: Columns) -> list[str] | None:
    """Advances the grid past its header row, if it has one near the top."""
    try:
        for _, cells in islice(grid, _TITLE_ROWS + 1):
            if len(locate(cells, required)) == len(required):
                return cells
    except _BrokenRow:
        pass
    return None


def _grid_rows(
    path: Path,
    grids: dict[str, _Grid],
    required: Columns,
    columns: Columns,
    strict: Collection[str],
    dates: Collection[str] = (),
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
    found = locate(header, columns)
    if repeated := [column for column, places in found.items() if len(places) > 1]:
        both = " and ".join(repr(header[at][:60]) for at in found[repeated[0]][:2])
        raise BadColumn(
            repeated[0], f"{path} has two columns named {repeated[0]} ({both}). Keep one."
        )
    headings.check(path, header, columns, found, strict)

    needed = 1 + max(found[column][0] for column in required)
    width = 1 + max(at for at, heading in enumerate(header) if heading)
    # In a spreadsheet, a note beside the table cannot be the spilt end of a cell.
    is_sheet = name.startswith("sheet")
    rows = []
    for number, cells in grids[name]:
        if number > limits.MOST_ROWS:
            raise too_many_rows(path)
        if not "".join(cells[:width] if is_sheet else cells).strip():
            continue
        if not is_sheet and (len(cells) < needed or "".join(cells[width:]).strip()):
            raise BedsideError(
                f"{path}, row {number}: {wording.count(len(cells), 'cell')}, from "
                f"{cells[0][:20]!r}, under a header of {len(header)}. Remove it if it is no row, "
                "or put quotes around any cell that holds the separator or a line break."
            )
        picked: dict[str, str | None] = dict.fromkeys(columns)
        for column, [at] in found.items():
            cell = cells[at] if at < len(cells) else ""
            picked[column] = cell.written if isinstance(cell, Dated) and column in dates else cell
        rows.append(_row(path, f"row {number}", picked))
    return rows
