"""A user's own table of ratings: one row for each item and rater."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path

from bedside import wording
from bedside.data.tables import Row, read_table
from bedside.errors import BedsideError
from bedside.judging.scales import Dimension, Scale
from bedside.records import Criterion, Message
from bedside.review.calibration.cases import Case, Cases
from bedside.study.agreement import NO, YES, Rated, Value

_OPTIONAL = ("question", "criterion", "points", "conversation", "reply", "model")
_NUMBER = re.compile(r"[-+]?\d{1,9}(?:\.\d*)?")
_BLANK = ("", "na", "n/a", "nan")
_WORDS = {"y": YES, "true": YES, "met": YES, "n": NO, "false": NO, "not_met": NO}
_MOST_LABELS = 50


def _text(row: Row, column: str) -> str:
    return (row.cells[column] or "").strip()


def _values(rows: Sequence[Row], scale: tuple[int, int] | None) -> list[Value]:
    """All numbers, or all labels. 0 and 1 alone are no and yes."""
    cells = [row.text("rating").strip() for row in rows]
    numbers = [bool(_NUMBER.fullmatch(each)) for each in cells]
    if not all(numbers):
        if any(numbers) or scale:
            odd = rows[numbers.index(2 * sum(numbers) < len(numbers) and not scale)]
            raise BedsideError(
                f"{odd.path}, {odd.place}: the rating '{_text(odd, 'rating')[:30]}' is unlike the "
                f"rest. "
                "Give all as numbers with a decimal point, or all as labels."
            )
        labels = [re.sub(r"[\s-]+", "_", each.lower()) for each in cells]
        if len(set(labels)) > _MOST_LABELS:
            raise BedsideError(
                f"{rows[0].path} has over {_MOST_LABELS} different labels. Check the rating column."
            )
        return [_WORDS.get(each, each) for each in labels]
    values = [float(each) for each in cells]
    for row, value in zip(rows, values, strict=True):
        if scale and not scale[0] <= value <= scale[1]:
            raise BedsideError(
                f"{row.path}, {row.place}: {value:g} is off the --scale. Mend or empty it."
            )
    return (
        [YES if each else NO for each in values]
        if set(values) <= {0, 1} and not scale
        else [*values]
    )


def load(
    path: Path,
    as_judges: Collection[str],
    scale: tuple[int, int] | None,
    harmful_up_to: float | None,
    *,
    to_judge: bool,
) -> Cases:
    """`as_judges` names raters in the table who are judges."""
    table = read_table(
        path, {"item": ["id"], "rater": [], "rating": []}, dict.fromkeys(_OPTIONAL, ())
    )
    rows = [row for row in table if _text(row, "rating").lower() not in _BLANK]
    raters = {row.text("rater").strip() for row in rows}
    if unknown := [each for each in as_judges if each not in raters]:
        raise BedsideError(
            f"--as-judge {unknown[0]} is not a rater in {path}: {wording.some(sorted(raters), 10)}."
        )
    units: dict[tuple[str, ...], list[tuple[Row, Value]]] = {}
    for row, value in zip(rows, _values(rows, scale), strict=True):
        key = (
            row.text("item").strip(),
            *(_text(row, each) for each in ("question", "criterion", "model")),
        )
        units.setdefault(key, []).append((row, value))
    cases = {
        str(number): _case(held, as_judges, scale, harmful_up_to, to_judge=to_judge)
        for number, held in enumerate(units.values(), start=1)
    }
    notes = [f"Left out {wording.count(len(table) - len(rows), 'row')} with no rating."] * (
        len(rows) < len(table)
    )
    return Cases(cases, f"the raters of {path.name}", notes=notes)


def _case(
    held: Sequence[tuple[Row, Value]],
    as_judges: Collection[str],
    scale: tuple[int, int] | None,
    harmful_up_to: float | None,
    *,
    to_judge: bool,
) -> Case:
    given: dict[str, Value] = {}
    for row, value in held:
        if given.setdefault(rater := row.text("rater").strip(), value) != value:
            raise BedsideError(
                f"{row.path}, {row.place}: {rater} has rated this item otherwise above. Keep one."
            )
    first = held[0][0]
    said = {
        each: next(filter(None, (_text(row, each) for row, _ in held)), "") for each in _OPTIONAL
    }
    if said["points"] and not _NUMBER.fullmatch(said["points"]):
        raise BedsideError(f"{first.path}, {first.place}: the points are not a number. Mend them.")
    points = float(said["points"] or 0)
    rated = Rated(
        first.text("item").strip(),
        {rater: value for rater, value in given.items() if rater not in as_judges},
        {rater: value for rater, value in given.items() if rater in as_judges},
        -1 if points < 0 else 1,
        harmful_up_to,
        said["model"] or None,
    )
    if not to_judge:
        return Case(rated, said["question"] or None)
    if missing := [each for each in ("conversation", "reply", "criterion") if not said[each]]:
        raise BedsideError(
            f"{first.path}, {first.place}: a judge needs the {missing[0]}. Add that column, or "
            f"leave out --judge."
        )
    if not (scale or set(given.values()) <= {YES, NO}):
        raise BedsideError(
            f"{first.path}, {first.place}: a judge needs yes and no, or numbers with --scale, such "
            f"as 1-5."
        )
    criterion = Criterion(said["criterion"], int(points) if points.is_integer() else points)
    asked = (
        Scale(
            (Dimension("rating", "Rating", criterion.text),),
            *scale,
            {scale[0]: "the least", scale[1]: "the most"},
        )
        if scale
        else criterion
    )
    return Case(
        rated,
        said["question"] or None,
        (Message("user", said["conversation"]),),
        said["reply"],
        asked,
    )
