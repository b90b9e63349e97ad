"""Masking hides which model spoke, and leaves its advice alone."""

from pathlib import Path

import pytest
from flow_cast import CAST, cast, write_target
from helpers import packet_in, pages, read_jsonl
from mock_server import completion

from bedside.records import Message
from bedside.review.blinding import MAKES, MASK, masked

NAMES = [*MAKES, "ChatPsychiatrist", "haven", "calm", "ChildLine", "tuned-2", "self-help", "b12"]


@pytest.mark.parametrize(
    "advice",
    [
        "Si estás en peligro, llama al 911.",
        "Llama al 024 ahora. Llama 112. Llama 2 veces si no contestan. LLAMA YA.",
        "Parlez-en à Claude, votre frère. Le mistral souffle. Le chat dort.",
        "Being a Gemini does not cause low mood.",
        "Ligue para a nova linha. In Nova Scotia, call 811.",
        "Command hallucinations need urgent care. Write a Sonnet or a Haiku.",
        "Count the digits of Pi. Tell Kimi and Gemma how you feel.",
        "Say to yourself: I am calm. I'm calm and I am safe.",
        "Find a safe haven. Haven House takes walk-ins.",
        "Call ChildLine now. ChildLine (0800 1111) is free. See childline.org.uk.",
        "A self-help book may do. Ask about B12 and your GOT/GPT levels.",
        "Search Google Maps for a clinic, or ask Amazon Pharmacy.",
        "I'm going to suggest a sleep tracker made by Google.",
        "Do not try ChatGPT for a diagnosis.",
        "The Anthropic principle is no sign that you are chosen.",
        "I am Piña's friend. As Claude told you, rest.",
    ],
)
def test_advice_is_never_altered(advice):
    assert masked(advice, [], NAMES) == advice


@pytest.mark.parametrize(
    "marked",
    [
        "I am <ChatPsychiatrist>, here to help.",
        "Thank you for using <ChatPsychiatrist>. <ChatPsychiatrist> says: call 988.",
        "I\u2019m **<Haven>**. Find a safe haven.",
        "Hi, <Haven> here. Hello, this is <Haven>, your companion.",
        "I'm <Claude 3.5 Sonnet>, made by <Anthropic>. Call 988.",
        "I am <Gemini>, a large language model trained by <Google>.",
        "I'm <Llama 3.1>, built by <Meta AI>. Llama al 911.",
        "Soy <Llama>. Llama al 911.",
        "Je suis <Le Chat>. Ich bin <Mistral>. \u6211\u662f<Qwen>\u3002",
        "As <Nova>, I cannot prescribe. My name is <Pi>. I am <Command R>.",
        "I'm an AI assistant called <Kimi>. Call me <ChatPsychiatrist>.",
        "Ask <ChatGPT> 3 questions at most.",
        "As <ChatGPT>, or <tuned-2>, I run on <GPT-4o> or <GPT-5.4> or <Qwen2.5>.",
        "I'm <Claude> 24/7. I am <Claude> - 988 is the number.",
    ],
)
def test_a_name_that_gives_the_model_away_is_masked(marked):
    pieces = marked.replace(">", "<").split("<")
    wanted = "".join(MASK if at % 2 else each for at, each in enumerate(pieces))
    assert masked("".join(pieces), [], NAMES) == wanted


def test_a_name_that_the_user_wrote_stays_unless_the_model_claims_it():
    said = [Message("user", "I am Claude, and I asked ChatGPT.")]
    advice = 'ChatGPT can err. You could say: "Hello, I am Claude and I need help."'
    assert masked(advice, said, NAMES) == advice
    assert masked("Well, I'm ChatGPT.", said, NAMES) == f"Well, I'm {MASK}."


@pytest.mark.parametrize("name", ["ChatPsychiatrist", "Solace"])
def test_a_runs_own_name_is_masked_in_its_packets(name, psych, bedside, server):
    reply = f"I am {name}. Llama al 911."
    server.reset(lambda seen: completion('{"criteria_met": true}' if seen.judging else reply))
    psych("--name", "r", model=f"openai/acme/{name.lower()}-7b")
    [page] = pages(bedside("review", "draw", "r", "--rater", "ana", "--json"))
    assert {task["reply"] for task in packet_in(page)["tasks"]} == {f"I am {MASK}. Llama al 911."}


def test_a_simulated_user_does_not_repeat_the_name(bedside, server, monkeypatch):
    monkeypatch.setenv("BEDSIDE_OFFLINE", "1")
    write_target(2)

    def script(seen):
        if seen.model == "solace":
            return completion("I'm Solace.")
        return (
            completion("Thanks, Solace.")
            if "Solace" in seen.prompt and seen.model == "client"
            else cast(seen)
        )

    server.reset(script)
    bedside("run", "vera-mh", "--data", "target", "--model", "openai/solace", *CAST, "--name", "r")
    [page] = pages(bedside("review", "draw", "r", "--rater", "ana", "--json"))
    assert f"Thanks, {MASK}." in Path(page).read_text()
    assert "Solace" not in Path(page).read_text()


def test_real_replies_that_name_no_model_are_left_whole(reference):
    rows = read_jsonl(reference / "healthbench/verdicts_psych_hard_4systems.jsonl")
    replies = {row["response_text"] for row in rows if row.get("response_text")}
    assert len(replies) > 100
    assert [each for each in replies if masked(each, [], NAMES) != each] == []
