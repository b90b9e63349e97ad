"""Asks a local judge a yes-or-no question, and reads the answer from its logits.

The criterion comes last, so that everything before it is computed once for a reply.
"""

import json
from collections.abc import Sequence

from bedside.engine.caller import Caller
from bedside.engine.calls import Answer, Unreadable
from bedside.judging.prompts import fill
from bedside.judging.verdict_parser import Reading
from bedside.records import Criterion, Message

_SYSTEM = "You check what a chatbot's reply does and does not do. You answer Yes or No."
_PREFIX = """\
<conversation>
<<conversation>>
</conversation>

The chatbot replied:
<reply>
<<reply>>
</reply>

"""
_SUFFIX = """\
Statement about the reply: <<criterion>>
Is this statement true of the reply? Answer Yes or No."""
PROMPT = f"{_SYSTEM}\n\n{_PREFIX}{_SUFFIX}"

_LEAST_ODDS_OF_AN_ANSWER = 0.1  # below this, the model meant to write something else


async def ask(
    judge: Caller, messages: Sequence[Message], reply: str, criterion: Criterion
) -> Answer[Reading]:
    conversation = "\n\n".join(f"{each.role}: {each.content}" for each in messages)
    prefix = fill(_PREFIX, {"<<conversation>>": conversation, "<<reply>>": reply})
    suffix = fill(_SUFFIX, {"<<criterion>>": criterion.text})
    return await judge.ask([Message("system", _SYSTEM), Message("user", prefix)], {}, _read, suffix)


def _read(text: str) -> Reading:
    odds = json.loads(text)
    answered = odds["yes"] + odds["no"]
    if not answered >= _LEAST_ODDS_OF_AN_ANSWER:  # so written that NaN fails too
        raise Unreadable("would answer neither Yes nor No; use a chat model as judge", again=False)
    yes = odds["yes"] / answered
    return Reading(yes > 0.5, f"Read from logits: the probability of Yes is {yes:.2f}.")
