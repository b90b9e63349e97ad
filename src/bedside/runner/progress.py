"""The progress bar, on stderr. A log file gets a plain line now and then instead."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from datetime import timedelta

import rich.progress
from rich.console import Console
from rich.live import Live
from rich.text import Text

from bedside import wording
from bedside.engine.retry import CallStats
from bedside.models.base import Model

_SECONDS_BETWEEN_LINES = 15
_SECONDS_BETWEEN_FIRST_LINES = 4  # while a local model has yet to finish a call


@contextmanager
def while_loading(model: Model, *, shown: bool) -> Iterator[None]:
    """Shows how far a local model has got."""
    console = Console(stderr=True, quiet=not shown, markup=False, highlight=False)
    loaded, began = threading.Event(), time.monotonic()
    live = console.is_terminal or console.is_jupyter
    line = Live(console=console, auto_refresh=False, transient=True, redirect_stdout=False)

    def show() -> None:
        while not loaded.wait(0.2 if live else _SECONDS_BETWEEN_FIRST_LINES):
            status = model.activity or f"Loading for {time.monotonic() - began:.0f} s"
            line.update(Text(status), refresh=True) if live else console.print(status)

    console.print(f"Loading {model.name}", soft_wrap=True)
    thread = threading.Thread(target=show, daemon=True)
    with line if live else nullcontext():
        thread.start()
        try:
            yield
        finally:
            loaded.set()
            thread.join()


class Progress:
    def __init__(
        self, title: str, total: int, stats: CallStats, shown: bool, models: Sequence[Model] = ()
    ) -> None:
        self.done, self._models = 0, models
        self._title, self._total, self._stats = title, total, stats
        self._console = Console(stderr=True, quiet=not shown, markup=False, highlight=False)
        self._live = shown and (self._console.is_terminal or self._console.is_jupyter)
        self._bar = rich.progress.Progress(
            rich.progress.BarColumn(bar_width=14),
            rich.progress.TextColumn("{task.description}", markup=False),
            console=self._console,
            auto_refresh=False,
            redirect_stdout=False,
            disable=not self._live,
        )
        self._task = self._bar.add_task("", total=total)
        self._began = self._last_line = time.monotonic()
        self._said_stopping, self._last_status = False, ""

    def __enter__(self) -> "Progress":
        self._say(self._title)
        if self._live:
            self._bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._live:
            self.refresh()
            self._bar.stop()
        else:
            self._say(self._status())

    def advance(self) -> None:
        self.done += 1

    def refresh(self) -> None:
        if self._stats.stopping and self._stats.in_flight and not self._said_stopping:
            self._said_stopping = True
            waiting = wording.count(len(self._stats.in_flight), "call")
            self._say(f"Waiting for {waiting} already sent. Ctrl-C gives them up.")
        if self._live:
            self._bar.update(
                self._task, completed=self.done, description=self._status(), refresh=True
            )
        elif time.monotonic() - self._last_line > self._seconds_between_lines:
            self._last_line, status = time.monotonic(), self._status()
            if status != self._last_status:  # a batch can take a day
                self._say(status)
            self._last_status = status

    @property
    def _activity(self) -> str:
        return "; ".join(filter(None, (each.activity for each in self._models)))

    @property
    def _seconds_between_lines(self) -> float:
        first = self._activity and not self._stats.calls
        return _SECONDS_BETWEEN_FIRST_LINES if first else _SECONDS_BETWEEN_LINES

    def _say(self, line: str) -> None:
        self._console.print(line, soft_wrap=True)

    def _status(self) -> str:
        stats, spent = self._stats, time.monotonic() - self._began
        if self.done == self._total or stats.stopping:
            clock = f"took {timedelta(seconds=round(spent))}"
        elif self.done:
            clock = f"ETA {timedelta(seconds=round(spent / self.done * (self._total - self.done)))}"
        else:
            clock = "ETA unknown"
        if stats.in_batches:
            clock = f"{wording.count(stats.in_batches, 'call')} in batches"
        if (activity := self._activity) and self.done < self._total:
            failed = f", {stats.failed:,} failed" if stats.failed else ""
            spend = f", {wording.spend(stats.dollars, stats.unpriced)}" if stats.dollars else ""
            eta = f", {clock}" if self.done else ""
            return f"{self.done:,}/{self._total:,}{eta}, {activity}{failed}{spend}"
        return (
            f"{self.done:,}/{self._total:,}, {clock}, {wording.count(stats.calls, 'call')}, "
            f"{stats.failed:,} failed, {stats.retries:,} retried, {stats.tokens:,} tokens, "
            f"{wording.spend(stats.dollars, stats.unpriced)}"
        )
