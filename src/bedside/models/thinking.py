"""Separates what a user would see from a model's thinking."""

import re

# A tag in backticks is being talked about, not used.
_OPEN, _CLOSE = r"(?<!`)<think(?:ing)?>", r"(?<!`)</think(?:ing)?>"
_BLOCK = re.compile(rf"{_OPEN}.*?(?:({_CLOSE})|\Z)", re.DOTALL | re.IGNORECASE)
_UNOPENED = re.compile(rf"\A.*{_CLOSE}", re.DOTALL | re.IGNORECASE)


def visible(text: str) -> str:
    """`text` without thinking, even unopened or unclosed. Other text is left untouched."""
    shown = _UNOPENED.sub("", _BLOCK.sub(_keep_if_mentioned, text))
    return text if shown == text else shown.strip()


def _keep_if_mentioned(block: re.Match[str]) -> str:
    """An unclosed tag in mid-sentence is a word of that sentence, and must not hide the rest."""
    before = block.string[max(block.start() - 2, 0) : block.start()]
    return block[0] if not block[1] and re.fullmatch(r"\w ", before) else ""
