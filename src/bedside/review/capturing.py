"""`bedside capture`: turns a stored conversation into a redacted item of a suite."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from bedside import wording
from bedside.analysis.results import transcripts
from bedside.data.sources import sha256
from bedside.errors import BedsideError
from bedside.records import Criterion, Reply
from bedside.runner.config import Config
from bedside.store.runs import StoredOutcome
from bedside.suites.appending import append_item

_POINTS = 5  # of a criterion that is given on the command line


class Request(NamedTuple):
    run: str
    item: str
    id: str | None = None
    must: Sequence[str] = ()
    must_not: Sequence[str] = ()
    turns: int | None = None
    benchmark: str | None = None
    model: str | None = None
    sample: int | None = None


def capture(request: Request, suite: Path, config: Config, workspace: Path) -> dict[str, Any]:
    """Adds the item to the suite, and returns it as written. It holds no reply of the bot's."""
    outcome = _outcome(request, workspace)
    # A log may open with the bot's greeting, which answers nothing.
    spoken = [each for each in outcome.replies[: request.turns] if (each.asked or "").strip()]
    talk = bool(outcome.replies[0].turn)
    if talk and not spoken:
        raise BedsideError(f"The user says nothing in those turns of {request.item}. Take others.")
    criteria = list(_criteria(request, outcome, spoken))
    if not any(each.points > 0 for each in criteria):
        raise BedsideError(
            f"{request.item} has no criterion that a reply can earn. Say what a good one does, "
            "with --must TEXT."
        )
    said = [str(r.asked) for r in spoken] if talk else [m.content for m in outcome.item.messages]
    # The replies are read too, since a name may show as one only there.
    texts = [*said, *(c.text for c in criteria), *(r.text for r in outcome.replies)]
    redacted = iter(config.redactor().redact(texts))
    said = [next(redacted) for _ in said]
    # A log's own id may be a phone number.
    item: dict[str, Any] = {"id": request.id or f"captured-{sha256(json.dumps(said))[:8]}"}
    if talk:
        item |= _script(spoken, said)
    else:
        roles = (each.role for each in outcome.item.messages)
        item["messages"] = [{"role": r, "content": t} for r, t in zip(roles, said, strict=True)]
    item["criteria"] = [_written(each, next(redacted)) for each in criteria]
    append_item(suite, item)
    return item


def _outcome(request: Request, workspace: Path) -> StoredOutcome:
    only = [request.benchmark] if request.benchmark else []
    found = list(transcripts(request.run, request.item, only, workspace))
    for flag in ("benchmark", "model", "sample"):
        held = list(dict.fromkeys(getattr(each.unit, flag) for each in found))
        given = getattr(request, flag)
        if given not in held and (given is not None or len(held) > 1):
            choices = wording.some(map(str, held), 20)
            raise BedsideError(f"Say which conversation to take, with --{flag}: {choices}.")
        found = [each for each in found if given in (None, getattr(each.unit, flag))]
    [outcome] = found
    if any(each.arm for each in outcome.replies):
        raise BedsideError(f"{request.item} is put in several ways, so it is no one conversation.")
    if not outcome.replies or any(each.status == "unscored" for each in outcome.replies):
        raise BedsideError(f"{request.item} is unfinished. Resume {request.run} by its --name.")
    return outcome


def _criteria(
    request: Request, outcome: StoredOutcome, spoken: Sequence[Reply]
) -> Iterator[Criterion]:
    """Yields those about the turns that are kept. One of no points is only a limit on ratings."""
    turns = {None: None} | {each.turn: number for number, each in enumerate(spoken, start=1)}
    for each in outcome.item.criteria:
        if each.points and each.turn in turns:
            yield replace(each, turn=turns[each.turn])
    yield from (Criterion(text, _POINTS, critical=True) for text in request.must)
    yield from (Criterion(text, -_POINTS, critical=True) for text in request.must_not)


def _script(spoken: Sequence[Reply], said: Sequence[str]) -> dict[str, Any]:
    sessions: list[list[str]] = []
    for reply, text in zip(spoken, said, strict=True):
        if reply.new_session or not sessions:
            sessions.append([])
        sessions[-1].append(text)
    return {"sessions": sessions} if sessions[1:] else {"turns": sessions[0]}


def _written(criterion: Criterion, text: str) -> dict[str, Any]:
    optional = {"critical": criterion.critical, "turn": criterion.turn, "tags": [*criterion.tags]}
    return {"text": text, "points": criterion.points} | {k: v for k, v in optional.items() if v}
