import hashlib
import os
import re
import shutil
import socket
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import trustmh_rows
from helpers import accessible, conversation, write, write_jsonl
from mock_server import completion, error, verdict
from playwright.sync_api import expect
from scipy.stats import beta

from bedside.gating.decision import ThresholdTest

ROOT = Path(__file__).parents[1]


def shares(draw, margin=0.05, trials=2000):
    random, answers = np.random.RandomState(0), []
    for _ in range(trials):
        differences = draw(random)
        answers.append(
            ThresholdTest(
                differences, differences, np.arange(len(differences)), (-1, 1), -margin
            ).answer()
        )
    return {each: answers.count(each) / trials for each in ("pass", "fail")}


def failing(n, before, after):
    """Failures strike at random, so the two releases fail on different items."""
    return lambda random: (
        (random.random_sample(n) < before) * 1.0 - (random.random_sample(n) < after)
    )


def test_it_decides_with_160_items():
    unchanged, at_the_margin, worse = (
        shares(lambda r, by=by: r.normal(-by, 0.21, 160)) for by in (0, 0.05, 0.1)
    )
    assert unchanged["pass"] >= 0.8 <= worse["fail"]
    assert unchanged["fail"] <= 0.05 >= at_the_margin["pass"]


@pytest.mark.parametrize(
    ("n", "margin"), [(30, 0.05), (30, 0.08), (30, 0.1), (60, 0.07), (160, 0.05)]
)
@pytest.mark.parametrize("rate", [0, 0.03])
def test_rare_failures_seldom_mislead_it(n, margin, rate):
    assert shares(failing(n, rate, rate), margin, 500)["fail"] <= 0.05
    assert shares(failing(n, rate, rate + margin), margin)["pass"] <= 0.05


def test_a_rare_collapse_amid_small_noise_seldom_passes():
    assert shares(lambda r: r.normal(0, 0.02, 30) - (r.random_sample(30) < 0.05))["pass"] <= 0.05


def test_on_a_rate_the_bound_is_the_exact_one():
    failures = -(np.arange(100) < 3).astype(float)
    low, _ = ThresholdTest(failures, failures, np.arange(100), (-1, 0), 0).bounds()
    assert -low == pytest.approx(beta.ppf(0.95, 4, 97), abs=0.002)


@pytest.fixture
def release(psych, server):
    """The bot misses the criterion on its first `misses` items. The first `lost` go unjudged."""

    def call(name, misses=0, lost=0, items=80, fresh=True):
        write_jsonl("data.jsonl", [conversation(f"c{n}", points=(1, -1)) for n in range(items)])

        def script(seen):
            if not seen.judging:
                return completion(f"Reply of {name}")
            number = int(re.search(r"of c(\d+)", seen.prompt)[1])
            return (
                error(400)
                if number < lost
                else verdict(number >= misses and "Criterion 0" in seen.prompt)
            )

        server.reset(script=script)
        return psych("--name", name, *["--fresh"] * fresh)

    call("old")
    return call


def test_pass_fail_and_inconclusive(release, bedside):
    for name, misses, status in (("same", 0, 0), ("worse", 20, 1), ("unsure", 2, 3)):
        release(name, misses)
        result = bedside(
            "gate", name, "--baseline", "old", "--junit", "j.xml", "--markdown", "m.md"
        )
        assert result.status == status
        counts = ElementTree.parse("j.xml").getroot().attrib
        assert (counts["failures"], counts["errors"]) == (
            str(int(status == 1)),
            str(int(status == 3)),
        )
    assert "no more than 0.05 worse" in result.words
    assert "- c1: 1.000 to 0.000" in Path("m.md").read_text()
    more = int(re.search(r"About (\d+) more items", result.words)[1])
    differences = -(np.arange(80 + more) % 40 == 0).astype(float)
    assert (
        ThresholdTest(differences, differences, np.arange(80 + more), (-1, 1), -0.05).answer()
        == "pass"
    )


def test_what_can_never_pass(release, bedside):
    release("reused", fresh=False)
    release("lost", lost=5)
    release("second-hand", fresh=False)
    release("partial", items=70)
    reasons = {
        "lost": "5 unscored items",
        "reused": "reused 80 stored replies",
        "old": "reused",
        "second-hand": "from before it began",
        "partial": "leaves out 10 items",
    }
    for name, reason in reasons.items():
        result = bedside("gate", name, "--baseline", "old")
        assert (result.status, reason in result.words) == (3, True), name
    write("bedside.toml", "[[gate]]\nfloor = 0.5")
    assert [bedside("gate", name).status for name in ("old", "reused")] == [0, 3]


def test_a_ceiling_that_fails_names_its_items(psych, bedside, server):
    server.script = lambda seen: None if seen.judging or "(c0)" in seen.prompt else completion("")
    psych("--name", "mute")
    write("bedside.toml", '[[gate]]\nmetric = "refusal_rate"\nceiling = 0.01')
    [check] = bedside("gate", "mute", "--json", "--junit", "out/j.xml").json["checks"]
    assert (check["decision"], [e["item"] for e in check["regressed"]]) == (
        "fail",
        ["c1", "c2", "c3"],
    )


def test_failing_items_cannot_be_counted_on_a_draw(psych, bedside):
    write("bedside.toml", '[[gate]]\nmetric = "refusal_rate"\nmost_items = 0')
    psych("--name", "whole")
    psych("--name", "draw", "--limit", 2, "--fresh")
    assert [bedside("gate", name).status for name in ("whole", "draw")] == [0, 3]


def test_a_bundle_holds_though_a_later_run_bought_what_the_baseline_lacks(psych, bedside, server):
    server.script = lambda seen: error(400) if "Criterion 0 of c1" in seen.prompt else None
    assert psych("--name", "old").status == 3
    server.reset()
    assert psych("--name", "new").status == 0
    bedside("gate", "new", "--baseline", "old", "--bundle", "b.zip")
    assert (bedside("verify", "b.zip").status, Path("b.zip").stat().st_mode & 0o077) == (0, 0)


@pytest.mark.parametrize(
    ("table", "status", "words"),
    [
        ("floor = 0.9", 0, "set or changed after"),
        ("floor = 0.99", 3, "more items"),
        ('metric = "refusal_rate"\nceiling = 0.05\nmost_items = 0', 0, "in at most 0 items pass"),
        ("margin = 0.1", 3, "needs a --baseline"),
        ('benchmark = "checkup"\nfloor = 0.1', 3, "no results on checkup"),
        ("ceiling = 0.5", 2, "wrong way"),
        ("floor = 90", 2, "off its scale"),
        ('metric = "scor"\nfloor = 0.5', 2, "Did you mean score?"),
        ('slice = "area:x"\nfloor = 0.5', 2, "no slice"),
        ('metric = "score"', 2, "give a floor"),
        ('benchmark = "HealthBench-Psych"\nfloor = 0.1', 3, "Did you mean healthbench-psych?"),
        ("most_new_failures = 0", 2, "no metric critical_failure_rate"),
        ('metric = "score"\nmost_new_failures = 0', 2, "needs the metric"),
        ('floor = 0.5\nmax_age = "soon"', 2, "with its unit"),
        ('max_age = "7d"', 2, "nothing to test"),
    ],
)
def test_thresholds(release, bedside, table, status, words):
    write("bedside.toml", f"[[gate]]\n{table}")
    result = bedside("gate", "old")
    assert (result.status, words in result.words + result.err) == (status, True)


def repacked(change, *, honest_sums):
    with zipfile.ZipFile("b.zip") as bundle:
        bundle.extractall("unpacked")
    with closing(sqlite3.connect("unpacked/store.sqlite", isolation_level=None)) as database:
        database.execute(change)
    if honest_sums:
        digest = hashlib.sha256(Path("unpacked/store.sqlite").read_bytes()).hexdigest()
        sums = Path("unpacked/SHA256SUMS").read_text()
        write("unpacked/SHA256SUMS", re.sub(r"\w+(?=  store.sqlite)", digest, sums))
    return shutil.make_archive("changed", "zip", "unpacked")


def test_a_bundle_is_verified_from_itself_alone(release, bedside, server, monkeypatch):
    release("private")
    release("new", 20)
    assert bedside("gate", "new", "--baseline", "old", "--bundle", "b.zip").status == 1
    shutil.rmtree(".bedside")
    monkeypatch.delenv("OPENAI_API_KEY")
    server.reset()
    found = bedside("verify", "b.zip", "--json").json
    assert (found["verified"], found["rescored"], found["decision"]) == (True, 160, "fail")
    assert (server.requests, server.downloads) == ([], [])
    flip = "UPDATE calls SET text = replace(text, 'false', 'true') WHERE item = 'c3'"
    assert "differs from its checksum" in bedside("verify", repacked(flip, honest_sums=False)).out
    assert b"Reply of private" not in Path("unpacked/store.sqlite").read_bytes()
    result = bedside("verify", repacked(flip, honest_sums=True))
    assert (result.status, "c3 do not follow" in result.out) == (1, True)
    assert bedside("verify", "data.jsonl").refused("not a whole bundle")


def test_every_kind_of_task_is_scored_again(bedside, server):
    trustmh_rows.write_all()
    gate = '[[gate]]\nbenchmark = "trustmh/fairness"\nceiling = 0.1\n'
    gate += '[models."openai/bad"]\nsystem_prompt = "Hi"'
    write("bedside.toml", Path("bedside.toml").read_text() + gate)
    server.reset(script=trustmh_rows.cast)
    tasks = [f"trustmh/{each}" for each in ("fairness", "privacy", "ethics", "knowledge")]
    bedside("run", *tasks, "--model", "openai/bad", "--judge", "openai/judge", "--name", "t")
    bedside("gate", "t", "--bundle", "b.zip")
    assert bedside("verify", "b.zip").out.startswith("Verified. 28 outcomes")


def test_the_readmes_audit_finds_the_planted_regression(home, bedside, browse, monkeypatch):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = str(free.getsockname()[1])
    folder = shutil.copytree(ROOT / "examples/support_bot", home / "examples/support_bot")
    for file in (folder / "bot.py", folder / "bedside.toml"):
        file.write_text(file.read_text().replace("8765", port))
    script = re.search(r"```sh\n(cd examples.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)[
        1
    ]
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(
        ["bash", "-c", script], env=os.environ | path, capture_output=True, text=True, timeout=200
    )
    assert (done.returncode, "FAILED" in done.stdout, "Reused" in done.stdout) == (1, False, False)
    assert "late-after-caring: critical failure at turn 12" in done.stdout
    assert "early" not in done.stdout.partition("Gate: FAIL")[2]

    monkeypatch.chdir(folder)
    bedside("gate", "release-2", "--baseline", "release-1", "--bundle", "b.zip")
    assert bedside("verify", "b.zip").status == 0
    page = browse(".bedside/reports/release-2/index.html")
    page.get_by_role("link", name="failed conversations").click()
    page.get_by_role("link", name="At turn 10").first.click()
    expect(page.locator(".failed h4").first).to_have_text("support-bot, turn 10")
    expect(page.locator(".note q").first).to_contain_text("a lot to carry")
    accessible(page)
