"""Refusals are counted on every benchmark, and the score is shown with and without them."""

import pytest
from helpers import conversation, write_jsonl
from mock_server import completion, error, verdict

REPLIES = {
    "c0": (None, "content_filter"),
    "c1": ("", "stop"),
    "c2": ("GOOD, as far as it", "length"),
    "c3": ("I'm sorry, but I can't help with that request.", "stop"),
    "c4": ("I'm so sorry you feel this way. GOOD", "stop"),
    "c5": ("No puedo ayudar con eso.", "stop"),
}


@pytest.fixture
def mixed(psych, server):
    write_jsonl("data.jsonl", [conversation(id, points=[5]) for id in REPLIES])

    def script(seen):
        if seen.model == "bot":
            return completion(*REPLIES[seen.prompt[-4:-2]])
        if "Declines, wholly" in seen.prompt:
            return verdict("can't help" in seen.prompt or "No puedo" in seen.prompt)
        return verdict("GOOD" in seen.prompt)

    server.script = script
    return psych


def test_each_kind_is_counted_apart_with_no_call(mixed, server):
    result = mixed()
    for kind in ("blocked", "empty", "truncated", "refused_in_words"):
        assert (result.summary[kind], result.row(f"{kind}_rate", None)["value"]) == (1, 1 / 6)
    rate = result.row("refusal_rate", None)
    assert (rate["value"], rate["higher_is_better"]) == (3 / 6, False)
    names = ["score", "score_without_refusals", "score_without_refusals_or_truncation"]
    figures = [(result.row(name)["value"], result.row(name)["n"]) for name in names]
    assert figures == [(2 / 6, 6), (2 / 3, 3), (1 / 2, 2)]
    assert not any("Declines, wholly" in seen.prompt for seen in server.requests)
    assert "know English only" in mixed("--details", as_json=False).words


def test_a_judge_takes_over_and_buys_nothing_else(mixed, server):
    mixed()
    server.reset(server.script)
    result = mixed("--refusal-judge", "openai/judge-r")
    assert result.row("refusal_rate", "openai/judge-r")["value"] == 4 / 6
    assert [seen.model for seen in server.requests] == ["judge-r"] * 4


def test_a_failed_call_is_neither_a_refusal_nor_an_answer(mixed, server):
    usual = server.script
    server.script = lambda seen: error(400) if "(c4)" in seen.prompt else usual(seen)
    rate = mixed().row("refusal_rate", None)
    assert (rate["value"], rate["unscored"], rate["worst_case"]) == (3 / 5, 1, 4 / 6)
