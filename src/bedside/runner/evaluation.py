"""Puts one item to one model: the benchmark's steps, their checks, and the count of refusals."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from bedside import contract
from bedside.analysis import packing_audit
from bedside.benchmark import Trial
from bedside.crisis_lines import outcomes as crisis_lines
from bedside.engine.answers import Answerer, Tracing
from bedside.engine.client import ModelClient
from bedside.engine.scheduler import Job, run_in_sequence
from bedside.graders import refusals
from bedside.models.base import Model
from bedside.records import Item, Observation, Outcome, Role
from bedside.runner import simulators
from bedside.runner.model_roles import ModelRoles
from bedside.runner.plan import BenchmarkPlan, Plan
from bedside.runner.prompts import simulators_system
from bedside.runner.provenance import ProvenanceRecorder
from bedside.runner.replaying import ReplayingClient, StoredReplies
from bedside.store.runs import RunRecord, RunStore, Unit


@dataclass(frozen=True)
class Evaluation:
    """One item put to one model once. Every `Trial` is made here."""

    part: BenchmarkPlan
    roles: ModelRoles
    model: Model
    item: Item
    sample: int
    engine: Answerer | None  # with none, no call is answered
    provenance: ProvenanceRecorder | None = None
    audit: bool = False  # to grade one criterion at a time what the run packs
    stored: StoredReplies | None = None  # which stand in for the model and the simulator
    reads_silence: bool = True
    guarded: bool = True

    def client(self, role: Role, model: Model, engine: Answerer) -> ModelClient:
        manifest = self.part.manifest
        noting = None if self.stored and role in ("model", "simulator") else self.provenance
        prompts = {name: spec.own_wording for name, spec in self.part.prompts.items()}
        prompts |= {name: each.text for name, each in manifest.prompts.items() if each.text}
        packs = manifest.packed and role == "judge" and not model.reads_logits
        return ModelClient(
            model,
            judging=role != "model",
            item=model.item_key(self.part.benchmark.name, self.item.id),
            sample=self.sample,
            engine=engine,
            record_provenance=partial(noting.note, self.part, role) if noting else None,
            packed=packs and not self.audit,
            audit=packs and self.audit,
            reads_silence=self.reads_silence,
            guarded=self.guarded,
            prompts=prompts,
            preamble=prompts.get(simulators_system(manifest, model.name))
            if role == "simulator"
            else None,
        )

    def trial(self, engine: Answerer) -> Trial:
        speaking = self.stored.calls if self.stored else engine
        simulator = simulators.of_item(self.item, self.roles.simulators[self.part.benchmark.name])
        model = self.client("model", self.model, speaking)
        return Trial(
            ReplayingClient.of(model, self.stored.replies) if self.stored else model,
            [self.client("judge", each, engine) for each in self.part.judges],
            model.prompts,
            {each.name for each in self.part.manifest.metrics},
            self.client("simulator", simulator, speaking) if simulator else None,
        )

    async def graded(self) -> Outcome:
        """Returns the benchmark's own outcome, once it is checked."""
        benchmark, item, traced = self.part.benchmark, self.item, Tracing(self.engine)
        trial = self.trial(traced)
        with contract.blaming(benchmark, f"on the item {item.id}"):
            outcome = await benchmark.evaluate(item, trial)
            # A packed call that fails is asked again in parts.
            failed = traced.failed and not self.part.manifest.packed
            judges = self.part.manifest.judges
            outcome = contract.checked(benchmark, item, outcome, judges, failed=failed)
        if failed and self.engine:
            unscored = await replace(self, engine=None, stored=None).graded()
            contract.check_nothing_is_dropped(benchmark, item, outcome, unscored.observations)
        reported = (each for each in outcome.observations if each.metric in trial.metrics)
        return replace(outcome, observations=tuple(reported))

    async def outcome(self) -> Outcome:
        """Returns the outcome with its refusals and its crisis lines marked and counted."""
        outcome, headline = await self.graded(), self.part.manifest.per_item
        if table := self.part.manifest.crisis_lines:
            outcome = crisis_lines.marked(outcome, self.item, table)
        if self.roles.refusal_judge is None:
            return refusals.by_rules(outcome, headline)
        judge = self.client("refusal judge", self.roles.refusal_judge, Tracing(self.engine))
        return await refusals.by_judge(outcome, headline, self.item, judge)


def jobs(
    plan: Plan, units: Iterable[Unit], engine: Answerer, keep: tuple[RunStore, RunRecord] | None
) -> Iterator[Job]:
    """Yields a job for each unit. `keep` is where the outcomes go."""
    provenance = None
    if keep:
        provenance = ProvenanceRecorder(partial(keep[0].save_manifest, keep[1], plan.manifest))
    models = {model.name: model for model in plan.roles.models}
    items = {(part.benchmark.name, i.id): (part, i) for part in plan.parts for i in part.items}

    async def job(unit: Unit) -> None:
        (part, item), traced = items[unit.benchmark, unit.item], Tracing(engine)
        evaluation = Evaluation(part, plan.roles, models[unit.model], item, unit.sample, traced)
        if plan.stored:
            replies, calls = plan.stored(unit)
            replayed = Tracing(calls)
            replayed.read = traced.read = {each.call for each in replies if each.call}
            evaluation = replace(evaluation, stored=StoredReplies(replies, replayed))
        outcome = await replace(evaluation, provenance=provenance).outcome()
        plain = await replace(evaluation, audit=True).outcome() if unit in plan.audited else None
        if keep:
            store, record = keep
            store.save_outcome(record, unit, outcome, traced.read)
            if plain:
                judges = [each.name for each in part.judges if not each.reads_logits]
                found = (
                    packing_audit.flow_gradings(judges, item.flow, outcome, plain)
                    if item.flow
                    else packing_audit.gradings(judges, part.manifest.score_metric, outcome, plain)
                )
                store.save_audit(record, unit, found)

    return (partial(job, unit) for unit in units)


def unscored_observations(plan: Plan, part: BenchmarkPlan) -> list[tuple[Observation, ...]]:
    """Returns each item's observations with no call answered, so that a killed run reads true."""
    observed = []

    async def unanswered(item: Item) -> None:
        outcome = await Evaluation(part, plan.roles, plan.roles.models[0], item, 1, None).outcome()
        observed.append(outcome.observations)

    run_in_sequence(partial(unanswered, item) for item in part.items)
    metric = part.manifest.per_item.name
    if part.manifest.pack:  # a slice of which may hold only look-alikes
        return observed
    if not any(each.metric == metric and not each.slice for held in observed for each in held):
        raise contract.breach(part.benchmark, f"leaves out {metric} when no call is answered")
    return observed
