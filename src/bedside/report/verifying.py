"""Checks an evidence bundle, with no network and no key."""

import tempfile
import zipfile
from pathlib import Path
from typing import Any

from bedside import wording
from bedside.data.files import parse_json, read_text
from bedside.data.limits import LARGEST_BUNDLE
from bedside.engine.run_store import RunStore
from bedside.engine.workspace import connect
from bedside.errors import BedsideError
from bedside.report import gate
from bedside.report.bundle import CHECKSUMS, checksums, digest_of
from bedside.study.config import Threshold
from bedside.study.gating import weigh
from bedside.study.rescoring import rescore
from bedside.study.results import find_run


def verify(path: Path) -> dict[str, Any]:
    """Checks the checksums, scores the calls again, and decides the gate again."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        try:
            with zipfile.ZipFile(path) as archive:
                if sum(each.file_size for each in archive.infolist()) > LARGEST_BUNDLE:
                    raise BedsideError(
                        f"{path} unpacks to over {wording.size(LARGEST_BUNDLE)}, so it is no "
                        f"bundle."
                    )
                lines = archive.read(CHECKSUMS).decode().splitlines()
                archive.extractall(folder)
        except (OSError, KeyError, ValueError, zipfile.BadZipFile) as error:
            raise BedsideError(
                f"{path} is not a whole bundle ({error}). `bedside gate --bundle` writes one."
            ) from None
        stated, actual = {line[66:]: line[:64] for line in lines}, checksums(folder)
        faults = [
            f"{name} differs from its checksum."
            for name in sorted({*stated, *actual})
            if stated.get(name) != actual.get(name)
        ]
        checked, answer = (0, None) if faults else _check_again(folder, faults)
    return {
        "verified": not faults,
        "sha256": digest_of(path),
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
