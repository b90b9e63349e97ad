"""What raters said of each reply, beside what the judges said."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from statistics import fmean

from bedside.analysis.corrections import ReviewFindings
from bedside.store.reviews import NOTE, RaterQuestion, RatingTask, ReviewStore, to_answer


@dataclass(frozen=True)
class Answered:
    number: int
    question: str
    raters: dict[str, str]
    judges: dict[str, str]


@dataclass(frozen=True)
class RatedReply:
    model: str
    item: str
    sample: int
    metric: str | None  # the first that raters' answers give. A ranking has none
    judged: float | None
    scores: dict[str, float]  # of the raters who finished the task
    differing: list[Answered]
    agreed: int  # the other questions, on which every rater and judge said the same
    notes: dict[str, str]

    @property
    def gap(self) -> float:
        if self.judged is None or not self.scores:
            return 0
        return abs(fmean(self.scores.values()) - self.judged)


def rated_replies(store: ReviewStore, review: ReviewFindings) -> list[RatedReply]:
    """Returns each reply that has an answer, those furthest from the judges' score first."""
    name = review["review"]
    answers, scores, tasks = store.answers(name), store.scores(name), store.find(name).tasks
    # A flow's pooled score is not one that a single conversation has.
    corrected = (each["metric"] for each in review["corrected"])
    metric = next((m for m in corrected if any(m in task.key.judged for task in tasks)), None)
    found = []
    for task in tasks:
        given = answers.get(task.id, {})
        notes = {rater: each[NOTE] for rater, each in given.items() if NOTE in each}
        scored = {
            r: s[metric] for r, s in scores.get(task.id, {}).items() if metric and metric in s
        }
        for position, model in enumerate(task.key.models):
            asked = list(_answered(task, given, position))
            differing = [each for each in asked if not _agreed(each)]
            if asked or notes:
                found.append(
                    RatedReply(
                        model,
                        task.key.item,
                        task.key.sample,
                        metric,
                        task.key.judged.get(metric or ""),
                        scored,
                        differing,
                        len(asked) - len(differing),
                        notes,
                    )
                )
    return sorted(found, key=lambda each: (-each.gap, -len(each.differing), each.item))


def _answered(
    task: RatingTask, given: Mapping[str, Mapping[str, str]], reply: int
) -> Iterator[Answered]:
    # In a flow, an answer that a later change of mind left off the path no longer counts.
    paths = {rater: {q.id for q in to_answer(task, each)} for rater, each in given.items()}
    for number, question in enumerate(task.questions, start=1):
        raters = {
            rater: each[question.id]
            for rater, each in given.items()
            if question.id in each and question.id in paths[rater]
        }
        if raters and question.reply in (None, reply):
            yield Answered(number, question.text, raters, _verdicts(task, question))


def _verdicts(task: RatingTask, question: RaterQuestion) -> dict[str, str]:
    verdicts = task.key.verdicts.get(question.id, {}).items()
    return {judge: said if isinstance(said, str) else f"{said:.3g}" for judge, said in verdicts}


def _agreed(answered: Answered) -> bool:
    said = {*answered.raters.values(), *answered.judges.values()}
    return bool(answered.judges) and len(said) == 1
