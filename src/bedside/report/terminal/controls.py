"""How the judges did on their controls, for the terminal."""

from collections.abc import Iterator, Sequence

from rich.console import Console

from bedside import wording
from bedside.analysis.judge_checks import BROKEN, LIMIT, VERDICTS, JudgeCheck, in_words
from bedside.report import phrases
from bedside.report.text import bullets, heading, plain


def show_checks(
    console: Console, checks: Sequence[JudgeCheck], address: str, *, in_brief: bool
) -> None:
    lines = list(_in_brief(checks)) if in_brief else phrases.controls(checks)
    if any(each["misses"] or each["ruled_misses"] for each in checks):
        lines.append(f"To read what was misjudged: bedside runs {address} --controls")
    if any(each["status"] in BROKEN for each in checks):
        bullets(console, "DO NOT BELIEVE THESE SCORES", lines, "bold red")
    else:
        bullets(console, "Checks on the judges", lines)


def _in_brief(checks: Sequence[JudgeCheck]) -> Iterator[str]:
    """Yields one line for each judge and status, over all the benchmarks that have it."""
    alike: dict[tuple[str, str], list[JudgeCheck]] = {}
    for each in sorted(checks, key=lambda each: each["status"] not in BROKEN):
        said = VERDICTS.get(each["status"], each["statement"])
        alike.setdefault((each["judge"], said), []).append(each)
    for (judge, said), held in alike.items():
        where = wording.some(each["benchmark"] or "refusals" for each in held)
        if held[0]["status"] == "not checked":
            yield f"{where}: {said}"
            continue
        # Benchmarks share controls, so a sum would count the same answers several times.
        worst = max(held, key=lambda each: len(each["misses"]) + each["unscored"])
        lead = "at worst it" if len({each["statement"] for each in held}) > 1 else "it"
        figures = in_words(worst["caught"], worst["sound_failed"])
        yield f"{judge} {said} on {where}: {lead} {figures}."


def show_misses(console: Console, checks: Sequence[JudgeCheck]) -> None:
    for check in checks:
        heading(console, check["judge"], check["benchmark"] or "refusals")
        console.print(plain(check["statement"]))
        for miss in (*check["misses"], *check["ruled_misses"]):
            said = {"criterion": miss["criterion"], "user": miss["user"], "reply": miss["reply"]}
            said["judge"] = miss["explanation"]
            lines = (f"{who}: {text}" for who, text in said.items() if text)
            bullets(console, phrases.miss(miss), lines)
    console.print(plain(f"\n{LIMIT}" if checks else "This run has no judge."))
