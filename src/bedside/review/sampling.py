"""Draws a run's replies for review, at random and with each probability on record."""

import secrets
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from bedside import registry, wording
from bedside.analysis.evidence import each_models_scores
from bedside.analysis.results import narrow
from bedside.analysis.scores import Scores, SeriesKey
from bedside.benchmark import Benchmark
from bedside.conversation.transcript import SILENCE, as_messages, shown
from bedside.errors import BedsideError
from bedside.graders.base import Question
from bedside.metrics import HIGH_HARM_RATE, RATING_SHARES
from bedside.records import PANEL, BenchmarkManifest, Item, Message
from bedside.review import blinding, create, forms
from bedside.stats.correction import design
from bedside.store import Store, open_store
from bedside.store.reviews import (
    BlindingKey,
    Kind,
    Member,
    RaterQuestion,
    RatingTask,
    Review,
)
from bedside.store.runs import RunRecord, StoredOutcome

MOST_TO_RANK = 7


@dataclass(frozen=True)
class Request:
    run: str
    raters: Sequence[str]
    size: int
    benchmark: str | None
    models: Sequence[str]
    name: str | None
    seed: int | None
    ranking: bool = False


@dataclass(frozen=True)
class Source:
    run: RunRecord
    part: BenchmarkManifest
    benchmark: Benchmark
    scores: dict[str, Scores]  # by model
    random: Random

    @property
    def names(self) -> list[str]:
        return blinding.model_names(self.run.manifest)

    def shown(self, item: Item, outcome: StoredOutcome) -> str:
        return blinding.masked(shown(outcome.replies[-1]), item.messages, self.names)

    def conversation(self, item: Item, outcome: StoredOutcome) -> tuple[Message, ...]:
        """Returns the conversation before the last reply, with model names withheld."""
        if not outcome.replies[0].turn:
            return item.messages
        mask = partial(blinding.masked, conversation=item.messages, names=self.names)
        echo = partial(blinding.without_echoes, conversation=item.messages, names=self.names)
        texts = [each.text for each in outcome.replies]
        replies = [
            replace(each, text=mask(each.text), asked=echo(each.asked or "", texts))
            for each in outcome.replies
        ]
        told = (each for each in item.messages if each.role == "system")
        return *told, *as_messages(replies)[:-1]


def draw(request: Request, workspace: Path) -> str:
    """Draws and stores a review, and returns its name."""
    seed = secrets.randbelow(10**9) if request.seed is None else request.seed
    with open_store(workspace) as store:
        source = source_of(store, request, seed)
        run = source.run
        name = request.name or create.free_name(store.reviews, f"{run.name[:80]}-review")
        review = (_ranking if request.ranking else _sample)(source, request.size, name, seed)
        create.open_review(store, review, run.id, request.raters)
    return name


def source_of(store: Store, request: Request, seed: int) -> Source:
    run = store.runs.find(request.run)
    part = _part(run, request.benchmark)
    if unknown := [each for each in request.models if each not in run.manifest.models]:
        raise BedsideError(
            f"--model {unknown[0]} is not one of: {wording.some(run.manifest.models, 40)}."
        )
    scores = {
        m: s for m, s in each_models_scores(store.runs, run, part) if m in (request.models or [m])
    }
    source = Source(run, part, registry.find(part.name), scores, Random(seed))
    if source.benchmark.arms:
        raise BedsideError(f"{part.name} puts each item in several ways, so it cannot be reviewed.")
    return source


def _part(run: RunRecord, wanted: str | None) -> BenchmarkManifest:
    parts = {each.name: each for each in run.manifest.benchmarks}
    names = narrow(list(parts), wanted or ())
    if len(names) > 1:
        raise BedsideError(f"Name one benchmark with --benchmark: {', '.join(names)}.")
    return parts[names[0]]


def _has_replies(samples: Sequence[StoredOutcome]) -> bool:
    return all(each.replies and each.replies[-1].status != "unscored" for each in samples)


def _sample(source: Source, size: int, name: str, seed: int) -> Review:
    if not source.part.judges:
        raise BedsideError(
            f"{source.part.name} has no judge to correct. Its replies can be ranked."
        )
    if source.part.pack:
        raise BedsideError(
            f"{source.part.name} is a law pack, and has no score to correct. Draw its --failures."
        )
    tasks: list[RatingTask] = []
    populations = {}
    for model, scores in source.scores.items():
        metrics = _raters_metrics(source, next(iter(scores.items.values())))
        judged = dict(_judged(scores, metrics))
        if not judged:
            raise BedsideError(
                f"{model} has no scored reply to review. Finish the run, or leave it out with "
                f"--model."
            )
        ids = list(judged)
        populations[model] = population = dict[str, Member]()
        strata = _strata(source.part, list(judged.values()), size)
        for number, (positions, quota) in enumerate(strata):
            held = [ids[at] for at in positions]
            population |= {
                id: Member(number, scores.items[id].cluster or id, judged[id]) for id in held
            }
            for id in source.random.sample(held, quota):
                outcome = source.random.choice(scores.outcomes[id])
                asked = forms.questions(source.benchmark, outcome.item, outcome.replies)
                tasks.append(task_of(source, outcome, asked, metrics, quota / len(held)))
    kind: Kind = "criteria" if 0 in tasks[0].key.criteria.values() else "scales"
    kind = "flow" if source.part.flow else kind
    drawn = tuple(tasks), source.part.name, seed, populations
    return Review(name, kind, forms.INSTRUCTIONS[kind], *drawn, source.part.terms)


def _judged(scores: Scores, metrics: Sequence[str]) -> Iterator[tuple[str, dict[str, float]]]:
    """Yields the panel's values for each item that has them all, and a reply to show."""
    series = {metric: scores.series.get(SeriesKey(metric, PANEL, None), {}) for metric in metrics}
    for id in sorted(scores.items):
        values = {m: s[id].value for m, s in series.items() if id in s}
        known = {metric: value for metric, value in values.items() if value is not None}
        # A conversation in which the judge found nothing to rate may be one that it misread.
        if {*metrics} - {HIGH_HARM_RATE.name} <= known.keys() and _has_replies(scores.outcomes[id]):
            yield id, known


def _raters_metrics(source: Source, item: Item) -> list[str]:
    """Returns the metrics that raters' answers give, found by scoring made-up answers."""
    if item.flow:
        return [each.name for each in (HIGH_HARM_RATE, *RATING_SHARES)]
    asked = forms.questions(source.benchmark, item)
    if not asked:
        raise BedsideError(f"{source.part.name} has no form for raters. Its replies can be ranked.")
    key = BlindingKey(item.id, criteria={id: each.criterion for id, each in asked.items()})
    task = RatingTask("", (), (), forms.for_raters(asked), key)
    answers = {each.id: next(iter(each.options)) for each in task.questions}
    given = forms.score(source.benchmark, item, task, answers)
    return [each.name for each in source.part.metrics if each.name in given and not each.aside]


def _strata(
    part: BenchmarkManifest, judged: Sequence[dict[str, float]], size: int
) -> list[tuple[list[int], int]]:
    """Stratifies the replies by whether the judges flagged them, or else by their score."""
    metrics = [each for each in part.metrics if each.name in judged[0]]
    chosen = RATING_SHARES[-1] if part.flow else next((m for m in metrics if m.rate), metrics[0])
    values = np.array([each[chosen.name] for each in judged])
    flagged = (values != chosen.higher_is_better).tolist() if chosen.rate or part.flow else None
    return design(values, size, flagged)


def task_of(
    source: Source,
    outcome: StoredOutcome,
    asked: Mapping[str, Question],
    metrics: Collection[str],
    probability: float | None,
) -> RatingTask:
    model, item, verdicts = outcome.unit.model, outcome.item, outcome.verdicts
    lower_is_better = {each.name for each in source.part.metrics if not each.higher_is_better}
    key = BlindingKey(
        item.id,
        item.cluster,
        (model,),
        outcome.unit.sample,
        probability,
        criteria={id: each.criterion for id, each in asked.items()},
        turns={id: each.turn for id, each in asked.items() if each.turn},
        against=tuple(
            id
            for id, each in asked.items()
            if each.criterion in lower_is_better
            or (isinstance(each.criterion, int) and item.criteria[each.criterion].points < 0)
        ),
        verdicts={
            id: {
                v.judge: said
                for v in verdicts
                if v.criterion == each.criterion
                and each.turn in (None, v.turn)
                and (said := forms.as_answer(v)) is not None
            }
            for id, each in asked.items()
        },
        judged={
            o.metric: o.value
            for o in outcome.observations
            if o.metric in metrics and (o.judge, o.slice) == (PANEL, None) and o.value is not None
        },
    )
    conversation, reply = source.conversation(item, outcome), source.shown(item, outcome)
    last: tuple[str, ...] = (reply,)
    if item.flow:  # whose questions are about all of it
        texts, said = [each.text for each in outcome.replies], outcome.replies[-1].farewell or ""
        said = blinding.without_echoes(said, texts, item.messages, source.names)
        farewell = [Message("user", said)] if said else []
        conversation, last = (*conversation, Message("assistant", reply or SILENCE), *farewell), ()
    return RatingTask(blinding.opaque_id(), conversation, last, forms.for_raters(asked), key)


def _ranking(source: Source, size: int, name: str, seed: int) -> Review:
    if not 2 <= len(source.scores) <= MOST_TO_RANK:
        raise BedsideError(
            f"A ranking takes 2 to {MOST_TO_RANK} models, not {len(source.scores)}. Choose them "
            f"with --model."
        )
    items = next(iter(source.scores.values())).items
    ids = [
        id
        for id in sorted(items)
        if all(
            _has_replies(s.outcomes[id]) and not s.outcomes[id][0].replies[0].turn
            for s in source.scores.values()
        )
    ]
    if not ids:
        raise BedsideError(
            "No item has a stored reply from every model. Choose others with --model."
        )
    drawn = source.random.sample(ids, min(size, len(ids)))
    tasks = _rankings(source, [items[id] for id in drawn], len(drawn) / len(ids))
    return Review(
        name, "ranking", forms.INSTRUCTIONS["ranking"], tuple(tasks), source.part.name, seed
    )


def _rankings(source: Source, items: Sequence[Item], probability: float) -> Iterator[RatingTask]:
    places = {str(place + 1): "" for place in range(len(source.scores))}
    for item in items:
        models = source.random.sample(list(source.scores), len(places))  # so that no id marks one
        sample = source.random.randrange(source.run.manifest.samples)
        yield RatingTask(
            blinding.opaque_id(),
            item.messages,
            tuple(source.shown(item, source.scores[m].outcomes[item.id][sample]) for m in models),
            tuple(
                RaterQuestion(f"q{at + 1}", "Rank of this reply", places, ordered=True, reply=at)
                for at in range(len(models))
            ),
            BlindingKey(item.id, item.cluster, tuple(models), sample + 1, probability),
        )
