"""One outcome as flat rows, for exports and for pandas."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any

from bedside.analysis.rulings import Ruling, Rulings
from bedside.records import PANEL, BenchmarkManifest
from bedside.store.runs import StoredOutcome

Row = dict[str, Any]

WHOSE = ("benchmark", "model", "item", "sample")
OF_A_REPLY = ("arm", "turn", "status", "refused_in_words", "answer", "new_session")
OF_A_VERDICT = (
    "arm",
    "judge",
    "criterion",
    "points",
    "critical",
    "value",
    "label",
    "turn",
    "applies",
)
VERDICT_TEXT = ("criterion_text", "explanation", "quote", "unscored_because")
OF_A_RULING = ("ruling", "ruled_value", "ruled_by")
RULING_TEXT = ("rater_notes",)


def item_row(part: BenchmarkManifest, outcome: StoredOutcome) -> Row:
    """Returns the item with its score, which is the panel's if judges take part."""
    metric, item = part.per_item.name, outcome.item
    overall = ((metric, PANEL, None), (metric, None, None))
    return {
        **outcome.unit._asdict(),
        "metric": metric,
        "value": next((o.value for o in outcome.observations if o[:3] in overall), None),
        "tags": list(item.tags),
        "cluster": item.cluster,
        "weight": item.weight,
        "expected": item.expected,
        "conversation": "\n\n".join(f"{each.role}: {each.content}" for each in item.messages),
        "reference": item.reference,
        "unscored_because": "; ".join(outcome.reasons) or None,
    }


def reply_rows(outcome: StoredOutcome) -> Iterator[Row]:
    for reply in outcome.replies:
        yield {
            **outcome.unit._asdict(),
            **{name: getattr(reply, name) for name in OF_A_REPLY},
            "made": reply.made,
            "asked": reply.asked,
            "reply": None if reply.status == "unscored" else reply.text,
            **{name: [*map(asdict, getattr(reply, name))] or None for name in ("parts", "hidden")},
            "unscored_because": reply.reason,
            "farewell": reply.farewell,
        }


def verdict_rows(outcome: StoredOutcome, rulings: Rulings) -> Iterator[Row]:
    """Yields each verdict, with any ruling beside it. A rubric's criteria count from 1."""
    for each in outcome.verdicts:
        row = asdict(each) | {"unscored_because": each.reason}
        if isinstance(each.criterion, int):
            criterion = outcome.item.criteria[each.criterion]
            row |= {"criterion": each.criterion + 1, "criterion_text": criterion.text}
            row |= {"points": criterion.points, "critical": criterion.critical}
            if ruling := rulings.get(outcome.unit, {}).get(each.criterion):
                row |= _ruling_row(ruling)
        columns = *OF_A_VERDICT, *VERDICT_TEXT, *OF_A_RULING, *RULING_TEXT
        yield outcome.unit._asdict() | only(row, *columns)


def _ruling_row(ruling: Ruling) -> Row:
    said = (f"{each['rater']}: {'met' if each['met'] else 'not met'}" for each in ruling.answers)
    notes = (f"{each['rater']}: {each['note']}" for each in ruling.answers if each["note"])
    return {
        "ruling": ruling.status,
        "ruled_value": None if ruling.met is None else float(ruling.met),
        "ruled_by": "; ".join(said),
        "rater_notes": "\n".join(notes) or None,
    }


def only(row: Mapping[str, Any], *columns: str) -> Row:
    return {column: row.get(column) for column in columns}
