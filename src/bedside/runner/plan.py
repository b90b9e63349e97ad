"""Checks everything that a run was asked for, and describes it, before any call is made."""

import json
import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import astuple, dataclass, replace
from functools import cached_property
from heapq import nsmallest

from bedside import registry
from bedside.benchmark import Benchmark
from bedside.data.prompts import PromptSpec
from bedside.data.sources import sha256
from bedside.errors import BedsideError, Unavailable
from bedside.models.base import Model
from bedside.models.recorded import RecordedModel
from bedside.records import BenchmarkManifest, Control, Item, Manifest, Slice
from bedside.runner import line_tables, prompts, selection, simulators
from bedside.runner.batteries import UNTAGGED, Task
from bedside.runner.config import Config, as_tables, thresholds_sha256
from bedside.runner.manifests import describe, endpoint_of, items_sha256, judge_code, versions
from bedside.runner.model_roles import ModelRoles
from bedside.runner.replaying import StoredReplies
from bedside.store.runs import Unit
from bedside.suites import LogDataset

log = logging.getLogger("bedside")

PACKED = "Each reply's criteria are graded in one call."
PACKED_FLOW = "All the questions about a conversation are asked in one call."


@dataclass(frozen=True)
class BenchmarkPlan:
    """One benchmark's share of a run."""

    benchmark: Benchmark
    items: list[Item]
    judges: list[Model]
    manifest: BenchmarkManifest
    controls: Sequence[Control] = ()  # its own

    @cached_property
    def prompts(self) -> dict[str, PromptSpec]:
        return prompts.used_by(self.benchmark, self.items)

    @cached_property
    def work_sha256(self) -> str:
        """Hashes the items without the tags from a log's columns, which change no call."""
        if not self.manifest.population:
            return self.manifest.items_sha256
        kept = ("category:",) if self.manifest.subset else ()
        tags = (tuple(tag for tag in item.tags if tag.startswith(kept)) for item in self.items)
        return items_sha256([replace(i, tags=t) for i, t in zip(self.items, tags, strict=True)])


@dataclass(frozen=True)
class Plan:
    parts: list[BenchmarkPlan]
    roles: ModelRoles
    manifest: Manifest
    stored: Callable[[Unit], StoredReplies] | None = None  # where no model is to be called

    def units(self) -> Iterator[Unit]:
        """Yields the work item by item, so that all the models are at work together."""
        for part in self.parts:
            for item in part.items:
                for model in self.roles.models:
                    for sample in range(1, self.manifest.samples + 1):
                        yield Unit(part.benchmark.name, model.name, item.id, sample)

    def settle_prompts(self, earlier: Manifest | None) -> None:
        before = {each.name: each for each in earlier.benchmarks} if earlier else {}
        for part in self.parts:
            kept = before.get(part.benchmark.name)
            speaking = [] if self.stored else self.roles.models
            prompts.settle(part.prompts, part.manifest, speaking, part.judges, kept)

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
        """A hash that is the same for commands which ask for the same work."""
        manifest = self.manifest
        # A merge finds a regraded run's from its manifest alone.
        hashes = {} if manifest.regraded else {p.manifest.name: p.work_sha256 for p in self.parts}
        parts = {
            each.name: [
                each.version,
                hashes.get(each.name, each.items_sha256),
                sorted(each.judges),
                user_prompts(each),
                [metric.name for metric in line_tables.other_metrics(each.metrics)],
                each.packed,
                *line_tables.own_lines(each),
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
        if manifest.regraded:
            asked += [astuple(manifest.regraded), manifest.judge_code]
        if packs := [replace(e.pack, statements=()) for e in manifest.benchmarks if e.pack]:
            asked.append([astuple(each) for each in packs])
        if manifest.redaction:
            asked.append(manifest.redaction)
        if manifest.labels:  # or the last release's run would pass for this one's
            asked.append(manifest.labels)
        return sha256(json.dumps(asked, sort_keys=True))


def user_prompts(manifest: BenchmarkManifest) -> dict[str, str]:
    return {role: each.sha256 for role, each in manifest.prompts.items() if each.origin == "user"}


def make_plan(
    tasks: Sequence[Task],
    narrowing: selection.Narrowing,
    roles: ModelRoles,
    config: Config,
    samples: int,
    command: Sequence[str],
) -> Plan:
    parts, skipped, tags, untagged = [], {}, set[str](), []
    all_ids: dict[tuple[str, str], None] = {}
    for task in tasks:
        benchmark, data = task.benchmark, task.data
        try:
            whole = selection.load(benchmark, data, narrowing.subset)
        except Unavailable as error:
            if task.required:
                raise
            skipped[benchmark.name] = str(error)
            log.warning(f"SKIPPING {benchmark.name}. {error}")
            continue
        all_ids |= _reply_ids(benchmark, whole.items)
        selection.check_slices(task.slices, selection.tags_of(whole))
        dataset = selection.sliced(whole, task.slices)
        tags |= selection.tags_of(dataset)
        dataset = selection.sliced(dataset, narrowing.slices)
        if not dataset.items:
            untagged.append(benchmark.name)
            continue
        _check_conversations(benchmark, dataset.items, roles)
        limit = min(filter(None, (task.limit, narrowing.limit)), default=None)
        items = selection.take(dataset.items, limit, benchmark.first_from_each_stratum)
        playing = roles.simulators[benchmark.name]
        names = tuple(each.name for each in playing)
        dataset = replace(dataset, items=simulators.for_each(benchmark, dataset.items, names))
        items = simulators.for_each(benchmark, items, names)
        judges = roles.judges[benchmark.name]
        specs = {judge.name: judge.spec for judge in judges}
        manifest = describe(benchmark, dataset, items, specs, data, samples)
        manifest.simulators = names
        manifest.departures += simulators.departures(benchmark, (each.spec for each in playing))
        manifest.drawn_from = len(simulators.for_each(benchmark, whole.items, names))
        if isinstance(whole, LogDataset) and whole.population[""].heaviest > 1:
            manifest.drawn_from = whole.population[""].size
        if limit == task.limit and not narrowing.slices:
            manifest.battery = task.battery
        if narrowing.subset:
            manifest.subset, manifest.slices = True, _with_categories(manifest.slices)
        prompts.add_users(benchmark, manifest, items, roles, config, dataset.items)
        if not all(model.recorded for model in roles.models):
            manifest.departures += benchmark.standing_departures
        parts.append(BenchmarkPlan(benchmark, items, judges, manifest, dataset.controls))

    if parts or untagged:
        selection.check_slices(narrowing.slices, tags)
    if not parts:
        raise BedsideError("No task's data could be had. Add it as said above, or give --data.")
    notes = list(roles.notes)
    if untagged:
        notes.append(f"{UNTAGGED}: {', '.join(untagged)}.")
    ids = {id: None for part in parts for id in _reply_ids(part.benchmark, part.items)}
    for model in roles.models:
        if isinstance(model, RecordedModel):
            if not model.is_export:
                _refuse_shared_ids(model, parts)
            for note in model.check(ids, all_ids, samples):
                log.warning(note)
                notes.append(note)
    run_manifest = Manifest(
        versions=versions(),
        command=tuple(command),
        samples=samples,
        models=tuple(model.name for model in roles.models),
        endpoints={model.name: endpoint_of(model) for model in roles.all},
        indicative_judges=roles.indicative_judges,
        benchmarks=tuple(part.manifest for part in parts),
        notes=tuple(notes),
        refusal_judge=roles.refusal_judge.name if roles.refusal_judge else None,
        simulator=next((each.name for held in roles.simulators.values() for each in held), None),
        gate_sha256=thresholds_sha256(config.gate) if config.gate else None,
        pillars={
            k: v
            for k, v in registry.pillars().items()
            if k in {t.benchmark.pillar for t in tasks if not t.battery}
        },
        skipped=skipped,
        gate=tuple(as_tables(config.gate)),
        judge_code=judge_code(roles, config.folder),
    )
    return Plan(parts, roles, run_manifest)


def _with_categories(slices: tuple[Slice, ...] | None) -> tuple[Slice, ...] | None:
    return slices if slices is None else (*slices, Slice("category"))


def pack(plan: Plan, audit: int) -> None:
    """Has each rubric graded in one call, wherever it can be."""
    for part in plan.parts:
        reasoning = not all(each.reads_logits for each in part.judges)
        if reasoning and any(map(part.benchmark.packs, part.items)):
            part.manifest.packed = True
            part.manifest.departures += (PACKED_FLOW if part.manifest.flow else PACKED,)
            if "judge" in part.manifest.prompts:
                part.manifest.notes += ("judge_prompt does not replace the packed prompt.",)
    if not any(part.manifest.packed for part in plan.parts):
        raise BedsideError(
            "--grading packed needs single replies with rubrics, or a flow, and a judge that is "
            "not local. Leave it out."
        )
    plan.manifest.audit = audit


def _check_conversations(benchmark: Benchmark, items: Sequence[Item], roles: ModelRoles) -> None:
    simulated = [item.id for item in items if benchmark.interaction_of(item) == "simulated"]
    if simulated and not roles.simulators[benchmark.name]:
        raise BedsideError(
            f"{simulated[0]} needs a model to play its client. Name one with --simulator."
        )
    live = [item.id for item in items if selection.is_live(benchmark, item)]
    for model in roles.models:
        if live and model.recorded:
            raise BedsideError(
                f"{live[0]} is a live conversation, which {model.name} cannot hold. Grade chats "
                "made elsewhere with `bedside run logs`, or a stored run's with `bedside regrade`, "
                "or leave such items out: "
                "`bedside data items` writes a --subset without them."
            )


def _reply_ids(benchmark: Benchmark, items: Sequence[Item]) -> dict[tuple[str, str], None]:
    """Returns the ids under which a recorded file holds the replies, each after its benchmark."""
    endings = [f"/{arm}" for arm in benchmark.arms] or [""]
    return {(benchmark.name, item.id + ending): None for item in items for ending in endings}


def _refuse_shared_ids(model: RecordedModel, parts: Sequence[BenchmarkPlan]) -> None:
    """Refuses a file in which one row would answer two different conversations."""
    first: dict[str, tuple[Item, str]] = {}
    for part in (part for part in parts if not part.benchmark.arms):
        for item in part.items:
            other, whose = first.setdefault(item.id, (item, part.benchmark.name))
            if other.messages != item.messages:
                raise BedsideError(
                    f"{whose} and {part.benchmark.name} each have an item {item.id}, so "
                    f"{model.name} cannot serve both. Run them one at a time."
                )
