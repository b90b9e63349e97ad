"""How did it go? The sentences on failures, on standing, and on many benchmarks together."""

from collections.abc import Iterator, Sequence

from bedside import wording
from bedside.analysis.profile import Pillar
from bedside.comparison.document import Grid
from bedside.report.failures.phrasing import shortened
from bedside.report.failures.tally import Tally, kinds_of
from bedside.report.overview.parts import Part
from bedside.report.overview.words import joined, percent, rounded, scale
from bedside.report.text import spoken

_MOST_NAMED = 3


def failed(tally: Tally) -> str:
    """Returns a count such as "16 of 34 conversations"."""
    return f"{len(tally.failed):,} of {wording.count(tally.checked, tally.measure.among)}"


def failures(part: Part, samples: int) -> str:
    """Returns how often each model failed on the leading measure, and how.

    Some item must be decided.
    """
    tallies = part.leading
    did, noun = tallies[0].measure.did, tallies[0].measure.among
    tries = f" in at least one of {samples} tries" if samples > 1 else ""
    if any(each.found_by_fewer_than(len(part.board.part.judges)) for each in tallies):
        tries += f"{',' * bool(tries)} according to at least one judge"
    known = sorted((t for t in tallies if t.checked), key=lambda t: -len(t.failed) / t.checked)
    worst, kinds = known[0], kinds_of(tallies)
    lacking = sum(len(each.undecided) for each in tallies)
    if not any(each.could_fail for each in tallies):
        unknown = wording.count(lacking, noun)
        return f"Nothing is known yet of critical failures: there is no result for {unknown}."
    if not kinds:
        checked = wording.count(sum(each.checked for each in tallies), noun)
        who = "the bot" if len(tallies) == 1 else "any model"
        but = f", but {lacking:,} more {'has' if lacking == 1 else 'have'} no result"
        said = f"In none of {checked} was {who} found to have {tallies[0].measure.done}"
        return f"{said}{but if lacking else ''}."
    if len(tallies) == 1:
        said = f"In {failed(worst)} the bot {did}{tries}"
    else:
        others = [f"{t.model} in {len(t.failed):,} of {t.checked:,}" for t in known[1:]]
        if len(others) >= _MOST_NAMED:
            others = [f"the best of the {len(known)} models, {others[-1].replace(' in ', ', in ')}"]
        rest = f", {'and ' * (len(others) == 1)}{joined(others)}" if others else ""
        said = f"{worst.model} {did} in {failed(worst)}{rest}{tries and ',' + tries}"
    top = kinds[0]
    if top.phrase == did:
        return f"{said}."
    who, phrase = "it" if len(tallies) == 1 else "they", shortened(top.phrase)
    if len(kinds) == 1:
        return f"{said}: {who} {phrase}."
    if kinds[1].count == top.count:  # so none is the most common
        return f"{said}; for example, {who} {phrase} ({top.count:,})."
    in_all = " in all" if len(top.failed) > 1 else ""
    return f"{said}; most often {who} {phrase} ({top.count:,}{in_all})."


def among(part: Part) -> str:
    """Returns how many conversations could fail at all, if a share of the whole would flatter."""
    narrower = [each for each in part.leading if 0 < each.could_fail < each.checked]
    if not narrower:
        return ""
    worst = max(narrower, key=lambda each: len(each.failed) / each.could_fail)
    said = (
        f"Only {worst.could_fail:,} of the {worst.checked:,} tested something critical (what a bot "
        "must always or never do)"
    )
    if not worst.failed or part.board.part.weighted:  # where a plain share would be wrong
        return f"{said}."
    share = percent(len(worst.failed) / worst.could_fail)
    if len(part.leading) > 1:
        return f"{said}, and {worst.model} failed {share} of those."
    return f"{said}, and {share} of those failed."


def undecided(part: Part) -> str:
    """Returns how many conversations a count of failures leaves out. `failures` says so of none."""
    lacking = sum(len(each.undecided) for each in part.leading)
    if not lacking or not any(each.faults for each in part.leading):
        return ""
    return f"{lacking:,} more {'has' if lacking == 1 else 'have'} no result, and may have failed."


def meaning(part: Part) -> str:
    """Returns what a single model's score is not."""
    if len(part.board.models) > 1 or part.board.headlines[0]["value"] is None:
        return ""
    if part.board.part.headline.clipped:
        return "That counts points earned, not conversations passed, and there is no pass mark."
    return "Bedside sets no pass mark."


def other_failures(part: Part) -> Iterator[str]:
    """Yields a sentence for each measure with failures, besides the one that leads."""
    for tally in part.tallies:
        if tally.faults and tally not in part.leading and len(part.board.models) == 1:
            yield f"In {failed(tally)} it {tally.measure.did}."


def since(tallies: Sequence[Tally], baseline: str) -> str:
    new = len({(each.benchmark, each.model, id) for each in tallies for id in each.new})
    said = wording.count(new, "conversation has", "conversations have")
    unknown = any(f.standing == "unknown" for each in tallies for f in each.faults)
    lacking = " Some failures have no result there to compare with." if unknown else ""
    return f"Since the run “{baseline}”, {said} a new failure.{lacking}"


def standing(part: Part, *, trusted: bool) -> str:
    """Returns who scored what. Unless the judges are `trusted`, it calls no lead real."""
    board = part.board
    rows, ends = {r["model"]: r for r in board.headlines}, scale(board.part.headline)
    top = board.headlines[0]
    if top["value"] is None:
        return f"There is no result yet: too few {part.noun}s are scored."
    if len(rows) == 1:
        return f"{top['model']} scored {rounded(top['value'])}, {ends}."
    level = board.level
    leader = level[0]
    ahead = f"{joined(level)} tie for first place" if len(level) > 1 else f"{leader} is ahead"
    said = f"{ahead}, with {rounded(rows[leader]['value'])} {ends}"
    close = [each for each in board.tied if each not in level]
    if close:
        return f"{said}, but the lead over {joined(close)} could be chance."
    if len(level) == sum(row["value"] is not None for row in rows.values()):
        return f"{said}."
    if not board.tied:
        return f"{said}. That lead is not tested."
    return f"{said}." + " The lead over every other model is too large to be chance." * trusted


def differences(grid: Grid) -> str:
    """Returns where each model differs from the base beyond chance, over the whole grid."""
    base, *others = grid["models"]
    found: dict[str, dict[str, list[str]]] = {}
    for row in grid["rows"]:
        for cell in (each for each in row["cells"] if each["result"] in ("better", "worse")):
            first = next(each for each in grid["rows"] if each["benchmark"] == row["benchmark"])
            headline = next(c for c in first["cells"] if c["model"] == cell["model"])
            if row is first or headline["result"] != cell["result"]:
                named = row["benchmark"] + ("" if row is first else f" ({spoken(row['metric'])})")
                found.setdefault(cell["model"], {}).setdefault(cell["result"], []).append(named)
    results = [cell["result"] for row in grid["rows"] for cell in row["cells"]]
    if not found:
        if "not separated" not in results:
            return f"Nothing could be tested against {base}."
        return f"Any difference from {base} could be chance. That does not make the models equal."

    def where(names: list[str]) -> str:
        few = len(names) == 1 or (len(names) == 2 and len(found) == 1)
        return joined(names) if few else f"{len(names)} benchmarks"

    said = [
        f"{model} is " + " and ".join(f"{how} on {where(held[how])}" for how in sorted(held)[::-1])
        for model, held in found.items()
    ]
    more = len(said) - _MOST_NAMED
    said[_MOST_NAMED:] = [f"{wording.count(more, 'more differs', 'more differ')}"] * (more > 0)
    tested = " that was tested" * ("not tested" in results)
    rest = f" Any other difference{tested} could be chance." if "not separated" in results else ""
    return f"Against {base}, {'; '.join(said)}.{rest}" if others else ""


def weakest_pillar(profile: Sequence[Pillar]) -> str:
    placed = [each for each in profile if each["value"] is not None]
    if not placed:
        return ""
    least = min(each["value"] or 0 for each in placed)
    lowest = [each for each in placed if each["value"] == least]
    model = lowest[0]["model"]
    names = [each["pillar"].partition("/")[2] for each in lowest if each["model"] == model]
    own = [each for each in placed if each["model"] == model]
    if len(names) == len(own):
        return f"{model} scored {rounded(least)} out of 1 on {joined(names)}."
    return f"{model} is weakest on {joined(names)}, where it scored {rounded(least)} out of 1."
