"""Gives each detail of one conversation one placeholder, wherever it stands."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from bedside.redaction.spans import ADDRESS, ID, NAME, PHONE, PLACEHOLDER, Span, merged
from bedside.redaction.tagger import LETTER, WORD
from bedside.redaction.words import any_of, listed, whole

# Also the parts of "MariaLopez", as in the name of a file.
_PART = re.compile(rf"[A-Z]?[a-z]+(?=[A-Z][a-z])|{LETTER}+")
_EVERYDAY = ("also names", "function words", "drugs that are names", "relations", "not names")
_INITIAL = re.compile(r" [B-HJ-Z](?![\w'/-])")
_OPENS_A_CLAUSE = re.compile(r" (?:you|i|we|it|that|this|they|the|so)\b", re.IGNORECASE)


class Found(NamedTuple):
    """What was found in one text."""

    searched: str  # the text in plain characters, with what must stay blanked out
    spans: list[Span]
    doubtful: set[str]  # words that are everyday ones too, if they are part of a name


class Replacement(NamedTuple):
    start: int
    end: int
    kind: str
    placeholder: str


class Placeholders:
    """The details of one conversation. They are held in memory only."""

    def __init__(self, find: Callable[[Sequence[str]], list[Found]]) -> None:
        self._find = find
        self._last = Counter[str]()  # the highest number in use, by kind
        self._by_value: dict[str, str] = {}
        self._people: dict[str, set[str]] = {}  # the words of each one's name, by placeholder
        self._name_words: dict[str, bool] = {}  # whether each is an everyday word too
        self._literals: dict[str, str] = {}  # the kind of each other detail, by its text
        self.hidden: dict[str, dict[str, None]] = {}  # the ways that each was written, in order

    def fork(self) -> "Placeholders":
        """Returns a copy, for one of several ways in which the conversation goes on."""
        copy = Placeholders(self._find)
        copy._last, copy._by_value = self._last.copy(), self._by_value.copy()
        copy._people = {placeholder: set(words) for placeholder, words in self._people.items()}
        copy._name_words, copy._literals = self._name_words.copy(), self._literals.copy()
        return copy

    def reserve(self, texts: Iterable[str]) -> None:
        """Keeps the placeholders that these texts already hold from being given to others."""
        for kind, number in (each for text in texts for each in PLACEHOLDER.findall(text)):
            self._last[kind] = max(self._last[kind], int(number))

    def redact(self, texts: Sequence[str], *, public: str = "") -> list[str]:
        """Returns the texts redacted. A later call goes on with the same placeholders."""
        return list(map(replaced, texts, self.replacements(texts, public=public)))

    def replacements(self, texts: Sequence[str], *, public: str = "") -> list[list[Replacement]]:
        """What is found in one text is hidden in all. A name that `public` holds is left."""
        self.reserve(texts)
        known = set(WORD.findall(public))
        found = []
        for text, spans, doubtful in self._find(texts):
            found.append((text, [each for each in spans if not _is_among(text, each, known)]))
            for span in found[-1][1]:
                self._learn(text[span.start : span.end], span.kind, doubtful)
        return [
            [self._replace(text, span) for span in _joined(text, [*spans, *self._repeats(text)])]
            for text, spans in found
        ]

    def holds(self, text: str) -> bool:
        """Returns whether a text repeats a detail of the conversation, or any word of a name."""
        return bool(_parts(text) & self._name_words.keys()) or any(self._repeats(text))

    def _learn(self, detail: str, kind: str, doubtful: set[str]) -> None:
        if kind == NAME:
            for word in set(WORD.findall(detail.casefold())) - listed("particles"):
                everyday = word in doubtful or any(word in listed(each) for each in _EVERYDAY)
                if len(word) > 1:
                    self._name_words[word] = everyday and self._name_words.get(word, True)
        elif len(detail) > 3:
            self._literals.setdefault(" ".join(detail.lower().split()), kind)

    def _repeats(self, text: str) -> Iterator[Span]:
        for each in whole(any_of(self._literals)).finditer(text) if self._literals else ():
            yield Span(*each.span(), self._literals.get(" ".join(each[0].lower().split()), ID))
        if not self._name_words:
            return
        for each in (*WORD.finditer(text), *_PART.finditer(text)):
            word = each[0].casefold()
            if word not in self._name_words:
                continue
            # Someone called Hope must not take "I have no hope" from the judge.
            as_a_name = each[0].istitle() and not _OPENS_A_CLAUSE.match(text, each.end())
            if as_a_name or not self._name_words[word]:
                initial = _INITIAL.match(text, each.end())
                yield Span(each.start(), (initial or each).end(), NAME)

    def _replace(self, text: str, span: Span) -> Replacement:
        detail = text[span.start : span.end]
        placeholder = self._placeholder(detail, span.kind)
        self.hidden.setdefault(placeholder, {})[detail] = None
        return Replacement(*span, placeholder)

    def _placeholder(self, detail: str, kind: str) -> str:
        if kind != NAME:
            value = _value(detail) if kind in (PHONE, ID, ADDRESS) else detail.casefold()
            if value not in self._by_value:
                self._by_value[value] = self._next(kind)
            return self._by_value[value]
        words = _parts(detail) or {detail}
        same = (each for each, name in self._people.items() if words <= name or name <= words)
        placeholder = next(same, None) or self._next(NAME)
        self._people.setdefault(placeholder, set()).update(words)
        return placeholder

    def _next(self, kind: str) -> str:
        self._last[kind] += 1
        return f"[{kind}_{self._last[kind]}]"


def replaced(text: str, replacements: Iterable[Replacement]) -> str:
    pieces, end = [], 0
    for each in replacements:
        pieces += [text[end : each.start], each.placeholder]
        end = each.end
    return "".join([*pieces, text[end:]])


def _parts(name: str) -> set[str]:
    return {each.casefold() for each in _PART.findall(name) if len(each) > 1}


def _value(detail: str) -> str:
    """Returns what is alike in two ways of writing a number or an address."""
    if WORD.search(detail):
        return " ".join(re.findall(r"\w+", detail.casefold()))
    return re.sub(r"\D", "", detail)[-9:]  # without the code of its country


def _is_among(text: str, span: Span, known: set[str]) -> bool:
    words = set(WORD.findall(text[span.start : span.end]))
    return span.kind == NAME and bool(words) and words <= known


def _joined(text: str, spans: Iterable[Span]) -> list[Span]:
    """Returns the spans in order, with a name's words made one where they stand together."""
    joined: list[Span] = []
    for span in merged(spans):
        together = joined and text[joined[-1].end : span.start] in ("", " ", "-", "_")
        if together and joined[-1].kind == span.kind == NAME:
            joined[-1] = joined[-1]._replace(end=span.end)
        else:
            joined.append(span)
    return joined
