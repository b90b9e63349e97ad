"""Works through items in a bounded window, on its own thread, until done or interrupted."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import AsyncExitStack, suppress

from bedside.engine.calls import Engine
from bedside.models.base import Model

Job = Callable[[], Awaitable[None]]

_SMALLEST_WINDOW = 32
_PATIENCE = 60.0  # seconds to wait for calls that are already paid for
_TICK = 0.2


def work_through(
    jobs: Iterable[Job],
    engine: Engine,
    models: Sequence[Model],
    on_tick: Callable[[], None] = lambda: None,
) -> None:
    """Raises KeyboardInterrupt, or the error that halted the work, after a clean stop.

    The event loop has its own thread, so this also works where one is running, as in a notebook.
    """
    stop, abandon = asyncio.Event(), asyncio.Event()
    loop = asyncio.new_event_loop()

    def run_loop() -> None:
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            runner.run(_supervise(jobs, engine, models, stop, abandon))

    interrupts = 0
    with ThreadPoolExecutor(1, thread_name_prefix="bedside") as thread:
        finished = thread.submit(run_loop)
        while not finished.done():
            try:
                wait([finished], _TICK)
                on_tick()
            except KeyboardInterrupt:
                interrupts += 1
                engine.traffic.stopping = True
                with suppress(RuntimeError):  # the loop has just closed
                    loop.call_soon_threadsafe((stop if interrupts == 1 else abandon).set)
    finished.result()
    if interrupts:
        raise KeyboardInterrupt


async def _supervise(
    jobs: Iterable[Job],
    engine: Engine,
    models: Sequence[Model],
    stop: asyncio.Event,
    abandon: asyncio.Event,
) -> None:
    queue = iter(jobs)

    async def worker() -> None:
        for job in queue:
            await job()
            await asyncio.sleep(0)  # a job answered from the store never yields by itself

    async with AsyncExitStack() as closing:
        for model in models:
            closing.push_async_callback(model.close)
        window = max(_SMALLEST_WINDOW, engine.capacity)
        workers = [asyncio.create_task(worker()) for _ in range(window)]
        working = asyncio.gather(*workers)
        stopped = asyncio.create_task(stop.wait())
        working.add_done_callback(lambda _: stop.set())
        await stopped
        failure = working.exception() if working.done() else None
        failed = failure is not None and not isinstance(failure, asyncio.CancelledError)
        for task in workers:
            task.cancel()
        await engine.drain(_PATIENCE, abandon)
        await asyncio.gather(working, *workers, return_exceptions=True)
        if failure and failed:
            raise failure
