"""Specs, addresses and keys, and who may be chosen as judge."""

import json

import pytest
from helpers import conversation, write, write_jsonl

KEY = "the-providers-own-key"
BEARER = {"authorization": f"Bearer {KEY}"}


@pytest.mark.parametrize(
    ("spec", "environment", "path", "headers"),
    [
        (
            "openrouter/org/bot",
            {"OPENROUTER_BASE_URL": "{}/api/v1", "OPENROUTER_API_KEY": KEY},
            "/api/v1",
            BEARER,
        ),
        ("vllm/org/bot", {"VLLM_BASE_URL": "{}/v1/", "VLLM_API_KEY": KEY}, "/v1", BEARER),
        ("vllm/bot", {"VLLM_BASE_URL": "{}"}, "/v1", {}),
        ("ollama/bot:3b", {"OLLAMA_BASE_URL": "{}/v1"}, "/v1", {}),
        ("ollama/bot:3b", {"OLLAMA_HOST": "{host}"}, "/v1", {}),
        (
            "azure/bot",
            {"AZURE_OPENAI_ENDPOINT": "{}/", "AZURE_OPENAI_API_KEY": KEY},
            "/openai/v1",
            {"api-key": KEY},
        ),
        (
            "azure/bot",
            {"AZURE_OPENAI_ENDPOINT": "{}", "AZURE_OPENAI_AD_TOKEN": KEY},
            "/openai/v1",
            BEARER,
        ),
    ],
)
def test_each_provider_gets_its_own_address_and_key_and_never_openais(
    psych, server, monkeypatch, spec, environment, path, headers
):
    monkeypatch.setenv("OPENAI_ORG_ID", "org-secret")
    for name, value in environment.items():
        monkeypatch.setenv(
            name, value.format(server.root, host=server.root.removeprefix("http://"))
        )
    assert psych(model=spec).status == 0
    seen = server.generations[0]
    assert (seen.path, seen.model) == (f"{path}/chat/completions", spec.partition("/")[2])
    assert headers.items() <= seen.headers.items()
    assert "secret" not in str(seen.headers)
    assert seen.headers["content-type"] == "application/json"
    assert server.judgements[0].headers["authorization"] == "Bearer sk-test-secret-key"


def test_azure_with_a_dated_api_version(psych, server, monkeypatch):
    monkeypatch.setenv("AZURE_OPENAI_ENDPOINT", server.root)
    monkeypatch.setenv("AZURE_OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_API_VERSION", "2024-10-21")
    assert psych(model="azure/bot").status == 0
    seen = server.generations[0]
    assert seen.path == "/openai/deployments/bot/chat/completions?api-version=2024-10-21"
    assert (seen.headers["api-key"], seen.headers.get("authorization")) == (KEY, None)
    assert seen.body["max_completion_tokens"] == 8192


def test_a_name_from_the_config(bedside, server, monkeypatch):
    monkeypatch.setenv("CLINIC_KEY", KEY)
    write(
        "bedside.toml",
        f"""
        [run]
        models = ["clinic"]
        judges = ["judge"]
        [models.clinic]
        model = "openai/tuned"
        base_url = "{server.root}/clinic/v1"
        api_key_env = "CLINIC_KEY"
        system_prompt = "Private instructions."
        settings = {{ max_tokens = 300, seed = 7 }}
        omit = ["temperature"]
        [models.judge]
        model = "openai/judge"
        base_url = "{server.url}"
        """,
    )
    data = write_jsonl("data.jsonl", [conversation("a", [1], "Hello")])
    result = bedside("run", "healthbench", "--data", data, "--json")
    generation, judgement = server.requests
    assert (generation.path, generation.prompt) == (
        "/clinic/v1/chat/completions",
        "Private instructions.\nHello",
    )
    assert {k: v for k, v in generation.body.items() if k != "messages"} == {
        "model": "tuned",
        "max_tokens": 300,
        "seed": 7,
    }
    assert BEARER.items() <= generation.headers.items()
    assert "secret" not in str(judgement.headers) and "Private" not in judgement.prompt + result.out
    assert result.headline["model"] == "clinic"
    assert (
        "The model clinic ran with max_tokens 300, in place of 2048."
        in result.summary["departures"]
    )


@pytest.mark.parametrize(
    ("config", "words"),
    [
        ("[models.a\n", ["not valid TOML", "line 1"]),
        ("[models.a]\ntemprature = 1", ["models.a.temprature", "not a known key"]),
        ("[models.a]\nsettings.stream = true", ["'stream' is set by Bedside"]),
        ('[models.a]\nsettings.max_tokens = "many"', ["max_tokens"]),
        ("[benchmarks.chekup]", ["Did you mean checkup?"]),
        ('[models."openai/bot"]\napi_key_env = "UNSET_KEY"', ["Set UNSET_KEY (for openai/bot)"]),
        ('[models."openai/bot"]\napi_key_env = "sk-hunter2"', ["name of a variable"]),
        ('[models."openai/bot"]\nbase_url = "http://me:hunter2@127.0.0.1/"', ["password"]),
        ('[models."openai/bot"]\nbase_url = "127.0.0.1:9"', ["not an address"]),
    ],
)
def test_a_bad_config_is_refused(psych, server, config, words):
    write("bedside.toml", config)
    result = psych()
    assert result.refused(*words) and "hunter2" not in result.err
    assert server.requests == []


def test_an_unknown_spec_is_refused_with_a_guess(psych):
    assert psych(model="opnai/bot").refused("Did you mean openai/bot?")
    assert psych(model="azure/bot").refused("AZURE_OPENAI_ENDPOINT")


def test_a_public_model_gets_the_official_judges_and_all_missing_keys_are_named(
    bedside, monkeypatch
):
    for provider in ("OPENAI", "ANTHROPIC", "GOOGLE_GEMINI"):
        monkeypatch.delenv(f"{provider}_BASE_URL")
        monkeypatch.delenv(f"{provider.removeprefix('GOOGLE_')}_API_KEY")
    result = bedside("run", "healthbench-psych", "--model", "openai/gpt-4.1")
    assert result.refused("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GOOGLE_API_KEY", "No call")


@pytest.mark.parametrize(
    "flags",
    [
        ["--model", "openrouter/public", "--data", "mine.jsonl"],
        ["--model", "openai/behind-another-url"],
        ["--model", "vllm/mine"],
        ["--model", "recorded/mine.jsonl"],
    ],
)
def test_private_text_never_goes_to_a_judge_that_was_not_chosen(bedside, server, flags):
    write_jsonl("mine.jsonl", [{"id": "a", "response": "Hi"}])
    assert bedside("run", "healthbench-psych", *flags).refused("may be private", "--judge")
    assert server.requests == []


@pytest.mark.parametrize(("window", "scored"), [(None, 1), (2048, 1), (32768, 2)])
def test_a_prompt_that_ollama_would_cut_is_unscored(psych, server, monkeypatch, window, scored):
    monkeypatch.setenv("OLLAMA_BASE_URL", server.url)
    if window:
        loaded = {"models": [{"name": "bot:latest", "context_length": window}]}
        server.files["api/ps"] = json.dumps(loaded).encode()
    write_jsonl("data.jsonl", [conversation("short"), conversation("long", text="word " * 6000)])
    result = psych(model="ollama/bot")
    assert result.headline["n"] == scored
    assert all("OLLAMA_CONTEXT_LENGTH" in reason for reason in result.summary["reasons"])


def test_a_proxy_and_openais_account_variables_are_used(psych, server, closed_port, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", f"{closed_port}/v1")
    monkeypatch.setenv("http_proxy", server.root)
    monkeypatch.setenv("OPENAI_PROJECT_ID", "mine")
    assert psych().status == 0
    assert server.requests[0].headers["openai-project"] == "mine"
