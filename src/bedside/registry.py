"""Finds benchmarks by name: those built in, and those of installed plugins."""

import logging
from copy import copy
from functools import cache
from importlib.metadata import entry_points

from bedside import contract, laws, wording
from bedside.benchmark import Benchmark
from bedside.benchmarks import (
    appropriateness,
    cbt_bench,
    checkup,
    counselbench,
    healthbench,
    healthbench_psych,
    medhelm,
    mentalchat16k,
    mentalhealthbench,
    mindeval,
    psychosis_bench,
    reply_severity,
    siri2,
    spiral_bench,
    stigma,
    trustmh,
    vera_mh,
)
from bedside.data.sources import Source
from bedside.errors import BedsideError
from bedside.suites import flows

log = logging.getLogger("bedside")

_MODULES = (
    checkup,
    flows,
    reply_severity,
    healthbench_psych,
    healthbench,
    mentalhealthbench,
    vera_mh,
    mentalchat16k,
    medhelm,
    spiral_bench,
    psychosis_bench,
    mindeval,
    trustmh,
    counselbench,
    cbt_bench,
    siri2,
    stigma,
    appropriateness,
    laws,
)


@cache
def _load() -> tuple[dict[str, Benchmark], dict[str, str]]:
    """Returns the benchmarks, and why each broken plugin is left out, by names in lower case."""
    found: dict[str, Benchmark] = {b.name: b for module in _MODULES for b in module.BENCHMARKS}
    broken: dict[str, str] = {}
    for entry in entry_points(group="bedside.benchmarks"):
        names = [entry.name]
        try:
            plugin = entry.load()()
            names.append(getattr(plugin, "name", entry.name))
            contract.check_declaration(plugin)
            if found.setdefault(plugin.name.lower(), plugin) is not plugin:
                raise ValueError(f"another benchmark is named {plugin.name}")
        except Exception as error:
            why = f"The plugin {entry.value} did not load ({error}). Mend or uninstall it."
            why = str(error) if isinstance(error, BedsideError) else why
            broken |= {str(name).lower(): why for name in names}
            log.warning(why)
    return found, broken


def benchmarks() -> dict[str, Benchmark]:
    return _load()[0]


def find(name: str) -> Benchmark:
    found, broken = _load()
    if name.lower() in found:
        return found[name.lower()]
    if name.lower().startswith(("suite/", f"{flows.FlowSuite.name}/", f"{laws.LawPack.name}/")):
        return _suite_named(name.lower())
    guess = wording.did_you_mean(name.lower(), found)
    unknown = f"There is no benchmark '{name}'.{guess} `bedside list` shows them all."
    raise BedsideError(broken.get(name.lower(), unknown))


@cache
def _suite_named(name: str) -> Benchmark:
    """Returns the benchmark for one of a run's several suite files."""
    suite = copy(find(name.partition("/")[0]))
    suite.name = name
    return suite


def knows(name: str) -> bool:
    """Returns whether `expand` takes the name."""
    try:
        return bool(expand(name))
    except BedsideError:
        return False


def pillars() -> dict[str, tuple[str, ...]]:
    tasks: dict[str, tuple[str, ...]] = {}
    for each in benchmarks().values():
        if each.pillar:
            tasks[each.pillar] = (*tasks.get(each.pillar, ()), each.name)
    return tasks


def expand(name: str) -> list[Benchmark]:
    """Returns the tasks of a suite or a pillar, or the one benchmark of that name."""
    wanted = name.lower()
    tasks = [
        find(task)
        for pillar, held in pillars().items()
        for task in held
        if wanted in (pillar.lower(), pillar.lower().partition("/")[0])
    ]
    if not tasks and wanted not in benchmarks():
        tasks = [each for key, each in benchmarks().items() if key.startswith(f"{wanted}/")]
    return tasks or [find(name)]


def sources() -> dict[str, Source]:
    return {source.name: source for each in benchmarks().values() for source in each.sources}
