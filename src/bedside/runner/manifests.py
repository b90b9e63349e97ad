"""Describes a benchmark's share of a run, whether the run is made here or imported."""

import json
import platform
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple
from importlib import metadata
from pathlib import Path
from typing import Any

from bedside import wording
from bedside.benchmark import Benchmark, Dataset
from bedside.data import cache
from bedside.data.files import read_bytes
from bedside.data.sources import sha256
from bedside.graders import refusals
from bedside.models.base import PROBE, Model
from bedside.records import BenchmarkManifest, Item, per_item
from bedside.runner.model_roles import ModelRoles
from bedside.suites import LogDataset, slices_of_logs

OTHER_JUDGES = "The official judging is by"


def describe(
    benchmark: Benchmark,
    dataset: Dataset,
    items: Sequence[Item],
    judges: Mapping[str, str],
    data: Path | None,
    samples: int,
    hashes: Mapping[str, str] | None = None,
) -> BenchmarkManifest:
    """Returns a manifest with no prompts yet.

    `judges` gives the spec behind each name. `hashes` are the data's, where they are known.
    """
    departures = list(dataset.departures)
    if data and benchmark.size + len(benchmark.data_sources):
        departures.append(f"The items come from {data.name}, not from the benchmark's own data.")
    if len(items) < len(dataset.items):
        departures.append(f"The run takes {len(items):,} of the {len(dataset.items):,} items.")
    if not benchmark.own and samples != benchmark.official_samples:
        taken = wording.count(samples, "sample")
        departures.append(f"Each item has {taken}; upstream takes {benchmark.official_samples}.")
    departures += judging_departures(benchmark, judges.values())
    declared = benchmark.metrics_for(items[0]) if items else benchmark.metrics
    metrics = [metric for metric in declared if metric.name not in dataset.left_out]
    names = [each.name for each in metrics]
    flow = items[0].flow if items else None
    if hashes is None:
        hashes = _data_hashes(benchmark, data)
        if isinstance(dataset, LogDataset) and dataset.file != data:
            hashes = hashes | _data_hashes(benchmark, dataset.file)
    return BenchmarkManifest(
        name=benchmark.name,
        version=benchmark.version,
        own=benchmark.own,
        citation=benchmark.citation,
        licence=benchmark.licence,
        metrics=(*metrics, *refusals.metrics(per_item(metrics), invited=benchmark.invites_refusal)),
        judges=tuple(judges),
        items=len(items),
        items_sha256=items_sha256(items),
        data=dict(hashes),
        prompts={},
        departures=tuple(departures),
        notes=tuple(dataset.notes),
        summary=benchmark.summary,
        worst_and_best=benchmark.worst_and_best,
        drawn_from=len(dataset.items),
        score_metric=benchmark.score_metric
        if benchmark.score_metric in names and not flow
        else per_item(metrics).name,
        slices=slices_of_logs(items, metrics) if benchmark.slices is None else benchmark.slices,
        flow=flow,
        terms=dataset.terms,
        population=dataset.population if isinstance(dataset, LogDataset) else {},
    )


def judging_departures(benchmark: Benchmark, specs: Iterable[str]) -> list[str]:
    official = benchmark.official_judges
    if benchmark.judged and not benchmark.own and sorted(specs) != sorted(official):
        return [f"{OTHER_JUDGES} {', '.join(official)}."]
    return []


def items_sha256(items: Sequence[Item]) -> str:
    flow = items[0].flow if items else None
    return sha256("".join([*map(_item_sha256, items), json.dumps(astuple(flow)) if flow else ""]))


def _item_sha256(item: Item) -> str:
    """Hashes named fields, so that a new field cannot stop a stored run from resuming."""
    messages = [(each.role, each.content) for each in item.messages]
    criteria = [(c.text, c.points, c.tags, c.critical, c.turn) for c in item.criteria]
    about = item.tags, item.stratum, item.cluster, item.reference, item.expected, item.details
    return sha256(
        json.dumps([item.id, messages, criteria, *about], sort_keys=True, default=astuple)
    )


def _data_hashes(benchmark: Benchmark, data: Path | None) -> dict[str, str]:
    if data and data.is_dir():
        files = (file for file in sorted(data.rglob("*")) if file.is_file())
        return {file.relative_to(data).as_posix(): sha256(read_bytes(file)) for file in files}
    if file := data or benchmark.packaged_data:
        return {file.name: sha256(read_bytes(file))}
    return {each.name: each.sha256 or cache.fetch(each).name for each in benchmark.data_sources}


def judge_code(roles: ModelRoles, folder: Path) -> dict[str, str]:
    """Returns the SHA-256 of each python/ judge's file, unless a model is in that file too."""

    def file_of(model: Model) -> Path | None:
        provider, _, function = model.spec.partition("/")
        module = function.partition(":")[0].replace(".", "/")
        return folder / f"{module}.py" if provider == "python" else None

    tested = {file_of(model) for model in roles.models}
    files = {judge.name: file_of(judge) for panel in roles.judges.values() for judge in panel}
    return {
        name: sha256(read_bytes(file))
        for name, file in files.items()
        if file and file not in tested and file.is_file()
    }


def versions() -> dict[str, str]:
    local = [name for name in ("torch", "transformers") if sys.modules.get(name)]
    packages = {name: metadata.version(name) for name in ("bedside", "aiohttp", "numpy", *local)}
    return {**packages, "python": platform.python_version()}


def endpoint_of(model: Model) -> dict[str, Any]:
    config = model.config
    return {
        "spec": model.spec,
        **model.identity,
        **({"stop_strings": list(config.stop_strings)} if config.stop_strings else {}),
        **({PROBE: model.probe} if model.probe else {}),
        "settings": config.settings,
        "omit": sorted(config.omit),
        "system_prompt_sha256": sha256(config.system_prompt) if config.system_prompt else None,
    }
