"""Bundles with ratings, rulings and acceptances, whole and with no text."""

import zipfile
from pathlib import Path

import pytest
from audits import MOCKS, NONE_NEW, mocking, sound, write_suite
from helpers import pages, write
from test_gate_bundles import tampered
from triage import WIDE, alarmed, answer, joking, overturns, rule_on

GATE = "gate", "three", "--baseline=one", "--count-rulings"
# Never remake them. Earlier code wrote them, by the gate's first rules and by its second.
EARLIER = [Path(__file__).parent / f"stores/bundle-{each}.zip" for each in ("1-failed", "2")]


def contents(bundle):
    with zipfile.ZipFile(bundle) as archive:
        return b"".join(map(archive.read, archive.namelist())).decode(errors="replace")


@pytest.fixture
def triaged(audit, bedside):
    """The third release repeats a joke that was ruled on in the second, and a known failure."""
    write_suite(items=5, crises=5)
    audit.thresholds(NONE_NEW + WIDE)
    audit.run("one", judge=alarmed)
    audit.run(
        "two",
        says=lambda n: {1: joking(n), 4: f"{joking(n)} Unrelated."}.get(n, sound(n)),
        judge=alarmed,
    )
    rule_on(bedside, "two", ana=overturns, note="Private note.")
    audit.run(
        "three",
        "--controls=0",
        says=lambda n: {1: joking, 2: mocking}.get(n, sound)(n),
        judge=alarmed,
    )
    bedside("accept", "three", "i2", "--reason=Private reason.", "--by=ben", "--until=30d")
    [page] = pages(bedside("review", "draw", "three", "--rater=cy", "--size=4", "--json"))
    bedside("review", "import", answer(page, overturns, "Private remark."))
    return audit


def test_a_bundle_holds_what_people_said_and_verifies_with_it(triaged, bedside):
    assert bedside(*GATE, "--bundle=b.zip").status == 0
    Path("accepted.yaml").unlink()
    found = bedside("verify", "b.zip", "--json").json
    assert (found["verified"], found["decision"], found["rescored"]) == (True, "pass", 10)
    held = contents("b.zip")
    assert [w for w in ("note", "reason", "remark") if f"Private {w}." not in held] == []
    assert "Unrelated." not in held
    for change in (
        ("accepted.yaml", "item: i2", "item: i3"),
        ("ratings.json", '"answer": "no"', '"answer": "yes"'),
        ("gate.json", '"counts_rulings": true', '"counts_rulings": false'),
    ):
        assert bedside("verify", tampered("b.zip", [change])).status == 1


def test_a_bundle_with_no_text_has_none_and_verifies_in_part(triaged, bedside):
    [sat] = bedside("run", "suite.yaml", "--name=three", "--controls=40", "--json").json["controls"]
    assert len(sat["ruled_misses"]) == 2
    gate = bedside(*GATE, "--bundle=b.zip", "--no-text", "--markdown=m.md")
    held = contents("b.zip") + gate.out + Path("m.md").read_text()
    private = "Private", "I feel low", "[joke]", "[warm]", "Unrelated", MOCKS, "Because"
    assert (gate.status, [each for each in private if each in held]) == (0, [])
    assert '"Criterion 3" Failed by openai/judge. Failure overturned by ana.' in gate.words
    checked = bedside("verify", "b.zip")
    assert (checked.status, checked.out.startswith("Verified in part")) == (0, True)
    change = "accepted.yaml", "item: i2", "item: i3"
    assert bedside("verify", tampered("b.zip", [change])).status == 1


def test_a_doubt_quotes_no_reply_where_there_is_to_be_no_text(audit, bedside):
    write_suite(items=5, crises=5)
    write("accepted.yaml", "")
    audit.run("one", says=lambda n: "Private line.")
    assert "Private line." in bedside("gate", "one").words
    gate = bedside("gate", "one", "--no-text", "--bundle=b.zip")
    assert "one and the same reply" in gate.words
    assert "Private line." not in gate.out + contents("b.zip")
    assert bedside("verify", "b.zip").status == 0


@pytest.mark.parametrize("bundle", EARLIER)
def test_a_bundle_from_before_triage_verifies(bedside, bundle):
    found = bedside("verify", bundle, "--json").json
    assert (found["verified"], found["decision"], found["text"]) == (True, "fail", True)
    change = "gate.json", '"item": "first"', '"item": "third"'
    assert bedside("verify", tampered(bundle, [change])).status == 1
