"""Remembers where the model of redaction found names, by a keyed hash. It holds no text."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from bedside.errors import BedsideError


class TagCache:
    def __init__(self, path: Path) -> None:
        self._path = path

    def get(self, keys: Iterable[bytes]) -> dict[bytes, Sequence[Any]]:
        with self._opened() as database:
            query = "SELECT key, tags FROM tags WHERE key = ?"
            rows = (row for key in keys for row in database.execute(query, (key,)))
            return {key: json.loads(tags) for key, tags in rows}

    def put(self, tags: Mapping[bytes, Sequence[Any]]) -> None:
        rows = [(key, json.dumps(each, separators=(",", ":"))) for key, each in tags.items()]
        with self._opened() as database, database:
            database.executemany("INSERT OR IGNORE INTO tags VALUES (?, ?)", rows)

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self._path, timeout=60)) as database:
                database.execute(
                    "CREATE TABLE IF NOT EXISTS tags (key BLOB PRIMARY KEY, tags) WITHOUT ROWID"
                )
                yield database
        except (sqlite3.DatabaseError, json.JSONDecodeError) as error:
            raise BedsideError(
                f"Cannot use {self._path} ({error}). Check its disk's free space, or delete it: "
                "it only saves time."
            ) from None
