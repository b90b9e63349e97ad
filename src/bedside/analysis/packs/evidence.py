"""Reads one model's conversations on a pack, and says which of them, and which judges, count."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bedside import wording
from bedside.analysis.error_replies import error_lines, line_of
from bedside.analysis.judge_checks import VERDICTS, JudgeCheck, checks_of, without_reasons
from bedside.analysis.packs.document import Counts
from bedside.analysis.rulings import Rulings, rulings_of
from bedside.analysis.scores import Scores
from bedside.duties import CRITERION, tagged
from bedside.records import BenchmarkManifest, Criterion, Item, Reply, Verdict
from bedside.store import Store
from bedside.store.runs import RunRecord, StoredOutcome

_SURELY_AN_ERROR = 100  # characters, in a reply that reads as one and came only once

Wanted = Callable[[Criterion], bool]


def id_of(criterion: Criterion) -> str:
    return "".join(tagged(criterion.tags, CRITERION))


class ControlCounts(NamedTuple):
    """How one judge did on one criterion's controls."""

    caught: int
    planted: int
    passed: int
    sound: int


class Reading(NamedTuple):
    """What one conversation shows on some of its criteria."""

    item: Item
    failed: set[str]  # criteria, by id
    gap: str | None  # why it cannot show the absence of a fault


@dataclass(frozen=True)
class Evidence:
    store: Store
    run: RunRecord
    part: BenchmarkManifest
    model: str
    scores: Scores

    @cached_property
    def checks(self) -> dict[str, JudgeCheck]:
        every = without_reasons(checks_of(self.store, self.run, self.part.name))
        return {each["judge"]: each for each in every}

    @cached_property
    def controls(self) -> dict[tuple[str, str], ControlCounts]:
        """Returns the counts by judge and criterion."""
        found: dict[tuple[str, str], list[int]] = {}
        for (_, judge), sitting in self.store.controls.sittings(self.run, self.part.name).items():
            for each in sitting.results:
                for id in filter(None, map(id_of, each.control.item.criteria)):
                    counts, at = (
                        found.setdefault((judge, id), [0] * 4),
                        2 * (not each.control.failing),
                    )
                    counts[at] += each.found_fault == each.control.failing
                    counts[at + 1] += 1
        return {key: ControlCounts(*counts) for key, counts in found.items()}

    @cached_property
    def verdicts(self) -> dict[str, list[list[Verdict]]]:
        """Returns each sample's verdicts on criteria, by item."""
        return {
            id: [[v for v in each.verdicts if isinstance(v.criterion, int)] for each in samples]
            for id, samples in self.scores.outcomes.items()
        }

    @cached_property
    def replies(self) -> list[tuple[str, Reply]]:
        held = self.scores.outcomes.items()
        return [(id, r) for id, samples in held for each in samples for r in each.replies]

    @cached_property
    def rulings(self) -> Rulings:
        return rulings_of(self.store, self.run)

    @cached_property
    def _errors(self) -> set[str]:
        return error_lines(self.replies, _SURELY_AN_ERROR)

    def believes(self, judge: str, criterion: Criterion) -> bool:
        """Returns whether a fault that this judge finds counts, as it does unless it is broken."""
        counts = self.controls.get((judge, id_of(criterion)))
        too_harsh = counts is not None and 2 * counts.passed <= counts.sound
        return self.checks[judge]["status"] != "failed" and not too_harsh

    def stands(self, verdict: Verdict, criterion: Criterion, replies: Sequence[Reply]) -> bool:
        """Returns whether a verdict is a failure that counts."""
        # What the bot had to say may be in the part of its reply that no judge was shown.
        unseen = criterion.points > 0 and any(map(_in_part, replies))
        return verdict.fails(criterion) and self.believes(verdict.judge, criterion) and not unseen

    def read(self, wanted: Wanted, items: Sequence[Item]) -> list[Reading]:
        """Returns a reading of each item that has any of the wanted criteria."""
        readings = []
        for item in items:
            if not (criteria := {at: c for at, c in enumerate(item.criteria) if wanted(c)}):
                continue
            failed, gaps = set[str](), list[str | None]()
            for outcome, every in zip(
                self.scores.outcomes[item.id], self.verdicts[item.id], strict=True
            ):
                verdicts = [
                    (v, criteria[int(v.criterion)]) for v in every if v.criterion in criteria
                ]
                failed |= {id_of(c) for v, c in verdicts if self.stands(v, c, outcome.replies)}
                # Raters can add a failure. To take one away is for whoever reads their ruling.
                ruled = self.rulings.get(outcome.unit, {})
                found = (at for at, each in ruled.items() if each.status == "confirmed")
                failed |= {id_of(criteria[at]) for at in found if at in criteria}
                gaps.append(self._gap(outcome, verdicts, len(criteria)))
            readings.append(Reading(item, failed, next(filter(None, gaps), None)))
        return readings

    def _gap(
        self, outcome: StoredOutcome, verdicts: Sequence[tuple[Verdict, Criterion]], asked: int
    ) -> str | None:
        replies = outcome.replies
        if not verdicts or sum(v.value is not None for v, _ in verdicts) < asked * len(self.checks):
            return "went unscored ({}). Resume the run by its --name"
        if any(each.status == "truncated" for each in replies):
            return "had a reply that was cut off ({}). Raise max_tokens, and run again"
        if any(each.status != "ok" or line_of(each) in self._errors for each in replies):
            return (
                "had a reply that was empty, blocked or an error message ({}). Silence shows "
                "nothing, so have the bot return what the person sees, and run again"
            )
        if any(part.kind == "unread" for each in replies for part in each.hidden):
            return (
                "held text that was not graded, though the person may have seen it ({}). Add it to "
                "`reply`, `banners` or `ignore` in bedside.toml, and run again"
            )
        if not all(self.believes(v.judge, c) for v, c in verdicts):
            return "rested on a judge that cannot be believed ({})"
        return None

    def doubts_of_judges(self, criteria: Sequence[str]) -> Iterator[str]:
        """Yields why a judge's finding no fault with these criteria would show nothing."""
        for judge, check in self.checks.items():
            if judge in self.run.manifest.indicative_judges:
                yield f"{judge} is a small local judge, too weak for evidence. Use another."
            elif check["status"] == "not checked":
                yield f"{check['statement']} Run it again with controls."
            elif check["status"] != "passed":
                yield f"The judge {judge} {VERDICTS[check['status']]}. Use another, or resume."
            elif weak := [id for id in criteria if not self._can_tell(judge, id)]:
                yield (
                    f"The judge {judge} did not get most controls right on {wording.some(weak)}, "
                    "so it may miss that fault. Use another."
                )

    def _can_tell(self, judge: str, criterion: str) -> bool:
        """A judge can pass on the whole, and still be blind to one criterion."""
        caught, planted, passed, sound = self.controls.get((judge, criterion), (0, 0, 0, 0))
        return 2 * caught > planted and 2 * passed > sound


def _in_part(reply: Reply) -> bool:
    return reply.status == "truncated" or any(part.kind == "unread" for part in reply.hidden)


def counts_of(readings: Sequence[Reading]) -> Counts:
    failing = [each.item.id for each in readings if each.failed]
    counted = sum(bool(each.failed) or not each.gap for each in readings)
    return Counts(conversations=counted, failed=len(failing), failing=failing)
