"""A run's labels, such as `version=1.4`."""

import re
from collections.abc import Iterable, Mapping

from bedside.errors import BedsideError

_KEY = re.compile(r"\w[\w.-]{0,39}")
_LONGEST_VALUE = 200


def parse(written: Iterable[str] | None) -> dict[str, str]:
    """Returns the labels that --label gives."""
    labels: dict[str, str] = {}
    for each in written or ():
        key, _, value = (part.strip() for part in each.partition("="))
        if labels.setdefault(key, value) != value:
            raise BedsideError(f"--label gives {key[:40]} two values. Keep one.")
    check(labels)
    return labels


def check(labels: Mapping[str, str]) -> None:
    if not isinstance(labels, Mapping):
        raise BedsideError('Give labels as a dict, such as {"version": "1.4"}.')
    for key, value in labels.items():
        if not (isinstance(key, str) and _KEY.fullmatch(key)):
            raise BedsideError(
                f"'{key!s:.40}' cannot name a label. Write --label KEY=VALUE, with a KEY of up to "
                "40 letters, digits, dots and dashes."
            )
        if not (
            isinstance(value, str) and 0 < len(value) <= _LONGEST_VALUE and value.isprintable()
        ):
            raise BedsideError(
                f"The label {key} needs a value: one line of text, of up to {_LONGEST_VALUE} "
                f"characters, as in --label {key}=1.4."
            )


def written(labels: Mapping[str, str]) -> list[str]:
    return [f"{key}={value}" for key, value in labels.items()]


def flags(labels: Mapping[str, str]) -> list[str]:
    return [word for each in written(labels) for word in ("--label", each)]
