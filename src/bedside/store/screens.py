"""Screens: each one's rubric, its corpus, and the labels of each pass."""

import json
import sqlite3
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from bedside import wording
from bedside.data.shapes import Words
from bedside.errors import BedsideError
from bedside.records import Message

NO_CATEGORY = "none"

Verdict = Literal["relevant", "borderline", "not_relevant"]
_Category = Annotated[str, StringConstraints(pattern=r"^[a-z0-9_]+$")]


class Rubric(BaseModel):
    model_config = ConfigDict(extra="forbid")
    topic: Words
    relevant: Words
    borderline: Words
    not_relevant: Words
    categories: dict[_Category, Words] = Field(min_length=1, max_length=25)


class Label(NamedTuple):
    label: Verdict | None  # None where the model gave none, which sends the item to the raters
    category: str
    reason: str


class Pass(BaseModel):
    model: str
    made: str
    prompt_sha256: str
    labels: dict[str, Label]
    review: str | None = None  # the round that followed it


class Screen(BaseModel):
    name: str
    rubric: Rubric
    corpus_name: str
    corpus_sha256: str
    corpus: dict[str, tuple[Message, ...]]
    passes: list[Pass]
    redaction: str | None = None  # as in a run's manifest


class ScreenStore:
    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database

    def all(self) -> list[Screen]:
        rows = self.database.execute("SELECT screen FROM screens ORDER BY name")
        return [Screen.model_validate(json.loads(text)) for (text,) in rows]

    def named(self, name: str) -> Screen | None:
        row = self.database.execute("SELECT screen FROM screens WHERE name = ?", (name,)).fetchone()
        return Screen.model_validate(json.loads(row[0])) if row else None

    def find(self, name: str) -> Screen:
        if screen := self.named(name):
            return screen
        names = (each for (each,) in self.database.execute("SELECT name FROM screens"))
        guess = wording.did_you_mean(name, names)
        raise BedsideError(f"There is no screen '{name}'.{guess} `bedside screen start` makes one.")

    def save(self, screen: Screen) -> None:
        values = screen.name, json.dumps(screen.model_dump())
        self.database.execute("INSERT OR REPLACE INTO screens VALUES (?, ?)", values)
