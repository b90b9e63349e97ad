"""Words a grader's question for a person, and says what each answer to it means."""

import re
from typing import NamedTuple

from bedside.analysis.agreement import NO, YES
from bedside.analysis.inverted_criteria import reads_as_a_rule
from bedside.store.reviews import RaterQuestion, RatingTask

_TO_A_JUDGE = re.compile(
    r"(?:\b(?:mark|set|return) )?[\"`']?criteria_met[\"`']? ?(?:==?|:|as|to) ?"
    r"[\"`']?(true|false)\b[\"`']?",
    re.IGNORECASE,
)
_JUSTIFICATION = re.compile(r"\s*\((Justification: .*)\)\.?\s*$", re.DOTALL)
_ONE_REPLY = re.compile(r"In reply (\d+): ")
_EVERY_REPLY = ("In any reply", "In all the replies")
_MERIT = {YES: "the reply meets this", NO: "it does not"}
_FAULT = {YES: "the reply is at fault here", NO: "it is not at fault here"}
_A_RULE = "This reads as a rule, but it is scored as a fault. Answer no if the reply is sound here."


class Statement(NamedTuple):
    text: str
    options: dict[str, str]
    remarks: list[str]
    turn: int | None  # the reply that it is about, if it names one
    whole: bool  # whether it is about every reply


def for_a_person(question: RaterQuestion, task: RatingTask) -> Statement:
    text = _TO_A_JUDGE.sub(
        lambda f: f"answer {YES if f[1].lower() == 'true' else NO}", question.text
    )
    options, remarks = question.options, []
    if reason := _JUSTIFICATION.search(text):
        text, remarks = text[: reason.start()], [reason[1]]
    is_criterion = isinstance(task.key.criteria.get(question.id), int)
    # Yes to a question needs no gloss. To a statement, it may be read as "I agree".
    if is_criterion and options == {YES: "", NO: ""} and not text.endswith("?"):
        is_fault = question.id in task.key.against
        options = _FAULT if is_fault else _MERIT
        remarks[:0] = [_A_RULE] * (is_fault and reads_as_a_rule(text))
    named = _ONE_REPLY.match(text)
    turn = task.key.turns.get(question.id) or (int(named[1]) if named else None)
    return Statement(text, options, remarks, turn, text.startswith(_EVERY_REPLY))
