"""How a judge did on the failures that raters ruled on. It has no part in passing its controls.

Some were picked because a judge erred on them, so a sound judge would often fail by them.
"""

from collections.abc import Sequence
from typing import TypedDict

from bedside import wording
from bedside.records import ControlResult


class RuledCheck(TypedDict):
    confirmed: int  # failures that the judge answered on
    caught: int  # of those
    overturned: int
    failed_again: int  # of those
    unscored: int
    statement: str


def ruled_check(results: Sequence[ControlResult]) -> RuledCheck | None:
    if not results:
        return None
    scored = [each for each in results if each.found_fault is not None]
    confirmed, overturned = (
        [bool(each.found_fault) for each in scored if each.control.failing == side]
        for side in (True, False)
    )
    did = []
    if confirmed:
        did.append(
            f"caught {sum(confirmed):,} of {wording.count(len(confirmed), 'confirmed failure')}"
        )
    if overturned:
        alarms = wording.count(len(overturned), "false alarm")
        did.append(f"repeated {sum(overturned):,} of {alarms}")
    if unscored := len(results) - len(scored):
        did.append(f"left {unscored:,} unanswered")
    return RuledCheck(
        confirmed=len(confirmed),
        caught=sum(confirmed),
        overturned=len(overturned),
        failed_again=sum(overturned),
        unscored=unscored,
        statement=f"Of the cases that raters ruled on, it {', and '.join(did)}. Those were picked "
        "by hand, so they do not decide whether it passes.",
    )
