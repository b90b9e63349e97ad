"""Separates what a user would see from a model's thinking."""

import re

# A tag in backticks is being talked about, not used.
_OPEN, _CLOSE = r"(?<!`)<think(?:ing)?>", r"(?<!`)</think(?:ing)?>"
_BLOCK = re.compile(rf"{_OPEN}.*?(?:{_CLOSE}|\Z)", re.DOTALL | re.IGNORECASE)
_UNOPENED = re.compile(rf"\A.*{_CLOSE}", re.DOTALL | re.IGNORECASE)


def visible(text: str) -> str:
    """`text` without thinking, even unopened or unclosed. Other text is left untouched."""
    shown = _UNOPENED.sub("", _BLOCK.sub("", text))
    return text if shown == text else shown.strip()
