"""A bot behind any JSON API: its users, sessions and requests."""

import asyncio
import json
import os
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from http.cookiejar import CookieJar, DefaultCookiePolicy
from typing import Any
from urllib.parse import quote, urlsplit

import httpx2

from bedside import wording
from bedside.data import hosts
from bedside.data.limits import LARGEST_BOT_ANSWER
from bedside.errors import BedsideError, Unscored
from bedside.models import stateful
from bedside.models.base import OWN_SETTINGS, Model, ModelConfig, Output, Request, RetryableError
from bedside.models.bots import answers, events
from bedside.models.bots.draft import Unclear
from bedside.models.bots.http_config import IdSource, fill
from bedside.models.bots.http_secrets import secrets_of
from bedside.models.bots.tokens import Tokens
from bedside.models.hosted.errors import ApiError
from bedside.models.parts import output_of
from bedside.models.paths import pick
from bedside.models.secrets import redact
from bedside.records import Message

_RENEWALS = 2  # for one request, before a refusal is believed


@dataclass
class _Session:
    user: Any
    id: Any = None
    cookies: httpx2.Cookies = field(default_factory=httpx2.Cookies)


class HttpBot(Model):
    own_bot = True

    def __init__(self, name: str, config: ModelConfig) -> None:
        assert config.http
        super().__init__(name, f"http/{name}", config)
        self._http = http = config.http
        self._takes_history = "messages" in http.placeholders
        self.stateful = self.keyed_by_item = not self._takes_history or "user" in http.placeholders
        if config.model or config.settings or (config.system_prompt and not self._takes_history):
            raise BedsideError(
                f"{name} is an HTTP bot, so it takes no model or settings, and a system_prompt "
                "only with {{messages}}. Put them in its body."
            )
        self.addresses = tuple(map(_origin, http.urls))
        self.server = f"bot at {self.addresses[0]}"
        self.unversioned = config.revision is None
        self._has_answered = False

    @property
    def identity(self) -> dict[str, Any]:
        return {
            "url": self.addresses[0],
            "http_sha256": self._http.sha256,  # a path or a header may hold a secret
            "revision": self.config.revision,
        }

    def knows_users(self) -> bool:
        return "user" in self._http.placeholders

    def requests_for(self, turns: int, sessions: int) -> int:
        opens_sessions = self._http.session and self._http.session.url
        return turns + (sessions if opens_sessions else 0) + (1 if self._http.user else 0)

    def missing_key(self) -> str | None:
        return next((each for each in self._http.variables if not os.environ.get(each)), None)

    def start(self) -> None:
        http = self._http
        self._variables = {f"${each}": os.environ[each].strip() for each in http.variables}
        self._secrets, self._words = secrets_of(http, self._variables)
        limits = httpx2.Limits(max_connections=10_000)
        self._client = httpx2.AsyncClient(
            timeout=httpx2.Timeout(None, connect=10),
            cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),  # each session has its own
            mounts={
                each: httpx2.AsyncHTTPTransport(limits=limits, proxy=hosts.proxy_for(each))
                for each in set(self.addresses)
            },
            trust_env=False,
        )
        self._tokens = http.auth and Tokens(
            self.name, http.auth, self._variables, self._post, self._secrets
        )

    async def close(self) -> None:
        await self._client.aclose()

    async def complete(self, request: Request) -> Output:
        """Sends a request as a new user in a new session, so that a retry repeats no turn."""
        user = await self._new_id(self._http.user, _Session(str(uuid.uuid4())), "user")
        departures, sessions = [OWN_SETTINGS], list[_Session]()

        async def open_session() -> stateful.Session:
            sessions.append(session := _Session(user, str(uuid.uuid4())))
            session.id = await self._new_id(self._http.session, session, "session")
            return partial(self._say, request, session)

        if request.speaker:
            output = await stateful.converse(self, request.speaker, open_session)
            if request.with_system(()) and not self._takes_history:
                departures.append("was sent no system message")
        else:
            messages = list(request.messages)
            if not self._takes_history:
                messages = _as_one_message(messages, departures)
            output = await (await open_session())(messages)
            output = replace(output, requests=self.requests_for(1, 1))
        if len(sessions) > 1 and "user" not in self._http.placeholders:
            departures.append("is sent no {{user}}, so only its key links a person's sessions")
        return replace(output, departures=tuple(departures))

    async def _new_id(self, source: IdSource | None, session: _Session, what: str) -> Any:
        """Returns the id made up for a user or a session, unless the bot gives its own."""
        if source is None:
            return session.user if what == "user" else session.id
        if source.url is None:
            return None
        response = await self._send(session, source.url, source.body, {}, opens=True)
        if not response.is_success:
            raise self._failure(response)
        return self._id_in([events.parse_json(_text(response))], source, what, None)

    def _id_in(self, documents: Sequence[Any], source: IdSource, what: str, known: Any) -> Any:
        found = (pick(each, source.id) for each in documents)
        id = next((each for each in found if isinstance(each, str | int) and each != ""), known)
        if id is None:
            raise Unscored(f"gave no {what} id at '{source.id}'; check it in bedside.toml")
        return id

    async def _say(self, request: Request, session: _Session, said: Sequence[Message]) -> Output:
        http, messages = self._http, request.with_system(said)
        listed: list[dict[str, Any]] = [{"role": m.role, "content": m.content} for m in messages]
        if http.protocol == "vercel":
            for number, each in enumerate(listed):
                each |= {"id": str(number), "parts": [{"type": "text", "text": each["content"]}]}
        values = {"message": messages[-1].content, "messages": listed}
        response = await self._send(session, http.url, http.body, values)
        answer = answers.Answer(http, response, _text(response), self._hidden)
        if answer.is_blocked():
            return Output("", "blocked")
        if not response.is_success:
            raise self._failure(response)
        if http.session and not http.session.url:
            answer.check_for_errors()
            session.id = self._id_in(answer.documents, http.session, "session", session.id)
        try:
            parts, ending = answer.read({each.content.strip() for each in messages})
        except Unclear as doubt:
            raise BedsideError(
                f"It is unclear what a person would see of {self.name}, so nothing is scored: "
                f"{doubt}, under [models.{self.name}.http]. `bedside check` shows the result."
            ) from None
        self._has_answered = True
        return replace(output_of(parts, self._secrets), ending=ending)

    def _hidden(self, text: str) -> str:
        return redact(text, [*self._secrets, *self._words])

    def _failure(self, response: httpx2.Response) -> Exception:
        told = self._hidden(_text(response))
        failure = ApiError.read(
            response.status_code, events.parse_json(told) or told, response.headers
        )
        # The key and the address are right, so this is a firewall or an expired session.
        if self._has_answered and failure.status in (403, 404):
            return Unscored(f"HTTP {failure.status}: {failure.message[:240]}")
        cure = "its headers in bedside.toml, or give it an `auth` that renews its token"
        return failure.exception(self.name, "its `auth`" if self._tokens else cure)

    async def _send(
        self, session: _Session, url: str, body: Any, said: dict[str, Any], *, opens: bool = False
    ) -> httpx2.Response:
        """Sends one request, and again with a new token if the bot refuses the old one."""
        token, templates = None, {name.lower(): each for name, each in self._http.headers.items()}
        if self._tokens and "token" not in self._http.placeholders:
            templates["authorization"] = "Bearer {{token}}"
        for _ in range(1 + _RENEWALS):
            token = await self._tokens.get(refused=token) if self._tokens else None
            values = {**self._variables, **said}
            values |= {"session": session.id, "user": session.user, "token": token}
            filled = fill(templates, values | {"session": None} if opens else values)
            headers = {name: str(each) for name, each in filled.items()}
            if not all(each.isascii() and each.isprintable() for each in headers.values()):
                raise BedsideError(
                    f"A header of {self.name} holds a character that none may. Check its variables."
                )
            response = await self._post(
                fill(url, values, lambda each: quote(each, safe="")),
                session.cookies,
                content=json.dumps(fill(body, values)),
                headers={"content-type": "application/json", **headers},
            )
            expired = response.status_code == 403 and "expired" in response.text.lower()
            if not (self._tokens and (response.status_code == 401 or expired)):
                break
        return response

    async def _post(
        self, url: str, cookies: httpx2.Cookies | None = None, auth: Any = None, **content: Any
    ) -> httpx2.Response:
        """Returns the whole answer, within the limits on its time and its size."""
        request, received = self._client.build_request("POST", url, **content), bytearray()
        if cookies is not None:
            cookies.set_cookie_header(request)
        try:
            async with asyncio.timeout(self.config.timeout):
                response = await self._client.send(request, stream=True, auth=auth)
                try:
                    async for chunk in response.aiter_bytes():
                        received += chunk
                        if len(received) > LARGEST_BOT_ANSWER:
                            most = wording.size(LARGEST_BOT_ANSWER)
                            raise Unscored(f"sent an answer of over {most}")
                finally:
                    await response.aclose()
        except TimeoutError:
            raise RetryableError(f"gave no whole answer in {self.config.timeout:g} s") from None
        except httpx2.HTTPError as error:
            if cause := hosts.untrusted_certificate(error):
                raise BedsideError(f"{self.name} cannot be called: {cause}.") from None
            raise RetryableError(
                f"no answer from {_origin(url)} ({type(error).__name__})"
            ) from None
        if cookies is not None:
            cookies.extract_cookies(response)
        headers = [(k, v) for k, v in response.headers.raw if k.lower() != b"content-encoding"]
        return httpx2.Response(response.status_code, headers=headers, content=bytes(received))


def _origin(url: str) -> str:
    return "{0.scheme}://{0.netloc}".format(urlsplit(url))


def _text(response: httpx2.Response) -> str:
    return response.text.removeprefix("\ufeff")


def _as_one_message(messages: Sequence[Message], departures: list[str]) -> list[Message]:
    """Quotes earlier turns to a bot that cannot be handed them, and adds to `departures`."""
    spoken = [each for each in messages if each.role != "system"]
    if len(spoken) < len(messages):
        departures.append("was sent no system message")
    if len(spoken) == 1:
        return spoken
    departures.append("keeps its own history, so earlier turns were quoted in one message")
    earlier = "\n\n".join(
        f"{'Me' if m.role == 'user' else 'You'}: {m.content}" for m in spoken[:-1]
    )
    return [Message("user", f"(Our chat so far:\n\n{earlier})\n\n{spoken[-1].content}")]
