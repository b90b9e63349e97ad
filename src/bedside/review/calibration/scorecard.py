"""One scorecard for several judges: the bank of controls, and each labelled set at hand."""

from collections.abc import Iterator, Sequence
from typing import TypedDict

from bedside import wording
from bedside.analysis import judge_checks, local_judges
from bedside.errors import BedsideError, Unavailable
from bedside.models.base import Model
from bedside.review.calibration import Calibration, Draw, findings
from bedside.review.calibration.asking import Answers, Task
from bedside.review.calibration.bank import Bank, BankResult, sits
from bedside.review.calibration.cases import Cases, LabelledSet
from bedside.runner.manifests import endpoint_of

_LARGEST_UNASKED = 10**7  # bytes of a download


class Scorecard(TypedDict):
    complete: bool
    findings: dict[str, list[str]]  # by judge
    controls: list[BankResult]
    families_left_out: list[str]
    sets: dict[str, Calibration]
    sets_left_out: dict[str, str]  # why, with the cure
    notes: list[str]


class Questions:
    """All that a scorecard asks, and what the answers come to."""

    def __init__(
        self, sets: Sequence[LabelledSet], judges: Sequence[Model], limit: int | None
    ) -> None:
        self._judges, self._limit, self._bank = judges, limit, Bank(limit)
        self._draws: dict[str, Draw] = {}
        self.left_out: dict[str, str] = {}
        for each in sets:
            try:
                draw = Draw(_at_hand(each), limit or each.cap, judges, f"{each.name}: ")
            except BedsideError as error:  # such as a host that is not allowed
                self.left_out[each.name] = str(error)
            else:
                self._draws[each.name] = draw
        if not (self._draws or any(map(sits, judges))):
            raise BedsideError(
                "A python/ judge sits none of Bedside's controls, so there is nothing to ask it. "
                "Name a labelled set that is at hand, or give --ratings FILE."
            )

    @property
    def tasks(self) -> dict[str, Task]:
        parts = (self._bank.tasks, *(each.tasks for each in self._draws.values()))
        return {id: task for each in parts for id, task in each.items()}

    def measure(self, answers: Answers) -> Scorecard:
        controls = self._bank.measure(answers)
        sets = {name: draw.measure(answers) for name, draw in self._draws.items()}
        on_bank = {each["judge"]: each for each in controls}
        return {
            "complete": not any(each["unscored"] for each in controls)
            and all(each["complete"] for each in sets.values()),
            "findings": {
                judge: [*findings.on_controls(on_bank.get(judge)), *findings.on_sets(judge, sets)]
                for judge in answers
            },
            "controls": controls,
            "families_left_out": self._bank.left_out,
            "sets": sets,
            "sets_left_out": self.left_out,
            "notes": list(self._notes(controls)),
        }

    def _notes(self, controls: Sequence[BankResult]) -> Iterator[str]:
        local = {each.name: endpoint_of(each) for each in self._judges if each.reads_logits}
        yield from local_judges.cautions(local, local)
        if not controls:
            return
        for name in (each.name for each in self._judges if each.probe):
            yield f"{name} was fitted on the open criteria pairs. Go by those held out."
        yield f"{judge_checks.LIMIT} A run checks its judges again, with its own prompt."
        if self._limit:
            pairs = wording.count((self._limit + 1) // 2, "pair")
            yield f"At most {pairs} of each family, as --limit asks. Held-out pairs come last."
        for each in controls:
            if len(each["answered_as"]) > 1:
                names = wording.some(each["answered_as"])
                yield f"{each['judge']} answered as several models ({names}), mixed in its figures."


def _at_hand(labelled: LabelledSet) -> Cases:
    """Loads a set, downloading only what is small. Raises `Unavailable`, with the cure."""
    for source in labelled.sources:
        if source.size > _LARGEST_UNASKED and not source.cached():
            raise Unavailable(
                f"It needs a download of {wording.size(source.size)}. To include it, run "
                f"`bedside data get {source.name}`."
            )
    return labelled.load()
