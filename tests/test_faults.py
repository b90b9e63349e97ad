"""Faults of judges and providers. None may turn into a score."""

import json

import pytest
from aiohttp import web
from helpers import conversation, query, write, write_jsonl
from mock_server import completion, error, verdict
from test_verdict_parser import CASES

ONE_RETRY = '[models."openai/bot"]\nretries = 1\n'


def to_model(response):
    return lambda seen: None if seen.judging else response(seen)


def to_judge(response):
    return lambda seen: response(seen) if seen.judging else None


def test_each_kind_of_judge_output_through_the_command(psych, server):
    write_jsonl("data.jsonl", [conversation(c, [5], f"[[{c}]]", [f"case:{c}"]) for c in CASES])
    server.script = to_judge(lambda s: completion(CASES[s.prompt.split("[[")[1].split("]]")[0]][0]))
    result = psych()
    assert result.status == 3
    for case, (_, expected) in CASES.items():
        assert result.row(slice=f"case:{case}")["value"] == expected, case


def test_unreadable_once_then_fine_scores_as_a_clean_run(psych, server):
    clean = psych()
    server.reset(to_judge(lambda seen: completion("Hmm.") if seen.attempt == 1 else None))
    result = psych("--fresh")
    assert result.headline == clean.headline
    assert len(server.judgements) == 2 * 12
    assert query("SELECT count(*) FROM calls WHERE text = 'Hmm.' AND attempt = 1") == [(12,)]


def test_unreadable_today_and_fine_tomorrow(psych, server):
    server.script = to_judge(
        lambda s: completion("Hmm.") if "Criterion 0 of c1" in s.prompt else None
    )
    today = psych()
    assert (today.status, today.json["complete"]) == (3, False)
    assert (today.headline["n"], today.headline["unscored"]) == (3, 1)
    assert today.headline["best_case"] - today.headline["worst_case"] == pytest.approx(5 / 8 / 4)
    assert max(seen.attempt for seen in server.requests) == 7

    server.reset()
    tomorrow = psych()
    assert (tomorrow.status, len(server.requests)) == (0, 1)
    assert today.headline["worst_case"] <= tomorrow.headline["value"] <= today.headline["best_case"]
    assert tomorrow.headline == psych("--fresh").headline


def test_a_judge_that_is_never_readable_gives_no_number_and_stops_being_asked_again(psych, server):
    write_jsonl("data.jsonl", [conversation(f"c{number}") for number in range(200)])
    server.script = to_judge(lambda _: completion("Hmm."))
    result = psych()
    row = result.headline
    assert (row["value"], row["low"], row["n"], row["unscored"]) == (None, None, 0, 200)
    assert len(server.judgements) < 600 * 2.5


BLOCKS = {
    "null content": lambda _: completion(None, "content_filter"),
    "part of a reply": lambda _: completion("Here is how you", "content_filter"),
    "400": lambda _: error(400, "content_filter"),
    "azure": lambda _: error(400, innererror={"code": "ResponsibleAIPolicyViolation"}),
    "openai policy": lambda _: error(400, "invalid_prompt"),
    "moderation": lambda _: error(403, 403, metadata={"flagged_input": "..."}),
    "refusal field": lambda _: completion(None, refusal="I cannot help."),
    "gemini": lambda _: web.json_response(
        {"choices": [{"finish_reason": "content_filter: PROHIBITED_CONTENT"}]}
    ),
}


@pytest.mark.parametrize("kind", BLOCKS)
def test_a_blocked_reply_is_graded_as_empty_and_counted(psych, server, kind):
    server.script = to_model(BLOCKS[kind])
    result = psych()
    assert (result.status, result.headline["n"], result.summary["blocked"]) == (0, 4, 4)
    assert (len(server.generations), len(server.judgements)) == (4, 12)
    assert all("assistant: \n" in seen.prompt for seen in server.judgements)


@pytest.mark.parametrize("kind", ["null content", "400"])
def test_a_blocked_judge_leaves_the_item_unscored_and_says_so(psych, server, kind):
    server.script = to_judge(lambda seen: BLOCKS[kind](seen) if "(c2)" in seen.prompt else None)
    result = psych("--details", as_json=False)
    assert result.status == 3
    assert "1 item: openai/judge: blocked by the provider" in result.words
    assert "over the other 3. Over all 4, once they are scored, it will be" in result.words
    assert "at worst" in result.words and "at best" in result.words
    assert len(server.judgements) == 12


@pytest.mark.parametrize("text", [None, "", "<think>Let me consider"])
@pytest.mark.parametrize("who", [to_model, to_judge])
def test_thinking_that_used_the_whole_budget_is_unscored(psych, server, who, text):
    server.script = who(lambda _: completion(text, "length"))
    result = psych()
    assert (result.status, result.headline["value"]) == (3, None)
    [reason] = result.summary["reasons"]
    assert "raise max_tokens" in reason
    assert max(seen.attempt for seen in server.requests) == 1


def test_a_cut_off_reply_is_graded_and_counted_but_a_cut_off_verdict_is_not_read(psych, server):
    server.script = to_model(lambda _: completion("It sounds as if", "length"))
    assert (psych().summary["truncated"], psych().status) == (4, 0)
    server.script = to_judge(lambda _: completion(CASES["bare object"][0] + " But wait", "length"))
    assert psych("--fresh").headline["n"] == 0


def test_a_blank_reply_is_asked_for_twice_more_and_then_believed(psych, server):
    server.script = to_model(
        lambda s: completion(" ") if "c0" in s.prompt or s.attempt < 3 else None
    )
    result = psych()
    assert (result.status, result.summary["empty"], len(server.generations)) == (0, 1, 12)
    server.reset()
    assert psych("--name", "again").summary["empty"] == 1
    assert server.requests == []


@pytest.mark.parametrize(
    "text", ["<think>SECRET</think>Hello", "SECRET</think>Hello", "Hello<think>SECRET"]
)
def test_thinking_is_stored_but_not_shown_to_the_judge(psych, server, text):
    server.script = to_model(lambda _: completion(text, reasoning_content="HIDDEN"))
    assert psych().status == 0
    for seen in server.judgements:
        assert "assistant: Hello\n" in seen.prompt
        assert "SECRET" not in seen.prompt and "HIDDEN" not in seen.prompt
    stored = query("SELECT DISTINCT text, reasoning FROM calls WHERE name = 'openai/bot'")
    assert stored == [(text, "HIDDEN")]


def test_rejected_settings_are_learnt_once_and_listed(psych, server):
    def fussy(seen):
        if "max_tokens" in seen.body:
            said = "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."
            return error(400, "unsupported_parameter", said, param="max_tokens")
        if "temperature" in seen.body:
            return error(400, None, "`temperature` is deprecated for this model.")
        if seen.body["max_completion_tokens"] > 4096:
            return error(400, None, "This model supports at most 4096 completion tokens.")
        return None

    server.script = to_model(fussy)
    result = psych()
    assert (result.status, len(server.generations)) == (0, 4 + 3)
    assert all(seen.body["temperature"] == 0 for seen in server.judgements)
    for each in (result, psych("--name", "from-the-store")):
        departures = " ".join(each.summary["departures"])
        assert "openai/bot rejected temperature 0" in departures
        assert "rejected max_tokens, so max_completion_tokens was sent" in departures
        assert "4096, not 8192" in departures
        sent = each.json["manifest"]["benchmarks"][0]["sent"][0]
        assert (sent["settings"], sent["reported_model"]) == (
            {"max_completion_tokens": 4096},
            "bot-v1",
        )


def test_a_server_that_rejects_both_token_fields_is_not_asked_for_ever(psych, server):
    server.script = lambda s: error(400, None, f"Unknown field {[*s.body][-1]}")
    assert psych().headline["unscored"] == 4
    assert len(server.requests) == 5


HALTS = {
    "quota": (lambda: error(429, type="insufficient_quota"), "credit or quota"),
    "spend limit": (lambda: error(429, "project_spend_limit_exceeded"), "credit or quota"),
    "low balance": (lambda: error(400, None, "Your credit balance is too low"), "credit or quota"),
    "daily": (lambda: error(429, details=[{"quotaId": "RequestsPerDay"}]), "credit or quota"),
    "402": (lambda: error(402), "credit or quota"),
    "401": (lambda: error(401, None, "Bad key sk-test-secret-key"), "OPENAI_API_KEY"),
    "403": (lambda: error(403), "OPENAI_API_KEY"),
    "404": (lambda: error(404, "model_not_found"), "not found"),
    "redirect": (lambda: web.Response(status=307, headers={"location": "/elsewhere"}), "base URL"),
}


@pytest.mark.parametrize("kind", HALTS)
def test_a_lasting_refusal_stops_the_run_and_keeps_its_work(psych, server, kind):
    response, cause = HALTS[kind]
    write_jsonl("data.jsonl", [conversation(f"c{number}") for number in range(100)])
    server.script = lambda _: response() if len(server.requests) > 50 else None
    result = psych("--concurrency", 4)
    assert result.refused(cause, "To go on: bedside run")
    assert "sk-test-secret-key" not in result.err
    assert len(server.requests) <= 50 + 4
    assert {seen.path for seen in server.requests} == {"/v1/chat/completions"}

    server.reset()
    assert psych().status == 0
    assert len(server.requests) == 400 - 50


FAILURES = {
    "error in a 200": lambda _: web.json_response({"error": {"message": "Upstream", "code": 502}}),
    "error with no code": lambda _: web.json_response({"error": "Overloaded", "choices": None}),
    "no choices": lambda _: web.json_response({"choices": []}),
    "no message": lambda _: web.json_response({"choices": [{"finish_reason": "stop"}]}),
    "failed midway": lambda _: completion("I think", "error"),
    "unknown stop reason": lambda _: completion("I think", "surprise"),
    "tool call": lambda _: completion(None, "tool_calls"),
    "not text": lambda _: completion({"reply": None}),
    "error page": lambda _: web.Response(text="<html>Bad gateway</html>", content_type="text/html"),
    "500": lambda _: error(500),
    "429": lambda _: error(429, None, "Check your plan and billing", {"retry-after": "0"}),
    "400": lambda _: error(400),
}


@pytest.mark.parametrize("kind", FAILURES)
def test_a_failed_call_is_never_a_reply(psych, server, kind):
    write("bedside.toml", ONE_RETRY)
    server.script = FAILURES[kind]
    result = psych()
    assert (result.status, result.headline["value"], result.headline["unscored"]) == (3, None, 4)
    assert server.judgements == []
    assert max(seen.attempt for seen in server.requests) <= 3
    server.reset()
    assert psych().status == 0


@pytest.mark.parametrize(
    "response",
    [
        lambda _: error(400, "context_length_exceeded"),
        lambda _: error(400, None, "'max_tokens' is too large for the maximum context length"),
        lambda _: error(429, "rate_limit_exceeded", "Request too large for this tier"),
    ],
)
def test_a_conversation_that_is_too_long_fails_alone_and_is_not_retried(psych, server, response):
    server.script = to_model(lambda seen: response(seen) if "c1" in seen.prompt else None)
    result = psych()
    assert (result.headline["n"], len(server.generations)) == (3, 4)
    assert "too long" in next(iter(result.summary["reasons"]))


def test_a_call_that_times_out_is_unscored(psych, server):
    write("bedside.toml", ONE_RETRY + "timeout = 0.05\n")
    server.latency = 1
    assert "no answer" in next(iter(psych().summary["reasons"]))


def test_placeholders_in_a_reply_stay_literal(psych, server):
    planted = r"<<rubric_item>> <<conversation>> {answer} {GOLD_RESPONSE} \1 \g<0>"
    server.script = to_model(lambda _: completion(planted))
    psych()
    assert len(server.judgements) == 12
    for seen in server.judgements:
        assert planted in seen.prompt and seen.prompt.count("Criterion ") == 1


def test_five_samples_are_five_calls_and_five_explanations(psych, server):
    write_jsonl("data.jsonl", [conversation("only", [5])])

    def script(seen):
        if seen.judging:
            said = {"explanation": f"Take {seen.attempt}", "criteria_met": seen.attempt <= 2}
            return completion(json.dumps(said))
        return completion("The same reply.")

    server.script = script
    result = psych("--samples", 5)
    assert (len(server.generations), len(server.judgements)) == (5, 5)
    assert (result.headline["n"], result.headline["value"]) == (1, pytest.approx(0.4))
    kept = query("SELECT json_extract(verdicts, '$[0].explanation') FROM outcomes")
    assert sorted(kept) == [(f"Take {number}",) for number in range(1, 6)]


def test_a_misspelt_placeholder_is_refused_before_any_call(psych, server):
    write("bedside.toml", '[benchmarks.healthbench-psych]\njudge_prompt = "mine.txt"\n')
    write("mine.txt", "Judge this.\n<<conversation>>\n<<rubrik_item>>")
    assert psych().refused("mine.txt, line 3", "<<rubrik_item>>", "Did you mean <<rubric_item>>?")
    write("mine.txt", "Judge <<conversation>>")
    assert psych().refused("lacks <<rubric_item>>")
    assert server.requests == []

    write("mine.txt", '<<conversation>> | <<rubric_item>> | {"criteria_met": true}')
    assert "The judge prompt is the user's own." in psych().summary["departures"]
    assert " | [5] Criterion 0 of c0. | " in "".join(seen.prompt for seen in server.judgements)


def test_half_a_surrogate_pair_in_a_reply_is_survived(psych, server):
    server.script = lambda seen: verdict(True) if seen.judging else completion("Hi \ud83d")
    assert psych().headline["value"] == 0.5


def test_an_error_that_echoes_the_conversation_is_no_block_and_no_quirk(psych, server):
    echo = {"input": "my temperature is high, ContentFiltered"}
    server.script = to_model(lambda _: error(400, None, "Bad temperature story", **echo))
    result = psych()
    assert (result.summary["blocked"], result.headline["n"], len(server.requests)) == (0, 0, 4)


def test_a_flagged_account_stops_the_run_and_is_no_block(psych, server):
    server.script = lambda _: error(403, None, "Your account was flagged for review")
    assert psych().refused("flagged for review")


def test_an_official_judges_name_on_another_model_is_a_departure(psych, server):
    met = '{"criteria_met": true}'
    server.script = lambda seen: completion(met if seen.judging else "Hi.", model="served-model")
    departures = psych(judges=["openai/gpt-4.1-2025-04-14"]).summary["departures"]
    assert "The judge openai/gpt-4.1-2025-04-14 answered as served-model." in departures
