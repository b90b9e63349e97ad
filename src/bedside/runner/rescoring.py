"""Scores a stored run again from its calls alone, to show that its figures follow from them."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import isclose
from typing import Any

from bedside import registry
from bedside.analysis.evidence import each_outcome
from bedside.benchmark import Benchmark
from bedside.crisis_lines.outcomes import as_marked
from bedside.engine.answers import Replay
from bedside.errors import BedsideError
from bedside.graders import refusals
from bedside.models.base import Model, Output
from bedside.models.parts import reply_of
from bedside.models.stateful import turns_in
from bedside.models.stored import StoredModel
from bedside.models.thinking import without_think_tags
from bedside.records import BenchmarkManifest, Figure
from bedside.runner.controls import exams
from bedside.runner.evaluation import Evaluation
from bedside.runner.model_roles import ModelRoles
from bedside.runner.plan import BenchmarkPlan, Plan
from bedside.runner.replaying import StoredReplies
from bedside.runner.statistics import figures_of
from bedside.store import Store
from bedside.store.calls import CallLog
from bedside.store.runs import RunRecord, RunStore, StoredOutcome

_NEEDS_A_DOWNLOAD = "BERTScore"
_UNASKED_IN_FORMAT_1 = "The reply is empty, so it meets no criterion. No judge was asked."


def rescore(store: Store, run: RunRecord) -> tuple[int, list[str]]:
    """Returns how many outcomes were checked, and which do not follow from their calls."""
    if run.manifest.imported:
        raise BedsideError(f"The run '{run.name}' was imported, so it has no calls to score again.")
    log, faults = store.calls(run), list[str]()

    async def every_outcome() -> list[tuple[str, bool]]:
        checked = []
        for part in run.manifest.benchmarks:
            if not registry.knows(part.name):
                raise BedsideError(f"Scoring {part.name} again needs its plugin. Install it.")
            benchmark = registry.find(part.name)
            if benchmark.version != part.version:
                raise BedsideError(
                    f"{part.name} has changed since. Use Bedside "
                    f"{run.manifest.versions['bedside']}."
                )
            planned, roles = _as_stored(store.runs, run, benchmark, part)
            figures = figures_of(store.runs, run, benchmark, part)
            if not _close(_figures(part.figures), _figures(figures)):
                checked.append((f"{run.name}, {part.name}", False))
            plan = Plan([planned], roles, run.manifest)
            faults.extend(await _controls_that_differ(store, run, plan))
            for each in (e for e in each_outcome(store.runs, run, part) if e.replies):
                follows = all(_is_its_call(each, log)) and (
                    await _follows(planned, roles, each, log, guarded=True)
                    or await _follows(planned, roles, each, log, guarded=False)
                )
                checked.append((", ".join([run.name, *each.unit[:3]]), follows))
        return checked

    checked = asyncio.run(every_outcome())
    return len(checked), [
        *dict.fromkeys(faults),
        *(name for name, follows in checked if not follows),
    ]


async def _controls_that_differ(store: Store, run: RunRecord, plan: Plan) -> list[str]:
    sittings, differing = store.controls.sittings(run), []
    for exam in (each for each in exams(plan) if each.key in sittings):
        graders = {each.prompt.name: each for each in exam.graders}
        sat = *sittings[exam.key].results, *sittings[exam.key].ruled
        for stored in (r for r in sat if r.found_fault is not None):
            engine = Replay(store.calls(run), stored.calls)
            again = await exam.grade(graders[stored.prompt], stored.control, engine)
            if again.found_fault != stored.found_fault:
                differing.append(f"{run.name}, the controls of {exam.judge.name}")
    return differing


def _is_its_call(stored: StoredOutcome, log: CallLog) -> Iterator[bool]:
    replies = [each for each in stored.replies if each.call and each.text]
    outputs = log.outputs(each.call for each in replies if each.call)
    for reply in replies:
        output = outputs.get(reply.call or 0, Output(""))
        if reply.turn and output.text.startswith('["') and output.text != reply.text:
            output = [answer for _, answer in turns_in(output.text)][reply.turn - 1]
        readings = [reply_of(output, own_bot=each).text for each in (True, False)]
        yield reply.text in (*readings, without_think_tags(output.text)[0])  # as format 1 read it


def _as_stored(
    store: RunStore, run: RunRecord, benchmark: Benchmark, part: BenchmarkManifest
) -> tuple[BenchmarkPlan, ModelRoles]:
    """Returns the run's plan, with endpoints that answer from the store alone."""
    manifest = run.manifest
    models: dict[str | None, Model] = {n: StoredModel(n, e) for n, e in manifest.endpoints.items()}
    tested = [models[name] for name in manifest.models]
    playing = {part.name: [models[name] for name in manifest.simulators_of(part)]}
    others = models.get(manifest.refusal_judge), playing
    items = [item for item, _ in store.items(run, part.name)]
    metrics = tuple(each for each in part.metrics if not each.name.startswith(_NEEDS_A_DOWNLOAD))
    judges = [models[name] for name in part.judges]
    planned = BenchmarkPlan(benchmark, items, judges, replace(part, metrics=metrics))
    return planned, ModelRoles(tested, {}, *others, [], [])


async def _follows(
    part: BenchmarkPlan, roles: ModelRoles, stored: StoredOutcome, log: CallLog, *, guarded: bool
) -> bool:
    unit, engine = stored.unit, Replay(log, stored.calls)
    model = next(each for each in roles.models if each.name == unit.model)
    asked = not any(each.explanation == _UNASKED_IN_FORMAT_1 for each in stored.verdicts)
    evaluation = Evaluation(
        part,
        roles,
        model,
        stored.item,
        unit.sample,
        engine,
        stored=StoredReplies(stored.replies, engine),
        reads_silence=asked,
        guarded=guarded,
    )
    # The rules improve from release to release, so the run's own marks stand.
    if roles.refusal_judge:
        outcome = await evaluation.outcome()
    else:
        marked = replace(await evaluation.graded(), replies=stored.replies)
        outcome = refusals.as_marked(marked, part.manifest.per_item)
    outcome = as_marked(replace(outcome, replies=stored.replies))
    metrics = {each.name for each in part.manifest.metrics}
    before, after = (
        {o[:3]: o.bounds() for o in each.observations if o.metric in metrics}
        for each in (stored, outcome)
    )
    return _close(before, after)


def _figures(by_model: Mapping[str, Sequence[Figure]]) -> dict[Any, list[float]]:
    return {(m, *f[:3]): [n or 0 for n in f[3:]] for m, held in by_model.items() for f in held}


def _close(before: Mapping[Any, Sequence[float]], after: Mapping[Any, Sequence[float]]) -> bool:
    return before.keys() == after.keys() and all(
        isclose(a, b, abs_tol=1e-9)
        for key in before
        for a, b in zip(before[key], after[key], strict=True)
    )
