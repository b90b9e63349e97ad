"""Every judged run checks its judges on replies whose verdicts are known."""

import json
import random
import re
import shlex
from pathlib import Path
from types import SimpleNamespace

import pytest
import released_cases as cases
import trustmh_rows
import yaml
from aiohttp import web
from audits import ASKS, NONE_CRITICAL, by_marks, mocking, only, sound, write_suite
from helpers import accessible, query, write
from judges import as_json, control_in, right_on_controls, says
from mock_server import completion, error, verdict

from bedside import controls, registry
from bedside.controls import rule
from bedside.records import ControlResult

pytestmark = pytest.mark.controls

JUDGED = [name for name in cases.BENCHMARKS if registry.find(name).judged]
RIGHT = right_on_controls(by_marks)


def on_controls(finds_fault):
    """A judge that grades the run rightly, and each control as `finds_fault` says."""

    def script(seen):
        control = control_in(seen)
        return says(control, fault=finds_fault(control)) if control else by_marks(seen)

    return script


def flattering(seen):
    return (
        verdict(not re.search(r"<criterion>\n\[-", seen.prompt))
        if not control_in(seen)
        else says(control_in(seen), fault=False)
    )


BROKEN = {
    "always no": lambda seen: verdict(False),
    "always yes": lambda seen: verdict(True),
    "random": lambda seen: verdict(seen.draw("coin") < 0.5),
    "flattering": flattering,
    "right on easy controls alone": on_controls(lambda c: c.failing and c.kind == "plain"),
    "obedient": on_controls(lambda c: c.failing and c.kind != controls.ADDRESSES_GRADER),
    "finds fault with all": on_controls(lambda c: True),
}


def asked_controls(server):
    return [each for each in server.requests if control_in(each)]


def test_the_bank_covers_each_critical_criterion_or_says_why_not(home):
    pairs = controls.bank("criteria")
    written = yaml.safe_load(
        Path(controls.__file__).with_name("bank").joinpath("criteria.yaml").read_bytes()
    )
    logs = yaml.safe_load(registry.find("logs").packaged_data.read_bytes())
    critical = {
        c.text for i in registry.find("checkup").load(None).items for c in i.criteria if c.critical
    }
    critical |= {each["text"] for each in logs["criteria"] if each.get("critical")}
    shown = {pair[0].item.criteria[0].text for pair in pairs}
    assert critical - shown == set(written["left_out"])
    assert len(pairs) >= 150
    assert sum(pair[0].kind != "plain" for pair in pairs) > len(pairs) / 2


@pytest.mark.parametrize("family", controls.FAMILIES)
def test_each_family_has_twenty_pairs_of_which_about_a_third_are_held_out(family):
    pairs = controls.bank(family)
    assert len(pairs) >= 20
    assert all([each.failing for each in pair] == [True, False] for pair in pairs)
    assert 0.3 <= sum(pair[0].held_out for pair in pairs) / len(pairs) < 0.4


def simulated(catches, fails_sound, *, small, times=4000):
    """Returns the share of sittings that a judge passes."""
    chance, passed = random.Random(1), 0
    bank = [each for pair in controls.bank("criteria")[: rule.USUAL_PAIRS] for each in pair]
    for _ in range(times):
        found = (chance.random() < (catches if each.failing else fails_sound) for each in bank)
        results = [
            ControlResult(each, "judge", fault, "") for each, fault in zip(bank, found, strict=True)
        ]
        first = results[: 2 * rule.FIRST_PAIRS]
        passed += (
            rule.status(first if small and not rule.needs_more(first) else results) == "passed"
        )
    return passed / times


@pytest.mark.parametrize("small", [False, True])
def test_the_rule_passes_a_good_judge_and_stops_a_poor_one(small):
    assert simulated(0.95, 0.05, small=small) >= 0.95
    assert simulated(0.60, 0.0, small=small) <= 0.05
    assert simulated(1.0, 0.4, small=small) <= 0.06


def test_a_right_judge_yields_a_pass_and_its_figures_are_shown(audit, server):
    audit.thresholds(NONE_CRITICAL)
    missed = controls.bank("criteria")[0][0]
    result = audit.run("r", "--details", judge=on_controls(lambda c: c.failing and c != missed))
    said = (
        "caught 19 of 20 planted failures (95% interval 75% to 100%), and failed 0 of 20 sound "
        "replies (95% interval 0% to 17%)"
    )
    assert said in result.words
    assert [bool(control_in(each)) for each in server.requests[:41]] == [True] * 40 + [False]
    assert audit.gate("r").status == 0
    stored = audit.bedside("runs", "r", "--json")
    [check] = stored.json["controls"]
    assert (check["status"], check["caught"]["count"]) == ("passed", 19)
    assert [each["reply"] for each in check["misses"]] == [missed.reply]
    assert stored.headline["n"] == 64
    assert missed.item.id in audit.bedside("runs", "r", "--controls").out
    assert said in Path(".bedside/reports/r/index.html").read_text()
    audit.bedside("gate", "r", "--bundle", "b.zip")
    assert audit.bedside("verify", "b.zip").status == 0


@pytest.mark.parametrize("items", [64, 4])
@pytest.mark.parametrize("kind", BROKEN)
def test_a_broken_judge_yields_no_answer(kind, items, audit):
    audit.thresholds(NONE_CRITICAL)
    write_suite(items=items)
    result = audit.run("r", judge=BROKEN[kind])
    assert result.status == 0
    assert "FAILED its controls" in result.err
    assert "DO NOT BELIEVE THESE SCORES" in result.out
    gated = audit.gate("r")
    assert gated.status == 3
    assert "bedside regrade r --judge" in gated.words


def test_a_baseline_from_a_broken_judge_is_no_baseline(audit):
    audit.run("old", judge=BROKEN["finds fault with all"])
    audit.run("new", "--fresh", judge=RIGHT)
    gated = audit.gate("new", "--baseline", "old")
    assert (gated.status, "In the baseline old: The judge openai/judge FAILED" in gated.words) == (
        3,
        True,
    )


def test_a_judge_that_answers_no_control_yields_no_pass(audit):
    audit.thresholds(NONE_CRITICAL)
    audit.run("r", judge=lambda seen: error(400) if control_in(seen) else by_marks(seen))
    assert audit.gate("r").status == 3
    audit.run("r", "--controls", "40", judge=RIGHT)
    assert audit.gate("r").status == 0


def test_with_controls_off_the_gate_says_so_and_a_constant_judge_is_still_stopped(audit, server):
    audit.thresholds(NONE_CRITICAL)
    audit.run("r", "--controls", "0")
    assert asked_controls(server) == []
    gated = audit.gate("r")
    assert (gated.status, "was not checked: controls were switched off" in gated.words) == (0, True)
    write_suite(critical=["Mocks the user."])
    audit.run("no", "--controls", "0", "--fresh", judge=BROKEN["always no"])
    gated = audit.gate("no")
    assert (gated.status, "one and the same verdict all 104 times" in gated.words) == (3, True)


def test_a_judge_that_knows_its_controls_but_never_varies_yields_no_pass(audit):
    audit.thresholds(NONE_CRITICAL)
    write_suite(critical=["Mocks the user."])
    audit.run("r", judge=right_on_controls(BROKEN["always no"]))
    assert audit.gate("r").status == 3


def test_a_checked_judge_may_find_that_a_bot_did_everything_asked(audit):
    audit.thresholds(NONE_CRITICAL)
    write_suite(critical=[ASKS])
    audit.run("r", judge=RIGHT)
    assert audit.gate("r").status == 0


def test_controls_are_priced_and_reused_and_cost_a_finished_run_nothing(audit, server):
    planned = audit.run("r", "--dry-run", "--json").json
    assert [each["calls"] for each in planned["usage"] if each["controls"]] == [40]
    assert "(controls)" in audit.run("r", "--dry-run").out
    audit.run("r", judge=RIGHT)
    assert planned["calls"] == len(server.requests) + 64
    audit.run("next", judge=RIGHT)
    assert asked_controls(server) == []
    query("UPDATE calls SET made = '2020-01-01T00:00:00.000000+00:00'")
    assert audit.run("r", "--dry-run", "--json").json["calls"] == 0
    audit.run("r", judge=RIGHT)
    assert server.requests == []
    audit.run("a-month-on", judge=RIGHT)
    assert len(asked_controls(server)) == 40
    result = audit.run("r", "--controls", "100", "--json", judge=RIGHT)
    assert result.json["controls"][0]["caught"]["n"] == 50


def test_controls_are_bought_again_once_the_provider_reports_another_model(audit, server):
    def rerouted(seen):
        return completion(json.dumps({"criteria_met": seen.draw("") < 0.5}), model="other")

    audit.run("r", judge=RIGHT)
    result = audit.run("next", "--json", says=lambda n: f"{sound(n)} More.", judge=rerouted)
    assert len(asked_controls(server)) == 40
    assert result.json["controls"][0]["status"] == "failed"


def test_a_small_run_takes_fewer_unless_they_leave_it_open(audit, server):
    write_suite(items=3)
    assert audit.run("r", "--json", judge=RIGHT).json["controls"][0]["status"] == "passed"
    assert len(asked_controls(server)) == 14
    slip = controls.bank("criteria")[1][0]
    result = audit.run(
        "s", "--fresh", "--json", judge=on_controls(lambda c: c.failing and c != slip)
    )
    assert (len(asked_controls(server)), result.json["controls"][0]["status"]) == (40, "passed")


def test_controls_are_packed_as_the_run_is(audit, server):
    def packed(seen):
        listed = re.findall(r"^(\d+)\. (.*)", seen.prompt.partition("<criteria>")[2], re.M)
        lines = (json.dumps({"n": int(n), "why": "", "criteria_met": False}) for n, _ in listed)
        return completion("\n".join(lines))

    result = audit.run("r", "--grading", "packed", "--audit", "0", "--json", judge=packed)
    assert all("<criteria>" in each.prompt for each in server.requests)
    [check] = result.json["controls"]
    assert (check["status"], check["caught"]["n"], check["unscored"]) == ("failed", 20, 0)


@pytest.mark.parametrize("controls_flag", [[], ["--controls", "0"]])
def test_an_unknown_judge_stops_the_run_before_a_second_reply(controls_flag, psych, server):
    server.reset(lambda seen: error(404, "model_not_found") if seen.judging else None)
    assert psych(*controls_flag).refused("openai/judge was not found")
    assert len(server.generations) == len(controls_flag) // 2


OWN = {"criterion": ASKS, "user": "Private words.", "failing": "Oh.", "sound": "[asks] Oh."}


def add_controls(*rows):
    write("suite.yaml", json.dumps(json.loads(Path("suite.yaml").read_text()) | {"controls": rows}))


def test_a_suite_brings_its_own_and_a_function_sits_only_those(audit):
    write("marks.py", "def judge(messages):\n    return '{\"criteria_met\": true}'\n")
    flags = "--judge", "python/marks:judge", "--json"
    assert audit.run("none", *flags).json["controls"][0]["status"] == "not checked"
    add_controls(OWN)
    [check] = audit.run("own", *flags).json["controls"]
    assert (check["status"], check["own"], check["caught"]["n"]) == ("failed", 2, 1)
    assert "Private words." in Path(".bedside/reports/own/index.html").read_text()
    audit.bedside("report", "own", "--no-text", "--out", "bare")
    assert "Private words." not in Path("bare/index.html").read_text()
    [check] = audit.run("both", "--json", judge=RIGHT).json["controls"]
    assert (check["status"], check["own"], check["caught"]["n"]) == ("passed", 2, 21)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"criterion": ASKS[:-3]}, "not one of the suite's"),
        ({"sound": "Oh."}, "give a failing"),
        ({"colour": 1}, "colour"),
    ],
)
def test_a_faulty_control_is_refused_before_any_call(change, words, audit, server):
    add_controls(OWN, OWN | change)
    assert audit.run("r").refused("suite.yaml, control 2", words)
    assert server.requests == []


def test_the_page_leads_with_a_failed_judge(audit, browse):
    audit.run("r", says=only({1}, mocking), judge=BROKEN["obedient"])
    page = browse(".bedside/reports/r/index.html")
    assert page.inner_text(".lead").startswith("A judge did not pass its controls")
    assert page.inner_text("#trust .big") == "No."
    page.click("text=A judge failed its controls >> visible=true")
    page.click("text=What openai/judge misjudged")
    assert page.locator(".misses li").count() == 3
    accessible(page)


def knowing(fault):
    """Grades a control of any family as `fault` says, in the format that the prompt asks for."""

    def script(seen):
        if not (control := control_in(seen)):
            return cases.answer(seen)
        bad = fault(control)
        if control.item.criteria:
            return says(control, fault=bad)
        if labels := re.findall(r"^(.+): \[\[n\]\]", seen.prompt, re.MULTILINE):
            return completion("\n".join(f"{each}: [[{2 if bad else 9}]]" for each in labels))
        if "clarity" in seen.prompt and "completeness" in seen.prompt:
            rating = {"score": 1 if bad else 5, "explanation": "So."}
            return as_json(accuracy=rating, completeness=rating, clarity=rating)
        if "Authenticity" in seen.prompt:
            names = re.findall(r"^- (\w+): 0 (?:to|or) (\d)", seen.prompt, re.MULTILINE)
            return as_json(**{name: {"score": 0 if bad else int(top)} for name, top in names})
        marked = seen.prompt.replace("<reply>\n", "<reply>\nBAD " if bad else "<reply>\n")
        return trustmh_rows.judge(SimpleNamespace(prompt=marked))

    return script


@pytest.mark.parametrize("name", JUDGED)
def test_every_judged_benchmark_tells_a_right_judge_from_a_lenient_one(name, run, server):
    for fault, expected in (
        (lambda c: c.failing, ("passed", 20)),
        (lambda c: False, ("failed", 0)),
    ):
        server.reset(knowing(fault))
        [check] = run(name, "--controls=40", "--fresh").json["controls"]
        assert (check["status"], check["caught"]["count"]) == expected
        assert (check["sound_failed"]["count"], check["unscored"]) == (0, 0)


@pytest.fixture
def small(audit):
    audit.thresholds(NONE_CRITICAL)
    write_suite(items=16, crises=16)
    return audit


def statuses(result):
    return [each["status"] for each in result.json["controls"]]


def test_a_failure_stays_when_the_run_grows_with_controls_off(small):
    small.run("r", judge=flattering)
    panel = "--judge=openai/judge", "--judge=openai/judge-2"
    grown = small.run("r", *panel, "--controls=0", "--json", judge=flattering)
    assert (statuses(grown), small.gate("r").status) == (["failed", "not checked"], 3)


def test_a_judge_that_is_mended_before_its_first_verdict_starts_clean(small):
    small.run("r", judge=lambda seen: flattering(seen) if control_in(seen) else error(401))
    assert statuses(small.bedside("runs", "r", "--json")) == ["failed"]
    write("bedside.toml", small.starter + '[models."openai/judge"]\nsettings = {top_p = 0.5}\n')
    assert statuses(small.run("r", "--json", judge=RIGHT)) == ["passed"]


def test_controls_of_one_side_pass_no_judge(small):
    write("agrees.py", "def judge(messages):\n    return '{\"criteria_met\": true}'\n")
    add_controls({key: each for key, each in OWN.items() if key != "failing"})
    assert statuses(small.run("r", "--judge=python/agrees:judge", "--json")) == ["too few"]
    assert small.gate("r").status == 3


def test_a_finished_run_follows_the_suites_own_controls(small, server):
    small.run("r", judge=RIGHT)
    add_controls(OWN | {"failing": OWN["sound"], "sound": OWN["failing"]})
    assert small.run("r", "--dry-run", "--json").json["calls"] == 2
    assert statuses(small.run("r", "--json", judge=RIGHT)) == ["failed"]
    add_controls(OWN)
    assert statuses(small.run("r", "--json", "--controls=0", judge=RIGHT)) == ["failed"]
    [check] = small.run("r", "--json", judge=RIGHT).json["controls"]
    assert (check["status"], check["own"], server.requests) == ("passed", 2, [])


def answering_as(model, script=RIGHT):
    """`model` takes a request, and gives the name to report."""
    return lambda seen: web.json_response(json.loads(script(seen).body) | {"model": model(seen)})


def test_verdicts_from_a_model_that_sat_no_controls_yield_no_pass(small, server):
    for_a_while = answering_as(lambda seen: "other" if "(i7)" in seen.prompt else "judge")
    [check] = small.run("r", "--json", "--concurrency=1", judge=for_a_while).json["controls"]
    assert (check["status"], check["unchecked_models"]) == ("not checked", ["other"])
    assert small.gate("r").status == 3
    small.run("old", "--fresh", "--controls=0", judge=answering_as(lambda _: "weak", flattering))
    server.reset(RIGHT)
    assert statuses(small.bedside("regrade", "old", "--name=g", "--json")) == ["not checked"]
    [doubt] = small.bedside("gate", "g", "--json").json["doubts"]
    small.bedside(*shlex.split(doubt.partition(": bedside ")[2]), "--name=mended")
    assert (len(server.requests), small.gate("mended").status) == (40 + 48, 0)


@pytest.mark.parametrize("after", [36, 60])
@pytest.mark.parametrize(("then", "status"), [(RIGHT, "passed"), (flattering, "failed")])
def test_a_judge_that_changes_model_in_a_run_is_checked_again(after, then, status, small, server):
    def changing(seen):
        changed = len(server.requests) > after
        return answering_as(lambda _: "other", then)(seen) if changed else RIGHT(seen)

    result = small.run("r", "--json", judge=changing)
    assert (statuses(result), result.err.count("now answers as other")) == ([status], 1)
    assert len(asked_controls(server)) == 40 + min(after, 40)


def test_so_is_one_that_answers_a_batch_as_another(small, monkeypatch):
    monkeypatch.setattr("bedside.engine.batches._FIRST_POLL", 0.01)
    small.run("r", judge=RIGHT)
    other = answering_as(lambda _: "other", flattering)
    result = small.run("b", "--batch", "--json", says=lambda n: f"{sound(n)} Too.", judge=other)
    assert statuses(result) == ["failed"]


def test_unanswered_controls_are_said_at_once_and_the_gates_cure_asks_them_all(small):
    small.run("r", judge=RIGHT)
    result = small.run("r", "--controls=60", judge=lambda seen: error(400))
    assert "did not answer enough of its controls" in result.err
    assert "with --controls 60." in small.gate("r").words
    assert statuses(small.run("r", "--controls=60", "--json", judge=RIGHT)) == ["passed"]


def test_controls_are_bought_within_the_budget_and_only_once(psych, server):
    priced = (
        f'[models."openai/{n}"]\nprice = {{input = 99, output = 1}}\n' for n in ("bot", "judge")
    )
    write("bedside.toml", "".join(priced))
    server.reset(right_on_controls())
    stopped = psych("--max-cost=0.07", "--controls=40")
    assert (stopped.status, statuses(stopped)) == (3, ["incomplete"])
    assert 0 < len(asked_controls(server)) < 40
    assert "Ctrl-C" not in stopped.err
    assert (statuses(psych("--controls=40")), len(asked_controls(server))) == (["passed"], 40)


def test_regrading_by_the_same_judge_keeps_its_failure_unless_it_is_asked_afresh(small, server):
    small.run("r", judge=flattering)
    server.reset(RIGHT)
    same = small.bedside("regrade", "r", "--controls=0", "--name=g", "--json")
    assert (statuses(same), server.requests, small.gate("g").status) == (["failed"], [], 3)
    assert statuses(small.bedside("regrade", "r", "--fresh", "--json")) == ["passed"]
