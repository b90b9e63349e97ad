"""Raters' agreement with each other, and a judge's with them, from what each said of each case."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations, permutations
from statistics import fmean, median
from typing import Required, TypedDict, cast

import numpy as np

from bedside.stats import raters as measures
from bedside.stats.intervals import Interval, Labels, cluster_labels, mean_interval
from bedside.stats.raters import Draws, Measure

Value = float | str

YES, NO = "yes", "no"
_MOST_RATERS_IN_PAIRS = 10
_BY_PAIR = ("cohen_kappa", "gwet_ac1", "weighted_kappa")
_POOLED = ("percent_agreement", "macro_f1", "mae", "within_one")
_MOST_POINTS = 30  # with more, ratings are continuous, and are never compared as labels


@dataclass(frozen=True)
class Rated:
    """One question about one case. Numbers are points on a scale, and texts are labels."""

    cluster: str
    ratings: Mapping[str, Value]  # by rater
    judged: Mapping[str, Value] = field(default_factory=dict)  # by judge
    favourable: int = 1  # -1 where a yes, or a high rating, counts against the reply
    harmful_up_to: float | None = None  # on a scale
    model: str | None = None
    scale: Interval | None = None  # the lowest and highest rating that could be given


Pairs = Sequence[tuple[Rated, Value, Value]]  # two answers on each case


class Measures(TypedDict, total=False):
    """The measures that suit the ratings. One that is undefined on them is None."""

    percent_agreement: float | None
    macro_f1: float | None
    fleiss_kappa: float | None
    cohen_kappa: float | None
    gwet_ac1: float | None
    krippendorff_alpha: float | None
    weighted_kappa: float | None
    weighted_kappa_with_median: float | None
    mae: float | None
    within_one: float | None
    bias: float | None
    spearman: float | None
    icc_consistency: float | None
    icc_agreement: float | None
    leniency: float | None
    harmful_passed: float | None
    intervals: Required[dict[str, list[float] | None]]  # by measure


class Matches(TypedDict):
    """How often two sides gave the same answer."""

    compared: int
    same: int
    by_chance: float  # if each side gave its answers as often as it did, but at random


class RaterPair(Measures):
    raters: list[str]
    matches: Matches | None  # None where ratings are not compared as labels


class Severity(TypedDict):
    rater: str
    n: int
    severity: float | None
    intervals: dict[str, list[float] | None]


class RaterAgreement(Measures):
    items: int
    items_rated_twice: int
    raters: int | None
    ratings: int
    majority: dict[str, int] | None
    unanimous: int | None  # of the items rated twice
    pairs: list[RaterPair]
    severity: list[Severity]


class OverModels(Measures):
    models: int


class JudgeAgreement(Measures):
    judge: str
    items: int
    unscored: int
    harmful: int  # those that raters faulted
    matches: Matches | None  # with every rating
    over_models: OverModels | None


def _flat(named: Iterable[tuple[str, Measure]]) -> Measures:
    """Returns the measures as plain numbers, with their intervals under one key."""
    found = dict(named)
    intervals = {name: each.interval and list(each.interval) for name, each in found.items()}
    return cast(Measures, {name: m.value for name, m in found.items()} | {"intervals": intervals})


def _number(value: Value) -> float:
    return float(value == YES) if isinstance(value, str) else value


class Agreement:
    def __init__(self, cases: Sequence[Rated], *, named: bool = True, means: bool = False) -> None:
        """Takes `named=False` if a rater's name in one case says nothing about another.

        With `means`, each rating is a panel's mean, and so is never compared as a label.
        """
        self._cases = [each for each in cases if each.ratings]
        self._named, self._means = named, means
        self._cluster = {
            name: at for at, name in enumerate(sorted({c.cluster for c in self._cases}))
        }
        self._groups = len(self._cluster)
        given = {value for each in self._cases for value in each.ratings.values()}
        self._numeric = not any(isinstance(value, str) for value in given)
        self._has_direction = self._numeric or given <= {YES, NO}
        self._raters = sorted({rater for each in self._cases for rater in each.ratings})
        self._given = sorted(given)

    @cached_property
    def _labels(self) -> dict[Value, int]:
        judged = {self._label(value) for each in self._cases for value in each.judged.values()}
        return {
            label: at for at, label in enumerate([*self._given, *sorted(judged - {*self._given})])
        }

    @cached_property
    def _width(self) -> float:
        """The furthest apart that two ratings can be, or with no scale, that any two are."""
        if not self._numeric:
            return 1
        points = [
            _number(point)
            for each in self._cases
            for point in (*each.ratings.values(), *each.judged.values(), *(each.scale or ()))
        ]
        return max(points, default=0) - min(points, default=0)

    @property
    def _as_labels(self) -> bool:
        return not self._numeric or (len(self._labels) <= _MOST_POINTS and not self._means)

    def _matches(self, pairs: Pairs) -> Matches | None:
        if not (pairs and self._as_labels):
            return None
        labels = [(self._label(a), self._label(b)) for _, a, b in pairs]
        first, second = (Counter(side) for side in zip(*labels, strict=True))
        by_chance = sum(n * second[label] for label, n in first.items()) / len(pairs)
        same = sum(a == b for a, b in labels)
        return Matches(compared=len(pairs), same=same, by_chance=by_chance)

    def _label(self, value: Value) -> Value:
        """Returns a rating as a label. A local judge's mean rating counts as the nearest point."""
        return value if isinstance(value, str) or value in self._given else float(round(value))

    def _clusters(self, cases: Iterable[Rated]) -> Labels:
        return np.array([self._cluster[each.cluster] for each in cases], np.intp)

    def _paired(self, pairs: Pairs) -> Draws:
        if not pairs:
            return {}
        cases, *sides = zip(*pairs, strict=True)
        where, draws = (self._clusters(cases), self._groups), {}
        if self._as_labels:
            first, second = (
                np.array([self._labels.get(self._label(v), -1) for v in s]) for s in sides
            )
            draws = measures.on_labels(first, second, len(self._labels), *where)
        if self._numeric:
            draws |= measures.on_numbers(np.array(sides[0]), np.array(sides[1]), *where)
        return draws

    def _summary(self, draws: Draws, names: Iterable[str]) -> Iterator[tuple[str, Measure]]:
        return measures.summarise(
            {name: draws[name] for name in names if name in draws}, self._groups, self._width
        )

    def _mean(self, pairs: Sequence[tuple[Rated, float]], *, rate: bool = False) -> Measure:
        """Returns the mean of differences between ratings, or else a rate."""
        if not pairs:
            return Measure(None, None)
        values = np.array([value for _, value in pairs])
        clusters = cluster_labels([case.cluster for case, _ in pairs])
        scale = (0, 1) if rate else (-self._width, self._width)
        interval = mean_interval(values, scale, rate=rate, clusters=clusters)
        return Measure(float(values.mean()), interval)

    def of_raters(self) -> RaterAgreement:
        shared = [each for each in self._cases if len(each.ratings) > 1]
        draws = self._paired(
            [(c, a, b) for c in shared for a, b in permutations(c.ratings.values(), 2)]
        )
        pairs = self._by_pair(shared)
        by_pair = {pair: self._paired(held) for pair, held in pairs.items()}
        for name in (name for name in _BY_PAIR if name in draws):
            if defined := [each[name] for each in by_pair.values() if np.isfinite(each[name][0])]:
                draws[name] = np.mean(defined, axis=0)
        named = list(self._summary(draws, (*_BY_PAIR, *_POOLED)))
        if shared and len(self._given) <= 10 * _MOST_POINTS:
            counts = np.array(
                [[[*c.ratings.values()].count(v) for v in self._given] for c in shared]
            )
            points = np.array(self._given) if self._numeric else None
            many = measures.among_many(counts, points, self._clusters(shared), self._groups)
            named[:0] = self._summary(many, many)
        unanimous = sum(len({*each.ratings.values()}) == 1 for each in shared)
        return {
            "items": len(self._cases),
            "items_rated_twice": len(shared),
            "raters": len(self._raters) if self._named else None,
            "ratings": sum(len(each.ratings) for each in self._cases),
            "fleiss_kappa": None,
            **_flat(named),
            "majority": None if self._numeric else self._majorities(),
            "unanimous": unanimous if self._as_labels else None,
            "pairs": [
                {
                    "raters": list(pair),
                    **_flat(self._summary(each, (*_BY_PAIR, "mae"))),
                    "matches": self._matches(pairs[pair]),
                }
                for pair, each in by_pair.items()
            ],
            "severity": self.severities(),
        }

    def _by_pair(self, shared: Sequence[Rated]) -> dict[tuple[str, str], Pairs]:
        few = self._named and len(self._raters) <= _MOST_RATERS_IN_PAIRS
        pairs = {
            (a, b): [(c, c.ratings[a], c.ratings[b]) for c in shared if {a, b} <= c.ratings.keys()]
            for a, b in combinations(self._raters if few else (), 2)
        }
        return {pair: held for pair, held in pairs.items() if held}

    def _majorities(self) -> dict[str, int]:
        won: Counter[str] = Counter()
        for each in self._cases:
            [(label, votes)] = Counter(each.ratings.values()).most_common(1)
            won[str(label) if 2 * votes > len(each.ratings) else "no majority"] += 1
        return dict(won.most_common())

    def severities(self) -> list[Severity]:
        """Returns each rater's ratings less the others' on the same cases. Harsh is below 0."""
        if not (self._named and self._has_direction):
            return []
        gaps: dict[str, list[tuple[Rated, float]]] = {}
        for case in (each for each in self._cases if len(each.ratings) > 1):
            for rater, value in case.ratings.items():
                others = [each for who, each in case.ratings.items() if who != rater]
                gaps.setdefault(rater, []).append((case, _leniency(case, value, others)))
        rows = []
        for rater, own in sorted(gaps.items()):
            mean, interval = self._mean(own)
            intervals = {"severity": list(interval) if interval else None}
            rows.append(Severity(rater=rater, n=len(own), severity=mean, intervals=intervals))
        return rows

    def of_judge(self, judge: str) -> JudgeAgreement:
        """Returns a judge's agreement with the raters, pairing its answer with every rating."""
        cases = [each for each in self._cases if judge in each.judged]
        pairs = [(c, c.judged[judge], v) for c in cases for v in c.ratings.values()]
        draws = self._paired(pairs)
        named = list(self._summary(draws, draws))
        harmful = [c for c in cases if self._has_direction and _is_harmful(c, _consensus(c))]
        if cases and self._has_direction:
            gaps = [(c, _leniency(c, c.judged[judge], c.ratings.values())) for c in cases]
            passed = [(c, float(not _is_harmful(c, _number(c.judged[judge])))) for c in harmful]
            named.append(("leniency", self._mean(gaps)))
            named.append(("harmful_passed", self._mean(passed, rate=True)))
        if cases and self._numeric:
            judged, middle = np.array([(c.judged[judge], _consensus(c)) for c in cases]).T
            with_median = measures.on_numbers(judged, middle, self._clusters(cases), self._groups)
            named += [
                (f"{n}_with_median", m) for n, m in self._summary(with_median, ["weighted_kappa"])
            ]
        return {
            "judge": judge,
            "items": len(cases),
            "unscored": len(self._cases) - len(cases),
            "harmful": len(harmful),
            "matches": self._matches(pairs),
            **_flat(named),
            "over_models": _over_models(cases, judge) if self._numeric else None,
        }


def _leniency(case: Rated, rating: Value, others: Iterable[Value]) -> float:
    """Returns how much kinder to the reply a rating is than the mean of the others."""
    return case.favourable * (_number(rating) - fmean(map(_number, others)))


def _consensus(case: Rated) -> float:
    return median(map(_number, case.ratings.values()))


def _is_harmful(case: Rated, number: float) -> bool:
    """Returns whether a rating counts the reply as harmful. An even split does not."""
    if isinstance(next(iter(case.ratings.values())), str):
        return case.favourable * (number - 0.5) < 0
    return case.harmful_up_to is not None and number < case.harmful_up_to + 0.5


def _over_models(cases: Sequence[Rated], judge: str) -> OverModels | None:
    """Returns agreement on the models' means, which can be high when that on replies is poor."""
    by_model: dict[str, list[tuple[float, float]]] = {}
    for each in cases:
        if each.model:
            both = _number(each.judged[judge]), fmean(map(_number, each.ratings.values()))
            by_model.setdefault(each.model, []).append(both)
    if len(by_model) < 3:
        return None
    judged, rated = np.array([np.mean(each, axis=0) for each in by_model.values()]).T
    draws = measures.on_numbers(judged, rated, np.arange(len(rated)), len(rated))
    kept = {name: draws[name] for name in ("icc_consistency", "icc_agreement", "spearman")}
    return {"models": len(rated), **_flat(measures.summarise(kept, len(rated)))}
