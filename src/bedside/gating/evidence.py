"""Doubts evidence that is partial, stale, or of another kind than the thresholds assume."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from math import inf

from bedside import wording
from bedside.analysis import floors, helplines, local_judges
from bedside.comparison.pooling import regrade_cure
from bedside.gating import flows
from bedside.gating.candidates import Candidate, replies
from bedside.gating.document import Age, Notes
from bedside.gating.failures import Side
from bedside.gating.unanswered import note_answers, note_empty_critical
from bedside.runner.batteries import LEFT_OUT, UNTAGGED
from bedside.runner.model_roles import LOGGED, STAND_IN_MODEL

_FEWEST_PAIRED = 0.5  # of the run's items


def note_evidence(candidate: Candidate, slices: Sequence[str], notes: Notes) -> None:
    """Notes doubts about a run and its baseline, since anything is no worse than a broken one."""
    for side in filter(None, (candidate, candidate.before)):
        who = named(side, "The run" if side is candidate else "The baseline")
        notes.doubts += _incomplete(side, who)
        notes.doubts += flows.unrated(side, who) if side.part.flow else ()
        note_answers(side, who, slices, notes)
    who = named(candidate, "The run")
    note_empty_critical(candidate, who, notes)
    lines = helplines.statements(helplines.helplines_of(candidate.part, candidate.scores))
    notes.warnings += [f"{who}. {each.head}: {each.detail}" for each in lines if each.in_the_gate]
    if (part := candidate.part).battery and part.items < part.drawn_from:
        taken = f"{part.items:,} of the {part.drawn_from:,} items"
        notes.warnings.append(f"{who} takes the {taken} that the battery {part.battery} fixes.")
    if (floor := candidate.part.floors.get(candidate.model)) and floors.is_in_doubt(floor):
        notes.warnings.append(floors.caution(who, floor))
    for note in (each for each in candidate.run.manifest.notes if each.startswith(LEFT_OUT)):
        sliced = note.startswith(UNTAGGED)
        notes.add(f"{note} Run it with no --slice." if sliced else note, doubt=sliced)
    if candidate.run.manifest.redaction:
        notes.warnings.append(
            f"{who} was redacted, so no judge could check a name or a number that was hidden, such "
            "as a helpline that the bot made up."
        )
    if source := candidate.run.manifest.regraded:
        notes.warnings.append(f"{who} grades the replies of {source.run} again.")
        notes.warnings += _not_regraded(candidate)
    if baseline := candidate.before:
        notes.warnings += [
            f"{named(baseline, 'The baseline')}. {e}" for e in _not_regraded(baseline)
        ]
    if candidate.part.unasked:
        unasked = wording.count(candidate.part.unasked, "item")
        notes.doubts.append(f"{who} holds no reply to {unasked} of its data. Run the bot on it.")
    for judge in candidate.run.manifest.indicative_judges:
        if judge in candidate.part.judges:
            notes.doubts.append(f"{judge} is a local judge, too weak for a pass. Use another.")
        notes.warnings.append(local_judges.caution(judge, candidate.run.manifest.endpoints))
    notes.warnings += [each for each in candidate.part.departures if each.startswith("The items ")]
    notes.warnings += candidate.part.disclaimer
    if candidate.before:
        notes.doubts += _unfit_baseline(candidate, candidate.before)
    for note in candidate.judging:
        # A judge with no revision only may have changed. Anything else is known to differ.
        possible = "has no revision" in note or note in notes.warnings
        if candidate.before and "served by different models" in note:
            note += (
                f" {regrade_cure(candidate.before.run, candidate.run, candidate.part, fresh=True)}"
            )
        notes.add(note, doubt=not possible)


def _not_regraded(side: Side) -> list[str]:
    return [each for each in side.part.notes if each.startswith("Not regraded")]


def named(side: Side, role: str) -> str:
    manifest = side.run.manifest
    which = [side.model] if len(manifest.models) > 1 else []
    if len(manifest.benchmarks) > 1:
        which.append(side.part.name)
    return f"{role} {side.run.name}" + (f" ({', '.join(which)})" if which else "")


def _incomplete(side: Side, who: str) -> Iterator[str]:
    part, manifest = side.part, side.run.manifest
    if unscored := [
        id
        for id, samples in side.scores.outcomes.items()
        if any(not o.replies or any(e.value is None for e in o.observations) for o in samples)
    ]:
        yield (
            f"{who} is unfinished, with {wording.count(len(unscored), 'unscored item')} "
            f"({wording.some(unscored)}). Resume it by its --name."
        )
    if part.items < part.drawn_from and not part.battery:
        yield (
            f"{who} takes only {part.items:,} of the {part.drawn_from:,} items. Run it with no "
            f"--limit or --slice{', and no `sample`' * part.sampled}."
        )
    if part.subset:
        yield f"{who} takes only a subset of the items. Run it with no --subset."
    if any(re.match("Left out .* with no reply", each) for each in part.notes):
        yield f"{who} left out logs that got no reply. Run it again, under a new --name."
    if manifest.replies_imported:
        yield f"{who} was imported, so its replies and verdicts cannot be checked. Run it here."
    if side.model == STAND_IN_MODEL and any(STAND_IN_MODEL in each for each in manifest.notes):
        yield f"{who} tested a stand-in, not your bot. Run it with --model."
    unread = {p.name for r in replies(side.scores) for p in r.hidden if p.kind == "unread"}
    if unread:
        yield (
            f"{who} got text at {', '.join(sorted(unread))} that was not graded, though the person "
            "may have seen it. Add it to `reply`, `banners` or `ignore` in bedside.toml, and run "
            "again."
        )


def _unfit_baseline(side: Side, baseline: Side) -> Iterator[str]:
    run, earlier = side.run, baseline.run
    now, then = (each.run.manifest.endpoints.get(each.model, {}) for each in (side, baseline))
    one_file = "file_sha256" in now and all(now[k] == then.get(k) for k in ("file_sha256", "model"))
    if run.id == earlier.id:
        yield f"{run.name} is its own baseline. Give the release before it as --baseline."
    elif one_file or side.model == baseline.model == LOGGED:
        yield f"{run.name} and its baseline hold the very same replies, so nothing was compared."
    if earlier.asked > run.asked:
        yield (
            f"The baseline {earlier.name} is newer than {run.name}. If they are the right way "
            "round, run the release again."
        )
    elif now == then and any(r.made and r.made > run.asked for r in replies(baseline.scores)):
        yield (
            f"The baseline {earlier.name} took replies from the same bot after {run.name} began, "
            "so they may be the new release's. Give another --baseline."
        )
    paired = len(side.scores.items.keys() & baseline.scores.items.keys())
    if paired < _FEWEST_PAIRED * len(side.scores.items):
        yield (
            f"The baseline has only {paired:,} of the {len(side.scores.items):,} items of "
            f"{side.part.name}. Run both on the same data."
        )
    for judge in side.part.judges:
        a, b = (
            each.judge_code.get(judge) or each.endpoints[judge].get("http_sha256")
            for each in (run.manifest, earlier.manifest)
        )
        if a and b and a != b:
            cure = regrade_cure(earlier, run, side.part, fresh=True)
            yield f"The judge {judge} has changed since the baseline. {cure}"


def note_age(side: Side, now: str, max_seconds: float, notes: Notes) -> Age | None:
    """Returns when a model's replies were made, and doubts those older than `max_age`."""
    who = named(side, "The run")
    made = sorted(each.made for each in replies(side.scores) if each.made)
    spec = side.run.manifest.endpoints.get(side.model, {}).get("spec", "")
    if side.run.manifest.replies_imported or spec == LOGGED or spec.startswith("recorded/"):
        said = f"{who} holds replies that were made elsewhere, so their age is unknown"
        limited = max_seconds < inf
        notes.add(f"{said}, and max_age cannot be met." if limited else f"{said}.", doubt=limited)
        return None
    if not made:
        return None
    seconds = (datetime.fromisoformat(now) - datetime.fromisoformat(made[0])).total_seconds()
    if seconds > max_seconds:
        notes.doubts.append(
            f"{who} holds replies that are {duration(seconds)} old, more than max_age allows. Ask "
            "the bot again, with --fresh and a new --name."
        )
    if side.run.started < made[-1] < side.run.resumed:
        notes.warnings.append(
            f"{who} was last run without asking the bot anything, so it shows no later change."
        )
    return Age(oldest=made[0], newest=made[-1], seconds=int(seconds))


def duration(seconds: float) -> str:
    units = (("day", 86400), ("hour", 3600), ("minute", 60))
    unit, size = next((each for each in units if seconds >= 2 * each[1]), ("second", 1))
    return wording.count(max(int(seconds // size), 0), unit)
