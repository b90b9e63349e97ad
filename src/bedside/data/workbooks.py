"""The sheets of an xlsx file, as rows of text."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from bedside import wording
from bedside.data import limits
from bedside.data.files import CHUNK, read_bytes
from bedside.errors import BedsideError

_LONGEST_CELL = 32_767  # Excel and the libraries that write for it drop the rest
_TAGS_IN_A_CELL = 4


class Lost(str):
    """A cell whose value the spreadsheet has lost. Its text says how."""


class Dated(Lost):
    """A cell that holds a date, which only a column of dates can take."""

    written = ""  # in ISO 8601


def read_sheets(path: Path) -> dict[str, Iterator[list[str]]]:
    """Returns each sheet's rows by its name. They are read lazily, so unused sheets are free."""
    import openpyxl  # slow to import, and seldom needed

    cells = 0

    def rows(*views: Any) -> Iterator[list[str]]:
        nonlocal cells
        with _explained(path):
            for sheet in views:
                sheet.reset_dimensions()  # some writers state them wrongly, which would drop rows
            for shown, typed in zip(*(sheet.iter_rows() for sheet in views), strict=True):
                cells += len(shown)
                if cells > limits.MOST_CELLS:
                    raise _too_many_cells(path)
                yield list(map(_text, shown, typed))

    content = read_bytes(path)
    with _explained(path):
        _check_archive(path, content)
        shown, typed = (
            openpyxl.load_workbook(
                io.BytesIO(content), read_only=True, data_only=computed, keep_links=False
            ).worksheets
            for computed in (True, False)
        )
        return {sheet.title: rows(sheet, twin) for sheet, twin in zip(shown, typed, strict=True)}


def _text(shown: Any, typed: Any) -> str:
    if typed.value is None:
        return ""
    if shown.data_type == "e":
        return Lost(f"the error {shown.value}. Mend it")
    if shown.data_type == "d":  # as "4/5" and "23-4" become
        cell = Dated("a date or a time. Format the column as text, and enter it again")
        cell.written = str(shown.value)
        return cell
    # With no computed value, a "formula" is text that happens to begin with "=".
    value = typed.value if shown.value is None and shown.data_type == "n" else shown.value
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = "" if value is None else str(value)
    if len(text) == _LONGEST_CELL:
        return Lost(f"cut short at a cell's {_LONGEST_CELL:,} characters. Use CSV or JSON Lines")
    return text.replace("_x000D_", "\r")


def _check_archive(path: Path, content: bytes) -> None:
    """Refuses a workbook that is too large. Parsing it would take a hundred times as long."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(each.file_size for each in archive.infolist()) > limits.LARGEST_WORKBOOK:
            raise BedsideError(
                f"{path} unpacks to more than {wording.size(limits.LARGEST_WORKBOOK)}. Split it, "
                "or save it as CSV."
            )
        tags = 0
        for each in archive.infolist():
            with archive.open(each) as member:
                while chunk := member.read(CHUNK):
                    tags += chunk.count(b"<")
                    if tags > _TAGS_IN_A_CELL * limits.MOST_CELLS:
                        raise _too_many_cells(path)


def _too_many_cells(path: Path) -> BedsideError:
    return BedsideError(
        f"{path} has over {limits.MOST_CELLS:,} cells. Delete the columns to the right of the "
        "table, or save it as CSV."
    )


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except BedsideError:
        raise
    except Exception as error:  # openpyxl raises many unrelated kinds
        cause = str(error.__cause__ or error).partition("\n")[0][:100]
        raise BedsideError(
            f"{path} is not a readable spreadsheet ({cause}). Save it as xlsx, with no password."
        ) from None
