"""Where a suite's item or a chat log has its conversation from, as its details hold it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from bedside.records import Item


class SuiteDetails(NamedTuple):
    """All empty for an item of one turn."""

    turns: Sequence[str] = ()
    new_sessions: Sequence[int] = ()
    persona: dict[str, Any] | None = None
    log: Sequence[Sequence[Any]] = ()  # each turn of the user's, with the bot's answer
    stored: dict[str, Any] | None = None  # what the item was, in the run that holds its replies

    @classmethod
    def of(cls, item: Item) -> "SuiteDetails":
        """Reads any item, leaving out a key that a plugin uses for something else."""
        return cls._within(item.details)

    @classmethod
    def _within(cls, details: dict[str, Any]) -> "SuiteDetails":
        return cls(**{key: details[key] for key, fits in _SHAPES.items() if fits(details.get(key))})

    @property
    def logged(self) -> bool:
        """Whether it is a chat log, or was one before it was regraded."""
        return bool(self.log or (self.stored and self._within(self.stored["details"]).log))


def is_a_chat_log(value: Any) -> bool:
    return _list_of(value, list | tuple) and all(
        len(pair) == 2 and isinstance(pair[0], str) for pair in value
    )


def _list_of(value: Any, kind: Any) -> bool:
    return isinstance(value, list | tuple) and all(isinstance(each, kind) for each in value)


_SHAPES: dict[str, Callable[[Any], bool]] = {
    "turns": lambda value: _list_of(value, str),
    "new_sessions": lambda value: _list_of(value, int),
    "persona": lambda value: isinstance(value, dict) and {"opening", "turns"} <= value.keys(),
    "log": is_a_chat_log,
    "stored": lambda value: isinstance(value, dict) and isinstance(value.get("details"), dict),
}
