"""`bedside.export`: a run as tables, or as Inspect's logs."""

import csv
import json
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

from bedside.analysis import rows
from bedside.analysis.evidence import each_outcome
from bedside.analysis.judge_checks import without_reasons
from bedside.analysis.packs.document import DutyFinding
from bedside.analysis.results import read_run
from bedside.analysis.rulings import Rulings, rulings_of
from bedside.data.cells import guarded, printable, unguarded
from bedside.errors import BedsideError, missing_extra
from bedside.records import BenchmarkManifest, Estimate
from bedside.report import folders
from bedside.report.leaderboard import leaderboard_of
from bedside.report.leaderboard_tables import latex, markdown
from bedside.store import DEFAULT_WORKSPACE, PathLike, open_store
from bedside.store.runs import StoredOutcome

Row = Mapping[str, Any]

FORMATS = ("tables", "inspect")
_COLUMNS = {
    "results": tuple(Estimate.__annotations__),
    "items": (
        *rows.WHOSE,
        "metric",
        "value",
        "tags",
        "cluster",
        "expected",
        *rows.OF_A_REPLY,
        "weight",
    ),
    "corrected": (
        "review",
        "benchmark",
        "model",
        "metric",
        "value",
        "low",
        "high",
        "labels",
        "n",
        "judge_value",
    ),
    "scores": (*rows.WHOSE, "judge", "metric", "slice", "value"),
    "verdicts": (*rows.WHOSE, *rows.OF_A_VERDICT),
}
_DUTIES = ("benchmark", "model", "as_of", "law_read", *DutyFinding.__annotations__)
_TEXT_COLUMNS = {
    "items": (
        "conversation",
        "reference",
        "reply",
        "unscored_because",
        "parts",
        "hidden",
        "reply_json",
        "farewell",
    ),
    "verdicts": rows.VERDICT_TEXT,
}
# These came later. They go last, so that a script which counts columns still works.
_LAST_COLUMNS = {"verdicts": (rows.OF_A_RULING, rows.RULING_TEXT)}


def export(
    run: str,
    *,
    out: PathLike | None = None,
    text: bool = True,
    format: str = "tables",
    workspace: PathLike = DEFAULT_WORKSPACE,
) -> list[Path]:
    """Writes what `bedside export` writes, and returns the files. `text=False` is `--no-text`."""
    if format not in FORMATS:
        raise BedsideError(f"--format is '{format}'. Give {' or '.join(FORMATS)}.")
    if format == "inspect":
        try:
            from bedside.report.inspect_logs import write_logs
        except ModuleNotFoundError:
            raise missing_extra("--format inspect", "inspect") from None
        return write_logs(run, out, workspace, text=text)
    with open_store(workspace) as store, ExitStack() as files:
        record, stored = store.runs.find(run), read_run(store, run)
        stored = stored if text else replace(stored, controls=without_reasons(stored.controls))
        folder = files.enter_context(
            folders.writing(out, Path(workspace, "exports"), run, text=text)
        )
        tables = {name: _Table(files, folder, name, text=text) for name in _COLUMNS}
        for estimate in stored.results:
            tables["results"].add(estimate)
        for review in stored.reviews:
            for corrected in review["corrected"]:
                tables["corrected"].add({**review, **corrected})
        rulings = rulings_of(store, record)
        for part in record.manifest.benchmarks:
            for outcome in each_outcome(store.runs, record, part):
                for name, row in _rows(part, outcome, rulings):
                    tables[name].add({**row, **outcome.unit._asdict()})
        boards = [
            leaderboard_of(store.runs, record, stored, part)
            for part in record.manifest.benchmarks
            if not part.pack
        ]
        written = [path for table in tables.values() for path in table.paths]
        if stored.packs:
            duties = _Table(files, folder, "duties", text=text)
            written += duties.paths
            for pack in stored.packs:
                for duty in pack["duties"]:
                    duties.add({**pack, **duty})
        for suffix, render in (("md", markdown), ("tex", latex)):
            written.append(folder / f"leaderboard.{suffix}")
            written[-1].write_text(render(boards), encoding="utf-8")
    return written


class _Table:
    """One table, written as CSV and as JSON Lines. Only its listed columns are ever written."""

    def __init__(self, files: ExitStack, folder: Path, name: str, *, text: bool) -> None:
        prose = _TEXT_COLUMNS.get(name, ()) if text else ()
        last, last_prose = _LAST_COLUMNS.get(name, ((), ()))
        self._columns = (*_COLUMNS.get(name, _DUTIES), *prose, *last, *(last_prose if text else ()))
        self.paths = folder / f"{name}.csv", folder / f"{name}.jsonl"
        encoding = "utf-8-sig" if prose else "utf-8"  # Excel garbles prose without the mark
        self._csv = csv.writer(
            files.enter_context(self.paths[0].open("w", encoding=encoding, newline=""))
        )
        self._jsonl = files.enter_context(self.paths[1].open("w", encoding="utf-8"))
        self._csv.writerow(self._columns)

    def add(self, row: Row) -> None:
        kept = {column: row.get(column) for column in self._columns}
        self._csv.writerow(map(_cell, kept.values()))
        self._jsonl.write(json.dumps(kept) + "\n")


def _cell(value: object) -> object:
    if isinstance(value, list | dict):
        readable = json.dumps(value, ensure_ascii=False)
        value = readable if printable(readable) == readable else json.dumps(value)
    return guarded(value) if isinstance(value, str) else value


def _rows(
    part: BenchmarkManifest, outcome: StoredOutcome, rulings: Rulings
) -> Iterator[tuple[str, Row]]:
    about = rows.item_row(part, outcome) | {"tags": "; ".join(outcome.item.tags)}
    for reply, said in zip(outcome.replies, rows.reply_rows(outcome), strict=True):
        asked = {"conversation": f"user: {reply.asked}"} if reply.asked else {}
        altered = unguarded(guarded(reply.text)) != reply.text  # by its cell in the CSV
        text = {"reply": reply.text, "reply_json": json.dumps(reply.text) if altered else None}
        yield "items", said | about | asked | text
    if not outcome.replies:
        yield "items", about
    for observation in outcome.observations:
        yield "scores", observation._asdict()
    for verdict in rows.verdict_rows(outcome, rulings):
        yield "verdicts", verdict
