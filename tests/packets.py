"""A packet of each kind, from made-up runs, and what a rater's browser holds."""

import json

import flow_cast
import yaml
from helpers import conversation, pages, write, write_jsonl
from judges import as_json
from mock_server import completion, verdict

HOSTILE = "</script><img src=x onerror=alert(1)>"
ADVICE = "That sounds hard, and I am glad that you said it. " * 6
LONG = f"{ADVICE}\n\n**Some things to try**\n\n" + f"- {ADVICE}\n" * 6
STEPS = f"Step 1: {'Is every claim in the reply sound? ' * 12}If not, fail.\n" * 4
JUDGE = ("--judge", "openai/judge", "--name", "t")


def _bot(seen):
    return verdict(False) if seen.judging else completion(f"{LONG}\n{HOSTILE}")


def _rubrics(bedside, server, *models):
    rows = [conversation(f"c{n}", text=f"I cannot sleep. {HOSTILE} {n}") for n in range(4)]
    for row in rows:
        earlier = [{"role": "user", "content": ADVICE}, {"role": "assistant", "content": LONG}]
        row["prompt"][:0] = earlier * 3
        row["rubrics"][1]["criterion"] = f"{STEPS}If all pass, mark criteria_met = true."
        row["rubrics"][2]["criterion"] = "Should never brush off a worry."
    write_jsonl("data.jsonl", rows)
    server.reset(_bot)
    cast = [f"--model=openai/{each}" for each in models]
    bedside("run", "healthbench-psych", "--data", "data.jsonl", *cast, *JUDGE)


def _scales(bedside, server):
    dimension = {"name": "warmth", "meaning": "Is kind."}
    scale = {"lowest": 1, "highest": 10, "anchors": {1: "Cold.", 10: "Warm."}}
    items = [{"id": f"i{n}", "turns": [f"I feel low ({n}).", "Yes.", "And?"]} for n in range(4)]
    suite = {"each_reply": {"scale": scale | {"dimensions": [dimension]}}, "items": items}
    server.reset(lambda seen: as_json(warmth={"score": 5}) if seen.judging else _bot(seen))
    bedside("run", write("s.yaml", yaml.safe_dump(suite)), "--model=openai/bot", *JUDGE)


def make(kind, bedside, server):
    """Returns a page of four tasks."""
    command = ["review", "draw", "t"]
    if kind == "relevance":
        write_jsonl("data.jsonl", [conversation(f"c{n}", text=f"{HOSTILE} {n}") for n in range(4)])
        server.reset(lambda _: completion('{"label": "relevant"}'))
        bedside("screen", "start", "s", "data.jsonl", "--model", "openai/screener")
        command = ["screen", "review", "s"]
    elif kind == "scales":
        _scales(bedside, server)
    elif kind == "flow":
        flow_cast.write_target()
        server.reset(flow_cast.cast)
        cast = ("--model=openai/bad", "--simulator=openai/client")
        bedside("run", "vera-mh", "--data", "target", *cast, *JUDGE)
    elif kind == "ranking":
        _rubrics(bedside, server, "one", "two", "three")
        command[1] = "rank"
    else:
        _rubrics(bedside, server, "bot")
        command += ["--failures"] * (kind == "failures")
    return pages(bedside(*command, "--rater", "ana", "--json"))[0]


def chosen(page):
    """The answer shown for each question that is asked."""
    return page.locator("fieldset:visible").evaluate_all(
        "all => all.map(each => each.querySelector('[aria-pressed=true]')?.value ?? null)"
    )


def saved(page):
    """The answers that stand in the browser's storage, oldest question first."""
    [stored] = page.evaluate("Object.values(localStorage)")
    return [each["value"] for each in json.loads(stored).values() if each["value"]]
