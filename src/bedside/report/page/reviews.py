"""What raters found, as figures for the page."""

from collections.abc import Iterator

from bedside.analysis.corrections import Correction, ReviewFindings
from bedside.report.agreement import anchor
from bedside.report.leaderboard import Leaderboard
from bedside.report.page.charts import INTERVAL
from bedside.report.page.figures import Figure, Intervals, Mark, link
from bedside.report.text import spoken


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
