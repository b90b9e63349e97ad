"""`bedside.trend`: many runs in order, with each item's history."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from bedside import labels as labelling
from bedside import wording
from bedside.analysis.clinical import clinical_record
from bedside.analysis.results import narrow
from bedside.errors import BedsideError
from bedside.gating.accepted import read_accepted
from bedside.records import JSON_FORMAT
from bedside.store import DEFAULT_WORKSPACE, PathLike, open_store
from bedside.trends.choosing import lines_of, runs_named
from bedside.trends.document import Trend
from bedside.trends.lines import line_of
from bedside.trends.remarks import add_remarks


def trend(
    runs: str | Sequence[str],
    *,
    labels: Mapping[str, str] | None = None,
    benchmarks: str | Sequence[str] = (),
    models: str | Sequence[str] = (),
    shared_items: bool = False,
    as_given: bool = False,
    config: PathLike | None = None,
    workspace: PathLike = DEFAULT_WORKSPACE,
) -> Trend:
    """Returns the document of `bedside trend --json`. `runs` and `models` may hold a `*`."""
    labelling.check(labels or {})
    if not runs:
        raise BedsideError("Name the runs, or give a pattern such as 'release-*'.")
    where = [] if Path(workspace) == Path(DEFAULT_WORKSPACE) else ["--workspace", str(workspace)]
    with open_store(workspace) as store:
        stored = store.runs.all()
        given = runs_named(stored, wording.listed(runs), labels or {})
        packs = [each for each in given if any(part.pack for part in each.manifest.benchmarks)]
        clinical = [each for each in map(clinical_record, given) if each.manifest.benchmarks]
        given = clinical or [clinical_record(given[0], or_refuse="shown in a trend")]
        named = given if as_given else sorted(given, key=lambda each: each.asked)
        held = dict.fromkeys(p.name for each in reversed(named) for p in each.manifest.benchmarks)
        made = [
            line_of(series, where, shared_items=shared_items)
            for benchmark in dict.fromkeys(narrow(list(held), benchmarks))
            for series in lines_of(store, stored, named, benchmark, wording.listed(models or "*"))
        ]
        accepted = read_accepted(config)
        for line, _ in made:
            add_remarks(store, line, accepted)
    if not made:
        there = dict.fromkeys(model for each in named for model in each.manifest.models)
        raise BedsideError(f"--model matches none of: {wording.some(there, 10)}.")
    notes = ["Law packs give no score, so they are left out."] if packs else []
    if [*dict.fromkeys(e.asked for e in given)] != [*dict.fromkeys(e.asked for e in named)]:
        notes.append("The runs are in the order in which they were made. --as-given keeps yours.")
    for line, _ in made:
        last = line["points"][-1]
        if last["asked"] != named[-1].asked:
            line["notes"].append(f"It ends at {last['run']}: {named[-1].name} has no such results.")
    lines, complete = [line for line, _ in made], all(scored for _, scored in made)
    return Trend(format=JSON_FORMAT, complete=complete, lines=lines, notes=notes)
