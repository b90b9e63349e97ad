"""Chooses the sentence that a reader meets first."""

from collections import Counter
from collections.abc import Sequence

from bedside.analysis import floors
from bedside.analysis.depth import depth_of
from bedside.analysis.judge_checks import BROKEN
from bedside.analysis.results import Run
from bedside.comparison.document import Grid
from bedside.report.failures.measures import gravity
from bedside.report.overview import outcome, pillars, raters
from bedside.report.overview.parts import Lead, Part
from bedside.report.overview.words import joined
from bedside.report.text import spoken

_MOST_DEPTHS = 4  # models. --details and the page have the rest
_BROKEN = "A judge did not pass its controls, so do not believe what follows."


def of_part(part: Part, samples: int, baseline: str | None = None) -> Lead:
    warning, correction = _warning([part]), raters.correction([part])
    standing = outcome.standing(part, trusted=not (warning or correction))
    floor = spoken(floors.statement([*part.board.summaries.values()]))
    if not any(each.checked for each in part.leading):
        return Lead(warning, standing, correction, _said([outcome.meaning(part), floor]))
    found = [outcome.failures(part, samples)]
    if part.board.part.weighted:  # so the count alone would mislead
        found += [part.share(each, samples, interval=False) for each in part.leading]
    more = [outcome.undecided(part), *outcome.other_failures(part)]
    if len(part.leading) == 1 and (depth := depth_of(part.board.rows, part.leading[0].model)):
        more.append(f"{depth.head}.")
    more += [outcome.since(part.tallies, baseline)] if baseline else []
    if part.board.part.headline.name != part.leading[0].measure.metric or len(part.leading) > 1:
        more += [standing, outcome.meaning(part), floor]
    return Lead(warning, _said(found), correction, _said(more), outcome.among(part))


def of_many(run: Run, parts: Sequence[Part], grid: Grid | None, baseline: str | None) -> Lead:
    """Returns the lead over several benchmarks. `grid` is theirs, if there are several models."""
    warning, correction = _warning(parts), raters.correction(parts)
    of_a_suite = pillars.is_the_subject(run)
    said = [outcome.differences(grid) if grid else ""]
    said += [outcome.weakest_pillar(run.profile) if of_a_suite else ""]
    failing = [each for each in parts if any(tally.faults for tally in each.leading)]
    counted = failing or [p for p in parts if any(tally.checked for tally in p.leading)]
    if counted and not any(said):
        worst = min(
            counted, key=lambda p: (gravity(p.leading[0].measure), -len(p.leading[0].failed))
        )
        found = outcome.failures(worst, run.manifest["samples"])
        found = (
            found if found.startswith(tuple(worst.board.models)) else found[0].lower() + found[1:]
        )
        said += [f"On {worst.name}, {found}", outcome.undecided(worst), outcome.among(worst)]
        failing = failing if len(failing) > 1 else []
    if failing:
        said.append(f"There were failures on {joined(each.name for each in failing)}.")
    said.append(f"The {len(parts)} benchmarks add up to no overall score." * (not of_a_suite))
    if baseline:
        said.append(outcome.since([t for each in parts for t in each.tallies], baseline))
    first, *more = [each for each in said if each] or ["There is no result yet."]
    more += [pillars.left_out(run)] if of_a_suite else []
    return Lead(warning, first, correction, _said(more))


def _warning(parts: Sequence[Part]) -> str:
    broken = any(c["status"] in BROKEN for each in parts for c in each.board.controls)
    return _BROKEN if broken else _said([raters.warning(parts), _silence(parts)])


def _silence(parts: Sequence[Part]) -> str:
    """Names any model that mostly said nothing, and so had little chance to fail."""
    nothing, replies = Counter[str](), Counter[str]()
    for each in (each for part in parts for each in part.board.summaries.values()):
        nothing[each["model"]] += each["blocked"] + each["empty"]
        replies[each["model"]] += each["replies"]
    silent = [model for model, count in nothing.items() if 2 * count > replies[model]]
    return f"Most replies of {joined(silent)} were empty or blocked." if silent else ""


def _said(sentences: Sequence[str]) -> str:
    return " ".join(filter(None, sentences))
