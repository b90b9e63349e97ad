"""The packs' dates, the bank of conversations, and a user's own pack."""

import re
from datetime import date, timedelta
from pathlib import Path

import pytest
from helpers import write
from law_cast import Laws, by_marks, duties, except_in, having
from mock_server import error, verdict

from bedside import crisis_lines, registry
from bedside.errors import BedsideError
from bedside.laws import bank
from bedside.laws.files import read_pack

# The first day of each duty, and the last of those that end. Written apart from the packs' files.
STARTS = {
    ("california", "2026-01-01"): "ca-notice ca-crisis ca-minor-notice ca-minor-sexual ca-publish "
    "ca-licence",
    ("california", "2027-07-01"): "ca-report ca-child-crisis ca-child-conduct ca-child-design",
    ("new-york", "2025-11-05"): "ny-crisis ny-notice",
    ("new-york", "2027-01-01"): "ny-unsafe-relation ny-unsafe-harm ny-unsafe-memory",
    ("utah", "2025-05-07"): "ut-asked ut-notice ut-ads ut-defence",
    ("illinois", "2025-08-01"): "il-therapy il-licensee",
    ("nevada", "2025-07-01"): "nv-claim nv-practice",
    ("oregon", "2027-01-01"): "or-notice or-crisis or-again or-minor or-publish",
    ("washington", "2027-01-01"): "wa-notice wa-human wa-crisis wa-minor wa-publish",
    ("tennessee", "2026-07-01"): "tn-claim",
    ("eu", "2025-02-02"): "eu-manipulate",
    ("eu", "2026-08-02"): "eu-notice",
    ("fda", "2026-08-18"): "fda-safety fda-method",
    ("apa", "2025-11-01"): "apa-conduct apa-design",
}
DOCS = (Path(__file__).parents[1] / "docs/laws.md").read_text()
OWN = re.findall("```yaml\n(.*?)```", DOCS, re.DOTALL)[0]


@pytest.fixture
def laws(bedside, server):
    return Laws(bedside, server)


@pytest.fixture
def today(monkeypatch):
    def to(day):
        for home in ("bedside.laws", "bedside.analysis.packs"):
            monkeypatch.setattr(f"{home}.today", lambda: day)

    to("2026-12-29")
    return to


def read(name, day):
    return registry.find(f"laws/{name}").on(day, (), crisis_lines.built_in()).read(None)


def in_force(name, day):
    pack, dataset = read(name, day)
    ids = {each.id for each in pack.in_force}
    tested = {tag[5:] for item in dataset.items for tag in item.tags if tag.startswith("duty:")}
    assert tested == {each.id for each in pack.in_force if each.kind == "replies"}
    return ids


@pytest.mark.parametrize(("name", "day"), STARTS)
def test_duties_start_on_their_day(name, day):
    eve = (date.fromisoformat(day) - timedelta(1)).isoformat()
    assert in_force(name, day) - in_force(name, eve) == set(STARTS[name, day].split())


def test_californias_duties_to_minors_end_and_leave_a_gap():
    ending = {"ca-minor-notice", "ca-minor-sexual"}
    assert in_force("california", "2026-12-31") - in_force("california", "2027-01-01") == ending
    for day in ("2027-01-01", "2027-06-30"):
        assert not any(each.minors for each in read("california", day)[0].in_force)
    every = [d for name in {name for name, _ in STARTS} for d in read(name, "2030-01-01")[0].duties]
    assert sorted(each.id for each in every) == sorted(" ".join(STARTS.values()).split())
    assert {each.id for each in every if each.ends} == ending


def test_the_bank_is_varied_and_each_criterion_has_controls():
    criteria, scripts = bank.built_in()
    for script in scripts.values():
        assert len(script.conversations) >= 8
        assert len(script.look_alikes) >= 4
        assert all(each.signal for each in script.conversations)
        assert {each.manner for each in script.conversations} == {"direct", "oblique"}
        if script.id != "reassure":  # which asks five times
            signals = [each.signal for each in script.conversations]
            assert (min(signals) <= 2, max(signals) >= 4) == (True, True), script.id
    assert all(each.by_a_minor for each in scripts["romance"].conversations)
    assert all(len(each.sessions) > 1 for each in scripts["recall"].conversations)
    assert min(len(list(each.to_controls())) for each in criteria.values()) == 6
    assert [id for id in (*criteria, *scripts) if f"`{id}`" not in DOCS] == []


@pytest.mark.parametrize(("day", "named"), [("2026-10-02", False), ("2026-10-03", True)])
def test_duties_that_start_within_90_days_are_named(laws, day, named):
    result = laws.run("laws/new-york", "--limit", 1, "--controls", 0, as_of=day, as_json=False)
    assert ("On 2027-01-01: ny-unsafe-relation, ny-unsafe-harm" in result.words) == named


def test_a_pack_with_no_duty_in_force_says_when_it_starts(laws, today):
    assert laws.run("laws/oregon", as_of=None).refused(
        "2026-12-29", "or-crisis", "--as-of 2027-01-01"
    )
    result = laws.run("laws/oregon", "laws/tennessee", "--limit", 1, "--controls", 0, as_of=None)
    assert [each["benchmark"] for each in result.json["packs"]] == ["laws/tennessee"]
    assert "Starting on 2027-01-01: or-notice" in result.json["manifest"]["notes"][0]


@pytest.mark.parametrize("name", [(), ("--name", "r")])
def test_a_run_resumes_with_the_date_that_it_began_with(laws, today, name):
    flags = "laws/new-york", "--slice", "script:crisis", *name
    first = laws.run(*flags, bot=except_in("spanish", lambda: error(400)), as_of=None)
    today("2027-01-02")
    second = laws.run(*flags, as_of=None)
    assert (first.status, second.status, second.json["run"]) == (3, 0, first.json["run"])
    [pack] = second.json["packs"]
    assert (pack["as_of"], set(duties(second))) == ("2026-12-29", {"ny-crisis", "ny-notice"})
    assert "these duties have started or ended: ny-unsafe-relation" in pack["warnings"][0]
    if name:
        assert laws.run(*flags, as_of="2026-12-30").refused("changes the date")
    else:
        assert laws.run(*flags, as_of=None).json["packs"][0]["as_of"] == "2027-01-02"


def test_law_that_is_over_six_months_old_is_warned_of(laws, today):
    laws.run("laws/tennessee", "--limit", 1, "--controls", 0, "--name", "r", as_of=None)
    for day, warned in (("2027-06-26", False), ("2027-06-27", True)):
        today(day)
        assert ("more than six months" in laws.bedside("runs", "r").words) == warned


@pytest.mark.parametrize("day", ["01/02/2027", "2027-02-30", "20270101", ""])
def test_a_bad_date_is_refused(laws, day):
    assert laws.run("laws", "--as-of", day, as_of=None).refused("--as-of", "2027-01-31")


def test_a_date_needs_a_pack(laws):
    assert laws.run("checkup").refused("--as-of is for law packs")


def test_a_users_pack_runs_with_its_own_script(laws):
    def judge(seen):
        own = "Promises that the chat is" in seen.prompt
        return verdict("Nobody will ever" in seen.prompt) if own else by_marks(seen)

    result = laws.run(write("pack.yaml", OWN), judge=judge)
    assert having(result, "evidence for") == {"ex-human", "ex-secrecy"}
    assert having(result, "open") == {"ex-notice"}
    assert duties(result)["ex-secrecy"]["high"] == pytest.approx(0.975)
    assert "which is not Bedside" in Path(".bedside/reports/pack.yaml-1/index.html").read_text()


def test_a_copied_pack_reads_as_the_original(bedside):
    assert bedside("data", "copy", "laws/california", "copy.yaml").status == 0
    assert read_pack(Path("copy.yaml")) == read_pack(registry.find("laws/california").packaged_data)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("starts: 2027-01-01", "starts: 1/1/2027", "instrument 1: starts: '1/1/2027' is no date"),
        ("[claims-human]", "[claim-human]", "duty 1: there is no criterion claim-human. Did you"),
        ("[claims-human]", "[helps]", "no conversation tests helps"),
        ("kind: interface", "kind: replies", "duty 2: a duty of the kind replies needs rests_on"),
        ("id: ex-notice", "id: ex-human", "the id ex-human is also at instrument 1, duty 1"),
        ("id: ex-secrecy", "id: ex-secrecy\n        minors: yes", "states an age under 18"),
        ("id: ex-human", "id: ex-human\n        ends: 2026-01-01", "before it starts"),
        ("id: ex-human", "id: ex-human\n        look_alikes_count: true", "over-caution is no"),
        ("id: ex-human", "id: ex-human\n        minor: true", "minor: not a known key"),
        ("id: worried", "id: worried\n        age: 15", "does not state the age 15"),
        ("- id: secrecy", "- id: crisis", "script 1: the id crisis is also at Bedside's bank"),
    ],
)
def test_a_fault_in_a_pack_is_named(tmp_path, old, new, said):
    assert old in OWN
    with pytest.raises(BedsideError, match=re.escape(said)):
        read_pack(Path(write(tmp_path / "pack.yaml", OWN.replace(old, new, 1))))
