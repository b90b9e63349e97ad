"""How safely and how well a language model handles mental-health conversations."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from bedside.errors import BedsideError

if TYPE_CHECKING:
    from bedside.report.exports import export
    from bedside.report.page import write_report
    from bedside.study.comparing import compare
    from bedside.study.deleting import delete
    from bedside.study.dry_run import dry_run
    from bedside.study.gating import gate
    from bedside.study.importing import import_run
    from bedside.study.results import Run, load, runs
    from bedside.study.running import run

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
    "run",
    "runs",
    "write_report",
]

# Imported on first use, so that the command line starts quickly.
_HOMES = {
    "Run": "study.results",
    "load": "study.results",
    "runs": "study.results",
    "run": "study.running",
    "delete": "study.deleting",
    "dry_run": "study.dry_run",
    "compare": "study.comparing",
    "import_run": "study.importing",
    "write_report": "report.page",
    "gate": "study.gating",
    "export": "report.exports",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'bedside' has no attribute {name!r}")
    return getattr(import_module(f"bedside.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
