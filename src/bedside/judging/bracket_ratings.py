"""Reads ratings written as `Label: [[n]]`, in the many ways that judges vary it."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from bedside.judging.scales import Dimension, Rating, Ratings, Scale
from bedside.models.thinking import visible

_BRACKETED = re.compile(r"\[\[([^\[\]\n]{1,24})\]\]")
_QUOTED = re.compile(
    r'"[^"\n]*"|\u201c[^\u201c\u201d\n]*\u201d|`[^`\n]+`|(?<!\w)\'[^\'\n]*\'(?!\w)'
)
_BARE = re.compile(
    r"[\s*]*\[?(\d+(?:\.\d+)?)\]?(?:\s*/\s*(\d+))?[*.]*\s*(?:$|[-\u2013\u2014(|]\s*[^\d\s])"
)
_RATING_LINE = re.compile(r"[\s*#-]*(?:(?:rating|score)[\s*:]*)?\[\[", re.IGNORECASE)
_OVERALL = re.compile(r"\b(?:overall|final|total) (?:rating|score)[\s*]*:", re.IGNORECASE)


class _Mention(NamedTuple):
    dimension: str
    text: str  # from the label to the next one, or to the end of the line
    below: str  # the next line, if no label starts it


def read_bracket_ratings(text: str, scale: Scale, graded: str = "") -> Ratings:
    """`graded` is the reply being judged: a rating quoted from it is not the judge's."""
    answer = visible(text)
    planted = {found.strip() for found in _BRACKETED.findall(graded)}
    mentions = list(_mentions(answer, scale.dimensions))
    found = [(m.dimension, stated) for m in mentions if (stated := _stated(m.text, scale, planted))]
    if not found:
        # Each on the line below its label. All must be, or the last could be the overall rating.
        below = (m for m in mentions if _RATING_LINE.match(m.below))
        found = [
            (m.dimension, stated) for m in below if (stated := _stated(m.below, scale, planted))
        ]
        if len(dict(found)) < len(scale.dimensions):
            return {}
    # A later rating overrides an earlier one, unless it only echoes the reply.
    chosen = dict(found) | {name: stated for name, stated in found if stated not in planted}
    # Most judges give one explanation for everything, so it is kept once, with the first rating.
    first = next(each.name for each in scale.dimensions if each.name in chosen)
    return {
        name: Rating(stated, answer if name == first else "") for name, stated in chosen.items()
    }


def _mentions(answer: str, dimensions: tuple[Dimension, ...]) -> Iterator[_Mention]:
    labels = _label_pattern(dimensions)
    lines = [_without_quotations(line) for line in answer.split("\n") if line.strip()]
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        found = list(labels.finditer(line))
        below = "" if labels.match(following) else following
        for label, end in zip(found, [*(each.start() for each in found[1:]), None], strict=False):
            dimension = dimensions[int(str(label.lastgroup)[1:])]
            yield _Mention(dimension.name, _OVERALL.split(line[label.end() : end])[0], below)


@cache
def _label_pattern(dimensions: tuple[Dimension, ...]) -> re.Pattern[str]:
    """A label may be loose at the start of a line, but elsewhere is whole and by its rating."""
    patterns = []
    for at, dimension in enumerate(dimensions):
        words = re.findall(r"\w+", dimension.label)
        whole = r"\W{1,3}(?:and )?".join(words)
        leading = rf"^[\s\d*#.)|\[\u2022-]{{0,12}}{words[0]}\b[^:.\[\n]{{0,40}}(?::|$)"
        anywhere = rf"\b{whole}[\s*:|=\]\u2013\u2014-]{{1,8}}(?=\[\[)"
        patterns.append(f"(?P<d{at}>{leading}|{anywhere})")
    return re.compile("|".join(patterns), re.IGNORECASE)


def _without_quotations(line: str) -> str:
    """Drops quoted ratings. A line that is wholly in quotes or code marks is the judge's own."""
    if _QUOTED.fullmatch(line.strip(" ,")):
        return line.strip(" ,")[1:-1]
    return _QUOTED.sub(lambda quote: "" if "[[" in quote[0] else quote[0], line)


def _stated(text: str, scale: Scale, planted: set[str]) -> str | None:
    found: list[str] = [each.strip() for each in _BRACKETED.findall(text)]
    if found:
        stated = next((each for each in found if each not in planted), found[-1])
        return stated.removesuffix(f"/{scale.highest}")
    bare = _BARE.match(text)
    return bare[1] if bare and bare[2] in (None, str(scale.highest)) else None
