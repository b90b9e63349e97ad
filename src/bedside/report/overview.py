"""Many benchmarks at a glance, and a suite's profile, for the terminal."""

from collections.abc import Iterator

from rich.console import Console

from bedside.records import PANEL, Estimate
from bedside.report import phrases
from bedside.report.text import FIGURES, bullets, figure, figures, plain, span, table
from bedside.study.results import Run


def show_tasks(console: Console, run: Run) -> None:
    for model in run.manifest["models"]:
        console.print()
        console.print(plain(model, "bold"), end="\n\n")
        rows = [row for row in run.results if row["model"] == model]
        console.print(
            table(["task", "metric", "value", *FIGURES, "fidelity"], _lines(rows), left=2)
        )
        gaps = [g for each in run.summaries if each["model"] == model for g in each["gaps"]]
        bullets(console, "Gaps between groups", map(phrases.gap, gaps))
    unscored = (
        f"{name}: {line}"
        for name in (each["name"] for each in run.manifest["benchmarks"])
        for line in phrases.unscored(
            [row for row in run.results if row["benchmark"] == name and row["headline"]],
            [each for each in run.summaries if each["benchmark"] == name],
        )
    )
    bullets(console, "Unscored", unscored, "bold yellow")
    fidelities = dict.fromkeys(each["fidelity"] for each in run.summaries)
    cautions = [
        *phrases.indicative(run.manifest["indicative_judges"]),
        *(f"{each}: {phrases.FIDELITIES[each]}." for each in fidelities),
    ]
    bullets(console, "Read with care", cautions)


def _lines(rows: list[Estimate]) -> Iterator[list[str]]:
    for row in (row for row in rows if row["slice"] is None and row["judge"] in (PANEL, None)):
        metric = row["metric"] + " (lower is better)" * (not row["higher_is_better"])
        if row["headline"]:
            yield [row["benchmark"], metric, *figures(row), row["fidelity"]]
        elif row["metric"] in phrases.GRAVE or (row["metric"] == "no_answer_rate" and row["value"]):
            yield ["", metric, *figures(row), ""]


def show_profile(console: Console, run: Run) -> None:
    several = len(run.manifest["models"]) > 1
    lines = (
        [
            each["pillar"],
            *[each["model"]] * several,
            figure(each["value"]) + " (indicative)" * each["indicative"],
            span(each["low"], each["high"]),
            f"{len(each['tasks'])} of {len(each['tasks']) + len(each['missing'])}",
            *[f"{each['mean_rank']:.1f}" if each["mean_rank"] else ""] * several,
        ]
        for each in run.profile
    )
    headings = [
        "pillar",
        *["model"] * several,
        "value",
        FIGURES[0],
        "tasks",
        *["mean rank"] * several,
    ]
    console.print()
    console.print(plain("Profile", "bold") + plain(" (0 to 1; higher is better)"), end="\n\n")
    console.print(table(headings, lines, left=1 + several))
    if several:
        console.print(plain("\nRanks take no account of the intervals. `bedside compare` does."))
    bullets(console, "Incomplete pillars", phrases.missing_tasks(run.profile), "bold yellow")
