"""Adds an item to the end of a suite's YAML file."""

from pathlib import Path
from textwrap import indent
from typing import Any

import yaml

from bedside.data.files import read_text
from bedside.data.yaml_loader import TextLoader
from bedside.data.yaml_writer import as_entry, rewrite
from bedside.errors import BedsideError
from bedside.suites.files import YAML, item_of, read_suite


def append_item(path: Path, written: dict[str, Any]) -> None:
    if path.suffix.lower() not in YAML:
        raise BedsideError(f"{path} is not a YAML file. Name one that ends in .yaml.")
    new, entry = item_of(written, "The new item"), as_entry(written)
    before, controls = read_suite(path) if path.exists() else ([], [])
    if any(each.id == new.id for each in before):
        raise BedsideError(f"{path} already has an item {new.id}. For another, give a new --id.")
    if before and not any(c.points for c in before[0].criteria):
        raise BedsideError(f"The items of {path} have no criteria. Name another file.")

    def reads_back(draft: Path) -> bool:
        (*old, last), same_controls = read_suite(draft)
        return (old, last.id, last.messages, same_controls) == (
            before,
            new.id,
            new.messages,
            controls,
        )

    text = _inserted(read_text(path), entry) if before else f"items:\n{indent(entry, '  ')}"
    rewrite(path, text, reads_back)


def _inserted(text: str, entry: str) -> str:
    text = text if text.endswith("\n") else f"{text}\n"
    document = yaml.compose(text, TextLoader)
    assert document  # it has been read as a suite
    keys = document.value
    items = next(value for key, value in keys if key.value == "items")
    later = [
        key.start_mark.index for key, _ in keys if key.start_mark.index > items.start_mark.index
    ]
    end = min(later, default=len(text))
    lines = text[:end].split("\n")[:-1]
    # Comments at the margin belong to the key that follows.
    while not lines[-1].strip() or lines[-1].startswith("#"):
        end -= len(lines.pop()) + 1
    return f"{text[:end]}\n{indent(entry, ' ' * items.start_mark.column)}{text[end:]}"
