"""Decides which stored run a command continues, and records the run before work begins."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from bedside.data import cache
from bedside.errors import BedsideError
from bedside.records import BenchmarkManifest
from bedside.runner import grown_logs, line_tables, redaction_checks
from bedside.runner.plan import Plan, user_prompts
from bedside.store.runs import RunRecord, RunStore, Unit, as_stored

# A name is also a folder's, so it may be none that Windows reserves or shortens.
_NAME = re.compile(r"(?!(?i:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))\w[\w.+@-]{0,99}(?<!\.)")


def check_name(name: str, what: str = "run") -> None:
    if not _NAME.fullmatch(name):
        raise BedsideError(
            f"'{name[:100]}' cannot name a {what}. Use up to 100 letters, digits, dots and dashes, "
            "as for a folder."
        )


def find_earlier(store: RunStore, plan: Plan, name: str | None, fresh: bool) -> RunRecord | None:
    """Returns the run that this command continues, if there is one."""
    if name is None:
        unknown = any(model.unversioned for model in plan.roles.models)  # so only a name resumes
        earlier = store.latest_unnamed(plan.fingerprint)
        # Starting again would pay twice for the batches that this same command sent.
        collects = earlier and earlier.fresh == fresh and store.has_batches(earlier)
        if unknown or (fresh and not collects):
            return None
        if (
            earlier
            and is_finished(store, plan, earlier)
            and (_official_prompt_arrived(plan, earlier) or _lines_have_closed(plan, earlier))
        ):
            return None
        return earlier
    earlier = store.named(name)
    if earlier is None:
        return None
    redaction_checks.check_same(earlier, plan.manifest)
    if fresh and (not earlier.fresh or is_finished(store, plan, earlier)):
        raise BedsideError(f"--fresh would replace the run '{name}'. Give another --name.")
    if earlier.manifest.imported:
        raise BedsideError(f"The run '{name}' was imported, and cannot grow. Give another --name.")
    if earlier.manifest.regraded != plan.manifest.regraded:
        raise BedsideError(f"The run '{name}' holds other replies. Give another --name.")
    for key, value in earlier.manifest.labels.items() if _has_results(store, earlier) else ():
        if plan.manifest.labels.get(key, value) != value:
            raise BedsideError(
                f"The run '{name}' holds the results of {key}={value}. Give another --name."
            )
    if _has_results(store, earlier) and (change := next(_changes(store, plan, earlier), None)):
        raise BedsideError(
            f"The run '{name}' can be resumed or extended, but this command {change}. Give "
            "another --name; whatever calls still apply will be reused."
        )
    return earlier


def earlier_part(earlier: RunRecord | None, benchmark: str) -> BenchmarkManifest | None:
    parts = earlier.manifest.benchmarks if earlier else ()
    return next((part for part in parts if part.name == benchmark), None)


def pending(store: RunStore, plan: Plan, earlier: RunRecord | None) -> list[Unit]:
    scored = store.scored_units(earlier) if earlier else set()
    standing = {part.name for part in plan.manifest.benchmarks if _stands(plan, part, earlier)}
    standing -= line_tables.to_read_again(store, plan, earlier)
    audits = store.audits(earlier) if earlier and plan.audited else {}
    scored -= plan.audited - {unit for unit, each in audits.items() if all(each.values())}
    return [unit for unit in plan.units() if unit.benchmark not in standing or unit not in scored]


def record(
    store: RunStore, plan: Plan, earlier: RunRecord | None, name: str | None, fresh: bool
) -> tuple[RunRecord, set[str]]:
    """Stores the run. Returns it, and the benchmarks to rebuild from stored calls."""
    if earlier is None:
        asked_for, source = plan.manifest.command[2].lower(), plan.manifest.regraded
        chosen = name or free_name(store, f"{source.run}-regraded" if source else asked_for)
        fingerprint = None if name else plan.fingerprint
        created = store.create(chosen, fingerprint, plan.manifest, fresh=fresh)
        return replace(created, manifest=plan.manifest), set()
    cleared = set()
    now = {part.name: part for part in plan.manifest.benchmarks}
    unchanged = not any(_changes(store, plan, earlier))
    again = line_tables.to_read_again(store, plan, earlier)
    for before in earlier.manifest.benchmarks:
        if unchanged and _stands(plan, now[before.name], earlier) and before.name not in again:
            now[before.name].sent = before.sent
        else:
            store.clear(earlier, before.name)
            cleared.add(before.name)
    # A judge keeps its record on the controls for as long as it is asked in the same way.
    was, endpoints = earlier.manifest.endpoints, plan.manifest.endpoints
    store.drop_controls(earlier, (n for n in was if not unchanged or was[n] != endpoints.get(n)))
    plan.manifest.gate_sha256 = earlier.manifest.gate_sha256
    plan.manifest.gate = earlier.manifest.gate
    plan.manifest.labels = earlier.manifest.labels | plan.manifest.labels
    if _has_results(store, earlier):
        plan.manifest.judge_code |= earlier.manifest.judge_code
    store.save_manifest(earlier, plan.manifest)
    store.mark_resumed(earlier, plan.fingerprint)
    return replace(earlier, manifest=plan.manifest), cleared


def revisit(store: RunStore, plan: Plan, finished: RunRecord) -> None:
    """Brings a finished run's notes up to date, and leaves its results alone."""
    now = {part.name: part for part in plan.manifest.benchmarks}
    for part in finished.manifest.benchmarks:
        part.notes, part.slices = now[part.name].notes, now[part.name].slices
        part.pack = now[part.name].pack  # with its owner's statements as they now stand
        planned = next(each for each in plan.parts if each.manifest.name == part.name)
        grown_logs.refresh(store, finished, part, planned)
    finished.manifest.labels |= plan.manifest.labels
    store.save_manifest(finished, finished.manifest)
    store.mark_resumed(finished, plan.fingerprint)


def is_finished(store: RunStore, plan: Plan, earlier: RunRecord) -> bool:
    return not pending(store, plan, earlier)


def _stands(plan: Plan, part: BenchmarkManifest, earlier: RunRecord | None) -> bool:
    """Returns whether the run's outcomes on a benchmark are what this plan would give."""
    before = earlier_part(earlier, part.name)
    return (
        earlier is not None
        and before is not None
        and set(before.judges) == set(part.judges)
        and line_tables.other_metrics(before.metrics) == line_tables.other_metrics(part.metrics)
        and before.packed == part.packed
        and earlier.manifest.refusal_judge == plan.manifest.refusal_judge
        and set(earlier.manifest.simulators_of(before)) == set(plan.manifest.simulators_of(part))
        and set(earlier.manifest.models) <= set(plan.manifest.models)
    )


def _has_results(store: RunStore, run: RunRecord) -> bool:
    judged = any(sent.role == "judge" for part in run.manifest.benchmarks for sent in part.sent)
    return judged or bool(store.scored_units(run))


def _official_prompt_arrived(plan: Plan, earlier: RunRecord) -> bool:
    for part in plan.parts:
        before = earlier_part(earlier, part.benchmark.name)
        for name, spec in part.prompts.items():
            kept = before.prompts.get(name) if before else None
            if kept and kept.origin == "own" and spec.official and cache.cached(spec.official):
                return True
    return False


def _lines_have_closed(plan: Plan, earlier: RunRecord) -> bool:
    pairs = ((each, earlier_part(earlier, each.name)) for each in plan.manifest.benchmarks)
    return any(before and line_tables.is_outdated(part, before) for part, before in pairs)


def keep_crisis_lines(store: RunStore, plan: Plan, earlier: RunRecord | None) -> None:
    """Has a run that goes on read the rest of its replies as it read the first."""
    if earlier and not any(_changes(store, plan, earlier)):
        for part in plan.manifest.benchmarks:
            if (before := earlier_part(earlier, part.name)) and _stands(plan, part, earlier):
                line_tables.keep(part, before)


def _changes(store: RunStore, plan: Plan, earlier: RunRecord) -> Iterator[str]:
    """Yields each way in which the plan would drop or alter what the run holds."""
    before, now = earlier.manifest, plan.manifest
    # One that never answered, such as a mistyped name, has no results to lose.
    answered = {sent.name for part in before.benchmarks for sent in part.sent}
    for name, endpoint in before.endpoints.items():
        if name not in answered:
            continue
        if name not in now.endpoints or (name in before.models and name not in now.models):
            yield f"leaves out {name}"
        elif changed := [key for key in endpoint if endpoint[key] != now.endpoints[name].get(key)]:
            yield f"changes the {changed[0]} of {name}"
    if before.refusal_judge in answered and before.refusal_judge != now.refusal_judge:
        yield f"leaves out the refusal judge {before.refusal_judge}"
    if gone := answered.intersection(before.simulators) - set(now.simulators):
        yield f"leaves out the simulator {min(gone)}"
    if now.samples < before.samples:
        yield f"takes fewer than its {before.samples} samples"
    parts = {part.benchmark.name: part for part in plan.parts}
    for was in before.benchmarks:
        if (part := parts.get(was.name)) is None:
            yield f"leaves out {was.name}"
            continue
        if dropped := answered.intersection(was.judges) - set(part.manifest.judges):
            yield f"leaves out the judge {min(dropped)}"
        if lost := set(was.metrics) - set(part.manifest.metrics):
            yield f"cannot give its {min(each.name for each in lost)}"
        if was.version != part.manifest.version:
            yield f"uses another version of {was.name}"
        if was.pack and was.pack != part.manifest.pack:
            yield f"changes the date or the duties of {was.name}, as of {was.pack.as_of}"
        if was.packed != part.manifest.packed:
            yield f"changes the --grading of {was.name}"
        if line_tables.own_lines(was) != line_tables.own_lines(part.manifest):
            yield "changes your table of crisis lines"
        if user_prompts(was) != user_prompts(part.manifest):
            yield f"changes a prompt of your own in {was.name}"
        items = {item.id: grown_logs.as_graded(as_stored(item)) for item in part.items}
        for item, _ in store.items(earlier, was.name):
            if items.get(item.id) != grown_logs.as_graded(item):
                yield f"{'changes' if item.id in items else 'leaves out'} the item {item.id}"


def free_name(store: RunStore, benchmark: str) -> str:
    stem = re.sub(r"[^\w.-]+", "-", benchmark).strip(".-")[-80:]
    return next(name for number in count(1) if not store.named(name := f"{stem}-{number}"))
