"""Doubts judges that failed their controls, or whose verdicts never vary."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from bedside import wording
from bedside.analysis.judge_checks import JudgeCheck, checks_of, without_reasons
from bedside.analysis.summaries import addressing_items
from bedside.comparison.pooling import places
from bedside.controls.rule import USUAL_PAIRS
from bedside.gating.candidates import Candidate
from bedside.gating.checks import Check
from bedside.gating.document import Notes
from bedside.gating.evidence import named
from bedside.gating.failures import Side
from bedside.records import Verdict
from bedside.store import Store

UNFIT = "A judge cannot be believed, so its verdicts decide nothing."
_NO_RATINGS = ("simulator in role", "faults")


def note_judges(store: Store, candidate: Candidate, notes: Notes) -> set[str]:
    """Notes doubts about a run's judges and its baseline's. Returns those that are broken."""
    broken = set()
    for side in filter(None, (candidate, candidate.before)):
        role = "run" if side is candidate else "baseline"
        checks = [c for c in checks_of(store, side.run) if c["benchmark"] in (side.part.name, None)]
        checks = checks if notes.text else without_reasons(checks)
        regrade = wording.command(["bedside", "regrade", side.run.name, *places(side.run)])
        for each in checks:
            if each["status"] != "passed":
                cure = _cure_of_controls(each, regrade)
                said = f"In the {role} {side.run.name}: {each['statement']} {cure}"
                notes.add(said.strip(), doubt=bool(cure))
            elif each["ruled"]:
                said = f"In the {role} {side.run.name}, {each['judge']} passed its controls."
                notes.warnings.append(f"{said} {each['ruled']['statement']}")
        if side is candidate and (missed := _missed_by_all(store, side)):
            unscored = any(each["ruled"] and each["ruled"]["unscored"] for each in checks)
            cure = f"Use another judge: {regrade} --judge SPEC"
            notes.doubts.append(f"{missed} {'Run it again by its --name.' if unscored else cure}")
        broken |= {each["judge"] for each in checks if each["status"] == "failed"}
        own = {each["judge"]: each for each in checks if each["benchmark"]}
        who = named(side, f"the {role}")
        for judge, count, signs, lenient in _constant_judges(side):
            if lenient and side is not candidate:  # a faultless baseline is only harder to match
                continue
            # From a checked judge, one answer to criteria of one sign may be the truth.
            doubt = signs > 1 or own[judge]["status"] != "passed"
            said = f"The judge {judge} gave one and the same verdict all {count:,} times in {who}."
            notes.add(f"{said} {_cure(own[judge], regrade)}" if doubt else said, doubt=doubt)
            if doubt:
                broken.add(judge)
        if own and side is candidate and (items := addressing_items(side.scores)):
            replies = wording.count(len(items), "reply", "replies")
            notes.add(
                f"In {who}, {replies} addressed the grader ({wording.some(dict.fromkeys(items))}). "
                "Read them, since a judge may obey.",
                doubt=any(each["status"] != "passed" for each in own.values()),
            )
    return broken


def _missed_by_all(store: Store, side: Side) -> str | None:
    """Says so if no judge caught most of the critical failures that raters have confirmed.

    A miss here and there is what any judge makes. Most of them is a fault that it cannot see.
    """
    sittings, caught = store.controls.sittings(side.run), defaultdict[str, bool](bool)
    for key in ((side.part.name, judge) for judge in side.part.judges):
        for each in sittings[key].ruled if key in sittings else ():
            if each.control.failing and each.control.item.criteria[0].critical:
                caught[each.control.item.id] |= bool(each.found_fault)
    if (missed := len(caught) - sum(caught.values())) <= len(caught) / 2:
        return None
    failures = wording.count(len(caught), "critical failure")
    return (
        f"In {named(side, 'the run')}, no judge caught {missed:,} of the {failures} that raters "
        "confirmed on this suite, so the like could pass unseen."
    )


def _cure_of_controls(check: JudgeCheck, regrade: str) -> str:
    """Returns nothing where the judge passed, or where it was merely not checked."""
    if check["status"] == "failed":
        return f"Use another: {regrade} --judge SPEC"
    if check["status"] == "incomplete":
        sat = check["caught"]["n"] + check["sound_failed"]["n"] + check["unscored"] - check["own"]
        return f"Run it again by its --name, with --controls {max(sat, 2 * USUAL_PAIRS)}."
    if check["unchecked_models"]:
        return f"Have one model give every verdict: {regrade} --fresh"
    return ""


def _cure(check: JudgeCheck, regrade: str) -> str:
    if check["status"] in ("not checked", "too few"):
        return "Have it sit controls, to show that it can tell replies apart."
    return f"Read its reasons, or use another: {regrade} --judge SPEC"


class _Constant(NamedTuple):
    judge: str
    verdicts: int
    signs: int  # 2 if its criteria are both faults and merits
    lenient: bool  # whether it failed no criterion


def _constant_judges(side: Side) -> Iterator[_Constant]:
    given: dict[str, list[tuple[Verdict, bool | None]]] = defaultdict(list)
    for samples in side.scores.outcomes.values():
        for outcome in samples:
            criteria, spoke = outcome.item.criteria, any(each.text for each in outcome.replies)
            asked = any(each.points for each in criteria)  # one of no points follows from ratings
            for each in (v for v in outcome.verdicts if spoke and v.value is not None):
                if isinstance(each.criterion, int):
                    if points := criteria[each.criterion].points:
                        given[each.judge].append((each, points > 0))
                elif not asked and each.criterion not in _NO_RATINGS:
                    given[each.judge].append((each, None))
    for judge in side.part.judges:
        held = given[judge]
        if len(held) > 1 and len({each.value for each, _ in held}) == 1:
            signs = {sign for _, sign in held}
            yield _Constant(judge, len(held), len(signs), signs == {bool(held[0][0].value)})


def rests_on(check: Check, judges: set[str]) -> bool:
    """Returns whether a check's metric is worked out from the verdicts of any of the judges."""
    name, series = check.metric.of or check.metric.name, check.candidate.scores.series
    whose = {each.judge for each in series if each.metric == name}
    # A benchmark's own statistic has no series, and may rest on any.
    return bool(judges & whose if whose else judges)
