"""Finds a table's columns under the headings that people give them."""

import logging
import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path

from bedside.errors import BedsideError

log = logging.getLogger("bedside")

Columns = Mapping[str, Sequence[str]]  # a column's name -> other headings that it may have
Places = dict[str, list[int]]  # a column's name -> the positions of its headings

_NOTE = re.compile(r"\([^()]*\)|\[[^][]*\]|(?:[?:\n]|\s[-\u2013\u2014]\s).*", re.DOTALL)
_FORMS = ("{}", "is{}", "isit{}", "{}flag", "{}yn", "{}yesno")
_NUMBERED_FORMS = ("{}no", "{}num", "{}number", "{}index")
_NUMBERED = ("id", "turn", "sample")  # elsewhere, as in "Criterion #", it is another column
_SHORTEST_MISSPELLING = 5  # a shorter heading is as likely another word: "mode" for "model"
_LONGEST_HEADING = 200


class BadColumn(BedsideError):
    """One column cannot be read, and the rest of the table perhaps can."""

    def __init__(self, column: str, message: str) -> None:
        super().__init__(message)
        self.column = column


def _plain(heading: str) -> str:
    return re.sub(r"[\s_-]+", "_", heading.strip().lower())


def _words(heading: str) -> list[str]:
    text = unicodedata.normalize("NFKC", heading[:_LONGEST_HEADING]).replace("#", " no ")
    return re.findall(r"[^\W_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", text).casefold())


def _bare(heading: str) -> str:
    """Returns a heading's letters, less any note. A name like `_id` is some program's own."""
    unnoted = _NOTE.sub(" ", heading.strip()[:_LONGEST_HEADING])
    return "" if heading.startswith("_") else "".join(_words(unnoted))


def locate(headings: Sequence[str], columns: Columns) -> Places:
    """Returns where each column stands: under one of its names, plain or else with a note."""
    plain = [_plain(heading) for heading in headings]
    found = {}
    for column, others in columns.items():
        if name := next((name for name in (column, *others) if name in plain), None):
            found[column] = [at for at, heading in enumerate(plain) if heading == name]
    if sum(map(bool, plain)) < 2:  # a title, or a line that was split at the wrong separator
        return found
    for column, others in columns.items():
        if column not in found:
            forms = (*_FORMS, *_NUMBERED_FORMS) if column in _NUMBERED else _FORMS
            names = {
                form.format(name.replace("_", "")) for name in (column, *others) for form in forms
            }
            if places := [at for at in _unread(headings, found) if _bare(headings[at]) in names]:
                found[column] = places
    return found


def _unread(headings: Sequence[str], found: Places) -> list[int]:
    read = {at for places in found.values() for at in places}
    return [at for at, heading in enumerate(headings) if heading.strip() and at not in read]


def check(
    path: Path, headings: Sequence[str], columns: Columns, found: Places, strict: Collection[str]
) -> None:
    """Says which headings were interpreted, and refuses or names any that may be a lost column.

    Nothing that resembles a `strict` column may go unread.
    """
    for column, (at, *_) in found.items():
        if _plain(headings[at]) not in (column, *columns[column]):
            log.warning(f"{path}: the column {headings[at][:60]!r} is read as {column}.")
    for heading in (headings[at] for at in _unread(headings, found)):
        words, bare, shown = _words(heading), _bare(heading), repr(heading[:60])
        for column in (each for each in columns if each not in found or each in strict):
            letters = column.replace("_", "")
            compound = set(column.split("_")) < set(words)  # such as model_id, and no misspelling
            compound |= words[-1:] == ["id"] and not column.endswith("id")  # as in tool_call_id
            misspelt = (
                not compound and len(bare) >= _SHORTEST_MISSPELLING and _near(letters, [bare])
            )
            if misspelt or (column in strict and _near(letters, words)):
                raise BadColumn(
                    column,
                    f"{path}: the column {shown} looks like {column}. Make it the one column "
                    f"named {column}, or if it is something else, give it a plainly different "
                    "name.",
                )
            if column in strict and column not in found:
                log.warning(f"{path}: the column {shown} is not read, and none is named {column}.")
            elif set(column.split("_")) <= set(words):
                log.warning(
                    f"{path}: the column {shown} is not read. If it is {column}, rename it."
                )


def _near(name: str, words: Sequence[str]) -> bool:
    return bool(get_close_matches(name, [each for each in words if each[:1] == name[0]], 1, 0.8))
