"""Runs, and the items and outcomes that each one owns."""

import json
import sqlite3
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, datetime
from functools import partial
from itertools import product
from typing import NamedTuple, TypedDict

from pydantic import TypeAdapter

from bedside import wording
from bedside.errors import BedsideError, Unscored
from bedside.records import Item, Manifest, Observation, Outcome, Reply, Verdict
from bedside.store.database import transaction

StoredItem = tuple[Item, list[Observation]]  # with what stands for it until it has been run
PlainObservation = tuple[str, str | None, str | None, float | None, float | None, float | None]

_MANIFEST = TypeAdapter(Manifest)
_ITEM = TypeAdapter(Item)
_REPLIES = TypeAdapter(tuple[Reply, ...])
_VERDICTS = TypeAdapter(tuple[Verdict, ...])
_PLAIN_OBSERVATIONS = TypeAdapter(list[PlainObservation])
CALLS_READ = (
    "(SELECT run, calls FROM outcomes UNION ALL SELECT run, calls FROM controls), json_each(calls)"
)
_UNIT = "(run, benchmark, model, item, sample) = (?, ?, ?, ?, ?)"


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


@dataclass(frozen=True)
class RunRecord:
    id: int
    name: str
    fresh: bool
    horizon: int
    started: str
    resumed: str
    manifest: Manifest

    @property
    def asked(self) -> str:
        """When it began to ask for its replies, which for a regraded run was in another."""
        return self.manifest.regraded.started if self.manifest.regraded else self.started


class Unit(NamedTuple):
    """One item put to one model once."""

    benchmark: str
    model: str
    item: str
    sample: int


@dataclass(frozen=True, slots=True)
class StoredOutcome:
    """An item with its outcome. Verdicts and calls are read when used, so need the store open."""

    unit: Unit
    item: Item
    reasons: list[str]  # why it is unscored
    observations: list[Observation]
    replies: tuple[Reply, ...]
    _read: Callable[[Unit, str], str] = field(repr=False)

    @property
    def verdicts(self) -> tuple[Verdict, ...]:
        return _VERDICTS.validate_python(json.loads(self._read(self.unit, "verdicts")))

    @property
    def calls(self) -> set[int]:
        """Returns the id of every call that was read for it, unreadable ones too."""
        return set(json.loads(self._read(self.unit, "calls")))

    def with_verdicts(
        self, verdicts: tuple[Verdict, ...], observations: list[Observation]
    ) -> "StoredOutcome":
        """Returns it as if graded otherwise. Nothing is stored."""

        def read(unit: Unit, column: str) -> str:
            if column == "verdicts":
                return _to_json(_VERDICTS.dump_python(verdicts))
            return self._read(unit, column)

        return replace(self, observations=observations, _read=read)


class Grading(TypedDict):
    """One judge's grading of one reply, both packed and one criterion at a time."""

    pairs: list[list[float | None]]  # of verdicts
    shift: float  # in the score


Gradings = dict[str, Grading | None]  # by judge; None where a verdict is missing


def as_stored(item: Item) -> Item:
    """Returns the item as it would be read back, with its details as plain JSON."""
    return replace(_ITEM.validate_json(_dumped(item)), flow=item.flow) if item.details else item


def _dumped(item: Item) -> bytes:
    return _ITEM.dump_json(item, exclude={"flow"})  # which the run's manifest holds, once


class RunStore:
    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database

    def all(self) -> list[RunRecord]:
        return self._select("1")

    def named(self, name: str) -> RunRecord | None:
        return next(iter(self._select("name = ?", name)), None)

    def find(self, name: str) -> RunRecord:
        if record := self.named(name):
            return record
        guess = wording.did_you_mean(name, (each.name for each in self.all()))
        raise BedsideError(f"There is no run '{name}'.{guess} `bedside runs` shows them all.")

    def latest_unnamed(self, fingerprint: str) -> RunRecord | None:
        return next(reversed(self._select("fingerprint = ?", fingerprint)), None)

    def latest_made_by(self, command: Sequence[str]) -> RunRecord | None:
        unnamed = reversed(self._select("fingerprint IS NOT NULL"))
        return next((each for each in unnamed if each.manifest.command == tuple(command)), None)

    def _select(self, where: str, *values: str) -> list[RunRecord]:
        columns = "id, name, fresh, horizon, started, resumed, manifest"
        rows = self.database.execute(
            f"SELECT {columns} FROM runs WHERE {where} ORDER BY id", values
        )
        return [
            RunRecord(
                id, name, bool(fresh), horizon, started, resumed, _MANIFEST.validate_json(text)
            )
            for id, name, fresh, horizon, started, resumed, text in rows
        ]

    def create(
        self, name: str, fingerprint: str | None, manifest: Manifest, *, fresh: bool
    ) -> RunRecord:
        self.database.execute(
            "INSERT INTO runs VALUES (NULL, ?1, ?2, ?3, (SELECT ifnull(max(id), 0) FROM calls), "
            "?4, ?4, ?5)",
            (name, fingerprint, fresh, now(), _to_json(asdict(manifest))),
        )
        return self._select("name = ?", name)[0]

    def insert(self, run: RunRecord) -> None:
        """Stores a run of another store under the same id, with nothing that it owns."""
        times, manifest = (run.started, run.resumed), _to_json(asdict(run.manifest))
        self.database.execute(
            "INSERT INTO runs VALUES (?, ?, NULL, ?, ?, ?, ?, ?)",
            (run.id, run.name, run.fresh, run.horizon, *times, manifest),
        )

    def mark_resumed(self, run: RunRecord, fingerprint: str) -> None:
        """Notes the time. Once another command extends a run, the first no longer leads to it."""
        self.database.execute(
            "UPDATE runs SET resumed = ?, fingerprint = iif(fingerprint = ?, fingerprint, NULL) "
            "WHERE id = ?",
            (now(), fingerprint, run.id),
        )

    def copy_to(self, other: "RunStore", run: RunRecord) -> None:
        """Copies a run into another store, with every call that it made or read."""
        owned = "items", "outcomes", "audits", "controls", "abandoned", "pinned"
        tables = dict.fromkeys(owned, "run = ?1")
        read = f"SELECT value FROM {CALLS_READ} WHERE run = ?1"
        tables |= {"runs": "id = ?1", "calls": f"run = ?1 OR id IN ({read})"}
        with transaction(other.database):
            for table, where in tables.items():
                rows = self.database.execute(f"SELECT * FROM {table} WHERE {where}", (run.id,))
                marks = ", ".join("?" for _ in rows.description)
                other.database.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", rows)

    def has_batches(self, run: RunRecord) -> bool:
        query = "SELECT 1 FROM parked WHERE run = ? AND batch IS NOT NULL"
        return bool(self.database.execute(query, (run.id,)).fetchone())

    def save_manifest(self, run: RunRecord, manifest: Manifest) -> None:
        self.database.execute(
            "UPDATE runs SET manifest = ? WHERE id = ?", (_to_json(asdict(manifest)), run.id)
        )

    def save_items(
        self, run: RunRecord, benchmark: str, items: Iterable[tuple[Item, Sequence[Observation]]]
    ) -> None:
        for position, (item, blank) in enumerate(items):
            texts = _dumped(item).decode(), _to_json(blank)
            self.database.execute(
                "INSERT OR REPLACE INTO items VALUES (?, ?, ?, ?, ?, ?)",
                (run.id, benchmark, item.id, position, *texts),
            )

    def items(self, run: RunRecord, benchmark: str) -> list[StoredItem]:
        rows = self.database.execute(
            "SELECT item, blank FROM items WHERE run = ? AND benchmark = ? ORDER BY position",
            (run.id, benchmark),
        )
        stored = [(_ITEM.validate_json(item), _observations(blank)) for item, blank in rows]
        flow = next((each.flow for each in run.manifest.benchmarks if each.name == benchmark), None)
        return [(replace(item, flow=flow), blank) for item, blank in stored] if flow else stored

    def clear(self, run: RunRecord, benchmark: str) -> None:
        """Drops items and outcomes, which the stored calls can give again."""
        for table in ("items", "outcomes", "audits"):
            self.database.execute(
                f"DELETE FROM {table} WHERE run = ? AND benchmark = ?", (run.id, benchmark)
            )

    def drop_controls(self, run: RunRecord, judges: Iterable[str]) -> None:
        query = "DELETE FROM controls WHERE run = ? AND judge = ?"
        self.database.executemany(query, [(run.id, each) for each in judges])

    def save_outcome(
        self, run: RunRecord, unit: Unit, outcome: Outcome, calls: Iterable[int] = ()
    ) -> None:
        reasons = [f"{unit.model}: {reply.reason}" for reply in outcome.replies if reply.reason]
        reasons += [f"{each.judge}: {each.reason}" for each in outcome.verdicts if each.reason]
        self.database.execute(
            "INSERT OR REPLACE INTO outcomes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                run.id,
                *unit,
                all(each.value is not None for each in outcome.observations),
                _to_json(list(dict.fromkeys(reasons))),
                _to_json(outcome.observations),
                _to_json(_REPLIES.dump_python(outcome.replies)),
                _to_json(_VERDICTS.dump_python(outcome.verdicts)),
                _to_json(sorted(calls)),
            ),
        )

    def save_audit(self, run: RunRecord, unit: Unit, gradings: Gradings) -> None:
        self.database.execute(
            "INSERT OR REPLACE INTO audits VALUES (?, ?, ?, ?, ?, ?, ?)",
            (run.id, *unit, all(gradings.values()), _to_json(gradings)),
        )

    def audits(self, run: RunRecord) -> dict[Unit, Gradings]:
        rows = self.database.execute(
            "SELECT benchmark, model, item, sample, gradings FROM audits WHERE run = ? "
            "ORDER BY 1, 2, 3, 4",
            (run.id,),
        )
        return {Unit._make(unit): json.loads(gradings) for *unit, gradings in rows}

    def keep_audits(self, run: RunRecord, sample: Collection[Unit]) -> None:
        """Drops the audits outside `sample`, which is drawn again when a run grows."""
        self.database.executemany(
            f"DELETE FROM audits WHERE {_UNIT}",
            [(run.id, *unit) for unit in self.audits(run) if unit not in sample],
        )

    def scored_units(self, run: RunRecord) -> set[Unit]:
        rows = self.database.execute(
            "SELECT benchmark, model, item, sample FROM outcomes WHERE run = ? AND scored",
            (run.id,),
        )
        return set(map(Unit._make, rows))

    def outcomes(
        self, run: RunRecord, benchmark: str, model: str, items: Iterable[StoredItem]
    ) -> Iterator[StoredOutcome]:
        """Yields each sample of each item, in order. One that has not been run is unscored."""
        for stored, sample in product(items, range(1, run.manifest.samples + 1)):
            yield self.outcome(run, Unit(benchmark, model, stored[0].id, sample), stored)

    def outcome(self, run: RunRecord, unit: Unit, stored: StoredItem) -> StoredOutcome:
        query = f"SELECT reasons, observations, replies FROM outcomes WHERE {_UNIT}"
        (item, blank), read = stored, partial(self._read_list, run)
        if (row := self.database.execute(query, (run.id, *unit)).fetchone()) is None:
            return StoredOutcome(unit, item, [Unscored.NOT_RUN], blank, (), read)
        replies = _REPLIES.validate_python(json.loads(row[2]))
        return StoredOutcome(unit, item, json.loads(row[0]), _observations(row[1]), replies, read)

    def _read_list(self, run: RunRecord, unit: Unit, column: str) -> str:
        query = f"SELECT {column} FROM outcomes WHERE {_UNIT}"
        return next((text for (text,) in self.database.execute(query, (run.id, *unit))), "[]")

    def values(
        self, run: RunRecord, benchmark: str, model: str
    ) -> Iterator[tuple[str, int, list[PlainObservation], int | None]]:
        """Yields item, sample, observations and reply's length: numbers alone, to read in bulk."""
        rows = self.database.execute(
            "SELECT item, sample, observations, length(json_extract(replies, '$[#-1].text')) "
            "FROM outcomes WHERE run = ? AND benchmark = ? AND model = ?",
            (run.id, benchmark, model),
        )
        for item, sample, observations, length in rows:
            yield item, sample, _PLAIN_OBSERVATIONS.validate_json(observations), length


def _to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), allow_nan=False)


def _observations(text: str) -> list[Observation]:
    return list(map(Observation._make, json.loads(text)))
