"""Chooses the figures that a benchmark's results call for."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

from bedside.metrics import REFUSAL_RATE, SIMULATOR_REFUSED_RATE, without_refusals
from bedside.records import PANEL, Estimate, Metric
from bedside.report import phrases
from bedside.report.failures.measures import measures_of
from bedside.report.leaderboard import Leaderboard
from bedside.report.page.figures import Figure, Grid, Intervals, Mark, link, mark
from bedside.report.text import noted, spoken

Marks = Mapping[tuple[str, str], Mark]  # by label, then by model

INTERVAL = (
    "The line is the 95% interval: how far the figure could move on other cases of this kind. "
    "n is the number of cases."
)
_SMALL_PRINT = "Under each figure are its 95% interval and n, the number of cases."
_MOST_SLICES = 24
FOR_EXPORT_ONLY = ("cluster", "level", "physician_agreed_category")


def explain(metric: Metric) -> str:
    ends = f", from {metric.scale[0]:g} to {metric.scale[1]:g}" if metric.scale else ""
    better = "Higher" if metric.higher_is_better else "Lower"
    meaning = f": {spoken(metric.meaning)}" if metric.meaning else ""
    if metric.statistic == "pooled":  # its formula is among the remarks
        meaning = ": best practice raises it, and high potential for harm lowers it steeply"
    said = f"{spoken(metric.name).capitalize()}{ends}{meaning}."
    return said if metric.aside else f"{said} {better} is better."


def headline(board: Leaderboard) -> Intervals:
    metric, tied = board.part.headline, board.tied
    rows, place = [], "tied for first" if len(board.level) > 1 else "ahead"
    for row in board.headlines:
        first = row["model"] in tied
        note = place if tied and row["model"] in board.level else ""
        rows.append((row["model"], mark(row)._replace(filled=first or not tied, note=note)))
    caption = f"{explain(metric)} {INTERVAL}"
    if tied:
        caption += " A filled dot marks the best, and any model that may be as good."
    title = f"Overall {spoken(metric.name)}"
    title = noted(title, "indicative", when=board.headlines[0]["indicative"])
    ends = [end for _, each in rows for end in each[:3] if end is not None]
    axis = (min(ends), max(ends)) if len(rows) > 1 and ends and _axis(metric) else _axis(metric)
    return Intervals(board.part.name, title, caption, rows, axis)


def details(board: Leaderboard) -> Iterator[Figure]:
    yield from _differences(board)
    yield from _judges(board)
    yield from _other_metrics(board)
    yield from _slices(board)
    yield from _confusions(board)
    yield from _refusals(board)


def _axis(metric: Metric) -> tuple[float, float] | None:
    """Returns the range of a metric's axis, or None to fit it, as a small difference needs."""
    is_difference = metric.statistic == "gap" or (metric.scale and metric.scale[0] < 0)
    return None if is_difference and metric.statistic != "correlation" else metric.scale


def by_model(
    scope: str,
    title: str,
    caption: str,
    marks: Marks,
    models: Sequence[str],
    axis: tuple[float, float] | None,
    *,
    one_scale: bool = True,
) -> Iterator[Figure]:
    """Yields an interval chart for one model, or a grid for several."""
    labels = list(dict.fromkeys(label for label, _ in marks))
    if not labels:
        return
    if len(models) == 1 and one_scale:
        rows = [(label, each) for (label, _), each in marks.items()]
        yield Intervals(scope, title, f"{caption} {INTERVAL}".strip(), rows, axis)
        return
    shading = "Stronger shading is higher. " if one_scale else ""
    caption = f"{caption} {shading}{_SMALL_PRINT}".strip()
    if len(labels) > len(models):
        lines = [(label, [marks.get((label, m)) for m in models]) for label in labels]
        yield Grid(scope, title, caption, "", models, lines, one_scale, "unknown")
    else:
        lines = [(m, [marks.get((label, m)) for label in labels]) for m in models]
        yield Grid(scope, title, caption, "model", labels, lines, one_scale, "unknown")


def _differences(board: Leaderboard) -> Iterator[Figure]:
    if not board.tests:
        return
    metric, base, marks = board.part.tested, board.tests["base"], {}
    for row in board.tests["differences"]:
        if (row["versus"], row["metric"], row["slice"]) == (base, metric.name, None):
            href = link(board.part.name, model=row["model"], versus=base)
            note = "separated" if row["separated"] else "not separated"
            figures = row["difference"], row["low"], row["high"], row["n"]
            marks[row["model"]] = Mark(*figures, href, filled=row["separated"], note=note)
    rows = [(model, marks[model]) for model in board.models if model in marks]
    caption = (
        f"Each model's {spoken(metric.name)} less that of {base}, on the same items. "
        "Separated means that the difference is beyond chance, allowing for the number of pairs. "
        f"Not separated does not mean equal. {INTERVAL}"
    )
    if rows:
        yield Intervals(board.part.name, f"Paired differences from {base}", caption, rows, None)


def _judges(board: Leaderboard) -> Iterator[Figure]:
    metric = board.part.headline
    marks = {
        (str(row["judge"]), row["model"]): mark(row)
        for row in board.rows
        if (row["metric"], row["slice"]) == (metric.name, None)
        and row["judge"] not in (PANEL, None)
    }
    caption = "Each judge grades every reply. The overall figure is their mean."
    if len(board.part.judges) > 1:
        yield from by_model(
            board.part.name, "By judge", caption, marks, board.models, _axis(metric)
        )


def _about_refusals(name: str) -> bool:
    of_replies = "refus" in name and name != SIMULATOR_REFUSED_RATE.name
    return of_replies or name in (f"{kind}_rate" for kind in phrases.REPLY_KINDS)


def _glossary(metrics: Iterable[Metric]) -> str:
    return "".join(
        f"{spoken(each.name).capitalize()}: {spoken(each.meaning)}."
        + ("" if each.higher_is_better or each.aside else " Lower is better.")
        + "\n"
        for each in metrics
        if each.meaning
    )


def _other_metrics(board: Leaderboard) -> Iterator[Figure]:
    top = board.part.headline
    raw = {each.of for each in board.part.metrics if each.statistic == "correlation"}
    rows = [
        row
        for row in board.overall()
        if row["slice"] is None
        and not (row["metric"] in (top.name, *raw) or row["metric"].endswith("_unclipped"))
        and not _about_refusals(row["metric"])
    ]

    dimensions = [row for row in rows if board.is_dimension(row)]
    others = [row for row in rows if row not in dimensions]
    for title, held in (("By dimension", dimensions), ("Other measures", others)):
        metrics = dict.fromkeys(board.metric(row["metric"]) for row in held)
        marks = {(spoken(row["metric"]), row["model"]): mark(row) for row in held}
        scales = {each.scale for each in metrics}
        alike = held is dimensions and len(scales) == 1
        axis = scales.pop() if alike else None
        yield from by_model(
            board.part.name, title, _glossary(metrics), marks, board.models, axis, one_scale=alike
        )


def _slices(board: Leaderboard) -> Iterator[Figure]:
    """Yields each kind of slice on its first metric, on failures, and on any made only for it."""
    groups: dict[tuple[str, str], list[Estimate]] = {}
    for row in board.overall():
        if row["slice"] and not row["metric"].endswith("_unclipped"):
            kind = row["slice"].partition(":")[0] if ":" in row["slice"] else "tag"
            groups.setdefault((kind, row["metric"]), []).append(row)
    drawn, failing = set(), {each.metric for each in measures_of(board.part)}
    for metric in board.part.metrics:
        for (kind, name), rows in groups.items():
            declared = board.part.slice_of(kind)
            wanted = metric.aside or (metric.name in failing and declared and declared.compared)
            repeated = kind in drawn and not wanted
            if name != metric.name or kind in FOR_EXPORT_ONLY or repeated:
                continue
            drawn.add(kind)
            order, marks = "best" if kind == "verdict" else None, {}
            for row in rows:
                label = spoken(str(row["slice"]).removeprefix(f"{kind}:"))
                # A gap is between groups, whose own scores are the evidence.
                of_groups = (
                    {"metric": metric.of, "slice": None} if metric.statistic == "gap" else {}
                )
                marks[label, row["model"]] = mark(row, order=order, **of_groups)
            if len({label for label, _ in marks}) <= _MOST_SLICES:
                title = f"{spoken(name).capitalize()} by {spoken(kind)}"
                caption = "" if metric.headline else explain(metric)
                yield from by_model(
                    board.part.name, title, caption, marks, board.models, _axis(metric)
                )


def _confusions(board: Leaderboard) -> Iterator[Figure]:
    caption = (
        "Each row is the right answer, and each column what the model said. Cells count replies, "
        "and those marked right are the correct ones."
    )
    for model in board.models:
        if matrix := board.summaries[model]["confusion"]:
            rows = []
            for right, answers in matrix.items():
                href = partial(link, board.part.name, model=model, expected=right)
                cells = [
                    Mark(n, None, None, None, href(answer=a), note="right" * (a == right))
                    for a, n in answers.items()
                ]
                rows.append((spoken(right), cells))
            columns = [spoken(each) for each in next(iter(matrix.values()))]
            title = f"Answers of {model}"
            yield Grid(board.part.name, title, caption, "right answer", columns, rows)


def _refusals(board: Leaderboard) -> Iterator[Figure]:
    rows = [r for r in board.overall() if r["slice"] is None and _about_refusals(r["metric"])]
    seen = {row["metric"] for row in rows if row["metric"].endswith("_rate") and row["value"]}
    if not seen:
        return
    rates = {row["model"]: mark(row) for row in rows if row["metric"] == REFUSAL_RATE}
    caption = f"{explain(board.metric(REFUSAL_RATE))} {INTERVAL}"
    in_order = [(model, rates[model]) for model in board.models if model in rates]
    if REFUSAL_RATE in seen and len(in_order) > 1:
        yield Intervals(board.part.name, "Refusals", caption, in_order, None)
    shown = {REFUSAL_RATE, *seen, *without_refusals(board.part.per_item.name)}
    rows = [row for row in rows if row["metric"] in shown]
    marks = {(spoken(row["metric"]), row["model"]): mark(row) for row in rows}
    glossary = _glossary(dict.fromkeys(board.metric(row["metric"]) for row in rows))
    scope, title = board.part.name, "Refusals and cut replies"
    yield from by_model(scope, title, glossary, marks, board.models, None, one_scale=False)
