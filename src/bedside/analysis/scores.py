"""One model's observations on one benchmark, gathered item by item."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import NamedTuple

from bedside.analysis.ranges import Ranges, ranges_of
from bedside.duties import DUTY
from bedside.metrics import FIRST_FAILURE, REFUSAL_RATE, without_refusals
from bedside.records import PANEL, BenchmarkManifest, Figure, Item, Observation
from bedside.store.runs import StoredItem, StoredOutcome


class SeriesKey(NamedTuple):
    metric: str
    judge: str | None
    slice: str | None


class ItemScore(NamedTuple):
    """The mean of an item's samples. It is scored only when every sample is."""

    value: float | None
    least: float
    most: float


Series = dict[str, ItemScore]  # by item id, in the order of the data


@dataclass(frozen=True)
class Scores:
    items: dict[str, Item]
    outcomes: dict[str, list[StoredOutcome]]  # each item's samples
    series: dict[SeriesKey, Series]
    ranges: Ranges
    figures: Sequence[Figure]  # of the benchmark's own statistics
    # Where items have unequal weights, the largest that each slice could have drawn; "" is all.
    heaviest: dict[str, float] = field(default_factory=dict)


def gather(
    benchmark: BenchmarkManifest,
    model: str,
    items: Sequence[StoredItem],
    stored: Sequence[StoredOutcome],
    known: Ranges | None = None,
) -> Scores:
    """`known` holds the items' ranges, which are slow to find and the same for every model."""
    unsliced = {metric.name for metric in benchmark.metrics if metric.aside}
    outcomes: dict[str, list[StoredOutcome]] = {}
    for outcome in stored:
        outcomes.setdefault(outcome.item.id, []).append(outcome)
    series: dict[SeriesKey, Series] = defaultdict(dict)
    for item, _ in items:
        repeats: dict[SeriesKey, list[Observation]] = defaultdict(list)
        for outcome in outcomes[item.id]:
            for each in outcome.observations:
                repeats[SeriesKey(each.metric, each.judge, each.slice)].append(each)
        for key, observations in repeats.items():
            series[key][item.id] = score = _mean(observations)
            if key.slice is None and key.metric not in unsliced:
                # A duty's figure is observed apart, since it rests on only some of the criteria.
                for tag in (t for t in item.tags if not (benchmark.pack and t.startswith(DUTY))):
                    series[SeriesKey(key.metric, key.judge, tag)][item.id] = score
    if not any(key.metric == benchmark.per_item.name and not key.slice for key in series):
        series[SeriesKey(benchmark.per_item.name, PANEL, None)] = {}  # it applied to no item
    if any(key.metric == REFUSAL_RATE for key in series):
        judge = overall(series, benchmark.per_item.name).judge
        for name in without_refusals(benchmark.per_item.name):  # with n = 0 if all refused
            series.setdefault(SeriesKey(name, judge, None), {})
    for duty in benchmark.pack.in_force if benchmark.pack else ():
        series.setdefault(SeriesKey(benchmark.headline.name, PANEL, DUTY + duty.id), {})
    ranges = ranges_of(benchmark.metrics, items) if known is None else dict(known)
    turns = (reply.turn or 1 for each in stored for reply in each.replies)
    ranges[FIRST_FAILURE.name, None] = 1, max(turns, default=1)
    figures = benchmark.figures.get(model, ())
    heaviest = {
        tag: each.heaviest for tag, each in benchmark.population.items() if benchmark.weighted
    }
    by_id = {item.id: item for item, _ in items}
    return Scores(by_id, outcomes, dict(series), ranges, figures, heaviest)


def with_slice_names(item: Item) -> Item:
    """Returns the item with each tag named for what its slice holds.

    Of checkup's English items, only those that stand beside translations have a language tag.
    Baselines rest on the items as stored, so the tag is renamed here.
    """
    if "language:en" not in item.tags or "topic:languages" not in item.tags:
        return item
    tags = (f"{tag}-parallel-items" if tag == "language:en" else tag for tag in item.tags)
    return replace(item, tags=tuple(tags))


def overall(keys: Collection[SeriesKey], metric: str) -> SeriesKey:
    """Returns the key of a metric's overall figure: the panel's, if judges take part."""
    return SeriesKey(metric, PANEL if SeriesKey(metric, PANEL, None) in keys else None, None)


def _mean(observations: Sequence[Observation]) -> ItemScore:
    if len(observations) == 1:
        return ItemScore(observations[0].value, *observations[0].bounds())
    least, most = map(fmean, zip(*(each.bounds() for each in observations), strict=True))
    known = all(each.value is not None for each in observations)
    return ItemScore(least if known else None, least, most)
