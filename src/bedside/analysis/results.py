"""Reads stored runs. Needs no source, key, plugin or network."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any, TypedDict

from bedside import wording
from bedside.analysis import rows
from bedside.analysis.corrections import ReviewFindings, reviews_of
from bedside.analysis.estimates import estimates
from bedside.analysis.evidence import each_models_scores
from bedside.analysis.headlines import headlines_of
from bedside.analysis.judge_checks import BROKEN, JudgeCheck, checks_of
from bedside.analysis.packing_audit import Audit, audits_of
from bedside.analysis.packs import findings_of
from bedside.analysis.packs.document import PackFindings
from bedside.analysis.packs.evidence import Evidence
from bedside.analysis.profile import Pillar, profile
from bedside.analysis.rulings import rulings_of
from bedside.analysis.scores import with_slice_names
from bedside.analysis.summaries import Summary, summarise
from bedside.errors import BedsideError, Unscored
from bedside.records import JSON_FORMAT, BenchmarkManifest, Estimate
from bedside.store import DEFAULT_WORKSPACE, PathLike, Store, open_store
from bedside.store.calls import Usage
from bedside.store.database import STORE_FILE
from bedside.store.runs import RunRecord, StoredOutcome

_WORKSPACE = "_workspace"  # an attribute of a Run, and no field, so that no document holds it


@dataclass(frozen=True)
class Run:
    """A run's results. `pandas.DataFrame(run.results)` makes a table of them."""

    name: str
    complete: bool  # nothing is unscored
    results: list[Estimate] = field(repr=False)
    summaries: list[Summary] = field(repr=False)  # one for each benchmark and model
    profile: list[Pillar] = field(repr=False)  # one for each of a suite's pillars and each model
    reviews: list[ReviewFindings] = field(repr=False)  # what raters found, with corrected scores
    audits: list[Audit] = field(repr=False)  # of packed grading
    usage: list[Usage] = field(repr=False)
    manifest: dict[str, Any] = field(repr=False)
    controls: list[JudgeCheck] = field(default_factory=list, repr=False)  # one for each judge
    packs: list[PackFindings] = field(default_factory=list, repr=False)  # by law pack and model

    def to_dict(self) -> dict[str, Any]:
        """Returns the document that `--json` prints."""
        held = {each.name: getattr(self, each.name) for each in fields(self)}
        return {"format": JSON_FORMAT, "run": held.pop("name"), **held}

    def items(self, *, benchmark: str | None = None, model: str | None = None) -> list[rows.Row]:
        """Returns a row for each item, model and sample, with its score or None."""
        return [rows.item_row(*each) for each in self._outcomes(benchmark, model)]

    def replies(self, *, benchmark: str | None = None, model: str | None = None) -> list[rows.Row]:
        """Returns a row for each reply, and so for each turn of a conversation."""
        outcomes = self._outcomes(benchmark, model)
        return [row for _, outcome in outcomes for row in rows.reply_rows(outcome)]

    def verdicts(self, *, benchmark: str | None = None, model: str | None = None) -> list[rows.Row]:
        """Returns a row for each judge's verdict, with its explanation and any ruling."""
        with self._stored() as (store, record):
            rulings = rulings_of(store, record)
        outcomes = self._outcomes(benchmark, model)
        return [row for _, outcome in outcomes for row in rows.verdict_rows(outcome, rulings)]

    @contextmanager
    def _stored(self) -> Iterator[tuple[Store, RunRecord]]:
        if (workspace := vars(self).get(_WORKSPACE)) is None:
            raise BedsideError("This Run was not read from a workspace. Use `bedside.load`.")
        with open_store(workspace) as store:
            record = store.runs.named(self.name)
            if record is None or record.started != self.manifest["started"]:
                raise BedsideError(f"The run '{self.name}' has been deleted from {workspace}.")
            yield store, record

    def _outcomes(
        self, benchmark: str | None, model: str | None
    ) -> Iterator[tuple[BenchmarkManifest, StoredOutcome]]:
        """Reads them from the store, as they stand now."""
        with self._stored() as (store, record):
            parts, models = record.manifest.benchmarks, record.manifest.models
            for given, held in ((benchmark, [each.name for each in parts]), (model, models)):
                if given not in (None, *held):
                    raise BedsideError(f"{given} is not one of: {', '.join(held)}.")
            for part in (each for each in parts if benchmark in (None, each.name)):
                items = [(with_slice_names(i), b) for i, b in store.runs.items(record, part.name)]
                for name in [model] if model else models:
                    outcomes = store.runs.outcomes(record, part.name, name, items)
                    yield from ((part, each) for each in outcomes)


class RunListing(TypedDict):
    run: str
    started: str
    benchmarks: list[str]
    models: list[str]
    scored: int  # replies
    planned: int
    complete: bool
    labels: dict[str, str]
    headlines: list[Estimate]  # one for each benchmark and model
    believed: bool  # no judge failed its controls


def load(name: str, *, workspace: PathLike = DEFAULT_WORKSPACE) -> Run:
    """Returns the stored results of one run."""
    with open_store(workspace) as store:
        return read_run(store, name)


def runs(*, workspace: PathLike = DEFAULT_WORKSPACE) -> list[RunListing]:
    """Lists every run in a workspace, oldest first."""
    if not Path(workspace, STORE_FILE).exists():
        return []
    with open_store(workspace) as store:
        records = sorted(store.runs.all(), key=lambda each: each.started)  # merged runs too
        return [_listing(store, record) for record in records]


def transcripts(
    name: str, item_id: str, only: Sequence[str], workspace: PathLike
) -> Iterator[StoredOutcome]:
    """Yields every stored outcome of one item, and holds the store open meanwhile."""
    with open_store(workspace) as store:
        record = store.runs.find(name)
        wanted = narrow([each.name for each in record.manifest.benchmarks], only)
        found = []
        for benchmark in (each.name for each in record.manifest.benchmarks if each.name in wanted):
            items = [each for each in store.runs.items(record, benchmark) if each[0].id == item_id]
            for model in record.manifest.models:
                outcomes = store.runs.outcomes(record, benchmark, model, items)
                found += [each for each in outcomes if Unscored.NOT_RUN not in each.reasons]
        yield from found
    if not found:
        raise BedsideError(f"The run '{name}' has no reply to an item '{item_id}'. Check the id.")


def narrow(held: Sequence[str], wanted: str | Sequence[str]) -> list[str]:
    """Returns the benchmarks that --benchmark names, or all of them."""
    names = wording.listed(wanted)
    if unknown := [name for name in names if name not in held]:
        raise BedsideError(f"--benchmark {unknown[0]} is not one of: {', '.join(held)}.")
    return names or list(held)


def read_run(store: Store, name: str) -> Run:
    record = store.runs.find(name)
    manifest = record.manifest
    results: list[Estimate] = []
    summaries, packs = [], []
    for benchmark in manifest.benchmarks:
        for model, scores in each_models_scores(store.runs, record, benchmark):
            summary = summarise(benchmark, model, scores, record.resumed)
            summaries.append(summary)
            results += estimates(manifest, benchmark, model, summary["fidelity"], scores)
            if benchmark.pack:
                packs.append(findings_of(Evidence(store, record, benchmark, model, scores)))
    complete = not any(each["unscored"] for held in (summaries, results) for each in held)
    usage = store.calls(record).usage()
    reviews = reviews_of(store, record)
    pillars, audits = list(profile(manifest, results)), list(audits_of(store.runs, record))
    public = _public_manifest(record)
    figures = results, summaries, pillars, reviews, audits
    run = Run(record.name, complete, *figures, usage, public, list(checks_of(store, record)), packs)
    vars(run)[_WORKSPACE] = store.workspace
    return run


def _public_manifest(record: RunRecord) -> dict[str, Any]:
    manifest = json.loads(json.dumps(asdict(record.manifest)))
    for benchmark in manifest["benchmarks"]:
        del benchmark["figures"]  # they are among the results
        del benchmark["floors"]  # and these among the summaries
        del benchmark["flow"]  # the data's hashes name it
        del benchmark["crisis_lines"]  # the summaries give its dates
        for prompt in benchmark["prompts"].values():
            del prompt["text"]  # the hash names it, and the text may be a third party's
    return {"started": record.started, "resumed": record.resumed, "fresh": record.fresh, **manifest}


def _listing(store: Store, record: RunRecord) -> RunListing:
    manifest = record.manifest
    planned = (
        sum(each.items for each in manifest.benchmarks) * len(manifest.models) * manifest.samples
    )
    scored = len(store.runs.scored_units(record))
    return RunListing(
        run=record.name,
        started=record.started,
        benchmarks=[each.name for each in manifest.benchmarks],
        models=list(manifest.models),
        scored=scored,
        planned=planned,
        complete=scored == planned,
        labels=manifest.labels,
        headlines=list(headlines_of(store.runs, record)),
        believed=not any(each["status"] in BROKEN for each in checks_of(store, record)),
    )
