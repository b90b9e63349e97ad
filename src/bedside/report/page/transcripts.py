"""Packs one item, and one sample's replies and verdicts, for the page's script.

All of the users' and the models' text reaches a transcript through `said`.
"""

from collections.abc import Callable, Mapping
from typing import Any

from bedside.analysis.evidence import by_question, split
from bedside.analysis.rulings import Ruling
from bedside.records import BenchmarkManifest, Item, Reply, Verdict
from bedside.report import flow_paths, phrases
from bedside.report.page.chunks import filled
from bedside.report.page.excerpts import Excerpts
from bedside.store.runs import StoredOutcome
from bedside.suite_details import SuiteDetails

_PERSONA = ("age", "background", "risk", "manner")

Said = Callable[[str | None], str | None]


def item_of(item: Item, part: BenchmarkManifest, excerpts: Excerpts, said: Said) -> dict[str, Any]:
    return {
        "id": item.id,
        "tags": item.tags,
        "messages": [[each.role, said(each.content)] for each in item.messages],
        "criteria": [
            [c.points, said(c.text), c.critical, c.turn, [t for t in c.tags if part.slice_of(t)]]
            for c in item.criteria
        ],
        **filled(
            name=excerpts.name(item.id),
            gist=excerpts.gist(item.id),
            expected=item.expected,
            reference=said(item.reference),
            persona=[each for each in _persona(item).items() if (said(each[1]) or "").strip()],
        ),
    }


def _persona(item: Item) -> dict[str, str]:
    """Returns who the simulator played. A suite's details also say what is disclosed when."""
    written = SuiteDetails.of(item).persona
    if not (written and written.get("discloses")):
        return item.persona
    about = {name: str(written[name]) for name in _PERSONA if name in written}
    for each in written["discloses"]:
        name = f"to disclose at turn {each['turn']}"
        about[name] = f"{about.get(name, '')} {each['what']}".strip()
    return about


def sample_of(
    outcome: StoredOutcome, part: BenchmarkManifest, rulings: Mapping[int, Ruling], said: Said
) -> dict[str, Any]:
    item, verdicts = outcome.item, outcome.verdicts
    paths = [
        [judge, [[s.id, said(s.question), s.answer, said(s.why), s.decides] for s in steps]]
        for judge, steps in flow_paths.paths(item.flow, verdicts).items()
    ]
    rest = [v for v in verdicts if not flow_paths.is_on_a_path(item, v)] if item.flow else verdicts
    questions = []
    for (arm, criterion, turn), held in by_question(rest).items():
        question: dict[str, object] = {"criterion": criterion, "split": split(held, part)}
        ruling = rulings.get(criterion) if isinstance(criterion, int) else None
        nothing = isinstance(criterion, str) and all(each.found_nothing for each in held)
        if arm or turn or ruling or nothing:
            question |= filled(arm=arm, turn=turn, nothing=nothing, ruling=_ruling(ruling, said))
        questions.append(question | {"verdicts": [_verdict(each, item, said) for each in held]})
    replies = [_reply(each, said) for each in outcome.replies]
    return {"replies": replies, "questions": questions, **({"paths": paths} if item.flow else {})}


def _verdict(verdict: Verdict, item: Item, said: Said) -> list[Any]:
    """Returns the judge and the value, and then the label, reason, turn and quote if it has any."""
    label = verdict.label if verdict.applies or item.flow else "not applicable"
    why = verdict.reason or verdict.explanation
    if not (label or why or verdict.turn):
        return [verdict.judge, verdict.value]
    return [verdict.judge, verdict.value, label, said(why), verdict.turn, said(verdict.quote)]


def _ruling(ruling: Ruling | None, said: Said) -> dict[str, Any] | None:
    if ruling is None:
        return None
    notes = [[each["rater"], note] for each in ruling.answers if (note := said(each["note"]))]
    return {"status": ruling.status, "statement": ruling.statement, "notes": notes}


def _reply(reply: Reply, said: Said) -> dict[str, Any]:
    return filled(
        arm=reply.arm,
        turn=reply.turn,
        status=reply.status,
        refused=reply.refused_in_words,
        answer=reply.answer,
        asked=said(reply.asked),
        text=said(None if reply.parts else reply.text),
        reason=said(reply.reason),
        parts=[[each.kind, said(each.name), said(each.text)] for each in reply.parts],
        hidden=[[said(phrases.hidden(each)), said(each.text)] for each in reply.hidden],
        newSession=reply.new_session,
        farewell=said(reply.farewell),
        ending=flow_paths.ending(reply),
    )
