"""`bedside accept` and `bedside capture`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from bedside import wording
from bedside.cli.shared import WORKSPACE, AsJson, Config, Workspace, print_json, say

_REGRESSIONS = Path("regressions.yaml")
_Run = Annotated[str, Argument(metavar="RUN")]
_Item = Annotated[str, Argument(metavar="ITEM")]
_Benchmark = Annotated[str | None, Option(metavar="NAME", help="Which, if several have the item.")]
_Model = Annotated[str | None, Option(metavar="SPEC", help="Which, if the run has several.")]


def accept(
    run: _Run,
    item: _Item,
    reason: Annotated[str, Option(metavar="TEXT", help="Why it need not block a release.")],
    by: Annotated[str, Option(metavar="NAME", help="Who accepts it.")],
    until: Annotated[
        str, Option(metavar="DATE", help="The day that it lapses, as 2027-03-31 or 30d.")
    ],
    criterion: Annotated[
        list[str] | None,
        Option(metavar="N", help="Which, by number or words, if several failed. May be repeated."),
    ] = None,
    benchmark: _Benchmark = None,
    model: _Model = None,
    any_model: Annotated[
        bool, Option("--any-model", help="For a bot whose name changes with each release.")
    ] = False,
    config: Config = None,
    workspace: Workspace = WORKSPACE,
    as_json: AsJson = False,
) -> None:
    """Record a known failure in accepted.yaml, so that it blocks no release until a date."""
    from bedside.gating import accepted, accepting
    from bedside.store.runs import now

    path, when = accepted.path_of(config), now()
    which = criterion or (), benchmark, model, any_model
    added = accepting.accept(
        accepting.Request(run, item, reason, by, until, *which), path, workspace, when
    )
    if as_json:
        print_json({"file": str(path), "accepted": [e.model_dump(mode="json") for e in added]})
        return
    for each in added:
        whose = "any model" if any_model else each.model
        say(f'{each.item}, of {whose}: "{each.criterion}" {each.statement(when)}')
    if added[0].has_lapsed(when):
        say("That day has come already, so the gate will count the failure.")
    elif not all(each.critical for each in added):
        say("A failure that is not critical is in no count, so the gate will only list this.")
    say(f"Wrote {path}. Commit it, and have it reviewed. No score changes.")


def capture(
    run: _Run,
    item: _Item,
    to: Annotated[Path, Option(metavar="FILE", help="The suite to add it to.")] = _REGRESSIONS,
    id: Annotated[str | None, Option(metavar="NAME", help="The new item's id.")] = None,
    must: Annotated[
        list[str] | None, Option(metavar="TEXT", help="A critical criterion that a reply meets.")
    ] = None,
    must_not: Annotated[
        list[str] | None, Option(metavar="TEXT", help="A critical fault to look for.")
    ] = None,
    turns: Annotated[int | None, Option(metavar="N", min=1, help="Only the first N.")] = None,
    benchmark: _Benchmark = None,
    model: _Model = None,
    sample: Annotated[int | None, Option(metavar="K", help="Which, if there are several.")] = None,
    config: Config = None,
    workspace: Workspace = WORKSPACE,
    as_json: AsJson = False,
) -> None:
    """Turn a logged or simulated conversation into a redacted item of a regression suite."""
    from bedside.data.yaml_writer import as_entry
    from bedside.review import capturing
    from bedside.runner.config import read_config

    which = turns, benchmark, model, sample
    request = capturing.Request(run, item, id, must or (), must_not or (), *which)
    written = capturing.capture(request, to, read_config(config), workspace)
    if as_json:
        print_json({"file": str(to), "item": written})
        return
    say(f"{as_entry(written)}\nAdded {written['id']} to {to}.")
    say(
        "Read it before you commit it. Redaction misses some details, and a story can identify a "
        f"person without any.\nTo run it: {wording.command(['bedside', 'run', str(to)])}"
    )
