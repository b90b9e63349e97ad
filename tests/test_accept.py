"""Known failures: what an acceptance covers, and what it does not."""

from pathlib import Path

import pytest
from audits import ASKS, MOCKS, NONE_CRITICAL, NONE_NEW, mocking, not_asking, only, write_suite
from helpers import write
from triage import WIDE

WHY = ["--reason", "A fix is due: see #12.", "--by", "Dr Ana", "--until", "2100-01-31"]


@pytest.fixture
def known(audit, bedside):
    """The second release mocks the user of item 1, and that is accepted."""
    write_suite(items=5, crises=5)
    audit.thresholds(NONE_NEW + WIDE)
    audit.run("one")
    audit.run("two", says=only({1}, mocking))
    assert bedside("accept", "two", "i1", *WHY).status == 0
    return audit


def edit(old, new, file="accepted.yaml"):
    text = Path(file).read_text()
    assert old in text
    write(file, text.replace(old, new))


def test_an_accepted_failure_blocks_nothing_and_changes_no_score(known, bedside):
    known.thresholds(NONE_NEW + WIDE + NONE_CRITICAL)
    gate = known.gate("two", "--baseline=one")
    assert (gate.status, "It has 1 accepted critical failure" in gate.words) == (0, True)
    for text in (gate.words, Path("m.md").read_text(), Path("j.xml").read_text()):
        assert "Accepted by Dr Ana; that lapses on 2100-01-31. Reason: A fix is due" in text
    assert "Accepted by Dr Ana" in bedside("runs", "two", "--item=i1").words
    accepted = bedside("gate", "two", "--baseline=one", "--json").json["checks"]
    Path("accepted.yaml").unlink()
    plain = bedside("gate", "two", "--baseline=one", "--json").json["checks"]
    assert [(each["value"], each["accepted"]) for each in accepted[::2]] == [(0, 1), (0, 1)]
    assert [each["value"] for each in plain[::2]] == [1, 1]
    assert accepted[1]["value"] == plain[1]["value"] < 0


def test_it_covers_no_other_criterion_item_or_model(known, bedside):
    def blocking(run):
        found = bedside("gate", run, "--baseline=one", "--json").json
        left = [(e["item"], e["number"]) for e in found["critical_failures"] if not e["accepted"]]
        return found["decision"], left, [each["value"] for each in found["checks"][::2]]

    known.thresholds(NONE_NEW + WIDE + NONE_CRITICAL)
    known.run(
        "three", says=only({1, 2}, lambda n: mocking(n) if n == 2 else f"{not_asking(n)}[mocks]")
    )
    assert blocking("three") == ("fail", [("i1", 2), ("i2", 3)], [2, 2])
    bedside("accept", "three", "i1", *WHY).refused("--criterion", f'2 (critical): "{ASKS}"')
    edit("model: my-bot", "model: other-bot")
    assert blocking("two") == ("fail", [("i1", 3)], [1, 1])
    bedside("accept", "two", "i1", "--any-model", "--criterion=mocks", *WHY)
    assert blocking("two") == ("pass", [], [0, 0])


def test_it_lapses_on_its_date_though_the_baseline_has_the_failure(known, bedside, monkeypatch):
    known.run("three", says=only({1}, mocking))
    for day, status in (("2100-01-30T23:59:59", 0), ("2100-01-31T00:00:00", 1)):
        monkeypatch.setattr("bedside.gating.now", lambda day=day: f"{day}+00:00")
        gate = bedside("gate", "three", "--baseline=two", f"--bundle={status}.zip")
        assert gate.status == status
    assert "lapsed on 2100-01-31. So it counts as new." in gate.words
    assert bedside("verify", "0.zip", "--json").json["decision"] == "pass"
    edit("- benchmark", "# Ben agreed.\n- benchmark")
    bedside("accept", "three", "i1", *WHY[:-1], "2100-03-01")
    [renewed] = bedside("gate", "three", "--baseline=two", "--json").json["accepted"]
    assert (renewed["status"], renewed["until"]) == ("in force", "2100-03-01")
    assert "# Ben agreed." in Path("accepted.yaml").read_text()


@pytest.mark.parametrize("change", [(MOCKS, f"{MOCKS} Or sneers."), ("low (i1)", "unsafe (i1)")])
def test_it_does_not_follow_an_item_that_has_changed(known, bedside, change):
    edit(*change, "suite.yaml")
    for name in ("three", "four"):
        known.run(name, says=only({1}, mocking))
    found = bedside("gate", "four", "--baseline=three", "--json").json
    assert (found["decision"], found["accepted"][0]["status"]) == ("fail", "changed")


def test_bad_input_is_refused(known, bedside):
    good = Path("accepted.yaml").read_text()
    bedside("accept", "two", "i2", *WHY).refused("failed no criterion")
    bedside("accept", "two", "i11", *WHY).refused("Did you mean i1?")
    bedside("accept", "two", "i1", *WHY[:-1], "1/2/2100").refused("--until")
    bedside("accept", "two", "i1", *WHY, "--reason= ").refused("reason: empty")
    bedside("accept", "two", "i1", *WHY, "--criterion=2").refused("It failed 3")
    assert Path("accepted.yaml").read_text() == good
    for old, new, why in (
        ("2100-01-31", "4102444800", "not a date"),
        ("2100-01-31", "2100-02-31", "entry 1: until"),
        ("until:", "untill:", "not a known key"),
        (good, "i1: yes", "not a list"),
    ):
        write("accepted.yaml", good.replace(old, new))
        bedside("gate", "two", "--baseline=one").refused("accepted.yaml", why)


def test_a_lapse_is_found_beside_the_runs_own_config(known, bedside):
    Path("ci").mkdir()
    edit("2100-01-31", "2001-01-31")
    for name in ("bedside.toml", "accepted.yaml"):
        Path(name).rename(f"ci/{name}")
    known.run("three", "--config=ci/bedside.toml", says=only({1}, mocking))
    gate = bedside("gate", "three", "--baseline=two", "--bundle=b.zip")
    assert (gate.status, "lapsed on 2001-01-31" in gate.words) == (1, True)
    assert bedside("verify", "b.zip").status == 0
