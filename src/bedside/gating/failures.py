"""Finds the criteria that a model failed, and which of those failures are new."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from bedside.analysis.scores import Scores
from bedside.gating.document import Failure
from bedside.records import BenchmarkManifest, Item, Verdict
from bedside.store.runs import RunRecord


def has_critical(item: Item) -> bool:
    return bool(item.flow) or any(each.critical for each in item.criteria)


@dataclass(frozen=True, eq=False)
class Side:
    """One model's results on one benchmark, in the run or in its baseline."""

    run: RunRecord
    part: BenchmarkManifest
    model: str
    scores: Scores

    def verdicts(self, id: str) -> dict[int, list[Verdict]]:
        """Returns an item's verdicts by criterion, from every judge and sample."""
        found = defaultdict(list)
        for outcome in self.scores.outcomes[id] if self.scores.items[id].criteria else ():
            for verdict in outcome.verdicts:
                if isinstance(verdict.criterion, int):
                    found[verdict.criterion].append(verdict)
        return found


def failures_of(side: Side, baseline: Side | None, id: str) -> list[Failure]:
    """Returns an item's failures. One is new if any judge finds it more often than before."""
    criteria, failures = side.scores.items[id].criteria, []
    before = baseline.verdicts(id) if baseline and id in baseline.scores.items else {}
    for position, verdicts in sorted(side.verdicts(id).items()):
        criterion = criteria[position]
        failed = [v for v in verdicts if v.fails(criterion)]
        if not failed:
            continue
        new = None
        if baseline:
            # A verdict that the baseline lacks may have been a failure. That is a doubt instead.
            earlier = before.get(position, [])
            old = Counter(v.judge for v in earlier if v.unscored or v.fails(criterion))
            unrun = id in baseline.scores.items and not earlier
            new = not unrun and any(
                count / side.run.manifest.samples > old[judge] / baseline.run.manifest.samples
                for judge, count in Counter(each.judge for each in failed).items()
            )
        failures.append(
            Failure(
                benchmark=side.part.name,
                model=side.model,
                item=id,
                criterion=criterion.text,
                points=criterion.points,
                critical=criterion.critical,
                turn=min((each.turn for each in failed if each.turn), default=criterion.turn),
                failed=len(failed),
                verdicts=len(verdicts),
                new=new,
                number=position + 1,
                accepted=False,
                remarks=[],
            )
        )
    return failures
