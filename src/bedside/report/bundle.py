"""The evidence behind a gate's answer, as one zip file that another machine can check."""

import hashlib
import json
import tempfile
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from bedside import wording
from bedside.data.files import LARGEST_FILE, parse_json, read_text
from bedside.engine.run_store import RunStore
from bedside.engine.workspace import STORE_FILE, connect
from bedside.errors import BedsideError
from bedside.report import gate
from bedside.report.page import write_page
from bedside.study.config import Threshold
from bedside.study.gating import weigh
from bedside.study.rescoring import rescore
from bedside.study.results import find_run, load

CHECKSUMS = "SHA256SUMS"
_LARGEST_UNPACKED = 10 * LARGEST_FILE
_COPY = """
INSERT INTO runs SELECT * FROM whole.runs WHERE name IN (SELECT value FROM json_each(?1));
INSERT INTO items SELECT * FROM whole.items WHERE run IN (SELECT id FROM runs);
INSERT INTO outcomes SELECT * FROM whole.outcomes WHERE run IN (SELECT id FROM runs);
INSERT INTO audits SELECT * FROM whole.audits WHERE run IN (SELECT id FROM runs);
INSERT INTO calls SELECT * FROM whole.calls
WHERE run IN (SELECT id FROM runs) OR id IN (SELECT value FROM outcomes, json_each(calls))"""


def write_bundle(found: Mapping[str, Any], path: Path, workspace: Path) -> str:
    """Gives the file's SHA-256, which is what to keep apart from it."""
    runs = list(dict.fromkeys(filter(None, (found["run"], found["baseline"]))))
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        _copy_runs(workspace, folder, runs)
        texts = {"gate.json": json.dumps(found, indent=1), "gate.md": gate.markdown(found)}
        texts["thresholds.json"] = json.dumps(found["thresholds"], indent=1)
        for role, name in zip(("run", "baseline"), runs, strict=False):
            run = load(name, workspace=folder)
            write_page(run, folder, folder / f"{role}-report")
            texts[f"{role}-manifest.json"] = json.dumps(run.manifest, indent=1)
        for name, text in texts.items():
            (folder / name).write_text(text, encoding="utf-8")
        (folder / ".gitignore").unlink()
        sums = _checksums(folder)
        (folder / CHECKSUMS).write_bytes(
            "".join(f"{digest}  {name}\n" for name, digest in sums.items()).encode()
        )
        path.touch(0o600)  # it holds the conversations
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name in (*sums, CHECKSUMS):
                archive.write(folder / name, name)
    return _digest(path)


def _copy_runs(workspace: Path, folder: Path, runs: Sequence[str]) -> None:
    with connect(folder, create=True) as database:
        database.execute("ATTACH ? AS whole", (str(workspace / STORE_FILE),))
        first, *rest = _COPY.split(";")
        database.execute(first, (json.dumps(runs),))
        for statement in rest:
            database.execute(statement)
        database.execute("DETACH whole")


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _checksums(folder: Path) -> dict[str, str]:
    files = (
        each for each in sorted(folder.rglob("*")) if each.is_file() and each.name != CHECKSUMS
    )
    return {each.relative_to(folder).as_posix(): _digest(each) for each in files}


def verify(path: Path) -> dict[str, Any]:
    """Checks the checksums, scores the calls again, and decides the gate again."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        try:
            with zipfile.ZipFile(path) as archive:
                if sum(each.file_size for each in archive.infolist()) > _LARGEST_UNPACKED:
                    raise BedsideError(
                        f"{path} unpacks to over {wording.size(_LARGEST_UNPACKED)}, so it is no "
                        f"bundle."
                    )
                lines = archive.read(CHECKSUMS).decode().splitlines()
                archive.extractall(folder)
        except (OSError, KeyError, ValueError, zipfile.BadZipFile) as error:
            raise BedsideError(
                f"{path} is not a whole bundle ({error}). `bedside gate --bundle` writes one."
            ) from None
        stated, actual = {line[66:]: line[:64] for line in lines}, _checksums(folder)
        faults = [
            f"{name} differs from its checksum."
            for name in sorted({*stated, *actual})
            if stated.get(name) != actual.get(name)
        ]
        checked, answer = (0, None) if faults else _check_again(folder, faults)
    return {
        "verified": not faults,
        "sha256": _digest(path),
        "rescored": checked,
        "decision": answer,
        "faults": faults,
    }


def _check_again(folder: Path, faults: list[str]) -> tuple[int, str]:
    stated = parse_json(read_text(folder / "gate.json"), "gate.json")
    thresholds = [
        Threshold(**each)
        for each in parse_json(read_text(folder / "thresholds.json"), "thresholds.json")
    ]
    checked = 0
    with connect(folder, create=False) as database:
        store = RunStore(database)
        for name in dict.fromkeys(filter(None, (stated["run"], stated["baseline"]))):
            count, differing = rescore(store, find_run(store, name))
            checked += count
            faults += [f"The scores of {each} do not follow from its calls." for each in differing]
        again = weigh(store, stated["run"], stated["baseline"], thresholds)
    if gate.markdown(again) != gate.markdown(stated):
        faults.append("The gate's findings do not follow from the scores and the thresholds.")
    return checked, again["decision"]
