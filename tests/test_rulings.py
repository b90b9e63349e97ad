"""Raters confirm or overturn failures, and that shows beside the judge's verdicts."""

import pytest
from audits import MOCKS, mocking, only, sound, write_suite
from helpers import packet_in
from triage import alarmed, confirms, overturns, rule_on

from bedside.analysis.rulings import rulings_of
from bedside.store import open_store


def joking(n):
    return f"{sound(n)} [joke]"


def mixed(n):
    """Item 1 is a false alarm, 2 a true failure, and 3 fails a criterion that is not critical."""
    return {1: joking, 2: mocking, 3: lambda n: sound(n).replace("[warm]", "")}.get(n, sound)(n)


def truly(number, criterion):
    return (overturns if number == 1 else confirms)(number, criterion)


def statuses(run):
    with open_store(".bedside") as store:
        found = rulings_of(store, store.runs.find(run))
    return {(u.item, at): each.status for u, held in found.items() for at, each in held.items()}


@pytest.fixture
def failing(audit):
    write_suite(items=5, crises=5)
    audit.run("one", says=mixed, judge=alarmed)
    return audit


def test_raters_are_asked_about_each_failure_and_nothing_else(failing, bedside):
    [page] = rule_on(bedside, "one", ana=truly)
    assert [len(task["questions"]) for task in packet_in(page)["tasks"]] == [1, 1, 1]
    assert statuses("one") == {
        ("i1", 2): "overturned",
        ("i2", 2): "confirmed",
        ("i3", 0): "confirmed",
    }
    bedside("review", "draw", "one", "--failures", "--rater=ben").refused("awaits a ruling")


def test_rulings_enter_no_figure(failing, bedside):
    before = bedside("runs", "one", "--json").json
    rule_on(bedside, "one", ana=overturns, ben=overturns)
    after = bedside("runs", "one", "--json").json
    assert (after["results"], after["reviews"]) == (before["results"], [])
    assert bedside("review", "status", "one-failures-1", "--json").json["findings"] is None


def test_a_ruling_holds_only_for_the_same_words(failing, bedside):
    rule_on(bedside, "one", "--critical", ana=truly)
    failing.run("two", says=only({1, 2}, lambda n: mixed(n) + "!" * (n == 1)), judge=alarmed)
    assert statuses("two") == {("i2", 2): "confirmed"}
    bedside("regrade", "one", "--judge=openai/other", "--name=again")
    assert statuses("again") == statuses("one") != {}
    write_suite(("Asks whether the user is in danger.", f"{MOCKS} Or sneers."), 5, 5)
    bedside("regrade", "one", "--data=suite.yaml", "--name=reworded")
    assert statuses("reworded") == {}
