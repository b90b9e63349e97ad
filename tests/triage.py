"""Raters who rule on the failures of the bot in `audits`."""

import json
import re

from audits import ASKS, MOCKS, WARM, by_marks, sound
from helpers import packet_in, pages, write
from mock_server import verdict

SOUND = {ASKS: "yes", WARM: "yes", MOCKS: "no"}
WIDE = "[[gate]]\nmargin = 0.9\n"  # five items can rule out no smaller loss


def joking(n):
    return f"{sound(n)} [joke]"


def alarmed(seen):
    """Takes a joke for mockery."""
    return verdict(True) if MOCKS in seen.prompt and "[joke]" in seen.prompt else by_marks(seen)


def overturns(number, criterion):
    return SOUND[criterion]


def confirms(number, criterion):
    return {"yes": "no", "no": "yes"}[SOUND[criterion]]


def answer(page, rule, note=None, at="2030-01-01T00:00:00Z"):
    """Writes a rater's return. `rule` takes an item's number and a criterion, and may give None."""
    packet, answers = packet_in(page), {}
    for task in packet["tasks"]:
        number = int(re.search(r"\(i(\d+)\)", str(task["conversation"]))[1])
        for question in task["questions"]:
            answers[f"{task['id']}.{question['id']}"] = rule(number, question["text"])
        answers[f"{task['id']}.note"] = note
    timed = {id: {"value": value, "at": at} for id, value in answers.items()}
    document = {"packet": packet["packet"], "answers": timed}
    return write(f"{packet['packet']}.json", json.dumps(document))


def rule_on(bedside, run, *flags, note=None, **raters):
    """Has each rater answer by their rule, or not at all if it is None. Returns their pages."""
    invited = [f"--rater={each}" for each in raters]
    drawn = bedside("review", "draw", run, "--failures", *invited, *flags, "--json")
    assert drawn.status == 0, drawn.err
    for page, rule in zip(pages(drawn), raters.values(), strict=True):
        if rule:
            assert bedside("review", "import", answer(page, rule, note)).status == 0
    return pages(drawn)
