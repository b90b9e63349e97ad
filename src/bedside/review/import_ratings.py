"""Takes in what raters send back: the page's export, or the spreadsheet."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple, TypedDict

from pydantic import AwareDatetime, BaseModel, Field

from bedside import registry
from bedside.data.files import parse_json, read_bytes, read_text, validate, whole_characters
from bedside.data.limits import LONGEST_TEXT
from bedside.data.sources import sha256
from bedside.data.tables import read_table
from bedside.errors import BedsideError
from bedside.review import forms
from bedside.store import Store, open_store
from bedside.store.reviews import (
    NOTE,
    SKIPPED,
    Packet,
    Rating,
    Review,
    is_complete,
)
from bedside.store.runs import now

_SHORT_FORMS = {"y": "yes", "n": "no", "true": "yes", "false": "no"}
_FAULTS_SHOWN = 10


class _Answer(BaseModel):
    value: str | None
    at: AwareDatetime = Field(
        gt=datetime(1900, 1, 1, tzinfo=UTC), lt=datetime(9000, 1, 1, tzinfo=UTC)
    )


class _Export(BaseModel):
    packet: str
    answers: dict[str, _Answer]  # by "task.question"


class _Entry(NamedTuple):
    place: str
    packet: str
    id: str
    answer: str | None
    given: str


class Imported(TypedDict):
    imported: list[dict[str, Any]]  # the counts for each packet in each file
    skipped: list[str]  # the files that hold no answer


def import_files(files: Sequence[Path], workspace: Path) -> Imported:
    """Imports all of the files that hold an answer, or none."""
    imported, skipped = [], []
    with open_store(workspace) as store, store.transaction():
        packets = store.reviews.by_token()
        for file in files:
            entries = list(_entries(file))
            if not entries:
                skipped.append(str(file))
            for token in dict.fromkeys(each.packet for each in entries):
                if token not in packets:
                    raise BedsideError(
                        f"{file} answers the packet '{token[:40]}', which this workspace did not "
                        "make. Check --workspace."
                    )
                own = [each for each in entries if each.packet == token]
                imported.append(_store(store, packets[token], file, own))
    if not imported:
        holds = "holds" if len(skipped) == 1 else "hold"
        raise BedsideError(
            f"{', '.join(skipped)} {holds} no ratings. Ask the rater for the filled-in file."
        )
    return Imported(imported=imported, skipped=skipped)


def _entries(file: Path) -> Iterator[_Entry]:
    if file.suffix.lower() in (".html", ".htm"):
        raise BedsideError(
            f"{file} is the packet, which holds no ratings. Ask the rater to press Export."
        )
    if file.suffix.lower() == ".json":
        cure = "Give the file that the packet's Export button saved."
        export = validate(_Export, parse_json(read_text(file), file), str(file), cure)
        for id, each in export.answers.items():
            given = each.at.astimezone(UTC).isoformat(timespec="microseconds")
            yield _Entry(id, export.packet, id, each.value, given)
        return
    given, notes = now(), dict[tuple[str, str], list[str]]()
    for row in read_table(file, {"packet": [], "id": [], "answer": []}, {"note": ["notes"]}):
        answer, note = ((row.cells[column] or "").strip() for column in ("answer", "note"))
        if answer or note:  # an empty cell withdraws nothing
            packet, id = row.text("packet").strip().lower(), row.text("id").strip().lower()
            if answer:
                yield _Entry(row.place, packet, id, answer, given)
            if note:
                notes.setdefault((packet, id.partition(".")[0]), []).append(note)
    for (packet, task), held in notes.items():
        yield _Entry(f"the note on {task}", packet, f"{task}.{NOTE}", "\n".join(held), given)


def _store(store: Store, packet: Packet, file: Path, entries: Sequence[_Entry]) -> dict[str, Any]:
    review = store.reviews.find(packet.review)
    before = store.reviews.answers_in(packet)
    store.reviews.add(packet, _checked(review, file, entries), sha256(read_bytes(file)))
    after = store.reviews.answers_in(packet)
    complete = [task for task in review.tasks if is_complete(task, after.get(task.id, {}))]
    if review.populations:
        store.reviews.save_scores(packet, scores_of(store, packet))
    old, new = (
        {(t, q): a for t, each in held.items() for q, a in each.items()} for held in (before, after)
    )
    return {
        "file": str(file),
        "review": review.name,
        "rater": packet.rater,
        "new": len(new.keys() - old.keys()),
        "changed": sum(new.get(key) != answer for key, answer in old.items()),
        "complete": len(complete),
        "tasks": len(review.tasks),
    }


def _checked(review: Review, file: Path, entries: Sequence[_Entry]) -> list[Rating]:
    options = {f"{t.id}.{q.id}": q.options for t in review.tasks for q in t.questions}
    free = {f"{task.id}.{name}" for task in review.tasks for name in (NOTE, SKIPPED)}
    ratings: dict[str, Rating] = {}
    faults = []
    for entry in entries:
        answer = entry.answer and whole_characters(entry.answer)
        allowed = options.get(entry.id)
        if allowed is None and entry.id not in free:
            faults.append(f"{entry.place}: the id is not in this packet")
        elif len(answer or "") > LONGEST_TEXT:
            faults.append(f"{entry.place}: over {LONGEST_TEXT:,} characters")
        elif allowed and answer is not None and not (answer := _option(answer, allowed)):
            given = str(entry.answer)[:30]
            faults.append(f"{entry.place}: '{given}' is not one of {', '.join(allowed)}")
        elif entry.id in ratings and ratings[entry.id].answer != answer:
            faults.append(f"{entry.place}: an earlier row answers this id otherwise")
        else:
            task, _, question = entry.id.partition(".")
            ratings[entry.id] = Rating(task, question, answer, entry.given)
    if faults:
        more = f"; and {len(faults) - _FAULTS_SHOWN} more" if len(faults) > _FAULTS_SHOWN else ""
        raise BedsideError(
            f"{file}, {'; '.join(faults[:_FAULTS_SHOWN])}{more}. Mend or empty those cells, and "
            "import again. Nothing was imported."
        )
    return list(ratings.values())


def _option(answer: str, options: Mapping[str, str]) -> str | None:
    def plain(text: str) -> str:
        return "_".join(text.lower().removesuffix(".0").replace("-", " ").split())

    wanted = _SHORT_FORMS.get(answer.lower(), answer)
    matching = (each for each in options if plain(each) == plain(wanted))
    return None if answer.startswith("-") else next(matching, None)


def scores_of(store: Store, packet: Packet) -> dict[str, dict[str, float]]:
    """Scores a rater's answers on import, so that reading the run needs no benchmark."""
    review, answers = store.reviews.find(packet.review), store.reviews.answers_in(packet)
    tasks = [task for task in review.tasks if is_complete(task, answers.get(task.id, {}))]
    benchmark = registry.find(str(review.benchmark))
    run = store.runs.find(str(store.reviews.run_of(review.name)))
    items = {item.id: item for item, _ in store.runs.items(run, benchmark.name)}
    return {
        t.id: forms.score(benchmark, items[t.key.item], t, answers.get(t.id, {})) for t in tasks
    }
