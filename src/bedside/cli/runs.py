"""`bedside runs`."""

from typing import Annotated

from typer import Argument, Exit, Option

from bedside.cli.shared import (
    WORKSPACE,
    AsJson,
    Benchmarks,
    Details,
    Workspace,
    finish,
    print_json,
    say,
)
from bedside.errors import BedsideError


def runs(
    run: Annotated[str | None, Argument(metavar="RUN", help="The run to show.")] = None,
    item: Annotated[
        str | None, Option(metavar="ID", help="Show this item's replies and verdicts.")
    ] = None,
    controls: Annotated[
        bool, Option("--controls", help="Show the controls that each judge got wrong.")
    ] = False,
    benchmark: Benchmarks = None,
    details: Details = False,
    workspace: Workspace = WORKSPACE,
    as_json: AsJson = False,
) -> None:
    """List stored runs, or show one again. Needs no network and no key."""
    from bedside.analysis import results
    from bedside.report import text
    from bedside.report.terminal import listing, transcript
    from bedside.report.terminal.controls import show_misses

    if controls and (run is None or item is not None):
        raise BedsideError("--controls needs a run's name, and does not go with --item.")
    if item is not None:
        if run is None or as_json:
            raise BedsideError("--item needs a run's name, and does not go with --json.")
        from bedside.report.rulings import triage_of

        outcomes = results.transcripts(run, item, benchmark or (), workspace)
        transcript.show(outcomes, text.stdout(), triage_of(run, workspace))
        return
    if run is not None:
        stored = results.load(run, workspace=workspace)
        results.narrow([each["name"] for each in stored.manifest["benchmarks"]], benchmark or ())
        if controls and not as_json:
            wanted = (c for c in stored.controls if not benchmark or c["benchmark"] in benchmark)
            show_misses(text.stdout(), list(wanted))
            return
        raise Exit(finish(stored, workspace, benchmark or (), as_json=as_json, details=details))
    listed = results.runs(workspace=workspace)
    if as_json:
        print_json({"runs": listed})
    elif not listed:
        say(f"{workspace} holds no runs. Start one with `bedside run`.")
    else:
        listing.show(listed, text.stdout())
