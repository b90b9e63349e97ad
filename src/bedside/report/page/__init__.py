"""`bedside.write_report`: a run as a page that opens from disk."""

from dataclasses import replace
from pathlib import Path

from bedside.analysis.judge_checks import without_reasons
from bedside.analysis.results import Run, load
from bedside.errors import BedsideError
from bedside.gating.accepted import accepted_for
from bedside.report import folders, law_packs
from bedside.report.overview import Overview, read_overview
from bedside.report.page import evidence, failure_list, html, sections
from bedside.report.page.chunks import PART_FILES, DataChunks
from bedside.report.page.figures import FIGURE_FILES
from bedside.store import DEFAULT_WORKSPACE, PathLike, open_store


def write_report(
    run: str,
    *,
    out: PathLike | None = None,
    text: bool = True,
    workspace: PathLike = DEFAULT_WORKSPACE,
    baseline: str | None = None,
    config: PathLike | None = None,
) -> Path:
    """Writes what `bedside report` writes, and returns the page. `text=False` is `--no-text`."""
    stored = load(run, workspace=workspace)
    return write_page(stored, Path(workspace), out, baseline, config, text=text, for_papers=True)


def write_page(
    run: Run | Overview,
    workspace: Path,
    out: PathLike | None = None,
    baseline: str | None = None,
    config: PathLike | None = None,
    *,
    text: bool = True,
    for_papers: bool = False,
) -> Path:
    """Writes a run's page and returns it. `for_papers` also saves SVG and PDF, which is slow.

    An overview that has been read already may stand for its run, if the page is to have text.
    """
    if isinstance(run, Overview):
        assert text and baseline is None
        overview = run
    else:
        run = run if text else replace(run, controls=without_reasons(run.controls))
        overview = read_overview(run, workspace, baseline, text=text)
    with (
        open_store(workspace) as store,
        folders.writing(out, workspace / "reports", overview.run.name, text=text) as folder,
    ):
        page, record = folder / "index.html", store.runs.find(overview.run.name)
        accepted = accepted_for(record, config)
        _clear(page)
        if law_packs.write_pages(store, record, page, text=text):
            return page
        chunks = DataChunks(folder)
        chunks.add("failures", failure_list.packed(overview, accepted, text=text))
        splits = {
            part.name: evidence.pack(store.runs, record, overview, part, chunks, text=text)
            for part in overview.parts
        }
        contents = sections.contents(overview, splits, text=text)
        if for_papers:
            from bedside.report.page import figure_files  # matplotlib is slow to import

            figure_files.save_all(contents.figures, folder)
        rendered = html.render(overview, contents, chunks, text=text, for_papers=for_papers)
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
