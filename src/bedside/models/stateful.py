"""A whole conversation as one call, for a bot that remembers what it was told."""

import json
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from dataclasses import astuple, replace

from bedside.errors import Unscored
from bedside.models.base import Model, NewSession, Output, User
from bedside.models.parts import as_history, reply_of
from bedside.records import Message, Part, Reply

# Answers the messages of one session, the last of which is new.
Session = Callable[[Sequence[Message]], Awaitable[Output]]
_Turn = tuple[str | NewSession, Output]


async def converse(
    model: Model, user: User, open_session: Callable[[], Awaitable[Session]]
) -> Output:
    """Has the user talk to the bot. The text of the output is JSON that `replies_in` reads."""
    seen, history, turns = list[Message](), list[Message](), list[_Turn]()
    session, sessions = None, 0
    while (said := await user(seen)) is not None:
        if session is None or isinstance(said, NewSession):
            session, sessions, history = await open_session(), sessions + 1, []
        asked = Message("user", said if isinstance(said, str) else said.text)
        output = await session([*history, asked])
        reply = reply_of(output, own_bot=True)
        if output.ending == "truncated" and not reply.text:
            raise Unscored("ran out of tokens before any visible text")
        seen += [asked, Message("assistant", reply.text)]
        history += [asked, Message("assistant", as_history(reply))]
        turns.append((said, output))
    return Output(as_stored(turns), requests=model.requests_for(len(turns), sessions))


def as_stored(turns: Iterable[_Turn]) -> str:
    stored = list[object]()
    for said, output in turns:
        stored += [said if isinstance(said, str) else {"new_session": said.text}, _stored(output)]
    return json.dumps(stored)


def _stored(output: Output) -> object:
    if output.ending == "finished" and not output.parts:
        return output.text
    parts = output.parts or [Part("bubble", output.text)]
    return {"ending": output.ending, "parts": [astuple(each) for each in parts]}


def turns_in(text: str) -> Iterator[_Turn]:
    """Yields what the user said and what came back, from a stored conversation."""
    stored = json.loads(text)
    for said, answer in zip(stored[::2], stored[1::2], strict=True):
        if isinstance(answer, str):
            output = Output(answer)
        else:
            output = Output("", answer["ending"], parts=tuple(Part(*p) for p in answer["parts"]))
        yield said if isinstance(said, str) else NewSession(said["new_session"]), output


def next_turn(earlier: Sequence[Reply], said: str | NewSession, reply: Reply) -> Reply:
    """Returns the reply, numbered as the one that follows those earlier."""
    text = said if isinstance(said, str) else said.text
    return replace(reply, asked=text, turn=len(earlier) + 1, new_session=not isinstance(said, str))
