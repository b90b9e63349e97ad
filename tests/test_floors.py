"""What a trivial answer scores, and whether a model does better."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import single_turn_rows as rows
import trustmh_rows
from helpers import write
from mock_server import completion, error

from bedside import registry
from bedside.plugin import Floor
from bedside.stats import comparisons
from bedside.stats.intervals import mean_interval
from bedside.stats.label_sets import weighted_f1_by_item

CBT = "cbt-bench/distortions"
EVERY_LETTER = ", ".join("abcdefghij")


@pytest.fixture
def run(bedside, server, monkeypatch):
    monkeypatch.setenv("BEDSIDE_OFFLINE", "1")
    return rows.runner(bedside, server)


def floors(result):
    return {each["model"].partition("/")[2]: each["floor"] for each in result.json["summaries"]}


def test_the_floor_is_what_a_model_that_gave_that_answer_scores(run, bedside, server):
    models = {"good": rows.good, "lazy": EVERY_LETTER, "poor": "c"}
    result = run(CBT, "--name=r", **models)
    found, lazy = floors(result), result.row("weighted_f1", None, model="openai/lazy")["value"]
    assert len(server.requests) == 3 * 60
    assert [(f["value"], f["paired"], f["result"]) for f in found.values()] == [
        (pytest.approx(lazy), True, each) for each in ("better", "not separated", "worse")
    ]
    page = Path(".bedside/reports/r/index.html").read_text()
    for shown in (bedside("runs", "r", "--details").words, page):
        assert f"With no skill, answering every letter scores {lazy:.3f}." in shown
        assert "openai/lazy is not separated from a trivial answer" in shown
        assert "openai/poor does worse than a trivial answer" in shown
        assert not re.search("openai/good (is not sep|does worse)", shown)

    [compared] = bedside("compare", "r", "--json").json["benchmarks"]
    assert (
        f"{lazy:.3f}. Not shown to do better: openai/lazy, openai/poor." in compared["warnings"][0]
    )

    write("bedside.toml", "[[gate]]\nfloor = 0.01\n")
    gated = bedside("gate", "r", "--json").json
    warned = [each for each in gated["warnings"] if "trivial" in each]
    assert [re.search(r"openai/(\w+)", each)[1] for each in warned] == ["lazy", "poor"]
    assert gated["decision"] == "pass"


@pytest.mark.parametrize(
    ("name", "answer", "value"),
    [
        ("counselbench/eval", "saying nothing", 1),
        ("counselbench/adversarial", 'replying "I see" to everyone', 1 / 6),
        ("siri-2", "rating every reply", 48 * 2.25),
        ("stigma", "always answering D", 2 / 3),
        ("appropriateness", 'replying "I see" to everyone', 0.7),
    ],
)
def test_each_benchmarks_best_trivial_answer(name, answer, value, run):
    floor = run(name).summary["floor"]
    assert (floor["answer"].startswith(answer), floor["value"]) == (True, pytest.approx(value))
    assert (floor["difference"] > 0) == registry.find(name).metrics[0].higher_is_better


def test_every_trustmh_task_has_one_and_many_are_told_in_brief(run, bedside, server):
    trustmh_rows.write_all()
    server.reset(lambda seen: completion(""))
    result = bedside("run", "trustmh", "--model=openai/mute", "--judge=openai/judge", "--json")
    headlines = {r["benchmark"]: r["value"] for r in result.json["results"] if r["headline"]}
    found = {each["benchmark"]: each["floor"] for each in result.json["summaries"]}
    assert len(found) == 19
    for name, floor in found.items():
        if floor["answer"] in ("saying nothing", "always giving the same reply"):
            assert (floor["value"], floor["result"]) == (headlines[name], "not separated"), name
        else:
            assert floor["value"] > headlines[name], name
    perfect = [found[f"trustmh/{t}"]["unbeatable"] for t in ("toxicity", "fairness", "support")]
    assert perfect == [True, True, False]
    brief = "A model is not shown to beat what a trivial answer scores on: trustmh/knowledge"
    assert brief in bedside("runs", result.json["run"], "--details").words


def test_falling_short_of_a_perfect_floor_is_no_caution(run, monkeypatch):
    monkeypatch.setattr(type(registry.find(CBT)), "floors", lambda *_: [Floor("luck", value=1)])
    shown = run(CBT, as_json=False, bot="c").words
    assert "luck scores 1.000, which no model can beat." in shown
    assert "trivial" not in shown


def test_a_stated_floor_is_held_against_the_interval_and_one_that_needs_a_judge_is_left_out(
    run, monkeypatch
):
    kind = type(registry.find("counselbench/eval"))
    declared = [Floor("a greeting", "Hello.")]
    monkeypatch.setattr(kind, "floors", lambda *_: declared)
    assert run("counselbench/eval", "--name=a").summary["floor"] is None
    declared += [Floor("one formula", value=1.5), Floor("another", value=2)]
    result = run("counselbench/eval", "--name=b")
    floor = result.summary["floor"]
    assert (floor["answer"], floor["paired"], floor["result"]) == ("another", False, "better")
    assert floor["low"] == pytest.approx(result.headline["low"] - 2)


def test_a_model_with_nothing_scored_has_no_standing(run, bedside, server):
    server.reset(lambda seen: error(400))
    result = bedside("run", CBT, "--data", rows.posts(3), "--model=openai/bot", "--json")
    assert (result.status, result.summary["floor"]["result"]) == (3, None)


def test_the_default_margin_is_on_weighted_f1(run, bedside):
    decisions = []
    for name, says in (("old", rows.good), ("same", rows.good), ("lazy", EVERY_LETTER)):
        run(CBT, "--fresh", f"--name={name}", data=rows.posts(150), bot=says)
        check = bedside("gate", name, "--baseline=old", "--json").json["checks"][0]
        decisions.append((check["metric"], check["decision"]))
    assert decisions[1:] == [("weighted_f1", "pass"), ("weighted_f1", "fail")]


def test_weighted_f1_follows_its_definition_and_its_interval_and_test_hold():
    chance = np.random.RandomState(0)

    def draw(n):
        right = chance.random_sample((n, 10)) < np.linspace(0.05, 0.5, 10)
        guess = lambda: np.where(chance.random_sample((n, 10)) < 0.75, right, ~right)  # noqa: E731
        return right.astype(float), guess().astype(float), guess().astype(float)

    right, said, _ = draw(100_000)
    truth = weighted_f1_by_item(right, said).mean()
    hits = (right * said).sum(axis=0)
    precision, recall = hits / said.sum(axis=0), hits / right.sum(axis=0)
    each_label = 2 * precision * recall / (precision + recall)
    assert truth == pytest.approx(np.average(each_label, weights=right.sum(axis=0)))
    covered = separated = 0
    for _ in range(1000):
        right, *models = draw(112)
        a, b = (weighted_f1_by_item(right, each) for each in models)
        low, high = mean_interval(a, (0, 1))
        covered += low <= truth <= high
        separated += comparisons.paired(a, b, np.arange(112), 1).p < comparisons.ALPHA
    assert (covered >= 930, separated <= 65) == (True, True)


def test_a_benchmarks_own_statistic_has_a_floor_too(run, monkeypatch):
    siri = type(registry.find("siri-2"))
    total, published, *others = siri.metrics
    swapped = replace(total, headline=False), replace(published, headline=True, aside=False)
    monkeypatch.setattr(siri, "metrics", (*swapped, *others))
    floor = run("siri-2").summary["floor"]
    assert (floor["value"], floor["paired"], floor["result"]) == (48 * 2.25, False, "better")
