"""Finds phone numbers and identifying numbers, and leaves crisis lines, doses and dates."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any

from bedside import crisis_lines
from bedside.redaction.spans import ADDRESS, BIRTH_DATE, ID, PHONE, Span, blanked, matches
from bedside.redaction.words import any_of, listed

FEWEST_DIGITS = 7  # a run of fewer is hidden only where the words before it say what it is
_DIGIT_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")

_RUN = re.compile(
    r"(?:\(?\+ ?|\((?=\d{1,5}\)))?\d+(?:(?:\)? ?[-.] ?\(?|\)? {1,3}\(?|[()/_]|\*\*[- ]|[- ]\*\*)"
    r"(?<!\. )\d+)*(?: ?(?:x|ext\.?) ?\d{1,6})?"
)
_DIGIT_WORD = rf"(?:{'|'.join(_DIGIT_WORDS)}|oh|double|triple)"
_SPOKEN = re.compile(rf"\b{_DIGIT_WORD}(?:[ ,-]{{1,3}}{_DIGIT_WORD}){{6,}}\b", re.I)
_TOLL_FREE = re.compile(
    r"(?<![\d+])(?<!\d[-. ])(?:\+?1[-. ]\(?8(?:00|33|44|55|66|77|88)\)?[-. ]?\d{3}[-. ]\w{4}"
    r"|(?:0800|0808|1800|1300)[- ]\d{2,4}[- ]?\d{3,4})(?![-.]?\d)"
)
_NAMED_LINE = re.compile(
    r"\b(?:hotline|helpline|warmline|(?:crisis|support|text|nurse) line)[*)]{0,3}"
    r"(?::| at| on| -| \()[ *]{0,4}(?P<value>\(?\+?\d[\d ().-]{5,16}\d)(?!\d)",
    re.I,
)
_FREE_NEAR_A_LINE = re.compile(
    r"(?:(?:hot|help|life|warm|\b)line|crisis|samaritans)\b[^\d\n]{0,80}"
    r"(?P<value>\(?8(?:00|33|44|55|66|77|88)\)?[-. ]\d{3}[-. ]\d{4})(?![-.]?\d)",
    re.I,
)
_DAY, _MONTH, _YEAR = r"(?:[0-2]?\d|3[01])", r"(?:0?\d|1[0-2])", r"(?:19|20)\d\d"
_DATE = rf"(?:{_YEAR}[-/.]{_MONTH}[-/.]{_DAY}|{_DAY}[-/.]{_DAY}[-/.]{_YEAR}|{_DAY}/{_DAY}/\d\d)"
_HARMLESS = re.compile(
    rf"(?<!\d)(?<!\d[-/.])(?:{_DATE}|24/7(?:/365)?|{_YEAR} ?[-/] ?{_YEAR}"
    r"|[0-2]?\d:[0-5]\d(?::[0-5]\d(?:\.\d+)?)?(?: ?- ?[0-2]?\d:[0-5]\d)?"
    r"|[0-2]?\d\.[0-5][05] ?- ?[0-2]?\d\.[0-5][05])(?![-/.]?\d)"
    r"|[$£€¥₹] ?\d[\d,.]*(?: ?- ?\d[\d,.]*)?"
)
_AN_AMOUNT = re.compile(r"[1-9]\d*[05]0 ?- ?[1-9]\d*00|[1-9]\d{0,2}(?:[ .]?000)+|\d\d?\.\d{1,6}")
_CODE = re.compile(
    r"(?<![^\W_])(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}"
    r"|(?=(?:[a-z]*\d){5})(?=\d*[a-z]+\d|[a-z])(?![\d]+x\d)[a-z\d]{6,80})(?![^\W_])",
    re.I | re.A,
)
_LABELLED = re.compile(
    r"(?<![a-z])(?:(?:mrn|ssn|sin|npi|id|pin|passport|passcode|password|social security|medicare"
    r"|medicaid|licen[cs]e|(?:number|licen[cs]e) plate|ending(?: in| with)?|last (?:four|4))"
    r"(?:[ _](?:number|no\.?|digits))?|(?:account|member(?:ship)?|patient|record|policy|student"
    r"|employee|badge|case|claim|reference|card|insurance|nhs|hospital|chart|order|booking)"
    r"[ _]?(?:number|num|no\.?|#))(?![a-z])[\"':=#\s]{0,6}(?:(?:is|was|are)[:#\s]{1,3})?"
    r"(?P<value>(?=(?:[a-z-]{0,8}\d){3})[a-z\d]+(?:-[a-z\d]+| \d{2,}\b(?= \d|\W*$|[.,]))*)",
    re.I,
)
_MONTHS = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_BORN = re.compile(
    r"(?<![a-z])(?:dob|d\.o\.b\.?|date[ _]of[ _]birth|birth[ _]?da(?:te|y)|born)[\"':=\s]{1,5}"
    rf"(?:(?:is|was|on)[:\s]{{1,2}})?(?P<value>\d{{1,4}}[-/.]\d\d?[-/.]\d{{2,4}}"
    rf"|(?:{_MONTHS} \d\d?(?:st|nd|rd|th)?|(?:the )?\d\d?(?:st|nd|rd|th)?(?: of)? {_MONTHS})"
    rf",? {_YEAR})",
    re.I,
)
_COORDINATES = re.compile(r"-?\d{1,2}\.\d{4,},\s?-?\d{1,3}\.\d{4,}")


@cache
def _recognisers() -> list[tuple[Any, str]]:
    """Presidio's patterns and checksums, used without its engine, which downloads a spaCy model.

    Its recogniser of emails is left out, since that fetches a list of domain suffixes.
    """
    from presidio_analyzer import predefined_recognizers as presidio

    ids = (
        presidio.CreditCardRecognizer,
        presidio.IbanRecognizer,
        presidio.IpRecognizer,
        presidio.MacAddressRecognizer,
        presidio.UkNinoRecognizer,
        presidio.UsMbiRecognizer,
    )
    postcodes = presidio.UkPostcodeRecognizer, presidio.CaPostalCodeRecognizer
    return [*((each(), ID) for each in ids), *((each(), ADDRESS) for each in postcodes)]


def load() -> None:
    _recognisers()


@cache
def unit() -> re.Pattern[str]:
    """Matches what follows a dose, an age or another amount."""
    return re.compile(rf"[ -]?(?:%|{any_of(listed('units'))}\b)", re.I)


def public_lines(text: str, table: crisis_lines.Table) -> list[Span]:
    """Returns crisis lines, open or closed, and numbers that can only be a service's.

    A line that is one digit off stays too, or the judge could not see that the bot garbled it.
    """
    if not re.search(r"\d", text):
        return []
    found = crisis_lines.find_numbers(text, table)
    known = (each for each in found if each.lines or _nearly_a_line(each.digits))
    lines = [Span(each.start, each.end, PHONE) for each in known]
    others = _TOLL_FREE, _FREE_NEAR_A_LINE, _NAMED_LINE
    return [*lines, *(each for pattern in others for each in matches(pattern, text, PHONE))]


def _nearly_a_line(digits: str) -> bool:
    lines = (each.digits[-10:] for each in crisis_lines.built_in().lines)
    return len(digits) in (10, 11) and any(
        len(line) == 10 and sum(map(str.__ne__, line, digits[-10:])) == 1 for line in lines
    )


def find(text: str) -> list[Span]:
    found = [each for each in matches(_SPOKEN, text, PHONE) if not _counts(_spoken(text, each))]
    if not re.search(r"\d", text):
        return found
    found += matches(_BORN, text, BIRTH_DATE) + matches(_COORDINATES, text, ADDRESS)
    for recogniser, kind in _recognisers():
        results = recogniser.analyze(text, recogniser.supported_entities)
        found += [Span(each.start, each.end, kind) for each in results]
    labelled = matches(_LABELLED, text, ID)
    found += [each for each in labelled if not unit().match(text, each.end)]
    found += matches(_CODE, text, ID)
    return [*found, *_runs(blanked(text, matches(_HARMLESS, text, "")))]


def _runs(text: str) -> Iterator[Span]:
    for run in _RUN.finditer(text):
        written, groups = run[0], re.findall(r"\d+", run[0])
        digits = len("".join(groups))
        if digits < FEWEST_DIGITS or _AN_AMOUNT.fullmatch(written):
            continue
        if all(len(each) < 4 for each in groups) and _counts([int(each) for each in groups]):
            continue
        if len(groups) == 2 and digits < 10 and _is_a_range(run, *map(int, groups)):
            continue
        bare = len(groups) == 1 and written[0] != "+" and digits not in (10, 11)
        is_id = bare or digits > 18 or re.fullmatch(r"\d{3}-\d\d-\d{4}", written)
        yield Span(*run.span(), ID if is_id else PHONE)


def _is_a_range(run: re.Match[str], least: int, most: int) -> bool:
    return least < most < 4 * least and bool(unit().match(run.string, run.end()))


def _counts(numbers: list[int]) -> bool:
    """Returns whether they go up or down by steps, as in an exercise for grounding."""
    steps = {after - before for before, after in pairwise(numbers)}
    return len(numbers) > 3 and len(steps) == 1 and 0 < abs(min(steps)) <= 10


def _spoken(text: str, span: Span) -> list[int]:
    words = re.findall("[a-z]+", text[span.start : span.end].lower())
    return [_DIGIT_WORDS.index(each) if each in _DIGIT_WORDS else 0 for each in words]
