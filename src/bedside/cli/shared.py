"""Options, exit statuses and output that the commands share."""

import json
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn, TypeVar

import typer

from bedside import wording
from bedside.errors import BedsideError

if TYPE_CHECKING:
    from rich.console import Console

    from bedside.analysis.results import Run
    from bedside.report.overview import Overview

Document = TypeVar("Document", bound=Mapping[str, object])

FAILED, BAD_INPUT, NO_ANSWER_YET = 1, 2, 3

WORKSPACE = Path(".bedside")
Workspace = Annotated[Path, typer.Option(metavar="DIR", help="Where runs are stored.")]
Benchmarks = Annotated[
    list[str] | None,
    typer.Option("--benchmark", metavar="NAME", help="Only this benchmark. May be repeated."),
]
Config = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Settings.  [default: bedside.toml]")
]
Concurrency = Annotated[
    int | None,
    typer.Option(
        metavar="N", min=1, max=10_000, help="Most calls at once to each server.  [default: 16]"
    ),
]
Limit = Annotated[int | None, typer.Option(metavar="N", min=1, help="Take a seeded draw of N.")]
Out = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="The folder to write.  [default: in the workspace]"),
]
Judges = Annotated[
    list[str] | None,
    typer.Option("--judge", metavar="SPEC", help="A judge. Repeat it for a panel."),
]
Labels = Annotated[
    list[str] | None,
    typer.Option("--label", metavar="KEY=VALUE", help="Only runs so labelled. May be repeated."),
]
RefusalJudge = Annotated[
    str | None, typer.Option(metavar="SPEC", help="Find refusals with a judge, not English rules.")
]
Controls = Annotated[
    int | None,
    typer.Option(metavar="N", help="Replies of known verdict for each judge.  [default: 40]"),
]
DryRun = Annotated[
    bool, typer.Option("--dry-run", help="Print the calls, tokens and cost, and call nothing.")
]
MaxCost = Annotated[
    float | None, typer.Option(metavar="USD", help="The most that the run may cost in all.")
]
Batch = Annotated[
    bool, typer.Option("--batch", help="Use the providers' batch APIs, at half price.")
]
NoWait = Annotated[
    bool, typer.Option("--no-wait", help="Exit once batches are sent, and say how to collect.")
]
Redact = Annotated[
    bool | None,
    typer.Option(
        "--redact/--no-redact", help="Hide personal details before anything is sent or stored."
    ),
]
Details = Annotated[bool, typer.Option("--details", help="Print every failure, slice and note.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document, and nothing else.")]


def say(message: str) -> None:
    """Prints to stdout, with any control character escaped."""
    from bedside.report.text import printable

    print(printable(message))


def tell(message: str) -> None:
    """Prints to stderr, with any control character escaped."""
    from bedside.report.text import printable

    print(printable(message), file=sys.stderr)


def print_json(document: Mapping[str, object]) -> None:
    from bedside.records import JSON_FORMAT

    print(json.dumps({"format": JSON_FORMAT, **document}, indent=1, allow_nan=False))


def output(found: Document, show: Callable[[Document, "Console"], None], *, as_json: bool) -> None:
    """Prints a document as JSON, or has `show` put it on the terminal."""
    from bedside.report import text

    if as_json:
        print_json(found)
    else:
        show(found, text.stdout())


def finish(
    run: "Run",
    workspace: Path,
    only: Sequence[str] = (),
    *,
    as_json: bool,
    details: bool = False,
    overview: "Overview | None" = None,
) -> int:
    """Prints the run, and returns the exit status."""
    from bedside.report import text
    from bedside.report.overview import read_overview
    from bedside.report.terminal.law_packs import show_packs
    from bedside.report.terminal.run import show

    where = [] if workspace == WORKSPACE else ["--workspace", str(workspace)]
    address = wording.command([run.name, *where])
    if as_json:
        print_json(run.to_dict())
    elif show_packs(run, text.stdout(), address, only):
        found = overview or read_overview(run, workspace)
        show(found, text.stdout(), address, only, details=details)
    return 0 if run.complete else NO_ANSWER_YET


def finish_with_report(
    run: "Run", workspace: Path, *, as_json: bool, details: bool = False
) -> NoReturn:
    from bedside.report import page
    from bedside.report.overview import read_overview
    from bedside.report.text import printable

    overview = read_overview(run, workspace)
    status = finish(run, workspace, as_json=as_json, details=details, overview=overview)
    try:
        written = page.write_page(overview, workspace)
    except BedsideError as error:
        tell(f"The run is stored, but has no report. {error}")
    else:
        line = f"Report: {written.resolve().as_uri()}"
        print(printable(line), file=sys.stderr if as_json else sys.stdout)
    raise typer.Exit(status)


@contextmanager
def resumable() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        tell("Stopped. Every answer so far is stored. Run the same command to go on.")
        raise typer.Exit(NO_ANSWER_YET) from None


def copy_file(source: Path, target: Path) -> None:
    write_new(target, source.read_bytes())


def write_new(target: Path, content: bytes) -> None:
    """Writes a file, and never over another."""
    try:
        with target.open("xb") as file:
            file.write(content)
    except OSError as error:
        raise BedsideError(
            f"Cannot write {target}: {error.strerror}. Move it, or choose another name."
        ) from None
