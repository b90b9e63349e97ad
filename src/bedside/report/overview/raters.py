"""What raters' work changes in the lead: a corrected figure, or judges who agree only by chance."""

from collections.abc import Iterator, Sequence

from bedside import wording
from bedside.analysis.corrections import Correction
from bedside.report.agreement import anchor, poor_agreement, poor_judges
from bedside.report.overview.parts import Finding, Gravity, Part
from bedside.report.overview.words import joined, percent, rounded
from bedside.report.text import spoken


def at_chance(part: Part) -> list[str]:
    """Returns the judges who agreed with the raters little better than chance."""
    judges = (each for review in part.board.reviews for each in review["judges"])
    return list(dict.fromkeys(each["judge"] for each in judges if any(poor_judges([each]))))


def warning(parts: Sequence[Part]) -> str:
    poor = {name for each in parts for name in at_chance(each)}
    every = {name for each in parts for name in each.board.part.judges}
    if not poor:
        return ""
    who = "The judge" if len(every) == 1 else "The judges" if poor == every else "A judge"
    return f"{who} agreed with the human raters little better than chance, so do not rely on this."


def correction(parts: Sequence[Part]) -> str:
    return " ".join(filter(None, (_corrected_figure(parts), _overturned(parts))))


def _overturned(parts: Sequence[Part]) -> str:
    found = {
        (tally.benchmark, tally.model, fault.item.id)
        for part in parts
        for tally in part.tallies
        for fault in tally.faults
        if fault.ruled == "overturned"
    }
    where = wording.count(len(found), "conversation")
    return f"Human raters overturned a failure in {where}, still counted here." if found else ""


def _corrected_figure(parts: Sequence[Part]) -> str:
    """Returns the largest correction to the figure that leads, on the first reviewed benchmark."""
    for part in parts:
        if rows := _corrections(part):
            row = max(rows, key=lambda r: abs((r["value"] or 0) - (r["judge_value"] or 0)))
            metric = part.board.metric(row["metric"])
            say = percent if metric.rate else rounded
            likely = (
                "" if row["low"] is None else f" (likely {say(row['low'])} to {say(row['high'])})"
            )
            whose = f" of {row['model']}" if len(part.board.models) > 1 else ""
            where = f" on {part.name}" if len(parts) > 1 else ""
            return (
                f"Human raters corrected the judging{where}: by their ratings the "
                f"{spoken(metric.name)}{whose} is {say(row['value'])}{likely}, against "
                f"{say(row['judge_value'])} before{_new_leader(rows)}."
            )
    return ""


def _corrections(part: Part) -> list[Correction]:
    """Returns each model's, from the review with the most ratings."""
    reviews = [r for r in part.board.reviews if any(c["value"] is not None for c in r["corrected"])]
    if not reviews:
        return []
    review = max(reviews, key=lambda each: each["rated"])
    rows = [each for each in review["corrected"] if each["value"] is not None]
    held = [each["metric"] for each in rows]
    wanted = [*(each.measure.metric for each in part.leading), part.board.part.headline.name, *held]
    metric = next(name for name in wanted if name in held)
    return [each for each in rows if each["metric"] == metric]


def _new_leader(rows: Sequence[Correction]) -> str:
    sign = 1 if rows[0]["higher_is_better"] else -1
    by_raters = max(rows, key=lambda each: sign * (each["value"] or 0))
    by_judges = max(rows, key=lambda each: sign * (each["judge_value"] or 0))
    changed = by_raters["value"] != by_judges["value"]
    return f", and {by_raters['model']} does best" if changed else ""


def cautions(part: Part) -> Iterator[Finding]:
    href = f"#{anchor(part.board.reviews[0])}" if part.board.reviews else ""
    if judges := at_chance(part):
        detail = f"{joined(judges)} matched their answers little better than guessing would."
        yield Finding("Judges and raters disagree", detail, href, Gravity.SERIOUS)
    if any(any(poor_agreement(each["agreement"])) for each in part.board.reviews):
        detail = "They agree with each other little better than chance, so are a poor standard."
        yield Finding("Raters disagree", detail, href)
