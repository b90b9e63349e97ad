"""Puts raters' rulings and the acceptances beside the failures that they are about."""

from collections.abc import Iterator, Sequence
from functools import cache

from bedside.analysis.rulings import Rulings, rulings_of
from bedside.gating.accepted import Acceptance, acceptances_of
from bedside.records import Item
from bedside.store import Store
from bedside.store.runs import now
from bedside.trends.document import History, Line
from bedside.trends.readings import named


def add_remarks(store: Store, line: Line, accepted: Sequence[Acceptance]) -> None:
    """They change no status and no figure."""
    benchmark, models = line["benchmark"], {each["run"]: each["model"] for each in line["points"]}

    @cache
    def read(name: str) -> tuple[dict[str, Item], Rulings, int]:
        run = store.runs.find(name)
        items = {item.id: item for item, _ in store.runs.items(run, benchmark)}
        return items, rulings_of(store, run), run.manifest.samples

    def statements(history: History) -> Iterator[tuple[str, str]]:
        items, rulings, samples = read(history["last_failed"])
        item, model = items[history["item"]], models[history["last_failed"]]
        for unit, held in rulings.items():
            if unit[:3] == (benchmark, model, item.id):
                which = f"Sample {unit.sample}: " if samples > 1 else ""
                yield from (
                    (named(item.criteria[at]), which + r.statement) for at, r in held.items()
                )
        for at, each in acceptances_of(accepted, benchmark, model, item).items():
            yield named(item.criteria[at]), each.statement(now())

    for history in line["histories"] if accepted or store.reviews.of_failures() else ():
        for criterion, said in statements(history):
            if criterion in history["criteria"]:
                history["remarks"].setdefault(criterion, []).append(said)
