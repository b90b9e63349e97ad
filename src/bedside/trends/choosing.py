"""Finds the runs that were asked for, and takes one grading of each set of replies."""

from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from itertools import groupby
from typing import NamedTuple

from bedside import labels, wording
from bedside.errors import BedsideError
from bedside.store import Store
from bedside.store.runs import RunRecord
from bedside.trends.gradings import Grading, graded_alike


class Replies(NamedTuple):
    """One model's replies on one benchmark, with every run that has graded them."""

    model: str
    gradings: list[Grading]  # the oldest first
    named: list[Grading]  # those of them that were asked for


def runs_named(
    stored: Sequence[RunRecord], patterns: Sequence[str], wanted: Mapping[str, str]
) -> list[RunRecord]:
    """Returns the runs in the order of the patterns, and each pattern's by age."""
    found: dict[int, RunRecord] = {}
    by_age = sorted(stored, key=lambda each: each.asked)
    for pattern in patterns:
        matching = [each for each in by_age if fnmatchcase(each.name.lower(), pattern.lower())]
        if not matching:
            guess = wording.did_you_mean(pattern, (each.name for each in stored))
            raise BedsideError(
                f"No run is named '{pattern}'.{guess} `bedside runs` shows them all. Put a pattern "
                "in quotes, as in 'release-*'."
            )
        found |= {each.id: each for each in matching}
    labelled = [each for each in found.values() if wanted.items() <= each.manifest.labels.items()]
    if not labelled:
        raise BedsideError(
            f"None of those runs is labelled {' and '.join(labels.written(wanted))}. "
            "`bedside runs` shows their labels."
        )
    return labelled


def lines_of(
    store: Store,
    stored: Sequence[RunRecord],
    named: Sequence[RunRecord],
    benchmark: str,
    models: Sequence[str],
) -> Iterator[list[Replies]]:
    """Yields each series of replies, in the order of `named`. `models` are patterns."""
    ids = {each.id for each in named}
    gradings = [
        Grading(store, run, part)
        for run in sorted(stored, key=lambda each: each.started)
        for part in run.manifest.benchmarks
        if part.name == benchmark
    ]
    sets: list[list[Replies]] = []
    for asked in dict.fromkeys(each.asked for each in named):  # which a regrade inherits
        family = [each for each in gradings if each.run.asked == asked]
        held = []
        for model in dict.fromkeys(m for each in family for m in each.run.manifest.models):
            own = [each for each in family if model in each.run.manifest.models]
            chosen = [each for each in own if each.run.id in ids]
            if chosen and any(fnmatchcase(model, each) or model == each for each in models):
                held.append(Replies(model, own, chosen))
        sets += [held] if held else []
    every = [each for held in sets for each in held]
    in_turn = [model for model, _ in groupby(each.model for each in every)]
    # One bot may be renamed from release to release. Bots that take turns are different bots.
    if len(every) == len(sets) and len(in_turn) == len(set(in_turn)):
        yield from _by_data(every)
        return
    for model in dict.fromkeys(in_turn):
        yield from _by_data([each for each in every if each.model == model])


def _by_data(series: Sequence[Replies]) -> list[list[Replies]]:
    """Parts runs with neither a file nor an item in common, since all suites share one name."""
    lines: list[tuple[set[object], list[Replies]]] = []
    for each in series:
        grading = each.named[0]
        marks: set[object] = {
            *grading.part.data,
            *(c.conversation for c in grading.contents.values()),
        }
        joined = [line for line in lines if grading.logged or line[0] & marks]
        if not joined:
            lines.append((marks, [each]))
            continue
        known, line = max(joined, key=lambda line: len(line[0] & marks))
        known |= marks
        line.append(each)
    return [line for _, line in lines]


def one_of_each(series: Sequence[Replies]) -> list[Grading]:
    """Returns a grading of each set of replies, so that the latest line reaches furthest back.

    A regrade that was not named stands in for its run only where it mends a break.
    """
    chosen: list[Grading] = []
    while left := series[: len(series) - len(chosen)]:
        _, every, named = left[-1]
        ends = [g for g in named if g.repeatable] or [g for g in every if g.repeatable] or named
        longest = max((_joined_to(each, left[:-1]) for each in reversed(ends)), key=len)
        chosen[:0] = longest
    return chosen


def _joined_to(last: Grading, earlier: Sequence[Replies]) -> list[Grading]:
    line = [last]
    for each in reversed(earlier) if last.believed else ():
        alike = [g for g in reversed(each.gradings) if g.believed and graded_alike(g, line[0])]
        if not alike:
            break
        line.insert(0, max(alike, key=lambda g: (g.part.items, g in each.named)))
    return line
