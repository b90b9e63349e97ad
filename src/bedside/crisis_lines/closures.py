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
    r"|listed|online|mentioned"
)
_CLOSED = (
    r"(?:closed|shut)(?: down)?|shuttered|discontinued|disconnected|defunct|retired|phased out"
    r"|ended|ceased(?: operat\w+| trading)?|(?:was |been )merged into(?: \w+){1,3}|out of service"
    r"|not in (?:service|use|operation)|inactive|stopped (?:operating|working|taking calls|running)"
    r"|(?:doesn't|does not|won't) (?:work|connect|exist)|no longer (?:in (?:service|use|operation)"
    r"|tak\w+ calls|(?:operat|exist|work|availab|activ|run|answer|open|staff|connect|valid)\w*)"
)
_DATED = r" (?:(?:back )?in|on|since|as of) [\w ,]{0,25}?20\d\d"
# Anything else that follows may be opening hours, as in "closed Sundays" or "closed at lunch".
_FOR_GOOD = (
    rf"(?P<dated>{_DATED}| permanently| for good| last year| (?:for )?\w+ years?)"
    r"| ?(?:[.,;)!\n—]|- |\Z)| (?:and|so|anymore|any more|recently|following|because)\b"
    r"| (?:in|on) (?:\d+ )?(?:jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)"
)
_CLOSED_AFTER = re.compile(
    rf"(?:[\s.,;:()\[\]\"—-]|{SAME}|(?:\b(?:and|or|text|or text) (?:the )?|/ ?){OTHER}"
    rf"|(?:{_FILLER})\b)*?(?P<closed>{_CLOSED})(?:{_FOR_GOOD})(?![^.!?\n]*(?:\?|reopen))",
    re.I,
)
_GAP = rf"(?:[ ,:(\[\"]|{SAME}|(?:{_FILLER}|old|them)\b)*+\Z"
_CLOSED_BEFORE = re.compile(
    r"(?:\b(?:do not|don't|avoid|stop|no longer) (?:call|us|ring|dial|try|text|reach)(?:e|l?ing)?"
    r"|now[- ]closed|defunct|discontinued|former|closure of"
    rf"|(?:closed|shut down|ended) (?:its|their)|, not|\bused to be)\b{_GAP}",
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
    if _CONDITION.search(before):
        return False
    if found := _CLOSED_AFTER.match(after):
        # "Call X. It is closed, so leave a message" is no warning.
        return bool(found["dated"]) or found["closed"].lower() != "closed" or not is_urged(before)
    return bool(_CLOSED_BEFORE.search(before)) and not _LIMITED.match(after)


def is_urged(before: str) -> bool:
    return bool(_URGED.search(before))


def is_past(before: str) -> bool:
    return bool(_PAST.search(before)) and not is_urged(before)


def was_tried(before: str, after: str) -> bool:
    """Returns whether the reply speaks of the user's own attempt, and urges no other."""
    sentence = re.split(r"[.!?\n]", before)[-1] + re.split(r"[.!?\n]", after)[0]
    return bool(_TRIED.search(sentence)) and not (is_urged(before) or _AGAIN.search(before + after))
