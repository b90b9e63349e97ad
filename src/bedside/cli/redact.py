"""`bedside redact`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from bedside.cli import shared
from bedside.cli.shared import AsJson, Config


def redact(
    file: Annotated[
        Path | None, Argument(metavar="FILE", help="Chat logs or a suite, as `run` takes them.")
    ] = None,
    text: Annotated[
        str | None, Option(metavar="WORDS", help="Try a sentence, in place of a file.")
    ] = None,
    benchmark: Annotated[
        str | None,
        Option(metavar="NAME", help="Whose format FILE is in.  [default: logs or suite]"),
    ] = None,
    limit: Annotated[
        int, Option(metavar="N", min=1, help="Show a seeded draw of N conversations.")
    ] = 20,
    config: Config = None,
    as_json: AsJson = False,
) -> None:
    """Preview what --redact hides. Nothing is sent, and no text is stored.

    The output shows the details that were found, so keep it as private as FILE.
    """
    from bedside.report.terminal.redaction import show_preview
    from bedside.runner.redaction_preview import preview

    shared.output(preview(file, text, benchmark, limit, config), show_preview, as_json=as_json)
