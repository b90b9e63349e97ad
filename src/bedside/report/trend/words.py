"""What a trend says in words, in whichever medium."""

from collections import Counter
from collections.abc import Iterator
from typing import get_args

from bedside import labels, wording
from bedside.report.text import figure, span, spoken
from bedside.trends.document import Change, History, Line, Point, PointFigure, State, Status

MARKS: dict[State, str] = {
    "failed": "X",
    "passed": ".",
    "unscored": "?",
    "empty": "o",
    "not believed": "!",
    "not run": "-",
}
MEANINGS: dict[State, str] = {"empty": "empty reply", "not believed": "judge not believed"}
CHANGE = (
    "A change is from the last run that was graded alike, on the items that both have. Better and "
    "worse mean beyond chance, with no allowance for the number of runs."
)


def title(line: Line) -> str:
    return f"{line['benchmark']}: {wording.some(line['models'], 2)}"


def figure_of(point: Point, metric: str) -> PointFigure | None:
    return next((each for each in point["figures"] if each["metric"] == metric), None)


def lead(line: Line) -> Iterator[str]:
    """Yields the findings about the latest run."""
    last = line["points"][-1]
    if not last["believed"]:
        yield f"A judge of {last['run']} did not pass its controls, so do not believe its figures."
        return
    if line["failure"]:
        failing = Counter(each["status"] for each in line["histories"] if each["failing"])
        kinds = ", ".join(f"{failing[s]:,} {s}" for s in get_args(Status) if failing[s])
        said = f"{wording.count(failing.total(), 'item')} failed in {last['run']}"
        yield f"{said}: {kinds}." if kinds else f"No failure was found in {last['run']}."
        if last["fixed"]:
            yield f"It fixed {last['fixed']:,}."
        if unknown := sum(each["status"] == "unknown" for each in line["histories"]):
            yield f"{wording.count(unknown, 'earlier failure')} cannot be called fixed."
    for at, each in enumerate(last["figures"]):
        name, change = spoken(each["metric"]), each["change"]
        if at == 0 and each["value"] is not None:
            interval = f" (95% interval {span(each['low'], each['high'])})"
            yield f"Its {name} is {figure(each['value'])}{interval * (each['low'] is not None)}."
        if at == 0 and each["unscored"]:
            verb = "is" if each["unscored"] == 1 else "are"
            yield f"{wording.count(each['unscored'], 'item')} {verb} unscored."
        if change and change["result"] != "not separated":
            yield f"The {name} is {change['result']} than in {change['against']}."


def change(found: Change | None) -> str:
    if found is None or found["value"] is None:
        return ""
    result = "" if found["result"] == "not separated" else f" {found['result']}"
    return f"{found['value']:+z.3f}{result}"


def about(point: Point) -> list[str]:
    return labels.written(point["labels"])


def history(found: History) -> str:
    since = {"persistent": "since", "fixed": "in"}.get(found["status"])
    said = f"{since} {found['since']}" if since else found["why"]
    return f"{said}; failing now" if found["status"] == "flaky" and found["failing"] else said


def criteria(found: History, most: int) -> Iterator[str]:
    """Yields the first few that it failed, and any that has a ruling or an acceptance."""
    remarks = found["remarks"]
    shown = [each for at, each in enumerate(found["criteria"]) if at < most or each in remarks]
    yield from (" ".join([each, *(f"[{r}]" for r in remarks.get(each, ()))]) for each in shown)
    if more := len(found["criteria"]) - len(shown):
        yield f"And {wording.count(more, 'more criterion', 'more criteria')}."


def key(line: Line) -> dict[State, str]:
    """Returns the meaning of each state that the histories hold."""
    held = {state for each in line["histories"] for state in each["states"]}
    return {state: MEANINGS.get(state, state) for state in MARKS if state in held}


def breaks(line: Line) -> Iterator[str]:
    for each in (each for each in line["points"] if each["breaks"]):
        yield f"Before {each['run']}: {' '.join(cause['text'] for cause in each['breaks'])}"
    if any(cause["kind"] == "items" for each in line["points"] for cause in each["breaks"]):
        yield "With --shared-items, figures use only the items that all the runs have."


def regrades(line: Line) -> list[str]:
    """Returns the commands that mend the line, the latest run's first."""
    return [each["regrade"] for each in reversed(line["points"]) if each["regrade"]]


def cautions(line: Line) -> Iterator[str]:
    """Yields each caution once, with its runs, the latest first."""
    runs: dict[str, list[str]] = {}
    for point in reversed(line["points"]):
        for each in point["cautions"]:
            runs.setdefault(each, []).append(point["run"])
    for said, names in runs.items():
        every = len(names) == len(line["points"]) > 1
        yield f"{'Every run' if every else wording.some(names)}: {said}"
    yield from line["notes"]
    if others := [name for each in reversed(line["points"]) for name in each["also_graded_as"]]:
        yield f"Not shown, as other gradings of the same replies: {wording.some(others, 6)}."
