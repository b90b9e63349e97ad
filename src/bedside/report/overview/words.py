"""Figures and names as a sentence gives them."""

import re
from collections.abc import Iterable

from bedside.records import BenchmarkManifest, Metric
from bedside.report.text import spoken


def rounded(value: float | None) -> str:
    return "none" if value is None else f"{value:z.{2 if abs(value) < 10 else 1}f}"


def percent(share: float | None) -> str:
    """Returns a share, which is never rounded to none or to all."""
    if share is None:
        return "unknown"
    return "under 1%" if 0 < share < 0.005 else "over 99%" if 0.995 <= share < 1 else f"{share:.0%}"


def joined(names: Iterable[str], most: int = 3) -> str:
    """Returns "a, b and c", or the first few names and how many more there are."""
    every = list(names)
    if len(every) > most:
        every[most - 1 :] = [f"{len(every) - most + 1:,} others"]
    return " and ".join(filter(None, [", ".join(every[:-1]), *every[-1:]]))


def scale(metric: Metric) -> str:
    better = f"where {'higher' if metric.higher_is_better else 'lower'} is better"
    if metric.scale is None:
        return better
    return f"on a scale from {metric.scale[0]:g} to {metric.scale[1]:g} {better}"


def without_ids(note: str, part: BenchmarkManifest) -> str:
    """Returns a benchmark's note with its metrics' names written as words."""
    names = {each.name for each in part.metrics}
    return re.sub(
        r"\b\w+_\w+\b", lambda word: spoken(word[0]) if word[0] in names else word[0], note
    )


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
