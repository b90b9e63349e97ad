"""What a run was asked for, checked and turned into a plan."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from datetime import date
from functools import wraps
from inspect import signature
from math import isfinite
from pathlib import Path
from typing import ParamSpec, TypeVar

from bedside import labels, wording
from bedside.data.subsets import read_subset
from bedside.engine.engine import EngineOptions
from bedside.errors import BedsideError
from bedside.records import Manifest
from bedside.runner import (
    batteries,
    law_packs,
    line_tables,
    local_models,
    model_roles,
    redacting,
    resuming,
)
from bedside.runner.config import Config
from bedside.runner.plan import Plan, make_plan, pack
from bedside.runner.selection import Narrowing
from bedside.store import DEFAULT_WORKSPACE, PathLike
from bedside.store.database import STORE_FILE

_RANGES = {
    "limit": (1, 10**9),
    "samples": (1, 1000),
    "concurrency": (1, 10_000),
    "audit": (0, 10**9),
    "controls": (0, 10**9),
}
_REPEATED = {
    "models": "--model",
    "judges": "--judge",
    "simulator": "--simulator",
    "slices": "--slice",
}
_NOT_IN_THE_COMMAND = ("benchmarks", "name", "fresh", "wait", "progress")

Arguments = ParamSpec("Arguments")
Options = TypeVar("Options")
Result = TypeVar("Result")


@dataclass(frozen=True)
class RunOptions:
    """The arguments of `bedside run`."""

    benchmarks: str | Sequence[str]
    _: KW_ONLY
    models: str | Sequence[str] = ()
    judges: str | Sequence[str] = ()
    refusal_judge: str | None = None
    simulator: str | Sequence[str] | None = None
    data: PathLike | None = None
    subset: PathLike | None = None
    slices: str | Sequence[str] = ()
    as_of: str | date | None = None
    commercial: bool = False
    redact: bool | None = None
    limit: int | None = None
    samples: int = 1
    grading: str = "plain"
    audit: int = 30
    controls: int | None = None
    concurrency: int | None = None
    max_cost: float | None = None
    batch: bool = False
    wait: bool = True
    ray: str | None = None
    name: str | None = None
    labels: Mapping[str, str] | None = None
    fresh: bool = False
    config: PathLike | None = None
    workspace: PathLike = DEFAULT_WORKSPACE
    progress: bool = True

    def __post_init__(self) -> None:
        if not self.benchmarks:
            raise BedsideError("Name a benchmark. `bedside list` shows them all.")
        if self.data == "":
            raise BedsideError("--data is empty. Give it a file, or leave it out.")
        for option, (least, most) in _RANGES.items():
            value = getattr(self, option)
            if value is not None and not (isinstance(value, int) and least <= value <= most):
                raise BedsideError(
                    f"--{option} is {value}. Give a whole number from {least} to {most:,}."
                )
        if not isinstance(self.redact, bool | None):
            raise BedsideError(f"redact is {self.redact!r}. Give True or False.")
        if self.grading not in ("plain", "packed"):
            raise BedsideError(f"--grading is {self.grading}. Give plain or packed.")
        if self.max_cost is not None and not (isfinite(self.max_cost) and self.max_cost > 0):
            raise BedsideError(f"--max-cost is {self.max_cost}. Give US dollars, above 0.")
        if self.name is not None:
            resuming.check_name(self.name)
        labels.check(self.labels or {})

    @property
    def command(self) -> list[str]:
        return ["bedside", "run", *wording.listed(self.benchmarks), *self.flags()]

    def flags(self) -> Iterator[str]:
        for option, value in vars(self).items():
            given = os.fspath(value) if isinstance(value, os.PathLike) else value
            if option in _REPEATED:
                named = wording.listed(given or ())
                yield from (word for each in named for word in (_REPEATED[option], each))
            elif option == "labels":
                yield from labels.flags(given or {})
            elif option == "redact" and given is False:
                yield "--no-redact"
            elif option not in _NOT_IN_THE_COMMAND and given != getattr(RunOptions, option):
                yield f"--{option.replace('_', '-')}"
                yield from () if given is True else [str(given)]

    def plan(self, settings: Config, *, calling: bool) -> Plan:
        data = Path(self.data) if self.data else None
        tasks = batteries.tasks_of(wording.listed(self.benchmarks), data, settings)
        notes: list[str] = []
        if self.commercial:
            tasks, notes = batteries.for_commercial_use(tasks)
        chosen, files = [t.benchmark for t in tasks], {t.benchmark.name: t.data for t in tasks}
        models, judges = wording.listed(self.models), wording.listed(self.judges)
        simulators = wording.listed(self.simulator or ())
        roles = model_roles.choose(
            chosen,
            models,
            judges,
            self.refusal_judge,
            simulators,
            files,
            settings,
            self.ray,
            self._continued,
        )
        if calling and not Path(self.workspace, STORE_FILE).exists():
            model_roles.require_keys(
                roles.all
            )  # nothing can be finished already, so say it at once
        redacts = settings.run.redact if self.redact is None else self.redact
        redactor = settings.redactor() if redacts else None
        roles.notes.extend(notes)
        listed = None if self.subset is None else read_subset(Path(self.subset))
        narrowing = Narrowing(listed, tuple(wording.listed(self.slices)), self.limit)

        def planned(tasks: Sequence[batteries.Task]) -> Plan:
            plan = make_plan(tasks, narrowing, roles, settings, self.samples, self.command)
            plan.manifest.labels = dict(self.labels or {})
            line_tables.add_to(plan, settings)
            if self.grading == "packed":
                pack(plan, self.audit)
            if redactor:
                return redacting.redacted(plan, redactor, files, shown=self.progress)
            return plan

        resumes = self.workspace, self.name, self.fresh
        return law_packs.dated(planned, tasks, roles.models, settings, self.as_of, resumes)

    def _continued(self) -> Manifest | None:
        if self.fresh and not self.name:
            return None
        return local_models.continued(Path(self.workspace), self.name, self.command)

    def engine_options(self, roles: model_roles.ModelRoles, settings: Config) -> EngineOptions:
        live = [each.name for held in roles.simulators.values() for each in held]
        batched = [m.name for m in roles.all if self.batch and m.batches and m.name not in live]
        if self.batch and not batched and any("redaction" in m.identity for m in roles.models):
            raise BedsideError(
                "With --redact, --batch needs an openai/, anthropic/ or google/ judge that is not "
                "also a model under test. Leave it out."
            )
        if self.batch and not batched:
            raise BedsideError(
                "--batch needs an openai/, anthropic/ or google/ model or judge. Leave it out."
            )
        return EngineOptions(
            self.concurrency, settings.run.concurrency, self.max_cost, batched, self.wait, live
        )


def with_arguments_of(
    make: Callable[Arguments, Options],
) -> Callable[[Callable[[Options], Result]], Callable[Arguments, Result]]:
    """Gives a function of options the arguments that make them, for `help` and type checkers."""

    def decorate(function: Callable[[Options], Result]) -> Callable[Arguments, Result]:
        @wraps(function)
        def call(*positional: Arguments.args, **named: Arguments.kwargs) -> Result:
            return function(make(*positional, **named))

        returned = signature(function).return_annotation
        vars(call)["__signature__"] = signature(make).replace(return_annotation=returned)
        return call

    return decorate
