"""Puts one item to one model: the benchmark's own work, and then the count of refusals."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from bedside.benchmarks.base import Trial
from bedside.engine.caller import Caller
from bedside.engine.calls import Engine
from bedside.engine.run_store import RunRecord, RunStore, Unit
from bedside.engine.scheduler import Job
from bedside.judging import refusals
from bedside.models.base import Model
from bedside.records import Item, Observation, Outcome, Role
from bedside.study.plan import Part, Plan
from bedside.study.witness import Witness


def jobs(
    plan: Plan,
    units: Iterable[Unit],
    engine: Engine,
    store: RunStore,
    record: RunRecord,
    on_done: Callable[[], None] = lambda: None,
) -> Iterator[Job]:
    witness = Witness(lambda: store.save_manifest(record, plan.manifest))
    models = {model.name: model for model in plan.cast.models}
    items = {(part.benchmark.name, i.id): (part, i) for part in plan.parts for i in part.items}

    async def job(unit: Unit) -> None:
        part, item = items[unit.benchmark, unit.item]
        outcome = await _evaluate(
            plan, part, models[unit.model], item, unit.sample, engine, witness
        )
        store.save_outcome(record, unit, outcome)
        on_done()

    return (partial(job, unit) for unit in units)


def blanks(plan: Plan, part: Part) -> list[tuple[Observation, ...]]:
    """Each item's observations when no call is answered, so that a killed run reads true."""

    async def unanswered() -> list[tuple[Observation, ...]]:
        model = plan.cast.models[0]
        return [(await _evaluate(plan, part, model, item, 1)).observations for item in part.items]

    with ThreadPoolExecutor(1) as thread:  # this thread may have a loop running already
        return thread.submit(asyncio.run, unanswered()).result()


async def _evaluate(
    plan: Plan,
    part: Part,
    model: Model,
    item: Item,
    sample: int,
    engine: Engine | None = None,
    witness: Witness | None = None,
) -> Outcome:
    def caller(role: Role, who: Model) -> Caller:
        note = partial(witness.note, part, role) if witness else None
        return Caller(who, role != "model", item.id, sample, engine, note)

    manifest = part.manifest
    prompts = {role: spec.own_wording for role, spec in part.benchmark.prompts.items()}
    prompts |= {role: prompt.text for role, prompt in manifest.prompts.items()}
    judges = [caller("judge", each) for each in part.judges]
    metrics = {each.name for each in manifest.metrics}
    simulator = caller("simulator", plan.cast.simulator) if plan.cast.simulator else None
    trial = Trial(caller("model", model), judges, prompts, metrics, simulator)
    outcome = await part.benchmark.evaluate(item, trial)
    if judge := plan.cast.refusal_judge:
        return await refusals.by_judge(
            outcome, manifest.per_item, item, caller("refusal judge", judge)
        )
    return refusals.by_rules(outcome, manifest.per_item)
