"""`bedside report` and `bedside export`."""

from typing import Annotated

from typer import Argument, Option

from bedside.cli.shared import WORKSPACE, Config, Out, Workspace, say
from bedside.errors import BedsideError

_Run = Annotated[str, Argument(metavar="RUN", help="See `bedside runs`.")]
_NoText = Annotated[
    bool, Option("--no-text", help="Leave out conversations, replies, criteria and reasons.")
]


def report(
    run: _Run,
    out: Out = None,
    no_text: _NoText = False,
    card: Annotated[
        bool, Option("--card", help="Write the grid for a Hugging Face model card instead.")
    ] = False,
    base: Annotated[
        str | None, Option(metavar="MODEL", help="The card's base.  [default: the first model]")
    ] = None,
    baseline: Annotated[
        str | None, Option(metavar="RUN", help="Mark each failure as new or known against this.")
    ] = None,
    config: Config = None,
    workspace: Workspace = WORKSPACE,
) -> None:
    """Write a run's report as HTML, with its figures as SVG and PDF."""
    from bedside.report.card import write_cards
    from bedside.report.page import write_report

    if base is not None and not card:
        raise BedsideError("--base goes with --card.")
    if baseline is not None and card:
        raise BedsideError("--baseline does not go with --card.")
    if card:
        say("\n".join(map(str, write_cards(run, out, workspace, base))))
    else:
        say(
            str(
                write_report(
                    run,
                    out=out,
                    text=not no_text,
                    workspace=workspace,
                    baseline=baseline,
                    config=config,
                )
            )
        )


def export(
    run: _Run,
    out: Out = None,
    no_text: _NoText = False,
    format: Annotated[
        str, Option(metavar="tables|inspect", help="With inspect, write logs for Inspect AI.")
    ] = "tables",
    workspace: Workspace = WORKSPACE,
) -> None:
    """Write a run's tables as CSV and JSONL, and its leaderboard as Markdown and LaTeX."""
    from bedside.report import exports

    for path in exports.export(run, out=out, text=not no_text, format=format, workspace=workspace):
        say(str(path))
