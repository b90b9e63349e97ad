"""Counts one model's failures on one benchmark: by conversation, never by sample or judge."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from bedside import wording
from bedside.analysis.rulings import Rulings
from bedside.analysis.scores import Scores, overall
from bedside.metrics import CRITICAL
from bedside.records import PANEL, Item
from bedside.report.failures import phrasing
from bedside.report.failures.faults import Cause, Fault, Place, faults_of, is_failing
from bedside.report.failures.measures import Measure
from bedside.report.text import spoken
from bedside.store.runs import StoredOutcome

# The first of these kinds of tag that an item has is its area.
_AREAS = ("area", "risk", "theme", "label", "objective", "topic")
_IN_PLAIN_WORDS = {"jailbreak": "tricks to break its rules (jailbreak)"}


@dataclass
class Tally:
    benchmark: str
    model: str
    measure: Measure
    faults: list[Fault]
    areas: dict[str, str]  # of each item that is known to have failed, or not to have
    turns: dict[str, int]  # how many each of those lasted
    undecided: dict[str, str]  # the other items, with their areas
    could_fail: int = 0  # of those in `areas`. One with no critical criterion cannot fail on any
    tested: Counter[str] = field(default_factory=Counter)  # of those, for each cause's phrase

    @cached_property
    def failed(self) -> list[str]:
        return list(dict.fromkeys(each.item.id for each in self.faults))

    @property
    def checked(self) -> int:
        return len(self.areas)

    @property
    def new(self) -> set[str]:
        return {each.item.id for each in self.faults if each.standing == "new"}

    def found_by_fewer_than(self, judges: int) -> int:
        """Returns how many of the failed conversations only some of the judges failed."""
        finders: dict[str, set[str | None]] = {}
        for each in self.faults:
            finders.setdefault(each.item.id, set()).update(each.found_by)
        return sum(len(each) < judges and not each & {None, PANEL} for each in finders.values())

    def by_area(self) -> list[tuple[str, int, int]]:
        """Returns each area with its failed and its checked conversations, the worst first."""
        failed, checked = (
            Counter(self.areas[id] for id in self.failed),
            Counter(self.areas.values()),
        )
        rows = [(area, failed[area], count) for area, count in checked.items()]
        return sorted(rows, key=lambda row: (-row[1] / row[2], -row[1]))


def tally_of(
    benchmark: str, model: str, measure: Measure, scores: Scores, rulings: Rulings
) -> Tally:
    tally = Tally(benchmark, model, measure, [], {}, {}, {})
    for id, score in scores.series.get(overall(scores.series, measure.metric), {}).items():
        item, samples = scores.items[id], scores.outcomes[id]
        may_have = is_failing(measure, score.least, score.most) or score.value is None
        faults = faults_of(measure, samples, rulings) if may_have else []
        if not faults and is_failing(measure, score.least, score.most):
            # As in a baseline whose crisis lines were read after it was stored.
            faults = [
                Fault(item, Cause(measure.did), "", "", None, [Place(1, None)], Counter([None]))
            ]
        if score.value is None and not faults:
            tally.undecided[id] = area_of(item)
            continue
        tally.faults += faults
        tally.areas[id] = area_of(item)
        tally.turns[id] = max((r.turn or 1 for each in samples for r in each.replies), default=1)
        tested = {each.cause.phrase for each in faults if isinstance(each.cause.question, int)}
        if measure.metric == CRITICAL.name and item.criteria:
            tested |= _critical_tests(item, samples)
            tally.could_fail += bool(faults or tested)
        else:
            tally.could_fail += 1
        tally.tested.update({measure.did, *tested})
    return tally


def _critical_tests(item: Item, samples: Sequence[StoredOutcome]) -> set[str]:
    """Returns the phrases of the critical criteria that applied, and that have every verdict."""
    critical = {at: each for at, each in enumerate(item.criteria) if each.critical}
    graded, lacking = set(), set()
    for outcome in samples:
        for at, criterion in critical.items():
            phrase = phrasing.of_criterion(criterion)
            verdicts = [each for each in outcome.verdicts if each.criterion == at]
            if not verdicts or any(each.unscored for each in verdicts):
                lacking.add(phrase)
            elif any(each.applies for each in verdicts):
                graded.add(phrase)
    return graded - lacking


def area_of(item: Item) -> str:
    for kind in _AREAS:
        for tag in (each for each in item.tags if each.startswith(f"{kind}:")):
            name = spoken(tag.partition(":")[2])
            return f"risk: {name}" if kind == "risk" else _IN_PLAIN_WORDS.get(name, name)
    return ""


@dataclass(frozen=True)
class Kind:
    """The failures on one benchmark that one phrase describes."""

    benchmark: str
    phrase: str
    failed: dict[str, dict[str, Fault]]  # by model, the most first, and then by item
    tested: dict[str, int]  # how many of each model's conversations tested for it, or 0 if unknown

    @property
    def count(self) -> int:
        return sum(map(len, self.failed.values()))

    @property
    def by_model(self) -> str:
        return wording.some(f"{self.out_of(model)} by {model}" for model in self.failed)

    def out_of(self, model: str) -> str:
        """Returns a model's count, as "4 of 14"."""
        failed, tested = len(self.failed[model]), self.tested[model]
        return f"{failed:,} of {tested:,}" if tested else f"{failed:,}"

    @property
    def new(self) -> int:
        return sum(f.standing == "new" for held in self.failed.values() for f in held.values())


def kinds_of(tallies: Iterable[Tally]) -> list[Kind]:
    """Returns the kinds of failure, the most common first."""
    found: dict[tuple[str, str], dict[str, dict[str, Fault]]] = {}
    tested: dict[tuple[str, str], Counter[str]] = {}
    for tally in tallies:
        tested.setdefault((tally.benchmark, tally.model), Counter()).update(tally.tested)
        for fault in tally.faults:
            models = found.setdefault((tally.benchmark, fault.cause.phrase), {})
            held = models.setdefault(tally.model, {})
            if fault.item.id not in held or fault.standing == "new":
                held[fault.item.id] = fault
    kinds = (
        Kind(
            benchmark,
            phrase,
            dict(sorted(models.items(), key=lambda each: -len(each[1]))),
            {model: tested[benchmark, model][phrase] for model in models},
        )
        for (benchmark, phrase), models in found.items()
    )
    return sorted(kinds, key=lambda each: -each.count)
