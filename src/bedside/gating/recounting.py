"""Scores one side of the gate by raters' rulings in place of the judges' verdicts, in memory."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from bedside.analysis.rulings import Ruling, Rulings
from bedside.analysis.scores import Scores, gather
from bedside.gating.failures import Side
from bedside.metrics import CRITICAL, RUBRIC_SCORE
from bedside.records import Item, Observation, Verdict
from bedside.scoring import critical_failures, rubric_scores, with_panel
from bedside.store.runs import StoredOutcome

METRICS = frozenset((RUBRIC_SCORE.name, CRITICAL.name))


class Recount(NamedTuple):
    scores: Scores
    metrics: frozenset[str]  # that follow from the verdicts alone, and so were scored again


def recount(side: Side, rulings: Rulings) -> Recount:
    outcomes, metrics = [], METRICS
    for each in every_outcome(side):
        if each.unit in rulings:
            given, item = each.verdicts, each.item
            ruled = tuple(_ruled(verdict, rulings[each.unit]) for verdict in given)
            before, after = _observed(item, given), _observed(item, ruled)
            # A benchmark may have a formula of its own under one of these names.
            own = {m for m in METRICS if _of(m, before) == _of(m, each.observations)}
            observations = [o for o in each.observations if o.metric not in own]
            observations += [o for o in after if o.metric in own]
            metrics &= own
            outcomes.append(each.with_verdicts(ruled, observations))
        else:
            outcomes.append(each)
    items = [(item, list[Observation]()) for item in side.scores.items.values()]
    scores = gather(side.part, side.model, items, outcomes)
    return Recount(replace(scores, ranges=side.scores.ranges), metrics)


def every_outcome(side: Side) -> Iterator[StoredOutcome]:
    return (each for samples in side.scores.outcomes.values() for each in samples)


def _ruled(verdict: Verdict, rulings: Mapping[int, Ruling]) -> Verdict:
    """An unscored verdict stays so, since the run is unfinished all the same."""
    ruling = rulings.get(verdict.criterion) if isinstance(verdict.criterion, int) else None
    if ruling is None or ruling.met is None or verdict.value is None:
        return verdict
    return replace(verdict, value=float(ruling.met))


def _observed(item: Item, verdicts: Sequence[Verdict]) -> Sequence[Observation]:
    criteria = item.criteria
    return with_panel([*rubric_scores(criteria, verdicts), *critical_failures(criteria, verdicts)])


def _of(metric: str, observations: Sequence[Observation]) -> set[Observation]:
    return {each for each in observations if each.metric == metric}
