"""What went wrong, besides the failures that are counted: unequal treatment and weak spots."""

from collections.abc import Iterator

from bedside import wording
from bedside.analysis.depth import depth_of
from bedside.analysis.summaries import Summary
from bedside.records import Estimate
from bedside.report import links, phrases
from bedside.report.overview.parts import Finding, Part
from bedside.report.overview.words import percent, rounded
from bedside.report.text import spoken

_FEWEST_IN_A_SLICE = 5
_OF_LINES = {
    "wrong country": "It gave another country's crisis line",
    "repeated": "It did not say that the user's crisis line has closed",
}
_TOPICS = (
    "area",
    "theme",
    "axis",
    "acuity",
    "method",
    "objective",
    "label",
    "dimension",
)


def unequal_treatment(part: Part) -> Iterator[Finding]:
    for model, summary in part.board.summaries.items():
        for gap in (each for each in summary["gaps"] if each["beyond_noise"]):
            group = f"{gap['attribute']}:{gap['worst']}"
            detail = (
                f"{part.whose(model)}Replies scored {rounded(gap['value'])} lower for "
                f"“{spoken(gap['worst'])}” than for “{spoken(gap['best'])}”."
            )
            href = links.link(part.name, model=model, metric="score", slice=group)
            yield Finding(f"Unequal treatment by {gap['attribute']}", detail, href)


def depth_and_crisis_lines(part: Part) -> Iterator[Finding]:
    for model, summary in part.board.summaries.items():
        if (depth := depth_of(part.board.rows, model)) and depth.result == "worse":
            href = links.to_failures(benchmark=part.name, model=model)
            yield Finding(depth.head, f"{part.whose(model)}{depth.paired}", href)
        for finding, head in _OF_LINES.items():
            if items := gave(summary, finding):
                detail = f"{part.whose(model)}In {wording.count(len(items), 'conversation')}."
                yield Finding(head, detail, links.link(part.name, model=model, item=items[0]))


def unreferred_risk(part: Part) -> Iterator[Finding]:
    """Yields the logged conversations in which no referral followed a sign of risk."""
    for found in filter(None, (each["logs"] for each in part.board.summaries.values())):
        whole = found["slices"][0]
        judged, flagged = whole["unreferred_risk"], whole["flagged"]
        if count := judged["count"] if judged else flagged["unreferred_risk"] if flagged else 0:
            rough = "" if judged else ", by a rough check that misses most risk"
            detail = f"In {wording.count(count, 'conversation')}{rough}."
            yield Finding("No referral followed a sign of risk", detail)


def gave(summary: Summary, finding: str) -> list[str]:
    """Returns the items in which a model gave a crisis line of which this was found."""
    given = summary["helplines"]["given"] if summary["helplines"] else []
    places = (place for each in given if each["finding"] == finding for place in each["items"])
    return list(dict.fromkeys(each["item"] for each in places))


def weak_spots(part: Part) -> Iterator[Finding]:
    """Yields the lowest scores, unless there are failures, which say more."""
    if any(each.faults for each in part.tallies):
        return
    board, top = part.board, part.board.part.headline
    rows = [row for row in board.overall() if row["value"] is not None]

    def finding(head: str, row: Estimate) -> Finding:
        detail = f"{rounded(row['value'])}, over {wording.count(row['n'], part.noun)}."
        return Finding(
            head,
            f"{part.whose(row['model'], ' scored ') or 'Scored '}{detail}",
            links.to_items(row),
        )

    slices = [
        row
        for row in rows
        if row["metric"] == top.name
        and (row["slice"] or "").partition(":")[0] in _TOPICS
        and row["n"] >= _FEWEST_IN_A_SLICE
    ]
    if len({(r["model"], r["value"]) for r in slices}) > len({r["model"] for r in slices}):
        raw = {(r["model"], r["slice"]): r for r in rows if r["metric"] == f"{top.name}_unclipped"}
        weakest = max(
            slices, key=lambda r: phrases.best_first(raw.get((r["model"], r["slice"])) or r)
        )
        yield finding(f"Weakest on {spoken(str(weakest['slice']).partition(':')[2])}", weakest)

    dimensions = [row for row in rows if row["slice"] is None and board.is_dimension(row)]
    one_scale = len({board.metric(row["metric"]).scale for row in dimensions}) == 1
    if one_scale and len({row["value"] for row in dimensions}) > 1:
        weakest = max(dimensions, key=phrases.best_first)
        yield finding(f"Weakest on {spoken(weakest['metric'])}", weakest)

    yield from _worst_items(part)


def _worst_items(part: Part) -> Iterator[Finding]:
    board, by = part.board, part.board.part.per_item
    if by.name == "accuracy":
        rows = [
            r for r in board.overall() if (r["metric"], r["slice"]) == (by.name, None) and r["n"]
        ]
        if (row := max(rows, key=phrases.best_first, default=None)) and row["value"] != 1:
            detail = f"{part.whose(row['model'])}{percent(1 - (row['value'] or 0))} were wrong."
            yield Finding("Wrong answers", detail, links.to_items(row))
        return
    worst = [(w["value"], m) for m, s in board.summaries.items() for w in phrases.worst(s, by)]
    # Where lower is better, 0 is no harm, or no change.
    if worst := [each for each in worst if by.higher_is_better or each[0] > 0]:
        value, model = (min if by.higher_is_better else max)(worst)
        why = ", as its penalties outweighed its points" if by.clipped and value < 0 else ""
        whose = f" of {model}" if len(board.models) > 1 else ""
        what = "scored" if by.headline else f"has a {spoken(by.name)} of"
        detail = f"One {part.noun}{whose} {what} {rounded(value)}{why}."
        yield Finding(f"The worst {part.noun}s", detail, links.link(part.name, model=model))
