"""How far each review has come, and every rating, unblinded."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from bedside.analysis.corrections import reviews_of
from bedside.analysis.rulings import case_keys, ruled_outcomes
from bedside.store import Store, open_store
from bedside.store.reviews import NOTE, SKIPPED, Review, ReviewStore, is_complete

Row = dict[str, Any]


def listing(workspace: Path, *, in_full: bool) -> list[Row]:
    """Returns each review's progress, and with `in_full`, all that `status` gives."""
    with open_store(workspace) as store:
        names = store.reviews.names()
        if in_full:
            return _in_full(store, names)
        return [_progress(store.reviews, store.reviews.find(name)) for name in names]


def status(name: str, workspace: Path) -> Row:
    with open_store(workspace) as store:
        return _in_full(store, [name])[0]


def _in_full(store: Store, names: Sequence[str]) -> list[Row]:
    reviews = [store.reviews.find(name) for name in names]
    runs = {run for name in names if (run := store.reviews.run_of(name))}
    found = {f["review"]: f for run in runs for f in reviews_of(store, store.runs.find(run))}
    return [
        {
            **_progress(store.reviews, review),
            "findings": found.get(review.name),
            "ratings": _unblinded(store.reviews, review),
            "rulings": list(_rulings(store, review)),
        }
        for review in reviews
    ]


def every_rating(store: ReviewStore) -> list[Row]:
    """Returns each review's ratings, as a bundle lists them."""
    return [
        {
            "review": r.name,
            "kind": r.kind,
            "run": store.run_of(r.name),
            "ratings": _unblinded(store, r),
        }
        for r in map(store.find, store.names())
    ]


def _progress(store: ReviewStore, review: Review) -> Row:
    answers, raters = store.answers(review.name), []
    for packet in store.packets(review.name):
        given = [(task, answers.get(task.id, {}).get(packet.rater, {})) for task in review.tasks]
        unfinished = [each for task, each in given if not is_complete(task, each)]
        raters.append(
            {
                "rater": packet.rater,
                "complete": len(given) - len(unfinished),
                "skipped": sum(SKIPPED in each for each in unfinished),
                "notes": sum(NOTE in each for _, each in given),
            }
        )
    return {
        "review": review.name,
        "kind": review.kind,
        "run": store.run_of(review.name),
        "seed": review.seed,
        "tasks": len(review.tasks),
        "raters": raters,
    }


def _rulings(store: Store, review: Review) -> Iterator[Row]:
    asked = {key for task in review.tasks for key in task.key.cases.values()}
    if not (asked and (run := store.reviews.run_of(review.name))):
        return
    for outcome, rulings in ruled_outcomes(store, store.runs.find(run)):
        keys = case_keys(outcome.item, outcome.replies)
        for at, each in rulings.items():
            if keys[at] in asked:
                yield outcome.unit._asdict() | {
                    "number": at + 1,
                    "criterion": outcome.item.criteria[at].text,
                    "status": each.status,
                    "statement": each.statement,
                    "answers": list(each.answers),
                }


def _unblinded(store: ReviewStore, review: Review) -> list[Row]:
    answers, rows = store.answers(review.name), []
    for task in review.tasks:
        key = task.key
        ranked = {q.id: key.models[q.reply] for q in task.questions if q.reply is not None}
        model = key.models[0] if len(key.models) == 1 else None
        names = {**dict.fromkeys(ranked, "rank"), **key.criteria}
        for rater, given in answers.get(task.id, {}).items():
            rows += [
                {
                    "item": key.item,
                    "model": ranked.get(question, model),
                    "sample": key.sample,
                    "probability": key.probability,
                    "control": key.control,
                    "rater": rater,
                    "question": names.get(question, question),
                    "answer": answer,
                }
                for question, answer in given.items()
            ]
    return rows
