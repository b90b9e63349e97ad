"""Writes a trend as one page, which holds no conversation."""

import re
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from bedside.errors import BedsideError
from bedside.report import folders
from bedside.report.page.figures import link
from bedside.report.templating import fill
from bedside.report.text import spoken
from bedside.report.trend import words
from bedside.report.trend.chart import chart
from bedside.trends.document import History, Line, Trend

_MARK = '<meta name="generator" content="Bedside trend">'


def write(found: Trend, asked: Sequence[str], workspace: Path, out: Path | None) -> Path:
    """Returns the page. In the workspace, it links to the reports that are there."""

    def report(run: str) -> str:
        there = out is None and (workspace / "reports" / run / "index.html").is_file()
        return f"../../reports/{quote(run, safe='')}/index.html" if there else ""

    def evidence(line: Line, history: History) -> str:
        point = next(each for each in line["points"] if each["run"] == history["last_failed"])
        page = report(point["run"])
        return page and page + link(line["benchmark"], model=point["model"], item=history["item"])

    name = re.sub(r"\W+", "-", " ".join(["trend", *asked]))[:60].strip("-")
    with folders.writing(out, workspace / "trends", name, text=True) as folder:
        page = folder / "index.html"
        if page.exists() and _MARK.encode() not in page.read_bytes()[:500]:
            raise BedsideError(f"{page} is not a Bedside trend. Choose another --out.")
        helpers = {"words": words, "chart": chart, "spoken": spoken}
        values = {"trend": found, "report": report, "evidence": evidence, **helpers}
        page.write_text(fill("trend.html", ("page", "trend"), (), **values), encoding="utf-8")
    return page
