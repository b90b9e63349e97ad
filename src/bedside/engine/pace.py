"""How many calls a second a server takes, learnt from its 429s."""

import time

_FASTEST = 2000.0  # so that the first 429 is seen before a whole burst has been sent
_SLOWEST = 0.5
_BURST = 0.005  # seconds' worth of calls that may leave together
_EPOCH = 1.0
_REJECTIONS_TO_ACT = 4
_LOSSY_EPOCHS = 5  # in a row, after which the 429s are taken to have nothing to do with the pace


class Pace:
    def __init__(self) -> None:
        self._rate: float | None = None
        self._next = 0.0
        self._began = time.monotonic()
        self._sent = self._rejected = self._clean = self._lossy = 0

    def wait(self) -> float:
        """Seconds until a call may leave. At 0, it is counted as sent."""
        now = time.monotonic()
        if self._next > now:
            return self._next - now
        if not self._sent:
            self._began = min(self._began, now) if self._rate else now
        elif now - self._began >= _EPOCH or (self._rate and self._rejected >= _REJECTIONS_TO_ACT):
            self._adjust(now)
        self._next = max(self._next, now - _BURST) + 1 / (self._rate or _FASTEST)
        self._sent += 1
        return 0

    def rejected(self) -> None:
        self._rejected += 1

    def pause(self, seconds: float) -> None:
        """After a run of 429s, which shows that there is a cap."""
        now = time.monotonic()
        self._next = now + seconds
        if (accepted := self._sent - self._rejected) > 0:
            measured = accepted / (self._next - self._began)
            most = self._rate or _FASTEST
            self._rate = max(min(measured, 0.9 * most), (self._rate or 0) / 2, _SLOWEST)
        self._begin(self._next)
        self._clean = 0

    def _adjust(self, now: float) -> None:
        accepted = (self._sent - self._rejected) / max(now - self._began, 1e-3)
        if self._rate and self._rejected:
            self._clean, self._lossy = 0, self._lossy + 1
            self._rate = max(0.96 * min(self._rate, accepted), self._rate / 2, _SLOWEST)
            if self._lossy >= _LOSSY_EPOCHS:
                self._rate, self._lossy = None, 0
        elif self._rate:
            self._clean, self._lossy = self._clean + 1, 0
            self._rate *= 1 + min(0.005 * 1.4 ** min(self._clean, 20), 1)
            if self._rate > _FASTEST:
                self._rate = None
        self._begin(now)

    def _begin(self, at: float) -> None:
        self._began, self._sent, self._rejected = at, 0, 0
