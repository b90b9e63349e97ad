"""A law pack's page, which prints as a document to file: one for each pack and model."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from bedside.analysis import judge_checks, packs
from bedside.analysis.packs.document import PackFindings
from bedside.analysis.packs.evidence import Evidence, id_of
from bedside.conversation.transcript import NEW_SESSION
from bedside.gating.document import Findings
from bedside.report.law_packs import words
from bedside.report.law_packs.transcripts import transcripts_of
from bedside.report.templating import fill
from bedside.store import Store, open_store
from bedside.store.runs import RunRecord, now

_MARK = Markup('<meta name="generator" content="Bedside">')  # by which a report is known
_LIST = "law-packs.html"
FILES = (_LIST, "law-pack-*.html")


class Bundle(NamedTuple):
    name: str
    sha256: str
    gate: Findings


class _Page(NamedTuple):
    file: str
    found: PackFindings
    html: str


def write_pages(store: Store, run: RunRecord, index: Path, *, text: bool) -> bool:
    """Writes a run's packs beside its page. Returns whether they are all that it holds.

    In that case `index` is written too, as the one pack or as their list.
    """
    if not (pages := list(_pages(store, run, None, text=text))):
        return False
    listing = _filled("law_packs.html", run=run, pages=pages)
    for name, html in {_LIST: listing, **{each.file: each.html for each in pages}}.items():
        index.with_name(name).write_text(html, encoding="utf-8")
    if alone := all(each.pack for each in run.manifest.benchmarks):
        index.write_text(pages[0].html if len(pages) == 1 else listing, encoding="utf-8")
    return alone


def write_beside_bundle(gate: Findings, bundle: Path, sha256: str, workspace: Path) -> list[Path]:
    """Writes each pack with the bundle's hash, which the copy inside the bundle cannot hold."""
    written = []
    with open_store(workspace) as store:
        run = store.runs.find(gate["run"])
        for page in _pages(store, run, Bundle(bundle.name, sha256, gate), text=gate["text"]):
            written.append(path := bundle.with_name(f"{bundle.stem}-{page.file}"))
            path.touch(0o600)  # it holds the conversations
            path.write_text(page.html, encoding="utf-8")
    return written


def _pages(store: Store, run: RunRecord, bundle: Bundle | None, *, text: bool) -> Iterator[_Page]:
    models, taken = run.manifest.models, set[str]()
    for evidence in packs.each_evidence(store, run):
        name = evidence.part.name.removeprefix("laws/").replace("law-pack", "own")
        name += f"-{models.index(evidence.model) + 1}" if len(models) > 1 else ""
        stem = re.sub(r"[^\w.-]+", "-", name)
        while stem in taken:
            stem += "+"
        taken.add(stem)
        found = packs.findings_of(evidence)
        yield _Page(f"law-pack-{stem}.html", found, _document(evidence, found, bundle, text=text))


def _document(evidence: Evidence, found: PackFindings, bundle: Bundle | None, *, text: bool) -> str:
    transcripts = list(transcripts_of(evidence)) if text else []
    items = evidence.scores.items.values()
    return _filled(
        "law_pack.html",
        run=evidence.run,
        part=evidence.part,
        pack=evidence.part.pack,
        found=found,
        evidence=evidence,
        duties={each.id: each for each in evidence.part.pack.duties} if evidence.part.pack else {},
        criteria={id_of(each): each for item in items for each in item.criteria},
        failing=[each for each in transcripts if each.fails],
        others=[each for each in transcripts if not each.fails],
        anchors={each.item.id: each.anchor for each in reversed(transcripts) if each.fails},
        bundle=bundle,
        text=text,
        written=now(),
        soon=packs.SOON,
        limit_of_controls=judge_checks.LIMIT,
        new_session=NEW_SESSION,
    )


def _filled(template: str, **values: object) -> str:
    return fill(template, ["law_pack"], ["law_pack"], mark=_MARK, words=words, **values)
