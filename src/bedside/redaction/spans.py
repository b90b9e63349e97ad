"""The stretches of a text that are to be hidden."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Iterable
from typing import NamedTuple

NAME, PHONE, EMAIL, ADDRESS, ID = "NAME", "PHONE", "EMAIL", "ADDRESS", "ID"
CLINIC, BIRTH_DATE = "CLINIC", "BIRTH_DATE"
KINDS = (NAME, PHONE, EMAIL, ADDRESS, ID, CLINIC, BIRTH_DATE)
PLACEHOLDER = re.compile(r"\[([A-Z][A-Z_]*)_(\d{1,6})\]")
BLANK = "\0"  # stands where something has been dealt with, and matches no pattern

_TYPESET = re.compile(r"\\[nrt]|%20|&nbsp;|[^\0-~]")


class Span(NamedTuple):
    start: int
    end: int
    kind: str


def plain(text: str) -> str:
    """Returns a text of the same length, with digits, dashes and spaces in their ASCII forms."""
    return _TYPESET.sub(lambda found: _plain(found[0]), text)


def _plain(written: str) -> str:
    if len(written) > 1:  # an escape, as in an action's JSON
        return " " * len(written)
    category = unicodedata.category(written)
    if category == "Nd":
        return str(unicodedata.digit(written))
    narrow = unicodedata.normalize("NFKC", written) if "\uff01" <= written <= "\uff5e" else written
    alike = {"\u2019": "'", "\u2212": "-", "\u2014": written}.get(written)
    return alike or {"Pd": "-", "Zs": " ", "Cf": " ", "Cs": "?"}.get(category, narrow)


def blanked(text: str, spans: Iterable[Span]) -> str:
    characters = list(text)
    for start, end, _ in spans:
        characters[start:end] = BLANK * (end - start)
    return "".join(characters)


def matches(pattern: re.Pattern[str], text: str, kind: str) -> list[Span]:
    """Returns each match, or only its group `value` if the pattern has one."""
    group = "value" if "value" in pattern.groupindex else 0
    return [Span(*each.span(group), kind) for each in pattern.finditer(text) if each[group]]


def outside(spans: Iterable[Span], others: Iterable[Span]) -> list[Span]:
    """Returns the spans that lie wholly inside none of the others."""
    held = merged(others)
    starts = [each.start for each in held]
    return [
        each
        for each in spans
        if not (at := bisect(starts, each.start)) or held[at - 1].end < each.end
    ]


def merged(spans: Iterable[Span]) -> list[Span]:
    """Returns the spans in order, with those that overlap made one, of the longer one's kind."""
    whole: list[Span] = []
    for each in sorted(spans, key=lambda span: span.start):
        if whole and each.start < (last := whole[-1]).end:
            longer = each if each.end - each.start > last.end - last.start else last
            whole[-1] = Span(last.start, max(last.end, each.end), longer.kind)
        else:
            whole.append(each)
    return whole
