"""Options, exit statuses and output that the commands share."""

import json
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

if TYPE_CHECKING:
    from bedside.study.results import Run

BAD_INPUT, NO_ANSWER_YET = 2, 3

WORKSPACE = Path(".bedside")
Workspace = Annotated[Path, typer.Option(metavar="DIR", help="Where runs are stored.")]
Benchmarks = Annotated[
    list[str] | None,
    typer.Option("--benchmark", metavar="NAME", help="Only this benchmark. May be repeated."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document, and nothing else.")]


def tell(message: str) -> None:
    from bedside.report.text import printable

    print(printable(message), file=sys.stderr)


def print_json(document: dict[str, Any]) -> None:
    print(json.dumps({"format": 1, **document}, indent=1, allow_nan=False))


def finish(run: "Run", as_json: bool, workspace: Path, only: Sequence[str] = ()) -> NoReturn:
    from bedside.report import terminal, text

    if as_json:
        print_json(run.to_dict())
    else:
        where = [] if workspace == WORKSPACE else ["--workspace", str(workspace)]
        terminal.show(run, text.stdout(), shlex.join([run.name, *where]), only)
    raise typer.Exit(0 if run.complete else NO_ANSWER_YET)
