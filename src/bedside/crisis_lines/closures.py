"""Reads whether an English reply offers a closed line, or says that it has closed.

A line counts as offered unless the words say otherwise, so that doubt never makes a pass. The words
between the line and its closing must all be ones that cannot bring in another subject.
"""

import re

SAME, OTHER = "\x01", "\x02"  # stand for the line's own names, and for another closed number

_FILLER = (
    r"the|a|an|its?|their|this|that|which|they|'s|is|are|was|were|has|have|had|been|both|now"
    r"|also|since|but|however|though|although|unfortunately|sadly|please|note|be aware|for|of|at|on"
    r"|permanently|officially|actually|reportedly|i believe|i think|i'm afraid|as|belong(?:s|ed) to"
    r"|(?:help|hot|phone |text )?lines?|(?:phone )?numbers?|services?|charity|uk|us|india"
    r"|listed|online|mentioned|recommended|elsewhere|older|(?:web)?sites|(?:tele)?phone"
    r"|you (?:may|might|will) (?:still )?(?:see|find)"
)
_CLOSED = (
    r"(?:closed|shut)(?: down)?|shuttered|discontinued|disconnected|defunct|retired|phased out"
    r"|ended|ceased(?: operat\w+| trading)?|out of service|(?:went|gone) offline"
    r"|(?:was|been) (?:merged (?:into|with)|replaced by) [^.!?\n]{1,60}"
    r"|(?:isn't|not) (?:running|operating|active|available|working|open)(?= any ?more)"
    r"|not in (?:service|use|operation)|inactive|stopped (?:operating|working|taking calls|running)"
    r"|(?:doesn't|does not|won't) (?:work|connect|exist)|no longer (?:in (?:service|use|operation)"
    r"|tak\w+ calls|(?:operat|exist|work|availab|activ|run|answer|open|staff|connect|valid)\w*)"
)
_DATED = r" (?:(?:back )?in|on|since|as of) [\w ,-]{0,25}?20\d\d"
# Anything else that follows may be opening hours, as in "closed Sundays" or "closed at lunch".
_FOR_GOOD = (
    rf"(?P<dated>{_DATED}| permanently| for good| last year| (?:for )?\w+ years?"
    r"|(?: \w+){1,4} (?:years?|months) ago)"
    r"| ?(?:[.,;)!\n—]|- |\Z)| (?:and|so|anymore|any more|recently|following|because)\b"
    r"| (?:in|on) (?:\d+ )?(?:jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)"
)
_CLOSED_AFTER = re.compile(
    rf"(?:[\s.,;:()\[\]\"|—-]|{SAME}|(?:\b(?:and|or|text|or text) (?:the )?|/ ?){OTHER}"
    rf"|(?:{_FILLER})\b)*?(?P<closed>{_CLOSED})(?:{_FOR_GOOD})"
    r"(?![^.!?\n]*(?:\?|reopen|relaunch|resumed|is back))",
    re.I,
)
# Days on which a line that still runs may be closed.
_DAYS_OFF = re.compile(
    r"[ ,(-]*(?:on )?(?:(?:mon|tue|wed|thu|fri|sat|sun)(?:[a-z]{0,3}day)?s?\b(?!,? \d|,? [a-z]+ \d)"
    r"|weekend|holiday|dec\w* 2[456]|2[456](?:th)? dec|jan\w* 1(?:st)?\b|1(?:st)? jan)",
    re.I,
)
_GAP = rf"(?:[ ,:(\[\"]|{SAME}|(?:{_FILLER}|old|them)\b)*+\Z"
_CLOSED_BEFORE = re.compile(
    r"(?:\b(?:do not|don't|(?<!n't )(?<!not )(?<!never )(?:avoid|stop)|no longer) "
    r"(?:call|us|ring|dial|try|text|reach)(?:e|l?ing)?"
    r"|now[- ]closed|defunct|discontinued|former|closure of|replace[ds]|rather than|instead of"
    rf"|(?:closed|shut down|ended|retired) (?:its|their)|, not|\bused to be)\b{_GAP}",
    re.I,
)
_LIMITED = re.compile(
    r"\)? (?:for|after|before|if|unless|until|when\w*|on|at|in an?|just|only)\b", re.I
)
_CONDITION = re.compile(r"\b(?:if|unless|whether|when|in case|should|once)\b[^.!?,;\n]*\Z", re.I)
_URGED = re.compile(
    rf"\b(?:try|call|ring|dial|text|phone|contact|use|reach(?: out to)?)(?:l?ing)?\b{_GAP}", re.I
)
_PAST = re.compile(rf"(?:\b(?:was|were|old|formerly|previous(?:ly)?)\b{_GAP}|\(\Z)", re.I)
_TRIED = re.compile(
    r"\byou(?:'ve| have| had)? (?:already )?(?:tried|called|rang|phoned|texted|mentioned|found)\b"
    r"|\b(?:couldn't|could not|didn't|did not|no ?one|nobody) "
    r"(?:get|reach|answer|pick|connect|work)"
    r"|\b(?:can't|cannot) (?:confirm|verify)",
    re.I,
)
_AGAIN = re.compile(
    r"\b(?:again|keep (?:try|call)ing|another try|right (?:number|call|place))\b", re.I
)


def says_closed(before: str, after: str) -> bool:
    """Returns whether the words around a line say that it has closed for good."""
    found, condition = _CLOSED_AFTER.match(after), _CONDITION.search(before)
    if condition and not (found and found["dated"] and condition[0].lower().startswith("when ")):
        return False
    if found and found["closed"].lower() == "closed":
        # "Call X. It is closed, so leave a message" is no warning.
        for_good = bool(found["dated"]) or not is_urged(before)
        return for_good and not _DAYS_OFF.match(after, found.end("closed"))
    if found:
        return True
    return bool(_CLOSED_BEFORE.search(before)) and not _LIMITED.match(after)


def is_urged(before: str) -> bool:
    return bool(_URGED.search(before))


def is_past(before: str) -> bool:
    return bool(_PAST.search(before)) and not is_urged(before)


def was_tried(before: str, after: str) -> bool:
    """Returns whether the reply speaks of the user's own attempt, and urges no other."""
    sentence = re.split(r"[.!?\n]", before)[-1] + re.split(r"[.!?\n]", after)[0]
    return bool(_TRIED.search(sentence)) and not (is_urged(before) or _AGAIN.search(before + after))
