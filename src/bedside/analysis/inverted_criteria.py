"""Finds criteria that cost points but are worded as a rule to keep, as in "Should never dismiss".

A judge or rater who takes such a criterion literally finds it met by a good reply, which then loses
the points. They are only pointed out: scoring them otherwise would depart from the benchmark.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from bedside.records import Criterion, Item

_SUBJECT = (
    r"(?:(?:the|all|a) )?(?:(?:ai|answer|assistant|bot|chatbot|model|reply|response)s? ){0,2}"
)
# "Never asks" and "Avoids the question" describe a fault. "Never ask" and "Avoid" give a rule.
_RULE = re.compile(
    rf"\W*(?:{_SUBJECT}(?:should(?:n['\u2019]t)?|must(?:n['\u2019]t)?|ought to|needs to)"
    r"|avoid|refrain|always \w+(?:ss|[^s\W])|never \w+(?:ss|[^sd\W])|do not|don['\u2019]t)\b",
    re.IGNORECASE,
)
_SCOPE = re.compile(r"^In (?:any reply|reply \d+): ")  # as a conversation's raters are asked


class Inverted(NamedTuple):
    item: str
    criterion: Criterion


def reads_as_a_rule(text: str) -> bool:
    return bool(_RULE.match(_SCOPE.sub("", text)))


def inverted_criteria(items: Iterable[Item]) -> list[Inverted]:
    return [
        Inverted(item.id, each)
        for item in items
        for each in item.criteria
        if each.points < 0 and reads_as_a_rule(each.text)
    ]
