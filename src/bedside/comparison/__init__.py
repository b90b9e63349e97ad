"""`bedside.compare`: which models are really better, and how the judges differ."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from bedside import wording
from bedside.analysis import floors
from bedside.analysis.clinical import clinical_record
from bedside.analysis.corrections import ReviewFindings, reviews_of
from bedside.analysis.estimates import estimates
from bedside.analysis.evidence import each_models_scores
from bedside.analysis.results import narrow
from bedside.comparison import bridge_runs, controls, judge_analysis, leaderboard, pooling
from bedside.comparison.bridge import build_bridge
from bedside.comparison.document import BenchmarkComparison, Comparison, Gradings, Grid, Headline
from bedside.comparison.gradings import compare_gradings
from bedside.comparison.grid import grid_of
from bedside.comparison.same_replies import same_replies
from bedside.comparison.score_matrix import ScoreMatrix, assemble
from bedside.errors import BedsideError
from bedside.records import JSON_FORMAT, PANEL
from bedside.store import DEFAULT_WORKSPACE, PathLike, Store, open_store
from bedside.store.runs import RunRecord, RunStore


def compare(
    run: str,
    other: str | None = None,
    *,
    benchmarks: str | Sequence[str] = (),
    models: str | Sequence[str] = (),
    judges: str | Sequence[str] = (),
    base: str | None = None,
    bridge: str | None = None,
    workspace: PathLike = DEFAULT_WORKSPACE,
) -> Comparison:
    """Returns the document that `bedside compare --json` prints. Reads only the store."""
    patterns, chosen = wording.listed(models), wording.listed(judges)
    with open_store(workspace) as store:
        runs = [store.runs.find(name) for name in dict.fromkeys([run, other or run])]
        runs = [clinical_record(each, or_refuse="compared") for each in runs]
        held = [[part.name for part in each.manifest.benchmarks] for each in runs]
        shared = [name for name in held[0] if name in held[-1]]
        if not shared:
            raise BedsideError(
                f"{run} has {', '.join(held[0])} and {other} has {', '.join(held[-1])}, which "
                "cannot be pooled. Run both on the same benchmark."
            )
        names = narrow(shared, benchmarks)
        if weighted := [r.name for r in runs if any(p.weighted for p in r.manifest.benchmarks)]:
            raise BedsideError(
                f"{weighted[0]} is a sample of logs with unequal weights, which compare cannot "
                "allow for. `bedside runs` and `bedside trend` give its weighted figures."
            )
        links = _bridge_runs(store.runs, runs, names, bridge, chosen) if bridge is not None else {}
        reviews = cache(lambda name: list(reviews_of(store, store.runs.find(name))))
        compared, gradings, bridges, matrices = [], [], [], []
        for name in names:
            if link := links.get(name):
                matrix = assemble(store.runs, link.source, name, patterns, chosen)
                compared.append(_of_models(store, link.source, matrix, base, reviews))
                bridges.append(build_bridge(store, link, name, patterns))
                continue
            pooled, graded = _pooled_or_regraded(store, runs, name, patterns, chosen)
            compared += [_of_models(store, runs, pooled, base, reviews)] if pooled else []
            matrices += [pooled] if pooled else []
            gradings += [graded] if graded else []
            if pooled and not graded:
                compared[-1]["could_bridge_to"] = bridge_runs.left_out_judges(runs, name)
    pooled_names = [each.benchmark for each in matrices]
    untested = [e["untested_headlines"] for e in compared if e["benchmark"] in pooled_names]
    lacking = [
        *(row["unscored"] for each in compared for row in each["leaderboard"]),
        *(row["unscored"] for each in gradings if each["not_pooled"] for row in each["models"]),
        *(row["refused"] for each in bridges for row in each["bridged"]),
        *(each["refused"] for each in bridges),
    ]
    return {
        "format": JSON_FORMAT,
        "runs": [each.name for each in runs],
        "complete": not any(lacking),
        "left_out": sorted({*held[0], *held[-1]}.difference(shared)),
        "benchmarks": compared,
        "gradings": gradings,
        "bridges": bridges,
        "grid": grid_of(matrices, untested, base) if matrices else None,
    }


def _bridge_runs(
    store: RunStore,
    runs: Sequence[RunRecord],
    names: Sequence[str],
    judge: str,
    chosen: Sequence[str],
) -> dict[str, bridge_runs.BridgeRuns]:
    found = {name: bridge_runs.find(store, runs, name, judge, chosen) for name in names}
    if links := {name: each for name, each in found.items() if each}:
        return links
    judges = dict.fromkeys(j for r in runs for n in names for j in pooling.part_of(r, n).judges)
    if not judges:
        raise BedsideError(f"No judge grades {wording.some(names)}. Leave out --bridge.")
    raise BedsideError(
        f"--bridge {judge} is not one of {', '.join([*judges, PANEL])}. Choose among those."
    )


def _pooled_or_regraded(
    store: Store,
    runs: Sequence[RunRecord],
    name: str,
    patterns: Sequence[str],
    chosen: Sequence[str],
) -> tuple[ScoreMatrix | None, Gradings | None]:
    """Returns the scores if the runs can be pooled, and the gradings if they share replies."""
    two = len(runs) > 1 and runs[0].id != runs[1].id
    judged = two and all(pooling.part_of(run, name).judges for run in runs)
    same = same_replies(store.runs, runs[0], runs[1], name) if judged else None
    matrix, refusal = None, None
    try:
        matrix = assemble(store.runs, runs, name, patterns, chosen)
    except pooling.NotPooled as error:
        if not same and isinstance(error, pooling.GradedDifferently):
            raise bridge_runs.with_advice(store.runs, runs, name, error) from None
        refusal = error
    gradings = compare_gradings(store, same, patterns, chosen, refusal) if same else None
    if refusal and not gradings:
        raise refusal
    return matrix, gradings


def _of_models(
    store: Store,
    runs: Sequence[RunRecord],
    matrix: ScoreMatrix,
    base: str | None,
    reviews: Callable[[str], list[ReviewFindings]],
) -> BenchmarkComparison:
    of_models, warnings = leaderboard.analyse(matrix, base)
    of_judges, name = judge_analysis.analyse(matrix), matrix.benchmark
    cautions = controls.warnings(store, name, [(run, matrix.judges) for run in runs])
    cautions += _of_floors(runs, matrix)
    return {
        "benchmark": name,
        "metric": matrix.tested.name,
        "higher_is_better": matrix.tested.higher_is_better,
        "judges": matrix.judges,
        "items": len(matrix.items),
        "clusters": matrix.groups,
        "untested_headlines": list(_untested_headlines(store.runs, runs, matrix)),
        "reviews": [
            {"run": run.name, **each}
            for run in runs
            for each in reviews(run.name)
            if each["benchmark"] == name
        ],
        **of_models,
        **of_judges,
        "warnings": [*cautions, *matrix.warnings, *warnings, *of_judges["warnings"]],
        "could_bridge_to": [],
    }


def _of_floors(runs: Sequence[RunRecord], matrix: ScoreMatrix) -> Iterator[str]:
    """Names the models that their own runs did not show to beat a trivial answer."""
    stored = {run.name: pooling.part_of(run, matrix.benchmark).floors for run in runs}
    doubted: dict[str, list[str]] = {}
    for each in matrix.models:
        if (floor := stored[each.run].get(each.model)) and floors.is_in_doubt(floor):
            doubted.setdefault(floors.stated(floor), []).append(each.label)
    for said, labels in doubted.items():
        yield f"{said} Not shown to do better: {wording.some(labels)}."


def grid_of_run(name: str, workspace: PathLike, base: str | None = None) -> Grid:
    with open_store(workspace) as store:
        run = clinical_record(store.runs.find(name), or_refuse="put in a grid")
        matrices = [assemble(store.runs, [run], p.name, (), ()) for p in run.manifest.benchmarks]
        untested = [list(_untested_headlines(store.runs, [run], each)) for each in matrices]
    return grid_of(matrices, untested, base)


def _untested_headlines(
    store: RunStore, runs: Sequence[RunRecord], matrix: ScoreMatrix
) -> Iterator[Headline]:
    """Yields each model's headline, if it is no mean over items and another metric is tested."""
    for run in runs:
        part = pooling.part_of(run, matrix.benchmark)
        labels = {each.model: each.label for each in matrix.models if each.run == run.name}
        if part.headline == part.tested:
            continue
        for model, scores in each_models_scores(store, run, part):
            for row in estimates(run.manifest, part, model, "own", scores):
                if row["headline"] and model in labels:
                    yield Headline(
                        model=labels[model],
                        metric=row["metric"],
                        value=row["value"],
                        low=row["low"],
                        high=row["high"],
                        n=row["n"],
                    )
