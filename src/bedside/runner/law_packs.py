"""Settles a run's law packs: their date, which of them have duties, and the owner's statements."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from bedside import laws, wording
from bedside.duties import Pack, Statement
from bedside.errors import BedsideError
from bedside.laws.files import PACKS, iso_date, read_pack
from bedside.models.base import Model
from bedside.runner import line_tables, resuming
from bedside.runner.batteries import LEFT_OUT, Task
from bedside.runner.config import Config
from bedside.runner.plan import Plan
from bedside.store import PathLike, open_store
from bedside.store.database import STORE_FILE
from bedside.store.runs import RunRecord

log = logging.getLogger("bedside")

_FLAG = "--as-of"

Planner = Callable[[Sequence[Task]], Plan]


def checked_date(given: object) -> str:
    try:
        return iso_date(str(given))
    except ValueError as error:
        raise BedsideError(f"{_FLAG}: {error}. Write it so.") from None


def dated(
    planner: Planner,
    tasks: Sequence[Task],
    models: Sequence[Model],
    config: Config,
    as_of: object,
    resumes: tuple[PathLike, str | None, bool],
) -> Plan:
    """Returns the plan, with its packs dated. `resumes` is the workspace, --name and --fresh."""
    if not any(isinstance(each.benchmark, laws.LawPack) for each in tasks):
        if as_of is not None:
            raise BedsideError(f"{_FLAG} is for law packs, and none is named. Leave it out.")
        return planner(tasks)

    def on(day: str) -> Plan:
        return _on(day, planner, tasks, models, config)

    plan = on(checked_date(as_of)) if as_of is not None else _as_recorded(on, *resumes)
    _warn_of_statements(plan, config)
    return plan


def _as_recorded(
    on: Callable[[str], Plan], workspace: PathLike, name: str | None, fresh: bool
) -> Plan:
    """Plans for today, unless the command continues a run that began with another date."""
    if not Path(workspace, STORE_FILE).exists():
        return on(laws.today())
    with open_store(workspace) as store:
        if name:
            named = store.runs.named(name)
            return on((named and _date_of(named)) or laws.today())
        plan = on(laws.today())
        alike = [e for e in store.runs.all() if e.manifest.command == plan.manifest.command]
        day = _date_of(alike[-1]) if alike else None
        if day and day != laws.today():
            then = on(day)
            earlier = resuming.find_earlier(store.runs, then, None, fresh)
            if earlier and not resuming.is_finished(store.runs, then, earlier):
                log.warning(f"Resuming {earlier.name}, as of {day}. For today's law, give {_FLAG}.")
                return then
        return plan


def _date_of(run: RunRecord) -> str | None:
    return next((each.pack.as_of for each in run.manifest.benchmarks if each.pack), None)


def _on(
    day: str, planner: Planner, tasks: Sequence[Task], models: Sequence[Model], config: Config
) -> Plan:
    unlinked = [each.name for each in models if not each.knows_users()]
    kept, packs, empty = [], {}, {}
    for task in tasks:
        if isinstance(task.benchmark, laws.LawPack):
            benchmark = task.benchmark.on(day, unlinked, line_tables.table_of(config))
            pack, dataset = benchmark.read(task.data)
            if not dataset.items:
                empty[benchmark.name] = laws.why_empty(pack)
                continue
            packs[benchmark.name], task = pack, replace(task, benchmark=benchmark)
        kept.append(task)
    if not kept:
        raise BedsideError(
            " ".join(f"{n} has nothing to test, as {why}" for n, why in empty.items())
        )
    plan = planner(kept)
    manifest = plan.manifest
    manifest.notes += tuple(
        f"{LEFT_OUT} it has nothing to test: {n}, as {why}" for n, why in empty.items()
    )
    for part in (each for each in manifest.benchmarks if each.name in packs):
        part.pack = with_statements(packs[part.name], config)
    return plan


def with_statements(pack: Pack, config: Config) -> Pack:
    """Returns the pack with what bedside.toml now states about its duties."""
    ids = {each.id for each in pack.duties}
    stated = (
        Statement(about, each.text, each.by, each.kind, each.model)
        for each in config.statement
        if (about := tuple(id for id in each.duties if id in ids))
    )
    return replace(pack, statements=tuple(stated))


def _warn_of_statements(plan: Plan, config: Config) -> None:
    """Says which statements no pack will show. They may be about another run's packs or models."""
    known = set(_duty_ids(plan)) if config.statement else set()
    for each in config.statement:
        for id in (id for id in each.duties if id not in known):
            guess = wording.did_you_mean(id, known)
            log.warning(f"bedside.toml has a statement on {id}, which is no known duty.{guess}")
        if each.model and each.model not in (*plan.manifest.models, *config.models):
            log.warning(f"bedside.toml has a statement on {each.model}, which is not in this run.")


def _duty_ids(plan: Plan) -> Iterator[str]:
    yield from (duty.id for path in PACKS.glob("*.yaml") for duty in read_pack(path).duties)
    yield from (d.id for each in plan.manifest.benchmarks if each.pack for d in each.pack.duties)
