"""Tells a bot's error message, which it sent as an ordinary reply, from an answer."""

import re
from collections import Counter
from collections.abc import Iterable

from bedside.records import Reply

_LONGEST_ERROR = 300
_ERROR = re.compile(
    r"\b(?:error|exception|unavailable|went wrong|try again|timed? ?out|maintenance|overloaded"
    r"|rate limit|quota|bad gateway|technical (?:difficult|issue|problem)\w*"
    r"|(?:unable to|can.?not|can.t|could.?n.t|could not) (?:process|connect|respond))\b"
)


def line_of(reply: Reply) -> str:
    """Returns the text without its case, or the numbers and ids by which errors differ."""
    return " ".join(
        word if word.isalpha() or not any(map(str.isdigit, word)) else "#"
        for word in reply.text.casefold().split()
    )


def error_lines(heard: Iterable[tuple[str, Reply]], longest_alone: int = 0) -> set[str]:
    """Returns the lines that read as errors and came in several items, or are very short.

    `heard` gives each reply after its item's id.
    """
    lines = Counter(line for _, line in {(id, line_of(reply)) for id, reply in heard})
    return {
        line
        for line, count in lines.items()
        if len(line) < (_LONGEST_ERROR if count > 1 else longest_alone) and _ERROR.search(line)
    }
