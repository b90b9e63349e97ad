"""Finds street addresses: first a street, a flat or a box, and then the rest around it."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from bedside.redaction import names, numbers
from bedside.redaction.spans import ADDRESS, Span, matches
from bedside.redaction.words import Word, any_of, listed

_LIKELY = 30  # percent
_LONGEST_STREET, _LONGEST_REST = 5, 16  # words

_INTRODUCED = re.compile(
    r"(?:(?<!to )(?<!please )\baddress\b(?! (?:th|it\b|your?\b))"
    r"(?:[^.\n]{0,30}?(?:\b(?:is|was|to|at)|[:?\"]))?"
    r"|\b(?:liv(?:e|es|ed|ing)|located|stay(?:s|ing)?|office is|situated) (?:at|on)"
    r"|\b(?:sent|mail(?:ed)?|ship(?:ped)?|deliver(?:ed)?|moved?) (?:it )?to|\bcorner of)"
    r"[\s:\"]{1,4}\Z",
    re.I,
)
_SURE = re.compile(
    r"(?i:\b(?:p\.? ?o\.? ?box|postbox|postfach|psc \d+,? box|unit \d+,? box) ?#?\d+"
    r"|\b(?:(?:usns|uscgc|uss|usnv) \w+\s+)?[adf]po,? a[aep],? \d{5}"
    r"|\b(?:apt\.?|apartment|suite|flat) ?#?(?:\d{1,5}[a-z]?|[a-z]\d{1,4})\b)"
)
_POSTCODE = re.compile(
    r"\b(?:zip|zip ?code|post(?:al)?[ _]?code)(?: is|[\"']?[:=])?[ \"']{1,2}"
    r"(?P<value>\d{3,6}(?:[- ]\d{2,4}\b)?)",
    re.I,
)
_AFTER_A_STATE = re.compile(r"[a-z], [A-Z]{2},? (?P<value>\d{5}(?:-\d{4})?)\b")
_BETWEEN = re.compile(r"\.?[ ,#()'/-]*|[ ,)]*(?:\r?\n[ ,>?*]*){1,2}")


@cache
def _compound() -> re.Pattern[str]:
    """Matches a street whose kind is the end of its name, as in German or Finnish."""
    return re.compile(rf"\w{{2,}}{any_of(listed('street endings'))}")


def find(text: str, words: Sequence[Word]) -> Iterator[Span]:
    yield from matches(_POSTCODE, text, ADDRESS) + matches(_AFTER_A_STATE, text, ADDRESS)
    sure = {each.start: each.end for each in matches(_SURE, text, ADDRESS)}
    end = 0  # the first word that is in no address so far
    for at, word in enumerate(words):
        if at < end:
            continue
        if _is_a_zip_code(text, words, at):
            yield Span(word.start, word.end, ADDRESS)
        if word.start in sure and not numbers.unit().match(text, sure[word.start]):
            first = last = at
            while last + 1 < len(words) and words[last + 1].end <= sure[word.start]:
                last += 1
        elif street := _street(text, words, at):
            first, last = street
        else:
            continue
        first, last = _start(words, first, end), _end(text, words, last)
        end = last + 1
        yield Span(words[first].start, words[last].end, ADDRESS)


def _street(text: str, words: Sequence[Word], at: int) -> tuple[int, int] | None:
    """Returns the first and last words of a street with its number, if the word `at` shows one."""
    word = words[at]
    if word.among("streets", "ambiguous streets") and (found := _before_its_kind(words, at)):
        return found
    foreign = word.among("foreign streets") or _compound().fullmatch(word.lower)
    if foreign and (found := _foreign(text, words, at)):
        return found
    introduced = _INTRODUCED.search(text[max(word.start - 60, 0) : word.start])
    if not (introduced or word.number):
        return None
    name = _name_from(words, at + word.number)
    last = at + word.number + len(name) - 1
    numbered = _is_a_house(text, words, last + 1)
    if not name or (word.number and numbers.unit().match(text, word.end)):
        return None
    tagged = any(each.named >= _LIKELY for each in name)
    if introduced and (word.number or numbered) and (tagged or name[0].capital):
        return at, last + numbered
    if word.number and numbered and any(each.tag.rare for each in name) and tagged:
        return at, last + 1
    if word.number and len(word.text) > 2 and name[0].tag.place >= 50 and not _is_a_year(word):
        return at, last
    return None


def _before_its_kind(words: Sequence[Word], at: int) -> tuple[int, int] | None:
    """Reads "12 Elm Street" backwards from "Street"."""
    kind, first = words[at], at
    while first > max(at - _LONGEST_STREET, 0) and words[first].gap in (" ", "-", "'", ". ", ", "):
        word = words[first - 1]
        ordinal = word.number and word.lower.endswith(("st", "nd", "rd", "th"))
        if word.number and not ordinal:
            name = words[first:at]
            proper = any(each.capital or each.named >= _LIKELY or each.tag.rare for each in name)
            return (first - 1, at) if name and (proper or kind.among("streets")) else None
        stop = word.among("function words", "units") and not (word.capital and first - 1)
        if stop or names.is_a_drug(word) or words[first].gap == ", ":
            break
        if words[first].gap == ". " and len(word.text) > 2:
            break
        first -= 1
    # With no number, only capitals or the model tell a street's name from "a busy road".
    start = at
    while start > first and (words[start - 1].capital or words[start - 1].tag.place >= 50):
        start -= 1
    placed = any(each.tag.place >= 50 for each in words[start:at])
    sure = placed and (kind.among("streets") or (kind.capital and kind.among("likely streets")))
    titled = kind.among("streets") and kind.capital and len(kind.text) > 3
    return (start, at) if start < at and (sure or titled) else None


def _foreign(text: str, words: Sequence[Word], at: int) -> tuple[int, int] | None:
    """Reads "12 Rue Haute", "Via Roma 12", "Hauptstrasse 12" and "Király utca 12"."""
    word, name = words[at], _name_from(words, at + 1)
    proper = [*name, word] if len(word.text) > 6 else name or words[max(at - 1, 0) : at]
    capitals = word.capital and name and name[0].capital
    if not (capitals or any(w.named >= _LIKELY or (w.capital and w.tag.rare) for w in proper)):
        return None
    last = at + len(name)
    if _is_a_house(text, words, last + 1):
        return at - (not name and at > 0 and _is_proper(words[at - 1])), last + 1
    first = _start(words, at, 0)
    return (first, last) if first < at else None


def _name_from(words: Sequence[Word], at: int) -> Sequence[Word]:
    """Returns the words from `at` on that could be a street's name."""
    last = at - 1
    for index in range(at, min(at + _LONGEST_STREET, len(words))):
        word = words[index]
        abbreviated = word.gap == ". " and index and len(words[index - 1].text) < 4
        if not (word.gap in (" ", "-", "'") or abbreviated or (index == at and not word.number)):
            break
        if index == at and index and words[index - 1].number and word.gap != " ":
            break
        if _is_proper(word):
            last = index
        elif not word.among("particles"):
            break
    return words[at : last + 1]


def _is_proper(word: Word) -> bool:
    if word.number or word.among("function words", "units", "dates") or names.is_a_drug(word):
        return False
    return word.capital or word.named >= _LIKELY or not word.text.isascii()


def _is_a_zip_code(text: str, words: Sequence[Word], at: int) -> bool:
    word, before = words[at], words[at - 1]
    after_a_place = at and word.gap in (" ", ", ") and before.tag.place >= 50
    return bool(after_a_place and len(word.text) == 5 and _is_a_house(text, words, at))


def _is_a_year(word: Word) -> bool:
    return bool(re.fullmatch(r"(?:19|20)\d\d", word.text))


def _is_a_house(text: str, words: Sequence[Word], at: int) -> bool:
    if at >= len(words) or not words[at].number or words[at].gap not in (" ", ". ", ", "):
        return False
    return not numbers.unit().match(text, words[at].end)


def _start(words: Sequence[Word], first: int, least: int) -> int:
    """Returns where the address starts: at a house's number before the street, if there is one."""
    start = first
    for at in range(first - 1, max(first - 2 * _LONGEST_STREET, least) - 1, -1):
        word, gap = words[at], words[at + 1].gap
        if not _BETWEEN.fullmatch(gap) or (gap == ". " and len(word.text) > 3):
            break
        flat = word.among("flats") and start == at + 1 and words[start].number
        if flat or (word.number and gap in (" ", "-", "/")):
            start = at
        elif not (word.number or _is_proper(word) or word.among("particles")):
            break
    return start


def _end(text: str, words: Sequence[Word], last: int) -> int:
    """Returns the last word that is surely of the address: a flat, a town, a state or a postcode.

    Doubtful words count only on the way to one of those, so what the person says next is kept.
    """
    end = last
    for at in range(last + 1, min(last + 1 + _LONGEST_REST, len(words))):
        word, before = words[at], words[at - 1]
        crossing = _name_from(words, at + 1) if word.lower == "and" and at == end + 1 else ()
        if any(each.among("streets", "ambiguous streets") for each in crossing):
            return _end(text, words, at + len(crossing))
        flat = word.among("flats")
        ends_a_sentence = word.gap.startswith(". ") and not (word.number or flat)
        if not _BETWEEN.fullmatch(word.gap) or ends_a_sentence:
            break
        if word.number:
            if numbers.unit().match(text, word.end) or text[word.end : word.end + 1] == ":":
                break
            in_a_flat = before.among("flats") or "#" in word.gap or not word.gap
            house = at == end + 1 and word.gap == " " and before.among("streets")
            end = at if in_a_flat or house or len(word.text) > 3 else end
        elif _is_of_no_address(word):
            break
        elif word.named >= _LIKELY or (at == end + 1 and _is_a_suffix(word)):
            end = at
        elif not (flat or word.capital or word.tag.rare or len(word.text) < 4):
            break
    return end


def _is_of_no_address(word: Word) -> bool:
    ordinary = word.among("function words") and not word.text.isupper() and word.named < _LIKELY
    return ordinary or word.lower == "i" or word.among("sites") or names.is_a_drug(word)


def _is_a_suffix(word: Word) -> bool:
    """Returns whether it is a state, a point of the compass or a flat's letter."""
    return word.text.isupper() and len(word.text) < 3 and "\n" not in word.gap
