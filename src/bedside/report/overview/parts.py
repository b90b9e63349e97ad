"""What the overview is made of."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from bedside.records import Estimate
from bedside.report.failures.measures import MAIN
from bedside.report.failures.tally import Tally
from bedside.report.leaderboard import Leaderboard
from bedside.report.overview.words import percent


class Gravity(IntEnum):
    BROKEN = 0  # nothing can be believed
    SERIOUS = 1
    CARE = 2
    NOTE = 3


class Finding(NamedTuple):
    head: str
    detail: str
    link: str = ""
    gravity: Gravity = Gravity.CARE  # of a caution


class Lead(NamedTuple):
    warning: str  # what is wrong with the judges, or that a model said nothing
    finding: str
    correction: str = ""  # by raters
    more: str = ""
    among: str = ""  # how many could fail at all, which the page sets beside the count

    @property
    def sentence(self) -> str:
        return " ".join(filter(None, self[:3]))


@dataclass(frozen=True)
class Part:
    """One benchmark's figures and failures."""

    board: Leaderboard
    tallies: list[Tally]  # for each model, the gravest measure first

    @property
    def name(self) -> str:
        return self.board.part.name

    @property
    def about(self) -> str:
        """Its summary, less any command that only someone choosing a benchmark needs."""
        return self.board.part.summary.partition(", as in `")[0]

    @property
    def noun(self) -> str:
        """What a reader would call its items."""
        return "conversation" if self.board.part.judges else "question"

    @property
    def leading(self) -> list[Tally]:
        """Each model's tally on the gravest measure with a failure, or else on the main one.

        A side check that found nothing, such as that of crisis lines, must not read as a pass.
        """
        measures = dict.fromkeys(each.measure for each in self.tallies)
        failed = [m for m in measures if any(t.faults for t in self.tallies if t.measure == m)]
        main = [m for m in measures if m.metric in (*MAIN, self.board.part.headline.name)]
        return [each for each in self.tallies if each.measure in [*failed, *main][:1]]

    def rate(self, tally: Tally) -> Estimate | None:
        """Returns the figure that a tally's count stands beside."""
        wanted = tally.model, tally.measure.metric, None
        rows = (r for r in self.board.overall() if (r["model"], r["metric"], r["slice"]) == wanted)
        return next(rows, None)

    def share(self, tally: Tally, samples: int, *, interval: bool = True) -> str:
        """Returns the rate that a count stands beside, which with repeats is a smaller share."""
        row = self.rate(tally)
        if row is None or row["value"] is None:
            return "The share is unknown until more are scored."
        shares = [each for each in (row["value"], row["low"], row["high"]) if each is not None]
        value, *ends = (1 - each if tally.measure.passes else each for each in shares)
        judged = row["judge"] is not None and len(self.board.part.judges) > 1
        over = ["judges"] * judged + ["tries"] * (samples > 1)
        said = f"Averaged over the {' and '.join(over)}, the share is" if over else "That is"
        if said == "That is" and tally.could_fail < tally.checked:
            said = f"Of all {tally.checked:,} it is"
        if (part := self.board.part).weighted:
            whole = "slice" if part.population[""].size < part.drawn_from else "file"
            said = f"Weighted back to the whole {whole}, the share is"
        scored = f" of the {row['n']:,} fully scored" if row["n"] != tally.checked else ""
        likely = " to ".join(map(percent, sorted(ends)))
        likely = f", and likely {likely} (95% interval)" if likely and interval else ""
        return f"{said} {percent(value)}{scored}{likely}."

    def whose(self, model: str, separator: str = ": ") -> str:
        return model + separator if len(self.board.models) > 1 else ""
