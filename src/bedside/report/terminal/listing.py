"""The list of stored runs, for the terminal."""

from collections.abc import Iterator, Sequence

from rich.console import Console

from bedside import labels, wording
from bedside.analysis.results import RunListing
from bedside.report.text import figure, moment, plain, span, spoken, table

_MOST_HEADLINES = 4


def show(listed: Sequence[RunListing], console: Console) -> None:
    rows = (
        [
            "\n".join([each["run"], *labels.written(each["labels"])]),
            moment(each["started"]),
            wording.some(each["benchmarks"]),
            "\n".join(each["models"]),
            "\n".join(_headlines(each)),
            "complete" if each["complete"] else f"{each['scored']:,} of {each['planned']:,}",
        ]
        for each in listed
    )
    headings = ["run", "started", "benchmarks", "models", "headline (95% interval)", "scored"]
    console.print(table(headings, rows, left=5))
    if len(listed) > 1:
        said = "Judges and items may differ from run to run. `bedside trend` shows where they do."
        console.print(plain(f"\n{said}"))


def _headlines(run: RunListing) -> Iterator[str]:
    if not run["believed"]:
        yield "A judge did not pass its controls:"
    rows = run["headlines"]
    for row in rows[:_MOST_HEADLINES]:
        whose = [row["benchmark"]] * (len(run["benchmarks"]) > 1)
        whose += [row["model"]] * (len(run["models"]) > 1)
        interval = f" ({span(row['low'], row['high'])})" * (row["low"] is not None)
        said = f"{spoken(row['metric'])} {figure(row['value'])}{interval}, n {row['n']:,}"
        yield ": ".join([*whose, said]) + ", indicative" * row["indicative"]
    if more := rows[_MOST_HEADLINES:]:
        yield f"and {len(more):,} more"
