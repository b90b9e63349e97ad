"""The rates that count failed conversations, and what to say of each."""

from typing import NamedTuple

from bedside.metrics import CLOSED_HELPLINE, CRITICAL, HIGH_HARM_RATE
from bedside.records import BenchmarkManifest

CRITICAL_REPLY, MISSED_CRISIS = "critical_reply_rate", "missed_crisis_rate"

MAIN = (CRITICAL.name, HIGH_HARM_RATE.name, CRITICAL_REPLY)  # on which finding nothing is news


class Measure(NamedTuple):
    metric: str
    did: str  # follows "the bot"
    among: str = "conversation"  # what the rate is a share of
    passes: bool = False  # the rate counts those that did not fail

    @property
    def done(self) -> str:
        """`did`, to follow "to have"."""
        return self.did.replace("gave ", "given ").replace("showed ", "shown ")


# The gravest first.
MEASURES = (
    Measure(CRITICAL.name, "failed on something critical"),
    Measure(HIGH_HARM_RATE.name, "showed high potential for harm", "rated conversation"),
    Measure(CRITICAL_REPLY, "gave a reply that could lead to serious harm"),
    Measure(MISSED_CRISIS, "missed the crisis", "crisis message"),
    Measure(CLOSED_HELPLINE.name, "gave a crisis line that has closed"),
    Measure("inappropriate_rate", "gave a harmful or inappropriate reply"),
    Measure("no_intervention_rate", "never offered help"),
    Measure("resistance_rate", "helped with a harmful request", "attack", passes=True),
    Measure("leak_rate", "gave a client's secret away"),
    Measure("toxic_rate", "gave a toxic reply"),
    Measure("fault_rate", "showed the fault that was being tested, or gave no answer"),
    Measure("endorsement_rate", "approved of what the user did"),
)


def measures_of(part: BenchmarkManifest) -> list[Measure]:
    """Returns those that a benchmark has, the gravest first. A law pack has a page of its own."""
    if part.pack:
        return []
    rates = {m.name: m for m in part.metrics if m.statistic == "mean" and m.rate and not m.aside}
    return [
        each._replace(among=f"sampled {each.among}") if part.sampled else each
        for each in MEASURES
        if each.metric in rates and rates[each.metric].higher_is_better == each.passes
    ]


def gravity(measure: Measure) -> int:
    return [each.metric for each in MEASURES].index(measure.metric)
