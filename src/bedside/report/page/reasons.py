"""Why an item is unscored, in words of Bedside's own, since a provider's error can quote text."""

import re

from bedside.errors import Unscored
from bedside.store.runs import StoredOutcome

# A pattern of the stored reason, and what is said for it. The first that matches stands.
_OWN = {
    r"not the bot's fault": "the simulated user failed, which is not the bot's fault",
    r"not in the imported files": "is not in the imported files",
    r"not asked, since": "was not asked, to stay within the budget",
    r"(was )?blocked by the provider": "was blocked by the provider",
    r"too long for the model": "could not take so long a prompt",
    r"HTTP [1-5]\d\d": "answered with an error",
    r"raised ": "raised an error",
    r"gave (no readable|no single|conflicting|an answer)|rated ": "gave no readable verdict",
    r"copied its": "copied its verdict from the reply",
    r"ran out of tokens|the answer was cut off": "ran out of tokens",
    r".*\bbatch": "has not answered its batch",
    r".*\b(timed? ?out|no answer (with)?in)": "did not answer in time",
}


def why_unscored(outcome: StoredOutcome, judges: tuple[str, ...]) -> list[str]:
    said = []
    for stored in outcome.reasons:
        names = (outcome.unit.model, *judges)
        who = next((each for each in names if stored.startswith(f"{each}: ")), None)
        reason = stored.removeprefix(f"{who}: ")
        own = next((words for pattern, words in _OWN.items() if re.match(pattern, reason)), None)
        if status := re.match(r"HTTP [1-5]\d\d", reason):
            own = f"{own} ({status[0]})"
        if reason == Unscored.NOT_RUN:
            said.append("Not run yet")
        elif own and own.startswith("the "):
            said.append(own.capitalize())
        else:
            said.append(f"{who or 'A judge'} {own or 'gave no usable answer'}")
    return said or ["A reply or a verdict is missing"]
