"""`bedside.run`."""

import asyncio
import os
import shlex
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from bedside.benchmarks import registry
from bedside.benchmarks.base import Trial
from bedside.engine import workspace as workspaces
from bedside.engine.call_log import CallLog
from bedside.engine.caller import Caller
from bedside.engine.calls import Engine
from bedside.engine.run_store import RunRecord, RunStore, Unit
from bedside.engine.scheduler import Job, work_through
from bedside.errors import BedsideError
from bedside.models.base import Model
from bedside.records import Item, Observation, Role
from bedside.study import cast, resuming
from bedside.study.config import read_config
from bedside.study.plan import Part, Plan, make_plan, settle_prompts
from bedside.study.progress import Progress
from bedside.study.results import DEFAULT_WORKSPACE, PathLike, Run, read_run
from bedside.study.witness import Witness

_MOST = {"--limit": 10**9, "--samples": 1000, "--concurrency": 10_000}


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, after a clean stop. The message says how to resume."""

    def __init__(self, run: Run, resume: str) -> None:
        super().__init__(f"Stopped. Every answer so far is stored. To go on: {resume}")
        self.run = run


def run(
    benchmarks: str | Sequence[str],
    *,
    models: str | Sequence[str] = (),
    judges: str | Sequence[str] = (),
    data: PathLike | None = None,
    limit: int | None = None,
    samples: int = 1,
    concurrency: int | None = None,
    name: str | None = None,
    fresh: bool = False,
    workspace: PathLike = DEFAULT_WORKSPACE,
    config: PathLike | None = None,
    progress: bool = True,
) -> Run:
    """Evaluates models on benchmarks, or resumes doing so. The arguments are `bedside run`'s.

    Raises `BedsideError` for bad input or set-up. Calls that fail raise nothing: their items are
    counted as unscored, and `complete` is false.
    """
    names, models, judges = _listed(benchmarks), _listed(models), _listed(judges)
    options: dict[str, object] = {
        "--model": models,
        "--judge": judges,
        "--data": data,
        "--limit": limit,
        "--samples": None if samples == 1 else samples,
        "--concurrency": concurrency,
        "--config": config,
        "--workspace": None if Path(workspace) == Path(DEFAULT_WORKSPACE) else workspace,
    }
    _check(names, options, name)
    command = ["bedside", "run", *names, *_flags(options)]
    settings = read_config(Path(config) if config else None)
    chosen = list(dict.fromkeys(map(registry.find, names)))
    who = cast.choose(chosen, models, judges, data is not None, settings)
    if not Path(workspace, workspaces.STORE_FILE).exists():
        cast.require_keys(who.everyone)  # nothing can be finished already, so say it at once
    plan = make_plan(chosen, who, settings, Path(data) if data else None, limit, samples, command)

    with workspaces.connect(Path(workspace), create=True) as database:
        store = RunStore(database)
        earlier = resuming.find_earlier(store, plan, name, fresh)
        pending = resuming.pending(store, plan, earlier)
        if earlier and not pending:
            store.mark_resumed(earlier)
            return read_run(store, earlier.name)
        cast.require_keys(who.everyone)
        for part in plan.parts:
            settle_prompts(part, resuming.earlier_part(earlier, part.benchmark.name))
        for model in who.everyone:
            model.start()
        blanks = _blanks(plan)
        with workspaces.transaction(database):
            record = resuming.record(store, plan, earlier, name, fresh, blanks)

        engine = Engine(
            CallLog(database, record), who.everyone, concurrency, settings.run.concurrency
        )
        resume = shlex.join([*command, "--name", record.name])
        try:
            with Progress(record.name, len(pending), engine.traffic, progress) as shown:
                jobs = _jobs(plan, pending, engine, store, record, shown)
                work_through(jobs, engine, who.everyone, shown.refresh)
        except KeyboardInterrupt:
            raise Interrupted(read_run(store, record.name), resume) from None
        except BedsideError as error:
            raise BedsideError(f"{error} Stored work is kept. To go on: {resume}") from None
        return read_run(store, record.name)


def _listed(names: str | Iterable[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def _check(benchmarks: list[str], options: Mapping[str, object], name: str | None) -> None:
    if not benchmarks:
        raise BedsideError("Name a benchmark. `bedside list` shows them all.")
    if options["--data"] is not None and len(set(benchmarks)) > 1:
        raise BedsideError("--data holds the items of one benchmark. Name only one.")
    if options["--data"] == "":
        raise BedsideError("--data is empty. Give it a file, or leave it out.")
    for flag, most in _MOST.items():
        value = options[flag]
        if value is not None and not (isinstance(value, int) and 1 <= value <= most):
            raise BedsideError(f"{flag} is {value}. Give a whole number from 1 to {most:,}.")
    if name is not None:
        resuming.check_name(name)


def _flags(options: Mapping[str, object]) -> Iterator[str]:
    for flag, value in options.items():
        for each in value if isinstance(value, list) else [value]:
            if each is not None:
                yield flag
                yield os.fspath(each) if isinstance(each, os.PathLike) else str(each)


def _trial(
    part: Part,
    model: Model,
    item: Item,
    sample: int,
    engine: Engine | None = None,
    witness: Witness | None = None,
) -> Trial:
    def caller(role: Role, who: Model) -> Caller:
        note = partial(witness.note, part.manifest, role) if witness else None
        return Caller(who, item.id, sample, engine, note)

    prompts = {role: spec.own_wording for role, spec in part.benchmark.prompts.items()}
    prompts |= {role: prompt.text for role, prompt in part.manifest.prompts.items()}
    return Trial(caller("model", model), [caller("judge", each) for each in part.judges], prompts)


def _blanks(plan: Plan) -> dict[str, list[tuple[Observation, ...]]]:
    """Each item's observations when no call is answered, so that a killed run reads true."""

    async def blank(part: Part) -> list[tuple[Observation, ...]]:
        trials = ((item, _trial(part, plan.cast.models[0], item, 1)) for item in part.items)
        return [(await part.benchmark.evaluate(*each)).observations for each in trials]

    with ThreadPoolExecutor(1) as thread:  # this thread may have a loop running already
        return {
            part.benchmark.name: thread.submit(asyncio.run, blank(part)).result()
            for part in plan.parts
        }


def _jobs(
    plan: Plan,
    pending: Iterable[Unit],
    engine: Engine,
    store: RunStore,
    record: RunRecord,
    progress: Progress,
) -> Iterator[Job]:
    witness = Witness(lambda: store.save_manifest(record, plan.manifest))
    models = {model.name: model for model in plan.cast.models}
    items = {(part.benchmark.name, i.id): (part, i) for part in plan.parts for i in part.items}

    async def evaluate(unit: Unit) -> None:
        part, item = items[unit.benchmark, unit.item]
        trial = _trial(part, models[unit.model], item, unit.sample, engine, witness)
        store.save_outcome(record, unit, await part.benchmark.evaluate(item, trial))
        progress.done += 1

    return (partial(evaluate, unit) for unit in pending)
