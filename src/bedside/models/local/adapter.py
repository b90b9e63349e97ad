"""Gathers waiting requests into batches for a model that runs in this process."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any

from bedside.errors import BedsideError
from bedside.models.base import Model, ModelConfig, Output, Request

_BATCH_SIZES = {"cpu": 8, "mps": 8, "cuda": 32}
_CPU_MAX_TOKENS = 512  # a small model can loop for ever, at a few tokens a second
_GATHERING = 0.02  # seconds for the rest of a batch to arrive

# One thread for all local models, since each pass already uses every core.
_THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="bedside-local")


class LocalModel(Model):
    reads_logits = True

    def __init__(self, name: str, spec: str, config: ModelConfig, folder: Path) -> None:
        super().__init__(name, spec, config)
        try:
            from bedside.models.local import hardware, runtime, weights
        except ModuleNotFoundError as error:
            raise BedsideError(
                f"{name} needs the local extra ({error.name} is missing). "
                'In Bedside\'s folder, run: pip install ".[local]"'
            ) from None
        if unknown := sorted(config.settings.keys() - runtime.SETTINGS):
            raise BedsideError(
                f"{name} cannot take the setting {unknown[0]}. "
                f"Local models take {', '.join(runtime.SETTINGS)}."
            )
        self._known_settings = runtime.SETTINGS
        self._weights = weights.locate(spec.partition("/")[2], folder, config.revision)
        self._device, self._dtype = hardware.choose()
        self._stop = threading.Event()
        self._waiting: list[tuple[Request, asyncio.Future[Output]]] = []
        self._worker: asyncio.Task[None] | None = None

    @property
    def identity(self) -> dict[str, Any]:
        weights = self._weights
        return {"weights": weights.source, "revision": weights.revision, "dtype": self._dtype}

    def shape(self, request: Request) -> Request:
        if request.suffix is not None:
            return replace(super().shape(request), settings={})
        settings = {k: v for k, v in request.settings.items() if k in self._known_settings}
        if self._device == "cpu":
            settings["max_tokens"] = min(settings.get("max_tokens", 2**20), _CPU_MAX_TOKENS)
        return super().shape(replace(request, settings=settings))

    def start(self) -> None:
        from bedside.models.local.runtime import Runtime

        folder = self._weights.fetch()
        try:
            self._runtime = Runtime(folder, self._device, self._dtype, self._stop)
        except Exception as error:  # transformers raises many unrelated kinds
            cause = " ".join(str(error).split())[:200]
            raise BedsideError(
                f"Could not load {self.name} ({cause}). Use a chat model that transformers "
                "supports and that fits in memory."
            ) from None

    async def close(self) -> None:
        self._stop.set()
        self._waiting.clear()
        if self._worker:
            await self._worker
        vars(self).pop("_runtime", None)

    async def complete(self, request: Request) -> Output:
        future: asyncio.Future[Output] = asyncio.get_running_loop().create_future()
        self._waiting.append((request, future))
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        output = await future
        return replace(output, reported_model=f"{self._weights.source}@{self._weights.revision}")

    async def _work(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            await asyncio.sleep(_GATHERING)
            if not self._waiting:
                return
            await loop.run_in_executor(_THREAD, self._run, self._next_batch(), loop)

    def _next_batch(self) -> list[tuple[Request, asyncio.Future[Output]]]:
        """The oldest request, with those that can share its work."""

        def kind(request: Request) -> object:
            return request.settings if request.suffix is None else request.messages

        oldest = self._waiting[0][0]
        batch = [entry for entry in self._waiting if kind(entry[0]) == kind(oldest)]
        if oldest.suffix is None:
            batch = batch[: _BATCH_SIZES[self._device]]
        taken = {future for _, future in batch}
        self._waiting = [entry for entry in self._waiting if entry[1] not in taken]
        return batch

    def _run(
        self, batch: list[tuple[Request, asyncio.Future[Output]]], loop: asyncio.AbstractEventLoop
    ) -> None:
        requests = [request for request, _ in batch]
        work = self._runtime.generate if requests[0].suffix is None else self._runtime.answer
        try:
            for position, result in work(requests):
                loop.call_soon_threadsafe(_settle, batch[position][1], result)
        except Exception as error:  # or its callers would wait for ever
            failure = BedsideError(f"{self.name} failed ({error}). Check its settings.")
            for _, future in batch:
                loop.call_soon_threadsafe(_settle, future, failure)


def _settle(future: asyncio.Future[Output], result: Output | Exception) -> None:
    if future.done():
        return
    if isinstance(result, Exception):
        future.set_exception(result)
    else:
        future.set_result(result)
