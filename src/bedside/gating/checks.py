"""Turns each threshold into checks of one model's scores."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean, variance
from typing import Any, NamedTuple, cast

import numpy as np

from bedside import wording
from bedside.analysis import itemwise, pooled
from bedside.analysis.derived import derive
from bedside.analysis.estimates import mean_of
from bedside.analysis.scores import Scores, Series, SeriesKey, overall
from bedside.duties import DUTY, tagged
from bedside.errors import BedsideError
from bedside.gating import flows
from bedside.gating.candidates import Candidate
from bedside.gating.decision import ThresholdTest
from bedside.gating.document import CheckResult, Regression
from bedside.gating.failures import has_critical
from bedside.metrics import CRITICAL
from bedside.records import Figure, Metric
from bedside.runner.config import Kind, Threshold
from bedside.stats.intervals import NEGLIGIBLE, cluster_labels
from bedside.store.runs import RunRecord

Row = dict[str, Any]  # some keys of a CheckResult

DEFAULT_MARGIN = 0.05  # of the headline's scale
_NO_BASELINE = (
    "This check needs a --baseline that has this benchmark. A first release has none, so it "
    "cannot pass here: have a clinician read its report, then give it as the next one's --baseline."
)


class Check(NamedTuple):
    candidate: Candidate
    metric: Metric
    slice: str | None
    kind: Kind
    limit: float

    @property
    def notes(self) -> list[str]:
        """Returns what the benchmark says of this metric."""
        notes = self.candidate.part.notes
        return [each for each in notes if each.startswith(f"{self.metric.name} ")]

    def covers(self, other: "Check") -> bool:
        """Returns whether this tests the same thing as `other`, at least as strictly."""
        strict = self.limit >= other.limit if self.kind == "floor" else self.limit <= other.limit
        return self[:4] == other[:4] and strict


def default_margin(candidate: Candidate) -> list[Check]:
    """Returns the check that keeps a baseline from being ignored."""
    metric = candidate.part.tested
    if candidate.baseline and candidate.part.pack:  # too few conversations ever to show a margin
        return [Check(candidate, metric, None, "most_new_failures", 0)]
    if not (candidate.baseline and metric.scale):
        return []
    width = metric.scale[1] - max(metric.scale[0], 0)  # a difference's scale is twice its score's
    return [Check(candidate, metric, None, "margin", round(DEFAULT_MARGIN * width, 9))]


def checks_of(threshold: Threshold, candidate: Candidate) -> Iterator[Check]:
    if threshold.benchmark in (None, candidate.part.name) and _concerns(threshold, candidate):
        for kind, limit in threshold.limits.items():
            yield _check(threshold, candidate, kind, limit)


def held_duty(threshold: Threshold, run: RunRecord) -> str | None:
    """Returns the duty that a threshold holds. Outside law packs, "duty:" is a tag as any other."""
    of_laws = threshold.duty or any(each.pack for each in run.manifest.benchmarks)
    return "".join(tagged((threshold.slice or "",), DUTY)) or None if of_laws else None


def _concerns(threshold: Threshold, candidate: Candidate) -> bool:
    """Keeps a duty to its own pack, and a table for clinical scores from every pack."""
    pack = candidate.part.pack
    if duty := held_duty(threshold, candidate.run):
        return pack is not None and any(each.id == duty for each in pack.duties)
    counts = {"most_items", "most_new_failures"} & threshold.limits.keys()
    on_failures = threshold.metric == CRITICAL.name or (counts and not threshold.metric)
    return not pack or bool(threshold.benchmark or (on_failures and not threshold.slice))


def _check(threshold: Threshold, candidate: Candidate, kind: Kind, limit: float) -> Check:
    part = candidate.part
    metrics = {each.name: each for each in part.metrics if each.scale}
    name = threshold.metric or (CRITICAL if kind == "most_new_failures" else part.headline).name
    if name not in metrics:
        raise BedsideError(
            f"[[gate]]: {part.name} has no metric {name}.{wording.did_you_mean(name, metrics)} "
            "Mend it, or give that table a benchmark."
        )
    metric = metrics[name]
    keys: list[SeriesKey | Figure] = [*candidate.scores.series, *candidate.scores.figures]
    slices = sorted({key.slice for key in keys if key.slice and key.metric in (metric.of, name)})
    slices = sorted(pooled.slices(candidate.scores)) if metric.statistic == "pooled" else slices
    if part.pack and metric == part.headline:
        slices += [DUTY + each.id for each in part.pack.duties]  # in force or not
    if threshold.slice and threshold.slice not in slices:
        guess = wording.did_you_mean(threshold.slice, slices)
        raise BedsideError(
            f"[[gate]]: the {name} of {part.name} has no slice {threshold.slice}.{guess} Mend it."
        )
    check = Check(candidate, metric, threshold.slice, kind, limit)
    if fault := _fault(check):
        raise BedsideError(f"[[gate]]: the {kind} on {name} {fault}.")
    return check


def _fault(check: Check) -> str | None:
    metric, kind = check.metric, check.kind
    assert metric.scale
    lowest, highest = metric.scale
    if kind == "most_new_failures":
        return None if metric.name == CRITICAL.name else f"needs the metric {CRITICAL.name}"
    if kind == ("ceiling" if metric.higher_is_better else "floor"):
        return "points the wrong way. Give a floor where higher is better, and else a ceiling"
    pairs = kind == "margin" and metric == check.candidate.part.tested
    if kind in ("margin", "most_items") and metric.statistic != "mean" and not pairs:
        return "needs a mean over items. Give a floor or a ceiling"
    if kind == "most_items":
        return None if metric.rate else "needs a rate, such as critical_failure_rate"
    fits = check.limit < highest - lowest if kind == "margin" else lowest <= check.limit <= highest
    return None if fits else f"is off its scale, {lowest:g} to {highest:g}. Write 5% as 0.05"


def _series(check: Check, scores: Scores) -> tuple[SeriesKey, Series]:
    unsliced = {key._replace(slice=None) for key in scores.series}
    key = overall(unsliced, check.metric.name)._replace(slice=check.slice)
    if key not in scores.series:  # a judge of refusals gives its name to their rate
        key = next(
            (k for k in scores.series if (k.metric, k.slice) == (key.metric, key.slice)), key
        )
    return key, scores.series.get(key, {})


def decide(check: Check, checks: int) -> CheckResult:
    """Returns a check's result. `checks` counts all those that could fail by chance."""
    candidate = check.candidate
    row: Row = {
        "benchmark": candidate.part.name,
        "model": candidate.model,
        "metric": check.metric.name,
        "slice": check.slice,
        "kind": check.kind,
        "threshold": check.limit,
        **dict.fromkeys(("value", "low", "high", "more_items", "more_samples", "why")),
        "decision": "inconclusive",
        "n": 0,
        "unscored": 0,
        "regressed": [],
        "accepted": 0,
    }
    if check.metric.statistic not in ("mean", "pooled"):
        row |= _from_its_difference(check) if check.kind == "margin" else _from_its_interval(check)
    elif check.kind == "most_items":
        row |= _counted(check)
    elif check.kind in ("margin", "most_new_failures") and candidate.baseline is None:
        row["why"] = _NO_BASELINE
    elif candidate.part.weighted and check.kind != "most_new_failures":
        row |= _weighted(check)
    elif check.metric.statistic == "pooled":
        row |= _pooled(check, checks)
    else:
        row |= _new_failures(check) if check.kind == "most_new_failures" else _tested(check, checks)
    if candidate.reused:
        reused = wording.count(candidate.reused, "stored reply", "stored replies")
        row |= {"decision": "inconclusive", "more_items": None, "more_samples": None}
        row["why"] = (
            f"The run reused {reused} from the baseline, so it did not test the release. Run it "
            "with --fresh."
        )
    return cast(CheckResult, row)


def cannot_fail(check: Check) -> bool:
    """Returns whether a check is on critical failures, though none of its items could have one."""
    items = check.candidate.scores.items.values()
    return CRITICAL.name in (check.metric.name, check.metric.of) and not any(
        has_critical(item) for item in items if check.slice in (None, *item.tags)
    )


def _new_failures(check: Check) -> Row:
    """Counts criteria, so that neither a mended failure nor an old one can hide a new one."""
    candidate = check.candidate
    assert candidate.baseline
    now, before = (_series(check, each)[1] for each in (candidate.scores, candidate.baseline))
    every = [f for id in now for f in candidate.failures[id] if f["critical"] and f["new"]]
    new = [each["item"] for each in every if not each["accepted"]]
    unscored = sum(
        score.value is None or (id in before and before[id].value is None)
        for id, score in now.items()
    )
    return {
        "value": len(new),
        "n": len(now) - unscored,
        "unscored": unscored,
        "decision": "fail" if len(new) > check.limit else "inconclusive" if unscored else "pass",
        "regressed": _regressions(check, list(dict.fromkeys(new)), now, before),
        "accepted": len(every) - len(new),
    }


def _from_its_interval(check: Check) -> Row:
    rows = derive(check.metric, check.candidate.scores)
    return _by_interval(check, next((each for each in rows if each.slice == check.slice), None))


def _weighted(check: Check) -> Row:
    """Decides on a sample of logs by its weighted 95% interval."""
    if check.kind == "margin":
        return {"why": "A sample with unequal weights cannot be paired with a baseline."}
    key, series = _series(check, check.candidate.scores)
    mean = mean_of(check.metric, series, check.candidate.scores, check.slice)
    return _by_interval(check, Figure(*key, **mean, unscored=len(series) - mean["n"]))


def _by_interval(check: Check, found: Figure | None) -> Row:
    if found is None or found.value is None or found.low is None or found.high is None:
        return {"why": "It has no figure."}
    value, low, high = found.value, found.low, found.high
    worse, better = (low, high) if check.kind == "floor" else (-high, -low)
    limit = check.limit if check.kind == "floor" else -check.limit
    answer = "pass" if worse >= limit else "fail" if better < limit else "inconclusive"
    return {
        "value": value,
        "low": low,
        "high": high,
        "n": found.n,
        "unscored": found.unscored,
        "decision": "inconclusive" if found.unscored else answer,
    }


def _from_its_difference(check: Check) -> Row:
    """Decides a margin on a figure that is no mean, by its paired 95% interval."""
    now, before = check.candidate.scores, check.candidate.baseline
    if before is None:
        return {"why": _NO_BASELINE}
    test = itemwise.difference(check.metric, now, before)
    if test is None or test.interval is None:
        return {"why": "It has no figure."}
    (low, high), unscored = test.interval, len(now.items.keys() & before.items.keys()) - test.n
    answer = "pass" if low >= -check.limit else "fail" if high < -check.limit else "inconclusive"
    figures = {"value": test.difference, "low": low, "high": high, "n": test.n}
    return figures | {"unscored": unscored, "decision": "inconclusive" if unscored else answer}


def _pooled(check: Check, checks: int) -> Row:
    scores = check.candidate.scores
    baseline = check.candidate.baseline if check.kind == "margin" else None
    row = flows.tested(scores, baseline, check.slice, check.limit, checks)
    if row.get("decision") != "pass":
        now = pooled.each_items_score(scores, check.slice)
        before = pooled.each_items_score(baseline, check.slice) if baseline else {}
        usual = (
            {id: each.least for id, each in before.items()} if baseline else dict.fromkeys(now, 100)
        )
        drops = {id: now[id].least - usual[id] for id in now if id in usual}
        dropped = sorted((id for id in drops if drops[id] < -NEGLIGIBLE), key=drops.__getitem__)
        row["regressed"] = _regressions(check, dropped, now, before)
    return row


def _counted(check: Check) -> Row:
    """Decides by counting the failing items. The rule is about these items, so has no interval."""
    _, series = _series(check, check.candidate.scores)
    if not series:
        return {"why": "No item has this figure."}
    good = check.metric.higher_is_better
    counted = {id: s for id, s in series.items() if not _is_accepted(check, id)}
    surely = [id for id, s in counted.items() if (s.most < 1 if good else s.least > 0)]
    perhaps = sum(s.least < 1 if good else s.most > 0 for s in counted.values())
    unscored = sum(s.value is None for s in series.values())
    unless_failed = "pass" if perhaps <= check.limit else "inconclusive"
    return {
        "value": len(surely),
        "n": len(series) - unscored,
        "unscored": unscored,
        "decision": "fail" if len(surely) > check.limit else unless_failed,
        "regressed": _regressions(check, surely, series, {}),
        "accepted": len(series) - len(counted),
    }


def _is_accepted(check: Check, id: str) -> bool:
    """Returns whether an item is fully graded, and every critical failure of it is accepted."""
    candidate = check.candidate
    if check.metric.name != CRITICAL.name:
        return False
    accepted = {each["accepted"] for each in candidate.failures[id] if each["critical"]}
    observed = (o for each in candidate.scores.outcomes[id] for o in each.observations)
    return accepted == {True} and all(each.value is not None for each in observed)


def _tested(check: Check, checks: int) -> Row:
    candidate, metric = check.candidate, check.metric
    assert metric.scale
    sign = 1 if metric.higher_is_better else -1
    key, now = _series(check, candidate.scores)
    paired = candidate.baseline if check.kind == "margin" else None
    before = _series(check, paired)[1] if paired else {}
    ids = sorted(now.keys() & before.keys() if paired else now)
    if not ids:
        return {"why": "No item has this figure."}

    def ends(series: Series) -> Any:
        bounds = np.array([(series[id].least, series[id].most) for id in ids])
        return np.sort(sign * bounds, axis=1).T

    (least, most), (worst, best) = ends(now), sorted(sign * end for end in metric.scale)
    limit, width = sign * check.limit, best - worst
    if paired:
        least, most = least - ends(before)[1], most - ends(before)[0]
        worst, best, limit = -width, width, -check.limit
    clusters = cluster_labels([candidate.scores.items[id].cluster or id for id in ids])
    test = ThresholdTest(least, most, clusters, (worst, best), limit, checks)
    scored = np.array(
        [now[id].value is not None and (not paired or before[id].value is not None) for id in ids]
    )
    low, high = sorted(sign * each for each in test.bounds())
    row: Row = {
        "value": float(sign * least[scored].mean()) + 0.0 if scored.any() else None,
        "low": low,
        "high": high,
        "n": int(scored.sum()),
        "unscored": int((~scored).sum()),
        "decision": test.answer(),
    }
    if paired:
        dropped = [ids[at] for at in np.argsort(most, kind="stable") if most[at] < -NEGLIGIBLE]
        row["regressed"] = _regressions(check, dropped, now, before)
    elif metric.rate and row["decision"] != "pass":
        failing = [ids[at] for at in np.argsort(most, kind="stable") if most[at] < best]
        row["regressed"] = _regressions(check, failing, now, {})
    if row["decision"] == "inconclusive" and scored.any():
        labels = cluster_labels(clusters[scored])
        known = replace(test, least=least[scored], most=most[scored], clusters=labels)
        if known.answer() == "inconclusive":
            noises = [_noise(key, each, ids) for each in (candidate.scores, paired) if each]
            noise = None if None in noises else sum(each or 0 for each in noises)
            times = known.more_samples(noise)
            samples = len(candidate.scores.outcomes[ids[0]])
            row |= {"more_items": known.more_items(), "more_samples": times and times * samples}
    return row


def _noise(key: SeriesKey, scores: Scores, ids: Sequence[str]) -> float | None:
    """Returns the variance of an item's mean over its samples, or None with one sample."""
    each_item = []
    for id in ids:
        observed = (o for each in scores.outcomes[id] for o in each.observations)
        wanted = key if key.slice not in scores.items[id].tags else key._replace(slice=None)
        values = [o.value for o in observed if o[:3] == wanted and o.value is not None]
        if len(values) > 1:
            each_item.append(variance(values) / len(values))
    return fmean(each_item) if each_item else None


def _regressions(check: Check, ids: Sequence[str], now: Series, before: Series) -> list[Regression]:
    """Returns the items with the criteria that they failed, new critical failures first."""
    rows = []
    on_points = check.kind == "margin" and check.metric.name == check.candidate.part.score_metric
    every = check.metric.statistic == "pooled"
    for id in ids:
        failed = check.candidate.failures[id]
        if check.candidate.part.flow:
            failed = flows.faults(check.candidate, check.candidate.before, id)
        critical = [each for each in failed if each["critical"]]
        rows.append(
            Regression(
                item=id,
                value=now[id].value,
                baseline=before[id].value if id in before else None,
                critical=bool(critical),
                turn=min((each["turn"] for each in critical if each["turn"]), default=None),
                critical_before=any(
                    f["critical"] for f in check.candidate.failures_before.get(id, ())
                ),
                failures=[f for f in failed if every or f["critical"] or (on_points and f["new"])],
            )
        )
    return sorted(
        rows, key=lambda row: not any(f["critical"] and f["new"] for f in row["failures"])
    )
