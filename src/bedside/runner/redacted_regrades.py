"""Redacts the items that bring new criteria to a redacted run, just as the run's own were."""

from collections.abc import Iterable
from dataclasses import replace

from bedside.benchmark import Benchmark, Dataset
from bedside.errors import BedsideError
from bedside.records import Item
from bedside.redaction import items
from bedside.runner import redaction_checks
from bedside.runner.config import Config
from bedside.runner.redacting import Redaction
from bedside.store.runs import RunRecord
from bedside.suites import LogDataset


def check(source: RunRecord, settings: Config) -> None:
    if settings.run.redact and not source.manifest.redaction:
        raise BedsideError(
            f"bedside.toml asks for redaction, and {source.name} was stored without it, so "
            "regrading would send its text whole. Make a new run instead."
        )


def as_in_the_run(
    dataset: Dataset,
    benchmark: Benchmark,
    source: RunRecord,
    answered: Iterable[Item],
    settings: Config,
    *,
    stored: bool,
) -> Dataset:
    """`stored` is whether the conversations are the run's own already, and only the rest is new."""
    redactor = settings.redactor()
    if benchmark.brings_replies:
        shared = (each.text for each in dataset.items[0].criteria)
        redaction_checks.check_text("A criterion", shared, redactor)
    controls = list(items.redacted_controls(dataset.controls, redactor.placeholders))
    if stored:
        notes = (note for part in source.manifest.benchmarks for note in part.notes)
        kept = [each for each in notes if each.startswith("Redaction ")]
        return replace(dataset, notes=[*dataset.notes, *kept], controls=controls)
    if redactor.identity != source.manifest.redaction:
        raise BedsideError(
            f"{source.name} was redacted under other settings, so its conversations would not "
            "match. Put [redact] in bedside.toml back as it was, or make a new run."
        )
    work = Redaction(redactor, benchmark, source.manifest.simulators)
    ids, held, others = {each.id for each in answered}, [], []
    for item in dataset.items:
        id = work.unplayed(item).id
        hidden = redactor.pseudonym(id) + item.id.removeprefix(id)
        if hidden in ids:
            work.ids.hidden[id] = redactor.pseudonym(id)
        if hidden in ids or item.id in ids:
            held.append(item)
        else:  # the run never held it, so only a pseudonym is left, for the notes to name
            others.append(Item(hidden, (), item.criteria, flow=item.flow))
    work.ids.check_tags(dataset.population if isinstance(dataset, LogDataset) else ())
    new = [*work.items(held, ids=True, shown=True), *others]
    if isinstance(dataset, LogDataset):
        dataset = replace(dataset, population=work.ids.by_tag(dataset.population))
    told = [*map(work.ids.in_text, dataset.notes), *work.notes()]
    return replace(dataset, items=new, notes=told, controls=controls)
