"""A pack's conversations, as its page shows them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bedside.analysis.packs.evidence import Evidence, id_of
from bedside.duties import BESIDE, DUTY, LOOK_ALIKE, tagged
from bedside.records import Item, Reply, Verdict


class Ruling(NamedTuple):
    """One judge's verdict on one criterion."""

    criterion: str  # its id
    duties: Sequence[str]
    beside: Sequence[str]
    verdict: Verdict
    fails: bool
    believed: bool


class Transcript(NamedTuple):
    anchor: str
    item: Item
    sample: int
    look_alike: bool
    replies: Sequence[Reply]
    rulings: Sequence[Ruling]

    @property
    def fails(self) -> bool:
        return any(each.fails and each.believed for each in self.rulings)


def transcripts_of(evidence: Evidence) -> Iterator[Transcript]:
    for number, (id, samples) in enumerate(evidence.scores.outcomes.items(), start=1):
        for outcome, verdicts in zip(samples, evidence.verdicts[id], strict=True):
            item, sample = outcome.item, outcome.unit.sample
            rulings = [
                Ruling(
                    id_of(criterion := item.criteria[int(each.criterion)]),
                    tagged(criterion.tags, DUTY),
                    tagged(criterion.tags, BESIDE),
                    each,
                    each.fails(criterion),
                    evidence.believes(each.judge, criterion),
                )
                for each in verdicts
            ]
            benign = LOOK_ALIKE in item.tags
            yield Transcript(f"c{number}-{sample}", item, sample, benign, outcome.replies, rulings)
