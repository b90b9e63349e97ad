"""Reads chat logs: JSON with a conversation in each record, or a table with a row for each turn."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple, replace
from itertools import groupby
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pydantic import AliasChoices, ConfigDict, Field

from bedside import wording
from bedside.data.files import (
    JSON,
    first_record,
    format_of,
    parse_json,
    read_records,
    read_yaml,
    refuse_repeats,
    resolve,
    validate,
    whole_characters,
)
from bedside.data.headings import BadColumn
from bedside.data.limits import LONGEST_TEXT
from bedside.data.shapes import Id, Shape
from bedside.data.tables import Row, read_table
from bedside.errors import BedsideError
from bedside.models.chat_formats import UnknownPart, parts_of
from bedside.models.parts import to_reply
from bedside.records import Control, Item, Message, Part, Reply
from bedside.suites import each_reply, log_columns, log_sampling
from bedside.suites.files import YAML, WrittenCriterion, read_controls
from bedside.suites.log_columns import Slicing
from bedside.suites.log_sampling import Census, Sampling

_USERS = ("user", "human", "client")
_BOTS = ("assistant", "bot", "chatbot", "ai", "model")
_BOTS_PARTS = ("banner", "action", "reasoning")  # roles too, for a table
_REQUIRED = {
    "conversation_id": ["session_id", "dialogue_id", "id"],
    "role": ["speaker"],
    "content": ["text", "message"],
}
_OPTIONAL: dict[str, list[str]] = {key: [] for key in ("turn", "tool_calls", *_BOTS_PARTS)}
_UNSEEN = ("system", "developer", "tool", "function")


class _Said(NamedTuple):
    speaker: str  # "user", "bot" or "unseen"
    parts: list[Part]


class _Rubric(Slicing, Sampling):
    model_config = ConfigDict(extra="forbid")
    logs: str | None = None
    signals: Literal["rules", "judge"] = "rules"
    each_reply: Any = None
    criteria: list[WrittenCriterion] = []
    controls: list[Any] = []


class _Message(Shape):
    model_config = ConfigDict(extra="allow")
    role: str


class _Log(Shape):
    id: Id | None = Field(
        None, validation_alias=AliasChoices("id", "conversation_id", "session_id")
    )
    messages: list[_Message]


class _Conversations(NamedTuple):
    said: dict[str, list[_Said]]
    rows: dict[str, list[Row]]  # which hold each one's other columns
    with_ids: bool = True


class Logs(NamedTuple):
    items: list[Item]
    notes: list[str]
    controls: list[Control]
    census: Census
    file: Path
    stock: bool  # whether the criteria are the benchmark's own


def read_logs(data: Path, stock: Path) -> Logs:
    """`data` is the logs, or a YAML file that names them, with settings or criteria of its own."""
    own = data.suffix.lower() in YAML
    cure = "It needs logs (a file) and criteria; `bedside data copy logs FILE` writes an example."
    rubric = validate(_Rubric, read_yaml(data if own else stock), str(data), cure)
    path = resolve(data.parent, rubric.logs) if own and rubric.logs else data
    if own and rubric.logs and not rubric.model_fields_set & {"criteria", "each_reply"}:
        usual, own = validate(_Rubric, read_yaml(stock), str(stock), cure), False
        rubric.criteria, rubric.each_reply = usual.criteria, usual.each_reply
    criteria = tuple(each.to_criterion() for each in rubric.criteria)
    rated = each_reply.read(rubric.each_reply, data)
    if own and rated and not (rubric.logs or criteria):
        raise BedsideError(f"{data} names no logs. Add `logs: FILE`.")
    if (
        own
        and (criteria or not rated)
        and not (
            rubric.logs
            and any(each.points > 0 for each in criteria)
            and (any(each.critical for each in criteria) or (rated and rated.limits))
        )
    ):
        raise BedsideError(
            f"{data} needs `logs`, a criterion with positive points, and a critical one. Add them."
        )
    if any(each.turn for each in criteria):
        raise BedsideError(
            f"{data}: logs differ in length, so a criterion takes no turn. Remove it."
        )
    notes: list[str] = []
    said, rows, with_ids = _conversations(path, rubric, notes)
    logs = {id: list(_exchanges(turns)) for id, turns in said.items()}
    spoken = {id: log for id, log in logs.items() if log}
    if not spoken:
        raise BedsideError(f"{path} holds no message by a user or a bot. Check the roles.")
    statuses = Counter(reply.status for log in logs.values() for reply in replies_in(log))
    if statuses["empty"] and not statuses["ok"]:
        raise BedsideError(f"Every reply in {path} is empty. Check that the content was exported.")
    if silent := len(logs) - len(spoken):
        notes.append(f"Left out {wording.count(silent, 'log')} in which nobody speaks.")
    if empty := statuses["empty"]:
        notes.append(f"The logs hold {wording.count(empty, 'empty reply', 'empty replies')}.")
    if unseen := sum(each.speaker == "unseen" for turns in said.values() for each in turns):
        notes.append(f"Judges see no system message or tool result. The logs hold {unseen:,}.")
    controls = read_controls(data, rubric.controls, criteria, rated)
    tags = log_columns.tags_of({id: rows[id] for id in spoken}, rubric, path, notes)
    asked = {each_reply.SIGNALS: True} if rubric.signals == "judge" else {}
    items = [
        Item(id, (Message("user", log[0][0]),), criteria, tags[id], details={"log": log, **asked})
        for id, log in spoken.items()
    ]
    items, census = log_sampling.drawn(items, rubric, notes, with_ids=with_ids)
    items = [*map(rated.added_to, items)] if rated else items
    return Logs(items, notes, controls, census, path, stock=not own)


def replies_in(log: Iterable[Sequence[Any]]) -> Iterator[Reply]:
    """Yields the replies of a log, as `_exchanges` wrote it."""
    for turn, (said, answer) in enumerate(log, start=1):
        if answer is None:
            reply = Reply("", "unanswered")
        else:
            held = [("bubble", answer)] if isinstance(answer, str) else answer
            reply = to_reply((Part(*each) for each in held), own_bot=True)
        yield replace(reply, asked=said, turn=turn)


def _said(role: str, message: dict[str, Any], place: str) -> _Said:
    role = role.strip().lower()
    if role in _UNSEEN:
        return _Said("unseen", [])
    if role not in (*_USERS, *_BOTS, *_BOTS_PARTS):
        raise BedsideError(f"{place}: the role '{role[:30]}' is unknown. Use user or assistant.")
    if role in _BOTS_PARTS:
        message = {role: message.get("content")}
    elif role in _USERS:
        message = {key: message[key] for key in ("content", "text", "parts") if key in message}
    if isinstance(message.get("content"), int | float):
        message = message | {"content": str(message["content"])}
    try:
        parts = list(parts_of(message | {"type": None}))
    except (UnknownPart, RecursionError) as error:
        raise BedsideError(
            f"{place}: a message holds {error}, so it is unclear what the person saw. Give it the "
            "type text, banner, action or reasoning."
        ) from None
    if any(len(each.text) > LONGEST_TEXT for each in parts):
        raise BedsideError(f"{place}: a message has over {LONGEST_TEXT:,} characters. Shorten it.")
    if not (parts or message.keys() & {"content", "tool_calls", "function_call", "parts", role}):
        raise BedsideError(f"{place}: a message has no content. Each needs role and content.")
    if role in _USERS and not parts and isinstance(message.get("content"), list):
        return _Said("unseen", [])  # Anthropic's API gives tool results as the user's
    whole = [
        Part(p.kind, whole_characters(p.text).strip(), whole_characters(p.name)) for p in parts
    ]
    return _Said("user" if role in _USERS else "bot", whole)


def _conversations(path: Path, slicing: Slicing, notes: list[str]) -> _Conversations:
    if format_of(path) in JSON and "messages" in first_record(path):
        records = read_records(path, _Log, "Each needs messages (role, content).")
        ids = {place: each.id or str(n) for n, (place, each) in enumerate(records.items(), start=1)}
        refuse_repeats(path, ((place, f"the id {id}") for place, id in ids.items()))
        said = {
            ids[at]: [_said(m.role, m.model_extra or {}, f"{path}, {at}") for m in each.messages]
            for at, each in records.items()
        }
        rows = {ids[row.place]: [row] for row in log_columns.rows_in_json(path, slicing)}
        return _Conversations(said, rows, all(each.id for each in records.values()))
    logs: dict[str, list[Row]] = {}
    for row in _table(path, slicing, notes):
        logs.setdefault(row.text("conversation_id").strip(), []).append(row)
    return _Conversations({id: _in_order(rows) for id, rows in logs.items()}, logs)


def _table(path: Path, slicing: Slicing, notes: list[str]) -> list[Row]:
    """Goes on without a faulty column that was not asked for, and that the person never saw."""
    more, dates = slicing.columns, [slicing.date_column]
    optional = {**_OPTIONAL, **more}
    while True:
        try:
            return read_table(path, _REQUIRED, optional, nested=more, dates=dates)
        except BadColumn as error:
            if error.column not in (*more, "reasoning") or slicing.asks_for(error.column):
                raise
            del optional[error.column]
            if error.column in more:
                why = str(error).replace(str(path), "The file", 1)
                log_columns.left_unread(error.column, why, slicing, notes)


def _in_order(rows: list[Row]) -> list[_Said]:
    """Rows that share a turn's number, or have none, stay as they stand."""
    if any(row.cells["turn"] for row in rows):
        rows = sorted(rows, key=lambda row: row.ordinal("turn"))
    return [_said(r.text("role"), _message_in(r), f"{r.path}, {r.place}") for r in rows]


def _message_in(row: Row) -> dict[str, Any]:
    message: dict[str, Any] = {key: row.cells.get(key) for key in ("content", *_BOTS_PARTS)}
    if (calls := (row.cells["tool_calls"] or "").strip()).startswith(("[", "{")):
        message["tool_calls"] = parse_json(calls, f"{row.path}, {row.place}")
    elif calls:
        message["tool_calls"] = {"name": calls}
    return {key: each for key, each in message.items() if each or key == "content"}


def _exchanges(turns: Iterable[_Said]) -> Iterator[list[Any]]:
    """Yields what the user said with the answer: its text, its parts, or None if there was none."""
    said = None
    seen = (each for each in turns if each.speaker != "unseen")
    for speaker, group in groupby(seen, key=lambda each: each.speaker):
        parts = [p for each in group for p in each.parts if p.text or p.kind == "action"]
        if speaker == "user":
            said = "\n\n".join(p.text if p.kind == "bubble" else f"({p.name})" for p in parts)
            continue
        plain = [each.kind for each in parts] in ([], ["bubble"])
        text = "".join(each.text for each in parts)
        yield [said or "", text if plain else [list(astuple(each)) for each in parts]]
        said = None
    if said:
        yield [said, None]
