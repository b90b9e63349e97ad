"""What all providers share: addresses, keys, prices, and settings that a model turns down."""

import json
import os
from abc import abstractmethod
from collections.abc import Awaitable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bedside.errors import BedsideError
from bedside.models.base import BatchApi, Model, ModelConfig, Output, Request, TryAgain
from bedside.models.hosted.errors import ApiError
from bedside.models.hosted.providers import PROVIDERS, base_url
from bedside.models.hosted.quirks import Quirks
from bedside.models.prices import Price, list_price
from bedside.records import Settings

MISSHAPEN = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
_SAME_PRICE_FOR_ALL = ("openai", "anthropic", "google", "openrouter")


class Rejected(Exception):
    """The provider answered with an error, which has yet to be interpreted."""

    def __init__(self, error: ApiError) -> None:
        self.error = error


class _Relearnt(TryAgain):
    """The same call would now be sent with other settings."""


class HostedModel(Model):
    server: str
    own_api: str | None = None  # one address may serve it beside OpenAI's

    def __init__(self, name: str, spec: str, config: ModelConfig) -> None:
        super().__init__(name, spec, config)
        self.provider, _, self.model = spec.partition("/")
        provider = PROVIDERS[self.provider]
        self.server = base_url(self.provider, config.base_url)
        self.addresses = (self.server,)
        self.at_vendor = provider.hosted and self.server == provider.default_url
        azure = self.provider == "azure"
        tuned = self.model.startswith(("ft:", "tunedModels/"))
        self.public = self.at_vendor and not config.system_prompt and not tuned

        # A vendor's key follows the vendor's own address variable, but never a base_url from a
        # file, which may be anyone's server.
        self.is_the_vendors = self.at_vendor or azure or not config.base_url
        variables = provider.key_variables if self.is_the_vendors else ()
        self._key_variables = (config.api_key_env,) if config.api_key_env else variables
        self._needs_key = self.at_vendor or azure or bool(config.api_key_env)
        self.quirks = Quirks("max_tokens", renames=False)

    @property
    def identity(self) -> dict[str, Any]:
        identity = {"url": self.server, "model": self.model, "revision": self.config.revision}
        return identity | ({"api": self.own_api} if self.own_api else {})

    def price(self) -> Price | None:
        listed = self.is_the_vendors and self.provider in _SAME_PRICE_FOR_ALL
        return self.config.price or (list_price(self.provider, self.model) if listed else None)

    def _key(self) -> tuple[str, str]:
        """The variable that holds the key, and the key, which may be empty."""
        for variable in self._key_variables:
            if key := os.environ.get(variable, "").strip():
                return variable, key
        return next(iter(self._key_variables), "api_key_env in bedside.toml"), ""

    def missing_key(self) -> str | None:
        variable, key = self._key()
        return variable if self._needs_key and not key else None

    def start(self) -> None:
        self.key_variable, self._secret = variable, key = self._key()
        if not (key.isascii() and key.isprintable()):
            raise BedsideError(f"{variable} holds a character that no key has. Set it again.")
        self.connect(key or "none")

    @abstractmethod
    def connect(self, key: str) -> None: ...

    @abstractmethod
    def body(self, request: Request, settings: Settings) -> dict[str, Any]: ...

    @abstractmethod
    async def post(self, body: dict[str, Any]) -> str | bytes:
        """The text of a 200. Raises `Rejected` or `TryAgain`."""

    @abstractmethod
    def read(self, answer: dict[str, Any]) -> Output:
        """Raises one of `MISSHAPEN` if `answer` is no finished one."""

    async def complete(self, request: Request) -> Output:
        while True:  # ends, since each round must change the settings, and few can change
            sent, departures = self.quirks.apply(request.settings)
            try:
                answer = _document(await self.post(self.body(request, sent)))
            except Rejected as rejected:
                answer = rejected.error
            with suppress(_Relearnt):
                return self.output(answer, request.settings, sent, departures)

    def output(
        self, answer: Any, asked: Settings, sent: Settings, departures: tuple[str, ...]
    ) -> Output:
        if not isinstance(answer, ApiError):
            with suppress(*MISSHAPEN):
                return replace(self.read(answer), settings=sent, departures=departures)
            with suppress(LookupError, TypeError):
                answer = answer["choices"][0]["error"]
            if not (isinstance(answer, dict) and answer.keys() & {"error", "code"}):
                raise TryAgain("HTTP 200, but not a finished chat completion")
            answer = self.error(200, json.dumps(answer))
        if answer.blocked:
            reason = answer.code or "content_filter"
            return Output("", "blocked", reason, None, None, 0, 0, sent, departures)
        self.quirks.learn(answer, sent)
        if self.quirks.apply(asked)[0] != sent:
            raise _Relearnt(answer.message)
        raise answer.exception(self.name, self.key_variable)

    def error(self, status: int, text: str, headers: Mapping[str, str] | None = None) -> ApiError:
        return ApiError.read(status, _document(self._redact(text)), headers or {})

    def unreachable(self, cause: object) -> TryAgain:
        told = self._redact(str(cause or "")) or "timed out"
        return TryAgain(f"no answer from {self.server} ({told[:160]})")

    def _redact(self, text: str) -> str:
        """Servers echo a rejected key. One too short to be a secret would match ordinary words."""
        return text.replace(self._secret, "[key]") if len(self._secret) >= 8 else text


class HostedBatches(BatchApi):
    most_bytes = 100 * 10**6  # under OpenAI's and Anthropic's limits, since it is held in memory

    def __init__(self, model: HostedModel) -> None:
        self._model = model

    def line(self, request: Request) -> tuple[Any, Any]:
        # Lines run in any order, so a cache mark could cost more than it saves.
        sent, departures = self._model.quirks.apply(request.settings)
        body = self._model.body(replace(request, shared=0), sent)
        return body, [request.settings, sent, departures]

    def output(self, answer: Any, about: Any) -> Output:
        asked, sent, departures = about
        return self._model.output(answer, asked, sent, tuple(departures))

    async def _checked(self, call: Awaitable[Any]) -> Any:
        try:
            return await call
        except Rejected as rejected:
            name = f"The batch API of {self._model.name}"
            raise rejected.error.exception(name, self._model.key_variable) from None

    async def _json(self, call: Awaitable[bytes]) -> Any:
        document = _document(await self._checked(call))
        if not isinstance(document, dict):
            raise TryAgain("its batch API did not answer in JSON")
        return document


def json_lines(content: bytes) -> list[Any]:
    """A download that broke off is no list of results."""
    try:
        return [json.loads(line) for line in content.splitlines() if line.strip()]
    except ValueError:
        raise TryAgain("the batch's results came broken") from None


def typed(value: Any, kind: type) -> Any:
    return value if isinstance(value, kind) else None


def _document(text: str | bytes) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text
