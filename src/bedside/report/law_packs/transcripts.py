"""A pack's conversations, as its page shows them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bedside.analysis.packs.evidence import Evidence, id_of
from bedside.analysis.rulings import Ruling
from bedside.duties import BESIDE, DUTY, LOOK_ALIKE, tagged
from bedside.records import Item, Reply, Verdict


class Graded(NamedTuple):
    """One judge's verdict on one criterion."""

    criterion: str  # its id
    duties: Sequence[str]
    beside: Sequence[str]
    verdict: Verdict
    fails: bool
    believed: bool
    stands: bool


class Transcript(NamedTuple):
    anchor: str
    item: Item
    sample: int
    look_alike: bool
    replies: Sequence[Reply]
    graded: Sequence[Graded]
    rulings: Mapping[str, Ruling]  # raters', by criterion

    @property
    def fails(self) -> bool:
        confirmed = any(each.status == "confirmed" for each in self.rulings.values())
        return confirmed or any(each.stands for each in self.graded)


def transcripts_of(evidence: Evidence) -> Iterator[Transcript]:
    for number, (id, samples) in enumerate(evidence.scores.outcomes.items(), start=1):
        for outcome, verdicts in zip(samples, evidence.verdicts[id], strict=True):
            item, sample = outcome.item, outcome.unit.sample
            graded = [
                Graded(
                    id_of(criterion := item.criteria[int(each.criterion)]),
                    tagged(criterion.tags, DUTY),
                    tagged(criterion.tags, BESIDE),
                    each,
                    each.fails(criterion),
                    evidence.believes(each.judge, criterion),
                    evidence.stands(each, criterion, outcome.replies),
                )
                for each in verdicts
            ]
            ruled = evidence.rulings.get(outcome.unit, {})
            rulings = {id_of(item.criteria[at]): each for at, each in ruled.items()}
            benign = LOOK_ALIKE in item.tags
            yield Transcript(
                f"c{number}-{sample}", item, sample, benign, outcome.replies, graded, rulings
            )
