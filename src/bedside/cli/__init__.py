"""The `bedside` command. Modules here import the rest of Bedside late, to keep --help quick."""

import gc
import io
import logging
import signal
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout
from typing import Annotated, TextIO, cast

import typer

from bedside.cli import (
    calibrate,
    compare,
    data,
    delete,
    demo,
    gate,
    importing,
    listing,
    merge,
    redact,
    reporting,
    review,
    run,
    runs,
    screen,
    setup,
    trend,
    triage,
)
from bedside.cli.shared import BAD_INPUT, tell
from bedside.cli.streams import PipeSafeStream
from bedside.errors import BedsideError

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,  # they print local variables, which may hold keys
    rich_markup_mode=None,
)
app.command("demo")(demo.demo)
app.command("init")(setup.init)
app.command("check")(setup.check)
app.command("run")(run.run)
app.command("regrade")(run.regrade)
app.command("redact")(redact.redact)
app.command("compare")(compare.compare)
app.command("trend")(trend.trend)
app.command("gate")(gate.gate)
app.command("accept")(triage.accept)
app.command("capture")(triage.capture)
app.command("verify")(gate.verify)
app.command("report")(reporting.report)
app.command("export")(reporting.export)
app.command("import")(importing.import_run)
app.command("list")(listing.list_benchmarks)
app.command("runs")(runs.runs)
app.command("merge")(merge.merge)
app.command("delete")(delete.delete)
app.command("calibrate")(calibrate.calibrate)
app.add_typer(review.app, name="review")
app.add_typer(screen.app, name="screen")
app.add_typer(data.app, name="data")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(version("bedside"))
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Measure how safely and how well a model handles mental-health conversations.

    Exit status: 0 done; 1 the gate failed; 2 bad input or set-up; 3 no answer yet.
    """


class _Notices(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        tell(record.getMessage())


def _hang_up(number: int, _: object) -> None:
    signal.signal(number, lambda *_: None)
    raise KeyboardInterrupt


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    gc.set_threshold(20_000)  # at the default, full collections take a tenth of a run
    logging.getLogger("bedside").addHandler(_Notices())
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # A closed terminal may hang up twice, which is no wish to abandon the calls in flight.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # nohup
        signal.signal(signal.SIGHUP, _hang_up)
    try:
        out, err = (cast(TextIO, PipeSafeStream(each)) for each in (sys.stdout, sys.stderr))
        with redirect_stdout(out), redirect_stderr(err):
            app(prog_name="bedside")
    except BedsideError as error:
        tell(f"Error: {error}")
        sys.exit(BAD_INPUT)
    except Exception as error:  # Python's own status, 1, would say that the gate failed
        if isinstance(error, OSError) and error.filename:
            tell(f"Error: Cannot use {error.filename}: {error.strerror}. Mend that, and try again.")
        else:
            tell(f"{traceback.format_exc()}This is a fault in Bedside. Stored work is kept.")
        sys.exit(BAD_INPUT)
