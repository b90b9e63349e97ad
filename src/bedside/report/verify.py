"""Checks an evidence bundle, with no network and no key."""

import json
import tempfile
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypedDict

from bedside import wording
from bedside.data.files import parse_json, read_text
from bedside.data.limits import LARGEST_BUNDLE
from bedside.errors import BedsideError
from bedside.gating import Terms, duties, findings_of
from bedside.gating.accepted import entries_in
from bedside.gating.decision import Answer
from bedside.gating.document import RULES, CheckResult, Notes
from bedside.gating.first_rules import decide_by_first_rules
from bedside.gating.thresholds import Thresholds, at_start
from bedside.report import gate
from bedside.report.bundle import ACCEPTED, CHECKSUMS, RATINGS, checksums, digest_of
from bedside.review.import_ratings import scores_of
from bedside.review.status import every_rating
from bedside.runner.config import Threshold
from bedside.runner.rescoring import rescore
from bedside.store import Store, open_store

_BEFORE_TRIAGE = 2  # these rules decide as today's do where nothing is ruled on or accepted
_ADDED_BY_TRIAGE = ("number", "accepted", "remarks")


class Verification(TypedDict):
    verified: bool
    sha256: str
    rescored: int  # outcomes
    decision: Answer | None  # by the bundle's rules
    decision_today: Answer | None
    faults: list[str]
    text: bool  # if false, it holds no calls to score again


def verify_bundle(path: Path) -> Verification:
    """Checks the checksums, scores the calls again, and decides the gate again."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        try:
            with zipfile.ZipFile(path) as archive:
                if sum(each.file_size for each in archive.infolist()) > LARGEST_BUNDLE:
                    most = wording.size(LARGEST_BUNDLE)
                    raise BedsideError(f"{path} unpacks to over {most}, so it is no bundle.")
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
        checked, answer, today = (0, None, None) if faults else _check_again(folder, faults)
        text = bool(faults) or _stated(folder)["text"]
    return {
        "verified": not faults,
        "sha256": digest_of(path),
        "rescored": checked,
        "decision": answer,
        "decision_today": today,
        "faults": faults,
        "text": text,
    }


def _read(folder: Path, name: str, **options: Any) -> Any:
    return parse_json(read_text(folder / name), name, **options)


def _stated(folder: Path) -> Any:
    """Returns the bundle's findings. Those of earlier rules have no ruling or acceptance."""
    stated = _read(folder, "gate.json")
    if stated.get("rules", 1) > RULES:
        raise BedsideError("This bundle is from a newer Bedside. Upgrade Bedside.")
    return {"counts_rulings": False, "rulings": [], "accepted": [], "text": True} | stated


def _check_again(folder: Path, faults: list[str]) -> tuple[int, Answer, Answer | None]:
    """Returns the outcomes checked, the decision by the bundle's rules, and that by today's."""
    stated, tables = _stated(folder), _read(folder, "thresholds.json")
    accepted = entries_in(folder / ACCEPTED)
    now = [Threshold(**each) for each in tables]
    first = [Threshold(**each) for each in stated.get("thresholds_at_start", ())]
    checked, page = 0, read_text(folder / "gate.md")
    with open_store(folder) as store:
        run = store.runs.find(stated["run"])
        earlier = store.runs.find(stated["baseline"]) if stated["baseline"] else None
        for record in {
            each.id: each for each in (run, earlier) if each and stated["text"]
        }.values():
            count, differing = rescore(store, record)
            checked += count
            faults += [f"The scores of {each} do not follow from its calls." for each in differing]
        faults += _faults_in_ratings(store, folder)
        today = None
        with suppress(BedsideError):  # today's gate may refuse what an earlier one decided
            thresholds = Thresholds(at_start(run, first, now), now)
            when = stated.get("decided", run.resumed)
            terms = Terms(when, accepted, stated["counts_rulings"], stated["text"])
            today = findings_of(store, run, earlier, thresholds, terms)
        if today and not stated["text"]:  # what rests on the replies' words cannot be found again
            today["doubts"], today["warnings"] = stated["doubts"], stated["warnings"]
            duties.keep_doubts(run, today["checks"], stated["checks"])
            today["decision"] = Notes(stated["doubts"]).decision(today["checks"])
        # A run that holds its thresholds was made after the first rules, whatever the bundle says.
        if "rules" in stated or run.manifest.gate is not None:
            decision = today["decision"] if today else "inconclusive"
            if today and stated.get("rules") == _BEFORE_TRIAGE:
                stated = _filled_in(stated, today) | {"rules": RULES}
            follows = today is not None and _rounded(today) == _rounded(stated)
            follows = follows and page.splitlines() == gate.markdown(stated).splitlines()
        else:
            decision, checks, *notes = decide_by_first_rules(store.runs, run, earlier, now)
            follows = (decision, _figures(checks), notes, tables) == (
                stated["decision"],
                _figures(stated["checks"]),
                [len(stated["doubts"]), len(stated["warnings"])],
                stated["thresholds"],
            )
    if not (follows and page.startswith(f"## Gate: {decision.upper()} ")):
        faults.append("The gate's findings do not follow from the scores and the thresholds.")
    return checked, decision, today["decision"] if today else None


def _filled_in(stated: Any, today: Any) -> Any:
    """Returns older findings with the keys that their failures and checks have since gained."""
    if isinstance(stated, list) and isinstance(today, list) and len(stated) == len(today):
        return list(map(_filled_in, stated, today))
    if isinstance(stated, dict) and isinstance(today, dict):
        added = {key: today[key] for key in _ADDED_BY_TRIAGE if key in today}
        return added | {key: _filled_in(each, today.get(key)) for key, each in stated.items()}
    return stated


def _faults_in_ratings(store: Store, folder: Path) -> Iterator[str]:
    listed = _read(folder, RATINGS) if (folder / RATINGS).exists() else []
    if listed != every_rating(store.reviews):
        yield f"{RATINGS} differs from the ratings in the store."
    for review in (r for r in map(store.reviews.find, store.reviews.names()) if r.populations):
        stored = store.reviews.scores(review.name)
        for packet in store.reviews.packets(review.name):
            own = {
                task: each[packet.rater] for task, each in stored.items() if packet.rater in each
            }
            if _rounded(own) != _rounded(scores_of(store, packet)):
                yield f"{packet.rater}'s scores in {review.name} do not follow from the ratings."


def _rounded(findings: object) -> object:
    """Returns the findings less the last digits, in which machines differ."""
    return json.loads(json.dumps(findings), parse_float=lambda text: round(float(text), 6))


def _figures(checks: Sequence[CheckResult]) -> list[object]:
    """Returns what the checks found, apart from the words for it."""
    return [
        (
            [each[key] for key in ("benchmark", "model", "metric", "slice", "kind", "threshold")],
            gate.figures(each),
            sorted(row["item"] for row in each["regressed"]),
        )
        for each in checks
    ]
