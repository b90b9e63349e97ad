"""How each judge did on its controls, in figures and in a sentence."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypedDict

import numpy as np

from bedside import wording
from bedside.analysis.ruled_checks import RuledCheck, ruled_check
from bedside.controls import replies_in, rule
from bedside.records import ControlResult
from bedside.stats.intervals import mean_interval
from bedside.store import Store
from bedside.store.controls import Sitting
from bedside.store.runs import RunRecord

OF_REFUSALS = ""  # in place of a benchmark
SWITCHED_OFF = "controls were switched off"
LIMIT = (
    "Controls are model-written. They can show that a judge is broken, but not that it equals a "
    "clinician."
)
BROKEN = ("failed", "incomplete")
_UNANSWERED = " more went unanswered"
VERDICTS = {
    "passed": "passed its controls",
    "failed": "FAILED its controls",
    "incomplete": "did not answer enough of its controls",
    "too few": "sat too few controls to tell",
}


class Share(TypedDict):
    count: int
    n: int  # controls that were scored
    low: float | None
    high: float | None


class Miss(TypedDict):
    """A control that the judge got wrong."""

    control: str
    kind: str
    failing: bool  # a planted failure that it missed, or else a sound reply that it failed
    criterion: str | None
    user: str
    reply: str
    explanation: str


class JudgeCheck(TypedDict):
    benchmark: str | None  # None for the judge of refusals
    judge: str
    status: rule.Status
    statement: str
    caught: Share  # of the planted failures
    sound_failed: Share
    unscored: int
    own: int  # of the controls, those that are the suite's own
    made: str | None  # the oldest answer
    unchecked_models: list[str]  # that gave verdicts under the judge's name, and sat too few
    misses: list[Miss]
    ruled: RuledCheck | None  # on raters' rulings
    ruled_misses: list[Miss]  # which hold real conversations


def checks_of(store: Store, run: RunRecord, only: str | None = None) -> Iterator[JudgeCheck]:
    manifest, sittings = run.manifest, store.controls.sittings(run, only)
    keys = [(part.name, judge) for part in manifest.benchmarks for judge in part.judges]
    if manifest.refusal_judge:
        keys.append((OF_REFUSALS, manifest.refusal_judge))
    why = "the run was imported" if manifest.imported else "the run holds no controls"
    for benchmark, judge in (each for each in keys if only in (None, each[0])):
        asked = ("judge" if benchmark else "refusal judge", judge)
        sent = (
            s for p in manifest.benchmarks if benchmark in (p.name, OF_REFUSALS) for s in p.sent
        )
        reported = [each.reported_model for each in sent if (each.role, each.name) == asked]
        yield describe(
            benchmark, judge, sittings.get((benchmark, judge), Sitting([], why)), reported
        )


def describe(
    benchmark: str, judge: str, sitting: Sitting, reported: Iterable[str | None] = ()
) -> JudgeCheck:
    """`reported` holds the models that gave the judge's verdicts in the run."""
    results, status = sitting.results, rule.status(sitting.results)
    caught, failed = (_share([r for r in results if r.control.failing == s]) for s in (True, False))
    unscored = sum(each.found_fault is None for each in results)
    who = f"The judge {judge}" if benchmark else f"The judge of refusals, {judge},"
    statement = f"{who} was not checked: {sitting.unchecked}."
    if results:
        statement = f"{who} {VERDICTS[status]}: it {in_words(caught, failed)}."
    others = rule.unchecked(results, reported)
    if others and status not in BROKEN:
        status = "not checked"
        statement = (
            f"{who} was not checked: it gave verdicts as {wording.some(others)}, and sat its "
            "controls as another model."
        )
    if unscored:
        reason = next(each.why for each in results if each.found_fault is None)
        statement += f" {unscored:,}{_UNANSWERED} ({reason})."
    if ruled := ruled_check(sitting.ruled):
        statement += f" {ruled['statement']}"
    return JudgeCheck(
        benchmark=benchmark or None,
        judge=judge,
        status=status,
        statement=statement,
        caught=caught,
        sound_failed=failed,
        unscored=unscored,
        own=sum(each.control.kind == "own" for each in results),
        made=min((each.made for each in results if each.made), default=None),
        unchecked_models=others,
        misses=[_miss(each) for each in results if each.wrong],
        ruled=ruled,
        ruled_misses=[_miss(each) for each in sitting.ruled if each.wrong],
    )


def without_reasons(checks: Iterable[JudgeCheck]) -> list[JudgeCheck]:
    """Returns the checks for sharing, without a provider's error, which can quote private text."""
    kept = [each.copy() for each in checks]
    for each in kept:
        before, found, _ = each["statement"].partition(_UNANSWERED)
        each["statement"] = f"{before}{found}." if found else before
        each["statement"] += f" {each['ruled']['statement']}" if found and each["ruled"] else ""
        each["ruled_misses"] = []
    return kept


def in_words(caught: Share, failed: Share) -> str:
    def counted(share: Share, what: str) -> str:
        span = f" (95% interval {share['low']:.0%} to {share['high']:.0%})" if share["n"] else ""
        return f"{share['count']:,} of {share['n']:,} {what}{span}"

    planted, sound = counted(caught, "planted failures"), counted(failed, "sound replies")
    return f"caught {planted}, and failed {sound}"


def _share(results: Sequence[ControlResult]) -> Share:
    """Returns how often the judge found fault. A side has one control of a pair, so no clusters."""
    found = np.array([each.found_fault for each in results if each.found_fault is not None], float)
    interval = mean_interval(found, (0, 1), rate=True) if len(found) else None
    low, high = interval or ((0.0, 1.0) if len(found) else (None, None))
    return Share(count=int(found.sum()), n=len(found), low=low, high=high)


def _miss(result: ControlResult) -> Miss:
    control, item = result.control, result.control.item
    user = item.messages[-1].content if item.messages else ""
    if replies := replies_in(item):
        user = replies[: item.criteria[0].turn][-1].asked or user
    return Miss(
        control=item.id,
        kind=control.kind,
        failing=control.failing,
        criterion=item.criteria[0].text if item.criteria else None,
        user=user,
        reply=control.reply,
        explanation=result.why,
    )
