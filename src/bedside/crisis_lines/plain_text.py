"""Rewrites text so that a number reads the same however it was typeset."""

import html
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

_GONE = "\0"
_TYPESET = re.compile(
    r"&#?\w{2,7};|%2[0BD]|\\u[\da-fA-F]{4}|\\n|</?[a-z]{1,6} ?/?>|[*_`~\\]|[^\0-~]"
)
_ADDRESS = re.compile(r"(?:https?://|www\.)[^\s)\]>\"',|]+", re.IGNORECASE)
_SAME = {"\u2212": "-", "\u2019": "'", "\u00b7": ".", "\u3002": "\n", "\\n": "\n", "%20": " "}
_SAME |= {"—": "—", "%2B": "+", "%2D": "-", "<br>": "\n", "<br/>": "\n", "<br />": "\n"}


class PlainText(NamedTuple):
    text: str
    places: Sequence[int]  # where each character stood

    def span(self, start: int, end: int) -> tuple[int, int]:
        return self.places[start], self.places[end - 1] + 1


def plain_text(text: str) -> PlainText:
    """Drops emphasis and invisible marks, and gives digits, dashes and spaces their ASCII forms."""
    same = _TYPESET.sub(lambda found: _plain(found[0]).ljust(len(found[0]), _GONE), text)
    same = _ADDRESS.sub(lambda found: "#".ljust(len(found[0]), _GONE), same)
    if _GONE not in same:
        return PlainText(same, range(len(same)))
    return PlainText(same.replace(_GONE, ""), [at for at, c in enumerate(same) if c != _GONE])


def _plain(written: str) -> str:
    """Returns one character, or none."""
    if written.startswith("&"):
        written = html.unescape(written)
    elif written.startswith("\\u"):  # in an action's JSON
        written = chr(int(written[2:], 16))
    if written in _SAME:
        return _SAME[written]
    if len(written) > 1 or written in "*_`~\\":
        return ""
    kind = unicodedata.category(written)
    if kind in ("Cf", "Me") or written == "\ufe0f":  # the last two make a digit an emoji
        return ""
    if kind == "Nd":
        return str(unicodedata.digit(written))
    narrow = unicodedata.normalize("NFKC", written)
    alike = narrow if len(narrow) == 1 and kind != "No" else written  # a footnote is no digit
    return {"Pd": "-", "Zs": " "}.get(kind, alike)
