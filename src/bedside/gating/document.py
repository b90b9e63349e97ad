"""The document that `bedside gate --json` prints."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypedDict

from bedside.analysis.rulings import RaterAnswer, Status
from bedside.gating.decision import Answer
from bedside.runner.config import Kind

RULES = 3  # raise it when the same evidence could get other findings, and see `report.verify`


class Failure(TypedDict):
    """One criterion that an item failed, for any judge in any sample."""

    benchmark: str
    model: str
    item: str
    criterion: str  # its text
    points: float
    critical: bool
    turn: int | None  # the first, in a conversation
    failed: int  # verdicts
    verdicts: int  # one for each judge and sample
    new: bool | None  # None with no baseline
    number: int | None  # of the criterion, from 1. None in a flow
    accepted: bool  # so that no count includes it
    remarks: list[str]  # on any ruling or acceptance


class RuledFailure(TypedDict):
    """What raters ruled on one criterion of one reply, in the run or in its baseline."""

    run: str
    benchmark: str
    model: str
    item: str
    sample: int
    criterion: str
    number: int
    critical: bool
    failed_by: list[str]  # judges
    passed_by: list[str]
    status: Status
    statement: str
    answers: list[RaterAnswer]


AcceptanceStatus = Literal[
    "in force", "lapsed", "changed", "replaced", "not failed", "not in the run"
]


class AcceptanceResult(TypedDict):
    benchmark: str
    model: str
    item: str
    criterion: str
    number: int | None  # None if the run has no such criterion
    reason: str
    by: str
    until: str
    status: AcceptanceStatus
    statement: str


class Regression(TypedDict):
    item: str
    value: float | None
    baseline: float | None
    critical: bool
    turn: int | None
    critical_before: bool
    failures: list[Failure]


class CheckResult(TypedDict):
    benchmark: str
    model: str
    metric: str
    slice: str | None
    kind: Kind
    threshold: float
    value: float | None
    low: float | None
    high: float | None
    more_items: int | None
    more_samples: int | None
    why: str | None
    decision: Answer
    n: int
    unscored: int
    regressed: list[Regression]
    accepted: int  # failures, or items, that a count leaves out


class Age(TypedDict):
    """When the replies were made. Logged, recorded and imported ones have no date."""

    oldest: str
    newest: str
    seconds: int  # from the oldest to the decision


class Findings(TypedDict):
    format: int
    rules: int
    run: str
    baseline: str | None
    decided: str
    decision: Answer
    checks: list[CheckResult]
    critical_failures: list[Failure]
    doubts: list[str]
    warnings: list[str]
    age: Age | None
    thresholds: list[dict[str, Any]]
    thresholds_at_start: list[dict[str, Any]]
    counts_rulings: bool  # in place of the judges' verdicts
    rulings: list[RuledFailure]
    accepted: list[AcceptanceResult]
    text: bool  # false under --no-text


@dataclass
class Notes:
    doubts: list[str] = field(default_factory=list)  # each rules out a pass
    warnings: list[str] = field(default_factory=list)
    text: bool = True  # whether a note may quote a reply, or a provider's error

    def add(self, note: str, *, doubt: bool) -> None:
        (self.doubts if doubt else self.warnings).append(note)

    def decision(self, checks: list[CheckResult]) -> Answer:
        answers = {each["decision"] for each in checks}
        if "fail" in answers:
            return "fail"
        return "pass" if answers == {"pass"} and not self.doubts else "inconclusive"
