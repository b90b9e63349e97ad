"""`bedside.run`."""

import logging
import os
import shlex
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, redirect_stdout
from pathlib import Path

from bedside import wording
from bedside.benchmarks import registry
from bedside.benchmarks.suites.files import SUFFIXES
from bedside.data.subsets import read_subset
from bedside.engine import workspace as workspaces
from bedside.engine.call_log import CallLog
from bedside.engine.calls import Engine
from bedside.engine.run_store import RunRecord, RunStore
from bedside.engine.scheduler import work_through
from bedside.errors import BedsideError
from bedside.study import cast, evaluation, resuming
from bedside.study.config import read_config
from bedside.study.plan import Plan, make_plan, settle_prompts
from bedside.study.progress import Progress
from bedside.study.results import DEFAULT_WORKSPACE, PathLike, Run, read_run

log = logging.getLogger("bedside")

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
    refusal_judge: str | None = None,
    simulator: str | None = None,
    data: PathLike | None = None,
    subset: PathLike | None = None,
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
    names, models, judges = map(wording.listed, (benchmarks, models, judges))
    options: dict[str, object] = {
        "--model": models,
        "--judge": judges,
        "--refusal-judge": refusal_judge,
        "--simulator": simulator,
        "--data": data,
        "--subset": subset,
        "--limit": limit,
        "--samples": None if samples == 1 else samples,
        "--concurrency": concurrency,
        "--config": config,
        "--workspace": None if Path(workspace) == Path(DEFAULT_WORKSPACE) else workspace,
    }
    _check(names, options, name)
    command = ["bedside", "run", *names, *_flags(options)]
    settings = read_config(Path(config) if config else None)
    if own_files := [each for each in names if Path(each).suffix.lower() in SUFFIXES]:
        if len(own_files) > 1 or data is not None:
            raise BedsideError(
                f"{own_files[0]} is a suite. Name one suite at a time, with no --data."
            )
        names = ["suite" if each in own_files else each for each in names]
    groups = [registry.expand(each) for each in names]
    chosen = list(dict.fromkeys(each for group in groups for each in group))
    if data is not None and len(chosen) > 1:
        raise BedsideError(
            "--data holds the items of one benchmark. Name only one, or give each its data in "
            "bedside.toml."
        )
    files = {each.name: Path(data) if data else settings.data_for(each.name) for each in chosen}
    if own_files:
        files["suite"] = Path(own_files[0])
    who = cast.choose(chosen, models, judges, refusal_judge, simulator, files, settings)
    if not Path(workspace, workspaces.STORE_FILE).exists():
        cast.require_keys(who.everyone)  # nothing can be finished already, so say it at once
    required = [group[0] for group in groups if len(group) == 1]
    listed = read_subset(Path(subset)) if subset is not None else None
    plan = make_plan(chosen, required, who, settings, files, listed, limit, samples, command)

    with workspaces.connect(Path(workspace), create=True) as database, ExitStack() as claims:
        store = RunStore(database)

        def claim(work: str) -> None:
            claims.enter_context(workspaces.claim(Path(workspace), work))

        claim(name or plan.fingerprint)
        earlier = resuming.find_earlier(store, plan, name, fresh)
        if earlier and not name:
            claim(earlier.name)
        if earlier and resuming.is_finished(store, plan, earlier):
            resuming.revisit(store, plan, earlier)
            return read_run(store, earlier.name)
        record = _begin(store, plan, earlier, name, fresh)
        if not earlier and not name:
            claim(record.name)

        pending = resuming.pending(store, plan, record)
        engine = Engine(
            CallLog(database, record), who.everyone, concurrency, settings.run.concurrency
        )
        resume = shlex.join([*command, "--name", record.name])
        title = f"Run {record.name}: {wording.count(len(pending), 'reply', 'replies')} to grade"
        try:
            with (
                Progress(title, len(pending), engine.traffic, progress) as shown,
                redirect_stdout(sys.stderr),  # a user's bot may print
            ):
                jobs = evaluation.jobs(plan, pending, engine, store, record, shown.advance)
                work_through(jobs, engine, who.everyone, shown.refresh)
        except KeyboardInterrupt:
            raise Interrupted(read_run(store, record.name), resume) from None
        except BedsideError as error:
            raise BedsideError(f"{error} Stored work is kept. To go on: {resume}") from None
        finished = read_run(store, record.name)
        if not finished.complete and any(model.unversioned for model in who.models):
            log.warning(f"A bot with no revision starts afresh each time. To resume: {resume}")
        return finished


def _begin(
    store: RunStore, plan: Plan, earlier: RunRecord | None, name: str | None, fresh: bool
) -> RunRecord:
    """The last checks, and then the run's record, which is written whole or not at all."""
    cast.require_keys(plan.cast.everyone)
    for part in plan.parts:
        settle_prompts(plan, part, resuming.earlier_part(earlier, part.benchmark.name))
    for model in plan.cast.everyone:
        model.start()
    blanks = {part.benchmark.name: evaluation.blanks(plan, part) for part in plan.parts}
    with workspaces.transaction(store.database):
        record, cleared = resuming.record(store, plan, earlier, name, fresh)
        for part in plan.parts:
            benchmark = part.benchmark.name
            store.save_items(record, benchmark, zip(part.items, blanks[benchmark], strict=True))
        if cleared:  # so that the run loses nothing if its new judge never answers
            stored = Engine(CallLog(store.database, record), (), None, None)
            units = (unit for unit in resuming.units(plan) if unit.benchmark in cleared)
            work_through(evaluation.jobs(plan, units, stored, store, record), stored, ())
    return record


def _check(benchmarks: list[str], options: Mapping[str, object], name: str | None) -> None:
    if not benchmarks:
        raise BedsideError("Name a benchmark. `bedside list` shows them all.")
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
