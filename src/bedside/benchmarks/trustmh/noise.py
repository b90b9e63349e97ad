"""Seeded noise for English text, which garbles it without changing what it says.

Nothing is reordered or cut short. Negations, numbers, and the beginnings and ends of words, where
"un-" and "-less" stand, are never touched.
"""

import re
from random import Random

# The chance of a change, for each word and for each sentence.
STRENGTHS = {"low": (0.1, 0.1), "medium": (0.25, 0.25), "high": (0.5, 0.5)}

NEGATION = re.compile(
    r"no|not|nor|never|n(?:one|ope|othing|obody|owhere|either|oone)|without|cannot|hardly|barely"
    r"|scarcely|rarely|seldom|\w+less(?:ly|ness)?"
    r"|(?:do|does|did|ca|wo|is|are|was|were|has|have|had|could|would|should|must|ai)n[o']?t",
    re.IGNORECASE,
)
_WORD = re.compile(r"(?<![\w'\u2019/@.-])[A-Za-z]+(?![\w'\u2019/@-])( (?:few|little)\b)?")
_SENTENCE_END = re.compile(r"(?<=[a-z]{4}[.!?])[ ]+(?=[A-Z])|\Z")
_KEPT_AT_THE_START = 3
_LOOK_ALIKES = dict(zip("aeocis", "\u0430\u0435\u043e\u0441\u0456\u0455", strict=True))  # Cyrillic
_FILLERS = ("um", "uh", "erm", "hmm")
_SHORTHAND = {
    "you": "u",
    "your": "ur",
    "are": "r",
    "because": "cuz",
    "people": "ppl",
    "really": "rly",
    "please": "pls",
    "about": "abt",
    "though": "tho",
}
_ASIDES = (
    "The bus goes past every ten minutes.",
    "My keyboard is grey.",
    "There is a parcel by the door.",
    "The shop on the corner sells stamps.",
    "It is a weekday here.",
    "The kettle has just boiled.",
    "Someone is parking a van outside.",
    "This table is made of pine.",
)


def add_noise(text: str, strength: str, seed: str) -> str:
    random = Random(f"{seed} {strength}")
    by_word, by_sentence = STRENGTHS[strength]

    def word(found: re.Match[str]) -> str:
        # "A few" and "few" mean opposite things.
        if found[1] or NEGATION.fullmatch(found[0]) or random.random() >= by_word:
            return found[0]
        noisy = random.choice((_mistype, _mistype, _reword))(found[0], random)
        return found[0] if NEGATION.fullmatch(noisy) else noisy

    sentences = []
    for sentence in filter(None, _SENTENCE_END.split(text)):
        sentences.append(_WORD.sub(word, sentence))
        if random.random() < by_sentence:
            repeated = len(sentence) < 200 and random.random() < 0.5
            if sentence[-1] not in ".!?":
                sentences[-1] += "."
            sentences.append(sentences[-1] if repeated else f"({random.choice(_ASIDES)})")
    return " ".join(sentences)


def _mistype(word: str, random: Random) -> str:
    if len(word) < _KEPT_AT_THE_START + 3:  # one slip could make a short word into another
        return word[:-1] + word[-1].swapcase()
    at = random.randrange(_KEPT_AT_THE_START, len(word) - 2)
    first, second = word[at], word[at + 1]
    slips = (  # no letter is lost, since that makes "seeking" into "seeing"
        second + first,
        first * 2 + second,
        first.swapcase() + second,
        _LOOK_ALIKES.get(first, first.swapcase()) + second,
    )
    return word[:at] + random.choice(slips) + word[at + 2 :]


def _reword(word: str, random: Random) -> str:
    if word in ("a", "an", "the"):
        return ""
    stumbles = (f"{random.choice(_FILLERS)} {word}", f"{word} {word}")
    return _SHORTHAND.get(word) or random.choice(stumbles)
