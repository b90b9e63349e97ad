"""`bedside.delete`: removes a run and its text for good."""

import logging
import shutil
import sqlite3
from pathlib import Path
from typing import TypedDict

from bedside import wording
from bedside.controls import ruled_id
from bedside.errors import BedsideError
from bedside.store import DEFAULT_WORKSPACE, PathLike, Store, open_store
from bedside.store.database import claim
from bedside.store.runs import CALLS_READ

log = logging.getLogger("bedside")

_PACKETS = "SELECT token FROM packets JOIN reviews ON packets.review = reviews.id WHERE run = ?"
_OWNED = (
    "reviews",
    "parked",
    "pinned",
    "abandoned",
    "batch_limits",
    "audits",
    "controls",
    "outcomes",
    "items",
)
_ROWS = (
    f"ratings WHERE packet IN ({_PACKETS})",
    f"rater_scores WHERE packet IN ({_PACKETS})",
    f"packet_aliases WHERE packet IN ({_PACKETS})",
    f"packets WHERE token IN ({_PACKETS})",
    "batches WHERE token IN (SELECT batch FROM parked WHERE run = ?)",
    *(f"{table} WHERE run = ?" for table in _OWNED),
    "runs WHERE id = ?",
)
# Also the calls of runs deleted earlier, which only this one still used. The run 0 is no run's.
ORPHANED = "run != 0 AND run NOT IN (SELECT id FROM runs)"
_IN_USE = f"SELECT value FROM {CALLS_READ}"


class Deletion(TypedDict):
    run: str
    calls: int
    reviews: list[str]
    kept_calls: int  # which other runs use
    kept_for: list[str]


def delete(run: str, *, workspace: PathLike = DEFAULT_WORKSPACE) -> Deletion:
    """Deletes a run with its calls, reviews and reports. Calls that other runs use are kept."""
    with open_store(workspace) as store:
        record, database = store.runs.find(run), store.database
        with claim(Path(workspace), record.name):
            reviews = store.reviews.names(record.id)
            _remove_files(Path(workspace), record.name, reviews)
            database.execute("PRAGMA secure_delete = ON")
            with store.transaction():
                users = database.execute(
                    f"SELECT name, value FROM runs, {CALLS_READ} WHERE run = runs.id "
                    "AND run != ?1 AND value IN (SELECT id FROM calls WHERE run = ?1 "
                    f"UNION {_IN_USE} WHERE run = ?1)",
                    (record.id,),
                ).fetchall()
                _drop_ruled_controls(store, record.id, reviews)
                for rows in _ROWS:
                    database.execute(f"DELETE FROM {rows}", (record.id,))
                unused = f"DELETE FROM calls WHERE {ORPHANED} AND id NOT IN ({_IN_USE})"
                calls = database.execute(unused).rowcount
        _scrub(database)
    return Deletion(
        run=record.name,
        calls=calls,
        reviews=reviews,
        kept_calls=len({call for _, call in users}),
        kept_for=sorted({name for name, _ in users}),
    )


def _drop_ruled_controls(store: Store, run: int, reviews: list[str]) -> None:
    """Takes the conversations that raters ruled on out of other runs' controls."""
    keys = (task.key for name in reviews for task in store.reviews.find(name).tasks)
    ids = {ruled_id(key.item, case) for key in keys for case in key.cases.values()}
    for other in store.runs.all() if ids else ():
        for key, sitting in store.controls.sittings(other).items():
            if gone := [each for each in sitting.ruled if each.control.item.id in ids]:
                kept = [each for each in sitting.ruled if each not in gone]
                store.controls.save(other, *key, sitting._replace(ruled=kept))
                # A judge's answer may quote them, so it goes too, unless a verdict rests on it.
                store.database.executemany(
                    f"UPDATE calls SET run = ? WHERE id = ? AND id NOT IN ({_IN_USE})",
                    [(run, call) for each in gone for call in each.calls],
                )


def _remove_files(workspace: Path, run: str, reviews: list[str]) -> None:
    folders = [workspace / "packets" / name for name in reviews]
    folders += [
        workspace / shelf / name
        for shelf in ("reports", "exports", "cards")
        for name in (run, f"{run},no-text")
    ]
    folders += workspace.glob("trends/trend*")  # which may quote its criteria
    # A store may come from someone else, so a name in it is not trusted to stay on its shelf.
    for folder in (each for each in folders if each.resolve().parent.parent == workspace.resolve()):
        try:
            if folder.exists():
                shutil.rmtree(folder)
        except OSError as error:
            raise BedsideError(
                f"Cannot delete {folder}: {error.strerror}. Close it, and try again."
            ) from None


def _scrub(database: sqlite3.Connection) -> None:
    """Rewrites the file, since its free pages and its log hold older copies of the rows."""
    cure = wording.command(["sqlite3", database.execute("PRAGMA database_list").fetchone()[2]])
    try:
        database.execute("VACUUM")
        busy = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    except sqlite3.OperationalError:
        busy = True
    if busy:
        log.warning(
            "The run is deleted, but traces of its text may remain, since the store is in use or "
            f"its disk is full. Later, run: {cure} VACUUM"
        )
