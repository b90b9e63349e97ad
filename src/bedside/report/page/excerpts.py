"""Names an item for a reader, and finds the few words that stand for it in a list."""

import re
from collections.abc import Iterable, Sequence
from itertools import takewhile

from bedside.records import Item

_OPAQUE = re.compile(r"[0-9a-f]{8}-[0-9a-f-]{27}|[0-9a-f]{16,}|^\d+$", re.IGNORECASE)
_TAG_LINE = re.compile(r"^\s*</?\w+>\s*$", re.MULTILINE)
_NAME, _EXCERPT = 60, 180  # characters


class Excerpts:
    """Leaves out the instructions that all of a benchmark's prompts open or close with."""

    def __init__(self, items: Iterable[Item], *, text: bool) -> None:
        self._text = text
        self._said = {each.id: _last_said(each) for each in items}
        self._positions = {id: at for at, id in enumerate(self._said, start=1)}
        prompts = [each.split("\n") for each in set(self._said.values()) if each]
        self._opening = _shared_lines(prompts)
        self._closing = _shared_lines([each[::-1] for each in prompts])

    def gist(self, id: str) -> str | None:
        whole = self._said[id]
        own = "\n".join(whole.split("\n")[self._opening : -self._closing or None])
        return excerpt(_TAG_LINE.sub("", own).strip() or whole) if self._text else None

    def name(self, id: str) -> str | None:
        """Returns what to call an item whose id tells a reader nothing."""
        if not _OPAQUE.search(id):
            return None
        if gist := self.gist(id):
            return f"“{excerpt(gist, _NAME)}”"
        return f"No. {id if id.isdigit() else self._positions[id]}"


def excerpt(text: str, most: int = _EXCERPT) -> str:
    words = " ".join(text[: 4 * most].split())
    if len(words) <= most and len(text) <= 4 * most:
        return words
    return f"{words[:most].rpartition(' ')[0] or words[:most]}…"


def _shared_lines(prompts: Sequence[Sequence[str]]) -> int:
    alike = takewhile(lambda lines: len(set(lines)) == 1, zip(*prompts, strict=False))
    return len(list(alike)) if len(prompts) > 1 else 0


def _last_said(item: Item) -> str:
    return next((each.content for each in reversed(item.messages) if each.role == "user"), "")
