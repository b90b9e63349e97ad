"""What raters ruled on the failures that they were handed. It stands beside a judge's verdict.

A ruling is about words: one criterion, and one conversation of one item. So it holds in a regraded
run, and in a release that says exactly the same, and nowhere else.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypedDict

from bedside.analysis.agreement import YES
from bedside.data.sources import sha256
from bedside.records import Criterion, Item, Reply
from bedside.store import Store
from bedside.store.reviews import NOTE, ReviewStore
from bedside.store.runs import RunRecord, StoredOutcome, Unit

Status = Literal["confirmed", "overturned", "disputed"]


class RaterAnswer(TypedDict):
    rater: str
    review: str
    met: bool  # whether the criterion is true of the reply
    fails: bool
    note: str  # on the whole conversation. It is the rater's text, so --no-text leaves it out


@dataclass(frozen=True)
class Ruling:
    """What raters made of one criterion of one conversation."""

    answers: tuple[RaterAnswer, ...]  # each rater's latest
    awaited: tuple[str, ...] = ()  # raters who were asked, and have not answered

    @property
    def status(self) -> Status:
        """What became of the failure. It takes every rater who answered to settle it."""
        found = {each["fails"] for each in self.answers}
        return "disputed" if len(found) > 1 else "confirmed" if True in found else "overturned"

    @property
    def met(self) -> bool | None:
        return None if self.status == "disputed" else self.answers[0]["met"]

    @property
    def statement(self) -> str:
        """Who ruled how, with none of their notes."""

        def who(*, fails: bool) -> str:
            return ", ".join(each["rater"] for each in self.answers if each["fails"] == fails)

        said = {
            "confirmed": f"Failure confirmed by {who(fails=True)}",
            "overturned": f"Failure overturned by {who(fails=False)}",
            "disputed": f"Raters disagree, so the judge's verdict stands: a failure to "
            f"{who(fails=True)}, and not to {who(fails=False)}",
        }[self.status]
        waiting = f" No answer yet from {', '.join(self.awaited)}." if self.awaited else ""
        return f"{said}.{waiting}"


Rulings = dict[Unit, dict[int, Ruling]]  # by reply, and then by the criterion's position


class Given(NamedTuple):
    review: str
    met: bool
    note: str


@dataclass
class Case:
    """One question that raters were asked, in however many reviews."""

    benchmark: str
    item: str
    answers: dict[str, Given] = field(default_factory=dict)  # by rater
    asked: dict[str, None] = field(default_factory=dict)

    def ruling(self, criterion: Criterion) -> Ruling:
        answers = (
            RaterAnswer(rater=rater, review=review, met=met, fails=criterion.fails(met), note=note)
            for rater, (review, met, note) in self.answers.items()
        )
        return Ruling(tuple(answers), tuple(r for r in self.asked if r not in self.answers))


def conversation_key(item: Item, replies: Sequence[Reply]) -> str:
    """Returns a hash of all that a judge is shown of a conversation."""
    said = [(each.role, each.content) for each in item.messages]
    heard = [(r.asked, r.text, r.status == "unanswered", r.new_session, r.arm) for r in replies]
    return sha256(json.dumps([item.id, said, heard]))


def case_keys(item: Item, replies: Sequence[Reply]) -> list[str]:
    """Returns what a ruling on each criterion is filed under. Stored reviews rest on these."""
    conversation = conversation_key(item, replies)
    return [sha256(json.dumps([conversation, c.text, c.turn]))[:32] for c in item.criteria]


def cases_in(store: ReviewStore) -> dict[tuple[str, str], Case]:
    """Returns every case that has an answer, by its benchmark and its key."""
    cases: dict[tuple[str, str], Case] = {}
    for review in map(store.find, store.of_failures()):
        answers, benchmark = store.answers(review.name), str(review.benchmark)
        raters = dict.fromkeys(each.rater for each in store.packets(review.name))
        for task in review.tasks:
            for question, key in task.key.cases.items():
                case = cases.setdefault((benchmark, key), Case(benchmark, task.key.item))
                case.asked |= raters
                for rater, given in answers.get(task.id, {}).items():
                    if question in given:
                        met = given[question] == YES
                        case.answers[rater] = Given(review.name, met, given.get(NOTE, ""))
    return {key: case for key, case in cases.items() if case.answers}


def ruled_outcomes(
    store: Store, run: RunRecord
) -> Iterator[tuple[StoredOutcome, dict[int, Ruling]]]:
    """Yields each of a run's outcomes that has a ruling, with its rulings by criterion."""
    cases = cases_in(store.reviews)
    for name in (part.name for part in run.manifest.benchmarks):
        ids = {case.item for case in cases.values() if case.benchmark == name}
        items = [each for each in store.runs.items(run, name) if each[0].id in ids] if ids else []
        for model in run.manifest.models:
            for outcome in store.runs.outcomes(run, name, model, items):
                held = {
                    at: cases[name, key].ruling(outcome.item.criteria[at])
                    for at, key in enumerate(case_keys(outcome.item, outcome.replies))
                    if (name, key) in cases
                }
                if held:
                    yield outcome, held


def rulings_of(store: Store, run: RunRecord) -> Rulings:
    """Returns a run's rulings: `found.get(outcome.unit, {}).get(verdict.criterion)` gives one."""
    return {outcome.unit: held for outcome, held in ruled_outcomes(store, run)}
