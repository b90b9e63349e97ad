"""Finds phone numbers and short codes, and tells them from years, doses, prices and lists."""

import re
from bisect import bisect
from collections.abc import Iterator
from typing import NamedTuple

from bedside.crisis_lines.plain_text import plain_text
from bedside.crisis_lines.table import LONGEST_SHORT_CODE, Table, built_in
from bedside.helplines import KEYPAD, Line

_MOST_DIGITS = 18  # with the prefix for calling abroad
_NEAR = 80  # characters

_VANITY = re.compile(
    r"(?<![\w-])(?P<prefix>(?:\+?1[-. ]?)?\(?[2-9]\d\d\)?|0\d{3}|1300)[-. ]"
    r"(?P<rest>[A-Z\d]+(?: [A-Z]{3,}\b)+|[A-Za-z\d]+(?:[-.][A-Za-z\d]+)*)"
    r"(?: ?\((?P<spelt>[\d-]{4,8})\))?",
    re.ASCII,
)
_LOOSE = re.compile(r"\d+(?:(?!\. )[ ()./—-]{1,3}\d+)*")
_TIGHT = re.compile(r"\+?(?:\(\+?\d{1,5}\)[ .-]?)?\d+(?:[ .-]\d+|[ .-]?\(\d{1,4}\)[ .-]?\d+)*")
_HOURS = re.compile(r"(?<!\d)24(?: ?[/x] ?7(?:/365)?|[ -]?(?:hours?|hrs?|h|horas)\b)", re.I)
_NO_NUMBER = re.compile(
    r"(?:19|20)\d\d[-.]\d\d?[-.]\d\d?|\d\d?[-.]\d\d?[-.](?:19|20)\d\d"  # a date
    r"|\d+\.\d+|\d{1,3}(?:[ .]000)+|\d{1,3}(?:\.\d{1,3}){3}"  # an amount, or a host's address
    r"|(?:1[5-9]|20)\d\d-(?:1[5-9]|20)\d\d|[1-9]\d*0-[1-9]\d*0|\d(?:[ -]\d){3,}"  # a range, a count
    r"|\d{3}-\d\d-\d{4}|97[89]-.*"  # a social security number, an ISBN
)
_PHONE_SHAPE = re.compile(
    r"\+.*|(?:1[ .-])?(?:\(\d{3}\) ?|\d{3}[.-])\d{3}[ .-]\d{4}|1[ -]?[38]00[ -].{6,}"
    r"|\(?0\d+\)? .{6,}"
)
_BEFORE_AN_AMOUNT = re.compile(
    r"(?:[$£€¥₹#§=]|\b(?:rs\.?|usd|page|room|section|flight|porsche) ?|\d[,.:]|[a-z])\Z",
    re.I,
)
_AFTER_AN_AMOUNT = re.compile(
    r"[,.:]\d|/\d\d?\b|\.(?:org|com|ca)\b|[a-z%°$€£]"
    r"|[ -](?:%|(?:m?g|mcg|kg|ml|iu|lbs?|k?cals?|km|cm|bpm|mmhg|am|pm|ad|bce?|ce"
    r"|percent|people|(?:milligram|calorie|dollar|pound|euro|minute|hour|day|week|month|year|time"
    r"|word|step|mile|unit|point|patient|participant|call|text|message)s)\b)|[年元]"
    r"|(?-i:-[A-Z]{4}\b| (?:[A-Z][a-z]+ ){1,2}(?:St|Street|Ave|Avenue|Rd|Road|Blvd|Drive|Lane)\b)",
    re.I,
)
_DIAL = (
    r"(?:\b(?:call(?:ing|ed)?|dial(?:l?ing)?|text(?:ing)?|ring(?:ing)?|(?:tele)?phone|tel|sms"
    r"|ll[aá]m\w+|marca|marque|appel\w+|compose[rz]|w[äa]hlen?|rufen?|lig(?:ue|a|ar)|chiama\w*)"
    r"|拨打|撥打|致电|电话|電話|热线)"
)
_JUST_AFTER_A_VERB = re.compile(
    rf"(?:{_DIAL}(?: (?:al|le|die|o|para|il|sie|the number))?"
    r"|\btext(?:ing)? (?:the word )?[\"'“]?\w+(?:[\"'”]| \w+[\"'”])? to"
    r"|\b(?:(?:hot|help|life|crisis |text |support )line|emergency (?:number|services))\)?"
    r"(?: (?:at|on|is|like))?)[ :(\"'“\[/]{0,4}\Z",
    re.I,
)
_OR = re.compile(r" ?(?:/|或|,? (?:or|ou|oder|o) )\Z")
_ABOUT_PHONES = re.compile(
    rf"{_DIAL}|\b(?:contact|reach|emergen|urgen|notruf|ambulan|crisis|suicid|nhs|samu|police|"
    r"toll.free|n[uú]m[eé]ro|tel[eé]fon|l[ií]nea|whatsapp)|(?:hot|help|life|child|text )line",
    re.I,
)
_ENDS_A_PHRASE = re.compile(r" ?(?:[.,;)/\n]|$|\(|o[ur]\b)")
_OR_112 = re.compile(r"(?:, 1[78])* (?:ou|or) (?:le )?112\b")
_UNMISTAKABLE = ("988", "911")


class Number(NamedTuple):
    """A phone number or a short code, as it stands in a text."""

    start: int
    end: int
    digits: str
    lines: tuple[Line, ...]  # one for each country that uses it; none if the table lacks it


def find_numbers(text: str, table: Table | None = None) -> list[Number]:
    """Returns every phone number and short code, in order. By default the table is Bedside's."""
    plain = plain_text(text)
    found = numbers_in(plain.text, table or built_in())
    return [Number(*plain.span(each.start, each.end), *each[2:]) for each in found]


def numbers_in(text: str, table: Table) -> list[Number]:
    """Does the same for text that is plain already."""
    found: list[Number] = []
    for search in (_vanity_numbers, _long_lines):
        for each in list(search(text, table)):
            found.append(each)
            text = text[: each.start] + "#" * (each.end - each.start) + text[each.end :]
    text = _HOURS.sub(lambda hours: "#" * len(hours[0]), text)
    ends = sorted(each.end for each in found)
    for run in _TIGHT.finditer(text):
        earlier = bisect(ends, run.start())
        if number := _other_number(run, table, ends[earlier - 1] if earlier else None):
            found.append(number)
            ends.insert(earlier, number.end)
    return sorted(found)


def _vanity_numbers(text: str, table: Table) -> Iterator[Number]:
    for each in _VANITY.finditer(text):
        prefix, rest = _digits(each["prefix"]), re.sub(r"\W", "", each["rest"]).upper()
        if rest[:7].isdigit() or len(rest) < 6:
            continue
        dialled, spelt = rest.translate(KEYPAD), _digits(each["spelt"] or "")
        readings = [prefix + dialled[:7], prefix + dialled[: 7 - len(spelt)] + spelt]
        readings.append(prefix + dialled[:6])
        if known := next(filter(table.look_up, readings), None):
            yield Number(*each.span(), known, table.look_up(known))
        elif re.match(r"1-8\d\d-|\S+-\d{3}-[A-Z]{4}\b", each[0]) and each[0].isupper():
            yield Number(*each.span(), readings[0], ())


def _long_lines(text: str, table: Table) -> Iterator[Number]:
    """Yields the table's full numbers, however they are spaced and whatever stands beside them."""
    for run in _LOOSE.finditer(text):
        groups, first = list(re.compile(r"\d+").finditer(text, *run.span())), 0
        while first < len(groups):
            start, digits, longest = groups[first].start(), "", None
            plus = text[start - 1 : start] == "+"
            for at, group in enumerate(groups[first : first + _MOST_DIGITS], start=first):
                digits += group[0]
                lines = table.look_up(digits, international=plus)
                if lines and len(digits) > LONGEST_SHORT_CODE:
                    longest = at, Number(start - plus, group.end(), digits, lines)
            if longest:
                first, number = longest
                opened = text[number.start - 1 : number.start] == "("
                closed = text.count(")", *number[:2]) > text.count("(", *number[:2])
                yield number._replace(start=number.start - (opened and closed))
            if plus and not longest:  # another country's number may end in the same digits
                break
            first += 1


def _other_number(run: re.Match[str], table: Table, last: int | None) -> Number | None:
    """Returns a short code or an unknown number. `last` is where the number before it ended."""
    text, (start, end), written = run.string, run.span(), run[0]
    head = written.split()[0]
    if len(_digits(written)) <= LONGEST_SHORT_CODE and table.look_up(_digits(head)):
        written, end = head, start + len(head)  # as in "call 988 7 days a week"
    digits, before = _digits(written), text[max(start - _NEAR, 0) : start]
    listed = last is not None and bool(_OR.match(text, last, start))
    dialled = listed or bool(_JUST_AFTER_A_VERB.search(before))
    a_line = dialled and len(digits) > 4 and table.look_up(digits)
    if not a_line and (_BEFORE_AN_AMOUNT.search(before) or _AFTER_AN_AMOUNT.match(text, end)):
        return None
    on_topic = dialled or bool(_ABOUT_PHONES.search(before + text[start : end + _NEAR // 2]))
    on_topic = on_topic or (last is not None and start - last < _NEAR)
    if len(digits) > LONGEST_SHORT_CODE:
        likely = _PHONE_SHAPE.fullmatch(written) or (on_topic and not _NO_NUMBER.fullmatch(written))
        return Number(start, end, digits, ()) if likely and len(digits) <= 15 else None
    in_a_list = not before.rpartition("\n")[2].strip() and re.match(r"[.)] ", text[end : end + 2])
    spelt_out = len(digits) > 2 and written == "-".join(digits)
    a_year = len(written) == 4 and re.search(r"\b(?:in|since|year) \Z", before, re.I)
    if in_a_list or a_year or not (written == digits or spelt_out or len(digits) > 4):
        return None
    if lines := table.look_up(digits):
        if len(digits) == 2:
            sure = bool((dialled and _ENDS_A_PHRASE.match(text, end)) or _OR_112.match(text, end))
        else:
            sure = on_topic or digits in _UNMISTAKABLE or len(digits) > 4
        return Number(start, end, digits, lines) if sure else None
    if dialled and len(digits) > 2 and not _NO_NUMBER.fullmatch(written):
        return Number(start, end, digits, ())
    return None


def _digits(written: str) -> str:
    return re.sub(r"\D", "", written)
