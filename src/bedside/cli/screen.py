"""`bedside screen`."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from bedside.cli import shared
from bedside.cli.review import Raters, Seed, write_packets
from bedside.cli.shared import WORKSPACE, AsJson, Concurrency, Config, Limit, Out, Workspace

app = typer.Typer(
    help="Find a corpus's conversations on one topic: start, review, recover, freeze.",
    no_args_is_help=True,
)

_Screen = Annotated[str, Argument(metavar="SCREEN", help="The screen's name.")]
_Model = Annotated[str, Option(metavar="SPEC", help="The model that labels.")]


def _show(screen: dict[str, Any], *, as_json: bool) -> None:
    from bedside.report.terminal import reviews

    shared.output(screen, reviews.show_screen, as_json=as_json)
    if screen["next"] == "review" and screen["passes"][-1]["unlabelled"]:
        raise typer.Exit(shared.NO_ANSWER_YET)


@app.command()
def start(
    screen: _Screen,
    corpus: Annotated[str, Argument(metavar="CORPUS", help="A file, or the word healthbench.")],
    model: _Model,
    rubric: Annotated[Path | None, Option(metavar="FILE", help="[default: mental health]")] = None,
    limit: Limit = None,
    redact: shared.Redact = None,
    concurrency: Concurrency = None,
    config: Config = None,
    workspace: Workspace = WORKSPACE,
    as_json: AsJson = False,
) -> None:
    """Have a model label each conversation. The same command resumes."""
    from bedside.review.screening import steps
    from bedside.runner.standalone import StandaloneCalls

    with shared.resumable():
        calls = StandaloneCalls([model], config, concurrency)
        started = steps.start(screen, corpus, rubric, limit, calls, workspace, redact)
        _show(started, as_json=as_json)


@app.command()
def review(
    screen: _Screen,
    rater: Raters,
    controls: Annotated[int, Option(metavar="N", min=0, help="Excluded ones to mix in.")] = 150,
    seed: Seed = None,
    out: Out = None,
    workspace: Workspace = WORKSPACE,
    as_json: AsJson = False,
) -> None:
    """Send what the last pass flagged to raters, with concealed controls."""
    from bedside.review.screening import steps

    name = steps.send_to_review(screen, rater, controls, seed, workspace)
    write_packets(name, (), out, workspace, as_json=as_json)


@app.command()
def recover(
    screen: _Screen,
    model: _Model,
    concurrency: Concurrency = None,
    config: Config = None,
    workspace: Workspace = WORKSPACE,
    as_json: AsJson = False,
) -> None:
    """Label the excluded again, looking for the kinds of miss that the controls exposed."""
    from bedside.review.screening import steps
    from bedside.runner.standalone import StandaloneCalls

    with shared.resumable():
        calls = StandaloneCalls([model], config, concurrency)
        _show(steps.recover(screen, calls, workspace), as_json=as_json)


@app.command()
def status(screen: _Screen, workspace: Workspace = WORKSPACE, as_json: AsJson = False) -> None:
    """Show the counts, the miss rate and the next step. With --json, also every label."""
    from bedside.review.screening import steps

    _show(steps.status(screen, workspace), as_json=as_json)


@app.command()
def freeze(
    screen: _Screen,
    out: Annotated[Path, Option(metavar="FILE", help="The subset file to write.")],
    hard: Annotated[
        Path | None, Option(metavar="FILE", help="Also write the intersection with these ids.")
    ] = None,
    workspace: Workspace = WORKSPACE,
) -> None:
    """Write the included ids as a hashed file, for `bedside run --subset`."""
    from bedside.review.screening import freezing

    for path, each in freezing.freeze(screen, out, hard, workspace).items():
        shared.say(f"{path}: {each['n']:,} ids, with the SHA-256 {each['prompt_id_sha256']}")


@app.command("rubric")
def copy_rubric(file: Path) -> None:
    """Copy the mental-health rubric, to adapt for another specialty."""
    from bedside.review.screening.steps import MENTAL_HEALTH

    shared.copy_file(MENTAL_HEALTH, file)
