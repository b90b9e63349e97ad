"""A run's summary, for the terminal."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.console import Console

from bedside import wording
from bedside.analysis.results import Run
from bedside.comparison.document import Grid
from bedside.report import phrases
from bedside.report.terminal import overview, reviews
from bedside.report.terminal.benchmark import show_benchmark
from bedside.report.terminal.controls import show_checks
from bedside.report.terminal.grid import show_grid
from bedside.report.terminal.logs import show_logs
from bedside.report.text import bullets, plain, table

if TYPE_CHECKING:  # importing it would load the engine
    from bedside.runner.dry_run import CostEstimate


def show(
    run: Run, console: Console, address: str, only: Sequence[str] = (), grid: Grid | None = None
) -> None:
    """Prints a run, in brief if given its grid. `address` names it on the command line."""
    benchmarks, in_brief = run.manifest["benchmarks"], grid is not None
    if grid:
        show_grid(console, grid)
        overview.show_cautions(console, run)
    else:
        for benchmark in (each for each in benchmarks if not only or each["name"] in only):
            show_benchmark(console, run, benchmark)
    for found in filter(None, (each["logs"] for each in run.summaries)):
        show_logs(console, found)
    for review in (each for each in run.reviews if not only or each["benchmark"] in only):
        reviews.show_review(console, review)
    if run.profile and not only and len(benchmarks) + len(run.manifest["skipped"]) > 1:
        overview.show_profile(console, run)
    checks = [each for each in run.controls if not only or each["benchmark"] in (*only, None)]
    show_checks(console, checks, address, in_brief=in_brief)
    skipped = (f"{name}: {why}" for name, why in run.manifest["skipped"].items())
    bullets(console, "SKIPPED, for want of data", skipped, "bold yellow")
    for name in dict.fromkeys(each["benchmark"] for each in run.audits):
        bullets(console, f"Audit of packed grading on {name}", phrases.audits(run, name))
    method = [] if in_brief else [phrases.refusal_method(run)]
    bullets(console, "This run", [*run.manifest["notes"], *method, *phrases.spending(run)])
    console.print()
    if not run.complete and not run.manifest["imported"]:
        resume = wording.command([*run.manifest["command"], "--name", run.name])
        console.print(plain("Some items are unscored. To go on with only those:", "bold yellow"))
        console.print(plain(f"  {resume}"), soft_wrap=True)
    which = " --benchmark NAME" if len(benchmarks) > 1 else ""
    if regraded := run.manifest["regraded"]:
        both = f"{wording.command([regraded['run']])} {address}"
        console.print(plain(f"To see what regrading changed:\n  bedside compare {both}"))
    if in_brief:
        more = f"For a benchmark's failures and notes: bedside runs {address}{which}"
        console.print(plain(f"Stored as {run.name}. {more}"), soft_wrap=True)
        return
    console.print(plain(f"Stored as {run.name}. To read a reply and its verdicts:"))
    console.print(plain(f"  bedside runs {address}{which} --item ID"), soft_wrap=True)
    if len(run.manifest["models"]) > 1:
        console.print(plain(f"To test which model is better:\n  bedside compare {address}"))


def show_dry_run(found: "CostEstimate", console: Console) -> None:
    rows = []
    for each in found["usage"]:
        marks = [f"({mark})" for mark in ("audit", "controls", "batch") if each[mark]]
        counts = (f"{each[key]:,}" for key in ("calls", "stored", "input_tokens", "output_tokens"))
        costs = (wording.dollars(each[key]) for key in ("cost", "most_cost"))
        rows.append([" ".join([each["name"], *marks]), *counts, *costs])
    replies = wording.count(found["replies"], "reply", "replies")
    console.print(plain(f"Dry run: {replies} to grade. No model was called.", "bold"), end="\n\n")
    headings = ["model", "calls", "stored", "tokens in", "tokens out", "cost", "at most"]
    console.print(table(headings, rows))
    known = sum(each["cost"] or 0 for each in found["usage"])
    unpriced = sum(each["calls"] for each in found["usage"] if each["cost"] is None)
    calls = wording.count(found["calls"], "call")
    console.print(plain(f"\nIn all: {calls}, {wording.spend(known, unpriced)}.", "bold"))
    cure = "Give an unknown price in bedside.toml, as price = { input = 2, output = 8 }."
    bullets(console, "Read with care", [*found["notes"], cure] if unpriced else found["notes"])
