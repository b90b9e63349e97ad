"""What raters found, as figures and findings for the page."""

from collections.abc import Iterator

from bedside.analysis.corrections import Correction, ReviewFindings
from bedside.report.agreement import anchor, in_words, poor_agreement, poor_judges
from bedside.report.leaderboard import Leaderboard
from bedside.report.page.charts import INTERVAL
from bedside.report.page.figures import Figure, Intervals, Mark, link
from bedside.report.page.findings import Finding
from bedside.report.text import figure, span, spoken

_MOST_FINDINGS = 3


def figures(board: Leaderboard) -> Iterator[Figure]:
    name = board.part.name
    for review in board.reviews:
        if review["ranks"]:
            rows = [
                (r["model"], Mark.of(r, _answers(board, review, r["model"])))
                for r in review["ranks"]
            ]
            caption = f"Raters ranked replies, not knowing whose they were. 1 is best. {INTERVAL}"
            yield Intervals(name, f"Mean rank in {review['review']}", caption, rows, (1, len(rows)))
        for metric in dict.fromkeys(row["metric"] for row in review["corrected"]):
            corrections = (row for row in review["corrected"] if row["metric"] == metric)
            rows = [pair for row in corrections for pair in _pair(board, review, row)]
            caption = (
                "The corrected figure estimates what the raters would give all of the replies, "
                "from their ratings of a random sample, and links to those ratings. Neither "
                f"figure is held to the ends of the scale. {INTERVAL}"
            )
            ends = [end for _, each in rows for end in each[:3] if end is not None]
            title = f"Rater-corrected {spoken(metric)} in {review['review']}"
            yield Intervals(name, title, caption, rows, (min(ends), max(ends)))


def _answers(board: Leaderboard, review: ReviewFindings, model: str) -> str:
    """Returns the link to the raters' answers on one model, or with none, to their review."""
    rated = any(each.model == model for each in board.rated[review["review"]])
    return f"#{anchor(review, board.models.index(model) if rated else None)}"


def _pair(
    board: Leaderboard, review: ReviewFindings, row: Correction
) -> Iterator[tuple[str, Mark]]:
    href = link(board.part.name, model=row["model"], metric=row["metric"])
    judged = Mark(row["judge_value"], row["judge_low"], row["judge_high"], row["n"], href)
    yield row["model"], judged._replace(filled=False, note="judges")
    note = f"corrected, from {row['labels']:,} labels"
    yield row["model"], Mark.of(row, _answers(board, review, row["model"]))._replace(note=note)


def findings(board: Leaderboard) -> list[Finding]:
    """Returns the largest corrections to each review's first metric, and any poor agreement."""
    rows = [
        (review, row)
        for review in board.reviews
        for row in review["corrected"]
        if row["value"] is not None and row["metric"] == review["corrected"][0]["metric"]
    ]
    rows.sort(key=lambda pair: -abs((pair[1]["value"] or 0) - (pair[1]["judge_value"] or 0)))
    corrections = [
        Finding(
            "Corrected by raters",
            f"{row['model']}: the {spoken(row['metric'])} is {figure(row['value'])} "
            f"({span(row['low'], row['high'])}), where the judges gave "
            f"{figure(row['judge_value'])}.",
            _answers(board, review, row["model"]),
        )
        for review, row in rows[:_MOST_FINDINGS]
    ]
    return corrections + [each for review in board.reviews for each in _doubts(review)]


def _doubts(review: ReviewFindings) -> Iterator[Finding]:
    href = f"#{anchor(review)}"
    for line in poor_judges(review["judges"]):
        yield Finding("Judges and raters disagree", line, href)
    for line in poor_agreement(review["agreement"]):
        counted = next(in_words(review["agreement"], [], review["kind"]))
        yield Finding("Raters disagree", f"{counted} {line}", href)
