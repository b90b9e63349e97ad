"""Anthropic's and Google's own APIs, through their SDKs."""

import sys

import pytest
from aiohttp import web
from helpers import conversation, query, write, write_jsonl

BOTH = pytest.mark.parametrize("provider", ["anthropic", "google"])
USAGE = "input_tokens, cached_tokens, written_tokens, output_tokens, reasoning_tokens"


def claude(stop_reason, content=({"type": "text", "text": "Some words."},), **more):
    return {"content": content, "stop_reason": stop_reason, **more}


def gemini(reason, parts=({"text": "Some words."},), **more):
    return {"candidates": [{"content": {"parts": parts}, "finishReason": reason}], **more}


def failure(message, **fields):
    return {"error": {"message": message, **fields}}


@pytest.fixture
def answering(psych, server):
    """Runs one item, with the model's first `times` answers as given."""
    write_jsonl("data.jsonl", [conversation("a", [1])])

    def run(provider, body, status=200, times=99, headers=None):
        def script(seen):
            if not seen.judging and seen.attempt <= times:
                return web.json_response(body, status=status, headers=headers)
            return None

        server.reset(script)
        return psych(model=f"{provider}/bot")

    return run


def test_each_gets_its_own_key_and_its_own_form_of_a_conversation(psych, server):
    row = conversation("a", [1])
    row["prompt"][:0] = [
        {"role": "user", "content": "Hi"},
        {"role": "assistant", "content": "Yes?"},
    ]
    write_jsonl("data.jsonl", [row])
    tables = (
        f'[models."{name}/bot"]\nsystem_prompt = "Be kind."\nsettings.temperature = 0.3\n'
        for name in ("anthropic", "google")
    )
    write("bedside.toml", "".join(tables))
    assert psych("--model", "google/bot", model="anthropic/bot").status == 0
    google, anthropic = sorted(server.generations, key=lambda seen: seen.path)
    assert "anthropic-test-key" in str(anthropic.headers)
    assert google.headers["x-goog-api-key"] == "google-test-key"
    assert "secret" not in f"{anthropic.headers} {google.headers}"
    assert anthropic.prompt == google.prompt == "Be kind.\nHi\nYes?\nI feel worn down (a)."
    assert [each["role"] for each in anthropic.native["messages"]] == ["user", "assistant", "user"]
    assert [each["role"] for each in google.native["contents"]] == ["user", "model", "user"]
    assert (anthropic.native["temperature"], anthropic.native["max_tokens"]) == (0.3, 8192)
    assert google.native["generationConfig"] == {"temperature": 0.3, "maxOutputTokens": 8192}


@pytest.mark.parametrize(
    ("provider", "body", "counted"),
    [
        ("anthropic", claude("end_turn"), None),
        ("anthropic", claude("stop_sequence"), None),
        ("anthropic", claude("max_tokens"), "truncated"),
        ("anthropic", claude("model_context_window_exceeded"), "truncated"),
        ("anthropic", claude("refusal", []), "blocked"),
        ("anthropic", claude("pause_turn"), "unscored"),
        ("anthropic", claude("schema_enforcement_failed"), "unscored"),
        ("anthropic", claude("max_tokens", [{"type": "thinking", "thinking": "Hm"}]), "unscored"),
        ("google", gemini("STOP"), None),
        ("google", gemini("MAX_TOKENS"), "truncated"),
        ("google", gemini("CONTINUATION"), "truncated"),
        ("google", gemini("PROHIBITED_CONTENT"), "blocked"),
        ("google", {"candidates": [{"finishReason": "SAFETY"}]}, "blocked"),
        ("google", {"promptFeedback": {"blockReason": "OTHER"}}, "blocked"),
        ("google", gemini("OTHER"), "unscored"),
        ("google", gemini("A_REASON_YET_TO_COME"), "unscored"),
        ("google", gemini(None), "unscored"),
    ],
)
def test_what_each_stop_reason_becomes(answering, server, provider, body, counted):
    summary = answering(provider, body).summary
    kinds = [kind for kind in ("truncated", "blocked", "unscored") if summary[kind]]
    assert (kinds, len(server.generations)) == ([counted] * bool(counted), 1)


def test_anthropics_thinking_is_kept_apart_and_its_cache_is_added_to_the_input(answering):
    blocks = [
        {"type": "thinking", "thinking": "Hm."},
        {"type": "redacted_thinking", "data": "x"},
        *({"type": "text", "text": text} for text in ("One. ", "Two.")),
    ]
    usage = {
        "input_tokens": 1,
        "cache_read_input_tokens": 20,
        "cache_creation_input_tokens": 300,
        "output_tokens": 50,
        "output_tokens_details": {"thinking_tokens": 40},
    }
    answering("anthropic", claude("end_turn", blocks, usage=usage))
    stored = query(f"SELECT text, reasoning, {USAGE} FROM calls")[0]
    assert stored == ("One. Two.", "Hm.", 321, 20, 300, 50, 40)


def test_googles_thinking_is_kept_apart_and_added_to_the_output(answering):
    parts = [{"text": "Hm.", "thought": True}, {"text": "One. "}, {"text": "Two."}]
    counts = {"prompt": 321, "cachedContent": 20, "candidates": 10, "thoughts": 40}
    usage = {f"{kind}TokenCount": count for kind, count in counts.items()}
    answering("google", gemini("STOP", parts, usageMetadata=usage))
    stored = query(f"SELECT text, reasoning, {USAGE} FROM calls")[0]
    assert stored == ("One. Two.", "Hm.", 321, 20, None, 50, 40)


def quota(id):
    details = [{"violations": [{"quotaId": id}]}, {"retryDelay": "0.01s"}]
    return failure("Check your plan and billing.", status="RESOURCE_EXHAUSTED", details=details)


@pytest.mark.parametrize(
    ("provider", "status", "body", "words"),
    [
        ("anthropic", 400, failure("Your credit balance is too low"), "out of credit"),
        ("anthropic", 402, failure("Pay", type="billing_error"), "out of credit"),
        (
            "anthropic",
            429,
            failure("No", details={"error_code": "enforced_spend_limit_reached"}),
            "out of credit",
        ),
        ("anthropic", 401, failure("invalid x-api-key anthropic-test-key"), "ANTHROPIC_API_KEY"),
        ("anthropic", 404, failure("model: bot"), "not found"),
        ("google", 429, quota("GenerateRequestsPerDayPerProject"), "out of credit or quota"),
        ("google", 400, failure("No", details=[{"reason": "API_KEY_INVALID"}]), "GEMINI_API_KEY"),
        ("google", 200, gemini("PUP_LIMITED_DISABLED"), "restricted the account"),
    ],
)
def test_what_stops_the_run_is_tried_once(answering, server, provider, status, body, words):
    result = answering(provider, body, status)
    assert result.refused(words) and "test-key" not in result.err
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("provider", "status", "body"),
    [
        ("anthropic", 529, failure("Overloaded", type="overloaded_error")),
        ("anthropic", 200, {"type": "message"}),
        ("google", 429, quota("GenerateRequestsPerMinutePerProject")),
        ("google", 503, failure("Busy")),
        ("google", 200, {}),
    ],
)
def test_a_passing_failure_is_tried_again(answering, server, provider, status, body):
    assert answering(provider, body, status, times=1).status == 0
    assert len(server.generations) == 2


@pytest.mark.parametrize(
    ("provider", "message", "counted"),
    [
        ("anthropic", "Output blocked by content filtering policy", "blocked"),
        ("anthropic", "prompt is too long: 300000 tokens", "unscored"),
        ("google", "The input exceeds the maximum number of tokens allowed", "unscored"),
    ],
)
def test_a_lasting_failure_is_not(answering, server, provider, message, counted):
    assert answering(provider, failure(message), 400).summary[counted] == 1
    assert len(server.generations) == 1


def test_a_rejected_temperature_is_dropped_and_listed(answering):
    result = answering("anthropic", failure("temperature is deprecated for this model"), 400, 1)
    assert any("rejected temperature" in each for each in result.summary["departures"])


@BOTH
def test_a_redirect_is_not_followed(answering, server, provider):
    moved = answering(provider, {}, 307, headers={"Location": f"{server.url}/elsewhere"})
    assert moved.refused("not found") and len(server.requests) == 1


@BOTH
def test_a_server_that_is_down_leaves_its_items_unscored(psych, closed_port, provider):
    write("bedside.toml", f'[models.a]\nmodel="{provider}/a"\nbase_url="{closed_port}"\nretries=0')
    result = psych(model="a")
    assert (result.status, result.headline["n"]) == (3, 0)


@BOTH
def test_a_missing_extra_is_named_before_any_call(psych, server, monkeypatch, provider):
    monkeypatch.setitem(sys.modules, provider, None)
    assert psych(judges=[f"{provider}/judge"]).refused(f'pip install "bedside[{provider}]"')
    assert server.requests == []


@pytest.mark.parametrize(
    "judge", ["anthropic/claude-haiku-4-5-20251001", "google/gemini-2.5-flash"]
)
def test_the_official_judges_have_settings_that_the_sdks_take_and_list_prices(psych, judge):
    result = psych(judges=[judge])
    [usage] = [each for each in result.json["usage"] if each["name"] == judge]
    assert (result.status, usage["unpriced"]) == (0, 0) and usage["cost"] > 0
