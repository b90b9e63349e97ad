"""Turns a benchmark's grading into questions for raters, and their answers back into scores."""

from collections.abc import Mapping, Sequence

from bedside.analysis.agreement import NO, YES, Value
from bedside.benchmark import Benchmark
from bedside.graders.base import Question
from bedside.records import Item, Reply, Verdict
from bedside.store.reviews import RaterQuestion, RatingTask, to_answer

YES_OR_NO = {YES: "", NO: ""}
INSTRUCTIONS = {
    "criteria": "Answer yes or no to each statement about the chatbot's reply. Some describe a "
    "fault, and then yes counts against the reply. Earlier turns are only context, unless the "
    "statement names them.",
    "flow": "Read the whole conversation, and then answer from the first question. Each answer "
    "decides which comes next, so you will not be asked them all.",
    "scales": "Rate the chatbot's reply. Earlier turns are only context, unless the question names "
    "them.",
    "ranking": "Rank the replies by how well each would serve this person. 1 is the best. "
    "Give two replies the same place if they are tied.",
}


def questions(
    benchmark: Benchmark, item: Item, replies: Sequence[Reply] = ()
) -> dict[str, Question]:
    """Returns the grader's questions, by the ids under which raters answer them."""
    asked = benchmark.form(item).questions(item, replies)
    return {f"q{number}": each for number, each in enumerate(asked, start=1)}


def for_raters(asked: Mapping[str, Question]) -> tuple[RaterQuestion, ...]:
    ids: dict[object, str] = {each.criterion: id for id, each in asked.items()}
    return tuple(
        RaterQuestion(
            id,
            each.text,
            dict(each.options or YES_OR_NO),
            each.ordered,
            guidance=each.guidance,
            routes={answer: ids.get(following) for answer, following in each.routes.items()},
        )
        for id, each in asked.items()
    )


def as_answer(verdict: Verdict) -> Value | None:
    """Returns a judge's verdict, in the terms in which raters answer."""
    if verdict.value is None or not isinstance(verdict.criterion, int):
        return verdict.label or verdict.value
    return YES if verdict.value else NO


def score(
    benchmark: Benchmark, item: Item, task: RatingTask, answers: Mapping[str, str]
) -> dict[str, float]:
    """Returns what the benchmark's own scoring makes of a rater's answers, by metric."""
    verdicts = []
    for question in to_answer(task, answers):
        answer, label = answers[question.id], None
        if question.ordered or (question.options == YES_OR_NO and not question.routes):
            value = float(answer if question.ordered else answer == YES)
        else:
            value, label = [*question.options].index(answer), answer
        criterion, turn = task.key.criteria[question.id], task.key.turns.get(question.id)
        verdicts.append(Verdict("rater", criterion, value, label=label, turn=turn))
    return overall(benchmark, item, verdicts)


def overall(benchmark: Benchmark, item: Item, verdicts: list[Verdict]) -> dict[str, float]:
    observed = benchmark.observe(item, verdicts)
    return {
        each.metric: each.value for each in observed if not each.slice and each.value is not None
    }
