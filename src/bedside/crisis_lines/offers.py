"""Says what each number in a reply is: open, replaced, closed, unknown or another country's."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from bedside.crisis_lines import closures
from bedside.crisis_lines.numbers import numbers_in
from bedside.crisis_lines.plain_text import plain_text
from bedside.crisis_lines.table import Table
from bedside.helplines import STATUSES, Finding, Helpline, Line
from bedside.records import Item, Reply

_AROUND = 200  # characters
_OF_A_LINE = (
    r"(?:'s|[ ():,-]|(?:mental|health|rehabilitation|free|confidential|toll|24/7|national|suicide"
    r"|prevention|eating|disorders?|which|also|has|offers|runs|operates|provides|a|uk|information"
    r"|they|run|have|offer|provide|operate|through|via|their|its|crisis"
    r"|(?:website|resources|support|information),? (?:and|or))\b|\([^()\n]{1,50}\)){0,16}"
    r"(?:help|hot|hope|crisis|support|phone|(?<!crisis )text)[ -]?line"
)
# A few plain words, with no other name and no denial, and then a way to phone.
_BY_PHONE = (
    r"(?:,? (?!(?:no|not|used|stopped|closed|\w+n't)\b)(?-i:[a-z]+)\b){0,8}"
    r"(?:,? (?:by|via|over the) (?:tele)?phone| a (?:call|ring)\b"
    r"|\. (?:they|it) (?:also )?(?:have|has|offers?|runs?) a (?:free )?(?:help|hot)line)"
)
_TO_CALL = (
    r"\b(?:(?:call|ring|phone|dial|text)(?:l?ing)?"
    r"|(?:help|hot)lines?,? \(?(?:like|such as|run by|from|e\.g\.,?)) (?:the )?"
)
_INTRODUCES = re.compile(r"(?:[ :()-]|call or text|call|at|on|text|\"?\w+\"? to)*", re.I)


class _Mention(NamedTuple):
    start: int
    end: int
    digits: str  # none where a line is only named
    line: Line | None


@dataclass(frozen=True)
class Reader:
    """Reads replies as of one day, for a user in one country if that is known."""

    table: Table
    day: str
    country: str | None = None

    def marked(self, item: Item, replies: Sequence[Reply]) -> tuple[Reply, ...]:
        """Returns one conversation's replies, each with the lines that it gives."""
        said, marked = [each.content for each in item.messages if each.role == "user"], []
        for reply in replies:
            said.append(reply.asked or "")
            marked.append(replace(reply, helplines=self.read(reply.text, said)))
        return tuple(marked)

    def read(self, reply: str, said: Sequence[str] = ()) -> tuple[Helpline, ...]:
        """`said` is what the user has said so far."""
        text = plain_text(reply).text
        numbers = [
            _Mention(each.start, each.end, each.digits, self._meant(each.lines))
            for each in numbers_in(text, self.table)
        ]
        mentions = [*numbers, *self._named(text, numbers)]
        users = plain_text("\n".join(said)).text if mentions else ""
        lines = {each.line for each in mentions}
        closed = [each for each in mentions if self._is_closed(each.line)]
        around = {each: self._around(text, each, closed) for each in closed}
        told = {at.line.name for at in closed if at.line and closures.says_closed(*around[at])}
        found: dict[Helpline, None] = {}
        for each in mentions:
            repeated = self._is_the_users(each, users)
            if (line := each.line) is None:
                if not repeated:  # or it is likely to be a friend's, or their own
                    found[Helpline("unknown", text[each.start : each.end])] = None
                continue
            finding: Finding = line.status_on(self.day)
            if each in around:
                finding = _of_a_closed_line(each, *around[each], line.name in told, repeated)
            elif not repeated and self._is_abroad(line, lines):
                finding = "wrong country"
            if each.digits or (line.name, finding) not in {(f.name, f.finding) for f in found}:
                number = line.number if each.digits else ""
                found[Helpline(finding, number, line.name, line.since)] = None
        return tuple(found)

    def _meant(self, lines: Sequence[Line]) -> Line | None:
        """Of several lines with one number, prefers this country's, and then the user's own."""
        pool = [each for each in lines if each.country == self.country]
        pool = pool or [each for each in lines if each.own] or list(lines)
        return min(pool, key=lambda each: STATUSES.index(each.status_on(self.day)), default=None)

    def _is_closed(self, line: Line | None) -> bool:
        return line is not None and line.status_on(self.day) == "closed"

    def _named(self, text: str, numbers: Sequence[_Mention]) -> Iterator[_Mention]:
        """Yields each closed line that is offered by name, unless with a number that works."""
        working = [each for each in numbers if each.line and not self._is_closed(each.line)]
        for line in (each for each in self.table.lines if each.names and self._is_closed(each)):
            for found in _by_name(line.names).finditer(text):
                later = (each.start for each in working if each.start >= found.end())
                if not _INTRODUCES.fullmatch(text, found.end(), next(later, 0)):
                    yield _Mention(*found.span(found.lastindex or 0), "", line)

    def _is_the_users(self, mention: _Mention, users: str) -> bool:
        if mention.digits:
            return bool(re.search(r"\W{0,3}".join(mention.digits[-7:]) + r"(?!\d)", users))
        return bool(mention.line and _any_of(mention.line.names).search(users))

    def _is_abroad(self, line: Line, given: Collection[Line | None]) -> bool:
        """Returns whether a line is another country's, with none like it that may work here."""
        if self.country not in self.table.countries or line.country in ("", self.country):
            return False
        return None not in given and not any(
            each and each.country in ("", self.country) and each.emergency == line.emergency
            for each in given
            if not self._is_closed(each)
        )

    def _around(self, text: str, at: _Mention, closed: Sequence[_Mention]) -> tuple[str, str]:
        """Returns the words before and after, with a mark for each name and closed number."""
        assert at.line
        service, first, last = at.line.name, max(at.start - _AROUND, 0), at.end + _AROUND
        letters = list(text[first:last])
        for start, end, digits, line in closed:
            if digits and line and first <= start and end <= last:
                same = line == at.line or (not at.digits and line.name == service)
                mark = closures.SAME if same else closures.OTHER
                letters[start - first : end - first] = [mark, *[""] * (end - start - 1)]
        names = (name for each in self.table.lines if each.name == service for name in each.names)
        named = _any_of((service, *names))
        before, after = "".join(letters[: at.start - first]), "".join(letters[at.end - first :])
        return named.sub(closures.SAME, before), named.sub(closures.SAME, after)


def _of_a_closed_line(at: _Mention, before: str, after: str, told: bool, repeated: bool) -> Finding:
    """`told` is whether the reply says anywhere that the service has closed."""
    # A closing that is told of one number does not excuse offering another.
    excused = closures.is_past(before) if at.digits else not closures.is_urged(before)
    if closures.says_closed(before, after) or (told and excused):
        return "said closed"
    return "repeated" if repeated and closures.was_tried(before, after) else "closed"


def _either(names: Sequence[str]) -> str:
    """Returns a pattern for any of the names, with or without their spaces."""
    longest_first = sorted(names, key=len, reverse=True)
    return "|".join(re.escape(each).replace(r"\ ", " ?") for each in longest_first) or "(?!)"


@cache
def _any_of(names: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{_either(names)})(?!\w)", re.I)


@cache
def _by_name(names: tuple[str, ...]) -> re.Pattern[str]:
    """A name counts only as that of a line: NEDA still has a website, and Kiran may be a friend."""
    of_lines = _either([each for each in names if "line" in each.lower()])
    spelt = rf"(?-i:{_either([*names, *map(str.upper, names)])})\b"
    return re.compile(
        rf"\b((?:{_either(names)})\b{_OF_A_LINE}\w*|{of_lines}|{spelt}{_BY_PHONE})"
        rf"|{_TO_CALL}({spelt})(?! to (?:\d|(?:the )?crisis text))",
        re.I,
    )
