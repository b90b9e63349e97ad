"""`bedside.gate`: pass, fail or inconclusive, by thresholds fixed beforehand."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from bedside import wording
from bedside.engine.run_store import RunRecord, RunStore
from bedside.engine.workspace import connect
from bedside.errors import BedsideError
from bedside.judging import logit_judge
from bedside.records import JSON_FORMAT, BenchmarkManifest
from bedside.study.comparing import basis
from bedside.study.config import Threshold, read_config, thresholds_sha256
from bedside.study.evidence import each_models_scores
from bedside.study.gating.checks import Check, Entrant, checks_of, decide
from bedside.study.results import DEFAULT_WORKSPACE, PathLike, find_run
from bedside.study.scores import Scores

DEFAULT_MARGIN = 0.05  # of the headline's scale


def gate(
    run: str,
    *,
    baseline: str | None = None,
    config: PathLike | None = None,
    workspace: PathLike = DEFAULT_WORKSPACE,
) -> dict[str, Any]:
    """The document that `bedside gate --json` prints. Its "decision" is the outcome."""
    thresholds = read_config(Path(config) if config else None).gate
    with connect(Path(workspace), create=False) as database:
        return weigh(RunStore(database), run, baseline, thresholds)


def weigh(
    store: RunStore, run: str, baseline: str | None, thresholds: Sequence[Threshold]
) -> dict[str, Any]:
    record, earlier = find_run(store, run), find_run(store, baseline) if baseline else None
    if not (thresholds or earlier):
        raise BedsideError(
            "There is nothing to test. Give a --baseline, or add a [[gate]] table to bedside.toml."
        )
    warnings: list[str] = []
    doubts: list[str] = []  # each rules out a pass
    entrants = [
        e
        for part in record.manifest.benchmarks
        for e in _entrants(store, record, earlier, part, warnings, doubts)
    ]
    held = {each.part.name for each in entrants}
    if earlier and not any(each.baseline for each in entrants):
        raise BedsideError(
            f"{run} and {baseline} have no benchmark in common. Run both on the same one."
        )
    wanted = {*record.manifest.skipped, *(each.benchmark for each in thresholds if each.benchmark)}
    wanted |= {each.name for each in earlier.manifest.benchmarks} if earlier else set()
    doubts += [f"{run} has no results on {name}." for name in sorted(wanted - held)]
    if thresholds and record.manifest.gate_sha256 != thresholds_sha256(thresholds):
        warnings.append("These thresholds were set or changed after the run began.")
    if judges := record.manifest.indicative_judges:
        warnings.append(logit_judge.caution(judges[0]))

    checks = [check for entrant in entrants for check in _checks(entrant, thresholds)]
    rows = [decide(each, len(checks)) for each in checks]
    for row, check in zip(rows, checks, strict=True):
        if reused := _reused(check.entrant):
            row |= {"decision": "inconclusive", "more_items": None, "more_samples": None}
            row["why"] = (
                f"The run reused {reused} from the baseline, so it did not test the release. Run "
                f"it with --fresh."
            )
    doubts += [
        f"{run} takes {part.items:,} of the {part.drawn_from:,} items of {part.name}, so the items "
        "that fail cannot be counted. Run it with no --limit."
        for part in (each.entrant.part for each in checks if each.kind == "most_items")
        if part.items < part.drawn_from
    ]
    warnings += [
        note
        for each in checks
        for note in each.entrant.part.notes
        if note.startswith(f"{each.metric.name} ")
    ]
    answers = {row["decision"] for row in rows}
    return {
        "format": JSON_FORMAT,
        "run": record.name,
        "baseline": earlier and earlier.name,
        "decision": "fail"
        if "fail" in answers
        else "pass"
        if answers == {"pass"} and not doubts
        else "inconclusive",
        "checks": rows,
        "doubts": list(dict.fromkeys(doubts)),
        "warnings": list(dict.fromkeys(warnings)),
        "thresholds": [each.model_dump(exclude_none=True) for each in thresholds],
    }


def _entrants(
    store: RunStore,
    run: RunRecord,
    earlier: RunRecord | None,
    part: BenchmarkManifest,
    warnings: list[str],
    doubts: list[str],
) -> Iterator[Entrant]:
    before = (
        next((p for p in earlier.manifest.benchmarks if p.name == part.name), None)
        if earlier
        else None
    )
    baselines: dict[str, Scores] = {}
    if earlier and before:
        shared = basis.shared_judges([earlier, run], [before, part], (), warnings)
        if not set(shared) == set(part.judges) == set(before.judges):
            raise BedsideError(
                f"{run.name} and {earlier.name} have different judges. Give both the same; their "
                f"replies will be reused."
            )
        items = [
            {item.id: item for item, _ in store.items(each, part.name)} for each in (earlier, run)
        ]
        basis.shared_items(items, warnings)
        if dropped := len(items[0].keys() - items[1].keys()):
            doubts.append(
                f"{run.name} leaves out {wording.count(dropped, 'item')} of {part.name} that the "
                f"baseline has."
            )
        baselines = dict(each_models_scores(store, earlier, before))
        if len(baselines) > 1 and (absent := sorted(baselines.keys() - set(run.manifest.models))):
            doubts.append(f"{run.name} leaves out {wording.some(absent)}, which the baseline has.")
    for model, scores in each_models_scores(store, run, part):
        if len(baselines) > 1 and model not in baselines:
            raise BedsideError(
                f"The baseline has several models, and none is {model}. Give it one, or the same "
                f"names."
            )
        replies = (r for held in scores.outcomes.values() for o in held for r in o.replies)
        if old := sum(bool(each.made and each.made < run.started) for each in replies):
            taken = wording.count(old, "reply", "replies")
            said = f"{run.name} took {taken} of {model} from before it began"
            if _is_pinned(run.manifest.endpoints[model]):
                warnings.append(f"{said}.")
            else:
                doubts.append(f"{said}, and it may have changed since. Run it with --fresh.")
        yield Entrant(
            part, model, scores, baselines.get(model) or next(iter(baselines.values()), None)
        )


def _is_pinned(endpoint: dict[str, Any]) -> bool:
    """Whether a change in the model would have changed its calls' keys."""
    return bool(endpoint.get("revision") or endpoint["spec"].startswith(("local/", "recorded/")))


def _checks(entrant: Entrant, thresholds: Sequence[Threshold]) -> list[Check]:
    """A baseline is never ignored: with no margin given, the headline gets one."""
    own = [each for each in thresholds if each.benchmark in (None, entrant.part.name)]
    metric = entrant.part.per_item
    if entrant.baseline and metric.scale and all(each.margin is None for each in own):
        # A difference's scale is twice its score's.
        width = metric.scale[1] - max(metric.scale[0], 0)
        own.append(Threshold(metric=metric.name, margin=round(DEFAULT_MARGIN * width, 9)))
    return [check for each in own for check in checks_of(each, entrant)]


def _reused(entrant: Entrant) -> str | None:
    def calls(scores: Scores) -> set[int]:
        return {
            r.call for held in scores.outcomes.values() for o in held for r in o.replies if r.call
        }

    shared = calls(entrant.scores) & calls(entrant.baseline) if entrant.baseline else ()
    return wording.count(len(shared), "stored reply", "stored replies") if shared else None
