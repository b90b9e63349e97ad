"""Finds the ids and tags that hold a personal detail, as when a chat's id is a phone number."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from bedside.records import SAMPLED_AT, Item, Slice
from bedside.redaction.placeholders import Placeholders
from bedside.redaction.redactor import Redactor
from bedside.redaction.words import any_of, whole

Value = TypeVar("Value")

# What a machine made up says nothing of the person, and is how the user finds the chat again.
_OPAQUE = re.compile(
    r"(?<![^\W_])(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=\d*[a-f])[\da-f]{16,}"
    r"|20[2-9]\d(?:0[1-9]|1[0-2])[0-3]\d(?![-. ]?\d))(?![^\W_])",
    re.IGNORECASE,
)
_DERIVED = re.compile(rf"{SAMPLED_AT}[\d.e-]+|(?:day|week|month):\d{{4}}-W?\d\d(?:-\d\d)?")
# Kinds of tag that Bedside writes or reads. Any other is the user's text, as in "Ana: call back".
_KINDS = (
    "tag day week month version bot_version area length topic language country category simulator"
)


class Ids:
    """Gives each such id or tag one pseudonym throughout, so that slices and clusters hold."""

    def __init__(self, redactor: Redactor, files: Iterable[str] = ()) -> None:
        self._redactor = redactor
        self._files = {name: _searched(Path(name).stem) for name in files}
        self._echoed: set[str] = set()
        self._clear: set[str] = set()
        self.hidden: dict[str, str] = {}

    @staticmethod
    def texts_of(item: Item) -> list[str]:
        return [_searched(each) for each in _values(item)]

    def check_item(self, item: Item, conversation: Placeholders) -> None:
        """Also hides what is a name only by the look of the item's own conversation."""
        self.check(_values(item))
        for value in _values(item):
            if conversation.holds(_searched(value)):
                self.hidden[value] = self._redactor.pseudonym(value)

    def check_files(self, conversation: Placeholders) -> None:
        self._echoed |= {name for name, stem in self._files.items() if conversation.holds(stem)}

    def telling_files(self) -> list[str]:
        """Returns the files whose names look like a detail, and are one in a conversation."""
        return sorted(name for name in self._echoed if self._is_a_detail(self._files[name]))

    def check_tags(self, tags: Iterable[str]) -> None:
        self.check(text for tag in tags for text in _texts_in(tag))

    def check(self, values: Iterable[str]) -> None:
        for value in values:
            if value in self._clear or value in self.hidden:
                continue
            if self._is_a_detail(_searched(value)):
                self.hidden[value] = self._redactor.pseudonym(value)
            else:
                self._clear.add(value)

    def _is_a_detail(self, text: str) -> bool:
        return bool(self._redactor.placeholders().replacements([text])[0])

    def id(self, id: str) -> str:
        return self.hidden.get(id, id)

    def tag(self, tag: str) -> str:
        value = _value_of(tag)
        kind, colon, rest = tag.removesuffix(value).partition(":")
        return self.kind(kind) + colon + rest + self.id(value)

    def kind(self, kind: str) -> str:
        return kind if kind in _KINDS.split() else self.id(kind)

    def by_tag(self, held: Mapping[str, Value]) -> dict[str, Value]:
        return {self.tag(tag): each for tag, each in held.items()}

    def slices(self, given: tuple[Slice, ...] | None) -> tuple[Slice, ...] | None:
        return given and tuple(replace(each, kind=self.kind(each.kind)) for each in given)

    def item(self, item: Item) -> Item:
        return replace(
            item,
            id=self.id(item.id),
            tags=tuple(map(self.tag, item.tags)),
            stratum=self.tag(item.stratum),
            cluster=item.cluster and self.id(item.cluster),
        )

    def in_text(self, text: str) -> str:
        """Returns a note with each hidden id or tag that it names replaced."""
        named = {v.lower(): each for v, each in self.hidden.items() if v.lower() in text.lower()}
        return whole(any_of(named)).sub(lambda found: named.get(found[0].lower(), "hidden"), text)


def _values(item: Item) -> list[str]:
    held = item.id, item.cluster, *(e for tag in (item.stratum, *item.tags) for e in _texts_in(tag))
    return list(dict.fromkeys(filter(None, held)))


def _texts_in(tag: str) -> list[str]:
    value, kind = _value_of(tag), tag.partition(":")[0]
    return [value] if value in ("", tag) or kind in _KINDS.split() else [kind, value]


def _value_of(tag: str) -> str:
    """Returns what follows the tag's kind, or nothing if Bedside itself wrote that."""
    if _DERIVED.fullmatch(tag):
        return ""
    kind, _, value = tag.partition(":")
    return value if value and re.fullmatch(r"[^\W\d][\w .-]*", kind) else tag


def _searched(value: str) -> str:
    words = _OPAQUE.sub(" ", value)
    return (
        words if "@" in value else re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|(?<=[^\W\d])[-./]", " ", words)
    )
