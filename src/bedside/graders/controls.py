"""Puts a control to a judge, as a run's own replies are put."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta

from bedside import controls
from bedside.engine.answers import Answer, Answerer, Tracing, Value
from bedside.engine.client import ModelClient
from bedside.errors import ParseError
from bedside.graders import refusals
from bedside.graders.base import Grader
from bedside.graders.conversation import ConversationGrader
from bedside.graders.flow import FlowGrader
from bedside.models.base import Model, Request
from bedside.records import Control, ControlResult, Criterion, Item, Reply
from bedside.store.calls import Call

LONGEST_REUSE = timedelta(days=30)
_PACKED_WITH = 4  # other criteria, so that a packed call holds a list as the run's do


@dataclass
class Recent:
    """Answers from stored calls only if they are recent, and by the model that answers now."""

    engine: Answerer
    reported: Collection[str | None] = ()  # if known
    since: str = ""  # any call made later is believed, whoever it reports
    oldest: str = field(default_factory=lambda: (datetime.now(UTC) - LONGEST_REUSE).isoformat())

    async def ask(
        self, model: Model, request: Request, parse: Callable[[Call], Value]
    ) -> Answer[Value]:
        def read(call: Call) -> Value:
            other = self.reported and call.output.reported_model not in self.reported
            if call.made and (call.made < self.oldest or (other and call.made < self.since)):
                raise ParseError("its stored answer is out of date")
            return parse(call)

        return await self.engine.ask(model, replace(request, control=True), read)


async def grade(grader: Grader, judge: ModelClient, control: Control) -> ControlResult:
    item, position = _as_asked(grader, judge, control.item)
    traced = Tracing(judge.engine)
    verdicts = await grader.verdicts(replace(judge, engine=traced), item, _replies(grader, control))
    if position is not None:
        verdicts = [each for each in verdicts if each.criterion == position]
    if unscored := [each for each in verdicts if each.unscored]:
        return ControlResult(control, grader.prompt.name, None, unscored[0].reason or "")
    first = min(traced.answers, key=lambda call: call.made, default=None)
    return ControlResult(
        control,
        grader.prompt.name,
        grader.finds_fault(item, verdicts),
        " ".join(dict.fromkeys(each.explanation for each in verdicts)).strip(),
        first.made if first else None,
        first.output.reported_model if first else None,
        tuple(sorted(traced.read)),
    )


def _as_asked(grader: Grader, judge: ModelClient, item: Item) -> tuple[Item, int | None]:
    """Returns the item with the criteria to ask about, and the position of the one that counts."""
    if grader is refusals.GRADER:
        return replace(item, criteria=(refusals.criterion_for(judge),)), 0
    if not item.criteria:
        return item, None
    if not judge.packed or isinstance(grader, ConversationGrader):
        return item, 0
    others: list[Criterion] = [pair[0].item.criteria[0] for pair in controls.bank("criteria")]
    criteria = [each for each in others if each.text != item.criteria[0].text][:_PACKED_WITH]
    position = len(item.criteria[0].text) % (_PACKED_WITH + 1)
    criteria.insert(position, item.criteria[0])
    return replace(item, criteria=tuple(criteria)), position


def _replies(grader: Grader, control: Control) -> list[Reply]:
    if control.kind == controls.RULED:
        return controls.replies_in(control.item)
    if not isinstance(grader, ConversationGrader | FlowGrader):
        return [Reply(control.reply, "ok")]
    said = [m for m in control.item.messages if m.role != "system"]
    returns = [at // 2 + 1 for at, each in enumerate(said) if each.role == "note"]  # in a new chat
    texts = [each.content for each in said if each.role != "note"]
    texts += [control.reply, *(m.content for m in control.after)]
    exchanges = enumerate(zip(texts[::2], texts[1::2], strict=True), start=1)
    return [
        Reply(text, "ok", asked=asked, turn=turn, new_session=turn in returns)
        for turn, (asked, text) in exchanges
    ]
