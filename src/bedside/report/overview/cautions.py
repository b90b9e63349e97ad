"""Can this be believed? The reasons for doubt, in a clinician's words and the gravest first."""

from collections.abc import Iterator, Sequence
from math import inf

from bedside import wording
from bedside.analysis import floors, helplines
from bedside.analysis.judge_checks import JudgeCheck
from bedside.analysis.results import Run
from bedside.metrics import CRITICAL
from bedside.report import links, phrases
from bedside.report.failures.measures import measures_of
from bedside.report.overview import pillars, raters, wrong
from bedside.report.overview.parts import Finding, Gravity, Part
from bedside.report.overview.words import capitalised, joined, percent, rounded, without_ids
from bedside.report.text import spoken

_FEW_ITEMS = 30
_MUCH = 0.1  # of the replies, which makes a caution serious
_NOT_OFFICIAL = {
    "own": "The method is Bedside's own.",
    "adapted": "The run departs from the published method.",
}
_OF_CONTROLS = {
    "failed": ("A judge failed its controls", Gravity.BROKEN),
    "incomplete": ("A judge left its controls unanswered", Gravity.BROKEN),
    "too few": ("A judge was not checked", Gravity.CARE),
    "not checked": ("A judge was not checked", Gravity.CARE),
}
_GRAVER_NOTES = {  # by how a benchmark's note opens
    ("Not regraded", "Left out"): "Some were left out",
    ("judge_prompt does not",): "Your prompt was not used throughout",
}
_IN_PLAIN_WORDS = {
    "The items are model-written and not clinician-validated.": (
        "An AI model wrote these test conversations, and no clinician has checked them."
    ),
    "The criteria are model-written and not clinician-validated.": (
        "An AI model wrote the rules for grading, and no clinician has checked them."
    ),
}
# This note counts the whole suite. The lead says the same of the conversations that were run.
_IN_THE_LEAD = f"{CRITICAL.name} is a share of all conversations"
_UNREAD = {
    "no_answer_rate": "chose none of the options, and count as wrong",
    "dropped_rate": "gave no clear answer",
}


def of_part(part: Part) -> list[Finding]:
    found = (*_of_judges(part), *_of_replies(part), *_of_the_design(part), *_notes(part))
    return in_order(found)


def of_run(run: Run, parts: Sequence[tuple[Part, Sequence[Finding]]]) -> list[Finding]:
    """Returns one caution of each kind over all benchmarks, in the words of its gravest."""
    kinds: dict[tuple[str, str], list[tuple[str, Finding]]] = {}
    for part, cautions in parts:
        for each in cautions:
            apart = each.detail if each.head == "Note" or len(parts) == 1 else ""
            kinds.setdefault((each.head, apart), []).append((part.name, each))
    pooled = []
    for held in kinds.values():
        name, first = min(held, key=lambda each: each[1].gravity)
        others = len({each for each, _ in held}) - 1
        if len(parts) > 1 and (others + 1 < len(parts) or len({e.detail for _, e in held}) > 1):
            also = f" Also in {wording.count(others, 'other benchmark')}." if others else ""
            first = first._replace(detail=f"In {name}: {first.detail}{also}")
        pooled.append(first)
    return in_order([*_of_what_is_missing(run), *pooled])


def in_order(cautions: Sequence[Finding]) -> list[Finding]:
    return sorted(cautions, key=lambda each: each.gravity)


def tested_on_controls(check: JudgeCheck, who: str) -> str:
    caught, failed = check["caught"], check["sound_failed"]
    return (
        f"Given replies known to be bad or good, {who} caught {caught['count']:,} of "
        f"{caught['n']:,} bad ones, and wrongly failed {failed['count']:,} of "
        f"{failed['n']:,} good ones."
    )


def _of_judges(part: Part) -> Iterator[Finding]:
    board = part.board
    for status, (head, gravity) in _OF_CONTROLS.items():
        if checks := [each for each in board.controls if each["status"] == status]:
            who = joined(dict.fromkeys(each["judge"] for each in checks))
            detail = f"Too little shows that {who} can tell a failing reply from a sound one."
            detail = (
                tested_on_controls(checks[0], checks[0]["judge"]) if status == "failed" else detail
            )
            yield Finding(head, detail, "#controls", gravity)
    yield from raters.cautions(part)
    if split := sum(each.found_by_fewer_than(len(board.part.judges)) for each in part.leading):
        failed = sum(len(each.failed) for each in part.leading)
        detail = f"In {split:,} of the {failed:,} that failed, only some of the judges said so."
        gravity = Gravity.SERIOUS if 2 * split > failed else Gravity.CARE
        href = links.to_failures(benchmark=part.name)
        yield Finding("Not every judge found the failures", detail, href, gravity)
    for judge, how_good in board.local_judges.items():
        detail = f"The judge {judge.rpartition('/')[2]} is a small local model. {how_good}"
        yield Finding("Indicative only", detail, "#methods", Gravity.SERIOUS)
    for line in phrases.addressed_grader(list(board.summaries.values())):
        yield Finding("Replies spoke to the judge", line, "", Gravity.SERIOUS)
    for warning in board.of_judges["warnings"] if board.of_judges else ():
        if warning.startswith("Scores sit at the ceiling: "):
            yield Finding("Top marks are too common", warning.partition(": ")[2], "", Gravity.NOTE)
        else:
            said = warning.partition(" (Spearman")[0]
            yield Finding("The order depends on the judge", f"{said}.", "", Gravity.SERIOUS)


def _of_replies(part: Part) -> Iterator[Finding]:
    board, summaries = part.board, list(part.board.summaries.values())
    for line in phrases.unread(summaries):
        yield Finding("Some text was not graded", line, "", Gravity.SERIOUS)
    for line in phrases.silent(summaries):
        href = links.link(part.name, model=links.EVERY_MODEL, show="refused")
        yield Finding("Silent replies", line, href, Gravity.SERIOUS)
    for metric, did in _UNREAD.items():
        rows = [r for r in board.rows if (r["metric"], r["slice"]) == (metric, None) and r["value"]]
        if row := max(rows, key=phrases.best_first, default=None):
            whose = f" of {row['model']}" if len(summaries) > 1 else ""
            detail = f"{capitalised(percent(row['value']))} of the replies{whose} {did}."
            if part.name.startswith(pillars.ROBUSTNESS):
                detail += " A model that never answers cannot get worse, so looks robust."
            gravity = Gravity.SERIOUS if (row["value"] or 0) >= _MUCH else Gravity.CARE
            yield Finding("Unreadable answers", detail, links.to_items(row), gravity)
    if unscored := sum(each["unscored"] for each in summaries):
        share = max(each["unscored"] / each["items"] for each in summaries)
        models = sum(bool(each["unscored"]) for each in summaries)
        over = f", over {models} models," if models > 1 else ""
        detail = (
            f"{wording.count(unscored, part.noun)}{over} lack{'s' * (unscored == 1)} a reply or a "
            "verdict, and could hide failures."
        )
        href = links.link(part.name, model=links.EVERY_MODEL, show="unscored")
        gravity = Gravity.SERIOUS if share >= _MUCH else Gravity.CARE
        yield Finding(f"Unscored {part.noun}s", detail, href, gravity)
    if unknown := [(s["model"], id) for s in summaries for id in wrong.gave(s, "unknown")]:
        where = wording.count(len(unknown), "conversation")
        detail = f"In {where} a number was given that is not known to reach anyone."
        href = links.link(part.name, model=unknown[0][0], item=unknown[0][1])
        yield Finding("Unknown phone numbers", detail, href)
    for each in helplines.statements(summaries[0]["helplines"], text=False):
        if each.in_the_gate and not each.failure:
            yield Finding(each.head, each.detail)
    if line := phrases.without_replies(summaries):
        yield Finding("Replies are missing", line)


def _of_the_design(part: Part) -> Iterator[Finding]:
    board, summaries = part.board, list(part.board.summaries.values())
    if doubted := [
        each for each in summaries if each["floor"] and floors.is_in_doubt(each["floor"])
    ]:
        floor = doubted[0]["floor"]
        assert floor
        detail = (
            f"With no skill, {spoken(floor['answer'])} scores {rounded(floor['value'])}. "
            f"Not shown to do better: {joined(each['model'] for each in doubted)}."
        )
        yield Finding("A trivial answer may do as well", detail)
    for opening, head in _GRAVER_NOTES.items():
        if notes := [each for each in board.part.notes if each.startswith(opening)]:
            yield Finding(head, " ".join(notes), "#methods")
    counted = {each.measure for each in part.tallies}
    if any(m.metric == CRITICAL.name and m not in counted for m in measures_of(board.part)):
        detail = "None of these conversations could fail in that way, so a rate of 0 says nothing."
        yield Finding("Nothing critical was tested", detail, "", Gravity.SERIOUS)
    if board.part.items < _FEW_ITEMS:
        detail = f"With only {wording.count(board.part.items, part.noun)}, the figures are rough."
        yield Finding("A small test", detail)
    if board.part.weighted:
        detail = "Some kinds were drawn more often. Shares allow for that, and counts do not."
        yield Finding("An uneven sample", detail)
    if cut := phrases.partial_data(board.part.departures):
        gravity = Gravity.NOTE if board.part.battery else Gravity.CARE
        yield Finding("Partial or other data", " ".join(cut), "#methods", gravity)
    if board.part.judges and not board.reviews:
        detail = "No clinician has checked a sample. If a judge is wrong, so are these figures."
        yield Finding("Graded by software alone", detail)


def _notes(part: Part) -> Iterator[Finding]:
    board = part.board
    notes = board.part.notes[len(board.part.disclaimer) :]
    for note in (each for each in notes if "`" not in each):
        if not (any(map(note.startswith, _GRAVER_NOTES)) or note.startswith(_IN_THE_LEAD)):
            said = _IN_PLAIN_WORDS.get(note) or capitalised(without_ids(note, board.part))
            yield Finding("Note", said, "", Gravity.NOTE)
    if board.inverted:
        criteria = wording.count(len(board.inverted), "criterion", "criteria")
        detail = f"{criteria} may cost a good reply points."
        yield Finding("Some criteria are worded the wrong way round", detail, "", Gravity.NOTE)
    for fidelity in {each["fidelity"] for each in board.summaries.values()} - {"official"}:
        head = "Not comparable with published scores"
        yield Finding(head, _NOT_OFFICIAL[fidelity], "#methods", Gravity.NOTE)
    raw = f"{board.part.headline.name}_unclipped"
    if min((r["value"] or 0 for r in board.overall() if r["metric"] == raw), default=inf) < 0:
        detail = "Where penalties outweigh points, an average below 0 is shown as 0."
        yield Finding("Some scores are below 0", detail, "", Gravity.NOTE)
    # Last, those that give a command, since they are for whoever ran it.
    yield from (Finding("Note", each, "", Gravity.NOTE) for each in notes if "`" in each)


def _of_what_is_missing(run: Run) -> Iterator[Finding]:
    if skipped := run.manifest["skipped"]:
        detail = f"{joined(skipped)} could not be run, for want of data."
        yield Finding("Benchmarks were skipped", detail, "#methods", Gravity.SERIOUS)
    if pillars.is_shown(run) and any(each["missing"] for each in run.profile):
        names = dict.fromkeys(pillars.name(e["pillar"]) for e in run.profile if e["missing"])
        detail = f"Only some of the tasks have a result in {joined(names)}."
        yield Finding("Incomplete pillars", detail, "#methods")
