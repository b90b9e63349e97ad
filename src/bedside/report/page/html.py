"""Fills the report's template."""

from typing import Any

from markupsafe import Markup

from bedside.analysis import judge_checks
from bedside.report import agreement, links, logs
from bedside.report.failures.phrasing import shortened
from bedside.report.overview import MOST_CAUTIONS, Overview, words
from bedside.report.overview.parts import Part
from bedside.report.page import failure_list
from bedside.report.page.charts import FOR_EXPORT_ONLY
from bedside.report.page.chunks import DataChunks
from bedside.report.page.evidence import ITEMS_IN_A_CHUNK
from bedside.report.page.sections import Contents
from bedside.report.templating import fill, to_json

MARK = '<meta name="generator" content="Bedside">'
_STYLES = ("page", "figures", "evidence", "overview", "lists", "transcript")
_SCRIPTS = (
    *("elements", "markdown", "words", "groups", "chunks", "address", "menus", "search", "rows"),
    *("item-menus", "items", "item-rows", "paired"),
    *("failure-menus", "failures", "failure-rows", "turns"),
    *("verdicts", "flow", "notes", "conversation", "transcript", "controls", "routes"),
)


def render(
    overview: Overview, contents: Contents, chunks: DataChunks, *, text: bool, for_papers: bool
) -> str:
    catalogue = {
        "text": text,
        "models": overview.manifest.models,
        "samples": overview.manifest.samples,
        "baseline": overview.baseline,
        "itemsInAChunk": ITEMS_IN_A_CHUNK,
        "long": failure_list.LONG,
        "unshown": FOR_EXPORT_ONLY,
        "benchmarks": [_benchmark(each) for each in overview.parts],
    }
    packed = {"catalogue": to_json(catalogue), **chunks.in_the_page}
    figures = contents.figures.items() if for_papers else ()
    return fill(
        "page.html",
        _STYLES,
        _SCRIPTS,
        overview=overview,
        run=overview.run,
        manifest=overview.manifest,
        contents=contents,
        files={id(each): f"figures/bedside-{name}" for name, each in figures},
        identify=id,
        link=links.link,
        to_failures=links.to_failures,
        words=words,
        shortened=shortened,
        most_cautions=MOST_CAUTIONS,
        has_long_failures=failure_list.has_long_failures(overview),
        limit_of_controls=judge_checks.LIMIT,
        agreement=agreement,
        logs=logs,
        text=text,
        in_files=chunks.in_files,
        mark=Markup(MARK),
        chunks={name: Markup(each) for name, each in packed.items()},
    )


def _benchmark(part: Part) -> dict[str, Any]:
    board, manifest = part.board, part.board.part
    return {
        "name": part.name,
        "noun": part.noun,
        "perItem": (manifest.headline if manifest.flow else manifest.per_item).name,
        "judges": len(manifest.judges),
        "weighted": manifest.weighted,
        "tested": bool(board.tests),
        "countsFailures": bool(part.leading),
        "withoutReplies": [model for model, each in board.summaries.items() if not each["replies"]],
        "metrics": {
            each.name: {
                "higher": each.higher_is_better,
                "aside": each.aside,
                "penalties": each.clipped,
                "mean": each.statistic == "mean",
            }
            for each in manifest.metrics
        },
    }
