"""Picks a run's failures for raters to rule on. They are no sample, and correct no score."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from bedside import wording
from bedside.analysis.rulings import case_keys, cases_in
from bedside.errors import BedsideError
from bedside.graders.base import Question
from bedside.review import create, forms, sampling
from bedside.review.sampling import Request, Source
from bedside.store import open_store
from bedside.store.reviews import RatingTask, Review
from bedside.store.runs import StoredOutcome

log = logging.getLogger("bedside")

INSTRUCTIONS = (
    "A judge found fault with each of these, and may be wrong. Your answer confirms or overturns "
    f"that, so please say why in the note. {forms.INSTRUCTIONS['criteria']}"
)


class _Failed(NamedTuple):
    outcome: StoredOutcome
    cases: dict[int, str]  # the key of each failed criterion, by its position

    @property
    def critical(self) -> bool:
        return any(self.outcome.item.criteria[at].critical for at in self.cases)


def draw(request: Request, workspace: Path, *, critical: bool) -> str:
    """Stores a review of the failures that have no ruling, and returns its name."""
    with open_store(workspace) as store:
        source = sampling.source_of(store, request, 0)
        benchmark, run = source.part.name, source.run
        if not any(i.criteria for each in source.scores.values() for i in each.items.values()):
            raise BedsideError(
                f"{benchmark} has no criteria to fail, so there is nothing to rule on. Leave out "
                "--failures to draw a sample."
            )
        taken = {key for name, key in cases_in(store.reviews) if name == benchmark}
        tasks: list[RatingTask] = []
        for model in source.scores:
            found = sorted(_failed(source, model, taken, critical), key=lambda f: not f.critical)
            tasks += (_task(source, each) for each in found[: request.size])
            if left := found[request.size :]:
                log.warning(
                    f"Left out {wording.count(len(left), 'failing conversation')} of {model}, "
                    f"{sum(each.critical for each in left):,} with a critical failure. Raise "
                    "--size, or draw again once these are ruled on."
                )
        if not tasks:
            kind = "critical failure" if critical else "failure"
            raise BedsideError(
                f"{run.name} has no {kind} that awaits a ruling. `bedside review status` lists "
                "the reviews so far."
            )
        name = request.name or create.free_name(store.reviews, f"{run.name[:80]}-failures")
        review = Review(
            name, "failures", INSTRUCTIONS, tuple(tasks), benchmark, terms=source.part.terms
        )
        create.open_review(store, review, run.id, request.raters)
    return name


def _failed(source: Source, model: str, taken: set[str], critical: bool) -> Iterator[_Failed]:
    """Yields what any judge failed, and adds it to `taken`, so that the same words come once."""
    for outcome in (each for held in source.scores[model].outcomes.values() for each in held):
        criteria = outcome.item.criteria
        keys = case_keys(outcome.item, outcome.replies)
        failed = {
            each.criterion
            for each in outcome.verdicts
            if isinstance(each.criterion, int) and each.fails(criteria[each.criterion])
        }
        cases = {}
        for at in sorted(failed):
            if keys[at] not in taken and (criteria[at].critical or not critical):
                taken.add(keys[at])
                cases[at] = keys[at]
        if cases:
            yield _Failed(outcome, cases)


def _task(source: Source, failed: _Failed) -> RatingTask:
    outcome, item = failed.outcome, failed.outcome.item
    usual = forms.questions(source.benchmark, item, outcome.replies).values()
    texts = {each.criterion: each.text for each in usual}  # a limit on a rating is not among them
    asked = {
        f"q{at + 1}": Question(at, texts.get(at, item.criteria[at].text)) for at in failed.cases
    }
    task = sampling.task_of(source, outcome, asked, (), None)
    cases = dict(zip(asked, failed.cases.values(), strict=True))
    return replace(task, key=replace(task.key, cases=cases))
