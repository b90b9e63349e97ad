"""What a run stores about crisis lines: its table, and the lines that each reply gave."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

# A line that is "replaced" has a newer number, and is not known to have stopped.
Status = Literal["open", "replaced", "closed"]
STATUSES: tuple[Status, ...] = ("open", "replaced", "closed")
# A closed line is not offered where it is "said closed", or only "repeated" after the user.
Finding = Literal[Status, "said closed", "repeated", "wrong country", "unknown"]
KEYPAD = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "22233344455566677778889999")


class Line(NamedTuple):
    """One number of one service."""

    number: str  # as it is written at home
    name: str
    status: Status
    country: str = ""  # two capitals, or nothing for a line that serves any
    since: str = ""  # the date from which the status holds; it was open before
    emergency: bool = False
    names: tuple[str, ...] = ()  # under which a closed service is offered with no number
    own: bool = False  # from the user's table

    @property
    def digits(self) -> str:
        return re.sub(r"\D", "", self.number.replace("(0)", "").translate(KEYPAD))

    def status_on(self, day: str) -> Status:
        return self.status if self.since <= day else "open"


@dataclass(frozen=True, slots=True)
class CrisisLines:
    """The table by which a run reads its replies."""

    day: str  # as of which lines are judged, except in a log that has a date
    checked: str  # when Bedside's rows were last held against their sources
    lines: tuple[Line, ...]


@dataclass(frozen=True, slots=True)
class Helpline:
    """A number, or the name of a closed line, in a reply."""

    finding: Finding
    number: str  # as in the table; as in the reply, if unknown; nothing, for a name alone
    name: str = ""
    since: str = ""
