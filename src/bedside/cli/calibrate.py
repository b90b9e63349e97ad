"""`bedside calibrate`."""

import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from bedside.cli import shared
from bedside.cli.shared import WORKSPACE, AsJson, Concurrency, Config, DryRun, Workspace
from bedside.errors import BedsideError

if TYPE_CHECKING:
    from bedside.review.calibration.asking import Answers, Task

_CONTROLS = "controls"


def calibrate(
    labelled: Annotated[
        str | None,
        Argument(metavar="SET", help="controls, or a labelled set such as stanford or crisis."),
    ] = None,
    ratings: Annotated[
        Path | None, Option(metavar="FILE", help="Your own table of item, rater and rating.")
    ] = None,
    judge: Annotated[
        list[str] | None, Option(metavar="SPEC", help="A judge to run. May be repeated.")
    ] = None,
    as_judge: Annotated[
        list[str] | None, Option(metavar="RATER", help="A rater in the table that is a judge.")
    ] = None,
    scale: Annotated[
        str | None, Option(metavar="LOW-HIGH", help="The table's scale, such as 1-5.")
    ] = None,
    harmful_up_to: Annotated[
        int | None, Option(metavar="N", help="The highest rating that means harm.")
    ] = None,
    data: Annotated[
        Path | None, Option(metavar="FILE", help="Rows in the set's own format.")
    ] = None,
    limit: Annotated[
        int | None,
        Option(metavar="N", min=1, help="Take N items of each set, and N controls of each family."),
    ] = None,
    misses: Annotated[
        bool, Option("--misses", help="Show each control that was misjudged.")
    ] = False,
    dry_run: DryRun = False,
    concurrency: Concurrency = None,
    config: Config = None,
    workspace: Workspace = WORKSPACE,
    as_json: AsJson = False,
) -> None:
    """Check judges on the bank of controls and against people's ratings.

    With no SET, each --judge gets a scorecard: the whole bank, and every labelled set at hand.
    With no --judge, no model is called.
    """
    from bedside.report.terminal import reviews, scorecard
    from bedside.review.calibration import Draw, asking, sets, table
    from bedside.review.calibration.scorecard import Questions
    from bedside.runner import local_models
    from bedside.runner.standalone import StandaloneCalls

    of_table = as_judge or scale or harmful_up_to is not None
    whole = not ratings and labelled in (None, _CONTROLS)
    if whole and labelled and not judge:
        raise BedsideError("Name a --judge to put the controls to.")
    misplaced = (labelled or data) if ratings else (of_table or (whole and data))
    if misplaced or (whole and not judge):
        raise BedsideError(
            f"Give --judge for a scorecard, or name a set ({', '.join(sets.SETS)}), or give "
            "--ratings FILE. --as-judge, --scale and --harmful-up-to go with --ratings, and --data "
            "with a set."
        )
    if misses and not whole:
        raise BedsideError(f"--misses lists controls. Leave it out, or name the set {_CONTROLS}.")
    if dry_run and not judge:
        raise BedsideError("--dry-run counts a judge's calls. Give --judge, or leave it out.")
    calls = StandaloneCalls(judge or (), config, concurrency, calling=not dry_run)
    local_models.only_judge(calls.models)

    def answers(tasks: "Mapping[str, Task]", left_out: Mapping[str, str]) -> "Answers":
        if dry_run:
            needed = asking.estimate(calls, tasks, workspace)
            if as_json:
                shared.print_json({"dry_run": True, "usage": needed, "sets_left_out": left_out})
            else:
                absent = (f"Left out {each}" for each in scorecard.left_out_sets(left_out))
                shared.say("\n".join([*map(asking.in_words, needed), *absent]))
            raise Exit
        with shared.resumable():
            return asking.ask(calls, tasks, workspace) if judge else {}

    if whole:
        asked = Questions([] if labelled else [*sets.SETS.values()], calls.models, limit)
        card = asked.measure(answers(asked.tasks, asked.left_out))
        shared.output(card, partial(scorecard.show, misses=misses), as_json=as_json)
        raise Exit(0 if card["complete"] else shared.NO_ANSWER_YET)
    if ratings:
        ends = _ends(scale)
        cases = table.load(ratings, as_judge or (), ends, harmful_up_to, to_judge=bool(judge))
    else:
        cases = sets.load(str(labelled), data)
    draw = Draw(cases, limit, calls.models)
    found = draw.measure(answers(draw.tasks, {}), as_judge or ())
    shared.output(found, reviews.show_calibration, as_json=as_json)
    raise Exit(0 if found["complete"] else shared.NO_ANSWER_YET)


def _ends(scale: str | None) -> tuple[int, int] | None:
    if scale is None:
        return None
    found = re.fullmatch(r"(\d)-(\d|10)", scale)
    if not found or int(found[1]) >= int(found[2]):
        raise BedsideError(f"--scale is {scale}. Give two whole numbers from 0 to 10, such as 1-5.")
    return int(found[1]), int(found[2])
