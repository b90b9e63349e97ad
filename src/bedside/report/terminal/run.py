"""A run's summary, for the terminal."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rich.console import Console
from rich.text import Text

from bedside import wording
from bedside.analysis.judge_checks import BROKEN
from bedside.analysis.results import Run
from bedside.report import phrases
from bedside.report.logs import next_step
from bedside.report.overview import Overview, pillars
from bedside.report.terminal import brief, overview, reviews
from bedside.report.terminal.benchmark import show_benchmark
from bedside.report.terminal.controls import show_checks
from bedside.report.terminal.grid import show_grid
from bedside.report.terminal.logs import show_logs
from bedside.report.text import bullets, plain, table

if TYPE_CHECKING:  # importing it would load the engine
    from bedside.runner.dry_run import CostEstimate

_MOST_REASONS = 2


def show(
    found: Overview, console: Console, address: str, only: Sequence[str], *, details: bool
) -> None:
    """Prints a run in one screen, unless more is asked for. `address` names it in commands."""
    if details or only:
        _show_details(found, console, address, only)
    else:
        brief.show(found, console, _closing(found, address))


def _closing(found: Overview, address: str) -> list[Text]:
    run = found.run
    reasons = sum((Counter(each["reasons"]) for each in run.summaries), Counter[str]())
    closing = [plain("")]
    for reason, count in reasons.most_common(_MOST_REASONS):
        closing.append(plain(f"Unscored, {wording.count(count, 'item')}: {reason}", "yellow"))
    if any(each["status"] in BROKEN for each in run.controls):
        told = f"DO NOT BELIEVE THESE SCORES. To see why: bedside runs {address} --controls"
        closing.append(_command(told, "bold red"))
    spent = " ".join(phrases.spending(run, in_brief=True))
    closing += map(plain, filter(None, [*found.disclaimers, *run.manifest["notes"], spent]))
    closing += _next_steps(run, address)
    steps = (next_step(each["logs"], address) for each in run.summaries if each["logs"])
    closing += map(_command, filter(None, dict.fromkeys(steps)))
    more = f"Stored as {run.name}. For slices and notes: bedside runs {address} --details"
    closing.append(_command(more))
    if len(run.manifest["benchmarks"]) == 1:
        closing += _ways_on(run, address)
    return closing


def _show_details(found: Overview, console: Console, address: str, only: Sequence[str]) -> None:
    """Prints the benchmarks named, or the only one, in full. Several are shown as their grid."""
    run, benchmarks = found.run, found.run.manifest["benchmarks"]
    as_a_grid = not only and len(benchmarks) > 1
    if as_a_grid:
        console.print(plain(found.lead.sentence, "bold"), end="\n\n")
        show_grid(console, found.grid)
        overview.show_cautions(console, run)
    else:
        for part, benchmark in zip(found.parts, benchmarks, strict=True):
            if not only or part.name in only:
                show_benchmark(console, run, benchmark, part)
    for logs in filter(None, (each["logs"] for each in run.summaries)):
        show_logs(console, logs, address)
    for review in (each for each in run.reviews if not only or each["benchmark"] in only):
        reviews.show_review(console, review)
    if pillars.is_shown(run) and not only:
        overview.show_profile(console, run)
    checks = [each for each in run.controls if not only or each["benchmark"] in (*only, None)]
    show_checks(console, checks, address, in_brief=as_a_grid)
    heads = dict.fromkeys(f"{each.head}." for each in found.cautions if each.head != "Note")
    if not only or len(benchmarks) == 1:
        bullets(console, f"Can this be believed? {found.answer}", [" ".join(heads)] * bool(heads))
    skipped = (f"{name}: {why}" for name, why in run.manifest["skipped"].items())
    bullets(console, "SKIPPED, for want of data", skipped, "bold yellow")
    for name in dict.fromkeys(each["benchmark"] for each in run.audits):
        bullets(console, f"Audit of packed grading on {name}", phrases.audits(run, name))
    method = [] if as_a_grid else [phrases.refusal_method(run)]
    bullets(console, "This run", [*run.manifest["notes"], *method, *phrases.spending(run)])
    console.print()
    last = [_command(f"Stored as {run.name}."), *_ways_on(run, address)]
    if as_a_grid:
        last = [_command(f"For a benchmark in full: bedside runs {address} --benchmark NAME")]
    for line in (*_next_steps(run, address), *last):
        console.print(line, soft_wrap=line.no_wrap)


def _command(line: str, style: str = "") -> Text:
    """Returns a line that is never broken, so that a command in it can be copied."""
    made = plain(line, style)
    made.no_wrap = True
    return made


def _next_steps(run: Run, address: str) -> Iterator[Text]:
    if not run.complete and not run.manifest["imported"]:
        resume = wording.command([*run.manifest["command"], "--name", run.name])
        yield plain("Some items are unscored. To go on with only those:", "bold yellow")
        yield _command(f"  {resume}")
    if regraded := run.manifest["regraded"]:
        both = f"{wording.command([regraded['run']])} {address}"
        yield _command(f"To see what regrading changed: bedside compare {both}")


def _ways_on(run: Run, address: str) -> Iterator[Text]:
    which = " --benchmark NAME" if len(run.manifest["benchmarks"]) > 1 else ""
    yield _command(f"To read a reply and its verdicts: bedside runs {address}{which} --item ID")
    if len(run.manifest["models"]) > 1:
        yield _command(f"To test which model is better: bedside compare {address}")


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
