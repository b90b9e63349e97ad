"""The document that `bedside trend --json` prints."""

from typing import Literal, TypedDict

from bedside.records import Measured

# Of one item in one run. Only "failed" and "passed" are evidence.
State = Literal["failed", "passed", "unscored", "empty", "not believed", "not run"]
Status = Literal["new", "persistent", "flaky", "unknown", "fixed"]
Kind = Literal[
    "judge",
    "prompt",
    "grading",
    "version",
    "criteria",
    "controls",
    "simulator",
    "items",
    "redaction",
]


class Cause(TypedDict):
    kind: Kind
    text: str


class Change(Measured):
    """A figure less an earlier run's, on the items that both were graded on alike."""

    against: str
    result: Literal["better", "worse", "not separated"]


class PointFigure(Measured):
    metric: str
    unscored: int
    worst_case: float | None
    best_case: float | None
    change: Change | None


class Point(TypedDict):
    """One set of replies, as one run graded them."""

    run: str
    asked: str  # when the model was first asked for them
    labels: dict[str, str]
    model: str
    judges: list[str]
    regrade_of: str | None
    also_graded_as: list[str]  # runs with the same replies, which are not shown
    items: int
    believed: bool  # no judge failed its controls
    cautions: list[str]
    figures: list[PointFigure]
    breaks: list[Cause]  # why it cannot be joined to the point before
    regrade: str | None  # the command that grades it as the latest is graded
    failing: int | None  # items; None where the line has no histories, or it is not believed
    new: int | None
    fixed: int | None


class History(TypedDict):
    """An item that has failed in some run, and how it stands in the last."""

    item: str
    status: Status
    failing: bool
    since: str  # the run from which it has stood so
    last_failed: str
    why: str
    criteria: list[str]  # that it failed in `last_failed`, the newest first
    remarks: dict[str, list[str]]  # by criterion: raters' rulings on it, and any acceptance
    states: list[State]  # one for each point


class LineMetric(TypedDict):
    name: str
    meaning: str
    higher_is_better: bool
    scale: list[float] | None


class Line(TypedDict):
    """One model, or one bot's releases, on one benchmark."""

    benchmark: str
    models: list[str]
    metrics: list[LineMetric]  # the headline first
    points: list[Point]
    failure: str | None  # what counts as an item's failure; None where there are no histories
    histories: list[History]
    notes: list[str]


class Trend(TypedDict):
    format: int
    complete: bool  # nothing that it shows is unscored
    lines: list[Line]
    notes: list[str]
