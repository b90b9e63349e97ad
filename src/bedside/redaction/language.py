"""Tells whether a conversation is in English, the only language that the rules know."""

from collections.abc import Iterable

from bedside.redaction.tagger import WORD
from bedside.redaction.words import listed

_FEWEST_LETTERS = 80
_SHARED = {"a", "all", "am", "an", "as", "i", "in", "is", "me", "no", "of", "on", "so", "to", "was"}


def seems_foreign(texts: Iterable[str]) -> bool:
    """English is about a third small words such as "the" and "you"."""
    words = [word.lower() for text in texts for word in WORD.findall(text)]
    english = sum(each in listed("function words") and each not in _SHARED for each in words)
    return sum(map(len, words)) >= _FEWEST_LETTERS and english < 0.06 * len(words)
