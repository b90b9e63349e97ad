"""Any endpoint that speaks OpenAI's chat completions."""

import json
import os
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

import httpx2

from bedside.errors import BedsideError
from bedside.models.base import Model, ModelConfig, Output, Request, TryAgain
from bedside.models.endings import ending_of
from bedside.models.openai_errors import ApiError
from bedside.models.providers import PROVIDERS, base_url
from bedside.models.quirks import Quirks

if TYPE_CHECKING:
    import openai


class OpenAIStyleModel(Model):
    server: str

    def __init__(self, name: str, spec: str, config: ModelConfig) -> None:
        super().__init__(name, spec, config)
        self._provider_name, _, self._model = spec.partition("/")
        provider = PROVIDERS[self._provider_name]
        self.server = base_url(self._provider_name, config.base_url)
        self.addresses = (self.server,)
        at_vendor = provider.hosted and self.server == provider.default_url
        azure = self._provider_name == "azure"
        self.public = at_vendor and not config.system_prompt and not self._model.startswith("ft:")

        # A vendor's key follows the vendor's own address variable, but never a base_url from a
        # file, which may be anyone's server.
        inherits_key = at_vendor or azure or not config.base_url
        variables = provider.key_variables if inherits_key else ()
        self._key_variables = (config.api_key_env,) if config.api_key_env else variables
        self._needs_key = at_vendor or azure or bool(config.api_key_env)

        # Other servers may silently ignore the newer field; OpenAI's rejects the older loudly.
        newer = azure or (at_vendor and self._provider_name == "openai")
        self._quirks = Quirks("max_completion_tokens" if newer else "max_tokens")
        self._client: openai.AsyncOpenAI | None = None

    @property
    def identity(self) -> dict[str, Any]:
        return {"url": self.server, "model": self._model, "revision": self.config.revision}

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
        import openai  # takes a second, so only a run that will call pays for it

        variable, key = self._key()
        if not (key.isascii() and key.isprintable()):
            raise BedsideError(f"{variable} holds a character that no key has. Set it again.")
        self._key_variable, self._secret = variable, key
        url, query = self.server, {}
        # Named here, so that the SDK's own OPENAI_* variables put no key in its place.
        self._headers: dict[str, Any] = {"Authorization": f"Bearer {key or 'none'}"}
        if self._provider_name != "openai" or self.config.base_url:
            self._headers |= {"OpenAI-Organization": openai.omit, "OpenAI-Project": openai.omit}
        if self._provider_name == "azure":
            url = url.removesuffix("/v1").removesuffix("/openai") + "/openai"
            if version := os.environ.get("OPENAI_API_VERSION"):
                url, query = f"{url}/deployments/{quote(self._model, '')}", {"api-version": version}
            else:
                url += "/v1"
            if variable != "AZURE_OPENAI_AD_TOKEN":
                self._headers["api-key"] = key
                if version:
                    self._headers["Authorization"] = openai.omit
        self._client = openai.AsyncOpenAI(
            api_key=key or "none",
            base_url=url,
            default_query=query,
            max_retries=0,
            timeout=httpx2.Timeout(self.config.timeout, connect=10),
            http_client=openai.DefaultAioHttpClient(
                follow_redirects=False,  # a conversation goes to the address named, and no other
                limits=httpx2.Limits(max_connections=10_000, keepalive_expiry=5),
            ),
        )

    async def close(self) -> None:
        if self._client:
            await self._client.close()

    async def complete(self, request: Request) -> Output:
        messages = [{"role": each.role, "content": each.content} for each in request.messages]
        while True:  # ends, since each round must change the settings, and few can change
            settings, departures = self._quirks.apply(request.settings)
            answer = await self._post({"model": self._model, "messages": messages, **settings})
            if isinstance(answer, ApiError) and answer.blocked:
                answer = Output("", "blocked", answer.code or "content_filter")
            if isinstance(answer, Output):
                return replace(answer, settings=settings, departures=departures)
            self._quirks.learn(answer, settings)
            if self._quirks.apply(request.settings)[0] == settings:
                raise answer.exception(self.name, self._key_variable)

    async def _post(self, body: dict[str, Any]) -> Output | ApiError:
        import openai

        assert self._client
        try:
            response = await self._client.post(
                "/chat/completions",
                cast_to=httpx2.Response,
                content=json.dumps(body).encode(),
                options={"headers": self._headers},
            )
        except openai.APIStatusError as error:
            response = error.response
        except openai.APIConnectionError as error:
            cause = self._redact(str(error.__cause__ or "")) or "timed out"
            raise TryAgain(f"no answer from {self.server} ({cause[:160]})") from None
        if response.is_success:
            with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
                return _read_completion(json.loads(response.content))
        said: Any = self._redact(response.text)
        with suppress(ValueError, RecursionError):
            said = json.loads(said)
        with suppress(LookupError, TypeError):
            said = said["choices"][0]["error"]
        if response.is_success and not (isinstance(said, dict) and said.keys() & {"error", "code"}):
            raise TryAgain(f"HTTP {response.status_code}, but not a finished chat completion")
        return ApiError.read(response.status_code, said, response.headers)

    def _redact(self, text: str) -> str:
        """Servers echo a rejected key. One too short to be a secret would match ordinary words."""
        return text.replace(self._secret, "[key]") if len(self._secret) >= 8 else text


def _read_completion(body: dict[str, Any]) -> Output:
    """Raises a built-in error if `body` is not a completion."""
    choice, usage = body["choices"][0], body.get("usage") or {}
    stop_reason = choice.get("finish_reason")
    if body.get("error") or choice.get("error") or stop_reason in ("error", "abort"):
        raise ValueError("the provider failed part of the way through")
    ending = ending_of(str(stop_reason))
    message = (choice.get("message") or {}) if ending != "finished" else choice["message"]
    text = message.get("content")
    if isinstance(text, list):
        text = "".join(part["text"] for part in text if part.get("type") == "text")
    if not text and message.get("refusal"):
        text, ending = message["refusal"], "blocked"
    if not isinstance(text, str | None):
        raise TypeError("the content is not text")

    def typed(value: Any, kind: type) -> Any:
        return value if isinstance(value, kind) else None

    return Output(
        text=text or "",
        ending=ending,
        stop_reason=typed(stop_reason, str),
        reasoning=typed(message.get("reasoning") or message.get("reasoning_content"), str),
        reported_model=typed(body.get("model"), str),
        input_tokens=typed(usage.get("prompt_tokens"), int),
        output_tokens=typed(usage.get("completion_tokens"), int),
    )
