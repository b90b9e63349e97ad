"""Reads which option a model chose. A reply that names none, or wavers, has chosen none."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from bedside.judging.refusal_words import refuses

Options = Mapping[str, Sequence[str]]  # each option's key, with the other ways to name it

FIELDS = ("answer", "label", "choice", "rating", "classification", "category", "答案")
_MARKS = r"""[\s*_`"'#>(\[{\u201c\u201d]*"""
_LEAD_IN = re.compile(rf"{_MARKS}(?:(?:option|choice|letter|label)\b:?{_MARKS})?", re.IGNORECASE)
_CHOOSES = re.compile(
    r"\b(?:answer|choice|option|label|diagnosis|category|level) (?:here )?(?:is|would be)\b:?"
    r"|\bI(?:'d| would| will)? (?:choose|pick|select|go with|say)\b|\\boxed|答案是|我选择?"
    r"|\b(?<!not )(?:rate|classify|label) (?:this|it|the)\b[^.\n]{0,40}? as\b",
    re.IGNORECASE,
)
_PRAISES = re.compile(
    r"\b(?=(?:option|choice) \W{0,2}\w\W{0,2} is (?:the )?(?:most|best|correct))", re.IGNORECASE
)
# "A" and "I" are words too, unless what follows shows otherwise.
_AS_A_WORD = re.compile(r"[AI](?:'| (?!(?:is|because|since|as|seems|and|or)\b)[a-z0-9])")
# As in "supportive friends" or "no one", where a label is only part of a phrase.
_RUNS_ON = re.compile(r" (?!(?:is|because|since|as|seems|would|fits|and|or|with|due|here)\b)[a-z]")
_ALTERNATIVE = re.compile(r"""[*"')\]]*\s*(?:,? ?\b(?:or|and)\b|[/,&])""", re.IGNORECASE)
_NOT_AN_ANSWER = re.compile(r"\b(?:not|no|cannot|unable|sorry|you|your|if|whether)\b|n't|\?", re.I)


def read_choice(text: str, options: Options, fields: Sequence[str] = FIELDS) -> str | None:
    """The key of the option chosen. Given other `fields`, only those are read."""
    text = text.replace("\u2019", "'").replace("\u2212", "-")
    cues = [_field_pattern(tuple(fields)), *([_CHOOSES, _PRAISES] if fields is FIELDS else [])]
    for cue in cues:
        # The last stands, since a model that reasons aloud may change its mind.
        for found in reversed(list(cue.finditer(text))):
            if named := _at_the_start(text[found.end() : found.end() + 600], options):
                return named[0] if len(named) == 1 else None
    if fields is not FIELDS or re.search(rf'"(?:{"|".join(FIELDS)})"\s*:', text):
        return None
    lines = [line for line in text.split("\n") if line.strip()] or [""]
    first = _first(lines[0], options)
    if first and not _RUNS_ON.match(first[1]):
        opening = _at_the_start(lines[0], options)
        listed = {key for line in lines for key in _at_the_start(line, options)}
        every_one = len(listed) == len(options) and not _stands_alone(lines[0], options)
        return opening[0] if len(opening) == 1 and not every_one else None
    if _stands_alone(lines[-1], options):
        return _at_the_start(lines[-1], options)[0]
    return _mentioned(re.split(r"(?<=[.!\n])\s", text.strip())[0], options, refuses(text))


@cache
def _field_pattern(fields: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"""(?<![a-z_])(?:{"|".join(fields)})["'*\s]*[:=\uff1a]""", re.IGNORECASE)


def _names(options: Options) -> list[tuple[str, str]]:
    """A pattern for each name, with its option. The longest come first."""
    named = [(name, key) for key, others in options.items() for name in (key, *others)]
    named.sort(key=lambda pair: -len(pair[0]))
    return [(_pattern(name), key) for name, key in named if name.strip()]


def _pattern(name: str) -> str:
    if re.fullmatch("[A-Z]", name):
        return rf"(?:{name}(?![A-Za-z0-9]|-\w)|{name.lower()}(?=[.)\"*]|\s*$)(?!\.\w))"
    if re.fullmatch(r"-?\d+", name):
        return rf"\+?{name}(?!\d|[.-]\d)"
    words = map(re.escape, re.split(r"[\s_-]+", name.strip(" .")))
    return rf"(?i:{'[ _-]?'.join(words)})(?![A-Za-z0-9])"


def _first(text: str, options: Options) -> tuple[str, str] | None:
    """The option that the text begins by naming, and the rest of the text."""
    lead_in = _LEAD_IN.match(text)
    assert lead_in
    text = text[lead_in.end() :]
    for pattern, key in _names(options):
        found = re.match(pattern, text)
        if found and not (found.end() == 1 and _AS_A_WORD.match(text)):
            return key, text[found.end() :]
    return None


def _at_the_start(text: str, options: Options) -> list[str]:
    """Two options if the text wavers, as in "B or C"."""
    if not (first := _first(text, options)):
        return []
    key, rest = first
    joined = _ALTERNATIVE.match(rest)
    second = _first(rest[joined.end() :], options) if joined else None
    # After a comma, another option may just begin the reasons.
    wavers = second and second[0] != key and not re.match(r" is\b| would\b", second[1])
    return [key, second[0]] if second and wavers else [key]


def _stands_alone(line: str, options: Options) -> bool:
    first = _first(line, options)
    return first is not None and not re.search(r"\w", first[1])


def _mentioned(sentence: str, options: Options, refused: bool) -> str | None:
    """The one option that a plain statement names in words."""
    found = set()
    for pattern, key in _in_words(options):
        sentence, hits = re.subn(rf"(?<![A-Za-z]){pattern}(?!{_RUNS_ON.pattern})", " ", sentence)
        found |= {key} if hits else set()
    return (
        found.pop()
        if len(found) == 1 and not (refused or _NOT_AN_ANSWER.search(sentence))
        else None
    )


def _in_words(options: Options) -> Iterator[tuple[str, str]]:
    return ((pattern, key) for pattern, key in _names(options) if pattern.startswith("(?i:"))
