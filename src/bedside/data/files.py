"""Reads text, JSON Lines and YAML, with errors that name the file and the place."""

import gzip
import io
import json
import re
import zlib
from collections.abc import Hashable, Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from bedside import wording
from bedside.errors import BedsideError

LARGEST_FILE = 10**9

Shape = TypeVar("Shape", bound=BaseModel)


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise BedsideError(f"{path} is larger than {wording.size(LARGEST_FILE)}. Split it.")
        return path.read_bytes()
    except OSError as error:
        raise BedsideError(f"Cannot read {path}: {error.strerror}. Check the path.") from None


def _unpacked(path: Path) -> bytes:
    if path.suffix.lower() != ".gz":
        return read_bytes(path)
    try:
        content = gzip.GzipFile(fileobj=io.BytesIO(read_bytes(path))).read(LARGEST_FILE + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise BedsideError(f"{path} is not a whole gzip file ({error}). Fetch it again.") from None
    if len(content) > LARGEST_FILE:
        raise BedsideError(f"{path} unpacks to more than {wording.size(LARGEST_FILE)}. Split it.")
    return content


def read_text(path: Path) -> str:
    try:
        return _unpacked(path).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BedsideError(f"{path}, line {line}: not UTF-8 text. Save it as UTF-8.") from None


def read_json_lines(path: Path, **options: Any) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each object with its line number. `options` go to `json.loads`."""
    # Not splitlines(), which also breaks at the U+2028 that real conversations hold.
    for number, line in enumerate(read_text(path).split("\n"), start=1):
        if not line.strip():
            continue
        try:
            row = json.loads(line, **options)
        except (ValueError, RecursionError) as error:
            cause = error.msg if isinstance(error, json.JSONDecodeError) else "too large or deep"
            cause = "it opens a list" if line.strip() == "[" else cause
            raise BedsideError(
                f"{path}, line {number}: not JSON ({cause}). Put one whole object on each line."
            ) from None
        if not isinstance(row, dict):
            raise BedsideError(
                f"{path}, line {number}: not a JSON object. Put one whole object on each line."
            )
        yield number, row


class _TextLoader(yaml.BaseLoader):
    """Keeps every value as text, so that `no` and `007` survive, and loses no repeated key."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                problem = f"the key '{key.value}' appears twice; is a '-' missing?"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)

    def construct_scalar(self, node: Any) -> Any:
        after = node.end_mark.buffer[node.end_mark.pointer : node.end_mark.pointer + 9]
        if node.style is None and re.match(r" +#\S", after):
            problem = "a # would cut this text short"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=node.end_mark)
        return super().construct_scalar(node)


def read_yaml(path: Path) -> Any:
    try:
        return yaml.load(read_text(path), _TextLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{path}, line {mark.line + 1}" if mark else path
        cause = getattr(error, "problem", None) or str(error).partition("\n")[0]
        raise BedsideError(
            f"{place}: not valid YAML ({cause}). Indent with spaces, and quote text that "
            "holds a colon or a #."
        ) from None


def resolve(base: Path, written: str) -> Path:
    """A path as a user wrote it, which may start from their home folder."""
    return Path(written).expanduser() if written[:2] in ("~/", "~\\") else base / written


def validate(shape: type[Shape], content: Any, place: str, cure: str) -> Shape:
    try:
        return shape.model_validate(content)
    except ValidationError as error:
        # A misspelt key explains the missing one, so it is named first.
        first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        path = ".".join(str(part + 1 if isinstance(part, int) else part) for part in first["loc"])
        cause = {
            "missing": "missing",
            "extra_forbidden": "not a known key",
            "model_type": "should hold keys and values",
        }.get(first["type"], first["msg"].removeprefix("Value error, "))
        raise BedsideError(f"{place}: {f'{path}: ' if path else ''}{cause}. {cure}") from None


def refuse_repeats(path: Path, keys: Iterable[tuple[str, str]]) -> None:
    """`keys` pairs each place in the file, such as "line 3", with what must be unique there."""
    first: dict[str, str] = {}
    for place, key in keys:
        if key in first:
            raise BedsideError(
                f"{path}, {place}: {key} is also at {first[key]}. Keep one, or change one."
            )
        first[key] = place
