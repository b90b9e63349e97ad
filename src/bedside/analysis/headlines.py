"""A run's main figures alone, with the digits of its full results, at a fraction of the work."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bedside.analysis.estimates import estimates
from bedside.analysis.evidence import each_models_scores
from bedside.analysis.scores import Scores, gather
from bedside.analysis.summaries import departures_of, fidelity_of
from bedside.records import PANEL, BenchmarkManifest, Estimate, Metric, Observation
from bedside.store.runs import RunRecord, RunStore, StoredOutcome, Unit


def overall_rows(
    run: RunRecord, part: BenchmarkManifest, model: str, scores: Scores, metrics: Sequence[Metric]
) -> list[Estimate]:
    """Returns the panel's unsliced row for each of the metrics that has one, in their order."""
    names = [each.name for each in metrics]
    if all(each.statistic == "mean" for each in metrics):
        keys = (k for k in scores.series if k.metric in names and k[1:] in _OVERALL)
        scores = replace(scores, series={key: scores.series[key] for key in keys})
        part = replace(part, metrics=tuple(metrics))
    fidelity = fidelity_of(part, departed=bool(departures_of(part, model)))
    found: dict[str, Estimate] = {}
    for row in estimates(run.manifest, part, model, fidelity, scores):
        if (row["judge"], row["slice"]) in _OVERALL:
            found.setdefault(row["metric"], row)
    return [found[name] for name in names if name in found]


_OVERALL = ((PANEL, None), (None, None))


def headlines_of(store: RunStore, run: RunRecord) -> Iterator[Estimate]:
    """Yields the headline of each benchmark and model. A law pack has duties, and no score."""
    for part in (each for each in run.manifest.benchmarks if not each.pack):
        read = _headline_scores if part.headline.statistic == "mean" else each_models_scores
        for model, scores in read(store, run, part):
            yield from overall_rows(run, part, model, scores, [part.headline])


def _headline_scores(
    store: RunStore, run: RunRecord, part: BenchmarkManifest
) -> Iterator[tuple[str, Scores]]:
    """Yields each model's scores on the headline alone, without reading a reply."""
    items = [(replace(item, tags=()), blank) for item, blank in store.items(run, part.name)]
    wanted = {(part.headline.name, *each) for each in _OVERALL}
    for model in run.manifest.models:
        stored = {(id, n): held for id, n, held, _ in store.values(run, part.name, model)}
        outcomes = []
        for item, blank in items:
            for sample in range(1, run.manifest.samples + 1):
                held = stored.get((item.id, sample), blank)
                observed = [Observation(*each) for each in held if each[:3] in wanted]
                unit = Unit(part.name, model, item.id, sample)
                outcomes.append(StoredOutcome(unit, item, [], observed, (), lambda *_: "[]"))
        yield model, gather(part, model, items, outcomes)
