"""Writes each rater's packet, as a page and as a spreadsheet."""

from collections.abc import Sequence
from pathlib import Path

from markupsafe import Markup

from bedside.errors import BedsideError
from bedside.report import folders
from bedside.report.packets import spreadsheet
from bedside.report.templating import fill, to_json
from bedside.review import create
from bedside.store import open_store

_STYLES = ("packet",)
_OWN_SCRIPTS = "saving undo progress reading questions note list views actions keys main"
_SCRIPTS = ("elements", "markdown", *(f"packet/{name}" for name in _OWN_SCRIPTS.split()))


def write_packets(
    name: str, more_raters: Sequence[str], out: Path | None, workspace: Path
) -> list[Path]:
    """Writes each rater's page and spreadsheet. Never overwrites one that may be filled in."""
    written = []
    with open_store(workspace) as store:
        review, raters = store.reviews.find(name), {p.rater for p in store.reviews.packets(name)}
        if review.kind == "relevance" and set(more_raters) - raters:
            raise BedsideError("A further rater would change this round's majorities. Add none.")
        with store.transaction():
            create.invite(store.reviews, name, more_raters)
        with folders.writing(out, workspace / "packets", name, text=True) as folder:
            for packet in store.reviews.packets(name):
                content = create.blinded(review, packet)
                stem = f"{packet.rater}-{packet.token[:7]}"
                page, sheet = folder / f"{stem}.html", folder / f"{stem}.xlsx"
                packed = Markup(to_json(content))
                filled = fill("packet.html", _STYLES, _SCRIPTS, packet=content, packed=packed)
                page.write_text(filled, encoding="utf-8")
                if not sheet.exists():
                    spreadsheet.write(content, sheet)
                written += [page, sheet]
    return written
