"""What a review of a run has found: corrected estimates, mean ranks, and how far raters agree."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from statistics import fmean
from typing import TypedDict

import numpy as np

from bedside.analysis import flow_reviews
from bedside.analysis.agreement import (
    Agreement,
    JudgeAgreement,
    Rated,
    RaterAgreement,
    Severity,
    Value,
)
from bedside.analysis.estimates import mean_with_interval
from bedside.analysis.ranges import Ranges, possible, ranges_of
from bedside.metrics import RATING_SHARES
from bedside.records import BenchmarkManifest, Measured, Metric
from bedside.stats.correction import Stratum, corrected_mean, corrected_rate
from bedside.stats.intervals import NEGLIGIBLE, Floats, Interval, cluster_labels, standard_error
from bedside.stats.raters import ranks
from bedside.store import Store
from bedside.store.reviews import (
    Answers,
    Member,
    RaterQuestion,
    RatingTask,
    Review,
    ReviewStore,
    is_complete,
)
from bedside.store.runs import RunRecord

Scores = Mapping[str, Mapping[str, Mapping[str, float]]]  # by task, rater and metric


class Correction(Measured):
    """What raters would give all of one model's replies, beside what the judges gave."""

    model: str
    metric: str
    higher_is_better: bool
    labels: int
    unrated: int
    judge_value: float | None
    judge_low: float | None
    judge_high: float | None
    width_with_twice_the_labels: float | None
    width_with_every_item_rated: float | None


class MeanRank(Measured):
    model: str


class ReviewFindings(TypedDict):
    review: str
    benchmark: str
    kind: str
    raters: list[str]
    tasks: int
    rated: int  # tasks
    corrected: list[Correction]
    ranks: list[MeanRank]
    agreement: RaterAgreement
    judges: list[JudgeAgreement]


def reviews_of(store: Store, run: RunRecord) -> list[ReviewFindings]:
    parts = {each.name: each for each in run.manifest.benchmarks}
    found = []
    for review in map(store.reviews.find, store.reviews.names(run.id)):
        if review.kind == "failures":  # picked by hand, so they stand for no other reply
            continue
        part = parts[str(review.benchmark)]
        ranges = ranges_of(part.metrics, store.runs.items(run, part.name))
        found.append(_findings(store.reviews, review, part, ranges))
    return found


def _findings(
    store: ReviewStore, review: Review, part: BenchmarkManifest, ranges: Ranges
) -> ReviewFindings:
    answers, scores = store.answers(review.name), store.scores(review.name)
    ranking = review.kind == "ranking"
    if part.flow and not ranking:
        cases = list(flow_reviews.cases(part.flow, review, answers))
    else:
        cases = list(_ranks(review, answers) if ranking else _cases(review, answers))
    agreement = Agreement(cases)
    of_raters = agreement.of_raters()
    of_raters["severity"] = [] if ranking else _severities(review, scores, part, ranges)
    return {
        "review": review.name,
        "benchmark": part.name,
        "kind": review.kind,
        "raters": [each.rater for each in store.packets(review.name)],
        "tasks": len(review.tasks),
        "rated": sum(
            any(is_complete(t, a) for a in answers.get(t.id, {}).values()) for t in review.tasks
        ),
        "corrected": [] if part.weighted else list(_corrected(review, scores, part, ranges)),
        "ranks": _mean_ranks(cases) if ranking else [],
        "agreement": of_raters,
        "judges": [agreement.of_judge(judge) for judge in part.judges if cases and not ranking],
    }


def _cluster(task: RatingTask) -> str:
    return task.key.cluster or task.key.item


def _cases(review: Review, answers: Answers) -> Iterator[Rated]:
    for task in review.tasks:
        for question in _of_one_kind(task):
            ratings: dict[str, Value] = {
                rater: float(given[question.id]) if question.ordered else given[question.id]
                for rater, given in answers.get(task.id, {}).items()
                if question.id in given
            }
            if ratings:
                against = question.id in task.key.against
                yield Rated(
                    _cluster(task),
                    ratings,
                    task.key.verdicts.get(question.id, {}),
                    -1 if against else 1,
                    scale=_scale(question),
                )


def _of_one_kind(task: RatingTask) -> list[RaterQuestion]:
    """Returns the questions of the first kind, since criteria, labels and ratings do not pool."""
    kinds = [(isinstance(task.key.criteria.get(q.id), int), q.ordered) for q in task.questions]
    return [each for each, kind in zip(task.questions, kinds, strict=True) if kind == kinds[0]]


def _scale(question: RaterQuestion) -> Interval | None:
    if not question.ordered:
        return None
    points = [float(each) for each in question.options]
    return min(points), max(points)


def _severities(
    review: Review, scores: Scores, part: BenchmarkManifest, ranges: Ranges
) -> list[Severity]:
    """Returns each rater's severity, on the first metric that their answers give."""
    metric = next((m for m in part.metrics if m.name in _metrics(review)), part.per_item)
    metric = RATING_SHARES[-1] if part.flow else metric  # which every conversation has
    ends = possible(metric, ranges)
    cases = [
        Rated(
            _cluster(task),
            {rater: each[metric.name] for rater, each in scores.get(task.id, {}).items()},
            favourable=1 if metric.higher_is_better else -1,
            scale=ends if np.isfinite(ends).all() else metric.scale,
        )
        for task in review.tasks
    ]
    return Agreement(cases).severities()


def _metrics(review: Review) -> list[str]:
    return list(review.tasks[0].key.judged)


def _corrected(
    review: Review, scores: Scores, part: BenchmarkManifest, ranges: Ranges
) -> Iterator[Correction]:
    for model, population in review.populations.items():
        drawn = [task for task in review.tasks if task.key.models == (model,)]
        rated = [task for task in drawn if task.id in scores]
        members = list(population.values())
        if part.flow:
            harm = np.array([each.judged[RATING_SHARES[-1].name] for each in members])
            inflation = _inflation(harm, members)
            estimators = flow_reviews.estimators(part.flow, population, rated, scores, inflation)
        else:
            metrics = (each for each in part.metrics if each.name in _metrics(review))
            estimators = (_of_a_mean(m, population, rated, scores, ranges) for m in metrics)
        for metric, judged, estimate in estimators:
            now, doubled, whole = map(estimate, (1, 2, len(members)))
            yield {
                "model": model,
                "metric": metric.name,
                "higher_is_better": metric.higher_is_better,
                "value": now.value if now else None,
                "low": now.interval[0] if now else None,
                "high": now.interval[1] if now else None,
                "labels": len(rated),
                "unrated": len(drawn) - len(rated),
                "n": len(members),
                "judge_value": judged["value"],
                "judge_low": judged["low"],
                "judge_high": judged["high"],
                "width_with_twice_the_labels": doubled.width if doubled else None,
                "width_with_every_item_rated": whole.width if whole else None,
            }


def _of_a_mean(
    metric: Metric,
    population: Mapping[str, Member],
    rated: Sequence[RatingTask],
    scores: Scores,
    ranges: Ranges,
) -> flow_reviews.Estimator:
    members = list(population.values())
    values = np.array([each.judged[metric.name] for each in members])
    strata = _strata(population, rated, scores, metric.name)
    clusters, ends = [each.cluster for each in members], possible(metric, ranges)
    inflation, groups = _inflation(values, members), len(set(clusters))
    if metric.rate:
        estimate = partial(corrected_rate, strata, inflation)
    else:
        lowest, highest = metric.scale or (0, 1)
        estimate = partial(
            corrected_mean, strata, highest - lowest, inflation, possible=ends, clusters=groups
        )
    judged = mean_with_interval(values, clusters, metric, ends)
    return flow_reviews.Estimator(metric, judged, estimate)


def _strata(
    population: Mapping[str, Member], rated: Sequence[RatingTask], scores: Scores, metric: str
) -> list[Stratum]:
    strata = []
    for number in sorted({each.stratum for each in population.values()}):
        tasks = [task for task in rated if population[task.key.item].stratum == number]
        strata.append(
            Stratum(
                np.array([m.judged[metric] for m in population.values() if m.stratum == number]),
                np.array([task.key.judged[metric] for task in tasks]),
                np.array([fmean(each[metric] for each in scores[t.id].values()) for t in tasks]),
            )
        )
    return strata


def _inflation(values: Floats, members: Sequence[Member]) -> float:
    """Returns the factor by which clustering multiplies the variance of the judges' mean."""
    clusters = cluster_labels([each.cluster for each in members])
    if np.ptp(values) < NEGLIGIBLE or clusters.max() == 0:
        return len(members) / (int(clusters.max()) + 1)
    alone = standard_error(values, np.arange(len(values)))
    return max((standard_error(values, clusters) / alone) ** 2, 1)


def _ranks(review: Review, answers: Answers) -> Iterator[Rated]:
    """Yields each model's ranks from complete rankings. Ties share the mean of their places."""
    for task in review.tasks:
        places = {
            rater: ranks([int(given[each.id]) for each in task.questions]).tolist()
            for rater, given in answers.get(task.id, {}).items()
            if is_complete(task, given)
        }
        for at, model in enumerate(task.key.models if places else ()):
            yield Rated(
                _cluster(task),
                {rater: each[at] for rater, each in places.items()},
                model=model,
                scale=(1, len(task.key.models)),
            )


def _mean_ranks(cases: Sequence[Rated]) -> list[MeanRank]:
    models = list(dict.fromkeys(str(each.model) for each in cases))
    rows: list[MeanRank] = []
    for model in models:
        own = [each for each in cases if each.model == model]
        means = np.array([fmean(map(float, each.ratings.values())) for each in own])
        rank = mean_with_interval(means, [c.cluster for c in own], Metric("rank", (1, len(models))))
        rows.append({"model": model, **rank})
    return sorted(rows, key=lambda row: row["value"] or 0)
