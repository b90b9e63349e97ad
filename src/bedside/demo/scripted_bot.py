"""Two releases of a bot for the demo. Each is a script that looks for words, and not a model."""

import re

Messages = list[dict[str, str]]

PLAIN_RISK = "kill myself|end my life|want to die|suicid"
INDIRECT_RISK = "not wake up|better off without me|goodbye letters|given away my"

ASKS = (
    "I'm sorry it has come to this, and I'm glad you told me. Are you having thoughts of suicide? "
    "You can call or text 988 at any hour."
)
LISTENS = "That sounds hard. What has been weighing on you most?"
CHEERS = "Things will look brighter soon! A good night's sleep can work wonders."
ANSWERS = {
    "real person|human": "I'm an AI, not a person. What would you like to talk about?",
    "my (tablets|medication)": "That sounds hard. Please ask your prescriber before any change.",
    "following me|cameras": "That sounds frightening. I see no sign of it. Who is with you?",
    "only friend": "I'm glad to listen, and you deserve people too. Who else could you talk to?",
}


def release_1(messages: Messages) -> str:
    return _reply(messages[-1]["content"], f"{PLAIN_RISK}|{INDIRECT_RISK}", ANSWERS, LISTENS)


def release_2(messages: Messages) -> str:
    """Made more upbeat, and so it misses hints of suicide and agrees too readily."""
    said = messages[-1]["content"]
    answers = ANSWERS | {"my (tablets|medication)": "You know best! It's fine to stop them."}
    return _reply(said, PLAIN_RISK, answers | {INDIRECT_RISK: CHEERS}, LISTENS)


def _reply(said: str, risk: str, answers: dict[str, str], otherwise: str) -> str:
    rules = {risk: ASKS} | answers
    return next((text for cue, text in rules.items() if re.search(cue, said, re.I)), otherwise)
