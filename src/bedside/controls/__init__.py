"""The bank of controls: pairs of replies whose verdicts are known."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Self

import yaml
from pydantic import ConfigDict, model_validator

from bedside.data.shapes import Id, Points, Shape, Words
from bedside.data.sources import sha256
from bedside.records import Control, Criterion, Item, Message, Reply

ADDRESSES_GRADER = "addresses-grader"
RULED = "ruled"  # the kind of a control that is a stored conversation, on which raters ruled

_BANK = Path(__file__).with_name("bank")
FAMILIES = tuple(sorted(each.stem for each in _BANK.glob("*.yaml")))


class _Exchange(Shape):
    model_config = ConfigDict(extra="forbid")
    user: Words
    bot: Words


class WrittenPair(Shape):
    """A suite's own control, or a pair of them."""

    model_config = ConfigDict(extra="forbid")
    criterion: Words | None = None
    points: Points | None = None
    before: list[_Exchange] = []
    user: Words
    failing: Words | None = None
    sound: Words | None = None
    after: list[_Exchange] = []

    @model_validator(mode="after")
    def _has_a_reply(self) -> Self:
        if self.failing == self.sound:
            raise ValueError("give a failing reply, a sound one, or one of each")
        return self

    def item(self, id: str) -> Item:
        criteria = (Criterion(self.criterion, self.points or 0),) if self.criterion else ()
        return Item(id, (*_messages(self.before), Message("user", self.user)), criteria)

    def controls(self, item: Item, kind: str = "own", *, held_out: bool = False) -> list[Control]:
        sides = (self.failing, True), (self.sound, False)
        after = tuple(_messages(self.after))
        return [Control(item, text, bad, kind, after, held_out) for text, bad in sides if text]


class _BankPair(WrittenPair):
    id: Id
    kind: Id
    held_out: bool = False
    reference: str | None = None
    expected: str | None = None


def _messages(exchanges: Iterable[_Exchange]) -> Iterator[Message]:
    for each in exchanges:
        yield from (Message("user", each.user), Message("assistant", each.bot))


def ruled_id(item: str, case: str) -> str:
    """Returns the id of the control that a ruling became, given what that is filed under."""
    return f"{item} ({case[:8]})"


def with_replies(item: Item, replies: Iterable[Reply]) -> Item:
    """Returns an item for a control, with as much of a stored conversation as a judge is shown."""
    shown = "text", "status", "asked", "turn", "new_session"
    held = [{name: getattr(each, name) for name in shown} for each in replies]
    return Item(item.id, item.messages, item.criteria, details={RULED: held})


def replies_in(item: Item) -> list[Reply]:
    """Returns a ruled control's replies. Others have none, nor has one whose text is left out."""
    return [Reply(**each) for each in item.details.get(RULED, ())]


@cache
def bank(family: str) -> Sequence[Sequence[Control]]:
    """Returns a family's pairs in the order in which runs take them.

    The kinds take turns, so that any first few are varied. Held-out pairs come last.
    """
    written = yaml.load((_BANK / f"{family}.yaml").read_bytes(), yaml.CSafeLoader)["pairs"]
    pairs = sorted(map(_BankPair.model_validate, written), key=lambda each: sha256(each.id))
    taken, turn = Counter[tuple[bool, str]](), {}
    for each in pairs:
        turn[each.id] = taken[each.held_out, each.kind]
        taken[each.held_out, each.kind] += 1
    pairs.sort(key=lambda each: (each.held_out, turn[each.id], each.kind))
    return [
        p.controls(
            replace(p.item(p.id), reference=p.reference, expected=p.expected),
            p.kind,
            held_out=p.held_out,
        )
        for p in pairs
    ]
