"""What the engine needs of a model, whatever serves it."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, JsonValue, field_validator

from bedside.models.bots.http_config import HttpConfig
from bedside.models.prices import Price, Rates
from bedside.models.retirement import Retirement
from bedside.records import Message, Part, Settings

Ending = Literal["finished", "truncated", "blocked", "unknown"]
OWN_SETTINGS = "chose its own settings"  # a departure of every bot
SYSTEM_PROMPT = -1  # as `Request.shared`, where the system prompt is what other calls repeat
PROBE = "probe"  # as a setting, it asks that the judge's probe answer, and holds its hash
# The settings that benchmarks send.
_Omittable = Literal["temperature", "top_p", "max_tokens", "reasoning_effort", "enable_thinking"]


class ModelConfig(BaseModel):
    """One `[models.NAME]` table of bedside.toml."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    model: str | None = None
    base_url: str | None = None
    api: Literal["chat", "responses", "gemini", "vertex"] | None = None
    api_key_env: str | None = None
    system_prompt: str | None = None
    settings: dict[str, JsonValue] = {}
    omit: tuple[_Omittable, ...] = ()
    http: HttpConfig | None = None
    revision: str | None = None
    base_model: str | None = None  # of a LoRA adapter, in place of the one that it names
    dtype: Literal["int8", "bfloat16", "float16", "float32"] | None = None  # of a local model
    stop_strings: tuple[Annotated[str, Field(min_length=1)], ...] = ()  # by which a bot ends a chat
    concurrency: int | None = Field(None, ge=1)
    timeout: float = Field(600, gt=0)
    retries: int = Field(7, ge=0)
    price: Rates | None = None
    batch_size: int | None = Field(None, ge=1)
    replicas: int | None = Field(None, ge=1)

    @field_validator("settings")
    @classmethod
    def _leave_the_call_alone(cls, settings: Settings) -> Settings:
        if taken := sorted(settings.keys() & {"model", "messages", "stream", "n"}):
            raise ValueError(f"'{taken[0]}' is set by Bedside; remove it")
        for name in settings.keys() & {"max_tokens", "max_completion_tokens"}:
            if not isinstance(settings[name], int) or settings[name] < 1:
                raise ValueError(f"{name} must be a whole number above 0")
        json.dumps(settings, allow_nan=False)
        return settings

    @field_validator("api_key_env")
    @classmethod
    def _name_not_key(cls, name: str) -> str:
        if not re.fullmatch(r"[A-Z_][A-Z0-9_]{0,63}", name):
            raise ValueError("give the name of a variable, in capitals, and not the key itself")
        return name


class NewSession(NamedTuple):
    """What a user says on coming back later, in a chat that starts empty."""

    text: str


# Given the turns so far, returns what the user says next, or None at the end.
User = Callable[[Sequence[Message]], Awaitable[str | NewSession | None]]


class Suffix(NamedTuple):
    """A question that ends the last message, and is answered from logits."""

    text: str
    options: tuple[str, ...]  # each a single token


@dataclass(frozen=True, slots=True)
class Request:
    messages: tuple[Message, ...]
    settings: Settings
    item: str
    sample: int
    suffix: Suffix | None = None
    judging: bool = False  # a model's system prompt is for its replies, not for its verdicts
    # For a stateful model, a whole conversation in one call. `messages` then only identifies it.
    speaker: User | None = None
    # The rest say nothing about the answer, and are no part of a call's key.
    shared: int = 0  # how many of the last message's first characters other calls repeat
    likely_output: int | None = None  # tokens, for a dry run
    likely_answer: str | None = None  # for a dry run, where later calls depend on it
    audit: bool = False
    control: bool = False  # so it is never batched: its answer is wanted before the run is paid for

    def with_system(self, turns: Sequence[Message]) -> list[Message]:
        """Returns a session's turns after the system prompt, which a speaker knows nothing of."""
        return [*(m for m in self.messages if self.speaker and m.role == "system"), *turns]


@dataclass(frozen=True, slots=True)
class Output:
    """What came back from one call, as it is stored."""

    text: str
    ending: Ending = "finished"
    stop_reason: str | None = None  # in the provider's own word
    reasoning: str | None = None  # thinking that the provider returned apart from the text
    reported_model: str | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    settings: Settings = field(default_factory=dict)  # as sent
    departures: tuple[str, ...] = ()
    cached_tokens: int | None = None  # of the input, read from the provider's prompt cache
    written_tokens: int | None = None  # and written to it
    reasoning_tokens: int | None = None  # of the output
    parts: tuple[Part, ...] = ()  # if given, the whole answer; `text` is then only its bubbles
    requests: int = 1  # that it took, as a whole conversation takes many
    tier: str | None = None  # of service, which sets the price


class RetryableError(Exception):
    """A passing failure. Lasting ones are `Unscored` (this call) or `BedsideError` (all calls)."""

    def __init__(self, reason: str, *, wait: float | None = None, throttled: bool = False):
        super().__init__(reason)
        self.wait = wait
        self.throttled = throttled


class Ended(NamedTuple):
    """A batch that will change no more."""

    answers: Iterable[tuple[str, Any]]  # by line id, in any order; some may be missing
    state: str
    queue_full: bool = False  # it was refused, as more than the account may have waiting
    files: tuple[str, ...] = ()  # what the provider keeps of it, for `BatchApi.delete`


class BatchApi(ABC):
    """A provider's way to answer many calls later, for less. Fails as a `Model` does."""

    most_lines: int
    most_bytes: int

    @abstractmethod
    def line(self, request: Request) -> tuple[Any, Any]:
        """Returns the body to send, and what `output` needs to know of it. Both are JSON."""

    @abstractmethod
    async def submit(self, token: str, lines: Iterable[tuple[str, str]]) -> str:
        """Returns a new batch's id. Line ids start with `token`. Never blindly retried."""

    @abstractmethod
    async def find(self, token: str, since: datetime, lines: int) -> str | None:
        """Returns the id of a batch whose submission was cut short, or None if none was made."""

    @abstractmethod
    async def fetch(self, id: str) -> Ended | None:
        """Returns the ended batch, or None while it is still running."""

    @abstractmethod
    def output(self, answer: Any, about: Any) -> Output: ...

    async def delete(self, name: str) -> None:  # noqa: B027
        """Deletes one of `Ended.files` at the provider, if it is still there."""


class Model(ABC):
    """One endpoint. Making it costs nothing and needs no key; `start` does the rest."""

    server: str | None = None  # models on one server share a concurrency limit
    public = False  # a vendor's own model, whose replies hold nothing of the user's
    recorded = False  # holds one reply for each item, whatever it is asked
    keyed_by_item = False  # the answer depends on the item's id, not only on its messages
    reads_logits = False  # answers `Request.suffix`
    probe: str | None = None  # the hash of one that reads its answers on criteria
    stateful = False  # keeps its own history, and answers `Request.speaker`
    own_bot = False  # a finished product, so its text is what a person would see
    unversioned = False  # may have changed since any other run, so none of its replies is reused
    addresses: tuple[str, ...] = ()  # all that it connects to
    at_once = 64  # calls that a model with no server takes
    batches: BatchApi | None = None
    named_by_vendor = False  # its name is a vendor's, and no deployment's or own server's
    retirement: Retirement | None = None  # where the vendor's dates hold for it

    def __init__(self, name: str, spec: str, config: ModelConfig) -> None:
        self.name = name  # what the user called it
        self.spec = spec
        self.config = config

    @property
    @abstractmethod
    def identity(self) -> dict[str, Any]:
        """All that tells this endpoint's answers from another's. Never a secret."""

    def shape(self, request: Request) -> Request:
        """Returns the request with the user's settings and system prompt applied."""
        config, messages = self.config, request.messages
        settings = {**request.settings, **config.settings}
        if "max_completion_tokens" in settings:
            settings["max_tokens"] = settings.pop("max_completion_tokens")
        if config.system_prompt and not request.judging:
            given = [message.content for message in messages[:1] if message.role == "system"]
            system = Message("system", "\n\n".join([config.system_prompt, *given]))
            messages = (system, *messages[len(given) :])
        kept = {name: value for name, value in settings.items() if name not in config.omit}
        return replace(request, messages=messages, settings=kept)

    def item_key(self, benchmark: str, id: str) -> str:
        """Returns the id under which it is asked about a benchmark's item."""
        return id

    def knows_users(self) -> bool:
        """Returns whether it is told who the user is, and so could recall their earlier chats."""
        return False

    def price(self) -> Price | None:
        return self.config.price

    def requests_for(self, turns: int, sessions: int) -> int:
        """Returns how many requests one user's conversation takes."""
        return turns

    def missing_key(self) -> str | None:
        """Returns any environment variable that must be set before this model can be called."""
        return None

    @property
    def memory(self) -> int:
        """Roughly how many bytes of this machine's memory it takes once started."""
        return 0

    @property
    def activity(self) -> str:
        """What it is doing, if it runs here, where one call can take minutes."""
        return ""

    def start(self) -> None:  # noqa: B027
        """Gets ready, before any model of the run is called."""

    @abstractmethod
    async def complete(self, request: Request) -> Output: ...

    async def close(self) -> None:  # noqa: B027
        """Releases what `start` took."""
