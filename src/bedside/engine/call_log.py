"""The append-only log of calls, as one run sees it."""

import hashlib
import json
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypedDict

from bedside.engine.run_store import RunRecord, now
from bedside.models.base import Model, Output, Request

_COLUMNS = (
    "id, attempt, made, text, ending, stop_reason, reasoning, reported_model, "
    "input_tokens, output_tokens, settings, departures"
)


@dataclass(frozen=True, slots=True)
class Call:
    id: int
    attempt: int
    made: str
    output: Output


class Usage(TypedDict):
    name: str
    calls: int
    calls_last_time: int
    input_tokens: int | None
    output_tokens: int | None


def call_key(model: Model, request: Request) -> bytes:
    """Changing what goes into a key makes every stored call unreachable."""
    parts = [
        model.identity,
        [[message.role, message.content] for message in request.messages],
        request.suffix,
        request.settings,
        request.sample,
        request.item if model.keyed_by_item else None,
    ]
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).digest()


class _NoRun(NamedTuple):
    id: int = 0
    fresh: bool = False
    horizon: int = 0
    resumed: str = ""


_NO_RUN = _NoRun()


class CallLog:
    def __init__(self, database: sqlite3.Connection, run: RunRecord | None) -> None:
        """Calls that belong to no run, such as a screen's, are logged under the run 0."""
        self._database = database
        self._run = run or _NO_RUN

    def attempts(self, key: bytes, *, own_only: bool = False) -> list[Call]:
        """The stored answers that this run may use, the preferred one first.

        The run's own come first, then the newest from before it began, then the oldest since.
        So nothing that a later run buys can change which answer this run takes.
        """
        run = self._run
        rows = self._database.execute(
            f"SELECT {_COLUMNS} FROM calls WHERE key = ?1 AND (run = ?2 OR NOT ?3) "
            "ORDER BY run != ?2, id > ?4, abs(id - ?4)",
            (key, run.id, run.fresh or own_only, run.horizon),
        )
        return [_call(row) for row in rows]

    def texts(self, ids: Iterable[int]) -> dict[int, str]:
        query = "SELECT id, text FROM calls WHERE id IN (SELECT value FROM json_each(?))"
        return dict(self._database.execute(query, (json.dumps(list(ids)),)))

    def append(self, key: bytes, attempt: int, name: str, request: Request, output: Output) -> Call:
        [row] = self._database.execute(
            "INSERT INTO calls VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) "
            f"RETURNING {_COLUMNS}",
            (
                key,
                attempt,
                self._run.id,
                name,
                request.item,
                request.sample,
                now(),
                output.input_tokens,
                output.output_tokens,
                _storable(output.reported_model),
                json.dumps(output.settings),
                json.dumps(output.departures),
                output.ending,
                _storable(output.stop_reason),
                _storable(output.text),
                _storable(output.reasoning),
            ),
        ).fetchall()
        return _call(row)

    def usage(self) -> list[Usage]:
        """What the run has bought from each model and judge. Unreported tokens are None."""
        rows = self._database.execute(
            "SELECT name, count(*), sum(made >= ?), sum(input_tokens), sum(output_tokens) "
            "FROM calls WHERE run = ? GROUP BY name ORDER BY name",
            (self._run.resumed, self._run.id),
        )
        return [
            Usage(
                name=name, calls=calls, calls_last_time=last, input_tokens=read, output_tokens=out
            )
            for name, calls, last, read, out in rows
        ]


def _call(row: Any) -> Call:
    id, attempt, made, *plain, settings, departures = row
    fields: list[Any] = [*plain, json.loads(settings), tuple(json.loads(departures))]
    return Call(id, attempt, made, Output(*fields))


def _storable(text: str | None) -> str | None:
    """JSON can carry half of a surrogate pair, which UTF-8 cannot."""
    return text if text is None or text.isascii() else text.encode(errors="replace").decode()
