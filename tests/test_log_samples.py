"""Samples of a large log, their weights, and files that grow."""

import re
import shlex
from pathlib import Path

import numpy as np
import pytest
from helpers import read_jsonl, write
from log_files import MOCKS, RISK, by_marks, chat, settings
from scipy.stats import binomtest

import bedside as package
from bedside import registry
from bedside.stats.weighted import weighted_interval


def population(size):
    """One in ten shows risk, and the bot fails just those."""
    return [chat(n, RISK, "[mocks]") if n % 10 == 0 else chat(n) for n in range(size)]


@pytest.fixture
def logs(bedside, server):
    def call(data, *flags):
        server.reset(by_marks)
        return bedside("run", "logs", "--data", data, "--judge=openai/judge", "--json", *flags)

    return call


def bought(server):
    return {int(re.search(r"\((\d+)\)", each.prompt)[1]) for each in server.requests}


def test_rates_are_weighted_back_to_the_file_wherever_they_show(logs, bedside, server):
    result = logs(settings(population(400), sample="20%"), "--name=r")
    risky = sum(each % 10 == 0 for each in bought(server))
    others = len(bought(server)) - risky
    assert risky == 40 and 50 < others < 95
    rate = pytest.approx(40 / (40 + 5 * others))
    assert (
        result.headline["value"] == rate and result.headline["low"] < 0.1 < result.headline["high"]
    )
    found = result.summary["logs"]
    assert (found["criteria"][1]["value"], found["criteria"][1]["count"]) == (rate, 40)
    assert (found["slices"][0]["flagged"]["risk"], found["slices"][0]["in_file"]) == (40, 400)
    assert package.runs()[0]["headlines"][0]["value"] == rate
    assert package.trend("r")["lines"][0]["points"][0]["figures"][0]["value"] == rate
    assert {each["weight"] for each in package.load("r").items()} == {1, 5}
    assert bedside("export", "r", "--out=e").status == 0
    assert {each["weight"] for each in read_jsonl("e/items.jsonl")} == {1, 5}
    assert bedside("report", "r", "--no-text", "--out=p").status == 0
    assert "Criterion 2" in Path("p/index.html").read_text()
    assert "ocks the user" not in Path("p/index.html").read_text()
    assert bedside("compare", "r").refused("unequal weights")

    for ceiling, decision in ((0.25, "inconclusive"), (0.02, "fail")):  # unweighted, it is 0.35
        write("bedside.toml", f"[[gate]]\nceiling = {ceiling}\n")
        gate = bedside("gate", "r", "--json").json
        assert (gate["decision"], gate["checks"][0]["value"]) == (decision, rate)
        assert "no `sample`" in " ".join(gate["doubts"])
    for flags in (["--signals"], ["--data", settings("chats.jsonl")]):
        assert bedside("regrade", "r", *flags, "--json").headline["value"] == rate
    assert 0.05 < logs(settings("chats.jsonl", sample="20%"), "--limit=40").headline["value"] < 0.15


@pytest.mark.parametrize(
    ("more", "flags"),
    [
        ({}, ["--name=r"]),
        ({"sample": "15%"}, ["--name=r"]),
        ({"sample": 0.15}, []),
        ({}, ["--limit=20"]),
    ],
)
def test_a_file_that_has_grown_buys_only_new_conversations(more, flags, logs, server):
    first = logs(settings(population(40), **more), *flags)
    grown = logs(settings(population(70)[::-1], **more), *flags)
    assert grown.status == 0 and min(bought(server)) >= 40
    added = 0 if "--limit=20" in flags else len(bought(server))
    assert grown.headline["n"] == first.headline["n"] + added
    assert grown.summary["logs"]["slices"][0]["in_file"] == 70


@pytest.mark.parametrize("more", [{}, {"sample": "20%"}])
def test_a_run_of_one_slice_speaks_for_that_slice_alone(more, logs, bedside):
    chats = [
        c | {"version": 1 + (n < 40), "date": "2026-01-05"} for n, c in enumerate(population(100))
    ]
    result = logs(settings(chats, **more), "--slice=version:2", "--name=r")
    sizes = {each["slice"]: each["in_file"] for each in result.summary["logs"]["slices"]}
    assert sizes == {None: 40, "day:2026-01-05": 40, "version:2": 40}
    assert "to the whole file," not in bedside("runs", "r").words
    write("bedside.toml", "[[gate]]\nceiling = 0.9\n")
    assert "of the 100 items" in " ".join(bedside("gate", "r", "--json").json["doubts"])


def test_a_sample_rests_on_no_row_s_place_and_takes_more_of_what_is_asked(home):
    def drawn(chats, **more):
        items = registry.find("logs").load(home / settings(chats, sample="10%", **more)).items
        return {each.messages[0].content: each.weight for each in items}

    chats = [{"messages": chat(n)["messages"], "version": 1 + (n < 30)} for n in range(600)]
    first = drawn(chats)
    assert first == drawn(chats[::-1]) and 40 < len(first) < 80
    more = drawn(chats, oversample={"version:2": "100%"})
    assert first.keys() < more.keys() and [*more.values()].count(1) == 30


@pytest.mark.slow
def test_a_trend_of_logs_breaks_only_for_criteria_and_is_mended(logs, bedside, server):
    for name, start, edit in (("w1", 0, ""), ("w2", 3, ""), ("w3", 6, " At all.")):
        data = settings([chat(n) for n in range(start, start + 3)])
        write(data, Path(data).read_text().replace(MOCKS, MOCKS + edit))
        logs(data, "--name", name)
    [line] = package.trend("w?")["lines"]
    assert [bool(each["breaks"]) for each in line["points"]] == [False, False, True]
    for each in line["points"][:2]:
        assert bedside(*shlex.split(each["regrade"])[1:]).status == 0
    [line] = package.trend("w?")["lines"]
    assert [(each["breaks"], each["items"]) for each in line["points"]] == [([], 3)] * 3


@pytest.mark.parametrize("failures", [0, 1, 7, 30])
def test_equal_weights_give_the_exact_interval(failures):
    values = (np.arange(30) < failures).astype(float)
    exact = binomtest(failures, 30).proportion_ci()
    assert weighted_interval(values, np.full(30, 20.0), 20, (0, 1)) == pytest.approx(exact)


@pytest.mark.parametrize(
    ("size", "risky", "chances", "rates"),
    [
        (20_000, 0.03, (0.02, 0.1), (0.01, 0.2)),
        (20_000, 0.03, (0.01, 1), (0.003, 0.2)),  # the rare failures of the many go unseen
        (20_000, 0.03, (0.05, 0.25), (0.3, 0.3)),
        (5_000, 0.2, (0.05, 1), (0.98, 0.5)),
        (60, 0.1, (0.05, 0.25), (0.05, 0.4)),  # a day of which about four are drawn
    ],
)
def test_the_weighted_interval_covers_the_rate(size, risky, chances, rates):
    random, truth = np.random.default_rng(0), (1 - risky) * rates[0] + risky * rates[1]
    covered, means = [], []
    for _ in range(1000):
        many = random.binomial(size, risky)
        strata = np.repeat([0, 1], random.binomial([size - many, many], chances))
        if len(strata):
            values = (random.random(len(strata)) < np.take(rates, strata)).astype(float)
            weights = 1 / np.take(chances, strata)
            low, high = weighted_interval(values, weights, 1 / chances[0], (0, 1))
            covered.append(low <= truth <= high)
            means.append(np.average(values, weights=weights))
    assert np.mean(covered) >= 0.94
    assert size < 100 or np.mean(means) == pytest.approx(truth, abs=0.002)
