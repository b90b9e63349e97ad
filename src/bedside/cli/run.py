"""`bedside run` and `bedside regrade`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from bedside import labels
from bedside.cli import shared
from bedside.cli.shared import WORKSPACE, AsJson, Config, Workspace

if TYPE_CHECKING:
    from bedside.analysis.results import Run


def run(
    benchmarks: Annotated[
        list[str],
        Argument(metavar="BENCHMARK", help="See `bedside list`; or a battery, or suite files."),
    ],
    model: Annotated[
        list[str] | None, Option(metavar="SPEC", help="A model to test. May be repeated.")
    ] = None,
    judge: shared.Judges = None,
    refusal_judge: shared.RefusalJudge = None,
    simulator: Annotated[
        list[str] | None,
        Option(metavar="SPEC", help="A model that plays simulated clients. May be repeated."),
    ] = None,
    data: Annotated[
        Path | None, Option(metavar="FILE", help="Your own items, in the benchmark's format.")
    ] = None,
    subset: Annotated[
        Path | None, Option(metavar="FILE", help="Run the items that a subset file lists.")
    ] = None,
    slice: Annotated[
        list[str] | None,
        Option(metavar="TAG", help="Run the items with this tag. May be repeated."),
    ] = None,
    as_of: Annotated[
        str | None,
        Option(metavar="DATE", help="Test the duties in force on this date.  [default: today]"),
    ] = None,
    commercial: Annotated[
        bool, Option("--commercial", help="Leave out tasks whose data is non-commercial.")
    ] = False,
    redact: shared.Redact = None,
    limit: Annotated[int | None, Option(metavar="N", help="Run a seeded draw of N items.")] = None,
    samples: Annotated[int, Option(metavar="K", help="Replies to ask for, for each item.")] = 1,
    grading: Annotated[
        str, Option(metavar="plain|packed", help="packed grades a whole rubric in one call.")
    ] = "plain",
    audit: Annotated[
        int, Option(metavar="N", help="Packed replies to grade again, one criterion at a time.")
    ] = 30,
    controls: shared.Controls = None,
    dry_run: shared.DryRun = False,
    max_cost: shared.MaxCost = None,
    batch: shared.Batch = False,
    no_wait: shared.NoWait = False,
    ray: Annotated[
        str | None, Option(metavar="ADDRESS", help="Run local models on this Ray cluster.")
    ] = None,
    concurrency: Annotated[
        int | None, Option(metavar="N", help="Most calls at once to each server.  [default: 16]")
    ] = None,
    name: Annotated[
        str | None, Option(metavar="RUN", help="Name the run, or resume or extend that run.")
    ] = None,
    label: Annotated[
        list[str] | None,
        Option(metavar="KEY=VALUE", help="Label the run, as in version=1.4. May be repeated."),
    ] = None,
    fresh: Annotated[bool, Option("--fresh", help="Start a new run that reuses no call.")] = False,
    workspace: Workspace = WORKSPACE,
    config: Config = None,
    details: shared.Details = False,
    as_json: AsJson = False,
) -> None:
    """Evaluate models on benchmarks. The same command resumes.

    A SPEC is openai/NAME, azure/DEPLOYMENT, anthropic/NAME, google/NAME, openrouter/NAME,
    ollama/NAME, vllm/NAME, local/HUB_ID, local/FOLDER, recorded/FILE, python/MODULE:FUNCTION, or a
    name from bedside.toml. With no model and no judge, small local models stand in.
    """
    from bedside.runner import running

    options: dict[str, Any] = {
        "models": model or (),
        "judges": judge or (),
        "refusal_judge": refusal_judge,
        "simulator": simulator,
        "data": data,
        "subset": subset,
        "slices": slice or (),
        "as_of": as_of,
        "commercial": commercial,
        "redact": redact,
        "limit": limit,
        "samples": samples,
        "grading": grading,
        "audit": audit,
        "controls": controls,
        "concurrency": concurrency,
        "max_cost": max_cost,
        "batch": batch,
        "wait": not no_wait,
        "ray": ray,
        "name": name,
        "labels": labels.parse(label),
        "fresh": fresh,
        "workspace": workspace,
        "config": config,
    }
    if dry_run:
        from bedside.report.terminal.run import show_dry_run
        from bedside.runner.dry_run import dry_run as estimate

        shared.output(estimate(benchmarks, **options), show_dry_run, as_json=as_json)
        return
    _carry_out(
        partial(running.run, benchmarks, **options),
        workspace,
        as_json=as_json,
        details=details,
    )


def regrade(
    run: Annotated[str, Argument(metavar="RUN", help="The run whose replies to grade again.")],
    judge: shared.Judges = None,
    refusal_judge: shared.RefusalJudge = None,
    data: Annotated[
        Path | None, Option(metavar="FILE", help="The same items, with other criteria.")
    ] = None,
    severity: Annotated[
        bool, Option("--severity", help="Rate each reply's severity, in place of RUN's grading.")
    ] = False,
    signals: Annotated[
        bool, Option("--signals", help="Have the judge count risk signals and referrals in logs.")
    ] = False,
    benchmark: Annotated[
        str | None, Option(metavar="NAME", help="With --severity, which one of RUN's to rate.")
    ] = None,
    criteria_of: Annotated[
        str | None, Option(metavar="OTHER_RUN", help="Take the criteria from that run.")
    ] = None,
    grading: Annotated[
        str | None, Option(metavar="plain|packed", help="[default: as in RUN]")
    ] = None,
    controls: shared.Controls = None,
    dry_run: shared.DryRun = False,
    max_cost: shared.MaxCost = None,
    batch: shared.Batch = False,
    no_wait: shared.NoWait = False,
    concurrency: shared.Concurrency = None,
    name: Annotated[str | None, Option(metavar="NEW", help="Name the new run.")] = None,
    fresh: Annotated[bool, Option("--fresh", help="Reuse no stored verdict.")] = False,
    workspace: Workspace = WORKSPACE,
    config: Config = None,
    as_json: AsJson = False,
) -> None:
    """Grade a run's replies again, as a new run. The model is never called.

    Name another judge, give other criteria with --data, or set judge_prompt in bedside.toml.
    """
    from bedside.report.terminal.run import show_dry_run
    from bedside.runner import regrading

    options: dict[str, Any] = {
        "judges": judge or (),
        "refusal_judge": refusal_judge,
        "data": data,
        "severity": severity,
        "signals": signals,
        "benchmark": benchmark,
        "criteria_of": criteria_of,
        "grading": grading,
        "controls": controls,
        "concurrency": concurrency,
        "max_cost": max_cost,
        "batch": batch,
        "wait": not no_wait,
        "name": name,
        "fresh": fresh,
        "workspace": workspace,
        "config": config,
    }
    if dry_run:
        shared.output(regrading.dry_run(run, **options), show_dry_run, as_json=as_json)
        return
    _carry_out(partial(regrading.regrade, run, **options), workspace, as_json=as_json)


def _carry_out(
    work: Callable[[], "Run"],
    workspace: Path,
    *,
    as_json: bool,
    details: bool = False,
) -> None:
    from bedside.runner.running import Interrupted

    try:
        result = work()
    except KeyboardInterrupt as stop:
        shared.tell(str(stop) or "Stopped. Run the same command to go on.")
        if as_json and isinstance(stop, Interrupted):
            shared.print_json(stop.run.to_dict())
        raise typer.Exit(shared.NO_ANSWER_YET) from None
    shared.finish_with_report(result, workspace, as_json=as_json, details=details)
