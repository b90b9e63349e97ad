"""Marks the failures that are accepted, and those whose acceptance no longer holds."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from bedside.gating.accepted import FILE, Acceptance, acceptances_of
from bedside.gating.candidates import Candidate
from bedside.gating.document import AcceptanceResult, AcceptanceStatus, Failure
from bedside.records import Item

_AS_NEW = "So it counts as new."
_FIRST_TO_TELL: tuple[AcceptanceStatus, ...] = (
    "lapsed",
    "changed",
    "in force",
    "replaced",
    "not failed",
    "not in the run",
)


@dataclass(frozen=True)
class Marker:
    """Adds to each of one model's failures what people have said of it."""

    candidate: Candidate
    accepted: Sequence[Acceptance]
    when: str
    rulings: Mapping[tuple[str, int], list[str]]  # by item and criterion's number

    def __call__(self, failure: Failure) -> Failure:
        side, number = self.candidate, failure["number"]
        assert number
        item = side.scores.items[failure["item"]]
        own = acceptances_of(self.accepted, side.part.name, side.model, item).get(number - 1)
        marked = failure.copy()
        marked["remarks"] = [*self.rulings.get((item.id, number), ())]
        marked["remarks"] += [own.statement(self.when)] if own else []
        marked["accepted"] = own is not None and not own.has_lapsed(self.when)
        # It got into the baseline by an acceptance, and must not outlive that by being old.
        if failure["critical"] and failure["new"] is False and not marked["accepted"]:
            why = _AS_NEW if own else self._why_void(item, number - 1)
            marked["new"] = bool(why)
            marked["remarks"] += [why] if why else []
        return marked

    def _why_void(self, item: Item, position: int) -> str | None:
        side = self.candidate
        assert side.before
        name = side.part.name
        if position in acceptances_of(self.accepted, name, side.before.model, item):
            return f"It was accepted of {side.before.model}, and not of {side.model}. {_AS_NEW}"
        for each in self.accepted:
            named = any(each.names(name, e.model, item.id) for e in (side, side.before))
            if named and each.critical and not any(each.is_about(item, c) for c in item.criteria):
                return (
                    f"The item has changed since {each.by} accepted a failure of it. {_AS_NEW} "
                    f"Accept it anew if need be, and remove the old entry from {FILE}."
                )
        return None


def listed(
    accepted: Sequence[Acceptance], candidates: Sequence[Candidate], when: str
) -> list[AcceptanceResult]:
    """Returns what became of every acceptance, with those that need attention first."""
    rows = []
    for each in accepted:
        found = (e for candidate in candidates for e in _statuses(each, accepted, candidate, when))
        absent: tuple[AcceptanceStatus, int | None] = "not in the run", None
        status, number = min(found, key=lambda e: _FIRST_TO_TELL.index(e[0]), default=absent)
        rows.append(
            AcceptanceResult(
                benchmark=each.benchmark,
                model=each.model,
                item=each.item,
                criterion=each.criterion,
                number=number,
                reason=each.reason,
                by=each.by,
                until=each.until.isoformat(),
                status=status,
                statement=each.statement(when),
            )
        )
    return sorted(rows, key=lambda row: _FIRST_TO_TELL.index(row["status"]))


def _statuses(
    acceptance: Acceptance, accepted: Sequence[Acceptance], side: Candidate, when: str
) -> Iterator[tuple[AcceptanceStatus, int | None]]:
    item = side.scores.items.get(acceptance.item)
    if item is None or not acceptance.names(side.part.name, side.model, item.id):
        return
    standing = acceptances_of(accepted, side.part.name, side.model, item)
    failed = {each["number"] for each in side.failures[item.id]}
    positions = [at for at, each in enumerate(item.criteria) if acceptance.is_about(item, each)]
    if not positions:
        yield "changed", None
    for at in positions:
        if standing[at] is not acceptance:
            yield "replaced", at + 1
        elif at + 1 not in failed:
            yield "not failed", at + 1
        else:
            yield "lapsed" if acceptance.has_lapsed(when) else "in force", at + 1
