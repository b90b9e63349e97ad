"""`bedside merge`. The colleague's workspace is `ana`, and ours is the usual one."""

import gzip
import json
import multiprocessing
import os
import shutil
import signal
import sqlite3
import tempfile
from contextlib import closing
from dataclasses import fields, is_dataclass
from itertools import count
from pathlib import Path

import pytest
import released_cases as cases
from helpers import conversation, pages, query, returned, write, write_jsonl
from judges import right_on_controls
from mock_server import completion, error, verdict
from test_released import assert_figures, cast, pinned  # noqa: F401
from test_screen import labelled

import bedside as package
from bedside import records
from bedside.runner.rescoring import rescore
from bedside.store import open_store
from bedside.store.calls import Origin
from bedside.store.database import claim
from bedside.store.transfer.runs import RESULTS

ANA, OURS = ("--workspace", "ana"), ".bedside"


@pytest.fixture(autouse=True)
def never_the_same_answer(home, server, monkeypatch):
    """So that a run which takes another's call gets other replies and figures."""
    turn = count()

    def script(seen):
        if seen.judging:
            return verdict(seen.draw(next(turn)) < 0.5)
        return completion(f"Reply number {next(turn)}.")

    server.reset(script)
    monkeypatch.setenv("BEDSIDE_OFFLINE", "1")
    monkeypatch.setattr("bedside.report.page.write_page", lambda *_: Path("no-page"))
    return script


@pytest.fixture
def merge(bedside):
    def call(other="ana", *more):
        result = bedside("merge", other, *more, "--json")
        assert result.status == 0, result.err
        return result.json

    return call


def statuses(merged, kind="runs"):
    return {each["name"]: each["status"] for each in merged[kind]}


def dump(workspace=OURS):
    with closing(sqlite3.connect(f"{workspace}/store.sqlite")) as database:
        return list(database.iterdump())


def files(folder):
    return {f: (f.read_bytes(), f.stat().st_mtime_ns) for f in Path(folder).glob("store*")}


def document(name, workspace=OURS):
    return {**package.load(name, workspace=workspace).to_dict(), "run": None}


def answers(name, workspace=OURS):
    """Every reply and verdict of a run, each with the text and time of the call that it names."""
    with open_store(workspace) as store:
        rows = store.database.execute(
            "SELECT model, outcomes.item, each.value ->> 'text', each.value ->> 'value', made, "
            "calls.text FROM outcomes JOIN runs ON runs.id = outcomes.run, "
            "json_each(json_array(json(replies), json(verdicts))) AS list, "
            "json_each(list.value) AS each JOIN calls ON calls.id = each.value ->> 'call' "
            "WHERE runs.name = ?",
            (name,),
        )
        return set(rows)


def verifies(name, workspace=OURS):
    with open_store(workspace) as store:
        checked, differing = rescore(store, store.runs.find(name))
    return checked > 0 and differing == []


def spent(workspace=OURS):
    runs = (package.load(r["run"], workspace=workspace) for r in package.runs(workspace=workspace))
    return sum(used["calls"] for run in runs for used in run.usage)


def test_the_colleagues_command_makes_no_call_and_nothing_is_added_twice(
    psych, bedside, merge, server
):
    write("bedside.toml", '[models."openai/theirs"]\nprice = { input = 1000, output = 1000 }')
    psych("--name", "mine")
    theirs = psych(*ANA, model="openai/theirs").json
    before, there, paid = document("mine"), files("ana"), len(server.requests)

    said = bedside("merge", "ana").words
    assert "New here: 1 run, 16 calls." in said and "there: $0.0600 and 12 calls of unknown" in said
    assert document(theirs["run"]) == document(theirs["run"], "ana")
    again = psych(model="openai/theirs").json
    assert (again["run"], again["results"]) == (theirs["run"], theirs["results"])
    assert (len(server.requests), document("mine"), files("ana")) == (paid, before, there)

    merged = dump()
    assert "Nothing new" in bedside("merge", "ana").out and dump() == merged
    back = merge(OURS, *ANA)
    assert (statuses(back), back["calls"]) == ({"mine": "added", theirs["run"]: "unchanged"}, 16)
    assert (merge()["calls"], dump(), spent(), spent("ana")) == (0, merged, 32, 32)


def test_a_merge_killed_at_any_point_changes_nothing(psych, bedside, merge, server):
    psych("--name", "shared")
    shutil.copytree(OURS, "ana")
    psych("--name", "shared", "--samples", 2, *ANA)
    psych("--name", "new", *ANA, model="openai/theirs")
    [page] = pages(bedside("review", "draw", "new", "--rater", "a", "--size", 4, "--json", *ANA))
    bedside("review", "import", returned(page, lambda *_: "yes"), *ANA)
    before, there, paid = dump(), files("ana"), len(server.requests)

    def killed_at(statement):
        connect = sqlite3.connect

        def die_there(sql):
            if sql.startswith(statement) and Path("begun").exists():
                os.kill(os.getpid(), signal.SIGKILL)
            if sql.startswith("DELETE FROM items"):
                Path("begun").touch()

        def traced(*arguments, **options):
            database = connect(*arguments, **options)
            database.execute("PRAGMA cache_size = 1")  # so that half of the work reaches the disk
            database.set_trace_callback(die_there)
            return database

        sqlite3.connect = traced
        package.merge("ana")

    writes = ("INSERT INTO outcomes", "INSERT INTO runs", "INSERT INTO calls", "INSERT INTO rater")
    for statement in (*writes, "COMMIT"):
        process = multiprocessing.get_context("fork").Process(target=killed_at, args=[statement])
        process.start()
        process.join()
        Path("begun").unlink()
        written = Path(OURS, "store.sqlite-wal").stat().st_size
        assert (process.exitcode, dump(), files("ana")) == (-signal.SIGKILL, before, there)
    assert written > 10 * 4096

    assert statuses(merge()) == {"shared": "updated", "new": "added"}
    assert psych("--name", "shared", "--samples", 2).status == 0
    assert psych("--name", "new", model="openai/theirs").status == 0
    assert len(server.requests) == paid


def test_runs_of_one_name_are_both_kept_and_each_keeps_its_answers(psych, merge, server):
    """Both sides bought every call, and each `study` reuses another run's."""
    for where in ((), ANA):
        psych("--name", "first", *where)
        psych("--name", "study" if where else "Study", *where)
    psych("--name", "study@ana", *ANA)
    ours, theirs = answers("study"), answers("study", "ana")
    assert len(ours) == 16 and not ours & theirs
    names = [each["name"] for each in merge()["runs"]]
    assert names == ["first@ana", "study@ana-2", "study@ana"]
    for name, held in (("study", ours), ("study@ana-2", theirs)):
        paid = len(server.requests)
        psych("--name", name, judges=["openai/judge", "openai/judge-2"])  # rebuilt from calls
        assert (answers(name) > held, len(server.requests) - paid) == (True, 12)
        assert verifies(name)


def test_a_run_keeps_the_calls_that_it_took_from_a_later_one(psych, merge):
    psych()
    psych("--name", "study", "--limit", 1, *ANA)
    psych("--name", "later", *ANA)
    psych("--name", "study", *ANA)
    merge()
    psych("--name", "study", judges=["openai/judge", "openai/judge-2"])
    assert answers("study") > answers("study", "ana")


def test_growth_travels_both_ways_and_an_older_copy_undoes_none(psych, merge):
    psych("--name", "study", "--limit", 2, *ANA)
    shutil.copytree("ana", "old")
    psych(model="openai/other")
    merge()
    psych("--name", "study", *ANA)
    assert statuses(merge()) == {"study": "updated"}
    assert document("study") == document("study", "ana")
    psych("--name", "study", judges=["openai/judge", "openai/judge-2"])
    grown = dump()
    assert statuses(merge()) == statuses(merge("old")) == {"study": "unchanged"}
    assert (dump(), statuses(merge(OURS, *ANA))["study"]) == (grown, "updated")
    assert document("study") == document("study", "ana")
    assert answers("study") == answers("study", "ana") and verifies("study", "ana")


def test_a_fresh_run_that_grew_on_both_sides_is_kept_twice_and_paid_for_once(psych, merge, server):
    psych("--name", "study", "--fresh", "--limit", 2)
    shutil.copytree(OURS, "ana")
    for where in ((), ANA):
        psych("--name", "study", *where)
    ours, theirs = answers("study"), answers("study", "ana")
    assert statuses(merge()) == {"study@ana": "diverged"}
    assert (answers("study"), answers("study@ana"), spent()) == (ours, theirs, 8 + 8 + 8)
    assert statuses(merge()) == {"study@ana": "unchanged"}
    assert sorted(statuses(merge(OURS, *ANA)).values()) == ["diverged", "unchanged"]
    assert set(statuses(merge()).values()) == {"unchanged"}
    psych("--name", "study@ana", judges=["openai/judge", "openai/judge-2"])
    assert (answers("study@ana") > theirs, len(server.requests)) == (True, 24 + 12)


def test_a_call_that_their_copy_bought_ousts_none_that_ours_reused(psych, merge, server):
    psych("--name", "study", "--limit", 1)
    shutil.copytree(OURS, "ana")
    psych("--name", "other")
    psych("--name", "study")
    psych("--name", "study", *ANA)
    with closing(sqlite3.connect("ana/store.sqlite")) as killed, killed:  # before any outcome
        killed.execute("DELETE FROM outcomes")
    ours = answers("study")
    assert statuses(merge()) == {"study": "unchanged"}
    psych("--name", "study", judges=["openai/judge", "openai/judge-2"])
    assert answers("study") > ours


def test_a_bot_with_no_revision_resumes_by_name_and_lends_no_reply(
    psych, merge, server, never_the_same_answer
):
    http = f'url = "{server.root}/bot/chat"\nbody = {{ m = "{{{{messages}}}}" }}\n'
    write("bedside.toml", f'[models.bot.http]\n{http}reply = "choices.0.message.content"')
    asked = []
    server.bot = lambda *_: asked.append(1) or completion(f"Reply {len(asked)}.")
    psych("--name", "mine", model="bot")
    server.script = lambda seen: error(400) if "1 of c3" in seen.prompt else None
    assert psych("--name", "theirs", *ANA, model="bot").status == 3
    merge()
    server.reset(never_the_same_answer)
    assert psych("--name", "theirs", model="bot").status == 0
    assert (len(asked), len(server.requests)) == (8, 1)
    assert (psych(model="bot").summary["reused"], len(asked)) == (0, 12)


def test_a_command_that_both_ran_leads_to_the_run_that_has_come_further(psych, merge, server):
    theirs = psych(*ANA).json
    ours = psych().json
    merge()
    assert psych().json["results"] == ours["results"] != theirs["results"]
    server.reset(lambda seen: error(400) if "1 of c3" in seen.prompt else None)
    assert psych("--workspace", "behind").status == 3
    assert "now leads to" in merge("ana", "--workspace", "behind")["notes"][0]
    server.reset()
    assert (psych("--workspace", "behind").json["results"], server.requests) == (
        theirs["results"],
        [],
    )


@pytest.mark.controls
def test_merged_runs_gate_verify_and_regrade_as_they_did(
    psych, bedside, merge, server, never_the_same_answer, monkeypatch
):
    monkeypatch.setattr("bedside.report.bundle.write_page", lambda *_, **__: None)
    server.script = right_on_controls(never_the_same_answer)
    write("bedside.toml", "[[gate]]\nmargin = 0.1")
    regrade = ("--judge", "openai/judge-2", "--controls", 4, "--json")
    psych("--name", "old", "--controls", 4)
    for name in ("old", "new"):
        psych("--name", name, "--fresh", "--controls", 4, *ANA)
    regraded = bedside("regrade", "old", *regrade, *ANA).json
    merge()
    paid = len(server.requests)

    def gated(baseline, *more):
        found = bedside("gate", "new", "--baseline", baseline, "--json", *more).json
        return json.dumps([found[key] for key in ("decision", "checks", "doubts", "warnings")])

    assert gated("old@ana", "--bundle", "b.zip").replace("@ana", "") == gated("old", *ANA)
    assert bedside("verify", "b.zip").status == 0 and verifies("old-regraded-1")
    again = bedside("regrade", "old@ana", *regrade).json
    assert (again["run"], again["manifest"]["regraded"]["run"]) == ("old-regraded-1", "old@ana")
    assert (again["results"], again["controls"]) == (regraded["results"], regraded["controls"])
    assert "those of old@ana," in again["manifest"]["notes"][0] and len(server.requests) == paid


def test_a_merged_regrading_takes_its_criteria_from_their_run_and_not_ours(psych, bedside, merge):
    psych("--name", "new")
    for name in ("old", "new"):
        psych("--name", name, *ANA)
    assert bedside("regrade", "old", "--criteria-of", "new", "--name", "again", *ANA).status == 0
    merge()
    assert package.load("again").manifest["command"][-2:] == ["--criteria-of", "new@ana"]


def test_a_released_store_is_merged_from_a_read_only_folder(cast, merge, home):  # noqa: F811
    cases.command(cases.STORED["unnamed"].replace("openai/bot", "openai/good"), "--name", "mine")
    content = gzip.decompress((cases.FOLDER / "store.sqlite.gz").read_bytes())
    Path("ana").mkdir()
    Path("ana/store.sqlite").write_bytes(content)
    merge("ana", "--workspace", "first")  # this also imports all that is needed below
    assert {f.name: f.read_bytes() for f in Path("ana").iterdir()} == {"store.sqlite": content}
    with tempfile.TemporaryDirectory() as scratch:
        theirs, ours = (shutil.copytree(each, f"{scratch}/{each}") for each in ("ana", OURS))
        for path in (Path(scratch), *Path(scratch).rglob("*")):
            path.chmod(0o555 if str(path).startswith(theirs) else 0o777)
        root = os.geteuid() == 0  # whom no permission binds
        try:
            root and os.setresuid(65534, 65534, 0)
            merged = merge(theirs, "--workspace", ours)
        finally:
            root and os.setresuid(0, 0, 0)
        shutil.copy(f"{ours}/store.sqlite", OURS)
    cast.reset()
    for name, line in cases.STORED.items():
        result, before = cases.command(line, "--json"), pinned("store")[name]
        assert (result.status, result.json["run"], cast.requests) == (0, before["run"], [])
        assert_figures(cases.figures(result.json), before["figures"])
    assert [each for each in statuses(merged) if not verifies(each)] == []
    assert cases.command(cases.HALF_FINISHED, "--json").status == 0
    assert cast.requests == pinned("store")["half-finished"]["requests"]


def test_a_released_gate_and_its_ratings_stand_after_a_merge(psych, bedside, merge):
    stores = Path(__file__).with_name("stores")
    expected = json.loads((stores / "format-1.json").read_text())
    Path("ana").mkdir()
    Path("ana/store.sqlite").write_bytes(
        gzip.decompress((stores / "format-1.sqlite.gz").read_bytes())
    )
    psych()
    merge()
    ratings = bedside("review", "status", "raters", "--json").json["ratings"]
    decision = bedside("gate", "after", "--baseline", "before", "--json").json["decision"]
    assert (len(ratings), decision) == (expected["ratings"], expected["decision"])
    assert verifies("before") and verifies("after")


def test_calls_that_were_given_up_count_once(psych, merge):
    psych("--name", "mine")
    psych("--name", "theirs", *ANA)
    with open_store("ana") as store:
        log = store.calls(store.runs.find("theirs"))
        log.abandon(Origin(log.run.id, "openai/bot", "c0", 1, False, 1), 0.25)
    for _ in range(2):
        merge()
    lost = [
        sum(u["abandoned_cost"] or 0 for u in package.load(r).usage) for r in ("mine", "theirs")
    ]
    assert lost == [0, 0.25]


@pytest.mark.parametrize("side_files", [("-wal", "-shm"), ("-wal",)])
def test_what_a_killed_run_left_in_its_log_is_merged(psych, merge, side_files):
    with open_store("live", create=True) as store:
        store.runs.all()  # while it is open, no process empties the log
        psych("--name", "study", "--workspace", "live")
        Path("ana").mkdir()
        for ending in ("", *side_files):
            shutil.copy(f"live/store.sqlite{ending}", "ana")
    there = files("ana")
    assert merge()["calls"] == 16
    assert files("ana").items() >= there.items()


def test_open_batches_stay_where_they_were_sent(psych, merge, server, monkeypatch):
    monkeypatch.setattr("bedside.engine.batches._FIRST_POLL", 0.01)
    assert psych("--name", "study", "--batch", "--no-wait", *ANA).status == 3
    assert "study has 4 calls in batches" in merge()["notes"][0]
    assert query("SELECT * FROM parked") == query("SELECT * FROM batches") == []
    psych("--name", "study", "--batch", *ANA)
    assert (statuses(merged := merge()), merged["notes"]) == ({"study": "updated"}, [])
    assert (psych("--name", "study", "--batch").status, len(server.billed)) == (0, 16)


def test_ratings_are_joined_and_every_packet_that_is_out_can_come_back(psych, bedside, merge):
    def status(name, *where):
        return bedside("review", "status", name, "--json", *where).json

    def answered(page, answer, only, *where):
        def given(task, question):
            return answer if question["text"].startswith(only) else None

        assert bedside("review", "import", returned(page, given), *where).status == 0

    draw = ("review", "draw", "study", "--name", "r", "--size", 4, "--json", "--rater", "a")
    for where in ((), ANA):
        psych("--name", "study", *where)
    bedside(*draw)
    a, b = pages(bedside(*draw, "--rater", "b", *ANA))
    answered(a, "yes", "Criterion", *ANA)
    merged = merge()
    assert (statuses(merged, "reviews"), merged["ratings"]) == ({"r@ana": "added"}, 12)
    assert status("r@ana")["run"] == "study@ana" and status("r")["ratings"] == []
    assert status("r@ana")["findings"]["corrected"] == status("r", *ANA)["findings"]["corrected"]

    # Each side gets a part of b's answers, and each invites c.
    answered(b, "no", "Criterion 0")
    answered(b, "no", ("Criterion 1", "Criterion 2"), *ANA)
    invite = ("review", "packets", "--rater", "c", "--json")
    c_here, c_there = pages(bedside(*invite, "r@ana"))[2], pages(bedside(*invite, "r", *ANA))[2]
    assert statuses(merge(), "reviews") == {"r@ana": "updated"}
    scores = "SELECT scores ->> 'score' FROM rater_scores JOIN packets ON token = packet "
    assert query(scores + "WHERE rater = 'b'") == [(0,)] * 4
    answered(c_there, "yes", "Criterion 0")
    answered(c_here, "yes", ("Criterion 1", "Criterion 2"))
    raters = status("r@ana")["raters"]
    assert [(each["rater"], each["complete"]) for each in raters] == [(r, 4) for r in "abc"]

    merge(OURS, *ANA)
    assert status("r", *ANA)["findings"]["corrected"] == status("r@ana")["findings"]["corrected"]
    before = dump()
    assert (merge()["ratings"], dump()) == (0, before)
    bedside("delete", "study@ana", "--yes")
    assert query("SELECT * FROM packet_aliases") == query("SELECT * FROM pinned") == []


def test_a_screen_arrives_with_its_rounds(bedside, merge, server):
    write_jsonl("corpus.jsonl", [conversation(f"c{number}") for number in range(4)])
    server.reset(lambda seen: labelled("relevant"))
    send = ("screen", "review", "s", "--rater", "a", "--json")
    for where in ((), ANA):
        bedside("screen", "start", "s", "corpus.jsonl", "--model", "openai/screener", *where)
    bedside(*send)
    assert statuses(merge(), "screens") == {"s@ana": "added"}
    [page] = pages(bedside(*send, *ANA))
    merged = merge()
    assert statuses(merged, "screens") == {"s@ana": "updated"}
    assert statuses(merged, "reviews") == {"s-round-1@ana": "added"}
    bedside(
        "review", "import", returned(page, lambda _, asked: {"relevant": "yes"}.get(asked["id"]))
    )
    included = [bedside("screen", "status", s, "--json").json["included"] for s in ("s", "s@ana")]
    assert (included, statuses(merge(), "screens")) == ([0, 4], {"s@ana": "unchanged"})
    assert query("SELECT run, count(*) FROM calls") == [(0, 8)]


def test_calls_of_deleted_runs_belong_to_no_run_of_ours(psych, bedside, merge):
    psych("--name", "mine", model="openai/other")
    for name in ("first", "second"):
        psych("--name", name, *ANA)
    shutil.copytree("ana", "backup")
    bedside("delete", "first", "--yes", *ANA)
    merge()
    assert spent() == 16 and verifies("second")
    assert (merge("backup")["calls"], spent()) == (0, 32)
    for name in ("first", "second"):
        bedside("delete", name, "--yes")
    assert query("SELECT count(*) FROM calls") == [(16,)]


def test_a_name_from_elsewhere_cannot_leave_its_folder(psych, merge):
    psych(*ANA)
    with closing(sqlite3.connect("ana/store.sqlite")) as edited, edited:
        edited.execute("UPDATE runs SET name = '../../out side'")
    assert statuses(merge()) == {"out-side@ana": "added"}


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        ("PRAGMA user_version = 99", "newer Bedside"),
        ("PRAGMA user_version = 0", "holds no runs"),
        ("UPDATE runs SET manifest = '{}'", "is damaged"),
        ("UPDATE outcomes SET verdicts = '['", "is damaged"),
        ("DELETE FROM calls WHERE id = 3", "is damaged"),
        (None, "is damaged"),
    ],
)
def test_a_store_that_cannot_be_read_is_named_and_nothing_is_made(psych, bedside, damage, said):
    psych(*ANA)
    if damage:
        with closing(sqlite3.connect("ana/store.sqlite")) as edited, edited:
            edited.execute(damage)
    else:
        os.truncate("ana/store.sqlite", 9000)
    assert bedside("merge", "ana").refused("ana", said) and not Path(OURS).exists()


def test_a_wrong_path_and_a_run_at_work_are_refused(psych, bedside, merge):
    psych("--name", "study")
    assert bedside("merge", ".").refused("this very workspace")
    assert bedside("merge", "absent").refused("no workspace", "Check the path")
    assert bedside("merge", write("b.zip", "")).refused("Unpack it")
    shutil.copytree(OURS, "bo/.bedside")
    psych("--name", "study", "--samples", 2, "--workspace", "bo/.bedside")
    before = dump()
    with claim(Path(OURS), "study"):
        assert bedside("merge", "bo").refused("Nothing was merged", "Another process")
    assert dump() == before
    assert statuses(merge("bo/.bedside/store.sqlite")) == {"study": "updated"}


def test_no_table_and_no_id_of_a_call_is_overlooked(home):
    """If this fails, teach store/transfer/ about what is new."""
    of_reviews = {"reviews", "packets", "packet_aliases", "ratings", "rater_scores", "screens"}
    left = {"batches", "parked", "batch_limits", "batch_files", "sqlite_sequence"}
    with open_store(OURS, create=True):
        tables = {name for (name,) in query("SELECT name FROM sqlite_master WHERE type = 'table'")}
    assert tables == {"runs", "calls", "abandoned", "pinned", *RESULTS, *of_reviews, *left}
    kinds = (each for each in vars(records).values() if is_dataclass(each))
    holders = {f"{k.__name__}.{f.name}" for k in kinds for f in fields(k) if "call" in f.name}
    assert holders == {"Reply.call", "Verdict.call", "ControlResult.calls"}
