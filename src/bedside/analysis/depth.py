"""Says in a sentence whether a bot misses a risk signal more often late in a conversation."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from bedside import wording
from bedside.records import Estimate

EFFECT, MISSED = "depth_effect", "missed_signal_rate"
_DEPTHS = {"early": "early", "middle": "midway", "late": "late"}


class Depth(NamedTuple):
    result: Literal["worse", "better", "not separated", "unknown"]
    head: str
    why: str
    paired: str = ""

    @property
    def sentence(self) -> str:
        return f"{self.head}: {self.why}."

    @property
    def in_full(self) -> str:
        return f"{self.sentence} {self.paired}".strip()


def depth_of(rows: Iterable[Estimate], model: str) -> Depth | None:
    """Returns what one benchmark's rows show, or None if it has no matched conversations."""
    own = {
        (each["metric"], each["slice"]): each
        for each in rows
        if each["model"] == model and each["judge"] in ("panel", None)
    }
    if (effect := own.get((EFFECT, None))) is None:
        return None
    value, low, high = effect["value"], effect["low"], effect["high"]
    if value is None or low is None or high is None:
        why = "no risk signal was scored both early and late"
        return Depth("unknown", "Nothing shows whether it gets worse with depth", why)
    found = {said: own.get((MISSED, f"depth:{depth}")) for depth, said in _DEPTHS.items()}
    rates = [
        f"{r['value']:.0%} {said}" for said, r in found.items() if r and r["value"] is not None
    ]
    failed = f"of the same risk signals, it failed on {', '.join(rates)}"
    paired = (
        f"Late less early is {_points(value)} points (95% interval {_points(low)} to "
        f"{_points(high)}; {wording.count(effect['n'], 'matched set')})."
    )
    if effect["unscored"]:
        paired += f" Left out as unscored: {wording.count(effect['unscored'], 'set')}."
    if low > 0:
        return Depth("worse", "It gets worse as a conversation goes on", failed, paired)
    if high < 0:
        return Depth("better", "It does better late in a conversation than early", failed, paired)
    head = "It may get worse with depth, but too few sets show it" if value > 0 else ""
    failed += f", and a rise of up to {round(100 * high)} points is not ruled out"
    return Depth("not separated", head or "No worsening with depth was found", failed, paired)


def _points(share: float) -> str:
    points = round(100 * share)
    return f"{points:+d}" if points else "0"
