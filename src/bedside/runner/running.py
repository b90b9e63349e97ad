"""`bedside.run`."""

import logging
import sys
from contextlib import ExitStack, redirect_stdout
from pathlib import Path

from bedside import wording
from bedside.analysis.results import Run, read_run
from bedside.engine.answers import Replay
from bedside.engine.budget import Budget
from bedside.engine.engine import Engine, EngineOptions
from bedside.engine.scheduler import run_in_sequence, run_jobs
from bedside.errors import BedsideError
from bedside.runner import (
    controls,
    evaluation,
    local_models,
    model_roles,
    redaction_checks,
    resuming,
)
from bedside.runner.config import Config, read_config
from bedside.runner.floors import floors_of
from bedside.runner.options import RunOptions, with_arguments_of
from bedside.runner.plan import Plan
from bedside.runner.progress import Progress
from bedside.runner.statistics import figures_of
from bedside.store import Store, open_store
from bedside.store import database as workspaces
from bedside.store.runs import RunRecord

log = logging.getLogger("bedside")


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, after a clean stop. The message says how to resume."""

    def __init__(self, run: Run, resume: str) -> None:
        super().__init__(f"Stopped. Every answer so far is stored. To go on: {resume}")
        self.run = run


@with_arguments_of(RunOptions)
def run(options: RunOptions) -> Run:
    """Evaluates models on benchmarks, or resumes doing so. The arguments are `bedside run`'s.

    Raises `BedsideError` for bad input or set-up. Calls that fail raise nothing: their items are
    counted as unscored, and `complete` is false.
    """
    settings = read_config(Path(options.config) if options.config else None)
    plan = options.plan(settings, calling=True)
    return carry_out(plan, options, settings)


def carry_out(plan: Plan, options: RunOptions, settings: Config) -> Run:
    """Starts the run that a plan describes, or resumes it."""
    engine_options = options.engine_options(plan.roles, settings)
    if options.max_cost:
        Budget(plan.roles.all, options.max_cost).check()
    workspace, name = Path(options.workspace), options.name

    with open_store(workspace, create=True) as store, ExitStack() as claims:

        def claim(work: str) -> None:
            claims.enter_context(workspaces.claim(workspace, work))

        claim(name or plan.fingerprint)
        earlier = resuming.find_earlier(store.runs, plan, name, options.fresh)
        if not earlier:
            redaction_checks.check_earlier_runs(store.runs, plan.manifest, options.redact)
        if earlier and not name:
            claim(earlier.name)
        if (
            earlier
            and resuming.is_finished(store.runs, plan, earlier)
            and not controls.are_lacking(store, plan, earlier, options.controls)
        ):
            resuming.revisit(store.runs, plan, earlier)
            return _results(store, plan, earlier)
        record = _begin(store, plan, earlier, options)
        if not earlier and not name:
            claim(record.name)
        return _work(store, plan, record, engine_options, options)


def _work(
    store: Store, plan: Plan, record: RunRecord, engine_options: EngineOptions, options: RunOptions
) -> Run:
    pending = resuming.pending(store.runs, plan, record)
    engine = Engine(store, record, plan.roles.all, engine_options)
    resume = wording.command([*plan.manifest.command, "--name", record.name])
    title = f"Run {record.name}: {wording.count(len(pending), 'reply', 'replies')} to grade"
    try:
        with (
            Progress(title, len(pending), engine.stats, options.progress, engine.models) as shown,
            redirect_stdout(sys.stderr),  # a user's bot may print
        ):
            jobs = evaluation.jobs(plan, pending, engine, (store.runs, record))
            checks = controls.JudgeChecks(plan, options.controls, engine, store, record)
            panels = plan.roles.judges
            live = (
                checks.first_alone(j, panels[u.benchmark])
                for u, j in zip(pending, jobs, strict=True)
            )
            ends = {"before": checks.sit, "after": checks.sit_again_if_changed}
            run_jobs(live, engine, shown.advance, shown.refresh, **ends)
    except KeyboardInterrupt:
        raise Interrupted(_results(store, plan, record), resume) from None
    except BedsideError as error:
        raise BedsideError(f"{error} Stored work is kept. To go on: {resume}") from None
    finished = _results(store, plan, record)
    if waiting := engine.stats.in_batches:
        log.warning(f"Batches hold {wording.count(waiting, 'call')}. To collect them: {resume}")
    elif engine.over_budget and not finished.complete:
        log.warning(f"Stopped at --max-cost. To go on, raise it or leave it out of: {resume}")
    elif not finished.complete and any(model.unversioned for model in plan.roles.models):
        log.warning(f"A bot with no revision starts afresh each time. To resume: {resume}")
    return finished


def _results(store: Store, plan: Plan, record: RunRecord) -> Run:
    """Stores the figures that need a benchmark's own code, and returns the run."""
    benchmarks = {part.benchmark.name: part.benchmark for part in plan.parts}
    for part in record.manifest.benchmarks:
        part.figures = part.figures or figures_of(store.runs, record, benchmarks[part.name], part)
        part.floors = part.floors or floors_of(store.runs, record, benchmarks[part.name], part)
    store.runs.save_manifest(record, record.manifest)
    return read_run(store, record.name)


def _begin(store: Store, plan: Plan, earlier: RunRecord | None, options: RunOptions) -> RunRecord:
    """Makes the last checks, and stores the run's record, whole or not at all."""
    model_roles.require_keys(plan.roles.all)
    store.check_health()
    plan.settle_prompts(earlier.manifest if earlier else None)
    resuming.keep_crisis_lines(store.runs, plan, earlier)
    unscored = {
        part.benchmark.name: evaluation.unscored_observations(plan, part) for part in plan.parts
    }
    local_models.start(plan.roles.all, shown=options.progress)
    with store.transaction():
        record, cleared = resuming.record(store.runs, plan, earlier, options.name, options.fresh)
        for part in plan.parts:
            benchmark = part.benchmark.name
            store.runs.save_items(
                record, benchmark, zip(part.items, unscored[benchmark], strict=True)
            )
        store.runs.keep_audits(record, plan.audited)
        if cleared:  # so that the run loses nothing if its new judge never answers
            units = (unit for unit in plan.units() if unit.benchmark in cleared)
            stored = Replay(store.calls(record))
            run_in_sequence(evaluation.jobs(plan, units, stored, (store.runs, record)))
    return record
