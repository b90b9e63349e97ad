"""`bedside accept`: adds a known failure to accepted.yaml."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from bedside import wording
from bedside.analysis.results import narrow
from bedside.analysis.rulings import rulings_of
from bedside.data.files import read_text, validate
from bedside.data.yaml_writer import rewrite
from bedside.errors import BedsideError
from bedside.gating.accepted import ANY_MODEL, Acceptance, as_yaml, entries_in, fingerprint
from bedside.records import Item
from bedside.store import Store, open_store
from bedside.store.runs import RunRecord

_HEADING = """\
# Known failures, which `bedside gate` leaves out of its counts until the day named in `until`.
# Commit this file. To end an acceptance, change its date; remove it once the failure is mended.
"""


class Request(NamedTuple):
    run: str
    item: str
    reason: str
    by: str
    until: str
    criteria: Sequence[str] = ()  # each a number, or words from its text
    benchmark: str | None = None
    model: str | None = None
    any_model: bool = False


class _Failing(NamedTuple):
    benchmark: str
    model: str
    item: Item
    positions: list[int]


def accept(request: Request, path: Path, workspace: Path, when: str) -> list[Acceptance]:
    """Adds an entry for each criterion, and returns them. The file's own lines stay as they are."""
    until = _day(request.until, when)
    with open_store(workspace) as store:
        run = store.runs.find(request.run)
        failing = _failing(store, run, request)
    item, added = failing.item, []
    for criterion in (item.criteria[at] for at in _chosen(failing, request.criteria)):
        entry = {
            "benchmark": failing.benchmark,
            "model": ANY_MODEL if request.any_model else failing.model,
            "item": item.id,
            "criterion": criterion.text,
            "turn": criterion.turn,
            "critical": criterion.critical,
            "reason": request.reason.strip(),
            "by": request.by,
            "until": until,
            "run": run.name,
            "fingerprint": fingerprint(item, criterion),
        }
        added.append(validate(Acceptance, entry, "Cannot accept", "Fill in --reason and --by."))
    _append(path, added)
    return added


def _day(written: str, when: str) -> date:
    try:
        if days := re.fullmatch(r"(\d{1,4})d", written):
            return date.fromisoformat(when[:10]) + timedelta(int(days[1]))
        return date.fromisoformat(written)
    except ValueError:
        raise BedsideError(
            f"--until is '{written[:30]}'. Give a date such as 2027-03-31, or days such as 30d."
        ) from None


def _failing(store: Store, run: RunRecord, request: Request) -> _Failing:
    """Returns what any judge, or the raters, found the item to fail in any sample."""
    manifest, rulings = run.manifest, rulings_of(store, run)
    if request.model not in (None, *manifest.models):
        raise BedsideError(f"--model {request.model} is not one of: {', '.join(manifest.models)}.")
    names = narrow([each.name for each in manifest.benchmarks], request.benchmark or ())
    every = [(name, each) for name in names for each in store.runs.items(run, name)]
    held = [(name, each) for name, each in every if each[0].id == request.item]
    if not held:
        guess = wording.did_you_mean(request.item, (each[0].id for _, each in every))
        raise BedsideError(f"{run.name} has no item '{request.item}'.{guess} Check the id.")
    found = []
    for name, stored in held:
        item = stored[0]
        for model in [request.model] if request.model else manifest.models:
            failed = set[int]()
            for outcome in store.runs.outcomes(run, name, model, [stored]):
                ruled = rulings.get(outcome.unit, {})
                failed |= {at for at, each in ruled.items() if each.status == "confirmed"}
                failed |= {
                    at
                    for each in outcome.verdicts
                    if isinstance(at := each.criterion, int) and each.fails(item.criteria[at])
                }
            found += [_Failing(name, model, item, sorted(failed))] if failed else []
    if not found:
        raise BedsideError(
            f"{request.item} failed no criterion in {run.name}, so there is nothing to accept. "
            "Name the run in which it did."
        )
    if len(found) > 1:
        flag = "benchmark" if len({each.benchmark for each in found}) > 1 else "model"
        choices = ", ".join(dict.fromkeys(getattr(each, flag) for each in found))
        raise BedsideError(f"{request.item} failed for several. Name one with --{flag}: {choices}.")
    return found[0]


def _chosen(failing: _Failing, wanted: Sequence[str]) -> list[int]:
    """Takes a criterion unasked only if there is no other that could be meant."""
    criteria, failed = failing.item.criteria, failing.positions

    def matching(words: str) -> list[int]:
        if words.isdecimal():
            return [at for at in failed if str(at + 1) == words]
        whole = [at for at in failed if criteria[at].text == words]
        return whole or [at for at in failed if words.casefold() in criteria[at].text.casefold()]

    matches = [*map(matching, wanted)] or [[at for at in failed if criteria[at].critical] or failed]
    if any(len(each) != 1 for each in matches):
        listed = " ".join(
            f'{at + 1}{" (critical)" * criteria[at].critical}: "{criteria[at].text}"'
            for at in failed
        )
        raise BedsideError(
            f"Say which failure of {failing.item.id} to accept, with --criterion NUMBER. It failed "
            f"{listed}"
        )
    return list(dict.fromkeys(each[0] for each in matches))


def _append(path: Path, added: Sequence[Acceptance]) -> None:
    before = entries_in(path)
    text = read_text(path) if path.exists() else _HEADING
    for each in added:
        text = text.rstrip("\r\n") + "\n\n" + as_yaml(each)
    rewrite(path, text, lambda draft: entries_in(draft) == [*before, *added])
