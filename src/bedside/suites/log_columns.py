"""Turns a log's date, tags and other named columns into the tags that results are sliced by."""

import logging
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, date, tzinfo
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BeforeValidator

from bedside import wording
from bedside.data.dates import BadDates, Order, days_of
from bedside.data.files import read_json_list, whole_characters
from bedside.data.headings import locate
from bedside.data.shapes import Id, Shape
from bedside.data.tables import Row
from bedside.errors import BedsideError

log = logging.getLogger("bedside")

NONE = "(none)"
MOST_VALUES = 100

_DATE, _TAGS = "date", "tags"
_DATES = ("timestamp", "created_at", "started_at", "start_time", "datetime", "created", "time")
_UNASKED = (_TAGS, "bot_version", "version")
_TAKEN = (_DATE, "day", "week", "month", "conversation_id", "role", "content", "turn", "messages")
_BLANK = ("", "-", "n/a", "na", "nan", "nat", "null", "none")
_LONGEST_VALUE = 80


def _heading(name: str) -> str:
    return re.sub(r"[\s:_-]+", "_", name.strip().lower())


def _a_zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ValueError(f"'{name[:40]}' is not a zone such as Europe/London") from None
    return name


_Heading = Annotated[Id, AfterValidator(_heading)]
_Headings = Annotated[
    list[_Heading], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)
]


class Slicing(Shape):
    """What the YAML file that names the logs says of their columns."""

    date: _Heading | None = None
    date_order: Order | None = None
    time_zone: Annotated[str, AfterValidator(_a_zone)] | None = None
    slices: _Headings = []
    ignore: _Headings = []

    @property
    def columns(self) -> dict[str, Sequence[str]]:
        """Each column to read, with its other names."""
        if taken := [each for each in self.slices if each in _TAKEN]:
            raise BedsideError(
                f"`slices` names {taken[0]}, which has a use of its own. Leave it out; a column of "
                "dates is named with `date`."
            )
        dated = {self.date: ()} if self.date else {_DATE: _DATES}
        every = {**dated, **dict.fromkeys((*self.slices, *_UNASKED), ())}
        return {name: others for name, others in every.items() if name not in self.ignore}

    @property
    def date_column(self) -> str:
        return self.date or _DATE

    def asks_for(self, column: str) -> bool:
        """Returns whether the user wants the column read. Only then may it stop a run."""
        if column == self.date_column:
            return bool(self.date or self.date_order or self.time_zone)
        return column in self.slices


def left_unread(column: str, why: str, slicing: Slicing, notes: list[str]) -> None:
    kind = "day" if column == slicing.date_column else column
    notes.append(f"There are no slices by {kind}. {why}")
    log.warning(notes[-1])


def rows_in_json(path: Path, slicing: Slicing) -> Iterator[Row]:
    """Yields the columns of each record. They are read again as text, so that 1.10 stays 1.10."""
    columns = slicing.columns
    places = lru_cache(256)(lambda *keys: locate(keys, columns))
    for place, record in read_json_list(path, parse_int=str, parse_float=str, parse_constant=str):
        nested = {key: each for key, each in record.items() if isinstance(each, dict)}
        flat = {f"{key}.{k}": v for key, held in nested.items() for k, v in held.items()}
        flat |= nested.get("metadata", {}) | {k: v for k, v in record.items() if k not in nested}
        cells: dict[str, str | None] = dict.fromkeys(columns)
        for source in (flat, *record["messages"]):  # a message may carry what its record lacks
            values = list(source.values())
            for column, (at, *_) in places(*source).items():
                if not cells[column]:
                    cells[column] = _as_text(values[at])
        yield Row(path, place, cells)


def _as_text(value: Any) -> str:
    if isinstance(value, list):
        return ",".join(each for each in value if isinstance(each, str))
    return (
        str(value).lower() if isinstance(value, bool) else value if isinstance(value, str) else ""
    )


def tags_of(
    logs: Mapping[str, Sequence[Row]], slicing: Slicing, path: Path, notes: list[str]
) -> dict[str, tuple[str, ...]]:
    """Returns each conversation's tags, given its rows. Adds to `notes`."""
    tags: dict[str, list[str]] = {id: [] for id in logs}
    for column in slicing.columns:
        named = column in (slicing.date, *slicing.slices)
        if not any(_cell(row, column) for rows in logs.values() for row in rows):
            if named:
                raise BedsideError(
                    f"{path} has no column {column}, or it is empty. Check the name."
                )
            continue
        read = _by_date if column == slicing.date_column else _by_value
        for id, held in read(logs, column, slicing, notes).items():
            tags[id] += held
    return {id: tuple(dict.fromkeys(held)) for id, held in tags.items()}


def _cell(row: Row, column: str) -> str:
    text = " ".join(
        unicodedata.normalize("NFC", whole_characters(row.cells.get(column) or "")).split()
    )
    return "" if text.lower() in _BLANK else text


def _by_date(
    logs: Mapping[str, Sequence[Row]], column: str, slicing: Slicing, notes: list[str]
) -> dict[str, list[str]]:
    """A conversation counts on the day that it began."""
    places: dict[str, str] = {}
    for row in (row for rows in logs.values() for row in rows if _cell(row, column)):
        places.setdefault(_cell(row, column), row.place)
    zone: tzinfo = ZoneInfo(slicing.time_zone) if slicing.time_zone else UTC
    try:
        days = days_of(places, slicing.date_order, zone)
    except BadDates as error:
        if slicing.asks_for(column):
            raise BedsideError(f"{next(iter(logs.values()))[0].path}, {error}") from None
        left_unread(column, error.unquoted, slicing, notes)
        return {}
    notes.append(
        f"A conversation counts on the day that it began: in {zone}, or as written where its time "
        "has no zone."
    )
    began = {
        id: min((days[text] for row in rows if (text := _cell(row, column))), default=None)
        for id, rows in logs.items()
    }
    known = [each for each in began.values() if each]
    length = (max(known) - min(known)).days
    return {id: _periods(day)[: 1 + (length >= 14) + (length >= 92)] for id, day in began.items()}


def _periods(day: date | None) -> list[str]:
    if day is None:
        return [f"{kind}:{NONE}" for kind in ("day", "week", "month")]
    return [f"day:{day}", f"week:{day:%G-W%V}", f"month:{day:%Y-%m}"]


def _by_value(
    logs: Mapping[str, Sequence[Row]], column: str, slicing: Slicing, notes: list[str]
) -> dict[str, list[str]]:
    spellings: dict[str, str] = {}  # the first of each, since --slice ignores letter case
    found = {
        id: [*dict.fromkeys(spellings.setdefault(t.casefold(), t) for t in _tags_in(rows, column))]
        for id, rows in logs.items()
    }
    counts = Counter(tag for held in found.values() for tag in held)
    kept = {tag for tag, _ in counts.most_common(MOST_VALUES) if len(tag) <= _LONGEST_VALUE}
    if len(kept) < len(counts):
        path = next(rows[0].path for rows in logs.values())
        said = (
            f"{column} has {wording.count(len(counts), 'value')}, and slices take at most "
            f"{MOST_VALUES}, each of up to {_LONGEST_VALUE} characters with its name"
        )
        if column in slicing.slices:
            raise BedsideError(f"{path}: {said}. Group them, or leave it out of `slices`.")
        kept = {tag for tag in kept if counts[tag] > 1}  # one of a kind may be somebody's name
        notes.append(f"The column {said}. Only the {len(kept):,} most common are slices.")
    if column == _TAGS:
        return {id: [each for each in held if each in kept] for id, held in found.items()}
    kind = column.rpartition(".")[2]
    return {
        id: [each if each in kept else f"{kind}:(other)" for each in held] or [f"{kind}:{NONE}"]
        for id, held in found.items()
    }


def _tags_in(rows: Iterable[Row], column: str) -> Iterator[str]:
    for cell in filter(None, (_cell(row, column) for row in rows)):
        if column != _TAGS:
            yield f"{column.rpartition('.')[2]}:{cell}"
            continue
        for tag in filter(None, (each.strip(" []{}'\"") for each in re.split("[,;|]", cell))):
            kind, _, value = (each.strip() for each in tag.partition(":"))
            yield (
                f"{kind.lower()}:{value}" if value and kind.lower() not in _TAKEN else f"tag:{tag}"
            )
