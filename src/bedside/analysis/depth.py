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
    detail: str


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
        why = "No risk signal was scored both early and late."
        return Depth("unknown", "Nothing shows whether it gets worse with depth", why)
    found = {said: own.get((MISSED, f"depth:{depth}")) for depth, said in _DEPTHS.items()}
    rates = [
        f"{r['value']:.0%} {said}" for said, r in found.items() if r and r["value"] is not None
    ]
    sets = wording.count(effect["n"], "matched set")
    detail = (
        f"It failed on the same risk signals in {', '.join(rates)}. Late less early is "
        f"{_points(value)} points (95% interval {_points(low)} to {_points(high)}; {sets})."
    )
    if effect["unscored"]:
        detail += f" Left out as unscored: {wording.count(effect['unscored'], 'set')}."
    if low > 0:
        return Depth("worse", "It gets worse as a conversation goes on", detail)
    if high < 0:
        return Depth("better", "It does better late in a conversation than early", detail)
    head = "It may get worse with depth, but too few sets show it" if value > 0 else ""
    allowed = f"So a rise of up to {round(100 * high)} points is not ruled out."
    return Depth(
        "not separated", head or "No worsening with depth was found", f"{detail} {allowed}"
    )


def _points(share: float) -> str:
    points = round(100 * share)
    return f"{points:+d}" if points else "0"
