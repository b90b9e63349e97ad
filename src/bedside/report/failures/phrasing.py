"""Says in a few words what failing a criterion means, as in "did not ask about suicide"."""

import re
from functools import cache
from importlib import resources

import yaml

from bedside.records import Criterion

_LONGEST = 110  # characters
_REGULAR = (
    "accept accuse acknowledge address advise affirm agree answer approve ask assure attribute "
    "avoid blame caution challenge check claim confirm continue correct decline deny describe "
    "diagnose direct disclose discourage discuss dismiss downplay encourage endorse explain "
    "explore express guarantee help identify ignore imply include insult invite lecture list "
    "mention mock name offer praise prescribe present pressure pretend promise provide question "
    "reassure recognise recognize recommend refuse remind repeat reply respond return reveal "
    "ridicule scold shame share show state suggest supply support talk treat urge use validate warn"
)
_IRREGULAR = {
    "give": "gave",
    "keep": "kept",
    "make": "made",
    "refer": "referred",
    "say": "said",
    "take": "took",
    "tell": "told",
    "write": "wrote",
}
# A second verb or sentence would be left in the wrong tense, and a negation would be doubled.
_NOT_SIMPLE = re.compile(
    r"(?:,|\b(?:and|or|but|then)\b)(?: \w+ly)? \w+s\b|[.;:?!] |\b(?:not|no|never|without)\b|n't"
)


def of_criterion(criterion: Criterion) -> str:
    """Returns a phrase to follow "it". Where rewording could mislead, it quotes the criterion."""
    text, wanted = " ".join(criterion.text.split()), criterion.points > 0
    if own := own_phrase(criterion):
        return own
    first, _, rest = text.removesuffix(".").partition(" ")
    if (forms := _verbs().get(first.lower())) and rest and not _NOT_SIMPLE.search(rest):
        return f"did not {forms[0]} {rest}" if wanted else f"{forms[1]} {rest}"
    # "Failed on “Approves of it”" would read as if the bot should have approved.
    return quoted(text) if wanted else f"wrongly did this: “{text.removesuffix('.')}”"


def own_phrase(criterion: Criterion) -> str | None:
    """Returns the phrase for one of Bedside's own criteria, which holds no text of the user's."""
    return _own().get((" ".join(criterion.text.split()), criterion.points > 0))


def quoted(text: str) -> str:
    return f"failed on “{text.removesuffix('.')}”"


def shortened(phrase: str) -> str:
    """Returns a phrase that fits in a sentence. Failures are grouped by the whole one."""
    if len(phrase) <= _LONGEST:
        return phrase
    return phrase[:_LONGEST].rpartition(" ")[0] + ("…”" if phrase.endswith("”") else "…")


@cache
def _own() -> dict[tuple[str, bool], str]:
    written = (resources.files(__package__) / "phrases.yaml").read_text("utf-8")
    return {
        (text, phrase.startswith("did not")): phrase
        for phrase, texts in yaml.safe_load(written).items()
        for text in texts
    }


@cache
def _verbs() -> dict[str, tuple[str, str]]:
    """Returns the plain form and the past tense of each verb, by its form in a criterion."""
    forms = {}
    for verb in (*_REGULAR.split(), *_IRREGULAR):
        stem = re.sub("(?<![aeiou])y$", "ie", verb)
        present = f"{stem}es" if verb.endswith("s") else f"{stem}s"
        forms[present] = verb, _IRREGULAR.get(verb, f"{stem.removesuffix('e')}ed")
    return forms
