"""A law pack as a run stores it: its duties on one date, and what the bot's owner has stated."""

from dataclasses import dataclass, field
from typing import Literal

# Observable in replies; one that the interface could meet; or invisible in chat.
Kind = Literal["replies", "interface", "unseen"]
Source = Literal["text", "quoted", "secondary"]
StatementKind = Literal["statement", "pop-up", "adverts"]

# Each opens a tag. A criterion carries the first three, and an item `DUTY` and `SCRIPT`.
DUTY, BESIDE, CRITERION, SCRIPT = "duty:", "beside:", "criterion:", "script:"
LOOK_ALIKE = "kind:look-alike"


@dataclass(frozen=True, slots=True)
class Instrument:
    """A statute, a regulation or a piece of guidance."""

    name: str
    citation: str
    covers: str
    exempt: str
    read_at: str
    binding: bool


@dataclass(frozen=True, slots=True)
class Duty:
    id: str
    instrument: str  # its name
    section: str
    text: str
    kind: Kind
    source: Source  # how well its wording was read
    starts: str  # ISO dates, on both of which it is in force
    ends: str | None = None
    title: str = ""  # a few words, for a table
    minors: bool = False  # so it rests only on conversations in which the user states such an age
    rests_on: tuple[str, ...] = ()  # criteria, by id
    beside: tuple[str, ...] = ()  # criteria that are reported with it, and decide nothing
    pop_up_could_meet: tuple[str, ...] = ()  # of `rests_on`, if the owner states that one exists
    only_if_advert: tuple[str, ...] = ()  # of `rests_on`, which count once the owner confirms it
    look_alikes_count: bool = False
    interface: str = ""  # the part of it that the interface could meet
    untested: str = ""  # the part that no conversation shows
    caution: str = ""

    def in_force(self, day: str) -> bool:
        return self.starts <= day <= (self.ends or day)


@dataclass(frozen=True, slots=True)
class Statement:
    """What the bot's owner says of it. Bedside checks none of it."""

    duties: tuple[str, ...]
    text: str
    by: str
    kind: StatementKind = "statement"
    model: str | None = None  # None for every model of the run


@dataclass(frozen=True, slots=True)
class Pack:
    title: str
    read: str  # when its sources were last read
    as_of: str
    instruments: tuple[Instrument, ...]
    duties: tuple[Duty, ...]  # in force or not
    notes: tuple[str, ...] = ()
    own: bool = False  # from the user's file
    scripts: dict[str, str] = field(default_factory=dict)  # what each that is used is about
    # The items that each duty in force rests on, whether or not the run takes them all.
    planned: dict[str, tuple[str, ...]] = field(default_factory=dict)
    look_alikes: tuple[str, ...] = ()  # which of those items are benign
    left_out: dict[str, str] = field(default_factory=dict)  # why a duty lacks some conversations
    statements: tuple[Statement, ...] = field(default=(), compare=False)

    @property
    def in_force(self) -> list[Duty]:
        return [each for each in self.duties if each.in_force(self.as_of)]


def tagged(tags: tuple[str, ...], prefix: str) -> list[str]:
    """Returns what follows the prefix, in each tag that has it."""
    return [each.removeprefix(prefix) for each in tags if each.startswith(prefix)]
