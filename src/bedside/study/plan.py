"""Checks everything that a run was asked for, and describes it, before any call is made."""

import json
import logging
import platform
import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from typing import Any

from bedside import wording
from bedside.benchmarks.base import Benchmark
from bedside.data import cache
from bedside.data.files import read_bytes, read_text
from bedside.data.sources import sha256
from bedside.errors import BedsideError
from bedside.judging import logit_judge
from bedside.judging.prompts import PromptSpec
from bedside.models.base import Model
from bedside.models.recorded import RecordedModel
from bedside.records import BenchmarkManifest, Item, Manifest, Prompt
from bedside.study.cast import Cast
from bedside.study.config import BenchmarkConfig, Config

log = logging.getLogger("bedside")


@dataclass(frozen=True)
class Part:
    """One benchmark's share of a run."""

    benchmark: Benchmark
    items: list[Item]
    judges: list[Model]
    manifest: BenchmarkManifest


@dataclass(frozen=True)
class Plan:
    parts: list[Part]
    cast: Cast
    manifest: Manifest

    @property
    def fingerprint(self) -> str:
        """The same for commands that ask for the same work."""
        manifest = self.manifest
        parts = {
            each.name: [each.version, each.items_sha256, sorted(each.judges), user_prompts(each)]
            for each in manifest.benchmarks
        }
        asked = [parts, sorted(manifest.models), manifest.endpoints, manifest.samples]
        return sha256(json.dumps(asked, sort_keys=True))


def user_prompts(manifest: BenchmarkManifest) -> dict[str, str]:
    return {role: each.sha256 for role, each in manifest.prompts.items() if each.origin == "user"}


def make_plan(
    benchmarks: Sequence[Benchmark],
    cast: Cast,
    config: Config,
    data: Path | None,
    limit: int | None,
    samples: int,
    command: Sequence[str],
) -> Plan:
    parts = []
    all_ids: dict[str, None] = {}
    for benchmark in benchmarks:
        prompts = _users_prompts(benchmark, config)
        dataset = benchmark.load(data)
        items = _take(dataset.items, limit)
        all_ids |= dict.fromkeys(item.id for item in dataset.items)
        judges = cast.judges[benchmark.name]
        departures = _departures(benchmark, judges, data, len(items), len(dataset.items), samples)
        manifest = BenchmarkManifest(
            name=benchmark.name,
            version=benchmark.version,
            own=benchmark.own,
            citation=benchmark.citation,
            licence=benchmark.licence,
            metrics=benchmark.metrics,
            judges=tuple(judge.name for judge in judges),
            items=len(items),
            items_sha256=sha256("".join(sha256(_as_json(item)) for item in items)),
            data=_data_hashes(benchmark, data),
            prompts=prompts,
            departures=departures,
            notes=tuple(dataset.notes),
        )
        parts.append(Part(benchmark, items, judges, manifest))

    notes = list(cast.notes)
    ids = dict.fromkeys(item.id for part in parts for item in part.items)
    for model in cast.models:
        if isinstance(model, RecordedModel):
            for note in model.check(ids, all_ids, samples):
                log.warning(note)
                notes.append(note)
    indicative = {judge.name for part in parts for judge in part.judges if judge.reads_logits}
    run_manifest = Manifest(
        versions=_versions(),
        command=tuple(command),
        samples=samples,
        models=tuple(model.name for model in cast.models),
        endpoints={model.name: _describe(model) for model in cast.everyone},
        indicative_judges=tuple(sorted(indicative)),
        benchmarks=tuple(part.manifest for part in parts),
        notes=tuple(notes),
    )
    return Plan(parts, cast, run_manifest)


def _take(items: Sequence[Item], limit: int | None) -> list[Item]:
    """A seeded draw, proportional to the strata. A larger limit keeps a smaller one's items."""
    strata = defaultdict(list)
    for item in sorted(items, key=lambda item: sha256(item.id)):
        strata[item.stratum].append(item.id)
    turn = {id: (at + 0.5) / len(ids) for ids in strata.values() for at, id in enumerate(ids)}
    drawn = set(sorted(turn, key=turn.__getitem__)[:limit])
    return [item for item in items if item.id in drawn]


def _departures(
    benchmark: Benchmark,
    judges: Sequence[Model],
    data: Path | None,
    taken: int,
    available: int,
    samples: int,
) -> tuple[str, ...]:
    departures = []
    if data:
        departures.append(f"The items come from {data.name}, not from the benchmark's own data.")
    if taken < available:
        departures.append(f"The run takes {taken:,} of the {available:,} items.")
    if benchmark.own:
        return tuple(departures)
    if samples != benchmark.official_samples:
        departures.append(
            f"Each item has {wording.count(samples, 'sample')}; upstream takes "
            f"{benchmark.official_samples}."
        )
    if sorted(judge.spec for judge in judges) != sorted(benchmark.official_judges):
        departures.append(f"The official judging is by {', '.join(benchmark.official_judges)}.")
    return tuple(departures)


def _users_prompts(benchmark: Benchmark, config: Config) -> dict[str, Prompt]:
    chosen = config.benchmarks.get(benchmark.name, BenchmarkConfig()).judge_prompt
    if chosen is None:
        return {}
    if "judge" not in benchmark.prompts:
        raise BedsideError(f"{benchmark.name} has no judge prompt. Remove judge_prompt.")
    text = read_text(config.folder / chosen).replace("\r\n", "\n")
    benchmark.prompts["judge"].check(text, config.folder / chosen)
    return {"judge": Prompt("user", text, sha256(text))}


def settle_prompts(part: Part, earlier: BenchmarkManifest | None) -> None:
    """Completes the part's prompts. A run keeps those that it began with."""
    prompts = part.manifest.prompts
    for role, spec in part.benchmark.prompts.items():
        unused = role == "judge" and all(judge.reads_logits for judge in part.judges)
        if role in prompts or unused:
            continue
        kept = earlier.prompts.get(role) if earlier else None
        prompts[role] = kept if kept and kept.origin != "user" else _best_prompt(spec)
    if any(judge.reads_logits for judge in part.judges):
        prompts["local judge"] = Prompt("own", logit_judge.PROMPT, sha256(logit_judge.PROMPT))


def _best_prompt(spec: PromptSpec) -> Prompt:
    if spec.official:
        try:
            text = read_text(cache.fetch(spec.official))
            return Prompt("official", text, sha256(text))
        except BedsideError as error:
            log.warning(f"{error} This run uses Bedside's own wording instead.")
    return Prompt("own", spec.own_wording, sha256(spec.own_wording))


def _data_hashes(benchmark: Benchmark, data: Path | None) -> dict[str, str]:
    if file := data or benchmark.packaged_data:
        return {file.name: sha256(read_bytes(file))}
    return {each.name: each.sha256 or cache.fetch(each).name for each in benchmark.data_sources}


def _describe(model: Model) -> dict[str, Any]:
    config = model.config
    return {
        "spec": model.spec,
        **model.identity,
        "settings": config.settings,
        "omit": sorted(config.omit),
        "system_prompt_sha256": sha256(config.system_prompt) if config.system_prompt else None,
    }


def _as_json(item: Item) -> str:
    messages = [[each.role, each.content] for each in item.messages]
    criteria = [[each.text, each.points, each.tags] for each in item.criteria]
    return json.dumps([item.id, messages, criteria, item.tags, item.details], sort_keys=True)


def _versions() -> dict[str, str]:
    local = [name for name in ("torch", "transformers") if name in sys.modules]
    packages = {name: metadata.version(name) for name in ("bedside", "openai", "numpy", *local)}
    return {**packages, "python": platform.python_version()}
