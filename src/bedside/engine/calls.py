"""Answers each call from the store if it can, and otherwise buys it, once."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import Any, Generic, TypeVar

from bedside.engine.call_log import Call, CallLog, call_key
from bedside.engine.endpoint import Endpoint, Traffic
from bedside.engine.limiter import Limiter
from bedside.errors import Unscored
from bedside.models.base import Model, Request

Value = TypeVar("Value")

NOT_RUN = "not run yet"
DEFAULT_CONCURRENCY = 16
_IN_PROCESS_CONCURRENCY = 1024  # a local model sets its own pace, and batches what is waiting
_ATTEMPTS = 7  # at getting a readable answer, each time that a command is run
_HOPELESS = 10  # calls in a row with no readable answer, after which each gets one attempt


class Unreadable(Unscored):
    """What a parser raises. With `again` false, asking again now would give the same."""

    def __init__(self, reason: str, *, again: bool = True) -> None:
        super().__init__(reason)
        self.again = again


class Incomplete(Unreadable):
    """Only some parts could be read. `value` is used if asking again brings nothing fuller."""

    def __init__(self, value: Any, parts: int) -> None:
        super().__init__("gave an incomplete answer")
        self.value = value
        self.parts = parts


@dataclass(frozen=True, slots=True)
class Answer(Generic[Value]):
    value: Value
    call: Call


class _Reader(Generic[Value]):
    """Parses a call's attempts, and remembers the fullest of those that are incomplete."""

    def __init__(self, parse: Callable[[Call], Value]) -> None:
        self._parse = parse
        self._most_parts = -1
        self.best: Answer[Value] | None = None

    def read(self, call: Call) -> Answer[Value]:
        try:
            return Answer(self._parse(call), call)
        except Incomplete as incomplete:
            if incomplete.parts > self._most_parts:
                self._most_parts, self.best = incomplete.parts, Answer(incomplete.value, call)
            raise


class Engine:
    def __init__(
        self, log: CallLog, models: Iterable[Model], concurrency: int | None, usual: int | None
    ) -> None:
        """`concurrency` overrides each model's own limit, and `usual` stands in for it.

        Given no models, the engine answers from the store alone.
        """
        self._usual = usual or DEFAULT_CONCURRENCY
        self.traffic = Traffic()
        self._log = log
        self._buying: dict[bytes, asyncio.Task[Any]] = {}
        self._limiters: dict[str, Limiter] = {}
        self._endpoints = {
            model.name: Endpoint(model, self._limiter(model, concurrency), self.traffic)
            for model in models
        }

    def _limiter(self, model: Model, concurrency: int | None) -> Limiter:
        if model.server is None:
            return Limiter(_IN_PROCESS_CONCURRENCY)
        own = None if concurrency else model.config.concurrency
        limiter = Limiter(own or concurrency or self._usual)
        return self._limiters.setdefault(model.name if own else model.server, limiter)

    @property
    def capacity(self) -> int:
        """How many calls to servers may be in flight at once."""
        return sum(limiter.ceiling for limiter in self._limiters.values())

    async def ask(
        self, model: Model, request: Request, parse: Callable[[Call], Value]
    ) -> Answer[Value]:
        """The first answer that `parse` can read. Raises `Unscored` if there is none."""
        key = call_key(model, request)
        if (buying := self._buying.get(key)) is not None:  # for another item or model
            call = (await asyncio.shield(buying)).call
            try:
                return Answer(parse(call), call)
            except Incomplete as incomplete:
                return Answer(incomplete.value, call)
        stored = self._log.attempts(key, own_only=model.unversioned)
        reader = _Reader(parse)
        for call in stored:
            with suppress(Unreadable):
                return reader.read(call)
        if not self._endpoints:
            if reader.best is None:
                raise Unscored(NOT_RUN)
            return reader.best
        endpoint = self._endpoints[model.name]
        task = asyncio.create_task(self._buy(endpoint, key, request, reader, len(stored)))
        self._buying[key] = task
        task.add_done_callback(lambda _: self._forget(key, task))
        # Shielded, so that an answer already paid for is stored even if its item is cancelled.
        return await asyncio.shield(task)

    async def _buy(
        self, endpoint: Endpoint, key: bytes, request: Request, reader: _Reader[Value], earlier: int
    ) -> Answer[Value]:
        try:
            for attempt in count(earlier + 1):
                output = await endpoint.send(request)
                call = self._log.append(key, attempt, endpoint.model.name, request, output)
                try:
                    answer = reader.read(call)
                    break
                except Unreadable as unreadable:
                    if not unreadable.again:
                        raise
                    if attempt - earlier >= _ATTEMPTS or endpoint.unreadable_in_a_row >= _HOPELESS:
                        endpoint.unreadable_in_a_row += 1
                        raise
                    self.traffic.retries += 1
        except Unscored:
            if reader.best is None:
                raise
            return reader.best
        endpoint.unreadable_in_a_row = 0
        return answer

    def _forget(self, key: bytes, task: asyncio.Task[Any]) -> None:
        self._buying.pop(key, None)
        if not task.cancelled() and task.exception():
            self.traffic.failed += 1

    async def drain(self, patience: float, abandon: asyncio.Event) -> None:
        """Starts nothing more, and gives the calls in flight a while to arrive."""
        self.traffic.stopping = True
        tasks = list(self._buying.values())
        for task in tasks:
            if task not in self.traffic.in_flight:
                task.cancel()
        arrived = asyncio.gather(*tasks, return_exceptions=True)
        impatient = asyncio.create_task(abandon.wait())
        either: list[asyncio.Future[Any]] = [arrived, impatient]
        await asyncio.wait(either, timeout=patience, return_when=asyncio.FIRST_COMPLETED)
        for task in (*tasks, impatient):
            task.cancel()
        await arrived
