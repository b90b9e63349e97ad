"""Redacts a model's replies as they arrive, before they are stored or shown to another model.

It is sent no detail, but a recording holds them, and a bot may look its user up.
"""

import asyncio
import threading
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from bedside.errors import Unscored
from bedside.models import stateful
from bedside.models.base import Model, NewSession, Output, Request, RetryableError, User
from bedside.models.prices import Price
from bedside.records import Message, Part
from bedside.redaction.placeholders import Placeholders
from bedside.redaction.redactor import Redactor

_ONE_AT_A_TIME = threading.Lock()  # the model of names already uses every core
# Not `batches`: a batch's answers would be stored as they came.
_TRAITS = (
    "server public recorded keyed_by_item reads_logits stateful own_bot unversioned addresses "
    "at_once named_by_vendor retirement probe"
)


class RedactedModel(Model):
    def __init__(
        self, model: Model, redactor: Redactor, items: Mapping[str, tuple[str, Placeholders]]
    ) -> None:
        """`items` has each one's key as it was, and its details, under its key as it is now."""
        super().__init__(model.name, model.spec, model.config)
        self.model, self._redactor, self._items = model, redactor, items
        self._conversations: dict[tuple[str, int], Placeholders] = {}
        self._take_traits()

    def _take_traits(self) -> None:
        for trait in _TRAITS.split():
            setattr(self, trait, getattr(self.model, trait))

    @property
    def identity(self) -> dict[str, Any]:
        """Differs from the model's own, so that no reply of a plain run is taken for redacted."""
        return {**self.model.identity, "redaction": self._redactor.identity}

    def shape(self, request: Request) -> Request:
        return self.model.shape(request)

    def item_key(self, benchmark: str, id: str) -> str:
        return self.model.item_key(benchmark, id)

    def price(self) -> Price | None:
        return self.model.price()

    def requests_for(self, turns: int, sessions: int) -> int:
        return self.model.requests_for(turns, sessions)

    def knows_users(self) -> bool:
        return self.model.knows_users()

    def missing_key(self) -> str | None:
        return self.model.missing_key()

    @property
    def memory(self) -> int:
        return self.model.memory

    @property
    def activity(self) -> str:
        return self.model.activity

    def start(self) -> None:
        self._redactor.load()  # so that a fault in it costs no call
        self.model.start()
        self._take_traits()  # only now does a function show whether it remembers its user

    async def close(self) -> None:
        await self.model.close()

    async def complete(self, request: Request) -> Output:
        if request.judging:  # as a judge or a simulator, it knows only what it is sent
            return await self.model.complete(request)
        key = request.item if request.item in self._items else request.item.rpartition("/")[0]
        was, known = self._items.get(key, (key, self._redactor.placeholders()))
        conversation = request.item, request.sample
        if conversation not in self._conversations:
            self._conversations[conversation] = known.fork()
        placeholders = self._conversations[conversation]
        placeholders.reserve(each.content for each in request.messages)
        if self.recorded:
            request = replace(request, item=was + request.item.removeprefix(key))
        if speaker := request.speaker:
            request = replace(request, speaker=partial(_speak, speaker, placeholders))
        try:
            output = await self.model.complete(request)
        except (Unscored, RetryableError) as failure:  # a bot's error may quote its records
            failure.args = (*await _redacted(placeholders, [str(failure)], ()),)
            raise
        if not request.speaker:
            return await _output(placeholders, output, request.messages)
        said, turns = list[Message](), list[tuple[str | NewSession, Output]]()
        for turn, answer in stateful.turns_in(output.text):
            said.append(Message("user", turn if isinstance(turn, str) else turn.text))
            turns.append((turn, await _output(placeholders, answer, said)))
        return replace(output, text=stateful.as_stored(turns))


async def _speak(
    speaker: User, placeholders: Placeholders, so_far: Sequence[Message]
) -> str | NewSession | None:
    """Has the user speak to a stateful bot. A simulator reads the bot's turns to do so."""
    replies = (each.content for each in so_far if each.role != "user")
    hidden = iter(await _redacted(placeholders, list(replies), so_far))
    return await speaker([m if m.role == "user" else Message(m.role, next(hidden)) for m in so_far])


async def _output(placeholders: Placeholders, output: Output, sent: Sequence[Message]) -> Output:
    held = [text for each in output.parts for text in (each.text, each.name)]
    text, reasoning, *rest = await _redacted(
        placeholders, [output.text, output.reasoning or "", *held], sent
    )
    parts = map(Part, (each.kind for each in output.parts), rest[::2], rest[1::2])
    return replace(output, text=text, reasoning=output.reasoning and reasoning, parts=(*parts,))


async def _redacted(
    placeholders: Placeholders, texts: Sequence[str], sent: Sequence[Message]
) -> list[str]:
    """A name that the user's turns still show, as one that a simulator made up, is left."""
    public = " ".join(each.content for each in sent if each.role == "user")

    def work() -> list[str]:
        with _ONE_AT_A_TIME:
            return placeholders.redact(texts, public=public)

    return await asyncio.to_thread(work)
