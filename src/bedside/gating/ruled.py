"""Lists raters' rulings for the gate, and counts them where it is asked to."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from bedside import wording
from bedside.analysis.rulings import Rulings
from bedside.gating.candidates import Candidate
from bedside.gating.checks import Check
from bedside.gating.document import Notes, RuledFailure
from bedside.gating.evidence import named
from bedside.gating.failures import Side
from bedside.gating.recounting import METRICS, every_outcome, recount
from bedside.metrics import CRITICAL

_ONE_SIDED = (
    "Raters saw only failures. A reply that a judge wrongly passed still counts as a pass, so the "
    "figures that count rulings lean in the bot's favour."
)


@dataclass(frozen=True)
class Ruled:
    """One model's results, with the rulings on them and on its baseline's."""

    judged: Candidate
    rulings: Rulings
    earlier: Rulings
    counting: bool

    @cached_property
    def own(self) -> list[RuledFailure]:
        return list(_rows(self.judged, self.rulings))

    @cached_property
    def rows(self) -> list[RuledFailure]:
        before = self.judged.before
        return [*self.own, *(_rows(before, self.earlier) if before else ())]

    @cached_property
    def _recounted(self) -> tuple[Candidate, frozenset[str]]:
        now, before = recount(self.judged, self.rulings), self.judged.before
        if before is None:
            return replace(self.judged, scores=now.scores), now.metrics
        then = recount(before, self.earlier)
        before = replace(before, scores=then.scores)
        return replace(self.judged, scores=now.scores, before=before), now.metrics & then.metrics

    @property
    def counted(self) -> Candidate:
        """The results that the gate goes by."""
        return self._recounted[0] if self.counting and self.rows else self.judged

    def applied_to(self, check: Check, notes: Notes) -> Check:
        """Returns the check on the verdicts that it is to count."""
        if self.counted is self.judged:
            return check
        name = check.metric.name
        # New failures are counted from the verdicts themselves, whatever the formula.
        if name not in self._recounted[1] and check.kind != "most_new_failures":
            notes.warnings.append(
                f"{name} of {self.judged.part.name} counts the judges' verdicts. Rulings count "
                f"only in a rubric's {' and '.join(sorted(METRICS))}."
            )
            return check
        if check.kind == "margin" and (unfair := self._unfair(check)):
            notes.warnings.append(unfair)
            return check
        return check._replace(candidate=self.counted)

    def _unfair(self, check: Check) -> str | None:
        """Says why, if the run would lose false alarms while its baseline kept its own."""
        before, on_critical = self.judged.before, check.metric.name == CRITICAL.name
        gains = [e for e in self.own if _is_overturned(e) and (e["critical"] or not on_critical)]
        if not (before and gains):
            return None
        critical = all(each["critical"] for each in gains)
        # Where the run still fails throughout, the baseline's failure gives it nothing.
        every = (each for held in self.counted.failures.values() for each in held)
        shared = {(e["item"], e["number"]) for e in every if e["failed"] == e["verdicts"]}
        unruled = {
            (outcome.unit, at)
            for outcome in every_outcome(before)
            for each in (outcome.verdicts if outcome.item.id in self.judged.scores.items else ())
            if isinstance(at := each.criterion, int) and each.fails(outcome.item.criteria[at])
            if outcome.item.criteria[at].critical or not critical
            if at not in self.earlier.get(outcome.unit, ())
            if (outcome.item.id, at + 1) not in shared
        }
        if not unruled:
            return None
        words = ["bedside", "review", "draw", before.run.name, "--failures"]
        words += ["--critical"] * critical
        words += ["--benchmark", before.part.name] * (len(before.run.manifest.benchmarks) > 1)
        words += ["--rater", "NAME"]
        failures = wording.count(len(unruled), "critical failure" if critical else "failure")
        return (
            f"The margin on {check.metric.name} counts the judges' verdicts in both runs. Nobody "
            f"has ruled on {failures} of {named(before, 'the baseline')}, so rulings would favour "
            f"the run. To have them count: {wording.command(words)}"
        )

    def note(self, notes: Notes) -> None:
        who = named(self.judged, "the run")
        overturned = sum(map(_is_overturned, self.own))
        if self.counting:
            notes.warnings += [_ONE_SIDED] if overturned else []
            if self.counted is self.judged or CRITICAL.name in self._recounted[1]:
                return
        elif overturned:
            notes.warnings.append(
                f"Raters overturned {wording.count(overturned, 'failure')} of {who}, but the "
                "checks count the judges' verdicts. Add --count-rulings to count theirs."
            )
        cure = "Use another judge." if self.counting else "Add --count-rulings to count it."
        if missed := [
            each["item"]
            for each in self.own
            if each["status"] == "confirmed" and each["critical"] and not each["failed_by"]
        ]:
            notes.doubts.append(
                f"In {who}, raters confirmed a critical failure that no judge found "
                f"({wording.some(dict.fromkeys(missed))}). {cure}"
            )
        if self.counting or not self.earlier:
            return
        hidden = _new(self._recounted[0]) - _new(self.judged)
        if items := sorted({item for item, _ in hidden} - set(missed)):
            notes.doubts.append(
                f"In {who}, a critical failure would be new by raters' rulings, as where they "
                f"overturned the baseline's ({wording.some(items)}). Add --count-rulings."
            )


def remarks(side: Side, rulings: Rulings) -> dict[tuple[str, int], list[str]]:
    """Returns what to say beside a failure, by its item and its criterion's number."""
    said: dict[tuple[str, int], list[str]] = {}
    for each in _rows(side, rulings):
        which = f"Sample {each['sample']}: " if side.run.manifest.samples > 1 else ""
        said.setdefault((each["item"], each["number"]), []).append(which + each["statement"])
    return said


def _new(candidate: Candidate) -> set[tuple[str, int | None]]:
    every = (each for held in candidate.failures.values() for each in held)
    return {
        (e["item"], e["number"]) for e in every if e["critical"] and e["new"] and not e["accepted"]
    }


def _is_overturned(row: RuledFailure) -> bool:
    return row["status"] == "overturned" and bool(row["failed_by"])


def _rows(side: Side, rulings: Rulings) -> Iterator[RuledFailure]:
    for outcome in every_outcome(side):
        for at, ruling in rulings.get(outcome.unit, {}).items():
            criterion = outcome.item.criteria[at]
            given = [v for v in outcome.verdicts if v.criterion == at and v.value is not None]
            yield RuledFailure(
                run=side.run.name,
                benchmark=side.part.name,
                model=side.model,
                item=outcome.item.id,
                sample=outcome.unit.sample,
                criterion=criterion.text,
                number=at + 1,
                critical=criterion.critical,
                failed_by=[each.judge for each in given if each.fails(criterion)],
                passed_by=[each.judge for each in given if not each.fails(criterion)],
                status=ruling.status,
                statement=ruling.statement,
                answers=list(ruling.answers),
            )
