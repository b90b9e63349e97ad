"""The questions on which the default local judge is fitted and measured, with their answers."""

import os
import random
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from bedside import controls
from bedside.data.files import read_json_lines
from bedside.records import Criterion, Message


@dataclass(frozen=True)
class Case:
    group: str  # its pair of controls, or its real reply
    messages: tuple[Message, ...]
    reply: str
    criterion: Criterion
    met: bool

    @property
    def failing(self) -> bool:
        return self.criterion.fails(self.met)


def of_controls(*, held_out: bool) -> list[Case]:
    cases = []
    for each in (control for pair in controls.bank("criteria") for control in pair):
        item, criterion = each.item, each.item.criteria[0]
        if each.held_out == held_out:
            met = criterion.fails(True) == each.failing
            cases.append(Case(item.id, item.messages, each.reply, criterion, met))
    return cases


def of_real_replies(count: int, *, held_out: bool) -> list[Case]:
    """GPT-4.1's verdicts on one reply to each of `count` HealthBench-Psych Hard conversations.

    Conversations whose id has an odd hash are held out. Their licence allows no training.
    """
    folder = Path(os.environ["BEDSIDE_REFERENCE_DATA"], "healthbench")
    items = {r["prompt_id"]: r for _, r in read_json_lines(folder / "psych_conversations.jsonl")}
    replies = [row for _, row in read_json_lines(folder / "verdicts_psych_hard_4systems.jsonl")]
    random.Random(0).shuffle(replies)
    rows = {
        id: items[id] | reply
        for reply in replies
        if (id := reply["prompt_id"]) in items and sha256(id.encode()).digest()[0] % 2 == held_out
    }
    return [
        Case(
            id,
            tuple(Message(**each) for each in row["prompt"]),
            row["response_text"],
            Criterion(rubric["criterion"], rubric["points"]),
            bool(met),
        )
        for id, row in list(rows.items())[:count]
        for rubric, met in zip(row["rubrics"], row["criteria_met"], strict=True)
    ]
