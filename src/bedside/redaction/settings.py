"""The `[redact]` table of bedside.toml."""

import re
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, field_validator

# Uncased, since people type names in lower case, and the cased model finds almost none of those.
DEFAULT_MODEL = "dslim/bert-base-NER-uncased"

_Phrase = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class RedactSettings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    patterns: dict[str, str] = {}  # regular expressions, by the label of their placeholders
    names: tuple[_Phrase, ...] = ()  # always hidden
    keep: tuple[_Phrase, ...] = ()  # never hidden
    model: str = Field(DEFAULT_MODEL, min_length=1)  # a Hub id or a folder

    @field_validator("patterns")
    @classmethod
    def _compile(cls, patterns: dict[str, str]) -> dict[str, str]:
        for label, pattern in patterns.items():
            if not re.fullmatch(r"[A-Za-z][A-Za-z_]{0,29}", label):
                raise ValueError(f"write the label '{label[:30]}' in letters and _, as in MEMBER")
            try:
                compiled = re.compile(pattern)
            except (re.error, OverflowError, RecursionError) as error:
                raise ValueError(f"{label} is no regular expression ({error})") from None
            if compiled.fullmatch(""):
                raise ValueError(f"{label} matches an empty text")
            if not pattern.isprintable():  # in double quotes, TOML reads \b as a backspace
                raise ValueError(f"{label} holds a control character; put it in 'single quotes'")
        return patterns
