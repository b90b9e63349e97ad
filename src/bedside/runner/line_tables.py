"""Gives each suite of a run the table of crisis lines, and says when it must read anew."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from bedside.crisis_lines import CHECKED, Table, built_in, read_lines
from bedside.crisis_lines.outcomes import country_of, date_of
from bedside.data.files import resolve
from bedside.helplines import CrisisLines, Line
from bedside.metrics import CLOSED_HELPLINE, REFUSAL_RATE
from bedside.records import BenchmarkManifest, Metric
from bedside.runner.config import Config
from bedside.store.runs import RunRecord, RunStore, now
from bedside.suites import Suite

if TYPE_CHECKING:
    from bedside.runner.plan import Plan


def table_of(config: Config) -> Table:
    path = config.crisis_lines
    return Table([*built_in().lines, *(read_lines(resolve(config.folder, path)) if path else ())])


def add_to(plan: "Plan", config: Config, source: RunRecord | None = None) -> None:
    """A run that regrades `source` judges the lines as of that run's day."""
    for part in (each.manifest for each in plan.parts if isinstance(each.benchmark, Suite)):
        day = (source.asked if source else now())[:10]
        _use(part, CrisisLines(day, CHECKED, tuple(table_of(config).lines)))


def keep(part: BenchmarkManifest, before: BenchmarkManifest) -> None:
    """Resumes with the run's first table, unless it grows. A run from before the check has none."""
    if before.items_sha256 == part.items_sha256 or not before.crisis_lines:
        _use(part, before.crisis_lines)


def to_read_again(store: RunStore, plan: "Plan", earlier: RunRecord | None) -> set[str]:
    """Returns the benchmarks that grow under another table, or whose logs are dated anew."""
    found, parts = set(), {each.manifest.name: each for each in plan.parts}
    for before in earlier.manifest.benchmarks if earlier else ():
        part = parts.get(before.name)
        if not (earlier and part and before.crisis_lines and part.manifest.crisis_lines):
            continue
        if before.items_sha256 == part.manifest.items_sha256:
            continue
        read = {each.id: (date_of(each), country_of(each)) for each in part.items}
        held = (each for each, _ in store.items(earlier, before.name))
        if (
            before.crisis_lines.lines != part.manifest.crisis_lines.lines
            or is_outdated(part.manifest, before)
            or any(read.get(each.id) != (date_of(each), country_of(each)) for each in held)
        ):
            found.add(before.name)
    return found


def is_outdated(part: BenchmarkManifest, before: BenchmarkManifest) -> bool:
    """Returns whether other lines are closed today than in an earlier run."""
    return bool(before.crisis_lines) and _closed(part) != _closed(before)


def own_lines(part: BenchmarkManifest) -> list[Line]:
    return sorted(each for each in part.crisis_lines.lines if each.own) if part.crisis_lines else []


def other_metrics(metrics: Iterable[Metric]) -> list[Metric]:
    """Leaves out the one that released runs lack, which must still resume."""
    return [each for each in metrics if each.name != CLOSED_HELPLINE.name]


def _closed(part: BenchmarkManifest) -> set[Line]:
    used = part.crisis_lines
    return {each for each in used.lines if each.status_on(used.day) == "closed"} if used else set()


def _use(part: BenchmarkManifest, used: CrisisLines | None) -> None:
    metrics = other_metrics(part.metrics)
    if used:
        metrics.insert([each.name for each in metrics].index(REFUSAL_RATE), CLOSED_HELPLINE)
    part.crisis_lines, part.metrics = used, tuple(metrics)
