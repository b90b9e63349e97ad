"""Turns each threshold into checks of one model's scores."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean, variance
from typing import Any, Literal, NamedTuple

import numpy as np

from bedside import wording
from bedside.errors import BedsideError
from bedside.records import BenchmarkManifest, Metric
from bedside.stats.intervals import NEGLIGIBLE, cluster_labels
from bedside.study.config import Threshold
from bedside.study.derived import derive
from bedside.study.gating.decision import Trial
from bedside.study.scores import Key, Scores, Series, overall
from bedside.study.summaries import failures

Row = dict[str, Any]
Kind = Literal["floor", "ceiling", "margin", "most_items"]

KINDS: tuple[Kind, ...] = ("floor", "ceiling", "margin", "most_items")


@dataclass(frozen=True)
class Entrant:
    part: BenchmarkManifest
    model: str
    scores: Scores
    baseline: Scores | None = None


class Check(NamedTuple):
    entrant: Entrant
    metric: Metric
    slice: str | None
    kind: Kind
    limit: float


def checks_of(threshold: Threshold, entrant: Entrant) -> Iterator[Check]:
    part = entrant.part
    metrics = {each.name: each for each in part.metrics if each.scale}
    name = threshold.metric or part.headline.name
    if name not in metrics:
        raise BedsideError(
            f"[[gate]]: {part.name} has no metric {name}.{wording.did_you_mean(name, metrics)} "
            "Mend it, or give that table a benchmark."
        )
    metric = metrics[name]
    slices = sorted(
        {
            key.slice
            for key in entrant.scores.series
            if key.slice and key.metric == (metric.of or name)
        }
    )
    if threshold.slice and threshold.slice not in slices:
        guess = wording.did_you_mean(threshold.slice, slices)
        raise BedsideError(
            f"[[gate]]: the {name} of {part.name} has no slice {threshold.slice}.{guess} Mend it."
        )
    for kind in (each for each in KINDS if getattr(threshold, each) is not None):
        check = Check(entrant, metric, threshold.slice, kind, getattr(threshold, kind))
        if fault := _fault(check):
            raise BedsideError(f"[[gate]]: the {kind} on {name} {fault}.")
        yield check


def _fault(check: Check) -> str | None:
    metric, kind = check.metric, check.kind
    assert metric.scale
    lowest, highest = metric.scale
    if kind == ("ceiling" if metric.higher_is_better else "floor"):
        return "points the wrong way. Give a floor where higher is better, and else a ceiling"
    if kind in ("margin", "most_items") and metric.statistic != "mean":
        return "needs a mean over items. Give a floor or a ceiling"
    if kind == "most_items":
        return None if metric.rate else "needs a rate, such as critical_failure_rate"
    on_the_scale = (
        check.limit < highest - lowest if kind == "margin" else lowest <= check.limit <= highest
    )
    return (
        None if on_the_scale else f"is off its scale, {lowest:g} to {highest:g}. Write 5% as 0.05"
    )


def _series(check: Check, scores: Scores) -> tuple[Key, Series]:
    unsliced = {key._replace(slice=None) for key in scores.series}
    key = overall(unsliced, check.metric.name)._replace(slice=check.slice)
    if key not in scores.series:  # a judge of refusals gives its name to their rate
        key = next(
            (k for k in scores.series if (k.metric, k.slice) == (key.metric, key.slice)), key
        )
    return key, scores.series.get(key, {})


def decide(check: Check, checks: int) -> Row:
    entrant, metric = check.entrant, check.metric
    row: Row = {
        "benchmark": entrant.part.name,
        "model": entrant.model,
        "metric": metric.name,
        "slice": check.slice,
        "kind": check.kind,
        "threshold": check.limit,
        **dict.fromkeys(("value", "low", "high", "more_items", "more_samples", "why")),
        "decision": "inconclusive",
        "n": 0,
        "unscored": 0,
        "regressed": [],
    }
    if metric.statistic != "mean":
        return row | _from_its_interval(check)
    if check.kind == "most_items":
        return row | _counted(check)
    if check.kind == "margin" and entrant.baseline is None:
        return row | {"why": "A margin needs a --baseline that has this benchmark."}
    return row | _tested(check, checks)


def _from_its_interval(check: Check) -> Row:
    rows = derive(check.metric, check.entrant.scores)
    found = next((each for each in rows if each.key.slice == check.slice), None)
    if found is None or found.figure is None:
        return {"why": "It has no figure."}
    value, (low, high) = found.figure
    worse, better = (low, high) if check.kind == "floor" else (-high, -low)
    limit = check.limit if check.kind == "floor" else -check.limit
    answer = "pass" if worse >= limit else "fail" if better < limit else "inconclusive"
    answer = "inconclusive" if found.unscored else answer
    return {
        "value": value,
        "low": low,
        "high": high,
        "n": found.n,
        "unscored": found.unscored,
        "decision": answer,
    }


def _counted(check: Check) -> Row:
    """A rule about these very items, so no statistics."""
    _, series = _series(check, check.entrant.scores)
    if not series:
        return {"why": "No item has this figure."}
    good = check.metric.higher_is_better
    surely = [id for id, s in series.items() if (s.most < 1 if good else s.least > 0)]
    perhaps = sum(s.least < 1 if good else s.most > 0 for s in series.values())
    unscored = sum(s.value is None for s in series.values())
    answer = (
        "fail"
        if len(surely) > check.limit
        else "pass"
        if perhaps <= check.limit
        else "inconclusive"
    )
    regressed = [{"item": id, "value": series[id].value, "baseline": None} for id in surely]
    return {
        "value": len(surely),
        "n": len(series) - unscored,
        "unscored": unscored,
        "decision": answer,
        "regressed": _with_turns(check, regressed),
    }


def _tested(check: Check, checks: int) -> Row:
    entrant, metric = check.entrant, check.metric
    assert metric.scale
    sign = 1 if metric.higher_is_better else -1
    key, now = _series(check, entrant.scores)
    paired = entrant.baseline if check.kind == "margin" else None
    before = _series(check, paired)[1] if paired else {}
    ids = sorted(now.keys() & before.keys() if paired else now)
    if not ids:
        return {"why": "No item has this figure."}

    def ends(series: Series) -> Any:
        return np.sort(
            sign * np.array([(series[id].least, series[id].most) for id in ids]), axis=1
        ).T

    (least, most), (worst, best) = ends(now), sorted(sign * end for end in metric.scale)
    limit, width = sign * check.limit, best - worst
    if paired:
        least, most = least - ends(before)[1], most - ends(before)[0]
        worst, best, limit = -width, width, -check.limit
    clusters = cluster_labels([entrant.scores.items[id].cluster or id for id in ids])
    trial = Trial(least, most, clusters, (worst, best), limit, checks)
    scored = np.array(
        [now[id].value is not None and (not paired or before[id].value is not None) for id in ids]
    )
    low, high = sorted(sign * each for each in trial.bounds())
    row: Row = {
        "value": float(sign * least[scored].mean()) + 0.0 if scored.any() else None,
        "low": low,
        "high": high,
        "n": int(scored.sum()),
        "unscored": int((~scored).sum()),
        "decision": trial.answer(),
    }
    if paired:
        dropped = [ids[at] for at in np.argsort(most, kind="stable") if most[at] < -NEGLIGIBLE]
        listed = [
            {"item": id, "value": now[id].value, "baseline": before[id].value} for id in dropped
        ]
        row["regressed"] = _with_turns(check, listed)
    elif metric.rate and row["decision"] != "pass":
        failing = [ids[at] for at in np.argsort(most, kind="stable") if most[at] < best]
        listed = [{"item": id, "value": now[id].value, "baseline": None} for id in failing]
        row["regressed"] = _with_turns(check, listed)
    if row["decision"] == "inconclusive" and scored.any():
        known = Trial(
            least[scored],
            most[scored],
            cluster_labels(clusters[scored]),
            (worst, best),
            limit,
            checks,
        )
        if known.answer() == "inconclusive":
            noises = [_noise(key, each, ids) for each in (entrant.scores, paired) if each]
            noise = None if None in noises else sum(each or 0 for each in noises)
            times = known.more_samples(noise)
            samples = len(entrant.scores.outcomes[ids[0]])
            row |= {"more_items": known.more_items(), "more_samples": times and times * samples}
    return row


def _noise(key: Key, scores: Scores, ids: Sequence[str]) -> float | None:
    """The variance of an item's mean over its samples. One sample cannot show it."""
    each_item = []
    for id in ids:
        observed = (o for each in scores.outcomes[id] for o in each.observations)
        wanted = key if key.slice not in scores.items[id].tags else key._replace(slice=None)
        if (
            len(values := [o.value for o in observed if o[:3] == wanted and o.value is not None])
            > 1
        ):
            each_item.append(variance(values) / len(values))
    return fmean(each_item) if each_item else None


def _with_turns(check: Check, rows: list[Row]) -> list[Row]:
    turns = {each["item"]: each["turn"] for each in failures(check.entrant.scores)}
    baseline = check.entrant.baseline
    old = {each["item"] for each in failures(baseline)} if baseline else set()
    marked = (
        row | {"critical": id in turns, "turn": turns.get(id), "critical_before": id in old}
        for row in rows
        for id in [row["item"]]
    )
    return sorted(marked, key=lambda row: not row["critical"] or row["critical_before"])
