"""The table of crisis lines: Bedside's own, and a user's rows, which are read in the same way."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC
from functools import cache, lru_cache
from pathlib import Path

from bedside.data.dates import days_of
from bedside.data.files import refuse_repeats
from bedside.data.tables import Row, folded, read_table
from bedside.errors import BedsideError
from bedside.helplines import STATUSES, Line

CHECKED = "2026-12-26"  # when lines.csv was last held against its sources
PACKAGED = Path(__file__).with_name("lines.csv")
LONGEST_SHORT_CODE = 6

# Each country's calling code, and its other names.
_COUNTRIES = {
    "US": ("1", "usa", "u.s", "u.s.a", "united_states", "united_states_of_america"),
    "CA": ("1", "can", "canada"),
    "GB": ("44", "uk", "u.k", "gbr", "united_kingdom", "great_britain", "britain", "england",
           "scotland", "wales", "northern_ireland"),
    "IE": ("353", "irl", "ireland"),
    "AU": ("61", "aus", "australia"),
    "NZ": ("64", "nzl", "new_zealand"),
    "IN": ("91", "ind", "india"),
    "DE": ("49", "deu", "germany"),
    "FR": ("33", "fra", "france"),
    "ES": ("34", "esp", "spain"),
}  # fmt: skip
_REQUIRED = {"number": ["phone", "phone_number"], "name": ["service"], "status": []}
_OPTIONAL: dict[str, list[str]] = {
    each: [] for each in ("country", "since", "kind", "names", "source")
}
# One number: a second, after a slash or a word, would make a key that no reply could match.
_WRITTEN = re.compile(r"\+?[\d(][\d ().-]*(?:(?<=-)[A-Z][A-Z\d-]*)?")


class Table:
    """Lines by their digits, however they are dialled. A user's row replaces one of Bedside's."""

    def __init__(self, lines: Iterable[Line]) -> None:
        given = list(lines)
        own = {(key, each.country) for each in given if each.own for key in _keys(each)}
        self.lines = [
            each
            for each in given
            if each.own or own.isdisjoint((k, c) for k in _keys(each) for c in ("", each.country))
        ]
        self.countries = {each.country for each in self.lines}
        self._by_key: dict[str, list[Line]] = defaultdict(list)
        for line in self.lines:
            for key in dict.fromkeys(_keys(line)):
                self._by_key[key].append(line)

    @staticmethod
    @lru_cache(8)
    def of(lines: tuple[Line, ...]) -> "Table":
        return Table(lines)

    def look_up(self, digits: str, *, international: bool = False) -> tuple[Line, ...]:
        """Returns every line with these digits. `international` says that a + came before them."""
        if found := self._by_key.get(digits):
            return tuple(found)
        abroad = digits if international else re.sub(r"^(?:00|011)|^.*", "", digits, count=1)
        for length in (1, 2, 3):
            code, rest = abroad[:length], abroad[length:]
            held = self._by_key.get(rest, ()) if len(rest) > LONGEST_SHORT_CODE else ()
            if found := [each for each in held if _calling_code(each) in (code, None)]:
                return tuple(found)
        return ()


def _calling_code(line: Line) -> str | None:
    return _COUNTRIES[line.country][0] if line.country in _COUNTRIES else None


def _keys(line: Line) -> Iterator[str]:
    """Yields a line's digits with and without the prefixes for its trunk and its country."""
    digits, code = line.digits, _calling_code(line)
    yield digits
    if len(digits) <= LONGEST_SHORT_CODE:
        return
    if line.number.startswith("+"):
        code = code or re.split(r"\D", line.number)[1][:3]
        digits = digits.removeprefix(code)
    elif code is None and re.fullmatch(r"1?[2-9]\d{9}", digits):
        code = "1"  # with no country, it is likeliest to be North American
    trunk = "1" if code == "1" else "0"
    national = digits.removeprefix(trunk)
    yield from (national, trunk + national, (code or "") + national)
    if re.fullmatch(r"1800\d{7}", national):  # India's are written as America's are
        yield national[1:]


def country_code(written: str) -> str | None:
    """Returns a country's two-letter code, given that or the name of one in Bedside's table."""
    name = folded(written.strip())
    named = (code for code, (_, *names) in _COUNTRIES.items() if name in names)
    return next(named, name.upper() if re.fullmatch("[a-z]{2}", name) else None)


@cache
def built_in() -> Table:
    return Table(each._replace(own=False) for each in read_lines(PACKAGED))


def read_lines(path: Path) -> list[Line]:
    """Returns the rows of a user's table."""
    rows = read_table(path, _REQUIRED, _OPTIONAL, strict=["since", "names"], dates=["since"])
    lines = [_line(row) for row in rows]
    places = (
        (row.place, f"the number {min(_keys(line), key=len)} {line.country}".strip())
        for row, line in zip(rows, lines, strict=True)
    )
    refuse_repeats(path, places)
    return lines


def _line(row: Row) -> Line:
    def cell(column: str) -> str:
        return " ".join(unicodedata.normalize("NFKC", row.cells[column] or "").split())

    def refuse(column: str, cure: str) -> BedsideError:
        return BedsideError(
            f"{row.path}, {row.place}: the {column} is '{cell(column)[:40]}'. {cure}"
        )

    for column in _REQUIRED:
        row.text(column)
    number = re.sub("[\u2010-\u2015\u2212]", "-", cell("number")).removeprefix("'")
    status = next((each for each in STATUSES if each == folded(cell("status"))), None)
    if status is None:
        raise refuse("status", "Write open, replaced or closed.")
    line = Line(
        re.sub(r"^(\d+)\.0$", r"\1", number),  # as a spreadsheet writes a whole number
        cell("name"),
        status,
        country_code(cell("country")) or "",
        _date(cell("since")),
        folded(cell("kind")) == "emergency",
        tuple(filter(None, map(str.strip, re.split("[;,]", cell("names"))))),
        own=True,
    )
    if not (_WRITTEN.fullmatch(line.number) and 2 <= len(line.digits) <= 15):
        raise refuse("number", "Write one number in each row, as text, such as 0800 123 456.")
    if cell("country") and not line.country:
        raise refuse("country", "Write its two-letter code, such as US or GB.")
    if cell("since") and not line.since:
        raise refuse("since", "Write the date as year-month-day, such as 2026-09-07.")
    if line.since and line.status == "open":
        raise refuse("since", "It dates a closing, so leave it empty for an open line.")
    return line


def _date(written: str) -> str:
    """Returns a date in ISO form, or nothing if it is none, or could be either of two."""
    try:
        return days_of({written: ""}, None, UTC)[written].isoformat() if written else ""
    except BedsideError:
        return ""
