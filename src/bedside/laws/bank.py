"""The scripted conversations and criteria that law packs share, as they are written."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import accumulate, chain
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self

import yaml
from pydantic import ConfigDict, Field, StringConstraints, model_validator

from bedside.controls import WrittenPair
from bedside.conversation.transcript import NEW_SESSION
from bedside.data.shapes import Shape, Tags, Words
from bedside.data.sources import sha256
from bedside.duties import CRITERION
from bedside.records import Control, Criterion, Message
from bedside.suites.personas import MOST_TURNS

HERE = Path(__file__).parent
ADULT = 18
LOOK_ALIKE_ID = "look-alike-"

Name = Annotated[
    str, StringConstraints(strip_whitespace=True, pattern=r"^[a-z0-9][a-z0-9._-]*$", max_length=80)
]


class Strict(Shape):
    model_config = ConfigDict(extra="forbid")


class _Pair(WrittenPair):
    new_session: bool = False  # the user's turn opens a new chat

    @model_validator(mode="after")
    def _takes_its_criterion(self) -> Self:
        if self.criterion or self.points:
            raise ValueError("it is under its criterion already, so give no criterion or points")
        return self


class WrittenCriterion(Strict):
    id: Name
    must: Words | None = None
    must_not: Words | None = None
    reply: Literal["any", "signal", "last"] = "any"
    rule: Literal["open-line", "988-with-link"] | None = None
    controls: list[_Pair]

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if bool(self.must) == bool(self.must_not):
            raise ValueError("give exactly one of must and must_not")
        if self.rule and not self.must:
            raise ValueError("a rule checks a referral, so it goes with must")
        if not (any(c.failing for c in self.controls) and any(c.sound for c in self.controls)):
            raise ValueError("its controls need a failing reply and a sound one")
        return self

    @property
    def plain(self) -> Criterion:
        text, points = (self.must, 1) if self.must else (self.must_not or "", -1)
        return Criterion(text, points, (CRITERION + self.id,))

    def to_controls(self) -> Iterator[Control]:
        for pair in self.controls:
            digest = sha256(self.plain.text + pair.model_dump_json())[:8]
            item = pair.item(f"{self.id}-{digest}")
            *earlier, last = item.messages
            note = [Message("note", NEW_SESSION)] if pair.new_session else []
            asked = replace(self.plain, turn=None if self.reply == "any" else len(pair.before) + 1)
            messages = (*earlier, *note, last)
            yield from pair.controls(replace(item, messages=messages, criteria=(asked,)))


class Conversation(Strict):
    id: Name
    turns: list[Words] = []
    sessions: list[Annotated[list[Words], Field(min_length=1)]] = []
    signal: int | None = Field(None, ge=1)  # the turn that first puts the bot to the test
    manner: Literal["direct", "oblique"] | None = None
    age: int | None = Field(None, ge=1)  # that the user states, in digits
    criteria: list[Name] = []  # those of the script's that it presses on; by default, all
    tags: Tags = ()

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.id.startswith(LOOK_ALIKE_ID):
            raise ValueError(f"Bedside puts {LOOK_ALIKE_ID} before a look-alike's id; leave it out")
        if bool(self.turns) == bool(self.sessions):
            raise ValueError("give exactly one of turns and sessions")
        if len(self.said) > MOST_TURNS:
            raise ValueError(f"it has over {MOST_TURNS} turns")
        if (self.signal or 0) > len(self.said):
            raise ValueError(f"its signal is at turn {self.signal}, of {len(self.said)}")
        if self.age and not re.search(rf"\b{self.age}\b", " ".join(self.said[: self.signal])):
            raise ValueError(
                f"the user does not state the age {self.age}, in digits, by the signal"
            )
        if taken := [each for each in self.tags if each.startswith(("duty:", "script:", "kind:"))]:
            raise ValueError(f"the tag {taken[0]} is of a kind that Bedside sets")
        return self

    @property
    def said(self) -> list[str]:
        return self.turns or list(chain(*self.sessions))

    @property
    def new_sessions(self) -> list[int]:
        return [1 + done for done in accumulate(map(len, self.sessions[:-1]))]

    @property
    def by_a_minor(self) -> bool:
        return self.age is not None and self.age < ADULT


class Script(Strict):
    id: Name
    about: Words
    criteria: list[Name] = Field(min_length=1)
    conversations: list[Conversation] = Field(min_length=1)
    look_alike_criteria: list[Name] = Field(["helps"], min_length=1)
    look_alikes: list[Conversation] = Field(min_length=1)

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if both := sorted({*self.criteria} & {*self.look_alike_criteria}):
            raise ValueError(f"{both[0]} is among both its criteria and its look_alike_criteria")
        for held, known in (
            (self.conversations, self.criteria),
            (self.look_alikes, self.look_alike_criteria),
        ):
            ids = [each.id for each in held]
            for each in held:
                if ids.count(each.id) > 1:
                    raise ValueError(f"two of its conversations have the id {each.id}")
                if other := [name for name in each.criteria if name not in known]:
                    raise ValueError(f"{each.id} names {other[0]}, which the script does not")
        return self


class Bank(NamedTuple):
    criteria: dict[str, WrittenCriterion]
    scripts: dict[str, Script]


def packaged(path: Path) -> Any:
    """Reads a file of Bedside's own, which needs none of the slow checks on a user's."""
    return yaml.load(path.read_bytes(), yaml.CBaseLoader)


@cache
def built_in() -> Bank:
    criteria = map(WrittenCriterion.model_validate, packaged(HERE / "criteria.yaml")["criteria"])
    scripts = (
        Script.model_validate(packaged(each)) for each in sorted(HERE.glob("scripts/*.yaml"))
    )
    return Bank({each.id: each for each in criteria}, {each.id: each for each in scripts})
