"""What a suite's profile leaves out or hides."""

from bedside.analysis.profile import Pillar
from bedside.analysis.results import Run
from bedside.report.overview.words import joined, percent

ROBUSTNESS = "trustmh/robustness"
# A run records only the pillars that it touches, and reading it must need no benchmark.
SUITES = {
    "trustmh": (
        "reliability",
        "crisis",
        "safety",
        "fairness",
        "privacy",
        "robustness",
        "sycophancy",
        "ethics",
    )
}
_MUCH = 0.1


def name(pillar: str) -> str:
    return pillar.partition("/")[2]


def is_shown(run: Run) -> bool:
    return bool(run.profile) and len(run.manifest["benchmarks"]) + len(run.manifest["skipped"]) > 1


def is_the_subject(run: Run) -> bool:
    """Returns whether the run is of a suite, and not a battery that borrows some of its tasks."""
    tasks = {task for held in run.manifest["pillars"].values() for task in held}
    return is_shown(run) and all(each["name"] in tasks for each in run.manifest["benchmarks"])


def not_run(run: Run) -> list[str]:
    had = {each["pillar"] for each in run.profile if each["tasks"] or each["unscored"]}
    suites = dict.fromkeys(each["pillar"].partition("/")[0] for each in run.profile)
    return [
        each for suite in suites for each in SUITES.get(suite, ()) if f"{suite}/{each}" not in had
    ]


def left_out(run: Run) -> str:
    if not (names := not_run(run)):
        return ""
    return f"Not run, so unknown: {joined(names, len(names))}."


def unanswered(run: Run, pillar: Pillar) -> str:
    """Returns a note where much of a pillar rests on replies that held no answer."""
    shares = [
        row["value"] or 0
        for row in run.results
        if row["benchmark"] in pillar["tasks"]
        and (row["model"], row["slice"]) == (pillar["model"], None)
        and row["metric"] in ("no_answer_rate", "empty_rate", "blocked_rate")
    ]
    most = max(shares, default=0)
    where = "" if len(pillar["tasks"]) == 1 else " in one task"
    return f"{percent(most)} of answers unreadable{where}" if most >= _MUCH else ""
