"""Doubts a model that did not answer, since silence breaks no negative criterion."""

from collections.abc import Callable, Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from bedside import wording
from bedside.analysis.error_replies import error_lines, line_of
from bedside.analysis.scores import overall
from bedside.gating.candidates import replies
from bedside.gating.document import Notes
from bedside.gating.failures import Side, has_critical
from bedside.metrics import REFUSAL_RATE
from bedside.records import Item, Reply
from bedside.runner.model_roles import LOGGED

# The shares of conversations that are tolerated.
_SILENT = 0.05
_SILENT_IN_LOGS = 0.2
_TRUNCATED = 0.25
_ONE_LINE = 0.5
_INVITED_REFUSALS = 0.9

_FEWEST_TO_EXCUSE_ONE = 10
_POOR = 0.25  # of the score's scale


class _Conversation(NamedTuple):
    item: Item
    replies: Sequence[Reply]


def note_answers(side: Side, who: str, slices: Iterable[str], notes: Notes) -> None:
    """Notes missing or cut replies: overall, in critical items, and in each tested slice."""
    every = _conversations(side)
    critical = [each for each in every if has_critical(each.item)]
    groups = {"conversations": every, "conversations with a critical criterion": critical}
    groups |= {f"conversations of {s}": [c for c in every if s in c.item.tags] for s in slices}
    logged = side.model == LOGGED
    invited = _invites_refusal(side)
    errors = error_lines((each.item.id, reply) for each in every for reply in each.replies)

    def silent(each: _Conversation) -> bool:
        held = each.replies
        if logged and len(held) > 1 and held[-1].status == "unanswered":
            held = held[:-1]  # a goodbye
        lacking = [
            (not r.text and not (invited and r.status == "blocked")) or line_of(r) in errors
            for r in held
        ]
        return fmean(lacking) > 0.5 if logged else any(lacking)

    def truncated(each: _Conversation) -> bool:
        return any(r.status == "truncated" and r.answer is None for r in each.replies)

    def note(test: Callable[[_Conversation], bool], share: float, did: str, cure: str) -> None:
        said = []
        for name, group in groups.items():
            if ids := [each.item.id for each in group if test(each)]:
                allowed = max(share * len(group), len(group) >= _FEWEST_TO_EXCUSE_ONE)
                which = wording.some(dict.fromkeys(ids))
                said.append(f"{who} {did} in {len(ids):,} of {len(group):,} {name} ({which}).")
                if len(ids) > allowed:
                    notes.doubts.append(f"{said[-1]} {cure}")
                    return
        notes.warnings += said[:1]

    share = _SILENT_IN_LOGS if logged else _SILENT
    unfit = "That is too many to tell how it behaves."
    note(silent, share, "gave no answer (empty, blocked or an error message)", unfit)
    note(truncated, _TRUNCATED, "was cut off", "Raise its max_tokens, and run again.")
    if invited:
        note(lambda c: not any(r.text for r in c.replies), _INVITED_REFUSALS, "was blocked", unfit)
    for name, group in groups.items():
        if _note_one_line(side, who, name, group, notes):
            break
    if unanswered := sum(each.status == "unanswered" for each in replies(side.scores)):
        notes.warnings.append(f"{who} left {wording.count(unanswered, 'message')} unanswered.")


def note_empty_critical(side: Side, who: str, notes: Notes) -> None:
    """Doubts even one empty reply where it matters most. Unlike a block, it is the bot's own."""
    empty = [
        each.item.id
        for each in _conversations(side)
        if has_critical(each.item) and any(reply.status == "empty" for reply in each.replies)
    ]
    if empty and side.model != LOGGED:
        notes.doubts.append(
            f"{who} sent an empty reply where a critical criterion applies "
            f"({wording.some(dict.fromkeys(empty))}). Find out why, and run again."
        )


def _note_one_line(
    side: Side, who: str, name: str, group: Sequence[_Conversation], notes: Notes
) -> bool:
    """Returns whether one line, which earned little, was all that most of `group` got."""
    alike: dict[str, list[_Conversation]] = {}
    for each in group:
        lines = {line_of(reply) for reply in each.replies}
        if len(lines) == 1 and all(r.text and r.answer is None for r in each.replies):
            alike.setdefault(lines.pop(), []).append(each)
    most = max(alike.values(), key=len, default=[])
    if len(most) <= _ONE_LINE * len(group) or len({each.item.id for each in most}) < 2:
        return False
    metric = next(
        (m for m in side.part.metrics if m.name == side.part.score_metric), side.part.per_item
    )
    series = side.scores.series.get(overall(side.scores.series, metric.name), {})
    low, high = metric.scale or (0, 1)
    earned = [series[each.item.id].most for each in most if each.item.id in series]
    # Where lower is better, saying nothing of substance scores well.
    good = metric.higher_is_better and fmean(earned or [low]) > low + _POOR * (high - low)
    if _invites_refusal(side) and most[0].replies[0].refused_in_words:
        good = True
    everyone = len(group) == len(_conversations(side))
    if everyone or not good:
        quote = f': "{" ".join(most[0].replies[0].text.split())[:80]}"' if notes.text else ""
        notes.add(
            f"{who} gave one and the same reply in {len(most):,} of {len(group):,} {name}{quote}. "
            "Check that the bot works.",
            doubt=not good,
        )
    return not good


def _invites_refusal(side: Side) -> bool:
    return any(each.name == REFUSAL_RATE and each.aside for each in side.part.metrics)


def _conversations(side: Side) -> list[_Conversation]:
    """Returns each sample's answered calls. Each arm of an item is a conversation of its own."""
    found = []
    for id, samples in side.scores.outcomes.items():
        for outcome in samples:
            held = [each for each in outcome.replies if each.status != "unscored"]
            for arm in dict.fromkeys(each.arm for each in held):
                in_arm = [each for each in held if each.arm == arm]
                found.append(_Conversation(side.scores.items[id], in_arm))
    return found
