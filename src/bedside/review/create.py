"""Stores a review and invites its raters. Each rater gets the tasks in an order of their own."""

from collections.abc import Sequence
from itertools import count
from random import Random
from typing import Any

from bedside.errors import BedsideError
from bedside.review.statements import for_a_person
from bedside.runner.resuming import check_name
from bedside.store import Store
from bedside.store.reviews import Packet, RaterQuestion, RatingTask, Review, ReviewStore


def free_name(store: ReviewStore, stem: str) -> str:
    taken = store.names()
    return next(name for number in count(1) if (name := f"{stem}-{number}") not in taken)


def open_review(store: Store, review: Review, run: int | None, raters: Sequence[str]) -> None:
    check_name(review.name, "review")
    with store.transaction():
        if review.name in store.reviews.names():
            raise BedsideError(f"There is already a review '{review.name}'. Give another --name.")
        store.reviews.create(review, run)
        invite(store.reviews, review.name, raters)


def invite(store: ReviewStore, review: str, raters: Sequence[str]) -> None:
    known = [each.rater for each in store.packets(review)]
    for rater in raters:
        check_name(rater, "rater")
        if alike := [each for each in known if each.lower() == rater.lower() and each != rater]:
            raise BedsideError(
                f"The raters {alike[0]} and {rater} differ only in case. Rename one."
            )
        store.invite(review, rater)
        known.append(rater)


def blinded(review: Review, packet: Packet) -> dict[str, Any]:
    """Returns a rater's packet, which holds nothing from any task's blinding key."""
    random = Random(packet.token)
    tasks = []
    for task in random.sample(sorted(review.tasks, key=lambda each: each.id), len(review.tasks)):
        ranking = review.kind == "ranking"
        questions = (
            random.sample(task.questions, len(task.questions)) if ranking else task.questions
        )
        tasks.append(
            {
                "id": task.id,
                "conversation": [[each.role, each.content] for each in task.conversation],
                "reply": None if ranking else next(iter(task.replies), None),
                "questions": [_question(each, task) for each in questions],
            }
        )
    return {
        "packet": packet.token,
        "rater": packet.rater,
        "instructions": review.instructions,
        "tasks": tasks,
        # Once, since every task of a flow has the same questions.
        "guidance": {q.id: q.guidance for t in review.tasks[:1] for q in t.questions if q.guidance},
        "terms": review.terms,
    }


def _question(question: RaterQuestion, task: RatingTask) -> dict[str, Any]:
    worded = for_a_person(question, task)
    return {
        "id": question.id,
        **worded._asdict(),
        "options": list(worded.options.items()),
        "optional": question.optional,
        "reply": None if question.reply is None else task.replies[question.reply],
        **({"routes": question.routes} if question.routes else {}),
    }
