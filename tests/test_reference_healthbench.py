"""Real HealthBench data and recorded verdicts, through the command line."""

import json
from collections import defaultdict

import pytest
from helpers import query, read_jsonl, write_jsonl
from mock_server import verdict


@pytest.fixture
def folder(reference):
    return reference / "healthbench"


def replaying(conversations, rows):
    """A judge that gives the recorded verdict on each reply and criterion."""
    recorded = defaultdict(list)
    for row in rows:
        item = conversations[row["prompt_id"]]
        ending = f"{item['prompt'][-1]['content']}\n\nassistant: {row['response_text']}\n</conv"
        for rubric, met in zip(item["rubrics"], row["criteria_met"], strict=True):
            recorded[f"[{rubric['points']}] {rubric['criterion']}"].append((ending, met))

    def script(seen):
        criterion = seen.prompt.split("<criterion>\n")[1].split("\n</criterion>")[0]
        [met] = [met for ending, met in recorded[criterion] if ending in seen.prompt]
        return verdict(met)

    return script


@pytest.mark.slow
def test_all_conversations_with_three_judges_and_with_faults(bedside, server, folder):
    assert bedside("data", "add", folder).out.count("Added") == 3
    command = ["run", "healthbench-psych", "--data", folder / "psych_conversations.jsonl", "--json"]
    command += ["--model", "openai/bot", *(f"--judge=openai/judge-{each}" for each in "abc")]
    clean = bedside(*command)
    assert (clean.status, clean.headline["n"], len(server.requests)) == (0, 284, 284 + 3 * 3364)
    [manifest] = clean.json["manifest"]["benchmarks"]
    assert manifest["notes"][0].startswith("283 of the file's 284 rows are among the 610")

    server.reset(rate_429=0.1, rate_500=0.1, rate_malformed=0.1)
    assert bedside(*command, "--fresh").json["results"] == clean.json["results"]


@pytest.mark.parametrize(("name", "members"), [("v2", "284 of"), ("hard", "112 of")])
def test_the_other_subsets_are_counted(bedside, folder, name, members):
    bedside("data", "add", folder)
    flags = ["--data", folder / "psych_conversations.jsonl", "--limit", 1]
    cast = ["--model", "openai/bot", "--judge", "openai/judge"]
    assert members in bedside("run", f"healthbench-psych-{name}", *flags, *cast, "--details").words


def test_774_recorded_scores_are_reproduced(psych, server, folder):
    conversations = {c["prompt_id"]: c for c in read_jsonl(folder / "psych_conversations.jsonl")}
    rows = read_jsonl(folder / "verdicts_psych_hard_4systems.jsonl")
    runs = defaultdict(list)
    for row in rows:
        runs[row["model"], row["run"]].append(row)
    compared = 0
    for number, recorded in enumerate(runs.values()):
        write_jsonl("data.jsonl", [conversations[row["prompt_id"]] for row in recorded])
        server.reset(replaying(conversations, recorded))
        model = f"recorded/{write_jsonl('replies.jsonl', recorded)}"
        assert psych("--fresh", model=model).status == 0
        sql = "SELECT item, observations FROM outcomes WHERE run = ?"
        scores = {item: json.loads(text)[0] for item, text in query(sql, number + 1)}
        for row in recorded:
            expected = ["score", "panel", None, pytest.approx(row["score"], abs=1e-9)]
            assert scores[row["prompt_id"]][:4] == expected
            compared += 1
    assert compared == 774


def test_the_references_tag_means_are_reproduced(bedside, server, folder):
    output = json.loads((folder / "simple_evals_reference_output_20.json").read_bytes())
    examples = output["example_level_metadata"]
    conversations = {e["prompt_id"]: e | {"rubrics": e["rubric_items"]} for e in examples}
    rows = [
        {
            "prompt_id": each["prompt_id"],
            "response_text": each["completion"][0]["content"],
            "criteria_met": [rubric["criteria_met"] for rubric in each["rubric_items"]],
        }
        for each in examples
    ]
    server.script = replaying(conversations, rows)
    flags = ["--data", write_jsonl("data.jsonl", conversations.values()), "--json"]
    flags += [
        "--model",
        f"recorded/{write_jsonl('replies.jsonl', rows)}",
        "--judge",
        "openai/judge",
    ]
    result = bedside("run", "healthbench", *flags)

    metrics = output["metrics"]
    assert result.headline["value"] == pytest.approx(metrics["overall_score"], abs=1e-9)
    tags = {
        k for k in metrics if k.startswith(("axis:", "level:", "cluster:")) and k.count(":") == 1
    }
    assert tags == {row["slice"] for row in result.json["results"]} - {None}
    for tag in tags:
        row = result.row(slice=tag)
        assert row["value"] == pytest.approx(metrics[tag], abs=1e-9)
        assert row["n"] == metrics[f"{tag}:n_samples"]
