"""Holds a benchmark to its contract, and reports a breach by the benchmark's name."""

import traceback
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from math import inf, isfinite
from numbers import Real
from pathlib import Path
from typing import get_args

from bedside import wording
from bedside.benchmark import Benchmark, Interaction
from bedside.errors import BedsideError
from bedside.records import PANEL, STATISTICS, Item, Metric, Observation, Outcome
from bedside.scoring import Score, with_panel
from bedside.store.database import StoreError

_DECLARED = ("name", "summary", "citation", "licence", "size", "metrics")
_ROUNDING = 1e-5


def breach(benchmark: Benchmark, fault: str) -> BedsideError:
    name = getattr(benchmark, "name", type(benchmark).__name__)
    return BedsideError(
        f"The benchmark {name}, from {type(benchmark).__module__}, {fault}. Tell its author."
    )


@contextmanager
def blaming(benchmark: Benchmark, doing: str) -> Iterator[None]:
    """Reports an exception in a plugin's code as that plugin's fault, with its file and line."""
    try:
        yield
    except (BedsideError, StoreError):
        raise
    except Exception as error:
        if type(benchmark).__module__.startswith("bedside."):
            raise
        frames = traceback.extract_tb(error.__traceback__)
        package = Path(__file__).parent
        last = [each for each in frames if package not in Path(each.filename).parents][-1]
        place = f"{Path(last.filename).name}, line {last.lineno}"
        raise breach(benchmark, f"failed {doing} ({error!r}, at {place})") from error


def check_declaration(benchmark: Benchmark) -> None:
    if fault := next(_declaration_faults(benchmark), None):
        raise breach(benchmark, fault)


def _declaration_faults(benchmark: Benchmark) -> Iterator[str]:
    yield from (f"does not set `{each}`" for each in _DECLARED if not hasattr(benchmark, each))
    if benchmark.interaction not in (kinds := get_args(Interaction)):
        yield f"has the interaction '{benchmark.interaction}', not {', '.join(kinds)}"
    metrics = benchmark.metrics
    names = [each.name for each in metrics]
    yield from (f"declares the metric {name} twice" for name in names if names.count(name) > 1)
    if sum(each.headline for each in metrics) != 1:
        yield "needs exactly one metric with headline=True"
    for each in metrics:
        if each.statistic not in (known := (*STATISTICS, *benchmark.statistics)):
            yield f"gives {each.name} the statistic '{each.statistic}', not {', '.join(known)}"
        if each.statistic in STATISTICS[1:] and each.of not in names:
            yield f"does not say which metric {each.name} is a statistic `of`"
        if each.statistic in ("paired_difference", "paired_rate_difference") and not each.between:
            yield f"does not say which two tags {each.name} is a difference `between`"
    if all(each.statistic != "mean" or each.aside for each in metrics):
        yield "needs a metric that is a mean over items, and not `aside`, to compare models on"
    yield from (
        f"lists the prompt {p.name} as {k}" for k, p in benchmark.prompts.items() if k != p.name
    )


def checked(
    benchmark: Benchmark, item: Item, outcome: Outcome, judges: Collection[str], *, failed: bool
) -> Outcome:
    """Returns the outcome with the panel's observations. `failed` is whether any call did."""
    if not isinstance(outcome, Outcome):
        raise breach(benchmark, f"returned no Outcome for the item {item.id}")
    metrics = {each.name: each for each in benchmark.metrics_for(item) if each.statistic == "mean"}
    if fault := next(_outcome_faults(item, outcome, metrics, judges, failed=failed), None):
        raise breach(benchmark, f"{fault}, on the item {item.id}")
    repeats = defaultdict(list)
    for each in outcome.observations:
        repeats[each[:3]].append(each)
    merged = (_merged(held, metrics[held[0].metric]) for held in repeats.values())
    return replace(outcome, observations=with_panel(merged))


def _merged(repeats: Sequence[Observation], metric: Metric) -> Observation:
    """Returns the mean of observations of one thing. A range left open is the metric's scale."""
    if len(repeats) == 1 and isinstance(repeats[0].value, float):
        return repeats[0]
    low, high = metric.scale if metric.scale and metric.bounded else (-inf, inf)
    scores = (
        Score.of(o.value, (max(o.bounds()[0], low), min(o.bounds()[1], high))) for o in repeats
    )
    return Score.mean(scores).observed(*repeats[0][:3])


def _outcome_faults(
    item: Item,
    outcome: Outcome,
    metrics: dict[str, Metric],
    judges: Collection[str],
    *,
    failed: bool,
) -> Iterator[str]:
    for name, judge, _, value, *_ in outcome.observations:
        if name not in metrics:
            yield f"observed {name}, which is not among its metrics ({wording.some(metrics, 9)})"
        if judge not in (*judges, PANEL, None):
            yield f"observed {name} under '{judge}', which is not the name of a judge"
        if value is not None and not (isinstance(value, Real) and isfinite(value)):
            yield f"gave {name} the value {value!r}, which is no number"
        # Upstream's faulty figures are reproduced with their faults.
        scale = metrics[name].bounded and not name.endswith("_as_published") and metrics[name].scale
        if (
            value is not None
            and scale
            and not scale[0] - _ROUNDING <= value <= scale[1] + _ROUNDING
        ):
            yield f"gave {name} the value {value}, off its scale of {scale[0]:g} to {scale[1]:g}"
    for each in outcome.verdicts:
        if isinstance(each.criterion, int) and not 0 <= each.criterion < len(item.criteria):
            yield f"gave a verdict on criterion {each.criterion}, which the item does not have"
        if each.value is not None and not (each.applies and isfinite(each.value)):
            yield f"gave a verdict the value {each.value}, though it has none or does not apply"
    failed = failed or any(each.status == "unscored" for each in outcome.replies)
    failed = failed or any(each.unscored for each in outcome.verdicts)
    if failed and all(each.value is not None for each in outcome.observations):
        yield "left nothing unscored though a call failed, where it should observe `Score.of(None)`"


def check_nothing_is_dropped(
    benchmark: Benchmark, item: Item, outcome: Outcome, unscored: Sequence[Observation]
) -> None:
    """Refuses an outcome with a failed call that lacks what the item observes with no answers."""
    if all(each.applies for each in outcome.verdicts):
        means = {each.name for each in benchmark.metrics_for(item) if not each.aside}
        given = {each[:3] for each in outcome.observations}
        if lost := [
            each.metric for each in unscored if each.metric in means and each[:3] not in given
        ]:
            raise breach(benchmark, f"left out {lost[0]} when a call failed, on the item {item.id}")
