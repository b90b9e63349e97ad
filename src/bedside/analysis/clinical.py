"""Takes the law packs out of a run. Law and good care can conflict, so they are never merged."""

from copy import copy
from dataclasses import replace

from bedside.analysis.results import Run
from bedside.errors import BedsideError
from bedside.store.runs import RunRecord

_APART = "The run's law packs are no part of these scores. See law-packs.html, in its report."


def clinical_record(run: RunRecord, *, or_refuse: str = "") -> RunRecord:
    """Returns the run less its packs. `or_refuse` is what cannot be done if nothing is left."""
    kept = tuple(each for each in run.manifest.benchmarks if not each.pack)
    if len(kept) == len(run.manifest.benchmarks):
        return run
    if or_refuse and not kept:
        raise BedsideError(
            f"{run.name} holds only law packs, which give evidence on duties and no score, so it "
            f"cannot be {or_refuse}. Read it with `bedside runs {run.name}`, or hold it to an "
            "earlier run with `bedside gate --baseline`."
        )
    notes = (*run.manifest.notes, _APART)
    return replace(run, manifest=replace(run.manifest, benchmarks=kept, notes=notes))


def clinical_run(run: Run) -> Run:
    """Returns the results less those of packs. `complete` and `usage` are still the whole run's."""
    if not (packs := {each["benchmark"] for each in run.packs}):
        return run
    kept = copy(run)  # with the workspace that it was read from
    for name in ("results", "summaries", "reviews", "controls", "packs"):
        vars(kept)[name] = [each for each in getattr(run, name) if each["benchmark"] not in packs]
    vars(kept)["manifest"] = run.manifest | {
        "benchmarks": [each for each in run.manifest["benchmarks"] if each["name"] not in packs],
        "notes": [*run.manifest["notes"], _APART],
    }
    return kept
