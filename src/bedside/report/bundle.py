"""The evidence behind a gate's answer, as one zip file that another machine can check."""

import hashlib
import json
import tempfile
import zipfile
from pathlib import Path

from bedside.analysis.results import load
from bedside.gating.accepted import FILE, accepted_for, as_yaml
from bedside.gating.document import Findings
from bedside.report import gate
from bedside.report.bundle_store import accepted_without_text, copy_whole, copy_without_text
from bedside.report.page import write_page
from bedside.review.status import every_rating
from bedside.store import open_store

CHECKSUMS, ACCEPTED, RATINGS = "SHA256SUMS", FILE, "ratings.json"


def write_bundle(found: Findings, path: Path, workspace: Path, config: Path | None = None) -> str:
    """Returns the file's SHA-256, which is what to keep apart from it."""
    names, text = dict.fromkeys(filter(None, (found["run"], found["baseline"]))), found["text"]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with open_store(workspace) as store, open_store(folder, create=True) as copy:
            runs = [store.runs.find(name) for name in names]
            (copy_whole if text else copy_without_text)(store, copy, runs)
            accepted = accepted_for(runs[0], config)
            entries = accepted if text else accepted_without_text(store, runs[0], accepted)
            (folder / ACCEPTED).write_text("".join(map(as_yaml, entries)), encoding="utf-8")
            documents = {
                "gate.json": found,
                "thresholds.json": found["thresholds"],
                RATINGS: every_rating(copy.reviews),
            }
        for role, name in zip(("run", "baseline"), names, strict=False):
            source = folder if text else workspace  # a store without text has no calls
            run = load(name, workspace=source)
            baseline = found["baseline"] if role == "run" else None
            write_page(run, source, folder / f"{role}-report", baseline, config, text=text)
            documents[f"{role}-manifest.json"] = run.manifest
        for name, document in documents.items():
            (folder / name).write_text(json.dumps(document, indent=1), encoding="utf-8")
        (folder / "gate.md").write_text(gate.markdown(found), encoding="utf-8")
        (folder / ".gitignore").unlink()
        sums = checksums(folder)
        (folder / CHECKSUMS).write_bytes(
            "".join(f"{digest}  {name}\n" for name, digest in sums.items()).encode()
        )
        path.touch(0o600)  # it holds the conversations
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name in (*sums, CHECKSUMS):
                archive.write(folder / name, name)
    return digest_of(path)


def digest_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def checksums(folder: Path) -> dict[str, str]:
    files = (
        each for each in sorted(folder.rglob("*")) if each.is_file() and each.name != CHECKSUMS
    )
    return {each.relative_to(folder).as_posix(): digest_of(each) for each in files}
