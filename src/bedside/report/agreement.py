"""Raters' and judges' agreement as rows of words and figures, for any medium."""

from collections.abc import Iterator, Mapping
from typing import Any

from bedside import wording
from bedside.report.text import figure, span

Row = Mapping[str, Any]

_MEASURES = {
    "percent_agreement": "share in exact agreement",
    "macro_f1": "macro F1",
    "fleiss_kappa": "Fleiss' kappa",
    "cohen_kappa": "Cohen's kappa",
    "gwet_ac1": "Gwet's AC1",
    "krippendorff_alpha": "Krippendorff's alpha",
    "weighted_kappa": "weighted kappa",
    "weighted_kappa_with_median": "weighted kappa with the raters' median",
    "mae": "mean gap, in points",
    "within_one": "share within one point",
    "leniency": "leniency (above 0 is kinder than the raters)",
    "harmful_passed": "share passed, of what raters found harmful",
}
_POOR = 0.2
KAPPA = "For kappa, AC1 and alpha, 1 is full agreement and 0 is what chance would give."


def stated(row: Row, name: str) -> str:
    if row.get(name) is None:
        return ""
    interval = row["intervals"].get(name)
    return figure(row[name]) + (f" ({span(*interval)})" if interval else "")


def side_by_side(found: Row) -> list[list[str]]:
    """Headings first. `found` holds `agreement` and `judges`."""
    raters, judges = found["agreement"], found["judges"]
    rows = [
        [label, *(stated(each, name) for each in (raters, *judges))]
        for name, label in _MEASURES.items()
    ]
    rows = [row for row in rows if any(row[1:])]
    rows.append(
        [
            "n (a rubric's criteria count one by one)",
            f"{raters['items_rated_twice']:,}",
            *(f"{each['items']:,}" for each in judges),
        ]
    )
    for name, label in (("harmful", "n that raters found harmful"), ("unscored", "unscored")):
        if any(each[name] for each in judges):
            rows.append([label, "", *(f"{each[name]:,}" for each in judges)])
    return [
        [
            "measure (95% interval)",
            "raters with each other",
            *(f"{each['judge']} with raters" for each in judges),
        ],
        *rows,
    ]


def discord(raters: Row) -> Iterator[str]:
    """Either measure alone can be low for a reason other than disagreement."""
    known = [raters[k] for k in ("krippendorff_alpha", "gwet_ac1") if raters.get(k) is not None]
    if known and max(known) < _POOR:
        yield (
            f"The raters agree little better than chance ({figure(max(known))} at best, where 1 is "
            "full agreement), so their ratings are a poor standard."
        )


def remarks(found: Row) -> Iterator[str]:
    raters = found["agreement"]
    if not raters["items_rated_twice"]:
        yield "Nothing has two raters, so their own agreement is unknown."
    yield from discord(raters)
    if raters["majority"]:
        yield (
            "Majorities: "
            + ", ".join(f"{label} {n:,}" for label, n in raters["majority"].items())
            + "."
        )
    if 0 < len(raters["severity"]) <= 10:
        each = "; ".join(f"{r['rater']} {stated(r, 'severity')}" for r in raters["severity"])
        yield f"Severity, as a rater's rating less the others' (harsh is below 0): {each}."
    for judge in (each for each in found["judges"] if each["over_models"]):
        over = judge["over_models"]
        icc = stated(over, "icc_consistency") or "none"
        yield f"Over {over['models']} models' means, {judge['judge']} has an ICC of {icc}."


def progress(review: Row) -> str:
    raters = wording.count(len(review["raters"]), "rater")
    return f"{review['rated']:,} of {wording.count(review['tasks'], 'task')} rated; {raters}"


def more_labels(review: Row) -> Iterator[str]:
    """For each model's first metric."""
    for row in {each["model"]: each for each in reversed(review["corrected"])}.values():
        whose = f"{row['model']}, {row['metric']}"
        if row["value"] is None:
            yield f"{whose}: too few ratings yet. Each stratum needs one, or two for a mean."
            continue
        twice = f", and twice the labels about {figure(row['width_with_twice_the_labels'])}"
        yield (
            f"{whose}: the interval is {figure(row['high'] - row['low'])} wide. Rating every item "
            f"would make that {figure(row['width_with_every_item_rated'])}"
            f"{twice * (2 * row['labels'] < row['n'])}."
        )
        if row["unrated"]:
            yield (
                f"{row['model']}: {row['unrated']:,} of the replies drawn are unrated. If raters "
                "skipped the hard ones, the estimate is biased."
            )
