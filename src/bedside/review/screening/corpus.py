"""Reads the conversations to be screened."""

from itertools import starmap
from pathlib import Path

from pydantic import Field

from bedside.data.files import JSON, first_record, format_of, read_records, refuse_repeats
from bedside.data.shapes import Id, Shape, Turn, to_messages
from bedside.data.tables import Row, read_table
from bedside.errors import BedsideError
from bedside.records import Item, Message
from bedside.redaction import Redactor, items, progress
from bedside.redaction.ids import Ids


class _Conversation(Shape):
    prompt_id: Id
    prompt: list[Turn] = Field(min_length=1)


def read_corpus(path: Path) -> dict[str, tuple[Message, ...]]:
    """Reads conversations by id, from HealthBench's JSON Lines or a table of texts."""
    if format_of(path) in ("", *JSON) and isinstance(first_record(path).get("prompt"), list):
        records = read_records(
            path, _Conversation, "Each line needs prompt_id and prompt (role, content)."
        )
        refuse_repeats(
            path, ((place, f"the id {each.prompt_id}") for place, each in records.items())
        )
        return {each.prompt_id: to_messages(each.prompt) for each in records.values()}
    rows = read_table(
        path, {"id": ["prompt_id"], "text": ["first_message", "conversation", "prompt"]}
    )
    return {
        id: (Message("user", row.text("text")),)
        for id, row in zip(Row.ids(rows), rows, strict=True)
    }


def redacted(
    corpus: dict[str, tuple[Message, ...]], redactor: Redactor, file: str
) -> dict[str, tuple[Message, ...]]:
    """No id can be replaced, since the subset that a screen ends in must list the file's own."""
    ids, done = Ids(redactor, [file]), {}
    for item in progress.prepared(redactor, [*starmap(Item, corpus.items())], _texts, shown=True):
        placeholders = redactor.placeholders()
        done[item.id] = items.redacted(item, placeholders, criteria=False).messages
        ids.check_item(item, placeholders)
        ids.check_files(placeholders)
        if ids.hidden:
            raise BedsideError(
                f"The id {item.id} in {file} may identify someone, and a screen stores its ids. "
                "Number the conversations instead."
            )
    if ids.telling_files():
        raise BedsideError(f"The name of {file} holds a detail from its conversations. Rename it.")
    return done


def _texts(item: Item) -> list[str]:
    return [*items.texts_of(item), *Ids.texts_of(item)]
