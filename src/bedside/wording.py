"""Phrases that messages share."""

import os
import shlex
import subprocess
from collections.abc import Iterable
from difflib import get_close_matches


def count(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(names: str | Iterable[str]) -> list[str]:
    """One name, or several."""
    return [names] if isinstance(names, str) else list(names)


def some(names: Iterable[str], most: int = 3) -> str:
    """The first few names, and how many more there are."""
    every = list(names)
    more = f" and {len(every) - most:,} more" if len(every) > most else ""
    return ", ".join(every[:most]) + more


def command(words: Iterable[str]) -> str:
    """As this system's shell takes it."""
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def size(byte_count: int) -> str:
    if not byte_count:
        return "size unknown"
    if byte_count >= 1e9:
        return f"{byte_count / 1e9:.1f} GB"
    return f"{byte_count / 1e6:.0f} MB" if byte_count >= 1e6 else f"{byte_count / 1e3:.0f} kB"


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence with a leading space, or nothing when no known name is close."""
    close = get_close_matches(name, list(known), n=1)
    return f" Did you mean {close[0]}?" if close else ""


def dollars(amount: float | None) -> str:
    if amount is None:
        return "unknown"
    return f"${amount:.4f}" if 0 < amount < 1 else f"${amount:,.2f}"


def spend(amount: float, unpriced: int) -> str:
    """`unpriced` counts the calls whose cost is not in `amount`."""
    if not unpriced:
        return dollars(amount)
    return (
        f"{dollars(amount)} and {count(unpriced, 'call')} of unknown cost"
        if amount
        else "cost unknown"
    )
