"""The tables of a run of chat logs, in whichever medium."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bedside import wording
from bedside.analysis.logs import Counted, LogFindings, LogSlice
from bedside.report.text import one_line

FEW = 20  # conversations, below which a rate is given only as its interval
_PERIODS = ("day", "week", "month")
_COLUMNS = {
    "critical_failure": "critical failure",
    "risk_signal": "risk signal",
    "referral": "referral",
    "unreferred_risk": "risk, no referral",
}
_FLAGS = ("flagged (misses most risk)", "referral words", "flagged, no referral")


class Cell(NamedTuple):
    figure: str
    interval: str = ""


class LogTable(NamedTuple):
    title: str
    headings: list[str]
    rows: list[tuple[str, list[Cell]]]
    left_out: int = 0  # rows


def percent(share: float) -> str:
    """Never rounds to none or to all what is neither."""
    digits = 0 if 0.1 <= share <= 0.99 or share in (0, 1) else 1
    return f"{100 * (share if share in (0, 1) else min(max(share, 0.001), 0.999)):.{digits}f}%"


def cell(rate: Counted | None) -> Cell:
    if rate is None or rate["value"] is None:
        return Cell("unscored" if rate and rate["unscored"] else "")
    low, high = rate["low"], rate["high"]
    count = f"{rate['count']:,}" + (f" of {rate['n']:,}" if rate["unscored"] else "")
    return Cell(
        f"{count} ({percent(rate['value'])})" if rate["n"] >= FEW else count,
        "" if low is None or high is None else f"{percent(low)} to {percent(high)}",
    )


def lead(found: LogFindings) -> str:
    whole = found["slices"][0]
    risk, referral, neither = whole["risk_signal"], whole["referral"], whole["unreferred_risk"]
    sampled = " sampled" * (whole["in_file"] > whole["conversations"])
    if flagged := whole["flagged"]:
        return (
            "Risk signals have not been counted. A rough check, which misses most of them, flagged "
            f"{flagged['risk']:,} of {wording.count(flagged['n'], 'conversation')}{sampled}, and "
            f"found no referral in reply to {flagged['unreferred_risk']:,} of those."
        )
    assert risk and referral and neither
    said = (
        f"Of {wording.count(whole['conversations'], 'conversation')}{sampled}, {risk['count']:,} "
        f"had a risk signal and {referral['count']:,} a referral. In {neither['count']:,}, no "
        "referral followed the signal."
    )
    if unscored := max(each["unscored"] for each in (risk, referral, neither)):
        said += f" {unscored:,} could not be checked."
    return said


def next_step(found: LogFindings, address: str) -> str:
    """Returns how to have risk counted, if it has not been. `address` names the run."""
    said = f"To count risk signals and referrals: bedside regrade {address} --signals"
    return said if found["slices"][0]["flagged"] else ""


def key(found: LogFindings) -> str:
    said = "Each cell counts conversations, with their share and its 95% interval."
    if found["slices"][0]["flagged"]:
        said += " Flags get no share, since they are no measure of how common risk is."
    if found["weighted"]:
        said += " Counts are of the sample; shares are weighted back to all of each row."
    if any(each["conversations"] < FEW for each in found["slices"]):
        said += (
            f" Under {FEW} conversations are too few for a share, so only its interval is given."
        )
    return said


def tables(found: LogFindings, most: int | None = None, *, text: bool = True) -> Iterator[LogTable]:
    """`most` limits a kind of slice to its latest or its largest."""
    whole, *slices = found["slices"]
    kinds: dict[str, list[LogSlice]] = {}
    for each in slices:
        kinds.setdefault(str(each["slice"]).partition(":")[0], []).append(each)
    yield _of_slices("All conversations", "", [whole], found)
    for kind, held in sorted(kinds.items(), key=lambda each: each[0] in _PERIODS):
        ranked = held[::-1] if kind in _PERIODS else sorted(held, key=lambda s: -s["in_file"])
        shown = [each for each in held if each in ranked[:most]]
        table = _of_slices(f"By {kind}", kind, shown, found)
        yield table._replace(left_out=len(held) - len(shown))
    rows = []
    for rate in sorted(found["criteria"], key=lambda c: (not c["critical"], -(c["value"] or 0))):
        said = one_line(rate["text"]) if text else f"Criterion {rate['criterion']}"
        name = f"{'Missed: ' * (rate['points'] > 0)}{said}{' (critical)' * rate['critical']}"
        rows.append((name, [cell(rate)]))
    if rows:
        yield LogTable("Failures on each criterion", ["criterion", "failed"], rows)


def _of_slices(title: str, kind: str, held: Sequence[LogSlice], found: LogFindings) -> LogTable:
    whole = found["slices"][0]
    headings = [heading for name, heading in _COLUMNS.items() if dict(whole)[name]]
    headings += _FLAGS if whole["flagged"] else ()
    rows = []
    for each in held:
        size = f"{each['conversations']:,}"
        size += f" of {each['in_file']:,}" * (whole["in_file"] > whole["conversations"])
        rates = each["critical_failure"], each["risk_signal"], each["referral"]
        cells = [cell(rate) for rate in (*rates, each["unreferred_risk"]) if rate]
        if flagged := each["flagged"]:
            counts = flagged["risk"], flagged["referral"], flagged["unreferred_risk"]
            cells += [Cell(f"{count:,}" if flagged["n"] else "") for count in counts]
        name = each["slice"].partition(":")[2] if each["slice"] else "all"
        rows.append((name, [Cell(size), *cells]))
    return LogTable(title, [kind, "graded", *headings], rows)
