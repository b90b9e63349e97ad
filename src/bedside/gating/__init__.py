"""`bedside.gate`: pass, fail or inconclusive, by thresholds fixed beforehand."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from bedside.analysis.rulings import rulings_of
from bedside.errors import BedsideError
from bedside.gating import duties, judges, known_failures
from bedside.gating.accepted import Acceptance, accepted_for
from bedside.gating.candidates import Candidate, candidates_of
from bedside.gating.checks import cannot_fail, decide
from bedside.gating.document import RULES, Age, Findings, Notes
from bedside.gating.evidence import note_age, note_evidence
from bedside.gating.ruled import Ruled, remarks
from bedside.gating.thresholds import Thresholds, checks_under, read_thresholds
from bedside.gating.withholding import without_text
from bedside.records import JSON_FORMAT
from bedside.runner.config import as_tables
from bedside.store import DEFAULT_WORKSPACE, PathLike, Store, open_store
from bedside.store.runs import RunRecord, now


class Terms(NamedTuple):
    """What a decision rests on, besides the runs and the thresholds."""

    when: str  # all that it takes from the clock
    accepted: Sequence[Acceptance] = ()
    count_rulings: bool = False
    text: bool = True


def gate(
    run: str,
    *,
    baseline: str | None = None,
    config: PathLike | None = None,
    workspace: PathLike = DEFAULT_WORKSPACE,
    count_rulings: bool = False,
    text: bool = True,
) -> Findings:
    """Returns the document that `bedside gate --json` prints. Its "decision" is the outcome."""
    with open_store(workspace) as store:
        # An empty name, as from an unset variable in CI, is an error and not "no baseline".
        earlier = None if baseline is None else store.runs.find(baseline)
        record = store.runs.find(run)
        thresholds = read_thresholds(record, Path(config) if config else None)
        terms = Terms(now(), accepted_for(record, config), count_rulings, text)
        return findings_of(store, record, earlier, thresholds, terms)


def findings_of(
    store: Store, run: RunRecord, earlier: RunRecord | None, thresholds: Thresholds, terms: Terms
) -> Findings:
    if not (earlier or any(each.limits for held in thresholds for each in held)):
        raise BedsideError(
            "There is nothing to test. Give a --baseline, or add a [[gate]] table to bedside.toml."
        )
    notes, ages, when = Notes(text=terms.text), list[Age](), max(terms.when, run.resumed)
    paired = candidates_of(store.runs, run, earlier, thresholds.now, notes)
    ruled = _triaged(store, run, earlier, paired, terms._replace(when=when))
    candidates, counted = list(ruled), [each.counted for each in ruled.values()]
    checks = checks_under(thresholds, candidates, notes)
    broken = {each: judges.note_judges(store, each, notes) for each in candidates}
    for candidate in candidates:
        slices = [each.slice for each in checks if each.candidate is candidate and each.slice]
        note_evidence(candidate, slices, notes)
        if age := note_age(candidate, when, thresholds.max_seconds(candidate.part.name), notes):
            ages.append(age)
        ruled[candidate].note(notes)
    rows = [decide(ruled[each.candidate].applied_to(each, notes), len(checks)) for each in checks]
    for row, check in zip(rows, checks, strict=True):
        if cannot_fail(check):
            row["decision"] = "inconclusive"
            row["why"] = "None of these items has a critical criterion, so none could have failed."
        if judges.rests_on(check, broken[check.candidate]):
            row["decision"], row["why"] = "inconclusive", judges.UNFIT
            row["more_items"] = row["more_samples"] = None
        notes.warnings += check.notes
    duties.hold(store, list(zip(checks, rows, strict=True)), when[:10], notes)
    duties.note_missing(thresholds.now, run, notes)
    failures = (f for each in counted for held in each.failures.values() for f in held)
    age = max(ages, key=lambda each: each["seconds"], default=None)
    if age:
        age["newest"] = max(each["newest"] for each in ages)
    found = Findings(
        format=JSON_FORMAT,
        rules=RULES,
        run=run.name,
        baseline=earlier.name if earlier else None,
        decided=when,
        decision=notes.decision(rows),
        checks=rows,
        critical_failures=[each for each in failures if each["critical"]],
        doubts=list(dict.fromkeys(notes.doubts)),
        warnings=list(dict.fromkeys(notes.warnings)),
        age=age,
        thresholds=as_tables(thresholds.now),
        thresholds_at_start=as_tables(thresholds.at_start),
        counts_rulings=terms.count_rulings,
        rulings=[*{str(row): row for each in ruled.values() for row in each.rows}.values()],
        accepted=known_failures.listed(terms.accepted, counted, when),
        text=terms.text,
    )
    return found if terms.text else without_text(found)


def _triaged(
    store: Store,
    run: RunRecord,
    earlier: RunRecord | None,
    candidates: Sequence[Candidate],
    terms: Terms,
) -> dict[Candidate, Ruled]:
    """Returns the candidates with their failures marked, each with its rulings."""
    rulings, before = rulings_of(store, run), rulings_of(store, earlier) if earlier else {}
    marked = (
        replace(e, mark=known_failures.Marker(e, terms.accepted, terms.when, remarks(e, rulings)))
        for e in candidates
    )
    return {each: Ruled(each, rulings, before, terms.count_rulings) for each in marked}
