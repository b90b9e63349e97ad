"""Opens a workspace's database: private, ignored by git, and of a format that we know."""

import hashlib
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib import resources
from pathlib import Path

from filelock import FileLock, Timeout

from bedside.errors import BedsideError

FORMAT = 1
STORE_FILE = "store.sqlite"


@contextmanager
def connect(workspace: Path, *, create: bool) -> Iterator[sqlite3.Connection]:
    path = workspace / STORE_FILE
    try:
        if not path.exists():
            if not create:
                raise BedsideError(f"{workspace} holds no runs. Check --workspace.")
            _lay_out(workspace)
    except OSError as error:
        raise BedsideError(
            f"Cannot make a workspace at {workspace}: {error.strerror}. "
            "Choose another with --workspace."
        ) from None
    try:
        # One thread uses it at a time, though not always the one that opened it.
        database = sqlite3.connect(path, timeout=60, isolation_level=None, check_same_thread=False)
        with closing(database):
            _check_format(database, path)
            database.execute("PRAGMA synchronous = NORMAL")  # with WAL, safe when killed
            yield database
    except sqlite3.DatabaseError as error:
        raise BedsideError(
            f"Cannot use the store {path}: {error}. Check the disk's free space and the file's "
            "permissions, or choose another --workspace."
        ) from None


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[None]:
    database.execute("BEGIN IMMEDIATE")
    with database:
        yield


@contextmanager
def claim(workspace: Path, work: str) -> Iterator[None]:
    """Keeps a second process from paying for the same work. A killed process leaves no lock."""
    digest = hashlib.sha256(work.encode()).hexdigest()[:16]
    try:
        held = FileLock(workspace / f"{STORE_FILE}.{digest}.lock").acquire(timeout=0)
    except Timeout:
        raise BedsideError(
            "Another process is working on this run. Wait for it to end, or stop it."
        ) from None
    except OSError as error:
        raise BedsideError(
            f"Cannot write in {workspace}: {error.strerror}. Check its permissions."
        ) from None
    with held:
        yield


def _lay_out(workspace: Path) -> None:
    workspace.mkdir(parents=True, exist_ok=True)
    ours = not any(workspace.iterdir())  # a folder that holds other things is left as it is
    if ours:
        workspace.chmod(0o700)
    if not (ignore := workspace / ".gitignore").exists():
        ignore.write_text("*\n" if ours else f"/{STORE_FILE}*\n", encoding="utf-8")
    (workspace / STORE_FILE).touch(0o600)


def _check_format(database: sqlite3.Connection, path: Path) -> None:
    def version() -> int:
        return int(database.execute("PRAGMA user_version").fetchone()[0])

    if version() == 0:
        database.execute("PRAGMA journal_mode = WAL")
        schema = resources.files(__package__).joinpath("schema.sql").read_text(encoding="utf-8")
        with transaction(database):
            if version() == 0:  # unless another process got here first
                for statement in schema.split(";\n"):
                    database.execute(statement)
                database.execute(f"PRAGMA user_version = {FORMAT}")
    if version() > FORMAT:
        raise BedsideError(
            f"{path} has format {version()}, from a newer Bedside; this one reads format "
            f"{FORMAT}. Upgrade Bedside."
        )
