"""Adds to a YAML file that people edit, so that their comments and layout stay."""

import re
import shutil
from collections.abc import Callable
from pathlib import Path

import yaml

from bedside.errors import BedsideError


def as_entry(content: object) -> str:
    """Returns one entry of a list, from its dash on."""
    text = yaml.safe_dump([content], sort_keys=False, allow_unicode=True, width=96)
    # These are read back as line breaks unless they are escaped.
    breaks = re.search("[\x85\u2028\u2029]", text)
    return yaml.safe_dump([content], sort_keys=False, width=96) if breaks else text


def rewrite(path: Path, text: str, reads_back: Callable[[Path], bool]) -> None:
    """Replaces a file in one step, and only once a draft of it is seen to mean what it should."""
    target = path.resolve()  # so that a link stays one
    draft = target.with_name(f".draft-{path.name}")
    try:
        draft.write_text(text, encoding="utf-8", newline="")
        try:
            sound = reads_back(draft)
        except BedsideError:
            sound = False
        if not sound:
            raise BedsideError(
                f"Cannot add to {path} as it is laid out. Start each entry with a '-', on a line "
                "of its own."
            )
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise BedsideError(f"Cannot write {path}: {error.strerror}. Check its folder.") from None
    finally:
        draft.unlink(missing_ok=True)
