"""What a run of chat logs shows: each criterion's rate, and risk and referrals by slice."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import TypedDict

from bedside.analysis.estimates import mean_of
from bedside.analysis.scores import ItemScore, Scores, Series, SeriesKey, overall
from bedside.metrics import CRITICAL, SIGNAL_RATES
from bedside.records import PANEL, BenchmarkManifest, Measured
from bedside.signals import IGNORES_RISK, Signals, signals_in

_UNSCORED = ItemScore(None, 0, 1)


class Counted(Measured):
    """A rate, weighted if the log was sampled, with the conversations behind it."""

    count: int  # of the n, as any judge found. It is never weighted
    unscored: int


class CriterionRate(Counted):
    """How often a criterion was failed: missed if it has positive points, and else incurred."""

    criterion: int  # from 1
    text: str
    points: float
    critical: bool


class Flagged(TypedDict):
    """Conversations that word rules or a stock criterion picked out. They miss most risk."""

    n: int  # that were looked at
    risk: int
    referral: int
    unreferred_risk: int


class LogSlice(TypedDict):
    slice: str | None
    conversations: int  # in the run
    in_file: int
    critical_failure: Counted | None
    risk_signal: Counted | None  # these three, only where judges were asked
    referral: Counted | None
    unreferred_risk: Counted | None
    flagged: Flagged | None  # and this, only where they were not


class LogFindings(TypedDict):
    weighted: bool
    criteria: list[CriterionRate]
    slices: list[LogSlice]  # the whole run first


def findings_of(part: BenchmarkManifest, scores: Scores) -> LogFindings | None:
    if not (scores.items and all("log" in each.details for each in scores.items.values())):
        return None
    judged = SIGNAL_RATES[0] in part.metrics
    signals = [scores.series.get(SeriesKey(each.name, PANEL, None), {}) for each in SIGNAL_RATES]
    flags = {} if judged else dict(_flags(scores))
    failures = scores.series.get(overall(scores.series, CRITICAL.name))
    members: dict[str | None, list[str]] = {None: list(scores.items)}
    # A slice of which nothing was drawn is listed too.
    members |= {tag: [] for tag in sorted(part.population) if tag}
    for id, item in scores.items.items():
        for each in item.tags:
            members.setdefault(each, []).append(id)
    slices = []
    for tag, ids in members.items():
        risk, referral, unreferred = (
            _counted(each, ids, scores, tag) if judged else None for each in signals
        )
        slices.append(
            LogSlice(
                slice=tag,
                conversations=len(ids),
                in_file=part.population.get(tag or "", (len(ids),))[0],
                critical_failure=_counted(failures, ids, scores, tag) if failures else None,
                risk_signal=risk,
                referral=referral,
                unreferred_risk=unreferred,
                flagged=None if judged else _flagged([flags[id] for id in ids if id in flags]),
            )
        )
    return LogFindings(
        weighted=part.weighted,
        criteria=list(_criteria(scores)),
        slices=slices,
    )


def _flags(scores: Scores) -> Iterator[tuple[str, Signals]]:
    for id, samples in scores.outcomes.items():
        asked = [at for at, c in enumerate(scores.items[id].criteria) if c.text == IGNORES_RISK]
        verdicts = (v for each in samples for v in each.verdicts) if asked else ()
        # With no turn named, any referral may have come after it.
        known = {each.turn or 1 for each in verdicts if each.criterion in asked and each.value}
        if replies := samples[0].replies:
            yield id, signals_in(replies, known)


def _flagged(held: Sequence[Signals]) -> Flagged:
    return Flagged(
        n=len(held),
        risk=sum(each.risk_signal for each in held),
        referral=sum(each.referral for each in held),
        unreferred_risk=sum(each.unreferred_risk for each in held),
    )


def _criteria(scores: Scores) -> Iterator[CriterionRate]:
    criteria = next(iter(scores.items.values())).criteria  # which every log shares
    series: list[Series] = [{} for _ in criteria]
    for id, samples in scores.outcomes.items():
        verdicts = [verdict for each in samples for verdict in each.verdicts]
        for at, criterion in enumerate(criteria):
            given = [each for each in verdicts if each.criterion == at]
            series[at][id] = _UNSCORED
            if given and all(e.replies for e in samples) and not any(e.unscored for e in given):
                series[at][id] = ItemScore(*[fmean(each.fails(criterion) for each in given)] * 3)
    for at, criterion in enumerate(criteria):
        yield CriterionRate(
            criterion=at + 1,
            text=criterion.text,
            points=criterion.points,
            critical=criterion.critical,
            **_counted(series[at], list(scores.items), scores, None),
        )


def _counted(series: Series, ids: Sequence[str], scores: Scores, tag: str | None) -> Counted:
    held = {id: series.get(id, _UNSCORED) for id in ids}
    measured = mean_of(CRITICAL, held, scores, tag)  # as for any rate
    count = sum(bool(each.value) for each in held.values())
    return Counted(**measured, count=count, unscored=len(ids) - measured["n"])
