"""Gives each suite of a run the table of crisis lines, which it keeps for as long as it lasts."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from bedside.crisis_lines import CHECKED, Table, built_in, read_lines
from bedside.data.files import resolve
from bedside.helplines import CrisisLines, Line
from bedside.metrics import CLOSED_HELPLINE, REFUSAL_RATE
from bedside.records import BenchmarkManifest, Metric
from bedside.runner.config import Config
from bedside.store.runs import RunRecord, now
from bedside.suites import Suite

if TYPE_CHECKING:
    from bedside.runner.plan import Plan


def add_to(plan: "Plan", config: Config, source: RunRecord | None = None) -> None:
    """A run that regrades `source` judges the lines as of that run's day."""
    suites = [each.manifest for each in plan.parts if isinstance(each.benchmark, Suite)]
    path = config.crisis_lines
    own = read_lines(resolve(config.folder, path)) if path and suites else []
    for part in suites:
        lines = Table([*built_in().lines, *own]).lines
        _use(part, CrisisLines((source.asked if source else now())[:10], CHECKED, tuple(lines)))


def keep(part: BenchmarkManifest, before: BenchmarkManifest) -> None:
    """Resumes with the table that the run began with. A run from before there was one has none."""
    _use(part, before.crisis_lines)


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
