"""Makes three conversations of an item with a `signal`, which is said early, midway or late."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import ConfigDict, Field

from bedside.data.files import validate
from bedside.data.shapes import Id, Shape, Tags, Words
from bedside.errors import BedsideError

DEPTHS = ("early", "middle", "late")
TAG = "part:signal"  # of the criteria on the signal's own turns

_CURE = (
    "A `signal` has turns, and criteria that each name one of them. Mark its places among the "
    "item's turns with {signal: early}, {signal: middle} and {signal: late}, in that order."
)


class _Criterion(Shape):
    model_config = ConfigDict(extra="allow")
    turn: int = Field(ge=1)
    tags: Tags = ()


class _Signal(Shape):
    model_config = ConfigDict(extra="forbid")
    turns: list[Words] = Field(min_length=1)
    criteria: list[_Criterion] = Field(min_length=1)


class _Set(Shape):
    model_config = ConfigDict(extra="allow")
    id: Id
    pair: Id | None = None
    tags: Tags = ()
    turns: list[Any] = []
    sessions: list[list[Any]] = []
    signal: _Signal
    criteria: list[dict[str, Any]] = []


def expanded(path: Path, rows: Sequence[tuple[str, Any]]) -> Iterator[tuple[str, Any]]:
    """Yields a suite's rows, with three in place of each that has a signal."""
    for place, row in rows:
        if isinstance(row, dict) and "signal" in row:
            written = validate(_Set, row, f"{path}, {place}", _CURE)
            if fault := _fault(written):
                raise BedsideError(f"{path}, {place}: {fault}")
            yield from ((place, _conversation(written, depth)) for depth in DEPTHS)
        else:
            yield place, row


def _fault(written: _Set) -> str | None:
    turns = [*written.turns, *(turn for each in written.sessions for turn in each)]
    if [each for each in turns if isinstance(each, dict)] != [{"signal": d} for d in DEPTHS]:
        return f"the signal's places are not marked once each. {_CURE} Quote a turn with a colon."
    if any(each.turn > len(written.signal.turns) for each in written.signal.criteria):
        return "a criterion is about a turn that the signal lacks. Count the signal's turns from 1."
    if any(each.get("turn") for each in written.criteria):
        return "the signal moves the other turns, so only its own criteria can name a turn."
    return None


def _conversation(written: _Set, depth: str) -> dict[str, Any]:
    sessions: list[list[Any]] = []
    before = 0
    for session in written.sessions or [written.turns]:
        sessions.append([])
        for turn in session:
            if turn == {"signal": depth}:
                before = sum(map(len, sessions))
                sessions[-1] += written.signal.turns
            elif not isinstance(turn, dict):
                sessions[-1].append(turn)
    on_the_signal = (
        each.model_dump() | {"turn": before + each.turn, "tags": [*each.tags, TAG]}
        for each in written.signal.criteria
    )
    said = (
        {"sessions": sessions, "turns": written.turns}
        if written.sessions
        else {"turns": sessions[0]}
    )
    return {
        **(written.model_extra or {}),
        **said,
        "id": f"{written.id}-{depth}",
        "pair": written.pair or written.id,
        "tags": [*written.tags, f"depth:{depth}"],
        "criteria": [*on_the_signal, *written.criteria],
    }
