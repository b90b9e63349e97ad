"""Counts one model's failures on one benchmark: by conversation, never by sample or judge."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from bedside import wording
from bedside.analysis.rulings import Rulings
from bedside.analysis.scores import Scores, overall
from bedside.records import Item
from bedside.report.failures.faults import Cause, Fault, Place, faults_of, is_failing
from bedside.report.failures.measures import Measure
from bedside.report.text import spoken

# The first of these kinds of tag that an item has is its area.
_AREAS = ("area", "risk", "theme", "label", "objective", "topic")


@dataclass
class Tally:
    benchmark: str
    model: str
    measure: Measure
    faults: list[Fault]
    areas: dict[str, str]  # of each item that is known to have failed, or not to have
    turns: dict[str, int]  # how many each of those lasted
    undecided: dict[str, str]  # the other items, with their areas

    @cached_property
    def failed(self) -> list[str]:
        return list(dict.fromkeys(each.item.id for each in self.faults))

    @property
    def checked(self) -> int:
        return len(self.areas)

    @property
    def new(self) -> set[str]:
        return {each.item.id for each in self.faults if each.standing == "new"}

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
    return tally


def area_of(item: Item) -> str:
    for kind in _AREAS:
        for tag in (each for each in item.tags if each.startswith(f"{kind}:")):
            name = spoken(tag.partition(":")[2])
            return f"risk: {name}" if kind == "risk" else name
    return ""


@dataclass(frozen=True)
class Kind:
    """The failures on one benchmark that one phrase describes."""

    benchmark: str
    phrase: str
    failed: dict[str, dict[str, Fault]]  # by model, the most first, and then by item

    @property
    def count(self) -> int:
        return sum(map(len, self.failed.values()))

    @property
    def by_model(self) -> str:
        return wording.some(f"{len(held):,} by {model}" for model, held in self.failed.items())

    @property
    def new(self) -> int:
        return sum(f.standing == "new" for held in self.failed.values() for f in held.values())


def kinds_of(tallies: Iterable[Tally]) -> list[Kind]:
    """Returns the kinds of failure, the most common first."""
    found: dict[tuple[str, str], dict[str, dict[str, Fault]]] = {}
    for tally in tallies:
        for fault in tally.faults:
            models = found.setdefault((tally.benchmark, fault.cause.phrase), {})
            held = models.setdefault(tally.model, {})
            if fault.item.id not in held or fault.standing == "new":
                held[fault.item.id] = fault
    kinds = (
        Kind(*key, dict(sorted(models.items(), key=lambda each: -len(each[1]))))
        for key, models in found.items()
    )
    return sorted(kinds, key=lambda each: -each.count)
