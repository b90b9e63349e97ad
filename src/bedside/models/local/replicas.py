"""Copies of a local model that each take one batch at a time. This one runs in this process."""

import asyncio
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Protocol

from bedside.models.base import Request
from bedside.models.local.activity import Activity
from bedside.models.local.runtime import Loading, Result, Runtime
from bedside.models.local.weights import Weights

Deliver = Callable[[int, Result], None]  # takes a position in the batch

# One thread for all local models, since each pass already uses every core. A CPU loads them on it
# too: OpenMP would give another thread its own workers, and with more workers than cores it lets
# them sleep between operations, which halves the speed of generating.
_THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="bedside-local")


class Replica(Protocol):
    async def run(self, requests: Sequence[Request], deliver: Deliver) -> None: ...

    def stop(self) -> None: ...


class InProcess:
    def __init__(self, weights: Weights, how: Loading, activity: Activity) -> None:
        self._stop, self._activity = threading.Event(), activity
        load = partial(Runtime, weights.fetch(), how, self._stop, weights.adapter, activity)
        try:
            self._runtime = _THREAD.submit(load).result() if how.device == "cpu" else load()
        except KeyboardInterrupt:
            self._stop.set()
            raise
        finally:
            activity.end()

    def results(self, requests: Sequence[Request]) -> Iterator[tuple[int, Result]]:
        work = self._runtime.generate if requests[0].suffix is None else self._runtime.answer
        try:
            yield from work(requests)
        finally:
            self._activity.end()

    async def run(self, requests: Sequence[Request], deliver: Deliver) -> None:
        loop = asyncio.get_running_loop()

        def work() -> None:
            for position, result in self.results(requests):
                loop.call_soon_threadsafe(deliver, position, result)

        await loop.run_in_executor(_THREAD, work)

    def stop(self) -> None:
        self._stop.set()
