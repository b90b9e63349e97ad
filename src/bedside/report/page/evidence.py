"""Packs one benchmark's items, scores and transcripts for the page's script."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from bedside.analysis import pooled
from bedside.analysis.evidence import each_models_scores
from bedside.analysis.scores import ItemScore, Scores, Series, SeriesKey, overall
from bedside.metrics import CRITICAL, RATING_SHARES
from bedside.records import PANEL, BenchmarkManifest
from bedside.report.overview import Overview
from bedside.report.overview.parts import Part
from bedside.report.page import transcripts
from bedside.report.page.chunks import DataChunks, filled
from bedside.report.page.excerpts import Excerpts
from bedside.report.page.reasons import why_unscored
from bedside.stats.pooled import score as pooled_score
from bedside.store.runs import RunRecord, RunStore, StoredOutcome

ITEMS_IN_A_CHUNK = 200


@dataclass
class Splits:
    """How often judges disagreed, among the questions that several answered."""

    split: int = 0
    asked: int = 0


def pack(
    store: RunStore,
    run: RunRecord,
    overview: Overview,
    part: Part,
    chunks: DataChunks,
    *,
    text: bool,
) -> Splits:
    def said(words: str | None) -> str | None:
        return words if text else None

    manifest, splits = part.board.part, Splits()
    number = [each.name for each in overview.parts].index(part.name)
    judges = (*manifest.judges, *filter(None, [run.manifest.refusal_judge]))
    for at, (model, scores) in enumerate(each_models_scores(store, run, manifest)):
        if at == 0:
            excerpts, items = Excerpts(scores.items.values(), text=text), scores.items.values()
            chunks.add(
                f"{number}", [transcripts.item_of(i, manifest, excerpts, said) for i in items]
            )
        failed = _failed_samples(part, model)
        ids, flags = list(scores.items), []
        for start in range(0, len(ids), ITEMS_IN_A_CHUNK):
            chunk = []
            for id in ids[start : start + ITEMS_IN_A_CHUNK]:
                held = scores.outcomes[id]
                samples = [
                    transcripts.sample_of(each, manifest, overview.rulings.get(each.unit, {}), said)
                    for each in held
                ]
                answers = [q["split"] for each in samples for q in each["questions"]]
                splits.asked += len(answers) - answers.count(None)
                splits.split += answers.count(True)
                chunk.append(samples)
                own = filled(splits=answers.count(True), failed=sorted(failed.get(id, ())))
                flags.append(own | _flags(held, judges) | _of_samples(held, manifest, scores))
            chunks.add(f"{number}-{at}-{start // ITEMS_IN_A_CHUNK}", chunk)
        chunks.add(f"{number}-{at}", {"series": _series(manifest, scores), "flags": flags})
    if part.board.tests:
        chunks.add(f"{number}-pairs", list(_pairs(part, run.manifest.models)))
    return splits


def _failed_samples(part: Part, model: str) -> dict[str, set[int]]:
    found: dict[str, set[int]] = {}
    for fault in (each for tally in part.tallies if tally.model == model for each in tally.faults):
        found.setdefault(fault.item.id, set()).update(each.sample for each in fault.places)
    return found


def _flags(samples: Sequence[StoredOutcome], judges: tuple[str, ...]) -> dict[str, object]:
    replies = [reply for each in samples for reply in each.replies]
    unscored = (each for each in samples if any(o.value is None for o in each.observations))
    keyed = samples[0].item.expected is not None
    return filled(
        unscored=list(
            dict.fromkeys(why for each in unscored for why in why_unscored(each, judges))
        ),
        refused=any(r.refused_in_words or r.status in ("blocked", "empty") for r in replies),
        answers=[r.answer for r in replies if keyed and r.status != "unscored" and not r.arm],
    )


def _of_samples(
    samples: Sequence[StoredOutcome], part: BenchmarkManifest, scores: Scores
) -> dict[str, object]:
    """Returns each sample's own score, and whether it failed critically, if there are several."""
    if len(samples) < 2:
        return {}

    def values(metric: str) -> list[float | None]:
        key = overall(scores.series, metric)
        return [next((o.value for o in s.observations if o[:3] == key), None) for s in samples]

    own = values(part.per_item.name)
    if part.flow:
        shares = np.array([values(each.name) for each in RATING_SHARES], float).T
        own = [None if np.isnan(each) else float(each) for each in pooled_score(shares)]
    failing = values(CRITICAL.name)
    differ = None not in failing and len({bool(each) for each in failing}) > 1
    return filled(samples=own, differ=differ)


def _series(part: BenchmarkManifest, scores: Scores) -> list[Any]:
    """Packs each series as its metric, judge and slice, its items' positions, and their values."""
    positions = {id: at for at, id in enumerate(scores.items)}
    every = scores.series | (_own_scores(part, scores) if part.flow else {})
    return [
        [
            *key,
            [positions[id] for id in series],
            [each.value and round(each.value, 6) for each in series.values()],
        ]
        for key, series in every.items()
    ]


def _own_scores(part: BenchmarkManifest, scores: Scores) -> dict[SeriesKey, Series]:
    """Returns the pooled score of each conversation alone. One with no rating is listed too."""
    found = {}
    slices = [(PANEL, each) for each in (None, *pooled.slices(scores))]
    for judge, slice in [*slices, *((each, None) for each in part.judges)]:
        ids = pooled.ids_in(scores, slice)
        values = pooled_score(pooled.ratings(scores, ids, judge, slice))
        own = (ItemScore(None if np.isnan(each) else float(each), 0, 0) for each in values)
        found[SeriesKey(part.headline.name, judge, slice)] = dict(zip(ids, own, strict=True))
    return found


def _pairs(part: Part, models: Sequence[str]) -> Iterator[list[Any]]:
    """Yields each paired test: its models, its measure, and the first model's lead."""
    for row in part.board.tests["differences"] if part.board.tests else ():
        who = models.index(row["model"]), models.index(row["versus"])
        figures = (each and round(each, 6) for each in (row["difference"], row["low"], row["high"]))
        yield [*who, row["metric"], row["slice"], *figures, row["n"], row["separated"]]
