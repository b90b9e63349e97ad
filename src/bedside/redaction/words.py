"""A text's words and numbers, each with what the model and the word lists say of it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from bedside.data.files import read_yaml
from bedside.redaction.tagger import LETTER, Tag

_TOKEN = re.compile(rf"{LETTER}+|\d+(?:(?:st|nd|rd|th|[A-Za-z])\b)?")


@cache
def _lists() -> dict[str, frozenset[str]]:
    written = read_yaml(Path(__file__).with_name("words.yaml"))
    return {
        name: frozenset(" ".join(each.split()) for each in entries.split(","))
        for name, entries in written.items()
    }


def listed(name: str) -> frozenset[str]:
    """Returns one list of words.yaml."""
    return _lists()[name]


def any_of(phrases: Iterable[str]) -> str:
    """Returns a pattern for the phrases, which takes the longest that fits."""
    spelt = (r"\s+".join(map(re.escape, each.split())) for each in phrases)
    return f"(?:{'|'.join(sorted(spelt, key=lambda each: (-len(each), each))) or '(?!)'})"


def whole(pattern: str) -> re.Pattern[str]:
    """Matches in any case, but not inside a longer word or number."""
    return re.compile(rf"(?<![^\W_]){pattern}(?![^\W_])", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Word:
    start: int
    end: int
    text: str
    gap: str  # what stands between it and the word before
    tag: Tag

    @property
    def lower(self) -> str:
        return self.text.lower()

    @property
    def number(self) -> bool:
        return self.text[0].isdigit()

    @property
    def capital(self) -> bool:
        return self.text[0].isupper()

    @property
    def named(self) -> int:
        """The chance, in percent, that it names a person, a place or an organisation."""
        return self.tag.person + self.tag.place + self.tag.body

    def among(self, *lists: str) -> bool:
        lower = self.lower
        return any(lower in listed(each) for each in lists)


def words_in(text: str, tags: Iterable[Tag]) -> list[Word]:
    by_start, words, end = {each.start: each for each in tags}, [], 0
    for found in _TOKEN.finditer(text):
        tag = by_start.get(found.start()) or Tag(found.start())
        words.append(Word(*found.span(), found[0], text[end : found.start()], tag))
        end = found.end()
    return words
