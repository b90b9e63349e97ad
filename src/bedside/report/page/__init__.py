"""`bedside.write_report`: a run as a page that opens from disk."""

from dataclasses import replace
from pathlib import Path

from bedside.analysis.clinical import clinical_record, clinical_run
from bedside.analysis.judge_checks import without_reasons
from bedside.analysis.results import Run, load
from bedside.errors import BedsideError
from bedside.report import folders, law_packs
from bedside.report.leaderboard import leaderboard_of
from bedside.report.page import html, sections
from bedside.report.page.evidence import PART_FILES, DataChunks, pack
from bedside.report.page.figures import FIGURE_FILES
from bedside.store import DEFAULT_WORKSPACE, PathLike, open_store


def write_report(
    run: str,
    *,
    out: PathLike | None = None,
    text: bool = True,
    workspace: PathLike = DEFAULT_WORKSPACE,
) -> Path:
    """Writes what `bedside report` writes, and returns the page. `text=False` is `--no-text`."""
    stored = load(run, workspace=workspace)
    return write_page(stored, Path(workspace), out, text=text, for_papers=True)


def write_page(
    run: Run,
    workspace: Path,
    out: PathLike | None = None,
    *,
    text: bool = True,
    for_papers: bool = False,
) -> Path:
    """Writes a run's page and returns it. `for_papers` also saves SVG and PDF, which is slow."""
    run = run if text else replace(run, controls=without_reasons(run.controls))
    with (
        open_store(workspace) as store,
        folders.writing(out, workspace / "reports", run.name, text=text) as folder,
    ):
        page = folder / "index.html"
        _clear(page)
        record = store.runs.find(run.name)
        if law_packs.write_pages(store, record, page, text=text):
            return page
        record, run = clinical_record(record), clinical_run(run)
        chunks = DataChunks(folder)
        parts = [
            sections.section(
                leaderboard_of(store.runs, record, run, part),
                pack(store.runs, record, part, chunks, text=text),
                text=text,
            )
            for part in record.manifest.benchmarks
        ]
        contents = sections.contents(run, parts)
        if for_papers:
            from bedside.report.page import figure_files  # matplotlib is slow to import

            figure_files.save_all(contents.figures, folder)
        rendered = html.render(
            run, record.manifest, contents, chunks, text=text, for_papers=for_papers
        )
        page.write_text(rendered, encoding="utf-8")
    return page


def _clear(page: Path) -> None:
    """Removes an earlier report, whose text must not outlive it, and nothing else."""
    if page.exists():
        with page.open("rb") as file:
            if html.MARK.encode() not in file.read(500):
                raise BedsideError(f"{page} is not a Bedside report. Choose another --out.")
        page.unlink()
    for pattern in (PART_FILES, *law_packs.FILES, *FIGURE_FILES):
        for earlier in page.parent.glob(pattern):
            earlier.unlink()
