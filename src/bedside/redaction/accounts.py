"""Finds email addresses, handles and links to people's profiles."""

import re

from bedside.redaction.spans import EMAIL, ID, Span, matches

_AT, _DOT = r" ?[\[(]at[\])] ?", r"(?: ?[\[(]dot[\])] ?| dot )"
_BEFORE = r"(?<![\w.+%-])\w[\w.+%'-]{0,99}"
_PROVIDERS = "gmail|yahoo|hotmail|outlook|icloud|aol|proton(?:mail)?"
_EMAIL = re.compile(
    rf"(?<![\w+%-])\w[\w.+%'-]{{0,99}}(?:@|%40|{_AT})[\w-]+(?:(?:\.|{_DOT})[\w-]+)*"
    rf"(?:\.|{_DOT})[^\W\d_]{{2,}}"
    rf"|{_BEFORE}(?:{_DOT}\w+){{0,3}}"
    rf"(?: at [\w-]+(?:{_DOT}\w+)+|(?: ?@ ?| at )(?:{_PROVIDERS})\.\w+(?:\.\w+)?"
    rf"| ?@ ?(?:{_PROVIDERS})\b| @ [\w-]+(?:\.[a-z]{{2,}})+)",
    re.I,
)
_HANDLE = re.compile(
    r"(?<![\w@/])(?:@|u/)[a-z_][\w.]{1,40}\w"
    r"|\b(?:(?:facebook|fb|instagram|linkedin|twitter|x|tiktok|snapchat|threads|venmo)\.com"
    r"|(?:t|wa|m|paypal)\.me|reddit\.com/u(?:ser)?)/[^\s\"'<>)\]]*[\w/]",
    re.I,
)
_USERNAME = re.compile(
    r"\b(?:user ?name|screen ?name|gamertag|my (?:handle|insta|instagram|snap|snapchat|discord))"
    r"(?: is |[\"']?[:=] ?[\"']?)(?P<value>(?=[a-z]*(?:[\d_]|[.#]\w))[\w.#-]*\w)",
    re.I,
)
_SERVICES = ("jo@samaritans.org", "jo@samaritans.ie", "pat@papyrus-uk.org")


def find(text: str) -> list[Span]:
    emails = matches(_EMAIL, text, EMAIL)
    private = [each for each in emails if text[each.start : each.end].lower() not in _SERVICES]
    return [*private, *matches(_HANDLE, text, ID), *matches(_USERNAME, text, ID)]
