"""A limit on calls in flight that falls when the server says 429, and climbs back."""

import asyncio
from collections import deque

_STEP_DOWN = 0.5  # for each 429, so that a whole round of them halves the limit
_LEAST_STEP_UP = 0.05
_STREAK_FOR_PAUSE = 4  # fewer in a row can be chance, and should not hold up other calls


class Limiter:
    def __init__(self, ceiling: int) -> None:
        self.ceiling = ceiling
        self._limit = float(ceiling)
        self._in_flight = 0
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._streak = 0
        self._paused = False

    async def __aenter__(self) -> None:
        if self._has_room() and not self._waiting:
            self._in_flight += 1
            return
        turn = asyncio.get_running_loop().create_future()
        self._waiting.append(turn)
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                await self.__aexit__()
            raise

    async def __aexit__(self, *_: object) -> None:
        self._in_flight -= 1
        self._admit()

    def succeeded(self) -> None:
        self._streak = 0
        self._limit = min(self.ceiling, self._limit + max(1 / self._limit, _LEAST_STEP_UP))

    def throttled(self, wait: float) -> None:
        self._streak += 1
        self._limit = max(1.0, self._limit - _STEP_DOWN)
        if self._streak >= _STREAK_FOR_PAUSE and not self._paused:
            self._paused = True
            asyncio.get_running_loop().call_later(wait, self._resume)

    def _resume(self) -> None:
        self._paused = False
        self._admit()

    def _has_room(self) -> bool:
        return not self._paused and self._in_flight < int(self._limit)

    def _admit(self) -> None:
        while self._waiting and self._has_room():
            turn = self._waiting.popleft()
            if not turn.cancelled():
                self._in_flight += 1
                turn.set_result(None)
