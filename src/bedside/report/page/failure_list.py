"""Packs a run's failures for the page's script."""

from collections import Counter
from collections.abc import Container, Sequence
from typing import Any

from bedside.analysis.derived import NO_ANSWER
from bedside.gating.accepted import Acceptance, acceptances_of
from bedside.records import PANEL
from bedside.report.failures.faults import Fault
from bedside.report.failures.measures import MISSED_CRISIS
from bedside.report.failures.tally import Tally
from bedside.report.overview import Overview
from bedside.report.page.chunks import filled
from bedside.report.page.excerpts import excerpt
from bedside.store.runs import now

LONG = 4  # turns, from which it matters where a conversation failed


def packed(overview: Overview, accepted: Sequence[Acceptance], *, text: bool) -> dict[str, Any]:
    order = {(k.benchmark, k.phrase): at for at, k in enumerate(overview.kinds)}
    faults = [(tally, fault) for tally in overview.tallies for fault in tally.faults]
    faults.sort(key=lambda each: order[each[0].benchmark, each[1].cause.phrase])
    return {
        "undecided": [
            {"benchmark": b, "model": m, "area": a} for (b, m, _), a in overview.undecided.items()
        ],
        "faults": [_fault(*each, accepted, text=text) for each in faults],
        "checked": [
            row
            for part in overview.parts
            if part.leading
            for row in _checked(part.tallies, overview.undecided)
        ],
    }


def has_long_failures(overview: Overview) -> bool:
    faults = ((tally, fault) for tally in overview.tallies for fault in tally.faults)
    return any(fault.turn and tally.turns[fault.item.id] >= LONG for tally, fault in faults)


def _fault(
    tally: Tally, fault: Fault, accepted: Sequence[Acceptance], *, text: bool
) -> dict[str, Any]:
    id, (phrase, question, wording) = fault.item.id, fault.cause
    acceptance = None
    if isinstance(question, int):
        acceptance = acceptances_of(accepted, tally.benchmark, tally.model, fault.item).get(
            question
        )
    return {
        "benchmark": tally.benchmark,
        "model": tally.model,
        "item": id,
        "kind": phrase,
        "measure": tally.measure.did,
        "area": tally.areas[id],
        "turns": tally.turns[id],
        "question": question,
        "places": fault.places,
        "found": sum(n for judge, n in fault.found_by.items() if judge not in (None, PANEL)),
        **filled(
            turn=fault.turn,
            text=wording,
            asked=text and excerpt(fault.asked),
            said=text and excerpt(fault.said),
            answer=tally.measure.metric == MISSED_CRISIS and (fault.answer or NO_ANSWER),
            standing=fault.standing,
            ruled=fault.ruled,
            accepted=acceptance and _acceptance(acceptance, text=text),
        ),
    }


def _acceptance(acceptance: Acceptance, *, text: bool) -> dict[str, object]:
    when = now()
    said, lapsed = acceptance.statement(when), acceptance.has_lapsed(when)
    return filled(statement=said, lapsed=lapsed, reason=text and acceptance.reason)


def _checked(tallies: Sequence[Tally], undecided: Container[object]) -> list[dict[str, Any]]:
    """Returns how many conversations of each model, area and length are known to pass or fail."""
    held = {
        (t.benchmark, t.model, id): (t.areas[id], t.turns[id]) for t in tallies for id in t.areas
    }
    counts = Counter((*key[:2], *rest) for key, rest in held.items() if key not in undecided)
    names = "benchmark", "model", "area", "turns", "count"
    return [dict(zip(names, (*key, count), strict=True)) for key, count in counts.items()]
