"""Reads what lies behind a run's figures, one model at a time, so that memory stays small."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bedside.analysis.ranges import ranges_of
from bedside.analysis.scores import Scores, gather, with_slice_names
from bedside.records import BenchmarkManifest, Verdict
from bedside.store.runs import RunRecord, RunStore, StoredOutcome

QuestionKey = tuple[str | None, int | str, int | None]  # arm, criterion and turn

_SPLIT = 0.25  # of a rating scale


def each_models_scores(
    store: RunStore, run: RunRecord, part: BenchmarkManifest
) -> Iterator[tuple[str, Scores]]:
    items = [(with_slice_names(item), blank) for item, blank in store.items(run, part.name)]
    ranges = ranges_of(part.metrics, items)
    for model in run.manifest.models:
        stored = list(store.outcomes(run, part.name, model, items))
        yield model, gather(part, model, items, stored, ranges)


def each_outcome(
    store: RunStore, run: RunRecord, part: BenchmarkManifest
) -> Iterator[StoredOutcome]:
    items = [(with_slice_names(item), blank) for item, blank in store.items(run, part.name)]
    for model in run.manifest.models:
        yield from store.outcomes(run, part.name, model, items)


def by_question(verdicts: Sequence[Verdict]) -> dict[QuestionKey, list[Verdict]]:
    """Groups the judges' verdicts. A criterion's `turn` says where it failed, unless it repeats."""
    placed = any(each.turn for each in verdicts)
    times = Counter((each.judge, each.arm, each.criterion) for each in verdicts if placed)
    questions: dict[QuestionKey, list[Verdict]] = {}
    for each in verdicts:
        own_turn = placed and (
            isinstance(each.criterion, str) or times[each.judge, each.arm, each.criterion] > 1
        )
        key = each.arm, each.criterion, each.turn if own_turn else None
        questions.setdefault(key, []).append(each)
    return questions


def split(verdicts: Sequence[Verdict], part: BenchmarkManifest) -> bool | None:
    """Returns whether judges differ on one question, or None unless two have answered.

    Ratings differ only if they are over a quarter of their scale apart.
    """
    values = [each.value for each in verdicts if each.value is not None]
    if len(values) < 2:
        return None
    question = verdicts[0].criterion
    if isinstance(question, int) or any(each.label for each in verdicts):
        return max(values) != min(values)
    named = (
        m.scale for name in (question, part.score_metric) for m in part.metrics if m.name == name
    )
    lowest, highest = next(filter(None, named), (0, 1))
    return max(values) - min(values) > _SPLIT * (highest - lowest)
