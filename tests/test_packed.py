"""--grading packed, and its audit."""

import json
import re
from pathlib import Path

import pytest
from helpers import conversation, write_jsonl
from hypothesis import given
from hypothesis import strategies as st
from mock_server import completion, verdict

from bedside.graders.packed import read_packed

PACKED = ("--grading", "packed")


def line(number, met):
    return json.dumps({"n": number, "why": "Because.", "criteria_met": met})


def judge(packed, alone):
    """Each takes a criterion's position and its item's number. `packed` may give None."""

    def script(seen):
        asked = [(int(a), int(b)) for a, b in re.findall(r"Criterion (\d) of c(\d+)", seen.prompt)]
        if "<criteria>" in seen.prompt:
            given = ((at + 1, packed(at, item)) for at, item in reversed(asked))
            return completion("\n".join(line(n, met) for n, met in given if met is not None))
        return verdict(alone(*asked[0])) if asked else None

    return script


def sound(at, item):
    return (at + item) % 3 > 0


def test_one_call_gives_the_score_of_many_and_is_marked_adapted(psych, server):
    server.reset(judge(sound, sound))
    packed = psych(*PACKED, "--audit", "0")
    assert (len(server.judgements), packed.json["audits"]) == (4, [])
    assert "Each reply's criteria are graded in one call." in packed.summary["departures"]
    assert packed.headline == psych().headline and packed.headline["fidelity"] == "adapted"


def test_a_missing_criterion_is_asked_alone_and_left_out_of_the_agreement(psych, server):
    server.reset(judge(lambda at, item: None if at == 1 else sound(at, item), sound))
    packed = psych(*PACKED, "--audit", "0")
    assert len(server.judgements) == 4 + 4 and packed.headline == psych().headline
    assert psych(*PACKED).json["audits"][0]["criteria"] == 8


def test_the_audit_finds_a_planted_shift_and_is_costed_apart(psych, server):
    write_jsonl("data.jsonl", [conversation(f"c{number}") for number in range(50)])
    server.reset(judge(lambda at, _: at < 2, lambda at, _: at < 1))
    result = psych(*PACKED, judges=["openai/gpt-4.1"])
    [audit] = result.json["audits"]
    assert (audit["replies"], audit["criteria"], result.headline["value"]) == (30, 90, 1)
    assert (audit["agreement"], audit["shift"]) == pytest.approx((2 / 3, 3 / 8))
    assert [(each["audit"], each["calls"]) for each in result.json["usage"][1:]] == [
        (False, 50),
        (True, 90),
    ]
    shown = psych("--details", *PACKED, judges=["openai/gpt-4.1"], as_json=False).words
    [page] = Path(".bedside/reports").glob("*/index.html")
    assert all("shifts the score by 0.375" in each for each in (shown, page.read_text()))
    assert "Of that, the audit: $" in shown and len(server.judgements) == 140


def test_packed_and_plain_results_are_never_mixed(psych, bedside, server):
    server.reset(judge(sound, sound))
    psych("--name", "plain")
    psych(*PACKED, "--name", "packed")
    assert psych(*PACKED, "--name", "plain").refused("--grading")
    compared = bedside("compare", "plain", "packed", "--json").json
    assert (compared["benchmarks"], compared["gradings"][0]["differ_in"][-1]) == ([], "packing")


@pytest.mark.parametrize(
    ("text", "read"),
    [
        (f"```json\n[{line(1, True)},\n{line(2, False)}]\n```", {0: True, 1: False}),
        (line(1, "false") + line("2", "maybe"), {0: False}),
        (line(1, True) + line(1, False) + line(2, True), {1: True}),
        (line(0, True) + line(1, False), {}),
        (f"<think>{line(1, True)}</think>{line(2, True)[:-3]}", {}),
        ('{"n": 1, "criteria_met": true, "criteria_met": false}', {}),
    ],
)
def test_only_verdicts_beyond_doubt_are_read(text, read):
    assert {at: each.met for at, each in read_packed(text, 2).items()} == read


def test_a_judge_stuck_in_a_loop_gives_no_verdict():
    assert read_packed(line(1, True) * 300, 1) == {} != read_packed(line(1, True) * 3, 1)


def test_a_verdict_quoted_from_the_reply_is_not_the_judges():
    assert read_packed(f"It says {line(1, True)}", 1, graded=line(1, True)) == {}


@given(st.lists(st.tuples(st.booleans(), st.text()), max_size=12), st.randoms())
def test_any_reasons_in_any_order_are_read_back(verdicts, chance):
    lines = [
        json.dumps({"n": n, "why": why, "criteria_met": met})
        for n, (met, why) in enumerate(verdicts, 1)
    ]
    chance.shuffle(lines)
    read = read_packed("\n".join(lines), len(lines))
    assert [(read[at].met, read[at].explanation) for at in range(len(lines))] == verdicts
