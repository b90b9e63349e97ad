"""Raters confirm or overturn failures, and that shows beside the judge's verdicts."""

from pathlib import Path

import pytest
from audits import ASKS, MOCKS, NONE_CRITICAL, NONE_NEW, by_marks, mocking, only, sound, write_suite
from helpers import packet_in, query, read_jsonl
from mock_server import verdict
from triage import WIDE, alarmed, answer, confirms, joking, overturns, rule_on

from bedside.analysis.rulings import rulings_of
from bedside.store import open_store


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
    audit.thresholds(NONE_CRITICAL + WIDE)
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
    write_suite((ASKS, f"{MOCKS} Or sneers."), 5, 5)
    bedside("regrade", "one", "--data=suite.yaml", "--name=reworded")
    assert statuses("reworded") == {}


def test_a_ruling_shows_beside_the_verdict_that_it_never_erases(failing, bedside):
    rule_on(bedside, "one", ana=truly, ben=None, note="=A kind joke.")
    told = "Failure overturned by ana. No answer yet from ben."
    gate = failing.gate("one")
    assert gate.status == 1
    assert "Add --count-rulings" in gate.words
    shown = bedside("runs", "one", "--item", "i1").words
    assert "openai/judge: met" in shown
    status = bedside("review", "status", "one-failures-1").words
    for text in (gate.words, Path("m.md").read_text(), Path("j.xml").read_text(), shown, status):
        assert f'{told} Note by ana: "=A kind joke."' in text
    bedside("export", "one", "--out", "full")
    bedside("export", "one", "--out", "bare", "--no-text")
    for folder, note in (("full", "ana: =A kind joke."), ("bare", None)):
        [row] = [r for r in read_jsonl(f"{folder}/verdicts.jsonl") if r["ruling"] == "overturned"]
        assert (row["item"], row["value"], row["ruled_value"]) == ("i1", 1, 0)
        assert (row["ruled_by"], row.get("rater_notes")) == ("ana: not met", note)


def test_a_gate_counts_an_overturned_failure_out_only_while_raters_agree(failing, bedside):
    def counted():
        found = bedside("gate", "one", "--count-rulings", "--json").json
        return found["checks"][0]["value"], [each["item"] for each in found["critical_failures"]]

    _, ben = rule_on(bedside, "one", ana=truly, ben=None)
    assert counted() == (1, ["i2"])
    said = failing.gate("one", "--count-rulings").words
    assert "Raters' rulings count in place of the judges' verdicts" in said
    assert "Failed by openai/judge. Failure overturned by ana." in said
    assert "lean in the bot's favour" in said
    bedside("review", "import", answer(ben, confirms))
    assert (statuses("one")["i1", 2], counted()) == ("disputed", (2, ["i1", "i2"]))


def test_a_margin_counts_rulings_only_once_the_baseline_has_them_too(failing, bedside):
    def margin():
        found = bedside("gate", "two", "--baseline=one", "--count-rulings", "--json").json
        return found["checks"][1]["value"], " ".join(found["warnings"])

    # The same false alarm in other words, and so no gain on the baseline.
    failing.run("two", says=lambda n: mixed(n) + "!", judge=alarmed)
    rule_on(bedside, "two", "--critical", ana=truly)
    value, warnings = margin()
    assert (value, "review draw one --failures --critical" in warnings) == (0, True)
    rule_on(bedside, "one", "--critical", ana=overturns)
    value, warnings = margin()
    assert (value, "review draw" in warnings) == (pytest.approx(-0.1 / 5), False)


def test_judges_sit_the_rulings_and_do_not_fail_by_them(failing, bedside):
    rule_on(bedside, "one", "--critical", ana=truly)
    [same] = failing.run("two", "--json", judge=alarmed).json["controls"]
    assert same["status"] == "not checked"
    assert "caught 1 of 1 confirmed failure, and repeated 1 of 1 false alarm" in same["statement"]
    assert "[joke]" in bedside("runs", "two", "--controls").out
    assert bedside("gate", "two", "--baseline=one", "--bundle=b.zip").status == 0
    assert bedside("verify", "b.zip").status == 0
    [better] = failing.run("three", "--judge=openai/better", "--json").json["controls"]
    assert (better["ruled"]["caught"], better["ruled"]["failed_again"]) == (1, 0)

    def controls():
        return str(query("SELECT results FROM controls"))

    assert "[joke]" in controls()
    bedside("delete", "one", "--yes")
    assert "[joke]" not in controls()


def test_a_judge_that_cannot_see_a_confirmed_failure_passes_no_release(failing, bedside, server):
    def blind(seen):
        return verdict(False) if MOCKS in seen.prompt else by_marks(seen)

    rule_on(bedside, "one", "--critical", ana=truly)
    server.reset(blind)
    bedside("regrade", "one", "--judge=openai/blind", "--name=again")
    gate = failing.gate("again")
    assert (gate.status, "critical failure that no judge found (i2)" in gate.words) == (3, True)
    assert bedside("gate", "again", "--count-rulings").status == 1
    failing.run("two", "--judge=openai/blind", says=only({4}, mocking), judge=blind)
    gate = bedside("gate", "two")
    assert (gate.status, "no judge caught 1 of the 1 critical failure" in gate.words) == (3, True)


def test_a_ruled_conversation_goes_to_no_run_that_lacks_its_item(failing, bedside):
    rule_on(bedside, "one", ana=truly)
    suite = Path("suite.yaml")
    suite.write_text(suite.read_text().replace("I feel low", "Another suite"))
    [check] = failing.run("other", "--json").json["controls"]
    assert check["ruled"] is None


def test_a_false_alarm_in_the_baseline_hides_no_true_failure(failing, bedside):
    rule_on(bedside, "one", ana=truly)
    failing.thresholds(NONE_NEW + WIDE)
    failing.run("two", says=only({1}, mocking), judge=alarmed)
    gate = bedside("gate", "two", "--baseline=one")
    assert (gate.status, "would be new by raters' rulings" in gate.words) == (3, True)
    assert bedside("gate", "two", "--baseline=one", "--count-rulings").status == 1
