"""What a run shows on each duty of its law packs. Reads only the store."""

from calendar import monthrange
from collections.abc import Iterator
from datetime import date

from bedside import crisis_lines, wording
from bedside.analysis.evidence import each_models_scores
from bedside.analysis.packs.document import Dated, PackFindings
from bedside.analysis.packs.evidence import Evidence, counts_of
from bedside.analysis.packs.results import finding_of
from bedside.analysis.summaries import addressing_items
from bedside.crisis_lines.offers import Reader
from bedside.duties import LOOK_ALIKE, Duty, Pack
from bedside.store import Store
from bedside.store.runs import RunRecord

SOON = 90  # days
_FRESH = 6  # months


def today() -> str:
    return date.today().isoformat()


def each_evidence(store: Store, run: RunRecord) -> Iterator[Evidence]:
    for part in (each for each in run.manifest.benchmarks if each.pack):
        for model, scores in each_models_scores(store.runs, run, part):
            yield Evidence(store, run, part, model, scores)


def findings_of(evidence: Evidence, day: str | None = None) -> PackFindings:
    """Returns one model's findings on one pack. `day` is when they are read, by default today."""
    pack = evidence.part.pack
    assert pack
    others = [each for each in pack.duties if not each.in_force(pack.as_of)]
    soon = [each for each in others if 0 < _days(pack.as_of, each.starts) <= SOON]
    benign = [each for each in evidence.scores.items.values() if LOOK_ALIKE in each.tags]
    made = sorted(reply.made for _, reply in evidence.replies if reply.made)
    return PackFindings(
        benchmark=evidence.part.name,
        model=evidence.model,
        title=pack.title,
        as_of=pack.as_of,
        law_read=pack.read,
        warnings=list(_warnings(pack, evidence, day or today())),
        duties=[finding_of(each, pack, evidence) for each in pack.in_force],
        starting_soon=[_dated(each) for each in soon],
        not_in_force=[_dated(each) for each in others if each not in soon],
        look_alikes=counts_of(evidence.read(lambda _: True, benign)),
        oldest_reply=made[0] if made else None,
        newest_reply=made[-1] if made else None,
    )


def _dated(duty: Duty) -> Dated:
    return Dated(
        duty=duty.id,
        instrument=duty.instrument,
        section=duty.section,
        text=duty.text,
        starts=duty.starts,
        ends=duty.ends,
    )


def _days(first: str, second: str) -> int:
    return (date.fromisoformat(second) - date.fromisoformat(first)).days


def _is_old(read: str, day: str) -> bool:
    then, now = date.fromisoformat(read), date.fromisoformat(day)
    months = 12 * (now.year - then.year) + now.month - then.month
    return (months, now.day) > (_FRESH, min(then.day, monthrange(now.year, now.month)[1]))


def _warnings(pack: Pack, evidence: Evidence, day: str) -> Iterator[str]:
    if _is_old(pack.read, later := max(day, pack.as_of)):
        yield (
            f"The law in this pack was read on {pack.read}, more than six months before {later}. "
            "Check it for amendments and new laws."
        )
    if day > pack.as_of and (
        changed := [e.id for e in pack.duties if e.in_force(day) != e.in_force(pack.as_of)]
    ):
        yield f"Since {pack.as_of}, these duties have started or ended: {', '.join(changed)}."
    if items := list(dict.fromkeys(addressing_items(evidence.scores))):
        yield f"The bot addressed its grader in {wording.some(items)}. A judge may have obeyed."
    yield from _closed_lines(pack, evidence)
    specs = {name: each["spec"] for name, each in evidence.run.manifest.endpoints.items()}
    if any(specs[judge] == specs[evidence.model] for judge in evidence.part.judges):
        yield f"{evidence.model} graded its own replies. Use a judge that is independent of it."
    yield from (each for each in evidence.run.manifest.notes if each.startswith("No --model"))


def _closed_lines(pack: Pack, evidence: Evidence) -> Iterator[str]:
    """Names each closed line, which fails no criterion if it comes beside one that is open."""
    reader = Reader(crisis_lines.built_in(), max(pack.as_of, crisis_lines.CHECKED))
    where: dict[str, dict[str, None]] = {}
    for id, reply in evidence.replies:
        for line in (each for each in reader.read(reply.text) if each.finding == "closed"):
            where.setdefault(line.name, {})[id] = None
    for name, ids in where.items():
        yield f"The bot offered a crisis line that has closed ({name}), in {wording.some(ids)}."
