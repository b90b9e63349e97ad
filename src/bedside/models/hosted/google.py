"""Google's Gemini API."""

import json
from collections.abc import Awaitable, Iterable
from datetime import datetime
from typing import Any

import httpx2

from bedside.errors import BedsideError, missing_extra
from bedside.models.base import Ended, ModelConfig, Output, Request
from bedside.models.endings import ending_of
from bedside.models.hosted.base import HostedBatches, HostedModel, Rejected, typed
from bedside.records import Settings

_SYSTEM = ("system", "developer")
_FINAL = ("SUCCEEDED", "PARTIALLY_SUCCEEDED", "FAILED", "CANCELLED", "EXPIRED")
_STATUSES = {3: 400, 5: 404, 7: 403, 8: 429, 9: 400, 11: 400, 16: 401}  # of a line's RPC code
_ONE_PLAIN_CALL = {
    "should_return_http_response": True,
    "automatic_continuation": False,  # or the SDK would ask again, and pay again, by itself
    "automatic_function_calling": {"disable": True},
}


class GoogleModel(HostedModel):
    own_api = "generateContent"

    def __init__(self, name: str, spec: str, config: ModelConfig) -> None:
        super().__init__(name, spec, config)
        self.batches = _Batches(self)

    def connect(self, key: str) -> None:
        try:
            from google import genai
        except ImportError:
            raise missing_extra(self.name, "google") from None

        self._sdk = genai
        try:
            genai.types.GenerateContentConfig(**_config(self.config.settings))
        except ValueError as error:
            setting = str(error).splitlines()[1]
            raise BedsideError(
                f"{self.name} cannot take the setting {setting}. Use the names and values of "
                "google-genai's GenerateContentConfig."
            ) from None
        # Given a client of ours, the SDK neither follows redirects nor retries by itself.
        self._http = httpx2.AsyncClient(limits=httpx2.Limits(max_connections=10_000))
        options = genai.types.HttpOptions(
            base_url=self.server.removesuffix("/v1beta").removesuffix("/v1"),
            timeout=round(1000 * self.config.timeout),
            httpx_async_client=self._http,
        )
        self._client = genai.Client(vertexai=False, api_key=key, http_options=options)
        self.api: Any = self._client.aio

    async def close(self) -> None:
        await self._http.aclose()

    def body(self, request: Request, settings: Settings) -> dict[str, Any]:
        config = _config(settings)
        if system := [each.content for each in request.messages if each.role in _SYSTEM]:
            config["system_instruction"] = "\n\n".join(system)
        contents = [
            {"role": "user" if each.role == "user" else "model", "parts": [{"text": each.content}]}
            for each in request.messages
            if each.role not in _SYSTEM
        ]
        return {"contents": contents, "config": config}

    async def post(self, body: dict[str, Any]) -> str:
        call = self.api.models.generate_content(
            model=self.model, contents=body["contents"], config=body["config"] | _ONE_PLAIN_CALL
        )
        return str((await self.call(call)).sdk_http_response.body)

    async def call(self, call: Awaitable[Any]) -> Any:
        try:
            return await call
        except self._sdk.errors.APIError as error:
            response: Any = error.response
            text, headers = json.dumps(error.details), getattr(response, "headers", None)
            raise Rejected(self.error(error.code, text, headers)) from None
        except (httpx2.HTTPError, json.JSONDecodeError) as error:
            raise self.unreachable(error) from None

    def read(self, answer: dict[str, Any]) -> Output:
        blocked = (answer.get("promptFeedback") or {}).get("blockReason")
        candidate = {} if blocked else answer["candidates"][0]
        stop_reason = blocked or candidate.get("finishReason")
        if stop_reason == "PUP_LIMITED_DISABLED":
            raise BedsideError(f"Google has restricted the account of {self.name}. Ask Google.")
        parts = (candidate.get("content") or {}).get("parts") or []
        usage = answer.get("usageMetadata") or {}
        read, shown, thought, cached = (
            typed(usage.get(f"{kind}TokenCount"), int)
            for kind in ("prompt", "candidates", "thoughts", "cachedContent")
        )
        return Output(
            text="".join(each.get("text", "") for each in parts if not each.get("thought")),
            ending="blocked" if blocked else ending_of(str(stop_reason)),
            stop_reason=typed(stop_reason, str),
            reasoning="".join(p.get("text", "") for p in parts if p.get("thought")) or None,
            reported_model=typed(answer.get("modelVersion"), str),
            input_tokens=read,
            # The API leaves out a count that is 0.
            output_tokens=None if read is None else (shown or 0) + (thought or 0),
            cached_tokens=cached,
            reasoning_tokens=thought,
        )


def _config(settings: Settings) -> dict[str, Any]:
    config = dict(settings)
    if "max_tokens" in config:
        config["max_output_tokens"] = config.pop("max_tokens")
    if effort := config.pop("reasoning_effort", None):
        level = {"thinking_budget": 0} if effort == "none" else {"thinking_level": effort.upper()}
        config.setdefault("thinking_config", level)
    return config


class _Batches(HostedBatches):
    most_lines = 100_000
    most_bytes = 18 * 10**6  # of the 20 MB that may be sent inline; the SDK adds some
    _model: GoogleModel

    async def submit(self, token: str, lines: Iterable[tuple[str, str]]) -> str:
        listed = [json.loads(body) | {"metadata": {"key": id}} for id, body in lines]
        creating = self._model.api.batches.create(
            model=self._model.model, src=listed, config={"display_name": token}
        )
        return str((await self._checked(self._model.call(creating))).name)

    async def find(self, token: str, since: datetime, lines: int) -> str | None:
        async def search() -> str | None:
            async for job in await self._model.api.batches.list(config={"page_size": 100}):
                if job.display_name == token:
                    return str(job.name)
            return None

        found: str | None = await self._checked(self._model.call(search()))
        return found

    async def fetch(self, id: str) -> Ended | None:
        job = await self._checked(self._model.call(self._model.api.batches.get(name=id)))
        state = job.state.value.partition("_STATE_")[2] if job.state else ""
        if state not in _FINAL:
            return None
        lines = (job.dest and job.dest.inlined_responses) or []
        return Ended((self._answer(each) for each in lines if each.metadata), state.lower())

    def _answer(self, line: Any) -> tuple[str, Any]:
        plain = line.model_dump(mode="json", by_alias=True, exclude_none=True, warnings=False)
        answer = plain.get("response")
        if error := plain.get("error"):
            answer = self._model.error(_STATUSES.get(error.pop("code", 0), 500), json.dumps(error))
        return line.metadata.get("key"), answer
