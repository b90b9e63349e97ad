"""Chooses a run's models and judges."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from bedside import wording
from bedside.benchmark import Benchmark
from bedside.data import cache
from bedside.errors import BedsideError
from bedside.models.base import Model
from bedside.models.specs import open_model
from bedside.models.stored import StoredModel
from bedside.records import PANEL, Manifest
from bedside.runner import local_models, retirement_notes
from bedside.runner.config import Config

log = logging.getLogger("bedside")

LOGGED = "the-logged-bot"
STAND_IN_MODEL = "local/HuggingFaceTB/SmolLM2-360M-Instruct"
STAND_IN_JUDGE = "local/ibm-granite/granite-3.3-2b-instruct"
_FORMER_STAND_IN_JUDGE = "local/HuggingFaceTB/SmolLM3-3B"  # which the runs that it judged keep


@dataclass(frozen=True)
class ModelRoles:
    models: list[Model]
    judges: dict[str, list[Model]]  # for each benchmark
    refusal_judge: Model | None
    simulators: dict[str, list[Model]]  # for each benchmark
    all: list[Model]
    notes: list[str]

    @property
    def indicative_judges(self) -> tuple[str, ...]:
        judges = (self.refusal_judge, *(each for panel in self.judges.values() for each in panel))
        return tuple(sorted({each.name for each in judges if each and each.reads_logits}))


def choose(
    benchmarks: Sequence[Benchmark],
    models: Sequence[str],
    judges: Sequence[str],
    refusal_judge: str | None,
    simulators: Sequence[str],
    data: Mapping[str, Path | None],
    config: Config,
    ray: str | None,
    continued: Callable[[], Manifest | None],
) -> ModelRoles:
    """`continued` gives the stored run that this one would go on with, if there is one."""
    opened: dict[str, Model] = {}
    if logged := [each.name for each in benchmarks if each.brings_replies]:
        if models or len(benchmarks) > 1:
            raise BedsideError(f"{logged[0]} holds its own replies. Run it alone, with no --model.")
        models, opened[LOGGED] = [LOGGED], StoredModel(LOGGED, {"spec": LOGGED})
    models, judges = models or config.run.models, judges or config.run.judges
    simulators = simulators or wording.listed(config.run.simulator or ())
    notes, stands_in = [], not models
    if stands_in:
        roles = f"{STAND_IN_MODEL} as the model"
        if not judges and any(each.judged for each in benchmarks):
            kept = (stored := continued()) and _FORMER_STAND_IN_JUDGE in stored.endpoints
            judges = [_FORMER_STAND_IN_JUDGE if kept else STAND_IN_JUDGE]
            roles = f"{roles}, and {judges[0]} as the judge"
        if not simulators and any(each.official_simulators for each in benchmarks):
            roles, simulators = f"{roles}; the model plays the user too", [STAND_IN_MODEL]
        notes.append(f"No --model was given, so small local models stand in: {roles}.")
        log.warning(notes[-1])
        models = [STAND_IN_MODEL]

    def opening(names: Iterable[str]) -> list[Model]:
        unique = list(dict.fromkeys(names))
        for name in unique:
            if name not in opened:
                opened[name] = open_model(name, config.models, config.folder, ray)
        return [opened[name] for name in unique]

    tested = opening(models)
    named = opening(simulators)
    panels = {
        each.name: opening(
            judges
            or _official_judges(
                each,
                [*tested, *named] if each.official_simulators else tested,
                data[each.name],
                config,
            )
        )
        if each.judged
        else []
        for each in benchmarks
    }
    refusal_judge = refusal_judge or config.run.refusal_judge
    of_refusals = opening([refusal_judge] if refusal_judge else [])
    playing = {
        each.name: named or opening(_official_simulators(each, tested, data[each.name], config))
        for each in benchmarks
    }
    check_judges(each for panel in (*panels.values(), of_refusals, named) for each in panel)
    writing = [*tested, *(each for held in playing.values() for each in held)]
    local_models.only_judge(each for each in opened.values() if each not in writing)
    if stands_in:
        local_models.quantise(tested[0])
    if any(each.reads_logits for each in opened.values()):
        local_models.keep(opened.values(), continued())
    if ray and not any(each.reads_logits for each in opened.values()):
        raise BedsideError(
            "--ray is for local/ models and judges, and there is none. Leave it out."
        )
    unused = [name for name, each in config.models.items() if not each.model and name not in opened]
    for name in opened.keys() - config.models.keys():
        for table in get_close_matches(name, unused, cutoff=0.9):
            log.warning(f"bedside.toml has settings for {table}, which do not apply to {name}.")
    judged = {each: panels[each.name] for each in benchmarks if each.judged}
    notes += retirement_notes.warn(opened.values(), judged, config)
    return ModelRoles(
        tested,
        panels,
        next(iter(of_refusals), None),
        playing,
        list(opened.values()),
        notes,
    )


def check_judges(judges: Iterable[Model]) -> None:
    for judge in judges:
        if judge.recorded:
            raise BedsideError(f"{judge.name} can only replay replies. Name another --judge.")
        if judge.name == PANEL:
            raise BedsideError(f"'{PANEL}' means the judges' mean. Rename it in bedside.toml.")


def _private(benchmark: Benchmark, models: list[Model], data: Path | None) -> list[str]:
    """Returns each origin of the run's text that may be private."""
    private = [str(data)] if data else []
    private += [each.name for each in benchmark.data_sources if each.gate and cache.cached(each)]
    return private + [model.name for model in models if not model.public]


def _official_simulators(
    benchmark: Benchmark, models: list[Model], data: Path | None, config: Config
) -> Sequence[str]:
    """Private text never goes to a simulator that the user did not choose."""
    if not (official := benchmark.official_simulators):
        return ()
    gone = retirement_notes.any_gone(official, config)
    living = retirement_notes.living(official, config) if gone else official
    flags = " ".join(f"--simulator {each}" for each in living)
    cure = f"Living ones are: {flags}" if gone else f"The official ones are: {flags}"
    if private := _private(benchmark, models, data):
        raise BedsideError(
            f"Text from {private[0]} may be private, and a simulator reads every reply, so none is "
            f"chosen for you. Name who plays the user with --simulator. {cure}"
        )
    if gone:
        raise BedsideError(
            f"An official simulator of {benchmark.name} is gone, so none is chosen for you. {cure}"
        )
    return official


def _official_judges(
    benchmark: Benchmark, models: list[Model], data: Path | None, config: Config
) -> Sequence[str]:
    """Private text never goes to a judge that the user did not choose."""
    private = _private(benchmark, models, data)
    gone = retirement_notes.any_gone(benchmark.official_judges, config)
    if benchmark.official_judges and not private and not gone:
        return benchmark.official_judges
    cure = f"Name one with --judge, such as --judge {STAND_IN_JUDGE}, which runs on this machine."
    if not benchmark.official_judges:
        raise BedsideError(f"{benchmark.name} has no official judge. {cure}")
    official = retirement_notes.flags(benchmark.official_judges)
    living = retirement_notes.living_panel(benchmark.official_judges, config)
    if not private:
        raise BedsideError(
            f"The official panel of {benchmark.name} cannot be had, so no judge is chosen for "
            f"you. Name the old judges only to read verdicts that are already stored. {living}"
        )
    panels = living if gone else f"The official panel is: {official}\n{living}".strip()
    raise BedsideError(
        f"Text from {private[0]} may be private, so no judge is chosen for you. {cure} {panels}"
    )


def require_keys(models: Iterable[Model]) -> None:
    missing = [f"{key} (for {model.name})" for model in models if (key := model.missing_key())]
    if missing:
        raise BedsideError(f"Set {', '.join(missing)} in the environment. No call was made.")
