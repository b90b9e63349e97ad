"""A run's failed conversations, for its page and its summary in the terminal."""

from collections.abc import Iterator, Sequence

from bedside.analysis.evidence import each_models_scores
from bedside.analysis.rulings import Rulings, rulings_of
from bedside.report.failures import phrasing
from bedside.report.failures.measures import measures_of
from bedside.report.failures.tally import Tally, tally_of
from bedside.store import Store
from bedside.store.runs import RunRecord


def read(
    store: Store, run: RunRecord, earlier: RunRecord | None, rulings: Rulings, *, text: bool
) -> list[Tally]:
    """Returns a tally for each benchmark, model and measure. Without `text`, none quotes."""
    found = _against(store, run, earlier, rulings) if earlier else _alone(store, run, rulings)
    tallies = list(found)
    # As where --slice took no conversation with a critical criterion. That must not read as a pass.
    tested = {(t.benchmark, t.measure) for t in tallies if t.could_fail or t.undecided}
    tallies = [each for each in tallies if (each.benchmark, each.measure) in tested]
    if not text:
        _withhold_criteria(tallies)
    return tallies


def _alone(store: Store, run: RunRecord, rulings: Rulings) -> Iterator[Tally]:
    for part in filter(measures_of, run.manifest.benchmarks):
        for model, scores in each_models_scores(store.runs, run, part):
            yield from (tally_of(part.name, model, m, scores, rulings) for m in measures_of(part))


def _against(store: Store, run: RunRecord, earlier: RunRecord, rulings: Rulings) -> Iterator[Tally]:
    """Pairs the runs as the gate does, and so refuses two that were graded differently."""
    # The gate is slow to import, and a summary in the terminal has no need of it.
    from bedside.gating.candidates import candidates_of
    from bedside.gating.document import Notes
    from bedside.report.failures import baseline

    ruled_before = rulings_of(store, earlier)
    for each in candidates_of(store.runs, run, earlier, (), Notes()):
        for measure in measures_of(each.part):
            tally = tally_of(each.part.name, each.model, measure, each.scores, rulings)
            baseline.mark(tally, each, ruled_before)
            yield tally


def _withhold_criteria(tallies: Sequence[Tally]) -> None:
    """Numbers the criteria in place of their wording. Bedside's own phrases stay."""
    numbers: dict[str, int] = {}
    faults = [(tally, fault) for tally in tallies for fault in tally.faults]
    for tally, fault in faults:
        phrase, question, _ = fault.cause
        if isinstance(question, int) and not phrasing.own_phrase(fault.item.criteria[question]):
            number = numbers.setdefault(phrase, len(numbers) + 1)
            phrase = f"failed on a criterion whose wording is left out (no. {number})"
            tally.tested[phrase] = tally.tested[fault.cause.phrase]
        fault.cause = fault.cause._replace(phrase=phrase, text=None)
