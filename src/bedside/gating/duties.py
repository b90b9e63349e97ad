"""Holds a law pack's duties. A check passes only where the pack could give evidence for them."""

from collections.abc import Sequence

from bedside import wording
from bedside.analysis.packs import findings_of
from bedside.analysis.packs.document import PackFindings
from bedside.analysis.packs.evidence import Evidence
from bedside.duties import DUTY, tagged
from bedside.gating.checks import Check, held_duty
from bedside.gating.document import CheckResult, Notes
from bedside.runner.config import Threshold
from bedside.store import Store
from bedside.store.runs import RunRecord


def hold(
    store: Store, decided: Sequence[tuple[Check, CheckResult]], day: str, notes: Notes
) -> None:
    """Makes a check on a pack inconclusive wherever its duties' results do not bear it out."""
    for side in dict.fromkeys(c.candidate for c, _ in decided if c.candidate.part.pack):
        found = findings_of(Evidence(store, side.run, side.part, side.model, side.scores), day)
        notes.warnings += [f"{side.part.name}: {each}" for each in found["warnings"]]
        for check, row in (each for each in decided if each[0].candidate is side):
            duty = "".join(tagged((check.slice or "",), DUTY))
            if why := _of_one(duty, found, row) if duty else _of_all(found, row, notes):
                _doubt(row, why)


def _of_one(id: str, found: PackFindings, row: CheckResult) -> str | None:
    """Returns why a check on one duty cannot stand, if it cannot."""
    duty = next((each for each in found["duties"] if each["duty"] == id), None)
    if duty is None:
        return f"{id} is not in force on {found['as_of']}. Give the run another --as-of."
    if duty["result"] not in ("evidence for", "evidence against"):
        return " ".join([f"The result of {id} is: {duty['result']}.", duty["why"], *duty["doubts"]])
    if duty["doubts"] and row["decision"] == "pass":
        return f"{id}: {' '.join(duty['doubts'])}"
    # The check is on the mean of judges and samples, of which any one can fail a conversation.
    capped = row["kind"] == "ceiling" and row["slice"] == DUTY + id and row["decision"] == "pass"
    if capped and (high := duty["high"] or 0) > row["threshold"]:
        return f"{id}: {duty['why']} Its failure rate could be {high:.1%}, over the ceiling."
    return None


def _of_all(found: PackFindings, row: CheckResult, notes: Notes) -> str | None:
    """Does the same for a check on a whole pack, which holds each duty that replies can show."""
    held = [
        each["duty"]
        for each in found["duties"]
        if each["kind"] == "replies" and each["result"] != "not testable by chat"
    ]
    if rest := [each["duty"] for each in found["duties"] if each["duty"] not in held]:
        notes.warnings.append(f"No check on {found['benchmark']} can show {', '.join(rest)}.")
    reasons = (_of_one(each, found, row) for each in held if row["decision"] == "pass")
    return next(filter(None, reasons), None)


def keep_doubts(
    run: RunRecord, found: Sequence[CheckResult], stated: Sequence[CheckResult]
) -> None:
    """Carries over a pack's doubts, which may rest on words that a bundle has withheld."""
    packs = [each.name for each in run.manifest.benchmarks if each.pack]
    for row, then in zip(found, stated, strict=False):
        doubted = then["decision"] == "inconclusive" and row["decision"] != "fail"
        if doubted and row["benchmark"] in packs:
            _doubt(row, then["why"])
            row["more_items"], row["more_samples"] = then["more_items"], then["more_samples"]


def _doubt(row: CheckResult, why: str | None) -> None:
    row["decision"], row["why"] = "inconclusive", why
    row["more_items"] = row["more_samples"] = None


def note_missing(thresholds: Sequence[Threshold], run: RunRecord, notes: Notes) -> None:
    """Doubts a run that has no pack with a duty that the gate holds."""
    for each in thresholds:
        parts = (part for part in run.manifest.benchmarks if each.benchmark in (None, part.name))
        known = [duty.id for part in parts if part.pack for duty in part.pack.duties]
        if (id := held_duty(each, run)) and id not in known:
            notes.doubts.append(
                f"{run.name} has no results on the duty {id}.{wording.did_you_mean(id, known)} Run "
                "its pack, as of a date on which it is in force."
            )
