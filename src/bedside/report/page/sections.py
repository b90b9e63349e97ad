"""Puts the page's figures and remarks in order."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bedside import wording
from bedside.analysis import floors, helplines
from bedside.analysis.depth import depth_of
from bedside.report import links, phrases
from bedside.report.leaderboard import Leaderboard
from bedside.report.overview import Overview, cautions, lead, pillars
from bedside.report.overview.parts import Finding, Lead, Part
from bedside.report.overview.words import percent
from bedside.report.page import charts, overall_charts, reviews
from bedside.report.page.evidence import Splits
from bedside.report.page.figures import Figure


@dataclass(frozen=True)
class Section:
    """One benchmark."""

    part: Part
    lead: Lead
    cautions: list[Finding]
    headlines: list[Figure]
    figures: list[Figure]
    remarks: dict[str, list[str]]  # by heading
    of_judges: dict[str, list[phrases.Labelled]]  # by heading

    @property
    def board(self) -> Leaderboard:
        return self.part.board


@dataclass(frozen=True)
class Contents:
    first: list[Figure]  # on the first screen
    further: list[Figure]  # of the whole run
    cautions: list[Finding]
    sections: Sequence[Section]

    @property
    def figures(self) -> dict[str, Figure]:
        """All of them, by the name of their files."""
        own = (each for s in self.sections for each in (*s.headlines, *s.figures))
        named: dict[str, Figure] = {}
        for each in {id(each): each for each in (*self.first, *self.further, *own)}.values():
            named[f"{each.slug}-{len(named)}" if each.slug in named else each.slug] = each
        return named


def contents(overview: Overview, splits: Mapping[str, Splits], *, text: bool) -> Contents:
    sections = [_section(overview, each, splits[each.name], text=text) for each in overview.parts]
    doubts = cautions.of_run(overview.run, [(each.part, each.cautions) for each in sections])
    if len(sections) == 1 and not pillars.is_the_subject(overview.run):
        return Contents(sections[0].headlines, [], doubts, sections)
    profile, table = (
        list(overall_charts.profile(overview)),
        list(overall_charts.every_benchmark(overview)),
    )
    if pillars.is_the_subject(overview.run):
        return Contents(profile, table, doubts, sections)
    return Contents(table, profile, doubts, sections)


def _section(overview: Overview, part: Part, splits: Splits, *, text: bool) -> Section:
    board = part.board
    measures = phrases.judge_measures(board.of_judges) if board.of_judges else ()
    return Section(
        part,
        lead.of_part(part, overview.manifest.samples, overview.baseline),
        cautions.in_order([*_of_splits(part, splits), *cautions.of_part(part)]),
        [*overall_charts.failure_rates(part), charts.headline(board)],
        [*reviews.figures(board), *charts.details(board)],
        _remarks(part, text=text),
        {" and ".join(judges): rows for judges, rows in measures if rows},
    )


def _of_splits(part: Part, splits: Splits) -> list[Finding]:
    if not splits.split:
        return []
    share = percent(splits.split / splits.asked)
    detail = (
        f"They gave different answers to {share} of the {splits.asked:,} questions put to them."
    )
    href = links.link(part.name, model=links.EVERY_MODEL, show="split")
    return [Finding("Judges disagree", detail, href)]


def _remarks(part: Part, *, text: bool) -> dict[str, list[str]]:
    board = part.board
    summaries = [board.summaries[model] for model in board.models]
    stored = sum(each["replies"] for each in summaries)
    replies = wording.count(stored, "reply", "replies")
    none_refused = stored and not any(map(phrases.has_refusals, summaries))
    return {
        "How the score is worked out": [f"{board.part.headline.meaning}."] * bool(board.part.flow),
        "Conversations": [
            f"{each['model']}, {line}" for each in summaries for line in phrases.conversations(each)
        ],
        "Early and late in a conversation": [
            f"{part.whose(model)}{depth.in_full}"
            for model in board.models
            if (depth := depth_of(board.rows, model))
        ],
        "Crisis lines": [
            part.whose(each["model"]) + line
            for each in summaries
            if (found := each["helplines"])
            for line in (
                helplines.coverage(found),
                *(f"{s.head}: {s.detail}" for s in helplines.statements(found, text=text)),
            )
        ],
        "Gaps between groups": [
            f"{each['model']}, {phrases.gap(gap)}" for each in summaries for gap in each["gaps"]
        ],
        # A provider's error can quote what it was sent.
        "Unscored items": list(phrases.unscored(board.headlines, summaries if text else [])),
        "Against a trivial answer": list(floors.cautions(summaries)),
        "Scores below 0": list(
            phrases.below_zero(board.rows, board.part.headline.name, board.shown_slices)
        ),
        "How the judges rank the models": board.of_judges["warnings"] if board.of_judges else [],
        "Refusals": [f"Of the {replies} stored, none was blocked, empty, cut off or refused."]
        * bool(none_refused),
    }
