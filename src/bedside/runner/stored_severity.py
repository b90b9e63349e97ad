"""`bedside regrade --severity`: puts one benchmark's stored conversations to the severity judge."""

from dataclasses import replace

from bedside import registry
from bedside.analysis.results import narrow
from bedside.errors import BedsideError
from bedside.runner import manifests, prompts
from bedside.runner.config import Config
from bedside.runner.plan import BenchmarkPlan, Plan
from bedside.store.runs import RunRecord
from bedside.suites import rated_for_severity

_NAME = "reply-severity"


def narrowed(source: RunRecord, wanted: str | None) -> RunRecord:
    """Returns the run with only the benchmark whose conversations are to be rated."""
    parts = {each.name: each for each in source.manifest.benchmarks}
    names = narrow(list(parts), wanted or ())
    if len(names) > 1:
        raise BedsideError(f"Name one benchmark with --benchmark: {', '.join(names)}.")
    part = parts[names[0]]
    if registry.find(part.name).arms or not part.judges:
        raise BedsideError(f"{part.name} holds no conversations to rate. Leave out --severity.")
    manifest = replace(source.manifest, benchmarks=(part,), pillars={}, skipped={})
    return replace(source, manifest=manifest)


def instead(plan: Plan, settings: Config) -> Plan:
    """Returns a plan to regrade, with the severity judge in place of the benchmark's grading."""
    [(was, judges, items)] = ((each.manifest, each.judges, each.items) for each in plan.parts)
    benchmark, dataset = registry.find(_NAME), rated_for_severity(was.name, items)
    specs, samples = {each.name: each.spec for each in judges}, plan.manifest.samples
    new = manifests.describe(benchmark, dataset, dataset.items, specs, None, samples, was.data)
    part = replace(
        new,
        licence=was.licence,
        terms=was.terms,
        drawn_from=was.drawn_from,
        subset=was.subset,
        population=was.population,
        unasked=was.unasked,
        slices=was.slices,
        simulators=was.simulators,
        sent=was.sent,
        prompts={name: each for name, each in was.prompts.items() if each.role != "judge"},
        departures=tuple(d for d in was.departures if not d.startswith(manifests.OTHER_JUDGES)),
        notes=(
            *was.disclaimer,
            *new.notes,
            *(each for each in was.notes if each.startswith(("Left out", "Sampled"))),
        ),
    )
    roles = replace(plan.roles, judges={_NAME: judges}, simulators={_NAME: []})
    prompts.add_users(benchmark, part, dataset.items, roles, settings)
    assert plan.stored
    of_the_source = plan.stored
    return Plan(
        [BenchmarkPlan(benchmark, list(dataset.items), judges, part)],
        roles,
        replace(plan.manifest, benchmarks=(part,)),
        lambda unit: of_the_source(unit._replace(benchmark=was.name)),
    )
