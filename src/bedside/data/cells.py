"""Makes text harmless in a terminal or a spreadsheet's cell, and reads such a cell back."""

import re

# Control characters other than tab and newline, half surrogates, overrides of direction, and the
# two non-characters that XML, and so a workbook, cannot hold.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufffe\uffff]"
)
_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")


def printable(text: str) -> str:
    """Returns the text with its control characters spelt out."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def guarded(text: str) -> str:
    """Returns a cell that no spreadsheet will run as a formula."""
    return "'" * bool(_FORMULA.match(text)) + printable(text)


def unguarded(cell: str) -> str:
    """Returns a cell without the apostrophe that `guarded` put before a formula."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell, 1) else cell
