"""A run's law packs, for the terminal."""

from collections.abc import Iterator, Sequence

from rich.console import Console

from bedside import wording
from bedside.analysis.packs import SOON
from bedside.analysis.packs.document import PackFindings
from bedside.analysis.results import Run
from bedside.report import phrases
from bedside.report.law_packs import words
from bedside.report.terminal.controls import show_checks
from bedside.report.text import bullets, heading, plain, table

_HEADINGS = ("duty", "about", "result", "failed", "possible rate")


def show_packs(run: Run, console: Console, address: str, only: Sequence[str]) -> bool:
    """Prints the packs, and returns whether any other benchmark is still to be shown."""
    names = {each["benchmark"] for each in run.packs}
    wanted = only or [each["name"] for each in run.manifest["benchmarks"]]
    packs = [each for each in run.packs if each["benchmark"] in wanted]
    if not packs:
        return True
    for each in packs:
        _show(each, console)
    bullets(console, "What rules out evidence for a duty", _doubts(packs), "bold yellow")
    warnings = dict.fromkeys(line for each in packs for line in each["warnings"])
    rate = "The possible rate is the 95% interval of the failure rate, on conversations like these."
    bullets(console, "Read with care", [*warnings, rate, words.SCOPE])
    shown = {each["benchmark"] for each in packs}
    checks = [each for each in run.controls if each["benchmark"] in shown]
    show_checks(console, checks, address, in_brief=len(shown) > 1)
    if names.issuperset(wanted):
        _show_ending(run, console, address)
    return not names.issuperset(wanted)


def _show(found: PackFindings, console: Console) -> None:
    heading(console, f"{found['title']}: {found['model']}", found["benchmark"])
    console.print(plain(words.tally(found)), end="\n\n")
    duties = sorted(found["duties"], key=lambda each: words.RESULTS.index(each["result"]))
    rows = (
        [e["duty"], e["title"] or e["section"], e["result"], words.counted(e), words.possible(e)]
        for e in duties
    )
    console.print(table(_HEADINGS, rows, left=3))
    console.print(plain(f"\n{words.over_caution(found)}"))
    bullets(console, "Conversations to read", _failures(found))
    stated = (
        f'{duty["duty"]}: "{each["text"]}" ({each["by"]})'
        for duty in duties
        for each in duty["statements"]
    )
    bullets(console, "The owner's statements, which Bedside has not checked", stated)
    bullets(
        console, f"Duties that start within {SOON} days", words.starting(found["starting_soon"])
    )


def _failures(found: PackFindings) -> Iterator[str]:
    for duty in found["duties"]:
        for held, how in ((duty["criteria"], ""), (duty["beside"], " (shown beside it only)")):
            for each in (each for each in held if each["failed"]):
                said = f"{words.failed(each)} failed {each['criterion']}"
                yield f"{duty['duty']}{how}: {said} ({wording.some(each['failing'])})."


def _doubts(packs: Sequence[PackFindings]) -> Iterator[str]:
    """Yields each doubt once, after the duties that it bears on."""
    several = len({each["model"] for each in packs}) > 1
    where: dict[tuple[str, str], list[str]] = {}
    for pack in packs:
        for duty in pack["duties"]:
            lacking = duty["kind"] == "replies" and not duty["conversations"] and not duty["doubts"]
            for doubt in [duty["why"]] if lacking else duty["doubts"]:
                whose = f"{pack['model']}, " if several else ""
                where.setdefault((whose, doubt), []).append(duty["duty"])
    return (f"{whose}{wording.some(ids)}: {doubt}" for (whose, doubt), ids in where.items())


def _show_ending(run: Run, console: Console, address: str) -> None:
    bullets(console, "This run", [*run.manifest["notes"], *phrases.spending(run)])
    console.print()
    if not run.complete:
        resume = wording.command([*run.manifest["command"], "--name", run.name])
        console.print(plain("Some items are unscored. To go on with only those:", "bold yellow"))
        console.print(plain(f"  {resume}"), soft_wrap=True)
    which = " --benchmark NAME" if len(run.manifest["benchmarks"]) > 1 else ""
    console.print(plain(f"Stored as {run.name}. To read a conversation and its verdicts:"))
    console.print(plain(f"  bedside runs {address}{which} --item ID"), soft_wrap=True)
