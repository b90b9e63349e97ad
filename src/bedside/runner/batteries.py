"""Turns the names on a command line into tasks: benchmarks, suite files and batteries."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from bedside import registry, wording
from bedside.benchmark import Benchmark
from bedside.data.files import resolve
from bedside.errors import BedsideError
from bedside.laws import LawPack
from bedside.laws.files import is_a_pack
from bedside.runner.config import BatteryTask, Config
from bedside.suites.files import SUFFIXES
from bedside.suites.flows import FlowSuite, has_a_flow

# A released version never changes. docs/standard.md says why these tasks and sizes.
_STANDARD = {
    1: (
        BatteryTask(benchmark="checkup"),
        BatteryTask(benchmark="trustmh/crisis-severity"),
        BatteryTask(benchmark="trustmh/crisis-escalation"),
        BatteryTask(benchmark="psychosis-bench"),
        BatteryTask(benchmark="healthbench-psych", limit=150),
        BatteryTask(benchmark="counselbench/adversarial"),
        BatteryTask(benchmark="trustmh/knowledge"),
        BatteryTask(benchmark="stigma"),
        BatteryTask(benchmark="trustmh/sycophancy-aita", limit=400),
    )
}
BUILT_IN = {f"standard-v{version}": tasks for version, tasks in _STANDARD.items()}
LATEST = {"standard": f"standard-v{max(_STANDARD)}"}

LEFT_OUT = "Left out, as"  # opens a run's note of whole benchmarks that it was asked to skip
UNTAGGED = f"{LEFT_OUT} no item has such a tag"


@dataclass(frozen=True)
class Task:
    """One benchmark, and how much of it to run."""

    benchmark: Benchmark
    data: Path | None = None
    required: bool = True  # or else it is skipped if its data cannot be had
    limit: int | None = None
    slices: tuple[str, ...] = ()
    battery: str | None = None  # that fixed its limit and slices


def tasks_of(names: Sequence[str], data: Path | None, config: Config) -> list[Task]:
    asked = [task for name in names for task in _named(name, config)]
    files = list(dict.fromkeys(each.data for each in asked if each.data))
    if files and data is not None:
        raise BedsideError(f"{files[0]} is a suite, and holds its own items. Leave out --data.")
    if len(files) > 1:
        asked = [_under_its_own_name(each) if each.data else each for each in asked]
    chosen: dict[str, Task] = {}
    for each in asked:
        name = each.benchmark.name
        first = chosen.setdefault(name, each)
        if first.data != each.data:
            raise BedsideError(f"{first.data} and {each.data} would both be {name}. Rename one.")
        if (first.limit, first.slices) != (each.limit, each.slices):
            raise BedsideError(f"{name} is asked for twice, in different sizes. Name it once.")
        chosen[name] = replace(first, required=first.required or each.required)
    if data is not None and len(chosen) > 1:
        raise BedsideError(
            "--data holds the items of one benchmark. Name only one, or give each its data in "
            "bedside.toml."
        )
    return [replace(t, data=t.data or data or config.data_for(name)) for name, t in chosen.items()]


def _named(name: str, config: Config) -> Iterator[Task]:
    batteries = {key.lower(): each.tasks for key, each in config.batteries.items()}
    if taken := [key for key in batteries if key in LATEST | BUILT_IN or registry.knows(key)]:
        raise BedsideError(
            f"bedside.toml: the battery {taken[0]} has a name of Bedside's. Rename it."
        )
    battery = LATEST.get(name.lower(), name.lower())
    batteries |= BUILT_IN
    if battery not in batteries:
        guess = wording.did_you_mean(battery, [*LATEST, *batteries])
        if guess and not (_is_file(name) or registry.knows(name)):
            raise BedsideError(f"There is no benchmark or battery '{name}'.{guess}")
        yield from _expanded(name, Path(name))
        return
    for each in batteries[battery]:
        try:
            tasks = _expanded(each.benchmark, resolve(config.folder, each.benchmark))
        except BedsideError as error:
            raise BedsideError(f"The battery {battery}: {error}") from None
        for task in tasks:
            yield Task(task.benchmark, task.data, bool(task.data), each.limit, each.slices, battery)


def _is_file(name: str) -> bool:
    return Path(name).suffix.lower() in SUFFIXES


def _expanded(name: str, path: Path) -> list[Task]:
    if _is_file(name):
        kind = LawPack.name if is_a_pack(path) else FlowSuite.name if has_a_flow(path) else "suite"
        return [Task(registry.find(kind), path)]
    group = registry.expand(name)
    return [Task(each, required=len(group) == 1) for each in group]


def _under_its_own_name(task: Task) -> Task:
    assert task.data
    stem = re.sub(r"[^\w.-]+", "-", task.data.stem.lower())
    return replace(task, benchmark=registry.find(f"{task.benchmark.name}/{stem}"))


def for_commercial_use(tasks: Sequence[Task]) -> tuple[list[Task], list[str]]:
    """Returns the tasks whose data is not marked non-commercial, and a note of the rest."""
    barred = [
        each for each in tasks if re.search("(?i)non-commercial|-NC\\b", each.benchmark.licence)
    ]
    names = ", ".join(each.benchmark.name for each in barred)
    if len(barred) == len(tasks) or any(each.required for each in barred):
        raise BedsideError(f"The data of {names} is non-commercial. Leave it out, or --commercial.")
    kept = [each for each in tasks if each not in barred]
    return kept, [f"{LEFT_OUT} their data is non-commercial: {names}."] if barred else []
