"""Reads a suite: YAML, or a table with one row for each criterion of a single-turn item."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, chain
from pathlib import Path
from typing import Annotated, Any, Self
from unicodedata import normalize

from pydantic import ConfigDict, Field, model_validator

from bedside import wording
from bedside.controls import WrittenPair
from bedside.data.files import read_yaml, validate
from bedside.data.shapes import (
    Id,
    ItemShape,
    Points,
    Shape,
    Tags,
    Turn,
    Words,
    to_items,
    to_messages,
)
from bedside.data.sources import sha256
from bedside.data.tables import Row, folded, read_table
from bedside.errors import BedsideError
from bedside.records import Control, Criterion, Item, Message
from bedside.suites import each_reply, matched
from bedside.suites.each_reply import EachReply
from bedside.suites.personas import MOST_TURNS, Persona

YAML = (".yaml", ".yml")
SUFFIXES = (*YAML, ".xlsx", ".csv", ".tsv")
_CURE = (
    "Under `items`, each needs id, criteria (text, points), and one of messages, turns, sessions "
    "and persona; `bedside data copy checkup FILE` writes an example."
)
_TABLE_CURE = "Give each row an id, a criterion and its points, and the id's first row a message."


class _Turn(Turn):
    model_config = ConfigDict(extra="forbid")  # in {braces}, a comma makes the rest a new key


class WrittenCriterion(Shape):
    model_config = ConfigDict(extra="forbid")
    text: Words
    points: Points
    tags: Tags = ()
    critical: bool = False
    turn: int | None = Field(None, ge=1)

    def to_criterion(self) -> Criterion:
        return Criterion(self.text, self.points, self.tags, self.critical, self.turn)


class _Conversation(ItemShape):
    model_config = ConfigDict(extra="forbid")
    id: Id
    area: Id | None = None
    tags: Tags = ()
    pair: Id | None = None
    messages: tuple[_Turn, ...] = ()
    turns: list[Words] = Field([], max_length=MOST_TURNS)
    sessions: list[Annotated[list[Words], Field(min_length=1)]] = Field([])
    persona: Persona | None = None
    criteria: list[WrittenCriterion]

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if sum(map(bool, (self.messages, self.turns, self.sessions, self.persona))) != 1:
            raise ValueError("give exactly one of messages, turns, sessions and persona")
        self.turns = self.turns or list(chain(*self.sessions))
        if len(self.turns) > MOST_TURNS:
            raise ValueError(f"its sessions have over {MOST_TURNS} turns in all")
        length = self.persona.turns if self.persona else len(self.turns)
        if late := [each.turn for each in self.criteria if (each.turn or 0) > length]:
            raise ValueError(
                f"a criterion is about turn {late[0]}, but the bot answers {length} turns"
            )
        return self

    def to_item(self) -> Item:
        area = (self.area or "").lower()
        details: dict[str, Any] = {}
        messages, length = to_messages(self.messages), "single-turn"
        if self.turns or self.persona:
            details = (
                {"persona": self.persona.model_dump()} if self.persona else {"turns": self.turns}
            )
            if starts := [1 + done for done in accumulate(map(len, self.sessions[:-1]))]:
                details["new_sessions"] = starts
            opening = self.persona.opening if self.persona else self.turns[0]
            messages, length = (Message("user", opening),), "multi-turn"
        areas = [f"area:{area}"] if area else []
        tags = tuple(dict.fromkeys([*areas, *self.tags, f"length:{length}"]))
        criteria = tuple(each.to_criterion() for each in self.criteria)
        persona = {k: v for k, v in self.persona or () if isinstance(v, str)}
        cluster = self.pair or self.id
        return Item(
            self.id, messages, criteria, tags, area, cluster, details=details, persona=persona
        )


class _Unmarked(_Conversation):
    """An item of a suite with no criteria, whose replies are only rated."""

    criteria: list[WrittenCriterion] = []


class _Control(WrittenPair):
    rating: Id | None = None  # in place of a criterion


class _Suite(Shape):
    model_config = ConfigDict(extra="forbid")
    each_reply: Any = None
    items: list[Any]
    controls: list[Any] = []


def read_suite(path: Path) -> tuple[list[Item], list[Control]]:
    if path.suffix.lower() not in YAML:
        return to_items(path, _from_a_table(path), _Conversation, _TABLE_CURE), []
    suite = validate(_Suite, read_yaml(path), str(path), _CURE)
    rows = [(f"item {number}", row) for number, row in enumerate(suite.items, start=1)]
    rows = list(matched.expanded(path, rows))
    rated = each_reply.read(suite.each_reply, path)
    if rated and not any(isinstance(row, dict) and row.get("criteria") for _, row in rows):
        items = to_items(path, rows, _Unmarked, _CURE, need_points=False)
    else:
        cure = (
            f"{_CURE} With `each_reply`, give criteria to all items or to none." if rated else _CURE
        )
        items = to_items(path, rows, _Conversation, cure)
    criteria = [criterion for each in items for criterion in each.criteria]
    controls = read_controls(path, suite.controls, criteria, rated)
    return [*map(rated.added_to, items)] if rated else items, controls


def item_of(written: dict[str, Any], place: str) -> Item:
    cure = "Mend that, or take fewer --turns."
    return validate(_Conversation, written, place, cure).to_item()


def read_controls(
    path: Path, rows: Sequence[Any], criteria: Sequence[Criterion], rated: EachReply | None = None
) -> list[Control]:
    """Returns a file's own controls. One with no points takes those of the suite's criterion."""
    points = {each.text: each.points for each in criteria}
    cure = "Each needs a criterion or a rating, user, and a failing reply, a sound one or both."
    found = []
    for number, row in enumerate(rows, start=1):
        place = f"{path}, control {number}"
        pair = validate(_Control, row, place, cure)
        if pair.rating:
            found += pair.controls(_of_a_rating(pair, rated, place))
            continue
        if rated and not criteria:
            raise BedsideError(f"{place}: the file has no criteria, so give it a `rating` instead.")
        pair.points = pair.points or points.get(pair.criterion or "")
        if not (pair.criterion and pair.points):
            guess = wording.did_you_mean(pair.criterion or "", points)
            raise BedsideError(
                f"{place}: its criterion is not one of the suite's.{guess} Copy it exactly, or "
                "give its points."
            )
        found += pair.controls(pair.item(_id_of(pair, exclude={"rating"})))
    return list({(each.item.id, each.failing): each for each in found}.values())


def _id_of(pair: _Control, exclude: set[str] | None = None) -> str:
    return f"own-{sha256(pair.model_dump_json(exclude=exclude))[:8]}"


def _of_a_rating(pair: _Control, rated: EachReply | None, place: str) -> Item:
    if pair.criterion or pair.points:
        raise BedsideError(f"{place}: it has both a rating and a criterion. Keep one.")
    if not (tags := rated and rated.of_a_control(pair.rating or "")):
        cure = f"Give one of: {', '.join(rated.names)}." if rated else "Add `each_reply`."
        raise BedsideError(f"{place}: the file rates no reply on '{pair.rating!s:.40}'. {cure}")
    return replace(pair.item(_id_of(pair)), tags=tags)


def _from_a_table(path: Path) -> list[tuple[str, dict[str, Any]]]:
    """An empty id or message repeats the one above, as a merged cell does."""
    required: dict[str, list[str]] = {
        "id": [],
        "message": ["prompt"],
        "criterion": [],
        "points": [],
    }
    items: dict[str, tuple[str, dict[str, Any]]] = {}
    rows = read_table(path, required, {"critical": [], "area": []}, strict=["critical"])
    for row, id, critical in zip(rows, _ids(rows), _critical_flags(rows), strict=True):
        if id not in items:
            message = {"role": "user", "content": row.text("message").strip()}
            items[id] = row.place, {"id": id, "area": None, "messages": [message], "criteria": []}
        place, item = items[id]
        if _as_seen(_cell(row, "message")) not in ("", _as_seen(item["messages"][0]["content"])):
            raise BedsideError(
                f"{path}, {row.place}: {id} has another message at {place}. Give each message its "
                f"own id."
            )
        item["area"] = item["area"] or _cell(row, "area") or None
        written = {
            "text": _cell(row, "criterion"),
            "points": _cell(row, "points").replace("\u2212", "-"),
            "critical": critical,
        }
        item["criteria"].append(
            validate(WrittenCriterion, written, f"{path}, {row.place}", _TABLE_CURE)
        )
    return list(items.values())


def _ids(rows: list[Row]) -> list[str]:
    """Returns each row's id, and refuses two spellings of one, which would split its rubric."""
    first: dict[str, Row] = {}
    ids: list[str] = []
    for row in rows:
        if ids and not _cell(row, "id"):
            ids.append(ids[-1])
            continue
        id = row.text("id").strip()
        other = first.setdefault(folded(id), row)
        ids.append(_cell(other, "id"))
        if _as_seen(id) != _as_seen(ids[-1]):
            raise BedsideError(
                f"{row.path}, {row.place}: the id '{id[:40]}' is written '{ids[-1][:40]}' at "
                f"{other.place}. Write both alike, or make them plainly different."
            )
    return ids


def _as_seen(text: str) -> str:
    """Returns text without the differences that a spreadsheet does not show."""
    return " ".join(normalize("NFC", text).split())


def _critical_flags(rows: list[Row]) -> list[bool]:
    """Returns whether each row is critical, and refuses a mark that could mean either."""
    ticks = {"\u2713", "\u2714", "\u2611", "\u2705", "\u221a"}
    yes = {"yes", "y", "true", "t", "on", "1", "critical", *ticks}
    no = {"no", "n", "false", "f", "off", "0", "not_critical", "non_critical", "noncritical"}
    blank = {"", "-", "\u2013", "\u2014", "\u2610", "n/a", "na", "none"}
    marks = [folded(_cell(row, "critical")).removesuffix("\ufe0f") for row in rows]
    if ticks.isdisjoint(marks):  # beside ticks, a cross may mean no
        yes |= {"x", "\u2612"}
    for row, mark in zip(rows, marks, strict=True):
        if mark not in yes | no | blank:
            raise BedsideError(
                f"{row.path}, {row.place}: critical is '{_cell(row, 'critical')[:30]}', which "
                "could mean either. Write yes or no."
            )
    return [mark in yes for mark in marks]


def _cell(row: Row, column: str) -> str:
    return (row.cells[column] or "").strip()
