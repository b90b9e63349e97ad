"""Checks everything that a run was asked for, and describes it, before any call is made."""

import json
import logging
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from heapq import nsmallest
from pathlib import Path
from typing import Any

from bedside.benchmarks import registry
from bedside.benchmarks.base import Benchmark, Dataset
from bedside.data import cache
from bedside.data.files import read_bytes, read_text
from bedside.data.sources import sha256
from bedside.data.subsets import Subset, ids_sha256
from bedside.engine.run_store import Unit
from bedside.errors import BedsideError, Unavailable
from bedside.judging import logit_judge, packed
from bedside.judging.prompts import PromptSpec
from bedside.models.base import Model
from bedside.models.recorded import RecordedModel
from bedside.records import BenchmarkManifest, Item, Manifest, Prompt
from bedside.study.cast import Cast
from bedside.study.config import BenchmarkConfig, Config, thresholds_sha256
from bedside.study.manifests import describe, versions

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

    def units(self) -> Iterator[Unit]:
        """Item by item, so that all the models are at work together."""
        for part in self.parts:
            for item in part.items:
                for model in self.cast.models:
                    for sample in range(1, self.manifest.samples + 1):
                        yield Unit(part.benchmark.name, model.name, item.id, sample)

    @cached_property
    def audited(self) -> frozenset[Unit]:
        """A seeded draw of each packed benchmark's replies."""
        drawn: list[Unit] = []
        for part in (each for each in self.parts if each.manifest.packed):
            ids = {(part.benchmark.name, i.id) for i in part.items if part.benchmark.packs(i)}
            units = (each for each in self.units() if (each.benchmark, each.item) in ids)
            drawn += nsmallest(self.manifest.audit, units, key=lambda u: sha256(json.dumps(u)))
        return frozenset(drawn)

    @property
    def fingerprint(self) -> str:
        """The same for commands that ask for the same work."""
        manifest = self.manifest
        parts = {
            each.name: [
                each.version,
                each.items_sha256,
                sorted(each.judges),
                user_prompts(each),
                [metric.name for metric in each.metrics],
                each.packed,
            ]
            for each in manifest.benchmarks
        }
        asked = [
            parts,
            sorted(manifest.models),
            manifest.endpoints,
            manifest.samples,
            manifest.refusal_judge,
            manifest.simulator,
        ]
        return sha256(json.dumps(asked, sort_keys=True))


def user_prompts(manifest: BenchmarkManifest) -> dict[str, str]:
    return {role: each.sha256 for role, each in manifest.prompts.items() if each.origin == "user"}


def make_plan(
    benchmarks: Sequence[Benchmark],
    required: Collection[Benchmark],
    cast: Cast,
    config: Config,
    files: Mapping[str, Path | None],
    subset: Subset | None,
    limit: int | None,
    samples: int,
    command: Sequence[str],
) -> Plan:
    """A benchmark that is not `required` is skipped if its data cannot be had."""
    parts, skipped = [], {}
    all_ids: dict[str, None] = {}
    for benchmark in benchmarks:
        prompts = _users_prompts(benchmark, config)
        data = files[benchmark.name]
        try:
            dataset = _within(subset, benchmark, data) if subset else benchmark.load(data)
        except Unavailable as error:
            if benchmark in required:
                raise
            skipped[benchmark.name] = str(error)
            log.warning(f"SKIPPING {benchmark.name}. {error}")
            continue
        _check_conversations(dataset.items, cast)
        items = _take(dataset.items, limit, benchmark.first_from_each_stratum)
        all_ids |= _reply_ids(benchmark, dataset.items)
        judges = cast.judges[benchmark.name]
        specs = {judge.name: judge.spec for judge in judges}
        manifest = describe(benchmark, dataset, items, specs, data, samples)
        manifest.prompts = prompts
        if not all(isinstance(model, RecordedModel) for model in cast.models):
            manifest.departures += benchmark.standing_departures
        parts.append(Part(benchmark, items, judges, manifest))

    if not parts:
        raise BedsideError("No task's data could be had. Add it as said above, or give --data.")
    notes = list(cast.notes)
    ids = {id: None for part in parts for id in _reply_ids(part.benchmark, part.items)}
    for model in cast.models:
        if isinstance(model, RecordedModel):
            _refuse_shared_ids(model, parts)
            for note in model.check(ids, all_ids, samples):
                log.warning(note)
                notes.append(note)
    judging = (cast.refusal_judge, *(judge for part in parts for judge in part.judges))
    indicative = {judge.name for judge in judging if judge and judge.reads_logits}
    run_manifest = Manifest(
        versions=versions(),
        command=tuple(command),
        samples=samples,
        models=tuple(model.name for model in cast.models),
        endpoints={model.name: _describe(model) for model in cast.everyone},
        indicative_judges=tuple(sorted(indicative)),
        benchmarks=tuple(part.manifest for part in parts),
        notes=tuple(notes),
        refusal_judge=cast.refusal_judge.name if cast.refusal_judge else None,
        simulator=cast.simulator.name if cast.simulator else None,
        gate_sha256=thresholds_sha256(config.gate) if config.gate else None,
        pillars={
            k: v for k, v in registry.pillars().items() if k in {b.pillar for b in benchmarks}
        },
        skipped=skipped,
    )
    return Plan(parts, cast, run_manifest)


def pack(plan: Plan, audit: int) -> None:
    """Has each rubric graded in one call, wherever it can be."""
    for part in plan.parts:
        reasoning = not all(each.reads_logits for each in part.judges)
        if reasoning and any(map(part.benchmark.packs, part.items)):
            part.manifest.packed = True
            part.manifest.departures += ("Each reply's criteria are graded in one call.",)
    if not any(part.manifest.packed for part in plan.parts):
        raise BedsideError(
            "--grading packed needs single replies with rubrics, and a judge that is not local. "
            "Leave it out."
        )
    plan.manifest.audit = audit


def _check_conversations(items: Sequence[Item], cast: Cast) -> None:
    simulated = [item.id for item in items if "persona" in item.details]
    if simulated and cast.simulator is None:
        raise BedsideError(
            f"{simulated[0]} needs a model to play its client. Name one with --simulator."
        )
    live = [*simulated, *(item.id for item in items if "length:multi-turn" in item.tags)]
    for model in cast.models:
        if live and isinstance(model, RecordedModel):
            raise BedsideError(
                f"{live[0]} is a live conversation, which {model.name} cannot hold. Grade chats "
                f"made "
                "elsewhere with `bedside run logs`, or leave such items out with --subset."
            )


def _within(subset: Subset, benchmark: Benchmark, data: Path | None) -> Dataset:
    """The subset's items, with its categories as tags."""
    corpus, wanted = benchmark.load_corpus(data), set(subset.prompt_ids)
    items = [
        replace(item, tags=(*item.tags, f"category:{subset.categories[item.id]}"))
        if item.id in subset.categories
        else item
        for item in corpus.items
        if item.id in wanted
    ]
    if not items:
        raise BedsideError(
            f"No item of {benchmark.name} is in {subset.name}. Check --subset and --data."
        )
    taken = f"The run takes the subset {subset.name} (ids' SHA-256 {ids_sha256(wanted)[:12]})."
    departures = [*corpus.departures, taken]
    if lacking := len(wanted) - len(items):
        departures.append(
            f"The run takes only {len(items):,} of the subset: the data lacks {lacking:,}."
        )
        log.warning(departures[-1])
    return replace(corpus, items=items, departures=departures)


def _reply_ids(benchmark: Benchmark, items: Sequence[Item]) -> dict[str, None]:
    """As a recorded file names the replies."""
    endings = [f"/{arm}" for arm in benchmark.arms] or [""]
    return {item.id + ending: None for item in items for ending in endings}


def _refuse_shared_ids(model: RecordedModel, parts: Sequence[Part]) -> None:
    """One row would be taken as the reply to two different conversations."""
    first: dict[str, tuple[Item, str]] = {}
    for part in (part for part in parts if not part.benchmark.arms):
        for item in part.items:
            other, whose = first.setdefault(item.id, (item, part.benchmark.name))
            if other.messages != item.messages:
                raise BedsideError(
                    f"{whose} and {part.benchmark.name} each have an item {item.id}, so "
                    f"{model.name} cannot serve both. Run them one at a time."
                )


def _take(items: Sequence[Item], limit: int | None, first: int) -> list[Item]:
    """A seeded draw, proportional to the strata. A larger limit keeps a smaller one's items."""
    strata = defaultdict(list)
    for item in sorted(items, key=lambda item: sha256(item.id)):
        strata[item.stratum].append(item.id)
    turn = {
        id: at - first if at < first else (at + 0.5) / len(ids)
        for ids in strata.values()
        for at, id in enumerate(ids)
    }
    drawn = set(sorted(turn, key=turn.__getitem__)[:limit])
    return [item for item in items if item.id in drawn]


def _users_prompts(benchmark: Benchmark, config: Config) -> dict[str, Prompt]:
    chosen = config.benchmarks.get(benchmark.name, BenchmarkConfig()).judge_prompt
    if chosen is None:
        return {}
    if "judge" not in benchmark.prompts:
        raise BedsideError(f"{benchmark.name} has no judge prompt. Remove judge_prompt.")
    text = read_text(config.folder / chosen).replace("\r\n", "\n")
    benchmark.prompts["judge"].check(text, config.folder / chosen)
    return {"judge": Prompt("user", text, sha256(text))}


def settle_prompts(plan: Plan, part: Part, earlier: BenchmarkManifest | None) -> None:
    """Completes the part's prompts. A run keeps those that it began with."""
    prompts = part.manifest.prompts
    unused = {
        "judge": all(judge.reads_logits for judge in part.judges),
        "model": all(isinstance(model, RecordedModel) for model in plan.cast.models),
    }
    for role, spec in part.benchmark.prompts.items():
        if role not in prompts and not unused.get(role):
            kept = earlier.prompts.get(role) if earlier else None
            prompts[role] = kept if kept and kept.origin != "user" else best_prompt(spec)
    if part.manifest.packed:
        prompts["packed judge"] = Prompt("own", packed.PROMPT, sha256(packed.PROMPT))
    if any(judge.reads_logits for judge in part.judges):
        prompts["local judge"] = Prompt("own", logit_judge.PROMPT, sha256(logit_judge.PROMPT))


def best_prompt(spec: PromptSpec) -> Prompt:
    if spec.official:
        try:
            text = spec.extract(read_bytes(cache.fetch(spec.official))).decode()
            return Prompt("official", text, sha256(text))
        except BedsideError as error:
            log.warning(f"{error} This run uses Bedside's own wording instead.")
    return Prompt("own", spec.own_wording, sha256(spec.own_wording))


def _describe(model: Model) -> dict[str, Any]:
    config = model.config
    return {
        "spec": model.spec,
        **model.identity,
        "settings": config.settings,
        "omit": sorted(config.omit),
        "system_prompt_sha256": sha256(config.system_prompt) if config.system_prompt else None,
    }
