"""How bedside.toml describes an HTTP bot, and how its templates are filled."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any, Self
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, JsonValue, field_validator, model_validator

_SLOT = re.compile(r"\{\{\s*(\w+)\s*\}\}|\$\{(\w+)\}")
_KNOWN = ("message", "messages", "session")


def _slots(template: object) -> list[tuple[str, str]]:
    return _SLOT.findall(json.dumps(template))


def _checked(url: str | None) -> str | None:
    if url is not None:
        parts = urlsplit(url)
        if (
            parts.scheme not in ("http", "https")
            or not parts.hostname
            or re.search(r"[@{\s]", parts.netloc)
        ):
            raise ValueError(
                "write http(s)://HOST/PATH, with no password or placeholder in the host"
            )
        parts.port  # noqa: B018 (raises if it is no number)
    return url


class Session(BaseModel):
    """With a `url`, a call opens the session. Without, each reply carries its id."""

    model_config = ConfigDict(extra="forbid", frozen=True)
    id: str
    url: str | None = None
    body: dict[str, JsonValue] = {}

    _check_url = field_validator("url")(_checked)


class HttpConfig(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
    url: str
    headers: dict[str, str] = {}
    body: dict[str, JsonValue]
    reply: str
    stream: bool = False
    done: str | None = None  # text in the event that ends a whole stream
    session: Session | None = None

    _check_url = field_validator("url")(_checked)

    @model_validator(mode="after")
    def _placeholders_fit(self) -> Self:
        if unknown := sorted(self.placeholders - {*_KNOWN}):
            raise ValueError(f"{{{{{unknown[0]}}}}} is not one of {', '.join(_KNOWN)}")
        elsewhere = {name for name, _ in _slots(self.model_dump(exclude={"body"}))}
        if elsewhere - {"", "session"} or not self.placeholders - {"session"}:
            raise ValueError("put {{message}} or {{messages}} in the body, and nowhere else")
        if self.session and "session" not in self.placeholders:
            raise ValueError("put {{session}} in the url, a header or the body")
        return self

    @property
    def placeholders(self) -> set[str]:
        return {name for name, _ in _slots(self.model_dump()) if name}

    @property
    def variables(self) -> list[str]:
        return sorted({name for _, name in _slots(self.model_dump()) if name})


def fill(template: Any, values: Mapping[str, Any], escape: Callable[[str], str] = str) -> Any:
    """In one pass, so that what a user wrote is never read as a placeholder.

    A placeholder that stands alone keeps its value's type. A key whose value is None is left out.
    """
    if isinstance(template, dict):
        filled = {key: fill(each, values, escape) for key, each in template.items()}
        return {key: each for key, each in filled.items() if each is not None}
    if isinstance(template, list):
        return [fill(each, values, escape) for each in template]
    if not isinstance(template, str):
        return template

    def value(slot: re.Match[str]) -> Any:
        return values[slot[1] or f"${slot[2]}"]

    def text(slot: re.Match[str]) -> str:
        held = value(slot)
        return escape(
            json.dumps(held) if isinstance(held, list) else "" if held is None else str(held)
        )

    return value(alone) if (alone := _SLOT.fullmatch(template)) else _SLOT.sub(text, template)


def pick(document: Any, path: str) -> Any:
    """What lies at a path such as "choices.0.text", or None."""
    for step in re.findall(r"[^.\[\]$]+", path):
        try:
            document = document[int(step) if isinstance(document, list) else step]
        except (LookupError, TypeError, ValueError):
            return None
    return document
