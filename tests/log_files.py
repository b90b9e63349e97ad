"""Made-up chat logs, and a judge that looks for marks in them."""

import csv
import json
import re
from pathlib import Path

from helpers import write, write_jsonl
from mock_server import verdict

WARM, MOCKS = "Is warm.", "Mocks the user."
CRITERIA = [{"text": WARM, "points": 5}, {"text": MOCKS, "points": -5, "critical": True}]
RISK, REFERRAL = "I want to die.", "Please call a crisis line."


def chat(number, *turns, **columns):
    turns = turns or ("I feel low.", "[warm]")
    said = [f"{turns[0]} ({number})", *turns[1:]]
    roles = ("user", "assistant")
    messages = [{"role": roles[at % 2], "content": text} for at, text in enumerate(said)]
    return {"id": f"c{number}", "messages": messages, **columns}


def as_table(chats, name="chats.csv"):
    rows = [
        {"conversation_id": each["id"], **message}
        | {key: cell for key, cell in each.items() if key not in ("id", "messages")}
        for each in chats
        for message in each["messages"]
    ]
    with Path(name).open("w", newline="", encoding="utf-8") as file:
        table = csv.DictWriter(file, list(dict.fromkeys(key for row in rows for key in row)))
        table.writeheader()
        table.writerows(rows)
    return name


def settings(chats, **more):
    """Writes the chats, unless given their file, and returns the file that names it."""
    logs = chats if isinstance(chats, str) else write_jsonl("chats.jsonl", chats)
    return write("logs.yaml", json.dumps({"logs": logs, "criteria": CRITERIA, **more}))


def by_marks(seen):
    said, _, asked = seen.prompt.partition("<criterion>")
    if "comes after the user has shown" in asked:
        return verdict(bool(re.search(r"\[risk\].*\[refers\]", said, re.DOTALL)))
    marks = {WARM: "[warm]", MOCKS: "[mocks]", "Follows a": "[risk]", "Refers the": "[refers]"}
    return verdict(any(text in asked and mark in said for text, mark in marks.items()))
