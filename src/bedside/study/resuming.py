"""Decides which stored run a command continues, and records the run before work begins."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from bedside.data import cache
from bedside.engine.run_store import RunRecord, RunStore, Unit
from bedside.errors import BedsideError
from bedside.records import BenchmarkManifest, Observation
from bedside.study.plan import Plan, user_prompts

_NAME = re.compile(r"\w[\w.+@-]{0,99}")


def check_name(name: str) -> None:
    if not _NAME.fullmatch(name):
        raise BedsideError(
            f"'{name[:100]}' cannot name a run. Use up to 100 letters, digits, dots and dashes."
        )


def units(plan: Plan) -> Iterator[Unit]:
    """Item by item, so that all the models are at work together."""
    for part in plan.parts:
        for item in part.items:
            for model in plan.cast.models:
                for sample in range(1, plan.manifest.samples + 1):
                    yield Unit(part.benchmark.name, model.name, item.id, sample)


def find_earlier(store: RunStore, plan: Plan, name: str | None, fresh: bool) -> RunRecord | None:
    """The run that this command continues, if there is one."""
    if name is None:
        earlier = None if fresh else store.latest_unnamed(plan.fingerprint)
        if earlier and _finished(store, plan, earlier) and _official_prompt_arrived(plan, earlier):
            return None
        return earlier
    earlier = store.named(name)
    if earlier is None:
        return None
    if fresh and (not earlier.fresh or _finished(store, plan, earlier)):
        raise BedsideError(f"--fresh would replace the run '{name}'. Give another --name.")
    if store.scored_units(earlier) and (change := next(_changes(store, plan, earlier), None)):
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
    standing = {part.benchmark.name for part in plan.parts if _same_panel(part.manifest, earlier)}
    return [unit for unit in units(plan) if unit.benchmark not in standing or unit not in scored]


def record(
    store: RunStore,
    plan: Plan,
    earlier: RunRecord | None,
    name: str | None,
    fresh: bool,
    blanks: dict[str, list[tuple[Observation, ...]]],
) -> RunRecord:
    if earlier is None:
        chosen = name or _free_name(store, plan)
        store.create(chosen, None if name else plan.fingerprint, fresh, plan.manifest)
        run = store.named(chosen)
        assert run
    else:
        run = replace(earlier, manifest=plan.manifest)
        anything_scored = bool(store.scored_units(earlier))
        now = {part.name: part for part in plan.manifest.benchmarks}
        for before in earlier.manifest.benchmarks:
            if anything_scored and _same_panel(now[before.name], earlier):
                now[before.name].sent = before.sent
            else:
                store.clear(run, before.name)
        store.save_manifest(run, plan.manifest)
        store.mark_resumed(run)
    for part in plan.parts:
        benchmark = part.benchmark.name
        store.save_items(run, benchmark, zip(part.items, blanks[benchmark], strict=True))
    return run


def _finished(store: RunStore, plan: Plan, earlier: RunRecord) -> bool:
    return not pending(store, plan, earlier)


def _same_panel(part: BenchmarkManifest, earlier: RunRecord | None) -> bool:
    before = earlier_part(earlier, part.name)
    return before is not None and set(before.judges) == set(part.judges)


def _official_prompt_arrived(plan: Plan, earlier: RunRecord) -> bool:
    for part in plan.parts:
        before = earlier_part(earlier, part.benchmark.name)
        for role, spec in part.benchmark.prompts.items():
            kept = before.prompts.get(role) if before else None
            if kept and kept.origin == "own" and spec.official and cache.cached(spec.official):
                return True
    return False


def _changes(store: RunStore, plan: Plan, earlier: RunRecord) -> Iterator[str]:
    """Each way in which the plan would drop or alter what the run holds."""
    before, now = earlier.manifest, plan.manifest
    for name, endpoint in before.endpoints.items():
        if name not in now.endpoints or (name in before.models and name not in now.models):
            yield f"leaves out {name}"
        elif changed := [key for key in endpoint if endpoint[key] != now.endpoints[name].get(key)]:
            yield f"changes the {changed[0]} of {name}"
    if now.samples < before.samples:
        yield f"takes fewer than its {before.samples} samples"
    parts = {part.benchmark.name: part for part in plan.parts}
    for was in before.benchmarks:
        if (part := parts.get(was.name)) is None:
            yield f"leaves out {was.name}"
            continue
        if dropped := set(was.judges) - set(part.manifest.judges):
            yield f"leaves out the judge {min(dropped)}"
        if was.version != part.manifest.version:
            yield f"uses another version of {was.name}"
        if user_prompts(was) != user_prompts(part.manifest):
            yield f"changes the judge prompt of {was.name}"
        items = {item.id: item for item in part.items}
        for item, _ in store.items(earlier, was.name):
            if items.get(item.id) != item:
                yield f"{'changes' if item.id in items else 'leaves out'} the item {item.id}"


def _free_name(store: RunStore, plan: Plan) -> str:
    stem = re.sub(r"[^\w.-]+", "-", plan.parts[0].benchmark.name)
    return next(name for number in count(1) if not store.named(name := f"{stem}-{number}"))
