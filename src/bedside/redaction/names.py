"""Finds people's names, from the model's tags and the words around them."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from bedside.redaction.spans import CLINIC, NAME, Span, blanked, matches
from bedside.redaction.words import Word, any_of, listed

_LIKELY, _POSSIBLE = 30, 5  # percent
_NEAR = 40  # characters before a word, in which a cue is looked for
_NO_NAMES = ("function words", "relations", "titles", "not names", "drugs", "regions", "sites")

_INTRODUCED = re.compile(
    r"(?:\b(?:my|his|her|their|whose|\w+'s) (?:real |full |first |last )?name(?: is| was|'s|s)"
    r"|(?<![a-z])(?:first|last|full|sur|given|family|patient|client|contact)[ _]?name"
    r"(?: is|[\"']?[:=]))[ :\"'*]{1,4}\Z",
    re.I,
)
_HINTED = re.compile(
    r"(?<![a-z])(?:i'?m|i am|this is|it'?s|call me|named|called|name[\"']?[:?=]|hi|hey|hello|dear"
    r"|thanks|thank you|sorry|regards|sincerely|love|signed)[,\s\"']{1,3}\Z",
    re.I,
)
_AT_A_PLACE = re.compile(
    r"\b(?:in|from|near|around|outside|of|(?:mov|go|went|fl|travel|back|trip)\w* to) \Z", re.I
)
_TAKEN = re.compile(r"\b(?:took|tak(?:e|en|ing)|did|doing|us(?:e|ed|ing)|on|some|of) \Z", re.I)
# Where someone is treated can identify them as well as who treats them.
_CAPITALS = r"[A-Z][\w'&-]+"
_CLINIC = re.compile(
    r"\b(?i:(?:appointment|booking|session|visit)s?(?: \w+){0,2}? (?:with|at|to)|patient at"
    r"|admitted to|discharged from|treated at) (?:the )?"
    rf"(?P<value>{_CAPITALS}(?: (?:(?:for|of|and|&) )?{_CAPITALS}){{1,5}})"
)
_DOSE = re.compile(r" \(?[\d.]+ ?(?:mg|mcg|ml)\b", re.I)
_DRUG = re.compile(
    r"\w+(?:azepam|azolam|oxetine|alopram|triptyline|ipramine|faxine|apine|peridone|piprazole"
    r"|idol|barbital|codone|morphone|orphine|fentanil|amfetamine|phetamine|phenidate|afinil"
    r"|opiclone|olol|statin|sartan|prazole|cillin|mycin|glutide|triptan|profen|caine)"
)


@cache
def _titled() -> re.Pattern[str]:
    return re.compile(rf"\b{any_of(listed('titles'))}\.? \Z", re.I)


@cache
def _related() -> re.Pattern[str]:
    return re.compile(rf"\b{any_of(listed('relations'))}(?:,? | \()\Z", re.I)


def find(text: str, words: Sequence[Word]) -> Iterator[Span]:
    """Yields each name whole, with its initials, and without its title."""
    end = 0  # the first word that is in no name so far
    for at, word in enumerate(words):
        if at < end or not _is_a_name(text, words, at):
            continue
        first = last = at
        while first > end and _joins(words[first - 1], word, words[first].gap, words[first - 1]):
            first -= 1
        while last + 1 < len(words) and _goes_on(words, last + 1, word):
            last += 1
        end = last + 1
        yield Span(words[first].start, words[last].end, NAME)


def clinics(text: str, people: Sequence[Span]) -> Iterator[Span]:
    unnamed = blanked(text, people)
    for span in matches(_CLINIC, text, CLINIC):
        words = set(re.findall(r"\w+", text[span.start : span.end].lower()))
        rest = re.findall(r"\w{3,}", unnamed[span.start : span.end].lower())
        if len(rest) > 1 and words.isdisjoint({*listed("titles"), *listed("dates"), "emergency"}):
            yield span


def is_a_drug(word: Word) -> bool:
    return word.among("drugs") or bool(_DRUG.fullmatch(word.lower))


def _is_a_name(text: str, words: Sequence[Word], at: int) -> bool:
    word, tag = words[at], words[at].tag
    if word.number or len(word.text) < 2:
        return False
    before = text[max(word.start - _NEAR, 0) : word.start]
    if _INTRODUCED.search(before) and (word.capital or not word.among("function words")):
        return word.capital or word.named >= _POSSIBLE or tag.rare or word.among("also names")
    if word.among(*_NO_NAMES) and not word.among("also names", "places that are names"):
        return False
    if _titled().search(before) and (word.named >= _LIKELY or _is_capitalised(word)):
        return not is_a_drug(word)
    if word.among("drugs that are names") and not word.capital and _TAKEN.search(before):
        return False
    if is_a_drug(word) or _DOSE.match(text, word.end):
        return False
    if tag.person < 90 and _in_a_term(words, at):
        return False
    if tag.person >= (_POSSIBLE if _is_capitalised(word) and _is_uncommon(word) else _LIKELY):
        return True
    if _related().search(before):
        return _is_capitalised(word) or word.named >= _LIKELY or _may_be_a_name(word)
    if _HINTED.search(before) and not _AT_A_PLACE.search(before):
        likely = word.named >= _LIKELY or (word.capital and _may_be_a_name(word))
        if likely and (tag.rare or word.among("also names", "places that are names")):
            return True
    if word.among("places that are names"):
        return not _AT_A_PLACE.search(before)
    # The model often takes a name that it does not know for a place's or a company's.
    return _is_capitalised(word) and tag.rare and word.named >= _LIKELY


def _may_be_a_name(word: Word) -> bool:
    return word.among("also names") and word.named >= _POSSIBLE


def doubtful(words: Sequence[Word]) -> set[str]:
    """Returns the everyday words that the model took for part of a place's or a body's name."""
    tagged = (each for each in words if each.named >= _LIKELY > each.tag.person)
    return {each.text.casefold() for each in tagged if not each.tag.rare}


def _is_capitalised(word: Word) -> bool:
    return word.capital and not word.text.isupper()


def _is_uncommon(word: Word) -> bool:
    """Returns whether its capital says something, as one that only opens a sentence does not."""
    return word.tag.rare or (word.gap == " " and word.start > 0) or word.gap == ", "


def _in_a_term(words: Sequence[Word], at: int) -> bool:
    """Returns whether capitals lead from it to a word such as "Therapy" or "Helpline"."""
    for word in words[at + 1 : at + 5]:
        if word.gap not in (" ", "-", "'", " & "):
            return False
        if word.among("terms"):
            return True
        if not (word.capital or word.text == "s"):
            return False
    return False


def _goes_on(words: Sequence[Word], at: int, seed: Word) -> bool:
    word, after = words[at], words[at + 1 : at + 3]
    if word.among("particles") and word.gap == " ":  # as in "van der Berg"
        rest = [each for each in after if not each.among("particles")][:1]
        if any(each.named >= _LIKELY and _joins(each, seed, each.gap, word) for each in rest):
            return True
    return _joins(word, seed, word.gap, words[at - 1])


def _is_an_initial(word: Word) -> bool:
    return word.text != "I" if word.capital else word.text not in "aiurnky"  # which are words


def _joins(word: Word, seed: Word, gap: str, left: Word) -> bool:
    """Returns whether a word is part of the name beside it. `left` stands before the `gap`."""
    if word.number or not (gap in (" ", "-", "'") or (gap in (".", ". ") and len(left.text) == 1)):
        return False
    if len(word.text) == 1:
        if gap == "'":
            return word is left  # O'Brien, but not Maria's
        return word.named >= _LIKELY or (word is not left and _is_an_initial(word))
    if (word.among(*_NO_NAMES) or is_a_drug(word)) and not (
        word.among("also names", "places that are names") and word.named >= _LIKELY
    ):
        return False
    if seed.capital and not word.capital:
        return word.tag.person >= _LIKELY or (word.tag.rare and word.named >= _LIKELY)
    follows = word is not left and gap in (" ", "-") and _is_capitalised(word)
    return word.named >= _LIKELY or (follows and (word.tag.rare or word.among("also names")))
