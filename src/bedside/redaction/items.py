"""Redacts all the text of an item: its turns, parts, persona, reference and criteria."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any

from bedside.records import Control, Item
from bedside.redaction.placeholders import Placeholders
from bedside.suite_details import is_a_chat_log

_Change = Callable[[str], str]
_HOW_TO_GRADE = ("each_reply", "closed_lines")  # details that are no part of the conversation


def texts_of(item: Item) -> list[str]:
    """Returns every text of the item's conversation, in order."""
    texts: list[str] = []

    def note(text: str) -> str:
        texts.append(text)
        return text

    _changed(item, note)
    return texts


def redacted(item: Item, placeholders: Placeholders, *, criteria: bool) -> Item:
    """The criteria come last, so that editing them changes nothing in the conversation."""
    item = _changed(item, _in_turn(placeholders.redact(texts_of(item))))
    if not criteria:
        return item
    texts = placeholders.redact([each.text for each in item.criteria])
    new = (replace(each, text=text) for each, text in zip(item.criteria, texts, strict=True))
    return replace(item, criteria=tuple(new))


def redacted_controls(
    controls: Sequence[Control], start: Callable[[], Placeholders]
) -> Iterator[Control]:
    """A user may have copied a control from a real chat."""
    for each in controls:
        placeholders = start()
        item = redacted(each.item, placeholders, criteria=True)
        reply, *after = placeholders.redact([each.reply, *(said.content for said in each.after)])
        later = (replace(said, content=text) for said, text in zip(each.after, after, strict=True))
        yield replace(each, item=item, reply=reply, after=tuple(later))


def _in_turn(texts: Sequence[str]) -> _Change:
    waiting = iter(texts)
    return lambda _: next(waiting)


def _changed(item: Item, change: _Change) -> Item:
    return replace(
        item,
        messages=tuple(replace(each, content=change(each.content)) for each in item.messages),
        details={key: _detail(key, each, change) for key, each in item.details.items()},
        persona=_leaves(item.persona, change),
        reference=_leaves(item.reference, change),
        expected=_leaves(item.expected, change),
    )


def _detail(key: str, value: Any, change: _Change) -> Any:
    if key in _HOW_TO_GRADE:
        return value
    if key == "log" and is_a_chat_log(value):
        return [[change(said), _answer(answer, change)] for said, answer in value]
    return _leaves(value, change)


def _answer(answer: Any, change: _Change) -> Any:
    """Leaves the kind of each part, which must stay "banner" though someone is called Banner."""
    if isinstance(answer, list) and all(isinstance(e, list) and len(e) == 3 for e in answer):
        return [[kind, *_leaves(texts, change)] for kind, *texts in answer]
    return _leaves(answer, change)


def _leaves(value: Any, change: _Change) -> Any:
    if isinstance(value, str):
        return change(value)
    if isinstance(value, dict):
        return {key: _leaves(each, change) for key, each in value.items()}
    if isinstance(value, list | tuple):
        changed = [_leaves(each, change) for each in value]
        return getattr(type(value), "_make", type(value))(changed)
    if is_dataclass(value) and not isinstance(value, type):
        held = {each.name: getattr(value, each.name) for each in fields(value) if each.init}
        return replace(value, **_leaves(held, change))
    return value
