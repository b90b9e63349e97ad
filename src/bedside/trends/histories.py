"""Says of each item whether its failure is new, persistent, flaky or fixed."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from bedside.trends.document import State, Status

RECENT = 10  # results, among which changes are counted
FLAKY_AT = 3  # changes. Two are a regression and its fix, or a fix and its undoing


class Result(NamedTuple):
    """How one item did in one run."""

    state: State
    failed: tuple[str, ...] = ()  # criteria
    basis: object = None  # equal for results that were asked and graded alike
    mixed: bool = False  # some of its samples failed, and some passed
    made: str = ""  # its oldest reply
    reused: bool = False  # whether that is from before the run began


NOT_RUN = Result("not run")


class Standing(NamedTuple):
    status: Status
    since: int  # a position among the results
    why: str = ""


_UNCHECKED = {
    "unscored": "it is unscored in the latest run",
    "empty": "its latest reply is empty or blocked",
    "not believed": "the latest run's judge did not pass its controls",
    "not run": "the latest run does not test it",
}


def standing(results: Sequence[Result]) -> Standing | None:
    """Returns how an item stands after the last of its results, or None if it never failed."""
    known = [at for at, each in enumerate(results) if each.state in ("failed", "passed")]
    failures = [at for at in known if results[at].state == "failed"]
    if not failures:
        return None
    last = results[-1]
    if last.state in _UNCHECKED:
        return Standing("unknown", known[-1] + 1, _UNCHECKED[last.state])
    recent = known[-RECENT:]
    changes = [
        b
        for a, b in pairwise(recent)
        if results[a].basis == results[b].basis and results[a].state != results[b].state
    ]
    flaky = None
    if len(changes) >= FLAKY_AT:
        why = f"it changed {len(changes)} times in its last {len(recent)} results"
        flaky = Standing("flaky", changes[0], why)
    if last.state == "passed":
        return flaky or _after_passing(results, known, failures[-1])
    lately = {text for at in recent[:-1] for text in results[at].failed}
    return (set(last.failed) <= lately and flaky) or _after_failing(results, known)


def _after_passing(results: Sequence[Result], known: Sequence[int], failed: int) -> Standing:
    """Calls it fixed only if a newer reply passed the very test that it failed."""
    failure, passes = results[failed], [at for at in known if at > failed]
    alike = [at for at in passes if results[at].basis == failure.basis]
    newer = [at for at in alike if not (results[at].reused and results[at].made <= failure.made)]
    if newer:
        return Standing("fixed", newer[0])
    why = "with a reply that is no newer" if alike else "but was asked or graded differently"
    return Standing("unknown", passes[0], f"it passes now, {why}")


def _after_failing(results: Sequence[Result], known: Sequence[int]) -> Standing:
    now, last = known[-1], results[-1]
    if len(known) == 1:
        return Standing("new", now, "it has no earlier result")
    before = results[known[-2]]
    if not set(last.failed) <= set(before.failed):
        why = ""
        if before.basis != last.basis:
            why = "it was asked or graded differently before"
        elif before.failed:
            why = "it fails another criterion"
        elif any(results[at].failed for at in known[:-1]):
            why = "it failed before, and has come back"
        return Standing("new", now, why)
    since = now
    for at in reversed(known):
        if not set(last.failed) & set(results[at].failed):
            break
        since = at
    if last.mixed:
        return Standing("flaky", since, "only some of its samples fail")
    return Standing("persistent", since)
