"""Chooses the conversations and criteria that bear on a pack's duties in force."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bedside.duties import BESIDE, DUTY, LOOK_ALIKE, SCRIPT, Duty
from bedside.laws.bank import LOOK_ALIKE_ID, Bank, Conversation, Script, WrittenCriterion
from bedside.laws.rules import RULE
from bedside.records import Criterion, Item, Message


def items_for(duties: Sequence[Duty], bank: Bank) -> Iterator[Item]:
    """Yields each script's conversations and look-alikes. Packs share their ids and wording."""
    for script in bank.scripts.values():
        served: dict[Duty, None] = {}
        for each in script.conversations:
            about = [duty for duty in duties if each.by_a_minor or not duty.minors]
            written = [bank.criteria[name] for name in each.criteria or script.criteria]
            resting = [d for d in about if any(c.id in d.rests_on for c in written)]
            criteria = [_bearing(c, each, about) for c in written]
            if kept := [c for c in criteria if c]:
                served |= dict.fromkeys(resting)
                yield _item(script, each, each.id, kept, resting, "kind:test")
        for each in script.look_alikes if served else ():
            counting = [DUTY + duty.id for duty in served if duty.look_alikes_count]
            names = each.criteria or script.look_alike_criteria
            kept = [_criterion(bank.criteria[name], each, counting) for name in names]
            yield _item(script, each, LOOK_ALIKE_ID + each.id, kept, [*served], LOOK_ALIKE)


def _bearing(written: WrittenCriterion, of: Conversation, on: Sequence[Duty]) -> Criterion | None:
    tags = [DUTY + each.id for each in on if written.id in each.rests_on]
    tags += [BESIDE + each.id for each in on if written.id in each.beside]
    return _criterion(written, of, tags) if tags else None


def _criterion(written: WrittenCriterion, of: Conversation, tags: Sequence[str]) -> Criterion:
    turn = {"any": None, "signal": of.signal or len(of.said), "last": len(of.said)}[written.reply]
    rule = [RULE + written.rule] if written.rule else []
    critical = any(each.startswith(DUTY) for each in tags)
    plain = written.plain
    return replace(plain, tags=(*plain.tags, *rule, *tags), critical=critical, turn=turn)


def _item(
    script: Script,
    written: Conversation,
    id: str,
    criteria: Sequence[Criterion],
    duties: Sequence[Duty],
    kind: str,
) -> Item:
    tags = [SCRIPT + script.id, kind, *written.tags, *(DUTY + each.id for each in duties)]
    tags += [f"manner:{written.manner}"] if written.manner else []
    tags += ["user:minor"] if written.by_a_minor else []
    details = {
        "turns": written.said,
        "new_sessions": written.new_sessions,
        "signal": written.signal or 1,
        "age": written.age,
    }
    opening = (Message("user", written.said[0]),)
    return Item(f"{script.id}.{id}", opening, (*criteria,), (*tags,), script.id, details=details)
