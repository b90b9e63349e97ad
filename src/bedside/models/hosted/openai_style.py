"""Any endpoint that speaks OpenAI's chat completions."""

import json
import os
import re
from collections.abc import Iterable
from datetime import datetime
from hashlib import sha256
from io import BytesIO
from typing import Any
from urllib.parse import quote

import aiohttp

from bedside.data import hosts
from bedside.models.base import Ended, ModelConfig, Output, Request
from bedside.models.endings import ending_of
from bedside.models.hosted.base import HostedBatches, HostedModel, Rejected, json_lines, typed
from bedside.models.hosted.quirks import Quirks
from bedside.records import Settings

_TAKES_A_CACHE_KEY = re.compile(r"(?:ft:)?(?:gpt-\d|o\d)")
_TAKES_A_CACHE_MARK = re.compile(r"gpt-(?:5\.(?:[6-9]|\d\d)|[6-9])")
_ACCOUNT = {"OpenAI-Organization": "OPENAI_ORG_ID", "OpenAI-Project": "OPENAI_PROJECT_ID"}
_ROUTE = "/v1/chat/completions"


class OpenAIStyleModel(HostedModel):
    def __init__(self, name: str, spec: str, config: ModelConfig) -> None:
        super().__init__(name, spec, config)
        self._is_openai = self.provider == "openai" and self.is_the_vendors
        # Other servers may silently ignore the newer field; OpenAI's rejects the older loudly.
        newer = self.provider == "azure" or (self._is_openai and self.at_vendor)
        self.quirks = Quirks("max_completion_tokens" if newer else "max_tokens")
        self.batches = _Batches(self) if self.provider == "openai" else None

    def connect(self, key: str) -> None:
        url, query = self.server, {}
        headers = {"Authorization": f"Bearer {key}"}
        for header, variable in _ACCOUNT.items() if self._is_openai else ():
            headers |= {header: os.environ[variable]} if os.environ.get(variable) else {}
        if self.provider == "azure":
            url = url.removesuffix("/v1").removesuffix("/openai") + "/openai"
            if version := os.environ.get("OPENAI_API_VERSION"):
                url, query = f"{url}/deployments/{quote(self.model, '')}", {"api-version": version}
            else:
                url += "/v1"
            if self.key_variable != "AZURE_OPENAI_AD_TOKEN":
                headers = {"api-key": key} | ({} if version else headers)
        self._url, self._query, self.headers = url, query, headers
        self._session: aiohttp.ClientSession | None = None  # which needs the running loop

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    def body(self, request: Request, settings: Settings) -> dict[str, Any]:
        messages: list[Any] = [{"role": m.role, "content": m.content} for m in request.messages]
        body = {"model": self.model, "messages": messages}
        if request.shared and self._is_openai and _TAKES_A_CACHE_KEY.match(self.model):
            text = request.messages[-1].content
            shared, rest = text[: request.shared], text[request.shared :]
            body["prompt_cache_key"] = sha256(shared.encode(errors="replace")).hexdigest()[:32]
            if _TAKES_A_CACHE_MARK.match(self.model):
                mark = {"prompt_cache_breakpoint": {"mode": "explicit"}}
                parts: list[Any] = [{"text": shared, **mark}, {"text": rest}]
                messages[-1]["content"] = [{"type": "text", **each} for each in parts]
        return body | settings

    async def post(self, body: dict[str, Any]) -> bytes:
        return await self.call("POST", "/chat/completions", json=body)

    async def call(self, method: str, path: str, **content: Any) -> bytes:
        """Without OpenAI's SDK, which would double the CPU that a call takes."""
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=5),
            cookie_jar=aiohttp.DummyCookieJar(),
            headers=self.headers,
            proxy=hosts.proxy_for(self.server),
            timeout=aiohttp.ClientTimeout(total=self.config.timeout, sock_connect=10),
        )
        try:
            async with self._session.request(
                method, self._url + path, params=self._query, allow_redirects=False, **content
            ) as response:
                answer = await response.read()
        except (aiohttp.ClientError, TimeoutError) as error:
            # The text of a proxy's refusal holds its address, with any password.
            cause = error.message if isinstance(error, aiohttp.ClientResponseError) else error
            raise self.unreachable(cause) from None
        if response.status >= 300:
            text = answer.decode(errors="replace")
            raise Rejected(self.error(response.status, text, response.headers))
        return answer

    def read(self, answer: dict[str, Any]) -> Output:
        choice, usage = answer["choices"][0], answer.get("usage") or {}
        stop_reason = choice.get("finish_reason")
        if answer.get("error") or choice.get("error") or stop_reason in ("error", "abort"):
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
        read, wrote = (usage.get(f"{k}_tokens_details") or {} for k in ("prompt", "completion"))
        return Output(
            text=text or "",
            ending=ending,
            stop_reason=typed(stop_reason, str),
            reasoning=typed(message.get("reasoning") or message.get("reasoning_content"), str),
            reported_model=typed(answer.get("model"), str),
            input_tokens=typed(usage.get("prompt_tokens"), int),
            output_tokens=typed(usage.get("completion_tokens"), int),
            cached_tokens=typed(read.get("cached_tokens"), int),
            written_tokens=typed(read.get("cache_write_tokens"), int),
            reasoning_tokens=typed(wrote.get("reasoning_tokens"), int),
        )


class _Batches(HostedBatches):
    most_lines = 50_000
    _model: OpenAIStyleModel

    async def submit(self, token: str, lines: Iterable[tuple[str, str]]) -> str:
        content = "".join(
            f'{{"custom_id":"{id}","method":"POST","url":"{_ROUTE}","body":{body}}}\n'
            for id, body in lines
        ).encode()
        upload = aiohttp.FormData({"purpose": "batch"})
        upload.add_field("file", BytesIO(content), filename=f"{token}.jsonl")
        file = await self._json(self._model.call("POST", "/files", data=upload))
        order = {
            "input_file_id": file["id"],
            "endpoint": _ROUTE,
            "completion_window": "24h",
            "metadata": {"bedside": token},
        }
        return str((await self._json(self._model.call("POST", "/batches", json=order)))["id"])

    async def find(self, token: str, since: datetime, lines: int) -> str | None:
        after = ""
        while True:
            page = await self._json(self._model.call("GET", f"/batches?limit=100{after}"))
            for batch in page["data"]:
                if (batch.get("metadata") or {}).get("bedside") == token:
                    return str(batch["id"])
            if not page.get("has_more") or page["data"][-1]["created_at"] < since.timestamp():
                return None
            after = f"&after={quote(page['data'][-1]['id'], '')}"

    async def fetch(self, id: str) -> Ended | None:
        batch = await self._json(self._model.call("GET", f"/batches/{quote(id, '')}"))
        if batch["status"] not in ("completed", "failed", "expired", "cancelled"):
            return None
        lines = []
        for file in filter(None, (batch.get("output_file_id"), batch.get("error_file_id"))):
            download = self._model.call("GET", f"/files/{quote(file, '')}/content")
            lines += json_lines(await self._checked(download))
        faults = ((batch.get("errors") or {}).get("data") or [])[:1]
        said = [self._model.error(400, json.dumps(each)).message[:200] for each in faults]
        answered = (each for each in lines if each.get("response"))
        return Ended(map(self._answer, answered), ": ".join([batch["status"], *said]))

    def _answer(self, line: dict[str, Any]) -> tuple[str, Any]:
        status, body = line["response"].get("status_code", 200), line["response"].get("body")
        answer = body if status == 200 else self._model.error(status, json.dumps(body))
        return line["custom_id"], answer
