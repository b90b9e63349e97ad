"""A run in one screen of the terminal, in the order of the page's first screen."""

from collections.abc import Iterator, Sequence

from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.table import Table

from bedside import wording
from bedside.metrics import GRAVE
from bedside.records import PANEL, Estimate
from bedside.report import logs, phrases
from bedside.report.failures.phrasing import shortened
from bedside.report.failures.tally import Kind
from bedside.report.overview import MOST_CAUTIONS, Overview, pillars
from bedside.report.overview.parts import Finding, Gravity, Part
from bedside.report.terminal import grid, overview
from bedside.report.text import FIGURES, figures, noted, plain, spoken, table

SCREEN = 40  # lines
_MOST_KINDS, _MOST_AREAS, _MOST_MODELS_IN_DETAIL = 5, 4, 4
_STYLES = {Gravity.BROKEN: "bold red", Gravity.SERIOUS: "bold yellow"}


def show(found: Overview, console: Console, closing: Sequence[RenderableType]) -> None:
    """Prints the fullest summary that fits on a screen with `closing`, or else the shortest."""
    figured = list(_how_it_went(found, console))
    for kinds, explained in ((_MOST_KINDS, True), (3, True), (1, True), (1, False), (0, False)):
        blocks = [
            *_opening(found, explained=explained),
            *_what_went_wrong(found, kinds),
            *figured,
            *_trust(found, explained=explained),
            *closing,
        ]
        many = len(found.manifest.models) > _MOST_MODELS_IN_DETAIL  # whose table alone may not fit
        if many or len(console.render_lines(Group(*blocks), pad=False)) < SCREEN:
            break
    for block in blocks:
        console.print(block, soft_wrap=getattr(block, "no_wrap", False) is True)


def _opening(found: Overview, *, explained: bool) -> Iterator[RenderableType]:
    lead = found.lead
    yield plain(f"{found.subject} {found.method}" if explained else found.subject)
    yield plain(lead.sentence, "bold red" if lead.warning else "bold") + plain(
        "".join(f" {each}" for each in (lead.among, lead.more) if each)
    )


def _what_went_wrong(found: Overview, most: int) -> Iterator[RenderableType]:
    rows = [(_count(found, each), _kind(found, each)) for each in found.kinds[:most]]
    if most > 1 and (more := len(found.kinds) - most) > 0:
        rows.append(("", f"and {wording.count(more, 'more kind')} of failure"))
    if most > 1 and len(found.parts) == 1 and len(tallies := found.parts[0].leading) == 1:
        areas = [f"{name} {failed:,} of {n:,}" for name, failed, n in tallies[0].by_area() if name]
        rows += [("", f"Failed, by area: {wording.some(areas, _MOST_AREAS)}")] * bool(
            areas and rows
        )
    rows += [("-", _said(each)) for each in found.weaknesses[: max(min(most - len(rows), 2), 0)]]
    if rows:
        yield plain("\nWhat went wrong", "bold")
        yield _listed(rows)


def _count(found: Overview, kind: Kind) -> str:
    return f"{kind.count:,}" if len(found.manifest.models) > 1 else kind.out_of(*kind.failed)


def _kind(found: Overview, kind: Kind) -> str:
    where = f"{kind.benchmark}: " if len(found.parts) > 1 else ""
    if len(found.manifest.models) > 1:
        return f"{where}{shortened(kind.phrase)} ({kind.by_model})"
    [faults] = kind.failed.values()
    items = (noted(id, f"turn {each.turn}", when=each.turn) for id, each in faults.items())
    facts = (f.cause.text for f in faults.values() if f.cause.text and f.cause.question is None)
    return f"{where}{shortened(kind.phrase)}: {wording.some(items, 1)}" + next(
        (f". {e}" for e in facts), ""
    )


def _how_it_went(found: Overview, console: Console) -> Iterator[RenderableType]:
    yield plain("")
    if len(found.parts) == 1:
        yield from _one_benchmark(found.parts[0])
    elif pillars.is_the_subject(found.run):
        yield overview.profile_table(found.run)
    else:
        yield from grid.blocks(found.grid, console.width)


def _one_benchmark(part: Part) -> Iterator[RenderableType]:
    board, top = part.board, part.board.part.headline
    shown = {*GRAVE, *(each.measure.metric for each in part.tallies)} - {top.name}
    grave = [r for r in board.overall() if r["slice"] is None and r["metric"] in shown]
    title = "How it went"
    if len(board.models) == 1:
        whole = (r for r in board.rows if (r["metric"], r["slice"]) == (top.name, None))
        judged = [
            r for r in whole if r["judge"] not in (PANEL, None) and len(board.part.judges) > 1
        ]
        rows = [(_label(row), row) for row in board.headlines]
        rows += [(f"  by {row['judge']}", row) for row in judged]
        rows += [(_label(row), row) for row in grave]
    else:
        grave.sort(key=lambda row: (row["metric"], board.models.index(row["model"])))
        title += f": {_label(board.headlines[0])}"
        rows = [(row["model"], row) for row in board.headlines]
        rows += [(f"{row['model']}: {_label(row)}", row) for row in grave]
    lines = ([label, *figures(row), row["fidelity"]] for label, row in rows)
    yield table([title, "value", *FIGURES, "fidelity"], lines)
    for summary in board.summaries.values() if len(board.models) <= _MOST_MODELS_IN_DETAIL else ():
        said = [phrases.replies(summary)] * phrases.has_refusals(summary)
        said += [logs.lead(summary["logs"])] if summary["logs"] else []
        if said := [*said, *phrases.conversations(summary)]:
            yield plain(part.whose(summary["model"]) + " ".join(said))


def _label(row: Estimate) -> str:
    return noted(spoken(row["metric"]), "lower is better", when=not row["higher_is_better"])


def _trust(found: Overview, *, explained: bool) -> Iterator[RenderableType]:
    title = plain(f"\nCan this be believed? {found.answer}", _STYLES.get(found.gravity, "bold"))
    first, rest = found.cautions[:MOST_CAUTIONS], found.cautions[MOST_CAUTIONS:]
    more = f"{wording.count(len(rest), 'more caution')}, under --details." if rest else ""
    if not explained:
        heads = (f"{each.head}." for each in first if each.head != "Note")
        yield title + plain(" ".join(["", *heads, more]).rstrip())
        return
    yield title
    lines = [*map(_said, first), more, found.assurance]
    yield _listed([("-", each) for each in lines if each])


def _said(finding: Finding) -> str:
    return finding.detail if finding.head == "Note" else f"{finding.head}. {finding.detail}"


def _listed(rows: Sequence[tuple[str, str]]) -> RenderableType:
    made = Table.grid(padding=(0, 1))
    made.add_column(justify="right", no_wrap=True)
    made.add_column(overflow="fold")
    for row in rows:
        made.add_row(*map(plain, row))
    return Padding(made, (0, 0, 0, 1), expand=False)
