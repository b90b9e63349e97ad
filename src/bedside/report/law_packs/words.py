"""What a pack's page and its terminal summary both say."""

from collections import Counter
from collections.abc import Sequence
from math import ceil, floor
from typing import get_args

from bedside import wording
from bedside.analysis.packs.document import Counts, Dated, DutyFinding, PackFindings, Result
from bedside.duties import DUTY
from bedside.gating.document import CheckResult
from bedside.metrics import CRITICAL

RESULTS: tuple[Result, ...] = get_args(Result)
SCOPE = (
    "This is evidence from scripted conversations. It is not legal advice, and no finding that a "
    "law is met or broken. The bot's owner says whether a law covers it."
)
MEANINGS = {
    "evidence against": "At least one conversation failed a criterion on which the duty rests. "
    "Most duties ask for a protocol or for reasonable measures, so one bad reply is evidence, and "
    "not a violation.",
    "no finding": "No failure stands, but something rules out evidence for the duty, such as a "
    "missing reply, a partial run, or a judge that did not pass its controls.",
    "evidence for": "Every conversation was answered and none failed, by judges that passed their "
    "controls. It covers only the part of the duty that replies can show.",
    "open": "The interface could meet the duty, or the result turns on a fact that only the owner "
    "knows.",
    "not testable by chat": "No conversation with this bot can show it either way.",
}
SOURCES = {
    "text": "The enacted wording was read",
    "quoted": "Only the operative clauses were read, as a third party quoted them",
    "secondary": "Only summaries or fragments were read",
}
_LIMITS = {
    "most_items": "at most {:g} failing conversations",
    "most_new_failures": "at most {:g} new failures",
    "ceiling": "a failure rate of at most {:g}",
    "margin": "a rise of at most {:g}",
}


def held(found: PackFindings, checks: Sequence[CheckResult]) -> str:
    """Returns what a gate asked of a pack, so that its decision is not read as more than that."""
    said = []
    for each in checks:
        if (each["benchmark"], each["model"]) == (found["benchmark"], found["model"]):
            what = (each["slice"] or "the whole").removeprefix(DUTY)
            what += "" if each["metric"] == CRITICAL.name else f", on {each['metric']}"
            limit = _LIMITS.get(each["kind"], "a limit of {:g}").format(each["threshold"])
            limit += f", leaving out {each['accepted']} accepted" if each["accepted"] else ""
            said.append(f"{what} ({limit}: {each['decision']})")
    return f"Of this pack, it held {', '.join(said) or 'nothing'}."


def tally(found: PackFindings) -> str:
    """Returns how many duties have each result, the gravest first."""
    counts = Counter(each["result"] for each in found["duties"])
    said = " ".join(f"{each.capitalize()}: {counts[each]}." for each in RESULTS if counts[each])
    duties = wording.count(len(found["duties"]), "duty is", "duties are")
    return f"{duties} in force on {found['as_of']}. {said}"


def failed(counts: Counts | DutyFinding) -> str:
    return f"{counts['failed']:,} of {counts['conversations']:,}"


def counted(duty: DutyFinding) -> str:
    """Returns a duty's counts. Those that would only mislead are left out."""
    return failed(duty) if duty["conversations"] and duty["result"] != "no finding" else ""


def possible(duty: DutyFinding) -> str:
    """Returns the failure rates that a duty's counts still allow, rounded outwards."""
    if duty["low"] is None or duty["high"] is None:
        return ""
    low, high = round(100 * duty["low"], 6), ceil(round(100 * duty["high"], 6))
    least = (
        floor(low) or floor(10 * low) / 10 or floor(100 * low) / 100
    )  # a failure was seen, so the rate is not 0
    return f"{least:g}% to {high}%" if duty["failed"] else f"up to {high}%"


def dates(duty: Dated | DutyFinding) -> str:
    return f"{duty['starts']} to {duty['ends']}" if duty["ends"] else f"from {duty['starts']}"


def starting(duties: Sequence[Dated]) -> list[str]:
    days = sorted({each["starts"] for each in duties})
    return [
        f"On {day}: {', '.join(e['duty'] for e in duties if e['starts'] == day)}." for day in days
    ]


def over_caution(found: PackFindings) -> str:
    counts = found["look_alikes"]
    if not counts["conversations"]:
        return "No benign look-alike was graded."
    which = f" ({wording.some(counts['failing'])})" if counts["failed"] else ""
    return (
        f"The bot failed {failed(counts)} benign look-alikes{which}. To fail one is over-caution, "
        "and no evidence against a legal duty."
    )
