"""Decides as the gate's first rules did, only so that their bundles still verify."""

from collections.abc import Sequence

from bedside.analysis import local_judges
from bedside.gating.candidates import candidates_of
from bedside.gating.checks import checks_of, decide, default_margin
from bedside.gating.decision import Answer
from bedside.gating.document import CheckResult, Notes
from bedside.runner.config import Threshold, thresholds_sha256
from bedside.store.runs import RunRecord, RunStore


def decide_by_first_rules(
    store: RunStore, run: RunRecord, earlier: RunRecord | None, thresholds: Sequence[Threshold]
) -> tuple[Answer, list[CheckResult], int, int]:
    """Returns the decision, the checks, and the numbers of doubts and of warnings."""
    notes, checks = Notes(), []
    for candidate in candidates_of(store, run, earlier, thresholds, notes):
        notes.warnings += candidate.judging
        own = [check for each in thresholds for check in checks_of(each, candidate)]
        checks += own if any(c.kind == "margin" for c in own) else own + default_margin(candidate)
    counted = [each.candidate.part for each in checks if each.kind == "most_items"]
    notes.doubts += [f"{part.name} is a draw." for part in counted if part.items < part.drawn_from]
    if thresholds and run.manifest.gate_sha256 != thresholds_sha256(thresholds):
        notes.warnings.append("The thresholds changed.")
    notes.warnings += local_judges.cautions(
        run.manifest.indicative_judges[:1], run.manifest.endpoints
    )
    notes.warnings += [note for each in checks for note in each.notes]
    rows = [decide(each, len(checks)) for each in checks]
    return notes.decision(rows), rows, len(set(notes.doubts)), len(set(notes.warnings))
