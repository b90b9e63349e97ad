"""Turns raters' rulings into controls for the suite that they were made on."""

from collections.abc import Iterator
from dataclasses import replace

from bedside.analysis.rulings import case_keys, ruled_outcomes
from bedside.controls import RULED, ruled_id, with_replies
from bedside.graders.base import Grader
from bedside.records import Control, Item, Manifest
from bedside.runner.plan import BenchmarkPlan
from bedside.store import Store
from bedside.store.runs import as_stored
from bedside.suites.each_reply import without_it


def ruled_controls(
    store: Store | None, part: BenchmarkPlan, manifest: Manifest
) -> list[tuple[Grader, Control]]:
    """Returns a control for each settled ruling, with the grader that asks its criterion.

    The run must hold the same item and criterion. So a log never goes to the judges of other logs.
    """
    # A published benchmark may have official judges, whom the user did not choose.
    if not (store and part.benchmark.own):
        return []
    return list({c.item.id: (g, c) for g, c in _controls(store, part, manifest)}.values())


def _controls(
    store: Store, part: BenchmarkPlan, manifest: Manifest
) -> Iterator[tuple[Grader, Control]]:
    items = {each.id: each for each in part.items}
    for name in filter(None, dict.fromkeys(map(store.reviews.run_of, store.reviews.of_failures()))):
        source = store.runs.find(name)
        if manifest.redaction and not source.manifest.redaction:  # its replies may hold details
            continue
        for outcome, rulings in ruled_outcomes(store, source):
            was, item = outcome.item, items.get(outcome.item.id)
            if not (item and outcome.unit.benchmark == part.benchmark.name and _same(item, was)):
                continue
            grader, keys = part.benchmark.grader_for(item), case_keys(was, outcome.replies)
            today = {(each.text, each.turn): each for each in item.criteria}
            for at, ruling in rulings.items():
                criterion = today.get((was.criteria[at].text, was.criteria[at].turn))
                # A criterion of no points is a limit on ratings, and no judge is asked it.
                if grader and criterion and criterion.points and ruling.met is not None:
                    asked = replace(item, id=ruled_id(item.id, keys[at]), criteria=(criterion,))
                    asked = with_replies(asked, outcome.replies)
                    reply = outcome.replies[: criterion.turn][-1].text
                    failing = criterion.fails(ruling.met)
                    yield grader.parts[0], Control(asked, reply, failing, RULED)


def _same(item: Item, stored: Item) -> bool:
    details = without_it(as_stored(item).details)
    return (item.messages, details) == (stored.messages, without_it(stored.details))
