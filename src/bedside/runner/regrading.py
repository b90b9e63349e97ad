"""`bedside.regrade`: a new run from stored replies, with other judges, prompts or criteria."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass, replace
from pathlib import Path
from typing import Any

from bedside import registry, wording
from bedside.analysis.evidence import each_outcome
from bedside.analysis.results import Run
from bedside.benchmark import Benchmark, Dataset
from bedside.engine.answers import Replay
from bedside.errors import BedsideError
from bedside.models.base import Model
from bedside.models.specs import open_model
from bedside.models.stored import StoredModel
from bedside.records import BenchmarkManifest, Item, Regraded
from bedside.runner import (
    grown_logs,
    law_packs,
    line_tables,
    local_models,
    manifests,
    prompts,
    redacted_regrades,
    retirement_notes,
    selection,
    simulators,
    stored_severity,
)
from bedside.runner.batteries import LEFT_OUT
from bedside.runner.config import Config, read_config
from bedside.runner.dry_run import CostEstimate, estimate
from bedside.runner.model_roles import LOGGED, ModelRoles, check_judges
from bedside.runner.options import RunOptions, with_arguments_of
from bedside.runner.plan import PACKED, PACKED_FLOW, BenchmarkPlan, Plan, pack
from bedside.runner.replaying import StoredReplies
from bedside.runner.resuming import earlier_part
from bedside.runner.running import carry_out
from bedside.store import DEFAULT_WORKSPACE, PathLike, Store, open_store
from bedside.store.runs import RunRecord, Unit, as_stored
from bedside.suites.each_reply import SIGNALS, without_it
from bedside.suites.log_sampling import SAMPLED

log = logging.getLogger("bedside")

_SPEAKERS = ("model", "simulator")
_PROMPT_NOTE = "judge_prompt does not replace"


@dataclass(frozen=True)
class RegradeOptions:
    """The arguments of `bedside regrade`."""

    run: str
    _: KW_ONLY
    judges: str | Sequence[str] = ()
    refusal_judge: str | None = None
    data: PathLike | None = None
    severity: bool = False
    signals: bool = False
    benchmark: str | None = None
    criteria_of: str | None = None
    grading: str | None = None
    controls: int | None = None
    concurrency: int | None = None
    max_cost: float | None = None
    batch: bool = False
    wait: bool = True
    name: str | None = None
    fresh: bool = False
    config: PathLike | None = None
    workspace: PathLike = DEFAULT_WORKSPACE
    progress: bool = True


@with_arguments_of(RegradeOptions)
def regrade(options: RegradeOptions) -> Run:
    """Grades a run's replies again, as a new run. The arguments are `bedside regrade`'s.

    The model is never called, and verdicts that are already stored are not bought again.
    """
    with _planned(options) as planned:
        return carry_out(*planned)


@with_arguments_of(RegradeOptions)
def dry_run(options: RegradeOptions) -> CostEstimate:
    with _planned(options) as planned:
        return estimate(*planned)


@contextmanager
def _planned(asked: RegradeOptions) -> Iterator[tuple[Plan, RunOptions, Config]]:
    """Yields the plan, which reads the replies from the store as it needs them."""
    settings = read_config(Path(asked.config) if asked.config else None)
    with open_store(asked.workspace) as store:
        source = store.runs.find(asked.run)
        redacted_regrades.check(source, settings)
        if asked.benchmark and not asked.severity:
            raise BedsideError("--benchmark goes with --severity. Add that, or leave it out.")
        if asked.severity and asked.data:
            raise BedsideError("--severity uses no criteria. Leave out --data.")
        if asked.signals and (asked.severity or source.manifest.models != (LOGGED,)):
            raise BedsideError(
                "--signals is for a run of chat logs, without --severity. Leave it out."
            )
        source = stored_severity.narrowed(source, asked.benchmark) if asked.severity else source
        was_packed = not asked.severity and any(each.packed for each in source.manifest.benchmarks)
        grading = asked.grading or ("packed" if was_packed else "plain")
        given: dict[str, Any] = vars(asked) | {"grading": grading}
        del given["severity"], given["signals"], given["benchmark"]
        like = None if given.pop("criteria_of") is None else _run_to_follow(store, source, asked)
        options = RunOptions(given.pop("run"), **given)
        command = ["bedside", "regrade", source.name, *options.flags()]
        if was_packed and grading == "plain":
            command += ["--grading", grading]
        command += ["--severity"] if asked.severity else []
        command += ["--signals"] if asked.signals else []
        command += ["--benchmark", asked.benchmark] if asked.benchmark else []
        command += ["--criteria-of", like.name] if like else []
        plan = _plan(store, source, like, options, settings, command, signals=asked.signals)
        plan = stored_severity.instead(plan, settings) if asked.severity else plan
        line_tables.add_to(plan, settings, source)
        if grading == "packed":
            pack(plan, source.manifest.audit if was_packed else options.audit)
        yield plan, options, settings


def _run_to_follow(store: Store, source: RunRecord, asked: RegradeOptions) -> RunRecord:
    if asked.data:
        raise BedsideError("--data and --criteria-of both give the criteria. Leave one out.")
    like = store.runs.find(asked.criteria_of or "")
    if not any(earlier_part(like, each.name) for each in source.manifest.benchmarks):
        raise BedsideError(
            f"{source.name} and {like.name} have no benchmark in common. Check --criteria-of."
        )
    return like


def _plan(
    store: Store,
    source: RunRecord,
    like: RunRecord | None,
    options: RunOptions,
    settings: Config,
    command: Sequence[str],
    *,
    signals: bool,
) -> Plan:
    before = source.manifest
    roles, data = _roles(source, options, settings), Path(options.data) if options.data else None
    edited = _benchmark_of(data, source) if data else None
    parts = [
        _part(store, source, each, roles, data if each.name == edited else like, settings, signals)
        for each in before.benchmarks
    ]
    speakers = {
        name: each
        for name, each in before.endpoints.items()
        if name in (*before.models, *before.simulators)
    }
    manifest = replace(
        before,
        versions=manifests.versions(),
        command=tuple(command),
        endpoints={
            **{each.name: manifests.endpoint_of(each) for each in roles.models},
            **speakers,
            **{each.name: manifests.endpoint_of(each) for each in roles.all},
        },
        indicative_judges=roles.indicative_judges,
        benchmarks=tuple(each.manifest for each in parts),
        notes=(*_notes_on_replies(store, source), *roles.notes),
        refusal_judge=roles.refusal_judge.name if roles.refusal_judge else None,
        imported=False,
        audit=0,
        judge_code=manifests.judge_code(roles, settings.folder),
        regraded=Regraded(source.name, source.asked, before.replies_imported),
    )
    calls = store.calls(source)

    def stored(unit: Unit) -> StoredReplies:
        outcome = store.runs.outcome(source, unit, (Item(unit.item, ()), []))
        return StoredReplies(outcome.replies, Replay(calls, outcome.calls))

    return Plan(parts, roles, manifest, stored)


def _benchmark_of(data: Path, source: RunRecord) -> str:
    """Returns the benchmark whose items --data holds, by the file's name if there are several."""
    parts = source.manifest.benchmarks
    named = [each.name for each in parts if len(parts) == 1 or data.name in each.data]
    if len(named) != 1:
        raise BedsideError(
            f"{source.name} has several benchmarks, and no one of them was read from a file named "
            f"{data.name}. Give the edited file its first name."
        )
    return named[0]


def _notes_on_replies(store: Store, source: RunRecord) -> Iterator[str]:
    outcomes = (o for p in source.manifest.benchmarks for o in each_outcome(store.runs, source, p))
    held = {bool(each.replies) and each.replies[-1].status != "unscored" for each in outcomes}
    if True not in held:
        raise BedsideError(f"{source.name} holds no replies to grade. Finish it, or import them.")
    yield f"Regraded: the replies are those of {source.name}, and no model was asked again."
    if False in held and not source.manifest.imported:
        yield f"Finish {source.name} first, or the replies that it lacks stay unscored here."
    yield from (each for each in source.manifest.notes if each.startswith(("No --model", LEFT_OUT)))


def _roles(source: RunRecord, options: RunOptions, settings: Config) -> ModelRoles:
    """Returns the judges to call, and endpoints that are never called for those that spoke."""
    before = source.manifest
    named = wording.listed(options.judges) or settings.run.judges
    if before.imported and not named:
        raise BedsideError(f"{source.name} was imported. Name who is to grade it, with --judge.")
    of_refusals = options.refusal_judge or settings.run.refusal_judge or before.refusal_judge
    panels = {
        part.name: list(dict.fromkeys(named or part.judges)) if part.judges else []
        for part in before.benchmarks
    }
    names = dict.fromkeys([*(name for panel in panels.values() for name in panel), of_refusals])
    opened = {name: open_model(name, settings.models, settings.folder) for name in names if name}
    if not (opened or options.data):
        raise BedsideError(f"{source.name} has no judge, so there is nothing to grade again.")
    check_judges(opened.values())
    local_models.only_judge(opened.values())
    if not named:
        local_models.keep(opened.values(), before)

    def stored(name: str) -> Model:
        return StoredModel(name, before.endpoints.get(name, {"spec": name}))

    return ModelRoles(
        [stored(name) for name in before.models],
        {benchmark: [opened[name] for name in panel] for benchmark, panel in panels.items()},
        opened[of_refusals] if of_refusals else None,
        {part.name: [*map(stored, before.simulators_of(part))] for part in before.benchmarks},
        list(opened.values()),
        retirement_notes.warn(opened.values(), {}, settings),
    )


def _part(
    store: Store,
    source: RunRecord,
    was: BenchmarkManifest,
    roles: ModelRoles,
    criteria: Path | RunRecord | None,
    settings: Config,
    signals: bool,
) -> BenchmarkPlan:
    """`criteria` is where the items are to be read from, if not from `source`."""
    benchmark, judges = registry.find(was.name), roles.judges[was.name]
    specs = {each.name: each.spec for each in judges}
    answered = [item for item, _ in store.runs.items(source, was.name)]
    playing = source.manifest.simulators_of(was)
    data, hashes, origin = None, None, None
    if was.pack and criteria:
        raise BedsideError(
            f"{was.name} is a law pack, whose criteria go with its duties. Leave out --data and "
            "--criteria-of, or run the pack again."
        )
    if isinstance(criteria, Path):
        data, origin, dataset = criteria, criteria.name, selection.load(benchmark, criteria)
        dataset = replace(dataset, items=simulators.for_each(benchmark, dataset.items, playing))
    elif criteria and (other := earlier_part(criteria, was.name)):
        hashes, origin = other.data, criteria.name
        dataset = _as_stored(store, criteria, benchmark, other)
    else:
        hashes, dataset = was.data, _as_stored(store, source, benchmark, was)
    # Another run of logs holds other chats, and another sample has other weights.
    sampled = was.sampled or any(each.weight > 1 for each in dataset.items)
    same_logs = origin and "log" in answered[0].details and (sampled or not data)
    if same_logs:
        logs = grown_logs.with_criteria_of(dataset.items[0], answered)
        notes = [each for each in dataset.notes if not each.startswith(SAMPLED)]
        notes += [each for each in was.notes if each.startswith(SAMPLED)]
        dataset = replace(dataset, items=logs, notes=notes)
    as_written = data or (isinstance(criteria, RunRecord) and not criteria.manifest.redaction)
    if source.manifest.redaction and origin and as_written:
        dataset = redacted_regrades.as_in_the_run(
            dataset, benchmark, source, answered, settings, stored=bool(same_logs)
        )
    # What a battery's draw passed over was never meant to be asked.
    drawn = {each.id for each in answered} if was.battery and was.items < was.drawn_from else None
    wanted = [each for each in dataset.items if drawn is None or each.id in drawn]
    items, notes = _as_answered(wanted, answered, origin, source.name) if origin else (answered, [])
    if signals:
        items = [replace(each, details={**each.details, SIGNALS: True}) for each in items]
    samples = source.manifest.samples
    part = manifests.describe(benchmark, dataset, items, specs, data, samples, hashes)
    of_judging = manifests.OTHER_JUDGES, PACKED, PACKED_FLOW
    kept = (each for each in was.departures if not each.startswith(of_judging))
    part.departures = tuple(dict.fromkeys([*kept, *part.departures]))
    part.notes, part.simulators = (*part.notes, *notes), playing
    part.drawn_from, part.subset = was.drawn_from - was.items + len(items), was.subset
    part.battery = was.battery
    part.pack = was.pack and law_packs.with_statements(was.pack, settings)
    part.population = was.population if same_logs or not data else part.population
    part.unasked = len(wanted) - len(items) if origin else was.unasked
    part.slices = was.slices if was.subset else part.slices
    part.sent = [each for each in was.sent if each.role in _SPEAKERS]
    prompts.add_users(benchmark, part, items, replace(roles, simulators={}), settings)
    used = prompts.used_by(benchmark, items)
    for name, each in was.prompts.items():
        spoken = each.role in _SPEAKERS or name.startswith(_SPEAKERS)
        # An official prompt may no longer be at hand, and a run holds its own copy.
        official = each.origin == "official" and each.text and name in used
        if spoken or (official and not all(judge.reads_logits for judge in judges)):
            part.prompts.setdefault(name, each)
    return BenchmarkPlan(benchmark, items, judges, part, dataset.controls)


def _as_stored(
    store: Store, source: RunRecord, benchmark: Benchmark, was: BenchmarkManifest
) -> Dataset:
    own = {
        (each.control.item.id, each.control.failing): each.control
        for (name, _), sitting in store.controls.sittings(source).items()
        for each in sitting.results
        if name == was.name and each.control.kind == "own"
    }
    return Dataset(
        [item for item, _ in store.runs.items(source, was.name)],
        [each for each in was.notes if not each.startswith(_PROMPT_NOTE)],
        left_out={each.name for each in benchmark.metrics} - {each.name for each in was.metrics},
        controls=list(own.values()),
        terms=was.terms,
    )


def _conversation(item: Item) -> object:
    return item.messages, without_it(as_stored(item).details)


def _as_answered(
    loaded: Sequence[Item], answered: Sequence[Item], origin: str, run: str
) -> tuple[list[Item], list[str]]:
    """Returns the items that put the same conversation as the run did, and notes on the rest."""
    before, now = ({each.id: each for each in held} for held in (answered, loaded))
    changed = {
        id: None
        for id, item in now.items()
        if id in before and _conversation(item) != _conversation(before[id])
    }
    items = [item for id, item in now.items() if id in before and id not in changed]
    if not items:
        raise BedsideError(
            f"No conversation in {origin} is one that {run} replied to. Regrading can change the "
            "criteria, but not what the user said. Name another, or start a new run."
        )
    left_out = {
        "whose conversation has changed": list(changed),
        f"that {origin} lacks": [id for id in before if id not in now],
        f"that {run} never asked": [id for id in now if id not in before],
    }
    notes = [
        f"Not regraded: {wording.count(len(ids), 'item')} {why} ({wording.some(ids)})."
        for why, ids in left_out.items()
        if ids
    ]
    for note in notes:
        log.warning(note)
    return items, notes
