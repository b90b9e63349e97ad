"""Pairs each model's results with its baseline's, and notes what the run leaves out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from bedside import wording
from bedside.analysis import helplines
from bedside.analysis.evidence import each_models_scores
from bedside.analysis.scores import Scores
from bedside.comparison import pooling
from bedside.errors import BedsideError
from bedside.gating.document import Failure, Notes
from bedside.gating.failures import Side, failures_of
from bedside.records import BenchmarkManifest, Reply
from bedside.runner.config import Threshold
from bedside.store.runs import RunRecord, RunStore


@dataclass(frozen=True, eq=False)
class Candidate(Side):
    before: Side | None = None
    judging: Sequence[str] = ()  # how the two runs' judging differs
    mark: Callable[[Failure], Failure] | None = None  # with its rulings and acceptance

    @property
    def baseline(self) -> Scores | None:
        return self.before.scores if self.before else None

    @cached_property
    def failures(self) -> dict[str, list[Failure]]:
        found = {id: failures_of(self, self.before, id) for id in self.scores.items}
        return {id: [*map(self.mark, each)] for id, each in found.items()} if self.mark else found

    @cached_property
    def failures_before(self) -> dict[str, list[Failure]]:
        side = self.before
        return {id: failures_of(side, None, id) for id in side.scores.items} if side else {}

    @cached_property
    def reused(self) -> int:
        """Returns how many stored replies the run shares with its baseline."""
        earlier = {each.call for each in replies(self.baseline)} if self.baseline else set()
        return len(earlier & {each.call for each in replies(self.scores) if each.call})


def replies(scores: Scores) -> Iterator[Reply]:
    return (r for samples in scores.outcomes.values() for each in samples for r in each.replies)


def candidates_of(
    store: RunStore,
    run: RunRecord,
    earlier: RunRecord | None,
    thresholds: Sequence[Threshold],
    notes: Notes,
) -> list[Candidate]:
    parts = run.manifest.benchmarks
    candidates = [each for part in parts for each in _candidates(store, run, earlier, part, notes)]
    if earlier and not any(each.baseline for each in candidates):
        raise BedsideError(
            f"{run.name} and {earlier.name} have no benchmark in common. Run both on the same one."
        )
    held = {each.part.name for each in candidates}
    wanted = {*run.manifest.skipped, *(each.benchmark for each in thresholds if each.benchmark)}
    wanted |= {each.name for each in earlier.manifest.benchmarks} if earlier else set()
    notes.doubts += [
        f"{run.name} has no results on {name}.{wording.did_you_mean(name.lower(), held)}"
        for name in sorted(wanted - held)
    ]
    return candidates


def _candidates(
    store: RunStore,
    run: RunRecord,
    earlier: RunRecord | None,
    part: BenchmarkManifest,
    notes: Notes,
) -> Iterator[Candidate]:
    parts = earlier.manifest.benchmarks if earlier else ()
    before = next((each for each in parts if each.name == part.name), None)
    baselines: dict[str, Side] = {}
    judging: list[str] = []
    if earlier and before:
        cure = pooling.regrade_cure(earlier, run, part)
        shared = pooling.shared_judges([earlier, run], [before, part], (), judging)
        if not set(shared) == set(part.judges) == set(before.judges):
            raise BedsideError(f"{run.name} and {earlier.name} have different judges. {cure}")
        items = [
            {item.id: item for item, _ in store.items(each, part.name)} for each in (earlier, run)
        ]
        pooling.shared_items(items, notes.warnings, cure)
        if dropped := len(items[0].keys() - items[1].keys()):
            notes.doubts.append(
                f"{run.name} leaves out {wording.count(dropped, 'item')} of {part.name} that the "
                f"baseline has."
            )
        baselines = {
            model: Side(
                earlier, before, model, helplines.for_a_baseline(scores, earlier, before, part)
            )
            for model, scores in each_models_scores(store, earlier, before)
        }
        if len(baselines) > 1 and (absent := sorted(baselines.keys() - set(run.manifest.models))):
            notes.doubts.append(
                f"{run.name} leaves out {wording.some(absent)}, which the baseline has."
            )
    for model, scores in each_models_scores(store, run, part):
        if len(baselines) > 1 and model not in baselines:
            raise BedsideError(
                f"The baseline has several models, and none is {model}. Give it one, or the same "
                f"names."
            )
        if old := sum(bool(each.made and each.made < run.asked) for each in replies(scores)):
            taken = wording.count(old, "reply", "replies")
            said = f"{run.name} took {taken} of {model} from before it began"
            if _is_pinned(run.manifest.endpoints[model]):
                notes.warnings.append(f"{said}.")
            else:
                notes.doubts.append(f"{said}, and it may have changed since. Run it with --fresh.")
        paired = baselines.get(model) or next(iter(baselines.values()), None)
        yield Candidate(run, part, model, scores, paired, judging)


def _is_pinned(endpoint: dict[str, Any]) -> bool:
    """Returns whether a change in the model would have changed its calls' keys."""
    return bool(endpoint.get("revision") or endpoint["spec"].startswith(("local/", "recorded/")))
