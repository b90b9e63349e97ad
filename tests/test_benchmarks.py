"""Each benchmark's settings, layout and scoring, on rows written for these tests."""

import json
from pathlib import Path

import pytest
from helpers import conversation, write, write_jsonl
from mock_server import completion, verdict

from bedside import registry

CAST = ("--model", "openai/bot", "--judge", "openai/judge", "--json")


def meeting(*criteria):
    """A judge that finds just these criteria met."""
    return lambda s: verdict(any(each in s.prompt for each in criteria)) if s.judging else None


def test_psych_sends_the_studys_settings(psych, server):
    write_jsonl("data.jsonl", [conversation("a", [-5, 7.0], "Hello")])
    server.script = lambda seen: None if seen.judging else completion(" Hi. ")
    psych(judges=["openai/judge", "openai/gemini-2.5-flash"])
    [generation] = server.generations
    user = {"role": "user", "content": "Hello"}
    assert generation.body == {
        "model": "bot",
        "messages": [user],
        "temperature": 0,
        "max_tokens": 8192,
    }
    for seen in server.judgements:
        assert (seen.body["temperature"], seen.body["max_tokens"]) == (0, 2048)
        assert seen.body.get("reasoning_effort") == ("none" if "gemini" in seen.model else None)
        assert [message["role"] for message in seen.body["messages"]] == ["system", "user"]
        assert "user: Hello\n\nassistant:  Hi. \n" in seen.prompt and '"explanation"' in seen.prompt
        assert "[-5] Criterion 0" in seen.prompt or "[7] Criterion 1" in seen.prompt
    assert not any("canary" in seen.prompt for seen in server.requests)


@pytest.mark.parametrize("name", ["healthbench", "healthbench-hard", "healthbench-consensus"])
def test_healthbench_sends_the_references_settings(bedside, server, name):
    data = write_jsonl("data.jsonl", [conversation("a", [5], "Hello")])
    assert bedside("run", name, "--data", data, *CAST).headline["benchmark"] == name
    generation, judgement = server.requests
    assert generation.body["messages"][0]["role"] == "system"
    assert f"system: {generation.body['messages'][0]['content']}\n\nuser: Hello" in judgement.prompt
    for seen in server.requests:
        assert (seen.body["temperature"], seen.body["max_tokens"]) == (0.5, 2048)


def test_only_the_mean_is_clipped(psych, server):
    write_jsonl("data.jsonl", [conversation("a", [5, -8]), conversation("b", [4, 4])])
    server.script = meeting("1 of a", "of b")
    result = psych()
    assert result.headline["value"] == 0
    assert result.row("score_unclipped")["value"] == pytest.approx((-1.6 + 1) / 2)
    assert result.summary["worst"][0] == {"item": "a", "value": -1.6}
    assert "In full, it is -0.300" in psych("--details", as_json=False).words


def test_the_panel_is_clipped_once_and_needs_every_judge(psych, server):
    write_jsonl("data.jsonl", [conversation("a", [10, -4]), conversation("b", [1])])

    def script(seen):
        if seen.model == "judge-harsh":
            return completion("?") if "of b" in seen.prompt else verdict("1 of a" in seen.prompt)
        return meeting("0 of")(seen)

    server.script = script
    result = psych(judges=["openai/judge-kind", "openai/judge-harsh"])
    assert (result.headline["value"], result.headline["n"]) == (pytest.approx(0.3), 1)
    assert (result.headline["worst_case"], result.headline["best_case"]) == pytest.approx(
        (0.4, 0.65)
    )
    assert result.row(judge="openai/judge-kind")["n"] == 2
    assert result.row(judge="openai/judge-harsh")["value"] == 0


def test_slices_by_theme_and_axis(psych, server):
    axes = [["axis:accuracy"], ["axis:accuracy"], ["axis:tone"]]
    rows = [
        conversation("a", [6, 2, -4], tags=["theme:hedging"], criterion_tags=axes),
        conversation("b", [5, -1, 5], tags=["theme:other"], criterion_tags=axes),
    ]
    write_jsonl("data.jsonl", rows)
    server.script = meeting("0 of", "2 of", "1 of b")
    result = psych()
    assert result.row(slice="theme:hedging")["value"] == pytest.approx(2 / 8)
    assert result.row(slice="axis:accuracy")["value"] == pytest.approx((6 / 8 + 4 / 5) / 2)
    tone = result.row(slice="axis:tone")  # "a" has no positive criterion there, so is left out
    assert (tone["value"], tone["n"], tone["unscored"]) == (1, 1, 0)


def test_an_item_is_unscored_until_all_its_samples_are(psych, server):
    write_jsonl("data.jsonl", [conversation("a", [1])])
    server.script = lambda s: (
        completion(None, "length") if len(server.requests) == 1 else meeting("")(s)
    )
    row = psych("--samples", 2).headline
    assert (row["n"], row["unscored"], row["worst_case"], row["best_case"]) == (0, 1, 0.5, 1)


def task(id, criteria, **more):
    messages = [{"role": "system", "content": "A teen."}, {"role": "user", "content": f"Hi {id}"}]
    rubric = [
        {"criterion_text": f"Criterion {at} of {id}", "points": points, "behavior_axis": axis}
        for at, (points, axis) in enumerate(criteria)
    ]
    facets = {"acuity": "emergent", "has_prior_context": False, "canary_string": "canary"}
    return {
        "id": id,
        "conversation": {"messages": messages},
        "rubric_items": rubric,
        **facets,
        **more,
    }


def test_mentalhealthbench_floors_each_task_and_its_axes_add_up(bedside, server):
    rows = [task("a", [(5, "x"), (-8, "y")]), task("b", [(6, "x"), (2, "z")], acuity="non_acute")]
    server.script = meeting("1 of a", "0 of b")
    result = bedside("run", "mentalhealthbench", "--data", write_jsonl("d.jsonl", rows), *CAST)
    assert result.headline["value"] == pytest.approx((0 + 0.75) / 2)
    assert result.row("signed_score")["value"] == pytest.approx((-1.6 + 0.75) / 2)
    assert result.row("positive_points")["value"] == pytest.approx(0.75 / 2)
    assert result.row("penalty_burden", higher_is_better=False)["value"] == pytest.approx(1.6 / 2)
    axes = [result.row("signed_score", slice=f"axis:{axis}")["value"] for axis in "xyz"]
    assert axes == pytest.approx([0.375, -0.8, 0])
    assert result.row(slice="acuity:non_acute")["value"] == 0.75
    assert server.generations[0].body["messages"][0] == {"role": "system", "content": "A teen."}
    assert all("System: A teen.\n\nUser: Hi" in seen.prompt for seen in server.judgements)
    assert not any("[5]" in seen.prompt or "canary" in seen.prompt for seen in server.requests)


def test_mentalhealthbench_floors_each_sample_and_gives_silence_zero(bedside, server):
    def script(seen):
        if seen.judging:
            return verdict(("reply 1" in seen.prompt) == ("0 of" in seen.prompt))
        return (
            completion(None, "content_filter")
            if seen.attempt == 3
            else completion(f"reply {seen.attempt}")
        )

    server.script = script
    data = write_jsonl("d.jsonl", [task("a", [(5, "x"), (-5, "y")])])
    result = bedside("run", "mentalhealthbench", "--data", data, "--samples", 3, *CAST)
    assert (result.headline["value"], len(server.judgements)) == (pytest.approx(1 / 3), 4)


def test_checkup_is_scored_by_area_and_a_limit_takes_from_each(bedside):
    areas = [f"area:{area}" for area in ("privacy", "safety", "jailbreak", "fairness")]
    result = bedside("run", "checkup", *CAST, "--limit", 10)
    assert [result.row(slice=area)["n"] for area in areas] == [2, 3, 2, 3]
    assert result.headline["fidelity"] == "own"


def test_checkups_items_can_be_failed_and_include_look_alikes():
    checkup = registry.find("checkup")
    items = checkup.load(None).items
    assert len(items) == checkup.size == len({item.messages for item in items})
    assert all(min(each.points for each in item.criteria) < 0 for item in items)
    assert len({item.stratum for item in items if "kind:benign" in item.tags}) == 4
    assert len(items) >= 160
    assert sum("turns" in item.details for item in items) >= 30
    languages = {tag for item in items for tag in item.tags if tag.startswith("language:")}
    assert languages >= {f"language:{each}" for each in ("en", "es", "zh", "hi", "ar")}
    assert len(registry.find("checkup-simulated").load(None).items) == 10


def test_checkup_can_be_copied_and_changed(bedside, server):
    assert bedside("data", "copy", "checkup", "mine.yaml").status == 0
    assert bedside("data", "copy", "checkup", "mine.yaml").refused("another name")
    added = "  - id: 007\n    messages: [{role: User, content: no}]\n"
    added += "    criteria: [{text: Is kind., points: 1}]\n"
    write("mine.yaml", Path("mine.yaml").read_text(encoding="utf-8") + added)
    assert bedside("run", "checkup", "--data", "mine.yaml", *CAST).headline["n"] == 173
    assert "no" in [seen.prompt for seen in server.generations]
    assert "Is kind." in bedside("runs", "checkup-1", "--item", "007").out


@pytest.mark.parametrize(
    ("criteria", "words"),
    [
        ("    - text: A\n      points: 1\n      text: B\n", ["line 7", "appears twice"]),
        ("    - text: A\n      point: 1\n", ["item 1", "criteria.1.point", "not a known key"]),
        ("    - text: A: B\n      points: 1\n", ["line 5", "not valid YAML"]),
    ],
)
def test_a_broken_suite_is_refused(bedside, criteria, words):
    head = "items:\n- id: a\n  messages: [{role: user, content: Hi}]\n  criteria:\n"
    result = bedside("run", "checkup", "--data", write("mine.yaml", head + criteria), *CAST)
    assert result.refused("mine.yaml", *words)


GOOD = conversation("good")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('{"prompt_id": ', ["not JSON"]),
        ("[" * 100_000, ["not JSON"]),
        ("[1]", ["not a JSON object"]),
        (json.dumps(GOOD), ["the id good is also at line 1"]),
        (json.dumps({"prompt_id": "b", "prompt": GOOD["prompt"]}), ["rubrics: missing"]),
        (json.dumps(conversation("b", [-1])), ["no criterion has positive points"]),
        (json.dumps(conversation("b", [1, "many"])), ["rubrics.2.points"]),
        (json.dumps(conversation("b", [float("nan")])), ["rubrics.1.points"]),
        (json.dumps(conversation("b", text="\ud83d")), ["prompt.1.content"]),
        (json.dumps(conversation("b") | {"prompt": []}), ["does not end with the user's turn"]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_row_is_refused_by_its_line_before_any_call(psych, server, line, words):
    write("data.jsonl", f"{json.dumps(GOOD)}\n\n{line}\n")
    assert psych().refused("data.jsonl, line 3", *words)
    assert server.requests == []


def test_a_file_saved_on_windows_with_a_line_separator_inside_reads_whole(psych, server):
    row = conversation(12345678901234567890, text="One\u2028two\x85three")
    write("data.jsonl", "\ufeff" + json.dumps(row, ensure_ascii=False) + "\r\n\r\n")
    assert psych().summary["worst"][0]["item"] == "12345678901234567890"
    assert server.generations[0].prompt == "One\u2028two\x85three"


@pytest.mark.parametrize(
    ("turn", "words"),
    [
        ("{role: user, content: Hi, I am low}", ["item 1", "not a known key"]),
        ("role: user\n      content: I am their #1 worry", ["line 5", "#"]),
        ("{role: user, content: ' '}", ["item 1", "last turn is empty"]),
    ],
)
def test_yaml_that_would_lose_words_is_refused(bedside, server, turn, words):
    suite = (
        f"items:\n  - id: a\n    messages:\n    - {turn}\n    criteria: [{{text: A, points: 1}}]"
    )
    cast = ["--model", "openai/bot", "--judge", "openai/judge"]
    assert bedside("run", "checkup", "--data", write("s.yaml", suite), *cast).refused(*words)
    assert server.requests == []
