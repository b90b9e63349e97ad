"""How each judge of a run did on its controls."""

import json
import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from pydantic import TypeAdapter

from bedside.controls import RULED
from bedside.records import ControlResult
from bedside.store.runs import RunRecord

_RESULTS = TypeAdapter(list[ControlResult])


class Sitting(NamedTuple):
    """One judge's controls on one benchmark."""

    results: Sequence[ControlResult]
    unchecked: str = ""  # why there are none
    ruled: Sequence[ControlResult] = ()  # on raters' rulings, which the rule for passing ignores


def _sitting(every: Sequence[ControlResult], unchecked: str) -> Sitting:
    results, ruled = ([e for e in every if (e.control.kind == RULED) == of] for of in (False, True))
    return Sitting(results, unchecked, ruled)


class ControlStore:
    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database

    def sittings(self, run: RunRecord, only: str | None = None) -> dict[tuple[str, str], Sitting]:
        """Returns them by benchmark and judge. `only` names one benchmark."""
        query = "SELECT benchmark, judge, results, unchecked FROM controls WHERE run = ?"
        return {
            (benchmark, judge): _sitting(_RESULTS.validate_json(results), unchecked)
            for benchmark, judge, results, unchecked in self.database.execute(query, (run.id,))
            if only in (None, benchmark)
        }

    def save(self, run: RunRecord, benchmark: str, judge: str, sitting: Sitting) -> None:
        every = [*sitting.results, *sitting.ruled]
        results = _RESULTS.dump_json(every).decode()
        calls = json.dumps(sorted({id for each in every for id in each.calls}))
        self.database.execute(
            "INSERT OR REPLACE INTO controls VALUES (?, ?, ?, ?, ?, ?)",
            (run.id, benchmark, judge, results, sitting.unchecked, calls),
        )
