"""Narrows a benchmark's items to a subset, or to a seeded draw."""

import json
import logging
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import astuple, replace
from pathlib import Path
from typing import NamedTuple

from bedside import contract, wording
from bedside.benchmark import Benchmark, Dataset
from bedside.data.sources import sha256
from bedside.data.subsets import Subset, ids_sha256
from bedside.errors import BedsideError
from bedside.records import Item
from bedside.suites import LogDataset

log = logging.getLogger("bedside")


class Narrowing(NamedTuple):
    """What the command line asks for, of every benchmark."""

    subset: Subset | None
    slices: tuple[str, ...]
    limit: int | None


def load(benchmark: Benchmark, data: Path | None, subset: Subset | None = None) -> Dataset:
    """Returns the benchmark's items, or those of a subset, once they are checked."""
    with contract.blaming(benchmark, "to load its items"):
        dataset = _within(subset, benchmark, data) if subset else benchmark.load(data)
        ids = Counter(item.id for item in dataset.items)
        json.dumps([item.details for item in dataset.items], default=astuple)
    if not ids or not all(isinstance(id, str) and times == 1 for id, times in ids.items()):
        raise contract.breach(benchmark, "must load items, each with a text of its own as its id")
    if any(item.flow != dataset.items[0].flow for item in dataset.items):
        raise contract.breach(benchmark, "must give all of its items the same flow")
    return dataset


def _within(subset: Subset, benchmark: Benchmark, data: Path | None) -> Dataset:
    """Returns the subset's items, with its categories as tags."""
    corpus, wanted = benchmark.load_corpus(data), set(subset.prompt_ids)
    items = [
        replace(item, tags=(*item.tags, f"category:{subset.categories[item.id]}"))
        if item.id in subset.categories
        else item
        for item in corpus.items
        if item.id in wanted
    ]
    if not items:
        raise BedsideError(
            f"No item of {benchmark.name} is in {subset.name}. Check --subset and --data."
        )
    taken = f"The run takes the subset {subset.name} (ids' SHA-256 {ids_sha256(wanted)[:12]})."
    departures = [*corpus.departures, taken]
    if lacking := len(wanted) - len(items):
        departures.append(
            f"The run takes only {len(items):,} of the subset: the data lacks {lacking:,}."
        )
        log.warning(departures[-1])
    return replace(corpus, items=items, departures=departures)


def sliced(dataset: Dataset, wanted: Sequence[str]) -> Dataset:
    """Returns the items that have any of the tags, or all if none is wanted."""
    if not wanted:
        return dataset
    folded = {each.casefold() for each in wanted}
    tags = sorted(each for each in tags_of(dataset) if each.casefold() in folded)
    items = [item for item in dataset.items if set(tags) & set(item.tags)]
    taken = f"The run takes only {', '.join(tags)}: {len(items):,} of {len(dataset.items):,} items."
    dataset = dataset.among(tags) if isinstance(dataset, LogDataset) else dataset
    return replace(dataset, items=items, departures=[*dataset.departures, taken])


def tags_of(dataset: Dataset) -> set[str]:
    return {tag for item in dataset.items for tag in item.tags}


def check_slices(wanted: Sequence[str], tags: Collection[str]) -> None:
    known = {each.casefold() for each in tags}
    if unknown := [each for each in wanted if each.casefold() not in known]:
        whole = [tag for tag in tags if tag.casefold().partition(":")[2] == unknown[0].casefold()]
        guess = f" Did you mean {whole[0]}?" if whole else wording.did_you_mean(unknown[0], tags)
        there = f"The tags are: {wording.some(sorted(tags), 30)}." if tags else "None has a tag."
        raise BedsideError(f"No item has the tag {unknown[0]}.{guess} {there}")


def take(items: Sequence[Item], limit: int | None, first: int) -> list[Item]:
    """Returns a seeded draw, proportional to the strata. A larger one holds a smaller."""
    strata = defaultdict(list)
    for item in sorted(items, key=lambda item: sha256(item.id)):
        strata[item.stratum].append(item.id)
    turn = {
        id: at - first if at < first else (at + 0.5) / len(ids)
        for ids in strata.values()
        for at, id in enumerate(ids)
    }
    drawn = set(sorted(turn, key=turn.__getitem__)[:limit])
    return [item for item in items if item.id in drawn]


def is_live(benchmark: Benchmark, item: Item) -> bool:
    """Returns whether what the user says next waits on the model's reply."""
    return benchmark.interaction_of(item) in ("scripted", "simulated")
