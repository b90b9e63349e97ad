"""Marks each failure as new or known against a baseline, as the gate does."""

from bedside.analysis.rulings import Rulings
from bedside.gating.candidates import Candidate
from bedside.gating.failures import failures_of
from bedside.report.failures.faults import Cause, Fault
from bedside.report.failures.tally import Tally, tally_of


def mark(tally: Tally, candidate: Candidate, ruled_before: Rulings) -> None:
    """Sets each fault's standing. One is new if any judge finds it more often than before."""
    if (before := candidate.before) is None:
        for fault in tally.faults:
            fault.standing = "unknown"
        return
    earlier = tally_of(tally.benchmark, before.model, tally.measure, before.scores, ruled_before)
    known = {(each.item.id, each.cause): each for each in earlier.faults}
    for fault in tally.faults:
        same = known.get((fault.item.id, fault.cause)) or known.get(
            (fault.item.id, Cause(fault.cause.phrase))
        )
        fault.standing = "new" if _is_new(fault, same, candidate, earlier) else "known"
        if fault.standing == "known" and not same:
            fault.standing = "unknown"


def _is_new(fault: Fault, same: Fault | None, now: Candidate, earlier: Tally) -> bool:
    assert now.before
    id = fault.item.id
    if same and same.ruled == "overturned" != fault.ruled:  # so the baseline did not have it
        return True
    if isinstance(fault.cause.question, int):
        found = failures_of(now, now.before, id)
        return any(each["new"] for each in found if each["criterion"] == fault.cause.text)
    if id in earlier.undecided:
        return False
    return same is None or any(
        count / now.run.manifest.samples > same.found_by[judge] / now.before.run.manifest.samples
        for judge, count in fault.found_by.items()
    )
