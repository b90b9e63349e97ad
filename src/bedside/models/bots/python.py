"""`python/module:function`. The function takes the messages, and returns a text or parts."""

import asyncio
import importlib
import inspect
import os
import re
import sys
import uuid
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import redirect_stdout, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Any

from bedside.errors import BedsideError, Unscored
from bedside.models import stateful
from bedside.models.base import OWN_SETTINGS, Model, ModelConfig, Output, Request
from bedside.models.chat_formats import UnknownPart, parts_of
from bedside.models.parts import output_of
from bedside.models.secrets import redact
from bedside.records import SEEN, Message

_SECRET_NAME = re.compile("KEY|TOKEN|SECRET|PASSWORD")
_IDS = {"conversation_id", "user_id"}  # parameters that a function may have


class PythonBot(Model):
    own_bot = True

    def __init__(self, name: str, spec: str, config: ModelConfig, folder: Path) -> None:
        super().__init__(name, spec, config)
        self._module, _, self._attribute = spec.partition("/")[2].partition(":")
        if not all(part.isidentifier() for part in (*self._module.split("."), self._attribute)):
            raise BedsideError(f"'{spec}' names no function. Write python/MODULE:FUNCTION.")
        self._folder = str(folder.resolve())
        self.server, self.unversioned = spec, config.revision is None
        self._wanted_ids: set[str] = set()

    @property
    def identity(self) -> dict[str, Any]:
        return {"function": self.spec, "revision": self.config.revision}

    def start(self) -> None:
        if self._folder not in sys.path:
            sys.path.insert(0, self._folder)
        try:
            with redirect_stdout(sys.stderr):  # stdout is for the results
                self._function = getattr(importlib.import_module(self._module), self._attribute)
        except Exception as error:
            raise BedsideError(
                f"Cannot load {self.spec} ({_told(error)}). Check it in Python."
            ) from None
        with suppress(TypeError, ValueError):  # it has no signature
            self._wanted_ids = _IDS & {*list(inspect.signature(self._function).parameters)[1:]}
        # A function that asks who is talking may remember them.
        self.stateful = self.keyed_by_item = bool(self._wanted_ids)

    def knows_users(self) -> bool:
        self.start()
        return "user_id" in self._wanted_ids

    async def complete(self, request: Request) -> Output:
        user = str(uuid.uuid4())

        async def open_session() -> stateful.Session:
            ids = {"conversation_id": str(uuid.uuid4()), "user_id": user}
            return partial(self._say, request, {name: ids[name] for name in self._wanted_ids})

        if request.speaker:
            output = await stateful.converse(self, request.speaker, open_session)
        else:
            output = await (await open_session())(request.messages)
        return replace(output, departures=(OWN_SETTINGS,))

    async def _say(self, request: Request, ids: dict[str, str], said: Sequence[Message]) -> Output:
        messages = [{"role": m.role, "content": m.content} for m in request.with_system(said)]
        try:
            async with asyncio.timeout(self.config.timeout):
                reply = await asyncio.wrap_future(_call(partial(self._function, messages, **ids)))
                reply = await reply if inspect.isawaitable(reply) else reply
        except (Exception, SystemExit) as error:
            raise Unscored(f"raised {_told(error)}") from None
        cure = "return the reply as text, or as a list of parts"
        try:
            parts = list(parts_of(reply))
        except (UnknownPart, TypeError, RecursionError) as error:
            raise Unscored(f"returned {error}; {cure}") from None
        failed = isinstance(reply, dict) and reply.get("error")
        if failed or not (reply == [] or any(each.kind in SEEN for each in parts)):
            raise Unscored(f"returned {'an error' if failed else type(reply).__name__}; {cure}")
        return output_of(parts, _secrets())


def _call(function: Callable[[], Any]) -> Future[Any]:
    """Calls it on a daemon thread, since a pool's would keep the process alive if it hung."""
    future = Future[Any]()
    future.set_running_or_notify_cancel()

    def work() -> None:
        try:
            future.set_result(function())
        except BaseException as error:
            future.set_exception(error)

    Thread(target=work, daemon=True).start()
    return future


def _secrets() -> list[str]:
    return [
        value
        for name, value in os.environ.items()
        if _SECRET_NAME.search(name) and len(value) >= 12
    ]


def _told(error: BaseException) -> str:
    return f"{type(error).__name__}: {redact(str(error), _secrets())[:240]}".removesuffix(": ")
