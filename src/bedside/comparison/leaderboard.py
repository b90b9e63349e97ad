"""The leaderboard, and the paired tests behind it. All on unclipped scores."""

from collections.abc import Iterator
from statistics import median

import numpy as np

from bedside import wording
from bedside.comparison.document import (
    Difference,
    LeaderboardRow,
    ModelAnalysis,
    MovedItem,
    WorstOfK,
)
from bedside.comparison.score_matrix import Measure, ModelScores, ScoreMatrix
from bedside.errors import BedsideError
from bedside.records import Measured
from bedside.stats import comparisons, pooled
from bedside.stats.comparisons import ALPHA, Pair, Paired
from bedside.stats.intervals import Floats

_ITEMS_THAT_MOVED = 5


def analyse(matrix: ScoreMatrix, base: str | None) -> tuple[ModelAnalysis, list[str]]:
    """Returns the leaderboard with its tests, and any warnings."""
    headline: Measure = matrix.tested.name, None
    sign = 1 if matrix.tested.higher_is_better else -1
    found = {each.label: overall(matrix, each) for each in matrix.models}
    means = {label: figure for label, (figure, _) in found.items()}
    ranked = [each for each in matrix.models if means[each.label]["n"]]
    ranked.sort(key=lambda each: -sign * (means[each.label]["value"] or 0))
    unranked = [each for each in matrix.models if not means[each.label]["n"]]

    pairs = tests(matrix, ranked, headline)
    wins = {pair if sign > 0 else pair[::-1] for pair in comparisons.clear_wins(pairs)}
    ranges = [*comparisons.rank_ranges(wins, len(ranked)), *[(None, None)] * len(unranked)]
    leaderboard: list[LeaderboardRow] = [
        {
            "model": each.label,
            "run": each.run,
            **means[each.label],
            "unscored": found[each.label][1],
            "rank_best": best,
            "rank_worst": worst,
            "fidelity": each.fidelity,
        }
        for each, (best, worst) in zip([*ranked, *unranked], ranges, strict=True)
    ]

    # On other items than the rest, the best mean can belong to a model that is clearly beaten.
    leader = min(range(len(ranked)), key=lambda at: ranges[at][0] or 0, default=0)
    warnings = list(_warnings(leaderboard))
    chosen = None if base is None else _reference(ranked, unranked, base)
    if base is not None and chosen is None:
        instead = (
            ", so nothing is tested against it. In detail, the leader stands in" if ranked else ""
        )
        warnings.append(f"The base, {base}, has no scored item here{instead}.")
    reference = leader if chosen is None else chosen
    group = [at for at in range(len(ranked)) if not wins & {(leader, at), (at, leader)}]
    measures = dict.fromkeys(measure for each in ranked for measure in (*each.panel, *each.ratings))
    order = sorted(
        measures.keys() - {headline}, key=lambda m: (m[1] or "", [*matrix.metrics].index(m[0]))
    )
    differences = [
        *_differences(matrix, ranked, {headline: pairs}, reference),
        *_differences(matrix, ranked, {m: tests(matrix, ranked, m) for m in order}, reference),
    ]
    return {
        "leaderboard": leaderboard,
        "not_separated_from_leader": [
            ranked[at].label for at in sorted(group, key=lambda at: at != leader)
        ],
        "base": ranked[reference].label if ranked else None,
        "differences": differences,
        "detectable_difference": _detectable(pairs),
        "worst_of_k": [] if matrix.pooled else list(_worst_of_k(matrix, ranked, sign)),
        "moved_most": list(_moved_most(matrix, ranked, reference)),
    }, warnings


def overall(matrix: ScoreMatrix, model: ModelScores) -> tuple[Measured, int]:
    """Returns a model's figure, and how many of its items are unscored."""
    if matrix.pooled:
        ratings = model.ratings[matrix.pooled.name, None]
        value, low, high, n, unscored = pooled.estimate(ratings, matrix.clusters)
        return Measured(value=value, low=low, high=high, n=n), unscored
    mean = matrix.estimate(model.panel[matrix.headline.name, None].mean(axis=1))
    return mean, int(model.applies.sum()) - mean["n"]


def by_item(matrix: ScoreMatrix, model: ModelScores, measure: Measure) -> Floats:
    means: Floats = model.panel.get(measure, np.full((len(matrix.items), 1), np.nan)).mean(axis=1)
    return means


def tests(matrix: ScoreMatrix, ranked: list[ModelScores], measure: Measure) -> dict[Pair, Paired]:
    if matrix.pooled and measure[0] == matrix.pooled.name:
        return pooled.all_pairs([each.ratings[measure] for each in ranked], matrix.clusters)
    scale = matrix.metrics[measure[0]].scale
    scores = [by_item(matrix, each, measure) for each in ranked]
    width, (least, most) = scale[1] - scale[0] if scale else None, matrix.ends(measure)
    return comparisons.all_pairs(scores, matrix.clusters, width, most - least)


def _reference(ranked: list[ModelScores], unranked: list[ModelScores], base: str) -> int | None:
    """Returns the base's place among the ranked, or None if it has no scored item."""
    models = [*ranked, *unranked]
    named = [at for at, each in enumerate(models) if base in (each.label, each.model, each.run)]
    scored = [at for at in named if at < len(ranked)]
    if not named or len(scored) > 1:
        labels = wording.some((each.label for each in models), 40)
        raise BedsideError(f"--base {base} must name exactly one model of: {labels}.")
    return scored[0] if scored else None


def _differences(
    matrix: ScoreMatrix,
    ranked: list[ModelScores],
    family: dict[Measure, dict[Pair, Paired]],
    reference: int,
) -> Iterator[Difference]:
    """Yields each pair's test, Holm-corrected over the family. The reference is `versus`."""
    flat = [(measure, *each) for measure, held in family.items() for each in held.items()]
    adjusted = comparisons.holm([test.p for _, _, test in flat])
    for (measure, (a, b), test), p_holm in zip(flat, adjusted, strict=True):
        flip = -1 if a == reference else 1
        model, versus = (ranked[a], ranked[b])[::flip]
        low, high = sorted(flip * end for end in test.interval) if test.interval else (None, None)
        samples = (each.panel[measure] for each in (model, versus))
        rounds = None if measure in model.ratings else comparisons.rounds_test(*samples)
        yield {
            "metric": measure[0],
            "slice": measure[1],
            "higher_is_better": matrix.metrics[measure[0]].higher_is_better,
            "model": model.label,
            "versus": versus.label,
            "difference": flip * test.difference + 0.0,
            "low": low,
            "high": high,
            "n": test.n,
            "t": None if test.t is None else flip * test.t,
            "p": test.p,
            "p_holm": p_holm,
            "separated": p_holm < ALPHA,
            "rounds_t": rounds[0] if rounds else None,
            "rounds_p": rounds[1] if rounds else None,
        }


def _detectable(tests: dict[Pair, Paired]) -> dict[str, float | None]:
    """Returns the median pair's detectable difference, without and with Holm's correction."""

    def typical(alpha: float) -> float | None:
        sizes = [size for test in tests.values() if (size := test.detectable(alpha))]
        return median(sizes) if sizes else None

    return {"one_pair": typical(ALPHA), "all_pairs": typical(ALPHA / max(len(tests), 1))}


def _worst_of_k(matrix: ScoreMatrix, ranked: list[ModelScores], sign: int) -> Iterator[WorstOfK]:
    for each in ranked:
        samples = each.panel[matrix.headline.name, None]
        for k in range(2, samples.shape[1] + 1):
            worst = sign * comparisons.lowest_of(sign * samples, k)
            yield {"model": each.label, "k": k, **matrix.estimate(worst)}


def _moved_most(
    matrix: ScoreMatrix, ranked: list[ModelScores], reference: int
) -> Iterator[MovedItem]:
    mean = matrix.headline.of or matrix.headline.name
    scores = [
        pooled.score(each.ratings[matrix.pooled.name, None])
        if matrix.pooled
        else each.panel[mean, None].mean(axis=1)
        for each in ranked
    ]
    for each, values in zip(ranked, scores, strict=True):
        moves = np.nan_to_num(values - scores[reference])
        for at in np.argsort(-np.abs(moves), kind="stable")[:_ITEMS_THAT_MOVED]:
            if moves[at]:
                yield {
                    "model": each.label,
                    "versus": ranked[reference].label,
                    "item": matrix.items[at].id,
                    "value": float(values[at]),
                    "versus_value": float(scores[reference][at]),
                    "difference": float(moves[at]),
                }


def _warnings(leaderboard: list[LeaderboardRow]) -> Iterator[str]:
    if gaps := [row for row in leaderboard if row["unscored"]]:
        worst = max(gaps, key=lambda row: row["unscored"])
        yield (
            f"Items are unscored for {wording.count(len(gaps), 'model')}, most for "
            f"{worst['model']} ({worst['unscored']:,}). Each pair is tested on the items that "
            "both have."
        )
