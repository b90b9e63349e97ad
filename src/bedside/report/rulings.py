"""Raters' rulings in words, for `review status` and for transcripts."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from rich.console import Console

from bedside.analysis.rulings import RaterAnswer, rulings_of
from bedside.gating.accepted import acceptances_of, read_accepted
from bedside.report.text import bullets, one_line, plain
from bedside.store import open_store
from bedside.store.runs import StoredOutcome, now

_NO_SAMPLE = (
    "These were picked because they failed, so they correct no score and measure no agreement. "
    "`bedside gate RUN --count-rulings` counts them."
)


def with_notes(statement: str, answers: Iterable[RaterAnswer]) -> str:
    notes = (
        f'Note by {each["rater"]}: "{one_line(each["note"])}"' for each in answers if each["note"]
    )
    return " ".join([statement, *notes])


def triage_of(run: str, workspace: Path) -> Callable[[StoredOutcome], dict[int, list[str]]]:
    """Returns what gives an outcome's rulings and acceptances, by the criterion's position."""
    with open_store(workspace) as store:
        rulings, accepted = rulings_of(store, store.runs.find(run)), read_accepted()

    def said(outcome: StoredOutcome) -> dict[int, list[str]]:
        unit = outcome.unit
        lines = {
            at: [with_notes(r.statement, r.answers)] for at, r in rulings.get(unit, {}).items()
        }
        for at, each in acceptances_of(accepted, unit.benchmark, unit.model, outcome.item).items():
            lines.setdefault(at, []).append(f"{each.statement(now())} Reason: {each.reason}")
        return lines

    return said


def show_rulings(console: Console, rulings: Sequence[Mapping[str, Any]]) -> None:
    counts = Counter(each["status"] for each in rulings)
    varying = [key for key in ("model", "sample") if len({each[key] for each in rulings}) > 1]
    lines = (
        ", ".join([each["item"], *(f"{key} {each[key]}" for key in varying)])
        + f': "{one_line(each["criterion"])}" {with_notes(each["statement"], each["answers"])}'
        for each in rulings
    )
    bullets(console, f"Rulings: {', '.join(f'{n:,} {s}' for s, n in counts.items())}", lines)
    console.print(plain(f"\n{_NO_SAMPLE}"))
