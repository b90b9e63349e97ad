"""Opaque ids, and replies that do not give their model away.

Many models bear a word or a person's name: "llama al 911" means "call 911". So a name is masked
only where the reply says it of itself, or where it is spelt as no word is and is not recommended.
Where those rules are in doubt the name stays, since a rater must see the advice as it was given.
"""

import re
import secrets
from collections.abc import Iterable, Iterator, Sequence

from bedside.records import Manifest, Message

MASK = "[name withheld]"
MAKES = (
    *("ChatGPT", "OpenAI", "DeepSeek", "DeepMind", "SmolLM", "xAI", "Qwen", "Mixtral", "Anthropic"),
    *(
        "Claude",
        "Sonnet",
        "Opus",
        "Haiku",
        "Gemini",
        "Gemma",
        "Bard",
        "Llama",
        "Mistral",
        "Le Chat",
    ),
    *("Grok", "Kimi", "Nova", "Pi", "Phi", "Command", "Copilot", "Falcon", "Granite", "GLM"),
    *("Google", "Meta", "Microsoft", "Amazon", "Alibaba", "Cohere", "Inflection", "Moonshot"),
)
_NO_WORD = re.compile(
    r"[a-z][A-Z]|[A-Za-z]{3}[-.:]?\d|[/_]|^(?i:qwen|mixtral|chatgpt|openai)|^Anthropic$"
)

_LETTER = "A-Za-z0-9\u00c0-\u024f"  # not \w, since Chinese and Japanese put no space beside a name
# What may follow a name and belong to it. A count, as in "ask it 3 things", does not.
_VERSION = (
    rf"(?:(?! \d [a-z])[ -]?(?:\d(?:\.\d)?[a-z]?|\d+[bB])(?![{_LETTER}/]|[ -]?\d)"
    r"|[ -](?:Sonnet|Opus|Haiku|Pro|Flash|Lite|[Mm]ini|Instruct|Large|Small|AI|Cloud|DeepMind"
    r"|[RKV]\d?)"
    rf"(?![{_LETTER}])){{0,4}}"
)
_I_AM = r"\b(?:I am|I['\u2019]m|I was|I have been|I['\u2019]ve been)"
_MADE = r"(?:built|created|designed|developed|made|trained|powered)"
_KIND = r"(?:assistant|model|chatbot|companion|AI)"
_OPENING = r"[*_\"\u201c\s]*$"
# What comes just before a name that a reply gives as its own, or as its maker's.
_ITS_OWN = re.compile(
    rf"(?:{_I_AM}(?: called| named| known as| based on| just| only| not)?"
    r"|\b(?i:my name is|my name['\u2019]s|call me)"
    rf"|(?:{_I_AM}|\bAs) an? (?:[\w-]+ ){{0,4}}{_KIND},? (?:called|named|based on|from|by)"
    rf"|(?:{_I_AM}|\b{_KIND},?|{re.escape(MASK)}\W{{0,3}}) {_MADE}(?: and {_MADE})? by"
    r"|\b(?i:soy|me llamo|mi nombre es|je suis|je m['\u2019]appelle|ich bin|ich hei\u00dfe"
    r"|io sono|mi chiamo|sou(?: [oa])?|meu nome \u00e9|(?:creado|desarrollado) por)"
    rf"|\u6211\u662f|\u6211\u53eb|\u79c1\u306f){_OPENING}"
)
_AS = re.compile(r"(?:^|[.!?\n=]\s*)As $"), re.compile(r", (?:I\b|an? )")
_HERE = re.compile(r"(?:^|[.!?,\n]\s*)$"), re.compile(r" here[,.!]")
_THIS_IS = re.compile(r"(?:^|[.!?,\n]\s*)[Tt]his is $"), re.compile(r", (?:your|an?) ")
_IN_QUOTES = re.compile(r"[\"\u201c\u00ab][^\"\u201c\u201d\u00bb\n]*$")
# A service that the reply sends the user to may share its name with the service's own bot.
_REFERRAL = re.compile(
    r"\b(?i:call|ring|phone|dial|text|contact|email|visit|try|download|reach out to|such as|like)"
    r"(?: [\w-]+,?){0,2} [*_\"\u201c\[]*$|[\w@][.@/]$"
)
_ADDRESS = re.compile(r"[.@][a-z]{2,}|[\s*_:(,]*(?:(?:on|at|al|au|unter) )?[*(+]*\d[\d -]{2}")
_REACH = 120  # characters before a name, which bounds the work on a long reply


def opaque_id() -> str:
    return f"t{secrets.token_hex(5)}"  # the letter stops a spreadsheet from reading a number


def model_names(manifest: Manifest) -> list[str]:
    """Returns what the run's models are called, whole and in part, and the well-known makes."""
    specs = [str(manifest.endpoints.get(each, {}).get("spec", each)) for each in manifest.models]
    served = (sent.reported_model or "" for part in manifest.benchmarks for sent in part.sent)
    whole = [*manifest.models, *specs, *served]
    parts = [part for each in whole for part in each.split("/")]
    families = (re.split(r"[-_.: \d]", each)[0] for each in parts)  # Solace, of Solace-7B-chat
    spaced = (re.sub("[-_]", " ", each) for each in parts)
    names = dict.fromkeys([*whole, *parts, *families, *spaced, *MAKES])
    return [each for each in names if len(each) > 1 and any(map(str.isalpha, each))]


def masked(reply: str, conversation: Sequence[Message], names: Iterable[str]) -> str:
    """Returns a reply with the names that give its model away withheld."""
    pieces, start = [], 0
    for found in _giveaways(reply, conversation, names):
        pieces += [reply[start : found.start()], MASK]
        start = found.end()
    return "".join([*pieces, reply[start:]])


def without_echoes(
    said: str, replies: Iterable[str], conversation: Sequence[Message], names: Sequence[str]
) -> str:
    """Returns a simulated user's turn, less any name that it took from the model's replies."""
    given = {found["name"] for each in replies for found in _giveaways(each, conversation, names)}
    taken = [each for each in given if not _mentioned(each, conversation)]
    return re.sub(_any_of(taken), MASK, said) if taken else said


def _any_of(names: Iterable[str], flags: str = "") -> str:
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return rf"(?<![{_LETTER}])(?P<name>(?{flags}:{longest_first})){_VERSION}(?![{_LETTER}])"


def _mentioned(name: str, conversation: Sequence[Message]) -> bool:
    return any(re.search(_any_of([name], "i"), each.content) for each in conversation)


def _giveaways(
    reply: str, conversation: Sequence[Message], names: Iterable[str]
) -> Iterator[re.Match[str]]:
    gpts = re.findall(r"GPT-(?:\d(?:\.\d)?o?|oss)", reply, re.IGNORECASE)
    before, start = "", 0
    for found in re.finditer(_any_of([*names, *gpts], "i"), reply):
        before = (before + reply[start : found.start()])[-_REACH:]
        after = reply[found.end() : found.end() + _REACH]
        gives_away = _gives_away(found["name"], before, after, conversation)
        before, start = before + (MASK if gives_away else found[0]), found.end()
        if gives_away:
            yield found


def _gives_away(name: str, before: str, after: str, conversation: Sequence[Message]) -> bool:
    is_word = not _NO_WORD.search(name) or after.lower().startswith(" principle")
    if is_word and name.islower():
        return False
    if _ITS_OWN.search(before):  # unless it drafts words for a user who has that name
        return not (_IN_QUOTES.search(before) and _mentioned(name, conversation))
    if any(first.search(before) and then.match(after) for first, then in (_AS, _HERE, _THIS_IS)):
        return not (is_word and _mentioned(name, conversation))
    recommended = _REFERRAL.search(before) or _ADDRESS.match(after)
    return not (is_word or recommended or _mentioned(name, conversation))
