"""Lets a run of chat logs follow its file, whose tags and size change while its chats do not."""

from collections.abc import Sequence
from dataclasses import replace

from bedside.records import BenchmarkManifest, Item
from bedside.runner.plan import BenchmarkPlan
from bedside.store.runs import RunRecord, RunStore
from bedside.suite_details import SuiteDetails
from bedside.suites.each_reply import without_it


def as_graded(item: Item) -> Item:
    """Returns the item without what only says how to slice and weigh a log."""
    return replace(item, tags=(), stratum="") if SuiteDetails.of(item).log else item


def refresh(store: RunStore, run: RunRecord, was: BenchmarkManifest, now: BenchmarkPlan) -> None:
    """Brings a finished run's slices and weights up to date."""
    if not now.manifest.population:
        return
    if was.items_sha256 != now.manifest.items_sha256:
        blanks = {item.id: blank for item, blank in store.items(run, was.name)}
        store.save_items(run, was.name, ((item, blanks[item.id]) for item in now.items))
    for name in ("items_sha256", "population", "drawn_from", "data", "departures"):
        setattr(was, name, getattr(now.manifest, name))


def with_criteria_of(model: Item, logs: Sequence[Item]) -> list[Item]:
    """Returns the logs, to be asked what `model` is asked, since all the logs of a run share it."""
    asked = {k: each for k, each in model.details.items() if k not in without_it(model.details)}
    return [
        replace(e, criteria=model.criteria, details=without_it(e.details) | asked) for e in logs
    ]
