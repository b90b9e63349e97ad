"""`bedside trend`."""

from typing import Annotated

from typer import Argument, Exit, Option

from bedside import labels
from bedside.cli import shared
from bedside.errors import BedsideError


def trend(
    runs: Annotated[
        list[str],
        Argument(metavar="RUN_OR_PATTERN", help="Runs, or patterns in quotes, as in 'release-*'."),
    ],
    label: shared.Labels = None,
    benchmark: shared.Benchmarks = None,
    model: Annotated[
        list[str] | None,
        Option(metavar="PATTERN", help="Only these models; * is a wildcard. May be repeated."),
    ] = None,
    shared_items: Annotated[
        bool, Option("--shared-items", help="Use only the items that all the runs have.")
    ] = False,
    as_given: Annotated[
        bool, Option("--as-given", help="Keep the runs in your order, not oldest first.")
    ] = False,
    out: shared.Out = None,
    workspace: shared.Workspace = shared.WORKSPACE,
    config: shared.Config = None,
    as_json: shared.AsJson = False,
) -> None:
    """Show runs in order, and which failures are new, fixed, persistent or flaky."""
    from bedside import trends
    from bedside.report.trend import page, terminal

    found = trends.trend(
        runs,
        labels=labels.parse(label),
        benchmarks=benchmark or (),
        models=model or (),
        shared_items=shared_items,
        as_given=as_given,
        config=config,
        workspace=workspace,
    )
    address = None
    try:
        address = page.write(found, runs, workspace, out).resolve().as_uri()
    except BedsideError as error:
        if out:
            raise
        shared.tell(f"The trend has no page. {error}")
    shared.output(found, terminal.show, as_json=as_json)
    if address:
        (shared.tell if as_json else shared.say)(f"\nPage: {address}")
    raise Exit(0 if found["complete"] else shared.NO_ANSWER_YET)
