"""Takes many conversations through the model a few at a time, with a progress bar on stderr."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from datetime import timedelta
from typing import TypeVar

import rich.progress
from rich.console import Console

from bedside import wording
from bedside.redaction.redactor import Redactor

Conversation = TypeVar("Conversation")

_WORDS_AT_ONCE = 2000
_SECONDS_BETWEEN_LINES = 15  # in a log file, which can show no bar


def prepared(
    redactor: Redactor,
    conversations: Sequence[Conversation],
    texts_of: Callable[[Conversation], Sequence[str]],
    *,
    shown: bool,
) -> Iterator[Conversation]:
    """Yields each conversation once the model has read it."""
    sizes = [sum(len(text.split()) for text in texts_of(each)) for each in conversations]
    console = Console(stderr=True, quiet=not shown, markup=False, highlight=False)
    live = shown and (console.is_terminal or console.is_jupyter)
    columns = rich.progress.BarColumn(14), rich.progress.TextColumn("{task.description}")
    total, done, start = sum(sizes), 0, 0
    count = wording.count(len(conversations), "conversation")
    console.print(f"Redacting {count} on this machine: {wording.count(total, 'word')}")
    began = last_line = time.monotonic()
    bar = rich.progress.Progress(*columns, console=console, transient=True, redirect_stdout=False)
    with bar if live else nullcontext():
        task = bar.add_task(f"0/{total:,} words", total=total)
        while start < len(sizes):
            end, words = start, 0
            while end < len(sizes) and words < _WORDS_AT_ONCE:
                end, words = end + 1, words + sizes[end] + 1
            some = conversations[start:end]
            redactor.prepare(text for each in some for text in texts_of(each))
            yield from some
            done, start, now = done + sum(sizes[start:end]), end, time.monotonic()
            left = timedelta(seconds=round((now - began) * (total - done) / max(done, 1)))
            status = f"{done:,}/{total:,} words, ETA {left}"
            bar.update(task, completed=done, description=status)
            if not live and now - last_line > _SECONDS_BETWEEN_LINES:
                last_line = now
                console.print(status)
