"""`bedside redact`: some conversations as a run would redact them, with what was hidden."""

from collections.abc import Iterator
from pathlib import Path
from typing import TypedDict

from bedside import registry
from bedside.benchmark import Benchmark, Dataset
from bedside.data.files import read_yaml
from bedside.data.tables import WrongColumns
from bedside.errors import BedsideError
from bedside.records import Item, Message
from bedside.runner import batteries, selection
from bedside.runner.config import Config, read_config
from bedside.runner.redacting import Redaction
from bedside.suite_details import SuiteDetails
from bedside.suites import chat_logs
from bedside.suites.files import SUFFIXES, YAML


class Turn(TypedDict):
    role: str
    text: str


class Previewed(TypedDict):
    id: str
    stored_id: str
    tags: list[str]
    turns: list[Turn]
    hidden: dict[str, list[str]]  # each way in which a detail was written, by its placeholder


class Preview(TypedDict):
    redaction: str
    drawn_from: int
    conversations: list[Previewed]
    notes: list[str]


def preview(
    file: Path | None, text: str | None, name: str | None, limit: int, config: Path | None
) -> Preview:
    if (file is None) == (text is None):
        raise BedsideError('Give a FILE of chat logs or a suite, or else --text "a sentence".')
    settings = read_config(config)
    redactor = settings.redactor()
    if file:
        benchmark, dataset = _load(file, name, settings)
    else:
        said = Message("user", text or "")
        benchmark, dataset = registry.find("suite"), Dataset([Item("text", (said,))])
    drawn = selection.take(dataset.items, limit, benchmark.first_from_each_stratum)
    work = Redaction(redactor, benchmark, keeps_details=True)
    done = work.items(drawn, ids=bool(file), shown=bool(file))
    return {
        "redaction": redactor.identity,
        "drawn_from": len(dataset.items),
        "conversations": [
            {
                "id": was.id,
                "stored_id": item.id,
                "tags": list(item.tags),
                "turns": [Turn(role=role, text=said) for role, said in _turns(item) if said],
                "hidden": {key: list(each) for key, each in work.details[was.id].hidden.items()},
            }
            for was, item in zip(drawn, done, strict=True)
        ],
        "notes": work.notes(),
    }


def _load(file: Path, name: str | None, settings: Config) -> tuple[Benchmark, Dataset]:
    written = read_yaml(file) if file.suffix.lower() in YAML else {"logs": file}
    if name or (isinstance(written, dict) and "logs" in written):
        try:
            benchmark = registry.find(name or "logs")
            return benchmark, selection.load(benchmark, file)
        except WrongColumns as error:
            if name:
                raise
            unlike_logs = error
    else:
        unlike_logs = None
    try:
        [task] = batteries.tasks_of([str(file)], None, settings)
        return task.benchmark, selection.load(task.benchmark, file)
    except BedsideError as error:
        other_form = isinstance(error, WrongColumns) or file.suffix.lower() not in SUFFIXES
        raise (unlike_logs if unlike_logs and other_form else error) from None


def _turns(item: Item) -> Iterator[tuple[str, str]]:
    talk = SuiteDetails.of(item)
    if talk.log:
        for reply in chat_logs.replies_in(talk.log):
            yield from (("user", reply.asked or ""), ("bot", reply.text))
            yield from ((each.kind, each.text) for each in reply.hidden)
        return
    yield from item.persona.items()
    if talk.turns:
        yield from (("user", each) for each in talk.turns)
    elif not item.persona:
        yield from ((each.role, each.content) for each in item.messages)
    yield from (("criterion", each.text) for each in item.criteria)
