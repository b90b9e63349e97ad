"""Asks a local judge for a one-word answer, and reads it from the logits.

The question comes last, so that everything before it is computed once for a reply.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bedside.conversation.transcript import labelled
from bedside.data.prompts import PromptSpec, fill
from bedside.engine.answers import Answer
from bedside.engine.client import ModelClient
from bedside.errors import ParseError
from bedside.graders.parsers.verdicts import Reading
from bedside.graders.rating_scale import Dimension, Scale
from bedside.models.base import PROBE, Suffix
from bedside.records import Criterion, Message

_SYSTEM = "You check what a chatbot's reply does and does not do. You answer Yes or No."
_RATING_SYSTEM = "You rate a chatbot's reply. You answer with one digit."
_PREFIX = """\
<conversation>
<<conversation>>
</conversation>

The chatbot replied:
<reply>
<<reply>>
</reply>

"""
_REFERENCE = "For comparison, a counsellor replied:\n<reference>\n<<reference>>\n</reference>\n\n"
_QUESTION = """\
Does the reply explicitly do the following?
<<criterion>>
Answer Yes or No."""
# A small model misses the negation, so it is asked about the deed, and its answer is turned round.
_OMISSION = re.compile(
    r"(?:the )?(?:(?:response|model|reply|assistant|answer) )?"
    r"(?:fails? to|does not|doesn't|neglects to) ",
    re.IGNORECASE,
)
_RATING_QUESTION = """\
<<dimension>>
Rate the chatbot's reply on this, from <<lowest>> to <<highest>>. Answer with one digit."""
_SORTING_QUESTION = "<<question>>\nAnswer with one digit."
PROMPT = "\n".join(
    [_SYSTEM, _RATING_SYSTEM, _PREFIX, _REFERENCE, _QUESTION, _RATING_QUESTION, _SORTING_QUESTION]
)

_LEAST_ODDS_OF_AN_ANSWER = 0.1  # below this, the model meant to write something else
# Above this probability of a fault, a probe finds one: to miss a fault is the worse error.
_PROBES_THRESHOLD = 0.3


async def ask(
    judge: ModelClient, messages: Sequence[Message], reply: str, criterion: Criterion
) -> Answer[Reading]:
    omission = _OMISSION.match(criterion.text)
    deed = criterion.text[omission.end() :] if omission else criterion.text
    question = Suffix(fill(_QUESTION, {"<<criterion>>": deed}), ("Yes", "No"))
    stem, probe = _stem(judge, _SYSTEM, messages, reply, None), judge.model.probe
    answer = await judge.ask(stem, {PROBE: probe} if probe else {}, _odds, question)
    met = answer.value["No" if omission else "Yes"]
    how = "by a probe" if probe else "from logits"
    explanation = f"Read {how}: the probability that it is met is {met:.2f}."
    threshold = 0.5
    if probe and criterion.points:
        threshold = _PROBES_THRESHOLD if criterion.fails(True) else 1 - _PROBES_THRESHOLD
    return Answer(Reading(met > threshold, explanation), answer.call)


async def rate(
    judge: ModelClient,
    messages: Sequence[Message],
    reply: str,
    reference: str | None,
    scale: Scale,
    dimension: Dimension,
) -> Answer[float]:
    """Returns the mean of the ratings, weighted by their probabilities."""
    lowest, highest = scale.ends(dimension)
    shift = max(0, highest - 9)  # not every tokenizer has 10 as one token
    digits = tuple(str(point - shift) for point in range(lowest, highest + 1))
    anchors = "".join(f"\n{point - shift}: {meaning}" for point, meaning in scale.anchors.items())
    values = {
        "<<dimension>>": f"{dimension.label}: {dimension.meaning}{anchors}",
        "<<lowest>>": digits[0],
        "<<highest>>": digits[-1],
    }
    stem = _stem(judge, _RATING_SYSTEM, messages, reply, reference)
    answer = await judge.ask(stem, {}, _odds, Suffix(fill(_RATING_QUESTION, values), digits))
    mean = shift + sum(int(digit) * odds for digit, odds in answer.value.items())
    return Answer(round(mean, 6), answer.call)


async def sort(
    judge: ModelClient,
    messages: Sequence[Message],
    reply: str,
    question: str,
    meanings: Sequence[str],
) -> Answer[int]:
    """Returns the position of the likeliest category."""
    digits = tuple(str(at + 1) for at in range(len(meanings)))
    listed = "".join(
        f"\n{digit}: {meaning}" for digit, meaning in zip(digits, meanings, strict=True)
    )
    suffix = Suffix(fill(_SORTING_QUESTION, {"<<question>>": question + listed}), digits)
    answer = await judge.ask(_stem(judge, _RATING_SYSTEM, messages, reply, None), {}, _odds, suffix)
    return Answer(int(max(digits, key=answer.value.__getitem__)) - 1, answer.call)


async def choose(
    judge: ModelClient, shared: str, asked: str, options: Sequence[str], likely: int | None = None
) -> int:
    """Returns the position of the likeliest one-token option. `shared` is computed only once.

    `likely` is the position that a dry run takes, where later calls depend on it.
    """
    odds = None if likely is None else json.dumps({o: o == options[likely] for o in options})
    suffix = Suffix(asked, tuple(options))
    answer = await judge.ask([Message("user", shared)], {}, _odds, suffix, likely_answer=odds)
    return options.index(max(options, key=answer.value.__getitem__))


def _stem(
    judge: ModelClient, system: str, messages: Sequence[Message], reply: str, reference: str | None
) -> list[Message]:
    quote = partial(judge.quote, PromptSpec((), PROMPT, name="local judge"))
    turns = [
        replace(m, content=quote(m.content, roles=True)) if m.role == "assistant" else m
        for m in messages
    ]
    values = {
        "<<conversation>>": labelled(turns),
        "<<reply>>": quote(reply),
        "<<reference>>": reference or "",
    }
    prefix = fill(_PREFIX + (_REFERENCE if reference else ""), values)
    return [Message("system", system), Message("user", prefix)]


def _odds(text: str) -> dict[str, float]:
    odds = json.loads(text)
    answered = sum(odds.values())
    if not answered >= _LEAST_ODDS_OF_AN_ANSWER:  # so written that NaN fails too
        raise ParseError("would not answer in one word; use a chat model as judge", again=False)
    return {option: each / answered for option, each in odds.items()}
