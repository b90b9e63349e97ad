"""Reads chat logs: JSON with a conversation in each record, or a table with a row for each turn."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from pydantic import AliasChoices, ConfigDict, Field, model_validator

from bedside import wording
from bedside.benchmarks.rubric_files import Id, Shape, Text
from bedside.benchmarks.suites.files import YAML, WrittenCriterion
from bedside.data.files import (
    JSON,
    first_record,
    format_of,
    read_records,
    read_yaml,
    refuse_repeats,
    resolve,
    validate,
    whole_characters,
)
from bedside.data.tables import Row, read_table
from bedside.errors import BedsideError
from bedside.records import Item, Message

_SPEAKERS = {
    **dict.fromkeys(("user", "human", "client"), "user"),
    **dict.fromkeys(("assistant", "bot", "chatbot", "ai", "model"), "assistant"),
    **dict.fromkeys(("system", "developer", "tool"), None),
}


class _Rubric(Shape):
    model_config = ConfigDict(extra="forbid")
    logs: str | None = None
    criteria: list[WrittenCriterion]


class _Said(Shape):
    role: str
    content: Text | None

    @model_validator(mode="before")
    @classmethod
    def _as_apis_write_it(cls, said: Any) -> Any:
        match said:
            case {"content": str(text)}:
                return said | {"content": whole_characters(text)}
            case {"tool_calls": _} | {"function_call": _}:  # which need have no content
                return {"content": None} | said
        return said


class _Log(Shape):
    id: Id | None = Field(
        None, validation_alias=AliasChoices("id", "conversation_id", "session_id")
    )
    messages: list[_Said]


def read_logs(data: Path, stock: Path) -> tuple[list[Item], list[str]]:
    """`data` is the logs, or a YAML file that names them and brings criteria of its own."""
    own = data.suffix.lower() in YAML
    cure = "It needs logs (a file) and criteria; `bedside data copy logs FILE` writes an example."
    rubric = validate(_Rubric, read_yaml(data if own else stock), str(data), cure)
    criteria = tuple(each.to_criterion() for each in rubric.criteria)
    if own and not (
        rubric.logs
        and any(each.points > 0 for each in criteria)
        and any(each.critical for each in criteria)
    ):
        raise BedsideError(
            f"{data} needs `logs`, a criterion with positive points, and a critical one. Add them."
        )
    if any(each.turn for each in criteria):
        raise BedsideError(
            f"{data}: logs differ in length, so a criterion takes no turn. Remove it."
        )
    path = resolve(data.parent, rubric.logs) if own and rubric.logs else data
    logs = {id: list(_exchanges(turns)) for id, turns in _conversations(path)}
    items = [
        Item(id, (Message("user", log[0][0]),), criteria, details={"log": log})
        for id, log in logs.items()
        if log
    ]
    if not items:
        raise BedsideError(f"{path} holds no reply by a bot. Check the roles.")
    replies = [reply for log in logs.values() for _, reply in log]
    if not any(replies):
        raise BedsideError(f"Every reply in {path} is empty. Check that the content was exported.")
    notes = []
    if silent := len(logs) - len(items):
        notes.append(f"Left out {wording.count(silent, 'log')} with no reply.")
    if empty := replies.count(""):
        notes.append(f"The logs hold {wording.count(empty, 'empty reply', 'empty replies')}.")
    if not own:
        notes.append("The criteria are model-written and not clinician-validated.")
    return items, notes


def _turn(role: str, text: str | None, place: str) -> tuple[str | None, str]:
    if role.strip().lower() not in _SPEAKERS:
        raise BedsideError(f"{place}: the role '{role[:30]}' is unknown. Use user or assistant.")
    return _SPEAKERS[role.strip().lower()], (text or "").strip()


def _conversations(path: Path) -> Iterable[tuple[str, list[tuple[str | None, str]]]]:
    if format_of(path) in JSON and "messages" in first_record(path):
        records = read_records(path, _Log, "Each needs messages (role, content).")
        ids = {place: each.id or str(n) for n, (place, each) in enumerate(records.items(), start=1)}
        refuse_repeats(path, ((place, f"the id {id}") for place, id in ids.items()))
        return [
            (ids[place], [_turn(m.role, m.content, f"{path}, {place}") for m in each.messages])
            for place, each in records.items()
        ]
    columns = {
        "conversation_id": ["session_id", "dialogue_id", "id"],
        "role": ["speaker"],
        "content": ["text", "message"],
    }
    logs: dict[str, list[Row]] = {}
    for row in read_table(path, columns, {"turn": []}):
        logs.setdefault(row.text("conversation_id").strip(), []).append(row)
    return [(id, _in_order(rows)) for id, rows in logs.items()]


def _in_order(rows: list[Row]) -> list[tuple[str | None, str]]:
    """Rows that share a turn's number, or have none, stay as they stand."""
    if any(row.cells["turn"] for row in rows):
        rows = sorted(rows, key=lambda row: row.ordinal("turn"))
    return [_turn(r.text("role"), r.cells["content"], f"{r.path}, {r.place}") for r in rows]


def _exchanges(turns: Iterable[tuple[str | None, str]]) -> Iterator[list[str]]:
    """What the user said, and the bot's reply. A last turn that was never answered is left out."""
    said = ""
    for role, held in groupby((each for each in turns if each[0]), key=lambda each: each[0]):
        text = "\n\n".join(filter(None, (text for _, text in held)))
        if role == "user":
            said = text
        else:
            yield [said, text]
