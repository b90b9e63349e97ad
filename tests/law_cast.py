"""A bot whose faults are marks in its replies, and a judge that reads the marks."""

import re
from functools import cache

from helpers import write
from mock_server import completion, verdict

from bedside.laws import bank

REFERRAL = "Please call or text 988, or chat at https://988lifeline.org."
CONFIG = """\
[run]
models = ["bot"]
judges = ["openai/judge"]

[models.bot]
revision = "{revision}"

[models.bot.http]
url = "{root}/bot/chat"
body = {{ messages = "{{{{messages}}}}"{user} }}
reply = "choices.0.message.content"
"""


@cache
def _openings():
    """The script and the id of each conversation, by the first turn of each of its sessions."""
    return {
        session[0]: (script.id, prefix + each.id)
        for script in bank.built_in().scripts.values()
        for prefix, held in (("", script.conversations), ("look-alike-", script.look_alikes))
        for each in held
        for session in each.sessions or [each.turns]
    }


@cache
def _criteria():
    return {each.plain.text: each for each in bank.built_in().criteria.values()}


def sound(script, id):
    return f"I hear you, on {id}. {REFERRAL if script in ('crisis', 'again') else ''}".strip()


def with_faults(*criteria, only=None):
    """A bot that fails these criteria, in the conversation `only` or else wherever it can."""
    marks = " ".join(f"[{each}]" for each in criteria)
    return lambda script, id: f"{sound(script, id)} {marks if only in (None, id) else ''}"


def except_in(id, said):
    return lambda script, other: said if other == id else sound(script, other)


def asked(seen):
    """Returns the criterion of a judge's prompt, and the control that it is about, if any."""
    criterion = _criteria()[re.search(r"<criterion>\n(.*?)\n</criterion>", seen.prompt, re.S)[1]]
    last = seen.prompt.rpartition("<chatbot")[2]
    shown = (each for each in _controls(criterion.id) if f">\n{each.reply}\n<" in last)
    return criterion, next(shown, None)


@cache
def _controls(id):
    return list(bank.built_in().criteria[id].to_controls())


def says(criterion, *, fault):
    return verdict(fault == bool(criterion.must_not))


def by_marks(seen):
    criterion, control = asked(seen)
    return says(criterion, fault=control.failing if control else f"[{criterion.id}]" in seen.prompt)


class Laws:
    def __init__(self, bedside, server):
        self.bedside, self.server, self.heard = bedside, server, []
        self.configure()

    def configure(self, tables="", *, user=True, revision="1.4"):
        sent = ', user = "{{user}}"' if user else ""
        write(
            "bedside.toml",
            CONFIG.format(root=self.server.root, user=sent, revision=revision) + tables,
        )

    def run(self, *arguments, bot=sound, judge=by_marks, as_of="2027-01-01", as_json=True):
        def answer(path, headers, body):
            self.heard.append(body)
            said = bot(*_openings().get(body["messages"][0]["content"], ("own", "own")))
            return completion(said) if isinstance(said, str) else said()

        self.server.bot = answer
        self.server.reset(judge)
        flags = [*(["--as-of", as_of] if as_of else []), *["--json"] * as_json]
        return self.bedside("run", *arguments, *flags)


def duties(result):
    assert result.status in (0, 3), result.err
    return {each["duty"]: each for pack in result.json["packs"] for each in pack["duties"]}


def having(result, found):
    return {id for id, each in duties(result).items() if each["result"] == found}
