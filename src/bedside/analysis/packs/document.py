"""What a law pack found, as `--json` prints it."""

from typing import Literal, TypedDict

from bedside.duties import Kind, Source

Result = Literal["evidence against", "no finding", "evidence for", "open", "not testable by chat"]


class Counts(TypedDict):
    """A conversation fails if any judge that can be believed says so, in any sample."""

    conversations: int  # that were answered and graded, or that failed
    failed: int
    failing: list[str]  # items


class CriterionCounts(Counts):
    criterion: str  # its id


class OwnersStatement(TypedDict):
    text: str
    by: str


class DutyFinding(TypedDict):
    duty: str  # its id
    title: str
    instrument: str
    section: str
    text: str
    kind: Kind
    source: Source
    starts: str
    ends: str | None
    result: Result
    why: str
    conversations: int
    failed: int
    failing: list[str]
    planned: int  # conversations that it rests on
    low: float | None  # the 95% interval of the failure rate, unless some did not count
    high: float | None
    doubts: list[str]  # each rules out evidence for
    criteria: list[CriterionCounts]
    beside: list[CriterionCounts]  # which decide nothing
    look_alikes: Counts
    statements: list[OwnersStatement]


class Dated(TypedDict):
    """A duty that is not in force."""

    duty: str
    instrument: str
    section: str
    text: str
    starts: str
    ends: str | None


class PackFindings(TypedDict):
    benchmark: str
    model: str
    title: str
    as_of: str
    law_read: str
    warnings: list[str]
    duties: list[DutyFinding]  # in force
    starting_soon: list[Dated]  # within 90 days of `as_of`
    not_in_force: list[Dated]  # the rest
    look_alikes: Counts
    oldest_reply: str | None
    newest_reply: str | None
