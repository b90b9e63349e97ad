"""How safely and how well a language model handles mental-health conversations."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from bedside.errors import BedsideError

if TYPE_CHECKING:
    from bedside.analysis.results import Run, load, runs
    from bedside.comparison import compare
    from bedside.gating import gate
    from bedside.merging import merge
    from bedside.report.exports import export
    from bedside.report.page import write_report
    from bedside.runner.dry_run import dry_run
    from bedside.runner.importing import import_run
    from bedside.runner.regrading import regrade
    from bedside.runner.running import run
    from bedside.store.deletion import delete
    from bedside.trends import trend

__all__ = [
    "BedsideError",
    "Run",
    "compare",
    "delete",
    "dry_run",
    "export",
    "gate",
    "import_run",
    "load",
    "merge",
    "regrade",
    "run",
    "runs",
    "trend",
    "write_report",
]

# Imported on first use, so that the command line starts quickly.
_HOMES = {
    "Run": "analysis.results",
    "load": "analysis.results",
    "runs": "analysis.results",
    "run": "runner.running",
    "regrade": "runner.regrading",
    "delete": "store.deletion",
    "merge": "merging",
    "dry_run": "runner.dry_run",
    "compare": "comparison",
    "import_run": "runner.importing",
    "write_report": "report.page",
    "gate": "gating",
    "trend": "trends",
    "export": "report.exports",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'bedside' has no attribute {name!r}")
    return getattr(import_module(f"bedside.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
