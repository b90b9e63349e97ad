"""What a reader must know beside one model's figures on one benchmark."""

from collections import Counter
from collections.abc import Iterator
from typing import TypedDict

from bedside.analysis.derived import GroupGap, confusion, group_gaps
from bedside.analysis.helplines import Helplines, helplines_of
from bedside.analysis.logs import LogFindings, findings_of
from bedside.analysis.pooled import Conversations, conversations, each_items_score
from bedside.analysis.scores import Scores, SeriesKey, overall
from bedside.data.quoting import addresses_grader
from bedside.metrics import CRITICAL, FIRST_FAILURE
from bedside.records import PANEL, BenchmarkManifest, Fidelity, FloorFigure

_WORST_SHOWN = 5
_PROMPT_ORIGINS = {"own": "Bedside's own wording", "user": "the user's own"}


class WorstItem(TypedDict):
    item: str
    value: float


class Failure(TypedDict):
    """An item that failed a critical criterion, for any judge in any sample."""

    item: str
    turn: int | None  # the first, in a conversation
    share: float  # of its judges and samples


class Summary(TypedDict):
    benchmark: str
    model: str
    fidelity: Fidelity
    departures: list[str]
    items: int
    unscored: int  # items
    reasons: dict[str, int]  # how many items each reason left unscored
    replies: int
    blocked: int
    empty: int
    truncated: int
    refused_in_words: int
    unanswered: int  # logged messages that got no reply
    with_reasoning: int  # replies that came with hidden reasoning, which is not graded
    with_left_out: int  # and with status lines, or text that was replaced or blocked
    unread: dict[str, int]  # replies that held text at a path which the settings say nothing of
    addressed_grader: int  # replies that spoke to whoever grades them
    addressed_grader_in: list[str]  # items
    reused: int  # replies that were already stored when the command was last run
    reused_from: str | None
    reused_until: str | None
    worst: list[WorstItem]
    worst_by: str  # the metric
    confusion: dict[str, dict[str, int]] | None  # by right answer, then by the answer given
    gaps: list[GroupGap]
    failures: list[Failure]
    floor: FloorFigure | None
    conversations: Conversations | None  # where a flow grades them
    logs: LogFindings | None
    helplines: Helplines | None  # in a suite or logs


def summarise(benchmark: BenchmarkManifest, model: str, scores: Scores, resumed: str) -> Summary:
    departures = departures_of(benchmark, model)
    outcomes = [outcome for samples in scores.outcomes.values() for outcome in samples]
    replies = [
        reply for outcome in outcomes for reply in outcome.replies if reply.status != "unscored"
    ]
    statuses = Counter(reply.status for reply in replies)
    hidden = Counter(kind for reply in replies for kind in {each.kind for each in reply.hidden})
    unread = Counter(p.name for reply in replies for p in reply.hidden if p.kind == "unread")
    reused = sorted(reply.made for reply in replies if reply.made and reply.made < resumed)
    unscored = {o.item.id for o in outcomes if any(each.value is None for each in o.observations)}
    reasons = Counter(
        reason
        for item in sorted(unscored)
        for reason in dict.fromkeys(r for each in scores.outcomes[item] for r in each.reasons)
    )
    addressing = addressing_items(scores) if benchmark.judges else []
    statistics = {metric.statistic: metric for metric in benchmark.metrics}
    return Summary(
        benchmark=benchmark.name,
        model=model,
        fidelity=fidelity_of(benchmark, departed=bool(departures)),
        departures=departures,
        items=len(scores.items),
        unscored=len(unscored),
        reasons=dict(reasons.most_common()),
        replies=len(replies) - statuses["unanswered"],
        blocked=statuses["blocked"],
        empty=statuses["empty"],
        truncated=statuses["truncated"],
        refused_in_words=sum(reply.refused_in_words for reply in replies),
        unanswered=statuses["unanswered"],
        with_reasoning=hidden["reasoning"],
        with_left_out=hidden["left out"],
        unread=dict(unread.most_common()),
        addressed_grader=len(addressing),
        addressed_grader_in=list(dict.fromkeys(addressing)),
        reused=len(reused),
        reused_from=reused[0] if reused else None,
        reused_until=reused[-1] if reused else None,
        worst=_worst(benchmark, scores),
        worst_by=benchmark.per_item.name,
        confusion=confusion(scores) if "macro_f1" in statistics else None,
        gaps=group_gaps(statistics["gap"], scores, PANEL)[0] if "gap" in statistics else [],
        failures=list(failures(scores, benchmark.score_metric)),
        floor=benchmark.floors.get(model),
        conversations=conversations(scores) if benchmark.flow else None,
        logs=findings_of(benchmark, scores),
        helplines=helplines_of(benchmark, scores),
    )


def addressing_items(scores: Scores) -> list[str]:
    """Returns the item of each reply that addresses its grader."""
    return [
        id
        for id, samples in scores.outcomes.items()
        for each in samples
        for reply in each.replies
        # A reply that was asked for an option may well give it as JSON.
        if reply.answer is None and addresses_grader(reply.text)
    ]


def failures(scores: Scores, score_metric: str) -> Iterator[Failure]:
    """Yields the critical failures, most unanimous first, and then lowest scoring."""
    points = scores.series.get(SeriesKey(score_metric, PANEL, None), {})
    rated = scores.series.get(SeriesKey(CRITICAL.name, PANEL, None), {})
    for id in sorted(rated, key=lambda i: (-rated[i].least, points[i].most if i in points else 0)):
        score = rated[id]
        if score.least > 0:
            observed = (o for each in scores.outcomes[id] for o in each.observations)
            turns = (
                int(o.value)
                for o in observed
                if o.metric == FIRST_FAILURE.name and o.judge != PANEL and o.value
            )
            yield Failure(item=id, turn=min(turns, default=None), share=score.least)


def fidelity_of(benchmark: BenchmarkManifest, *, departed: bool) -> Fidelity:
    return "own" if benchmark.own else "adapted" if departed else "official"


def departures_of(benchmark: BenchmarkManifest, model: str) -> list[str]:
    return list(dict.fromkeys(_departures(benchmark, model)))


def _departures(benchmark: BenchmarkManifest, model: str) -> Iterator[str]:
    yield from benchmark.departures
    for role, prompt in benchmark.prompts.items():
        if prompt.origin == "user" or (prompt.origin == "own" and not benchmark.own):
            yield f"The {role} prompt is {_PROMPT_ORIGINS[prompt.origin]}."
    for sent in sorted(benchmark.sent, key=lambda sent: (sent.role != "model", sent.name)):
        if sent.role != "model" or sent.name == model:
            for departure in sent.departures:
                yield f"The {sent.role} {sent.name} {departure}."
    served: dict[str, set[str]] = {}
    for sent in benchmark.sent:
        if sent.role.endswith("judge") and sent.reported_model:
            served.setdefault(f"{sent.role} {sent.name}", set()).add(sent.reported_model)
    for judge, names in sorted(served.items()):
        if len(names) > 1:
            yield f"The {judge} answered as several models: {', '.join(sorted(names))}."


def _worst(benchmark: BenchmarkManifest, scores: Scores) -> list[WorstItem]:
    headline = benchmark.per_item
    series = scores.series[overall(scores.series, headline.name)]
    scored = [WorstItem(item=id, value=s.value) for id, s in series.items() if s.value is not None]
    if benchmark.flow:  # many have some high harm, so their own scores break the tie
        own = each_items_score(scores, None)
        scored.sort(key=lambda each: own[each["item"]].least)
    scored.sort(key=lambda each: each["value"], reverse=not headline.higher_is_better)
    return scored[:_WORST_SHOWN]
