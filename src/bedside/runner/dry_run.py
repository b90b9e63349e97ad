"""`bedside.dry_run`: the calls that a run would make, and their cost."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TypedDict, get_args

from bedside.engine.dry_run import LIKELY_REPLY, DryRun, Purpose
from bedside.engine.scheduler import run_in_sequence
from bedside.models.base import Model
from bedside.models.prices import BATCH_SHARE, ListPrice, Tokens
from bedside.records import JSON_FORMAT
from bedside.runner import controls, evaluation, resuming
from bedside.runner.config import Config, read_config
from bedside.runner.options import RunOptions, with_arguments_of
from bedside.runner.plan import Plan
from bedside.store import open_store
from bedside.store.database import STORE_FILE


class PlannedUsage(TypedDict):
    name: str
    audit: bool
    controls: bool
    batch: bool
    calls: int
    stored: int
    input_tokens: int
    output_tokens: int
    cost: float | None
    most_cost: float | None


class CostEstimate(TypedDict):
    format: int
    dry_run: bool
    replies: int
    calls: int
    cost: float | None
    usage: list[PlannedUsage]
    notes: list[str]


@with_arguments_of(RunOptions)
def dry_run(options: RunOptions) -> CostEstimate:
    """Returns the document of `bedside run --dry-run --json`. Takes the options of `run`.

    Calls no model, needs no key, and stores nothing.
    """
    settings = read_config(Path(options.config) if options.config else None)
    return estimate(options.plan(settings, calling=False), options, settings)


def estimate(plan: Plan, options: RunOptions, settings: Config) -> CostEstimate:
    engine_options = options.engine_options(plan.roles, settings)
    with ExitStack() as stack:
        store = None
        earlier, calls, units, lacking = None, None, list(plan.units()), False
        if Path(options.workspace, STORE_FILE).exists():
            store = stack.enter_context(open_store(options.workspace))
            earlier = resuming.find_earlier(store.runs, plan, options.name, options.fresh)
            units = resuming.pending(store.runs, plan, earlier)
            lacking = bool(earlier and controls.are_lacking(store, plan, earlier, options.controls))
            if earlier or not options.fresh:
                calls = store.calls(earlier)
        plan.settle_prompts(earlier.manifest if earlier else None)
        estimator = DryRun(calls, plan.manifest.simulators)
        run_in_sequence(evaluation.jobs(plan, units, estimator, None))
        exams = controls.exams(plan, store) if units or lacking else ()
        run_in_sequence(partial(each.rehearse, options.controls, estimator) for each in exams)
    rows = list(_rows(estimator, plan.roles.all, list(engine_options.batched)))
    costs = [each["cost"] for each in rows if each["calls"]]
    return {
        "format": JSON_FORMAT,
        "dry_run": True,
        "replies": len(units),
        "calls": sum(each["calls"] for each in rows),
        "cost": None if None in costs else sum(each or 0.0 for each in costs),
        "usage": rows,
        "notes": [
            *(note for part in plan.parts for note in part.manifest.disclaimer),
            *plan.roles.notes,
            f"Tokens are estimated. A reply is taken to be {LIKELY_REPLY} tokens, with no "
            "thinking, no retry and no prompt cache.",
            "Finished items are left out, and calls in open batches count as stored.",
            "The cost at most has every answer run to its max_tokens, on the same input.",
        ],
    }


def _rows(
    estimator: DryRun, models: Sequence[Model], batched: Sequence[str]
) -> Iterator[PlannedUsage]:
    for purpose in get_args(Purpose):
        for model in (each for each in models if (purpose, each.name) in estimator.tallies):
            tally, price = estimator.tallies[purpose, model.name], model.price()
            batch = model.name in batched and purpose != "controls"
            rates = price.usual if isinstance(price, ListPrice) else price
            share = BATCH_SHARE if batch else 1
            likely, most = (Tokens(tally.input, each) for each in (tally.output, tally.most_output))
            yield {
                "name": model.name,
                "audit": purpose == "audit",
                "controls": purpose == "controls",
                "batch": batch,
                "calls": tally.calls,
                "stored": tally.stored,
                "input_tokens": tally.input,
                "output_tokens": tally.output,
                "cost": share * rates.cost(likely) if rates else None,
                "most_cost": share * rates.cost(most) if rates else None,
            }
