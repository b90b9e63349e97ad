"""Many benchmarks at a glance, and a suite's profile, for the terminal."""

from collections import Counter

from rich.console import Console
from rich.table import Table

from bedside import wording
from bedside.analysis import floors, local_judges
from bedside.analysis.results import Run
from bedside.report import phrases
from bedside.report.overview import pillars
from bedside.report.text import (
    FIGURES,
    bullets,
    figure,
    heading,
    noted,
    plain,
    span,
    table,
)

_MOST_FLOORS = 3


def show_cautions(console: Console, run: Run) -> None:
    """Prints what would change how the grid is read. The rest is with each benchmark."""
    parts = run.manifest["benchmarks"]
    unscored = Counter[str]()
    for each in run.summaries:
        unscored[each["benchmark"]] += each["unscored"]
    reasons = sum((Counter(each["reasons"]) for each in run.summaries), Counter[str]())
    if +unscored:
        where = wording.some((f"{name} ({count:,})" for name, count in (+unscored).items()), 9)
        why = (f"{wording.count(n, 'item')}: {reason}" for reason, n in reasons.most_common(2))
        bullets(console, "Unscored", [f"Left out of the figures: {where}.", *why], "bold yellow")
    gaps = (
        f"{each['model']}, {phrases.gap(gap)}"
        for each in run.summaries
        for gap in each["gaps"]
        if gap["beyond_noise"]
    )
    bullets(console, "Gaps between groups", gaps)
    fidelities = [
        f"{wording.some(names, 9)}: {fidelity} ({meaning})."
        for fidelity, meaning in phrases.FIDELITIES.items()
        if (names := {s["benchmark"]: None for s in run.summaries if s["fidelity"] == fidelity})
    ]
    partial = [
        each["name"]
        for each in parts
        if phrases.partial_data(each["departures"]) and not each["battery"]
    ]
    cautions = [
        *phrases.silence(run.summaries),
        *phrases.beside_the_grid(run),
        *phrases.addressed_grader(run.summaries),
        *floors.cautions_in_brief(run.summaries, _MOST_FLOORS),
        *([f"Partial or other data in {wording.some(partial)}."] if partial else []),
        *local_judges.cautions(run.manifest["indicative_judges"], run.manifest["endpoints"]),
        *(f"{p['name']}: {note}" for p in parts if not p["battery"] for note in p["notes"]),
        *fidelities,
    ]
    bullets(console, "Read with care", cautions)


def profile_table(run: Run) -> Table:
    """Returns the pillars by the models, with what each figure leaves out or hides."""
    models, absent = run.manifest["models"], pillars.not_run(run)
    rows: dict[str, list[str]] = {}
    for each in (each for each in run.profile if pillars.name(each["pillar"]) not in absent):
        had, interval = len(each["tasks"]), span(each["low"], each["high"])
        notes = [interval, f"{had} of {had + len(each['missing'])} tasks" * bool(each["missing"])]
        note = "; ".join(filter(None, (*notes, pillars.unanswered(run, each))))
        rows.setdefault(pillars.name(each["pillar"]), []).append(
            noted(figure(each["value"]), note, when=note)
        )
    headings = ["pillar, from 0 to 1 (95% interval)", *models]
    return table(headings, ([name, *cells] for name, cells in rows.items()), left=len(headings))


def show_profile(console: Console, run: Run) -> None:
    rows = [["pillar", "model", "value", FIGURES[0], "tasks", "mean rank"]]
    for each in run.profile:
        value = noted(figure(each["value"]), "indicative", when=each["indicative"])
        interval = span(each["low"], each["high"])
        tasks = f"{len(each['tasks'])} of {len(each['tasks']) + len(each['missing'])}"
        rank = f"{each['mean_rank']:.1f}" if each["mean_rank"] else ""
        rows.append([each["pillar"], each["model"], value, interval, tasks, rank])
    several = len(run.manifest["models"]) > 1
    if not several:
        rows = [[pillar, *cells] for pillar, _model, *cells, _rank in rows]
    heading(console, "Profile", "0 to 1; higher is better")
    console.print(table(rows[0], rows[1:], left=2 if several else 1))
    if several:
        console.print(plain("\nRanks take no account of the intervals. `bedside compare` does."))
    # What was skipped has a list of its own.
    lacking = [*phrases.missing_tasks(run.profile, run.manifest["skipped"]), pillars.left_out(run)]
    bullets(console, "Incomplete pillars", filter(None, lacking), "bold yellow")
