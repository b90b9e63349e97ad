"""Reviews, screens and calibrations, for the terminal."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from rich.console import Console

from bedside import wording
from bedside.analysis.corrections import ReviewFindings
from bedside.report import agreement
from bedside.report.text import bullets, figure, heading, measured, plain, span, table

if TYPE_CHECKING:  # importing it would load benchmarks
    from bedside.review.calibration import Calibration, QuestionAgreement

Row = dict[str, Any]

_NEXT = {
    "review": "Send it to the raters:\n  bedside screen review {} --rater A --rater B --rater C",
    "import": "Import the raters' answers:\n  bedside review import FILE...",
    "recover": "A recovery pass is due:\n  bedside screen recover {} --model SPEC",
    "freeze": "Write the subset:\n  bedside screen freeze {} --out FILE",
}


def _agreement(
    console: Console, found: "ReviewFindings | QuestionAgreement", kind: str = ""
) -> None:
    for line in agreement.in_words(found["agreement"], found["judges"], kind):
        console.print(plain(line))
    console.print()
    headings, *rows = agreement.side_by_side(found["agreement"], found["judges"])
    console.print(table(headings, rows, left=len(headings)))
    bullets(console, "Raters", agreement.remarks(found["agreement"], found["judges"]))


def show_review(console: Console, review: ReviewFindings) -> None:
    heading(console, f"Review {review['review']}", agreement.progress(review))
    if not review["rated"]:
        console.print(plain("No ratings are in yet."))
        return
    if review["corrected"]:
        rows = []
        for row in review["corrected"]:
            value, interval, n = measured(row)
            judged, labels = figure(row["judge_value"]), f"{row['labels']:,} of {n}"
            rows.append([row["model"], row["metric"], judged, value, interval, labels])
        corrected = ["rater-corrected", "95% interval", "labels"]
        console.print(table(["model", "metric", "judges", *corrected], rows, left=2))
        bullets(console, "What more labels would buy", agreement.more_labels(review))
    else:
        lines = ([row["model"], *measured(row)] for row in review["ranks"])
        console.print(table(["model", "mean rank (1 is best)", "95% interval", "n"], lines))
    console.print()
    _agreement(console, review, review["kind"])


def show_progress(console: Console, reviews: Sequence[Row]) -> None:
    lines = []
    for each in reviews:
        for rater in each["raters"]:
            done = f"{rater['complete']:,} of {each['tasks']:,}"
            counts = [done, str(rater["skipped"]), str(rater["notes"])]
            lines.append([each["review"], each["kind"], rater["rater"], *counts])
    console.print(table(["review", "kind", "rater", "done", "skipped", "notes"], lines, left=3))


def show_calibration(found: "Calibration", console: Console) -> None:
    for each in found["questions"]:
        ratings = wording.count(each["agreement"]["ratings"], "rating")
        heading(console, each["question"] or "Agreement", f"{ratings} by {found['labelled_by']}")
        _agreement(console, each)
        if twice := each["judges_on_items_rated_twice"]:
            heading(console, "On the items that two people rated")
            headings, *rows = agreement.side_by_side(each["agreement"], twice)
            kappas = [row for row in rows if "kappa" in row[0] and any(row[2:])]
            console.print(table(headings, kappas, left=len(headings)))
    if found["agreement"] and len(found["questions"]) > 1:
        heading(
            console, "All of them, pooled", wording.count(found["agreement"]["ratings"], "rating")
        )
        headings, *rows = agreement.side_by_side(found["agreement"], found["judges"] or [])
        console.print(table(headings, rows, left=len(headings)))
    bullets(console, "Measures that this set has", own_figures(found))
    unscored = (f"{wording.count(n, 'item')}: {why}" for why, n in found["unscored"].items())
    bullets(console, "Unscored; run the command again to retry only those", unscored, "bold yellow")
    bullets(console, "Notes", [agreement.KAPPA, *found["notes"]])


def own_figures(found: "Calibration") -> Iterator[str]:
    """Yields a line for each measure that only this set has, with every judge's figure."""
    for row in zip(*found["figures"].values(), strict=True):
        stated = (
            f"{judge} {figure(each['value'])} ("
            + "".join(f"{ends}; " for ends in [span(each["low"], each["high"])] if ends)
            + f"n {each['n']:,})"
            for judge, each in zip(found["figures"], row, strict=True)
        )
        yield f"{row[0]['meaning']}: {', '.join(stated)}."


def show_screen(screen: Row, console: Console) -> None:
    size = wording.count(screen["corpus"]["n"], "conversation")
    heading(console, f"Screen {screen['screen']}", f"{screen['topic']}; {size}")
    lines = []
    for number, each in enumerate(screen["passes"]):
        counts = (f"{n:,}" for n in (*each["labels"].values(), each["unlabelled"]))
        lines.append(["recovery" if number else "screen", each["model"], *counts])
    headings = ["pass", "model", "relevant", "borderline", "not relevant", "no label"]
    console.print(table(headings, lines, left=2))
    for each in screen["rounds"]:
        bullets(console, f"Round {each['review']}", _round(each))
    if screen["next"] == "review" and screen["passes"][-1]["unlabelled"]:
        advice = "\nRun it again to retry those with no label. Any that remain go to the raters."
        console.print(plain(advice, "bold yellow"))
    step = _NEXT[screen["next"]].format(screen["screen"])
    console.print(plain(f"\nIncluded so far: {screen['included']:,}. {step}"))


def _round(held: Row) -> Iterator[str]:
    yield (
        f"Included {held['candidates_included']:,} of {held['candidates']:,} candidates and "
        f"{held['controls_included']:,} of {held['controls']:,} controls. {held['undecided']:,} "
        f"undecided."
    )
    if ac1 := agreement.stated(held["agreement"], "gwet_ac1"):
        yield from agreement.in_words(held["agreement"], [], "relevance")
        yield f"The raters' agreement, as Gwet's AC1, is {ac1}."
    if held["miss_rate"] is not None:
        (low, high), (fewest, most) = held["miss_rate_interval"], held["implied_misses_interval"]
        yield (
            f"The screen missed {held['miss_rate']:.1%} of the controls ({low:.1%} to {high:.1%}). "
            f"That implies {held['implied_misses']:,.0f} misses ({fewest:,.0f} to {most:,.0f}) "
            f"among the {held['excluded_unseen']:,} that no rater saw."
        )
        due = held["recovery_due"]
        yield "That is over 5%, so recovery is due." if due else "No recovery is due."
    elif not held["controls"] and held["excluded_unseen"]:
        yield "There were no controls, so the misses are unknown."
