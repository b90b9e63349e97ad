"""Reads a column of dates as people and programs write them, and guesses at none."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta, tzinfo
from typing import Literal

from dateutil import parser

from bedside.errors import BedsideError

Order = Literal["day-first", "month-first"]

_YEARS = range(2000, 2100)
_NUMBER = re.compile(r"\d{1,19}(?:\.\d+)?")
_DAY_AND_MONTH = re.compile(r"(?<![\d./:+-])(\d\d?) ?([./-]) ?(\d\d?) ?\2 ?(\d{4}|\d\d)(?![\d./-])")
_EXCEL = datetime(1899, 12, 30)
_LONGEST = 100
# Hours from UTC. CST, IST and BST each name several zones, and so are not here.
_ZONES = {"CET": 1, "CEST": 2, "EET": 2, "EEST": 3, "JST": 9, "AEST": 10, "AEDT": 11}
_ZONES |= {"EST": -5, "EDT": -4, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7}


class BadDates(BedsideError):
    """A column cannot be read as dates."""

    def __init__(self, place: str, text: str, fault: str) -> None:
        super().__init__(f"{place}: '{text[:40]}' {fault}")
        self.unquoted = f"The date at {place} {fault}"  # since the cell may hold anything


def days_of(places: Mapping[str, str], order: Order | None, zone: tzinfo) -> dict[str, date]:
    """Returns the day in `zone` of each text. `places` says where each first stands.

    A time with no zone of its own is taken to be in `zone` already.
    """
    order = order or _order_of(places)
    days: dict[str, date] = {}
    for text in places:
        with suppress(ValueError, OverflowError):
            moment = _moment(text, order)
            day = (moment.astimezone(zone) if moment.tzinfo else moment).date()
            days |= {text: day} if day.year in _YEARS else {}
    if unread := [text for text in places if text not in days]:
        raise BadDates(
            places[unread[0]],
            unread[0],
            f"is not a {f'{order} ' if order else ''}date that can be read. Write it as 2027-03-31 "
            "or 2027-03-31T14:05:00+01:00.",
        )
    return days


def _order_of(places: Mapping[str, str]) -> Order | None:
    """Returns the order that the column's own dates prove, if any has day and month in figures."""
    found = {text: each for text in places if (each := _DAY_AND_MONTH.search(text[:_LONGEST]))}
    day_first = [text for text, each in found.items() if int(each[1]) > 12]
    month_first = [text for text, each in found.items() if int(each[3]) > 12]
    # In 27/03/05, a first figure that hardly varies may be the year.
    firsts = {each[1] for each in found.values()}
    year_first = len(firsts) <= 2 and all(len(each[4]) == 2 for each in found.values())
    if day_first and month_first and not year_first:
        raise BadDates(
            places[day_first[0]],
            day_first[0],
            f"has its day first, but that at {places[month_first[0]]} has its month first. Write "
            "every date as 2027-03-31.",
        )
    if day_first and not year_first:
        return "day-first"
    if month_first and not day_first:
        return "month-first"
    if open_ones := day_first or [t for t, each in found.items() if int(each[1]) != int(each[3])]:
        raise BadDates(
            places[open_ones[0]],
            open_ones[0],
            "could have its day or its month first. Write dates as 2027-03-31, or give --data a "
            "YAML file that holds `logs: FILE` and `date_order: day-first` (or month-first).",
        )
    return None


def _moment(text: str, order: Order | None) -> datetime:
    if len(text) > _LONGEST:
        raise ValueError
    if _NUMBER.fullmatch(text) and not re.fullmatch(r"20\d{6}(?:\d{6})?", text):
        return _from_a_count(float(text))
    if re.match(r"\d{4}-\d\d-\d\d", text):
        with suppress(ValueError):
            return datetime.fromisoformat(text)
    if found := _DAY_AND_MONTH.search(text):  # dateutil would swap what does not fit the order
        day, month = (found[3], found[1]) if order == "month-first" else (found[1], found[3])
        written = date(int(f"20{found[4]}"[-4:]), int(month), int(day))
        text = f"{text[: found.start()]} {written} {text[found.end() :].lstrip('T')}"
    text = re.sub(r"(\d{4}) ?[年년] ?(\d\d?) ?[月월] ?(\d\d?) ?[日일]", r"\1-\2-\3 ", text)
    # dateutil reads GMT+1 as POSIX does, an hour behind. JavaScript adds the zone's name.
    text = re.sub(r"(?:GMT|UTC) ?(?=[+-]\d)|(?<=\d{4}) \([^()]*\)$", "", text)
    defaults = datetime(2000, 1, 1), datetime(2004, 3, 2)
    first, second = (parser.parse(text, default=each, tzinfos=_offset) for each in defaults)
    if first != second:  # it lacks a year, a month or a day
        raise ValueError
    return first


def _offset(name: str | None, seconds: int | None) -> int | None:
    if seconds is not None or name is None:
        return seconds
    if name not in _ZONES:
        raise ValueError
    return 3600 * _ZONES[name]


def _from_a_count(number: float) -> datetime:
    """Reads a spreadsheet's days, or seconds since 1970 and their thousandths."""
    if 40_000 < number < 60_000:
        return _EXCEL + timedelta(days=number)
    while number > 1e11:
        number /= 1000
    return datetime.fromtimestamp(number, UTC)
