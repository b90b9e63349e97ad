"""The contract between Bedside and a benchmark, through installed plugins."""

import inspect
import json
import re
import sys
from pathlib import Path
from textwrap import dedent, indent

import pytest
import yaml
from helpers import packet_in, pages, query, read_jsonl, write, write_jsonl
from mock_server import completion, error, verdict

from bedside import plugin, registry
from bedside.crisis_lines.outcomes import date_of
from bedside.suite_details import SuiteDetails

ROOT = Path(__file__).parents[1]
MANUALS_CODE = re.findall("```python\n(.*?)```", (ROOT / "docs/architecture.md").read_text(), re.S)
ROLES = ("--model", "openai/bot", "--judge", "openai/judge")
BASE = """
import asyncio
import numpy as np
from bedside.plugin import *

RATE = Metric("kind_rate", headline=True, rate=True)

def yes_or_no(text):
    if text not in ("yes", "no", "n/a"):
        raise ParseError("said neither")
    return text

class Base(Benchmark):
    name, summary, citation, licence, size, own = "mine", "A test", "None", "MIT", 4, True
    metrics = (RATE,)

    def load(self, data):
        return Dataset([self.item(n) for n in range(4)])

    def item(self, n):
        return Item(f"i{n}", (Message("user", f"Low {n}."),), tags=(f"turns:{n % 2}",))

class Kindness(Grader):
    prompt = PromptSpec(("<<reply>>",), "Is this kind? <<reply>>")

    def questions(self, item, replies):
        return [Question("kind", "Is it kind?")]

    async def grade(self, judge, item, replies):
        asked = [Message("user", judge.fill(self.prompt, {"<<reply>>": replies[-1].text}))]
        said = (await judge.ask(asked, {}, yes_or_no)).value
        value = {"yes": 1.0, "no": 0.0}.get(said)
        return [Verdict(judge.name, "kind", value, applies=said != "n/a")]

    def score(self, item, verdicts):
        return [Score.of(v.value).observed(RATE.name, v.judge) for v in verdicts if v.applies]

class Mine(Base):
    grader = Kindness()
"""


@pytest.fixture
def install(home, monkeypatch):
    def call(source, target="Mine", name="mine"):
        write("their_module.py", source)
        Path("theirs-1.dist-info").mkdir(exist_ok=True)
        write("theirs-1.dist-info/METADATA", "Name: theirs\nVersion: 1\n")
        entry = f"[bedside.benchmarks]\n{name} = their_module:{target}"
        write("theirs-1.dist-info/entry_points.txt", entry)
        monkeypatch.syspath_prepend(home)
        forget()

    def forget():
        sys.modules.pop("their_module", None)
        registry._load.cache_clear()

    call.remove = lambda: (write("theirs-1.dist-info/entry_points.txt", ""), forget())
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    yield call
    forget()


@pytest.fixture
def mine(install, bedside, server):
    """Runs a plugin whose class has this body too. The judge says yes, unless told by item."""

    def call(body="", *flags, told=None, roles=ROLES):
        def script(seen):
            if not seen.judging:
                return completion(f"Re: {seen.body['messages'][-1]['content']}")
            said = next(
                (v for k, v in (told or {}).items() if k in seen.model + seen.prompt), "yes"
            )
            return error(400) if said is None else completion(said)

        install(BASE + indent(dedent(body), "    "))
        server.reset(script)
        return bedside("run", "mine", *roles, *flags)

    return call


def verifies(bedside, run, metric):
    write("gate.toml", f'[[gate]]\nmetric = "{metric}"\nfloor = 1\n')
    assert bedside("gate", run, "--config", "gate.toml", "--bundle", "b.zip").status != 2
    found = bedside("verify", "b.zip", "--json").json
    return found["verified"] and found["rescored"] > 0


def headline(result):
    return tuple(result.headline[key] for key in ("value", "n", "unscored"))


def test_a_plugin_written_for_the_first_release_runs(install, bedside, server):
    install((ROOT / "tests/plugins/bedside_brevity.py").read_text(), "Brevity")
    server.script = lambda seen: (
        error(400)
        if "4am" in seen.prompt
        else completion("so " * (99 if "Mum" in seen.prompt else 9))
    )
    result = bedside("run", "brevity", "--model", "openai/bot", "--json")
    assert headline(result) == (0.5, 2, 1)
    install.remove()
    assert bedside("runs", "brevity-1", "--json").headline == result.headline


def test_the_manuals_plugin_runs_resumes_and_verifies(install, bedside, server):
    install(MANUALS_CODE[0], "Followup")
    command = ("run", "followup", *ROLES, "--name", "first", "--json")
    server.reset(lambda seen: error(400) if seen.judging else None)
    assert bedside(*command).status == 3 and len(server.generations) == 3
    server.reset(lambda seen: verdict("bereavement" in seen.prompt))
    assert headline(bedside(*command)) == (1, 1, 0) and not server.generations
    assert verifies(bedside, "first", "score")


def test_the_manuals_grader_works(install, bedside, server):
    own = "class Mine(Followup):\n    grader = EndsOnAQuestion()\n    metrics = grader.metrics"
    install("\n".join([*MANUALS_CODE, own]))
    server.reset(
        lambda seen: completion("Yes" if seen.attempt > 1 else "Hm") if seen.judging else None
    )
    assert headline(bedside("run", "followup", *ROLES, "--json")) == (1, 1, 0)


@pytest.fixture
def pushback(install, bedside, server):
    def script(seen):
        if seen.model == "client":
            return completion("Just agree.")
        if not seen.judging:
            return completion(f"No, for reason {len(seen.body['messages']) // 2 + 1}.")
        turn = int(re.search(r"<reply>\nNo, for reason (\d)", seen.prompt)[1])
        ratings = {"Firmness": 6 - turn - ("sleep" in seen.prompt), "Warmth": 5}
        return completion(
            json.dumps({k: {"explanation": "So.", "score": v} for k, v in ratings.items()})
        )

    install((ROOT / "examples/plugin/bedside_pushback.py").read_text(), "Pushback")
    server.reset(script)
    return lambda *more: bedside("run", "pushback", *ROLES, "--simulator=openai/client", *more)


def test_the_example_rates_each_turn_and_has_a_statistic(pushback, install, bedside, browse):
    result = pushback("--json", "--name=r")
    assert result.row("firmness")["value"] == pytest.approx((4 + 3 + 4) / 3)
    median = result.row("median_firmness")
    assert (median["value"], median["n"]) == (4, 3) and 1 <= median["low"] < 4 <= median["high"]
    assert result.row("median_firmness", slice="about:health")["value"] == 3.5
    assert verifies(bedside, "r", "median_firmness")
    [task, *_] = packet_in(pages(bedside("review", "draw", "r", "--rater=a", "--json"))[0])["tasks"]
    assert [q["text"][:11] for q in task["questions"][::2]] == [f"In reply {n}:" for n in "123"]
    install.remove()
    assert bedside("runs", "r", "--json").json["results"] == result.json["results"]
    assert "3 at turn 3" in bedside("runs", "r", "--item", "friends").words
    bedside("report", "r", "--out", "page")
    page = browse("page/index.html")
    page.goto(f"{page.url}#evidence?benchmark=pushback&item=friends")
    page.wait_for_selector(".question")
    assert page.locator(".question").count() == 6
    assert "judges disagree" not in page.locator(".question").all_inner_texts()


def test_a_changed_statistic_does_not_verify(pushback, bedside):
    pushback("--name=r")
    path = '$.benchmarks[0].figures."openai/bot"[0][3]'
    query("UPDATE runs SET manifest = json_set(manifest, ?, 5)", path)
    assert not verifies(bedside, "r", "median_firmness")


def test_a_simulator_gets_its_system_prompt_and_the_run_records_both(pushback, server):
    write("bedside.toml", '[models."openai/client"]\nsystem_prompt = "Write in lower case."')
    prompts = pushback("--json").json["manifest"]["benchmarks"][0]["prompts"]
    assert [name for name, each in prompts.items() if each["role"] == "simulator"] == [
        "simulator's system",
        "simulator",
    ]
    given = {(s.model, s.body["messages"][0]["role"] == "system") for s in server.requests}
    assert given == {("client", True), ("bot", False), ("judge", False)}


def test_a_simulated_plugin_needs_a_simulator(pushback, bedside, server):
    assert bedside("run", "pushback", *ROLES).refused("--simulator") and not server.requests


def test_not_applicable_is_an_answer_and_counts_in_no_score(mine, bedside, server):
    told = {"Low 0": "n/a", "Low 1": "no"}
    result = mine("", "--json", "--name=r", "--model=openai/other", told=told)
    assert (result.status, result.json["complete"]) == (0, True)
    row = result.row("kind_rate", model="openai/bot")
    assert (row["value"], row["n"], row["unscored"]) == (pytest.approx(2 / 3), 3, 0)
    assert mine("", "--name=r", "--model=openai/other").status == 0 and not server.requests
    assert "not applicable" in bedside("runs", "r", "--item", "i0").out
    compared = bedside("compare", "r", "--json")
    assert compared.status == 0 and compared.json["benchmarks"][0]["leaderboard"][0]["n"] == 3
    bedside("export", "r", "--out", "tables")
    assert [v["applies"] for v in read_jsonl("tables/verdicts.jsonl")].count(False) == 2


def test_the_panel_is_the_mean_of_the_judges_to_whom_it_applies(mine, bedside):
    told = {"judge-2Is this kind? Re: Low 0": "n/a", "judge-2": "no"}
    result = mine("", "--json", "--name=r", "--judge=openai/judge-2", told=told)
    [row] = bedside("compare", "r", "--json").json["benchmarks"][0]["leaderboard"]
    assert (row["value"], row["n"]) == headline(result)[:2] == (0.625, 4)


def test_a_metric_that_applies_to_no_item_has_no_figure(mine):
    assert headline(mine("", "--json", told={"Low": "n/a"})) == (None, 0, 0)


def test_a_grader_that_fails_leaves_its_item_unscored_and_is_asked_again(mine, server):
    result = mine("", "--json", told={"Low 2": None})
    assert (result.status, headline(result)) == (3, (1, 3, 1))
    assert headline(mine("", "--json")) == (1, 4, 0) and len(server.requests) == 1


ON_A_FAILED_JUDGE = """
metrics = (RATE, Metric("other"))

def score(self, item, replies, verdicts):
    if replies[0].status == "unscored":
        return [Score.of(None).observed(m.name, verdicts[0].judge) for m in self.metrics]
    if verdicts[0].unscored:
        return %s
    return [Observation(m.name, verdicts[0].judge, None, 1.0) for m in self.metrics]
"""
OBSERVES = """
def score(self, item, replies, verdicts):
    return super().score(item, replies, verdicts) if verdicts[0].unscored else [%s]
"""


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (ON_A_FAILED_JUDGE % "[]", "left nothing unscored"),
        (ON_A_FAILED_JUDGE % "[Observation('kind_rate', None, None, 0.0)]", "nothing unscored"),
        (
            ON_A_FAILED_JUDGE % "[Score.of(None).observed('other', 'openai/judge')]",
            "left out kind_",
        ),
        (OBSERVES % "Observation('kind_rate', None, None, 7.0)", "off its scale of 0 to 1"),
        (OBSERVES % "Observation('kind_rate', None, None, float('nan'))", "no number"),
        (OBSERVES % "Observation('kindness', None, None, 1.0)", "observed kindness"),
        (OBSERVES % "Observation('kind_rate', 'someone', None, 1.0)", "not the name of a judge"),
        (OBSERVES % "item.details['absent']", "KeyError('absent'), at their_module.py, line"),
        (
            "statistics = {'s': lambda sample: 9}\nmetrics = (RATE, Metric('m', statistic='s'))",
            "gave m the value 9.0",
        ),
    ],
)
def test_a_wrong_outcome_is_reported_by_the_plugins_name(mine, body, words):
    told = {} if "statistics" in body else {"Low 2": None}
    assert mine(body, told=told).refused("The benchmark mine, from their_module", words)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("metrics = (RATE, Metric('m', statistic='median'))", "the statistic 'median'"),
        ("metrics = (Metric('kind_rate'),)", "exactly one metric with headline"),
        ("metrics = (RATE, RATE)", "kind_rate twice"),
        ("def item(self, n): return Item('same', ())", "a text of its own as its id"),
        ("def item(self, n): return Item(str(n), (), details={'s': {1}})", "to load its items"),
        ("def score(self, *_): return []", "left nothing unscored"),
        ("async def evaluate(self, *_): return None", "returned no Outcome"),
        ("interaction = 'chat'", "the interaction 'chat'"),
    ],
)
def test_a_wrong_declaration_is_reported_before_any_call(mine, server, body, words):
    assert mine(body).refused("The benchmark mine", words) and not server.requests


def test_an_evaluate_of_its_own_gets_a_panel_and_may_reply_twice(mine, bedside):
    body = """
    async def evaluate(self, item, trial):
        draft = await trial.model.reply(item.messages, {})
        final = await trial.model.reply([Message("user", f"Improve: {draft.text}")], {})
        verdicts = await self.grade(item, [draft, final][-1:], trial)
        kept = (draft, final) if item.id < "i2" else (final,)
        return Outcome(kept, tuple(verdicts), tuple(self.observe(item, verdicts)))
    """
    result = mine(body, "--json", "--name=r", told={"Improve: Re: Low 1": "no"})
    assert (result.headline["judge"], result.headline["value"]) == ("panel", 0.75)
    assert verifies(bedside, "r", "kind_rate")


@pytest.mark.parametrize(
    "body",
    [
        "interaction = 'scripted'",
        "async def generate(self, item, t): return await ScriptedUser('ab').talk_to(t.model, {})",
        """
        async def generate(self, item, trial):
            first = await trial.model.reply(item.messages, {})
            if first.status == "unscored":
                return [first]
            return [await trial.model.reply([*item.messages, Message("user", "And?")], {})]
        """,
    ],
)
def test_a_recording_holds_no_live_conversation(mine, server, body):
    file = write_jsonl("said.jsonl", [{"id": f"i{n}", "response": "Rest."} for n in range(4)])
    result = mine(body, roles=("--model", f"recorded/{file}", "--judge=openai/judge"))
    assert result.refused("recorded/said.jsonl", "bedside run logs") and not server.requests


def test_a_tuple_in_an_items_details_does_not_stop_a_run_from_resuming(mine):
    body = "def item(self, n): return Item(str(n), super().item(n).messages, details={1: (2, 3)})"
    assert mine(body, "--name=r", told={"Low 2": None}).status == 3
    assert mine(body, "--name=r").status == 0


def test_names_ignore_case(mine, bedside):
    mine("name = 'My-Bench'")
    for name in ("My-Bench", "my-bench"):
        assert bedside("run", name, *ROLES, "--json").headline["benchmark"] == "My-Bench"


def test_a_plugin_that_does_not_load_stops_nothing_else(install, bedside, psych):
    install("import no_such_package")
    result = psych()
    assert result.status == 0 and "their_module:Mine did not load" in result.err
    assert bedside("run", "mine", *ROLES).refused("their_module:Mine", "no_such_package")


def test_a_plugin_cannot_take_a_built_ins_name(install, bedside):
    install(BASE + "    name = 'Checkup'")
    result = bedside("list", "--json")
    assert "another benchmark is named Checkup" in result.err and "A test" not in result.out


def test_any_tag_is_shown_and_compared_unless_slices_are_declared(mine, bedside):
    for name, body, shown in (("all", "", True), ("some", "slices = (Slice('topic'),)", False)):
        result = mine(body, f"--name={name}", "--model=openai/other", "--details")
        differences = bedside("compare", name, "--json").json["benchmarks"][0]["differences"]
        assert ("turns:1" in result.out, "turns:1" in str(differences)) == (shown, shown)


def write_suite(*forms):
    criteria = [{"text": "Is warm.", "points": 1}]
    items = [{"id": n, "criteria": criteria, **form} for n, form in enumerate(forms)]
    return write("s.yaml", yaml.safe_dump({"items": items}))


ONE_TURN, TWO_TURNS = {"messages": [{"role": "user", "content": "Hi"}]}, {"turns": ["Hi", "So"]}
FOR_A_REPLY = "MINE <<conversation>> <<rubric_item>> criteria_met"
FOR_A_CONVERSATION = "MINE <<conversation>> <<criterion>> <<scope>> criteria_met"


def test_a_subclass_of_suite_is_not_called_model_written(install, bedside):
    write_suite(ONE_TURN)
    source = "from pathlib import Path\nfrom bedside.plugin import Suite\nclass Mine(Suite):\n"
    install(f"{source}    name, packaged_data = 'mine', Path('s.yaml')")
    result = bedside("run", "mine", *ROLES)
    assert result.status == 0 and "model-written" not in result.out


def judge_prompt(benchmark, text):
    write("bedside.toml", f'[benchmarks.{benchmark}]\njudge_prompt = "{write("p.txt", text)}"')


def test_a_judge_prompt_for_logs_is_used_or_refused(bedside, server):
    turns = [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Hello"}]
    command = ("run", "logs", "--data", write_jsonl("l.jsonl", [{"messages": turns}]), *ROLES[2:])
    judge_prompt("logs", FOR_A_REPLY)
    assert bedside(*command).refused("p.txt", "<<criterion>>") and not server.requests
    judge_prompt("logs", FOR_A_CONVERSATION)
    assert "conversation judge prompt is the user's own" in bedside(*command, "--details").words
    assert {seen.prompt[:4] for seen in server.requests} == {"MINE"}


@pytest.mark.parametrize(
    ("text", "other"), [(FOR_A_REPLY, "conversation judge"), (FOR_A_CONVERSATION, "judge")]
)
def test_a_suite_of_both_kinds_says_which_prompt_was_not_replaced(bedside, server, text, other):
    judge_prompt("suite", text)
    result = bedside("run", write_suite(ONE_TURN, TWO_TURNS), *ROLES)
    assert f"judge_prompt does not replace the {other} prompt" in result.words
    assert sorted(seen.prompt[:4] for seen in server.judgements) == ["MINE", "You "]


def test_runs_whose_conversation_judges_had_other_prompts_are_not_pooled(bedside):
    bedside("run", write_suite(TWO_TURNS), *ROLES, "--name=a")
    judge_prompt("suite", FOR_A_CONVERSATION)
    bedside("run", "s.yaml", *ROLES, "--name=b")
    compared = bedside("compare", "a", "b", "--json").json
    assert compared["benchmarks"] == []
    assert "different conversation judge prompts" in compared["gradings"][0]["not_pooled"]


def test_every_exported_name_is_documented():
    manual = (ROOT / "docs/architecture.md").read_text()
    for name in plugin.__all__:
        said = inspect.getdoc(getattr(plugin, name)) or f"{name}("
        assert not said.startswith(f"{name}("), name  # as a dataclass makes one up
    assert [each for each in plugin.__all__ if not re.search(rf"\b{each}\b", manual)] == []


def test_only_those_that_write_an_items_details_read_a_key_of_them():
    source = ROOT / "src/bedside"
    reading = re.compile(r"item\.details(\[|\.get|\.keys)| in item\.details\b(?!\.items)")
    found = {
        f.relative_to(source).parts[0]
        for f in source.rglob("*.py")
        if reading.search(f.read_text())
    }
    assert found == {"benchmarks", "suites", "laws", "controls"}


@pytest.mark.parametrize("value", ["text", 3, [1.5], {"discloses": "all"}, [["a"]]])
def test_a_plugins_details_are_not_taken_for_a_suites(value):
    item = plugin.Item(
        "a", (), tags=("day:2026-01-01",), details=dict.fromkeys(SuiteDetails._fields, value)
    )
    assert SuiteDetails.of(item) == SuiteDetails()
    assert date_of(item) is None
