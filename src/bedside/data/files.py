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


def read_text(path: Path, encoding: str = "utf-8-sig") -> str:
    try:
        return _unpacked(path).decode(encoding)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BedsideError(f"{path}, line {line}: not UTF-8 text. Save it as UTF-8.") from None


def parse_json(text: str, place: Path | str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise BedsideError(
            f"{place}, line {error.lineno}: not JSON ({error.msg}). Mend that line."
        ) from None
    except (ValueError, RecursionError):
        raise BedsideError(f"{place} holds JSON that is too large or deep. Flatten it.") from None


def read_json_list(path: Path) -> Iterator[tuple[str, Any]]:
    """Each element of a JSON list, or each line of JSON Lines, with its place."""
    text = read_text(path)
    if text.lstrip().startswith("["):
        return ((f"record {at}", each) for at, each in enumerate(parse_json(text, path), start=1))
    return ((f"line {number}", row) for number, row in read_json_lines(path))


def read_records(path: Path, shape: type[Shape], cure: str) -> dict[str, Shape]:
    """By their places in a JSON list or in JSON Lines."""
    return {at: validate(shape, each, f"{path}, {at}", cure) for at, each in read_json_list(path)}


def read_folder(path: Path, pattern: str) -> dict[str, str]:
    """The texts by name, from a folder or from the bundle that the cache keeps of one."""
    if path.is_dir():
        files = (file for file in sorted(path.rglob(pattern)) if not file.name.startswith("."))
        return {file.relative_to(path).as_posix(): read_text(file) for file in files}
    if path.suffix:
        raise BedsideError(
            f"{path} is not a folder. Give the folder that holds the {pattern} files."
        )
    return dict(parse_json(read_text(path), path))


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
