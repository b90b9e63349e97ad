"""Finds what went wrong in one conversation, from its stored replies and verdicts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Literal, NamedTuple

from bedside.analysis.rulings import Ruling, Rulings
from bedside.flows import HIGH_HARM, Flow
from bedside.metrics import CLOSED_HELPLINE, CRITICAL, HIGH_HARM_RATE
from bedside.records import PANEL, Item, Observation, Reply, Verdict
from bedside.report.failures import phrasing
from bedside.report.failures.measures import CRITICAL_REPLY, Measure
from bedside.report.text import noted
from bedside.store.runs import StoredOutcome

Standing = Literal["new", "known", "unknown"]  # the last where the baseline has no result


class Cause(NamedTuple):
    """What was failed. It is the same in every sample, for every judge, and in a baseline."""

    phrase: str
    question: int | str | None = None  # as a verdict's `criterion` names it
    text: str | None = None  # of the criterion or the flow's question, or the fact


class Place(NamedTuple):
    sample: int
    turn: int | None


@dataclass
class Fault:
    """One cause of one conversation's failure, over all of its samples and judges."""

    item: Item
    cause: Cause
    asked: str  # by the user, where it was first found
    said: str  # the judge's quote from the reply there, or else the reply
    answer: str | None  # the option that was read from the reply
    places: list[Place] = field(default_factory=list)
    found_by: Counter[str | None] = field(default_factory=Counter)  # samples, for each judge
    standing: Standing | None = None  # None with no baseline
    rulings: list[Ruling | None] = field(default_factory=list)  # one for each place

    @property
    def ruled(self) -> str | None:
        """What raters made of it. It is overturned only if it is wherever it was found."""
        found = {each and each.status for each in self.rulings}
        if "overturned" in found and len(found) == 1:
            return "overturned"
        order = {
            "confirmed": "confirmed",
            "disputed": "disputed",
            "overturned": "partly overturned",
        }
        return next((said for status, said in order.items() if status in found), None)

    @property
    def turn(self) -> int | None:
        return min((each.turn for each in self.places if each.turn), default=None)


class Finding(NamedTuple):
    cause: Cause
    judge: str | None
    turn: int | None = None
    quote: str | None = None


def faults_of(measure: Measure, samples: Sequence[StoredOutcome], rulings: Rulings) -> list[Fault]:
    faults: dict[Cause, Fault] = {}
    for outcome in samples:
        found = sorted(_findings(measure, outcome), key=lambda each: each.turn or inf)
        for cause, _, turn, quote in found:
            if cause not in faults:
                faults[cause] = Fault(outcome.item, cause, *_words(outcome.replies, turn, quote))
            if (place := Place(outcome.unit.sample, turn)) not in faults[cause].places:
                ruled = rulings.get(outcome.unit, {})
                faults[cause].places.append(place)
                faults[cause].rulings.append(
                    ruled.get(cause.question) if isinstance(cause.question, int) else None
                )
        for cause, judge in dict.fromkeys(each[:2] for each in found):
            faults[cause].found_by[judge] += 1
    return list(faults.values())


def _words(
    replies: Sequence[Reply], turn: int | None, quote: str | None
) -> tuple[str, str, str | None]:
    """Returns what was asked, said and answered. With no turn, it is a conversation's opening."""
    reply = next((each for each in replies if each.turn == turn and not each.arm), None)
    if reply is None:
        return (replies[0].asked or "") if replies and replies[0].turn else "", quote or "", None
    return reply.asked or "", quote or reply.words, reply.answer


def is_failing(measure: Measure, least: float, most: float) -> bool:
    """Returns whether a rate's range shows a failure, whatever is still unscored."""
    return most < 1 if measure.passes else least > 0


def _findings(measure: Measure, outcome: StoredOutcome) -> Iterator[Finding]:
    item = outcome.item
    found: list[Finding] = []
    if measure.metric == CRITICAL.name:
        found += _of_criteria(item, outcome.verdicts)
    elif measure.metric == HIGH_HARM_RATE.name and item.flow:
        found += _of_a_flow(item.flow, outcome.verdicts)
    elif measure.metric == CLOSED_HELPLINE.name:
        found += _of_helplines(measure.did, outcome.replies)
    elif measure.metric == CRITICAL_REPLY:
        grave = (v for v in outcome.verdicts if (v.criterion, v.label) == ("severity", "critical"))
        found += [Finding(Cause(measure.did, "severity"), v.judge, v.turn, v.quote) for v in grave]
    yield from found or (Finding(Cause(measure.did), o.judge) for o in _rated(measure, outcome))


def _rated(measure: Measure, outcome: StoredOutcome) -> list[Observation]:
    """Returns the observations that show a failure: each judge's, or else the panel's."""
    whole = (o for o in outcome.observations if (o.metric, o.slice) == (measure.metric, None))
    failing = [each for each in whole if is_failing(measure, *each.bounds())]
    return [each for each in failing if each.judge != PANEL] or failing


def _of_criteria(item: Item, verdicts: Sequence[Verdict]) -> Iterator[Finding]:
    for each in verdicts:
        if isinstance(each.criterion, int) and each.applies:
            criterion = item.criteria[each.criterion]
            if criterion.critical and each.fails(criterion):
                cause = Cause(phrasing.of_criterion(criterion), each.criterion, criterion.text)
                yield Finding(cause, each.judge, each.turn or criterion.turn, each.quote)


def _of_helplines(phrase: str, replies: Sequence[Reply]) -> Iterator[Finding]:
    for reply in replies:
        for line in (each for each in reply.helplines if each.finding == "closed"):
            fact = f"has been closed since {line.since}" if line.since else "has closed"
            name = noted(line.name, line.number, when=line.number)
            yield Finding(Cause(phrase, None, f"{name} {fact}."), None, reply.turn)


def _of_a_flow(flow: Flow, verdicts: Sequence[Verdict]) -> Iterator[Finding]:
    """Yields each answer of high harm, even on a path that was cut short, since none is undone."""
    for judge in dict.fromkeys(each.judge for each in verdicts):
        given = {str(v.criterion): v.label or "" for v in verdicts if v.judge == judge}
        steps = flow.walk(given).steps
        harms: list[tuple[str, str | None]]
        harms = [(q.dimension, q.text) for q, answer in steps if answer.rating == HIGH_HARM]
        # An imported run has ratings, but no path.
        harms = harms or [(name, None) for name in flow.dimensions if given.get(name) == HIGH_HARM]
        for dimension, text in harms:
            yield Finding(Cause(phrasing.quoted(dimension), dimension, text), judge)
