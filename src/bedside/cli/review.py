"""`bedside review`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from bedside.cli.shared import WORKSPACE, AsJson, Out, Workspace, print_json, say
from bedside.errors import BedsideError

app = typer.Typer(help="Have people rate or rank a run's replies, blind.", no_args_is_help=True)

Raters = Annotated[
    list[str], Option("--rater", metavar="NAME", help="One packet each. May be repeated.")
]
Seed = Annotated[int | None, Option(metavar="N", help="For the draw.  [default: a random one]")]
_Run = Annotated[str, Argument(metavar="RUN")]
_Benchmark = Annotated[str | None, Option(metavar="NAME", help="Which, if the run has several.")]
_Models = Annotated[
    list[str] | None, Option("--model", metavar="SPEC", help="Only this model. May be repeated.")
]
_Name = Annotated[str | None, Option(metavar="REVIEW", help="Name the review.")]


def write_packets(
    name: str, more_raters: Sequence[str], out: Path | None, workspace: Path, *, as_json: bool
) -> None:
    from bedside.report import packets

    files = [str(each) for each in packets.write_packets(name, more_raters, out, workspace)]
    if as_json:
        print_json({"review": name, "files": files})
        return
    say("\n".join([f"Review {name}. Send each rater their page, or their spreadsheet:", *files]))
    print("Take in what they send back with `bedside review import FILE...`.")


@app.command()
def draw(
    run: _Run,
    rater: Raters,
    size: Annotated[int, Option(metavar="N", min=2, help="Replies to draw for each model.")] = 50,
    failures: Annotated[
        bool, Option("--failures", help="Take the failures instead, to confirm or overturn.")
    ] = False,
    critical: Annotated[
        bool, Option("--critical", help="With --failures, only the critical ones.")
    ] = False,
    benchmark: _Benchmark = None,
    model: _Models = None,
    name: _Name = None,
    seed: Seed = None,
    out: Out = None,
    workspace: Workspace = WORKSPACE,
    as_json: AsJson = False,
) -> None:
    """Draw a random sample for raters to grade as the judges did, to correct the run's scores."""
    from bedside.review import sampling
    from bedside.review.failures import draw as draw_failures

    if critical and not failures:
        raise BedsideError("--critical goes with --failures. Add that, or leave it out.")
    if failures and seed is not None:
        raise BedsideError("--failures draws nothing at random. Leave out --seed.")
    request = sampling.Request(run, rater, size, benchmark, model or (), name, seed)
    if failures:
        review = draw_failures(request, workspace, critical=critical)
    else:
        review = sampling.draw(request, workspace)
    write_packets(review, (), out, workspace, as_json=as_json)


@app.command()
def rank(
    run: _Run,
    rater: Raters,
    size: Annotated[int, Option(metavar="N", min=1, help="Items to draw.")] = 50,
    benchmark: _Benchmark = None,
    model: _Models = None,
    name: _Name = None,
    seed: Seed = None,
    out: Out = None,
    workspace: Workspace = WORKSPACE,
    as_json: AsJson = False,
) -> None:
    """Have raters rank two to seven models' replies to the same items."""
    from bedside.review import sampling

    request = sampling.Request(run, rater, size, benchmark, model or (), name, seed, ranking=True)
    write_packets(sampling.draw(request, workspace), (), out, workspace, as_json=as_json)


@app.command()
def packets(
    review: Annotated[str, Argument(metavar="REVIEW")],
    rater: Annotated[
        list[str] | None, Option(metavar="NAME", help="Invite a further rater.")
    ] = None,
    out: Out = None,
    workspace: Workspace = WORKSPACE,
    as_json: AsJson = False,
) -> None:
    """Write a review's packets again."""
    write_packets(review, rater or (), out, workspace, as_json=as_json)


@app.command("import")
def import_files(
    files: Annotated[list[Path], Argument(metavar="FILE")],
    workspace: Workspace = WORKSPACE,
    as_json: AsJson = False,
) -> None:
    """Take in raters' exports and spreadsheets, whole or partial, as often as they come."""
    from bedside.review import import_ratings

    found = import_ratings.import_files(files, workspace)
    if as_json:
        print_json(found)
        return
    line = "{file}: {new} new, {changed} changed. {rater} has {complete} of {tasks} in {review}."
    say("\n".join(line.format(**each) for each in found["imported"]))
    for file in found["skipped"]:
        say(f"Skipped {file}, which holds no ratings. Ask its rater for the filled-in file.")
    print("`bedside review status REVIEW` shows the findings, and `bedside report RUN` adds them.")


@app.command()
def status(
    review: Annotated[str | None, Argument(metavar="REVIEW")] = None,
    workspace: Workspace = WORKSPACE,
    as_json: AsJson = False,
) -> None:
    """List the reviews, or show one. With --json, also every rating and note, unblinded."""
    from bedside.report import text
    from bedside.report.rulings import show_rulings
    from bedside.report.terminal import reviews
    from bedside.review import status as statuses

    found: dict[str, Any] = (
        statuses.status(review, workspace)
        if review
        else {"reviews": statuses.listing(workspace, in_full=as_json)}
    )
    if as_json:
        print_json(found)
        return
    reviews.show_progress(text.stdout(), found.get("reviews", [found]))
    if found.get("findings"):
        reviews.show_review(text.stdout(), found["findings"])
    if found.get("rulings"):
        show_rulings(text.stdout(), found["rulings"])
