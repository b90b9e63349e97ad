"""Ollama, which cuts a prompt that is too long and answers as if it had read it all."""

from contextlib import suppress

import httpx2

from bedside.errors import Unscored
from bedside.models.base import Output, Request
from bedside.models.hosted.openai_style import OpenAIStyleModel

_SMALLEST_DEFAULT_WINDOW = 4096
_BYTES_PER_TOKEN = 3.5  # on the low side, so that doubt counts as too long


class OllamaModel(OpenAIStyleModel):
    _window: int | None = None

    async def complete(self, request: Request) -> Output:
        output = await super().complete(request)
        if self._window is None:
            self._window = await self._live_window()
        read = output.input_tokens or 0
        sent = sum(len(each.content.encode(errors="replace")) for each in request.messages)
        if read <= self._window and max(read + 16, sent / _BYTES_PER_TOKEN) > self._window:
            raise Unscored(
                f"Ollama may have cut the prompt to fit its window of {self._window:,} tokens; "
                "raise OLLAMA_CONTEXT_LENGTH on the server"
            )
        return output

    async def _live_window(self) -> int:
        """The window of the loaded model, which only the native API tells."""
        names = (self.model, f"{self.model}:latest")
        headers = {"Authorization": self.headers["Authorization"]}
        with suppress(httpx2.HTTPError, ValueError, LookupError, TypeError):
            async with httpx2.AsyncClient(headers=headers) as client:
                loaded = await client.get(self.server.removesuffix("/v1") + "/api/ps")
            for model in loaded.json()["models"]:
                if model["name"] in names:
                    return int(model["context_length"])
        return _SMALLEST_DEFAULT_WINDOW
