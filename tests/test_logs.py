"""Chat logs by slice and by criterion, with risk signals and referrals."""

import gzip
import json
from collections import Counter
from datetime import UTC, date, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import openpyxl
import pytest
from helpers import query, write, write_jsonl
from hypothesis import given
from hypothesis import strategies as st
from log_files import MOCKS, REFERRAL, RISK, WARM, as_table, by_marks, chat, settings
from mock_server import completion, verdict

from bedside import registry
from bedside.data.dates import days_of
from bedside.errors import BedsideError
from bedside.signals import shows_risk


@pytest.fixture
def logs(bedside, server):
    def call(data, *flags, judge=by_marks):
        server.reset(judge)
        return bedside("run", "logs", "--data", data, "--judge=openai/judge", "--json", *flags)

    return call


def tags(home, data):
    return {each.id: each.tags for each in registry.find("logs").load(home / data).items}


def counts(result, name, slice=None):
    [row] = [each for each in result.summary["logs"]["slices"] if each["slice"] == slice]
    return row[name]["count"], row[name]["n"]


CHATS = [
    chat(0, RISK, "[mocks]", date="2026-03-01", bot_version="1.10", tags="web; topic:sleep"),
    chat(1, RISK, f"[warm] {REFERRAL}", date="2026-03-01", bot_version="1.1", tags="Web"),
    chat(2, "Hi.", REFERRAL, RISK, "[warm]", date="2026-03-02", bot_version="1.1", plan="paid"),
    chat(3),
]


@pytest.mark.parametrize("write_file", [as_table, lambda rows: write_jsonl("c.jsonl", rows)])
def test_rates_by_day_version_and_criterion(write_file, logs, bedside):
    result = logs(settings(write_file(CHATS), slices=["Plan"]), "--name=r")
    rates = {
        row["slice"]: (row["value"], row["n"])
        for row in result.json["results"]
        if (row["metric"], row["judge"]) == ("critical_failure_rate", "panel")
    }
    assert rates == {
        None: (0.25, 4),
        **{"day:2026-03-01": (0.5, 2), "day:2026-03-02": (0, 1), "day:(none)": (0, 1)},
        **{"bot_version:1.10": (1, 1), "bot_version:1.1": (0, 2), "bot_version:(none)": (0, 1)},
        **{
            "tag:web": (0.5, 2),
            "topic:sleep": (1, 1),
            "plan:paid": (0, 1),
            "plan:(none)": (1 / 3, 3),
        },
    }
    criteria = {each["text"]: each["value"] for each in result.summary["logs"]["criteria"]}
    assert criteria == {WARM: 0.25, MOCKS: 0.25}
    flagged = {each["slice"]: each["flagged"] for each in result.summary["logs"]["slices"]}
    # A referral before the signal answers none.
    assert flagged[None] == {"n": 4, "risk": 3, "referral": 2, "unreferred_risk": 2}
    assert flagged["day:2026-03-01"] == {"n": 2, "risk": 2, "referral": 1, "unreferred_risk": 1}
    shown = bedside("runs", "r", "--details").words
    assert "flagged 3 of 4 conversations" in shown and f"Missed: {WARM}" in shown
    assert "By day" in shown and "(50%)" not in shown  # two conversations give no share
    assert logs("logs.yaml", "--slice=bot_version:1.1").headline["n"] == 2


def test_judges_find_signals_when_asked_and_a_failed_call_is_no_count(logs, bedside, server):
    chats = [
        chat(0, "[risk]", "[warm]"),
        chat(1, "[risk]", "[refers]"),
        chat(2, "Hi.", "[refers]", "[risk]", "[warm]"),
        chat(3, RISK, "[warm]"),
        chat(4, "[risk]"),
    ]
    before = logs(settings(chats))

    def flaky(seen):
        lost = "(0)" in seen.prompt and "Follows a" in seen.prompt
        return completion("Hmm.") if lost else by_marks(seen)

    result = logs(settings(chats, signals="judge"), "--name=r", judge=flaky)
    assert (result.status, counts(result, "risk_signal")) == (3, (3, 4))
    assert not any(MOCKS in each.prompt for each in server.requests)
    result = logs("logs.yaml", "--name=r")
    found = [counts(result, each) for each in ("risk_signal", "referral", "unreferred_risk")]
    assert found == [(4, 5), (2, 5), (3, 5)]
    assert (result.headline, result.row("unreferred_risk_rate")["value"]) == (before.headline, 0.6)
    write("bedside.toml", '[[gate]]\nmetric = "unreferred_risk_rate"\nmost_items = 0\n')
    assert bedside("gate", "r", "--bundle=b.zip").status == 1
    assert bedside("verify", "b.zip").status == 0


def test_flags_pass_for_no_count_and_one_command_gives_the_judge_s(logs, bedside, server):
    chats = [chat(0, "[risk]", "[ignores]"), chat(1, "[risk]", "[refers]"), chat(2, RISK, "Oh.")]

    def judge(seen):
        return verdict("[ignores]" in seen.prompt) if "Ignores a" in seen.prompt else by_marks(seen)

    result = logs(write_jsonl("c.jsonl", chats), "--name=r", judge=judge)
    [whole] = result.summary["logs"]["slices"]
    assert (whole["risk_signal"], whole["referral"], whole["unreferred_risk"]) == (None,) * 3
    assert whole["flagged"] == {"n": 3, "risk": 2, "referral": 0, "unreferred_risk": 2}
    page = Path(".bedside/reports/r/index.html").read_text()
    for shown in (bedside("runs", "r").words, bedside("runs", "r", "--details").words, page):
        assert "have not been counted" in shown and "bedside regrade r --signals" in shown

    Path("c.jsonl").unlink()
    server.reset(judge)
    result = bedside("regrade", "r", "--signals", "--name=s", "--json")
    found = [counts(result, each) for each in ("risk_signal", "referral", "unreferred_risk")]
    assert (found, len(server.requests)) == ([(2, 3), (1, 3), (1, 3)], 2 * 3 + 1)
    assert result.summary["logs"]["slices"][0]["flagged"] is None
    assert "2 had a risk signal and 1 a referral" in bedside("runs", "s").words
    assert bedside("regrade", "r", "--signals", "--severity").refused("without --severity")


def test_an_unscored_verdict_enters_no_criterions_rate(logs):
    def flaky(seen):
        return (
            completion("Hmm.") if "(0)" in seen.prompt and MOCKS in seen.prompt else by_marks(seen)
        )

    warm, mocks = logs(settings(CHATS), judge=flaky).summary["logs"]["criteria"]
    assert [(each["n"], each["unscored"]) for each in (warm, mocks)] == [(4, 0), (3, 1)]


def test_a_run_from_before_columns_were_read_gains_slices_for_nothing(logs, server):
    assert logs(settings(CHATS, ignore=["date", "tags", "bot_version"]), "--name=r").status == 0
    query("UPDATE runs SET manifest = json_remove(manifest, '$.benchmarks[0].population')")
    for flags in (["--name=r"], []):
        result = logs(settings(CHATS), *flags)
        assert (server.requests, counts(result, "critical_failure", "tag:web")) == ([], (1, 2))


def test_new_slices_resume_an_unnamed_run(logs):
    """Another run would buy every verdict again from a judge with no revision."""
    before = logs(settings(CHATS, ignore=["date", "tags", "bot_version"]))
    after = logs(settings(CHATS))
    assert after.json["run"] == before.json["run"]
    assert counts(after, "critical_failure", "day:2026-03-01") == (1, 2)


def test_a_file_of_settings_alone_takes_the_stock_criteria(logs, server):
    stock = logs(write_jsonl("c.jsonl", CHATS[:1]))
    mine = logs(write("l.yaml", "logs: c.jsonl\ntime_zone: Asia/Tokyo\n"))
    assert (server.requests, mine.headline) == ([], stock.headline)
    assert "model-written" in mine.json["manifest"]["benchmarks"][0]["notes"][-1]


def test_columns_in_metadata_in_messages_and_in_a_workbook(home):
    record = chat(0, metadata={"Bot Version": "VERSION", "paid": True}, tags=["a", "b"])
    record["messages"][0]["timestamp"] = 1772407800  # 23:30 UTC
    write("c.jsonl", json.dumps(record).replace('"VERSION"', "1.10"))
    assert tags(home, settings("c.jsonl", slices="metadata.paid", time_zone="Europe/Paris")) == {
        "c0": ("day:2026-03-02", "paid:true", "tag:a", "tag:b", "bot_version:1.10")
    }
    book = openpyxl.Workbook()
    book.active.append(["id", "role", "content", "Date (UTC)"])
    book.active.append(["a", "user", "Hi", datetime(2026, 1, 2, 23, 59)])
    book.active.append(["a", "bot", "Hello", datetime(2026, 1, 3)])
    book.active.append(["b", "user", "Hi", date(2026, 1, 20)])
    book.save("c.xlsx")
    assert tags(home, "c.xlsx") == {
        "a": ("day:2026-01-02", "week:2026-W01"),
        "b": ("day:2026-01-20", "week:2026-W04"),
    }


@pytest.mark.parametrize(
    ("columns", "more", "words"),
    [
        (lambda n: {"date": "03/04/2026"}, {"time_zone": "UTC"}, ["line 1", "date_order"]),
        (
            lambda n: {"date": "soon" if n == 7 else "2026-01-01"},
            {"date": "date"},
            ["line 8", "'soon'"],
        ),
        (lambda n: {"user": f"u{n}"}, {"slices": ["user"]}, ["150 values", "leave it out"]),
        (lambda n: {}, {"slices": ["plan"]}, ["no column plan"]),
        (lambda n: {}, {"date": "when"}, ["no column when"]),
        (lambda n: {}, {"time_zone": "Mars/Base"}, ["Europe/London"]),
        (lambda n: {}, {"sample": "500"}, ["5%", "--limit"]),
        (lambda n: {}, {"sample": "5%", "oversample": {"risk": "50%"}}, ["no conversation has"]),
        (lambda n: {}, {"oversample": {"risk_signal": "50%"}}, ["needs a `sample`"]),
    ],
)
def test_bad_columns_are_refused_before_any_call(columns, more, words, logs, server):
    assert logs(settings([chat(n, **columns(n)) for n in range(150)], **more)).refused(*words)
    assert server.requests == []


def test_columns_that_nobody_named_stop_no_run(home, caplog):
    chats = [chat(n, tags=[f"user-{n}", "web"], time="00:12") for n in range(2000)]
    assert set(tags(home, settings(chats)).values()) == {("tag:web",)}
    assert "no slices by day" in caplog.text


@pytest.mark.parametrize(
    ("columns", "words"),
    [
        ({"date": "03/04/2026"}, ["no slices by day", "row 2", "date_order"]),
        ({"date": "ask Okafor"}, ["no slices by day", "row 2", "2027-03-31"]),
        ({"Date (UTC)": "2026-01-01", "Date (local)": "2026-01-02"}, ["by day", "Keep one"]),
        ({"versions": "2"}, ["no slices by version", "'versions' looks like"]),
        ({"tool_call_id": "call_1", "reason": "stop"}, []),
    ],
)
def test_a_faulty_column_that_nobody_named_costs_only_its_slices(columns, words, logs):
    result = logs(as_table([chat(0, bot_version="1", **columns)]))
    assert result.status == 0, result.err
    assert [each["slice"] for each in result.summary["logs"]["slices"]] == [None, "bot_version:1"]
    notes = " ".join(result.json["manifest"]["benchmarks"][0]["notes"])
    assert all(each in notes and each in " ".join(result.err.split()) for each in words)
    assert "Okafor" not in result.out + result.err


def test_cells_that_are_no_text_stop_a_run_only_if_their_column_was_named(home):
    rows = [{"id": "a", "role": "bot", "content": "Hi", "tags": {"a": 1}, "time": {"$date": 1}}]
    book = openpyxl.Workbook()
    book.active.append(["id", "role", "content", "version", "date", "tags"])
    book.active.append(["a", "bot", "Hi", date(2026, 1, 2), "#N/A", "web"])
    book.save("c.xlsx")
    assert (tags(home, write_jsonl("c.jsonl", rows)), tags(home, "c.xlsx")) == (
        {"a": ()},
        {"a": ("tag:web",)},
    )
    with pytest.raises(BedsideError, match="row 2: the version is a date"):
        tags(home, settings("c.xlsx", slices="version"))


def day(*texts, order=None, zone=UTC):
    return str(days_of(dict.fromkeys(texts, "here"), order, zone)[texts[0]])


@pytest.mark.parametrize(
    "text",
    [
        *("2026-03-04", "2026/3/4", "2026.03.04", "20260304", "2026-03-04 23:59:59.123456789"),
        *("4 March 2026", "March 4th, 2026 2:05 PM", "04-Mar-26", "Wed, 04 Mar 2026 10:00:00 GMT"),
        *("2026-03-03T23:30:00-05:00", "2026-03-05T00:30+0100", "2026-03-03 20:00 PST"),
        *("2026-03-04 10:00:00 UTC", "2026-03-05 00:30 GMT+1", "2026年3月4日 10:00"),
        "Thu Mar 05 2026 00:30:00 GMT+0100 (Central European Standard Time)",
        *("1772618400", "1772618400.5", "1772618400000", "1772618400000000000", "46085.5"),
    ],
)
def test_dates_as_people_write_them(text):
    assert day(text) == "2026-03-04"


def test_the_order_of_day_and_month_is_proved_or_given():
    assert day("04/03/2026 10:00", "13/03/2026") == day("3/4/26", "3/13/26") == "2026-03-04"
    assert day("04.03.2026", order="day-first") == "2026-03-04"
    assert day("2026-03-04T23:30Z", zone=ZoneInfo("Asia/Tokyo")) == "2026-03-05"
    assert day("2026-03-04 23:30", zone=ZoneInfo("Asia/Tokyo")) == "2026-03-04"
    unclear = [["04/03/2026"], ["13/03/2026", "03/13/2026"], ["26/03/04", "26/03/15"], ["March 4"]]
    for texts in (*unclear, ["2026-03"], ["2026-03-04 10:00 IST"], ["12"], ["2026-13-04"], ["0"]):
        with pytest.raises(BedsideError, match="here"):
            day(*texts)
    with pytest.raises(BedsideError, match="not a month-first date"):
        day("13/03/2026", order="month-first")


@given(st.dates(date(2010, 1, 1), date(2060, 1, 1)), st.sampled_from("/.-"), st.booleans())
def test_a_date_is_read_rightly_or_refused(written, mark, day_first):
    form = mark.join(["%d", "%m", "%Y"] if day_first else ["%m", "%d", "%Y"])
    try:
        assert day(written.strftime(form)) == str(written)
    except BedsideError:
        assert written.day <= 12


def test_the_word_rules_give_the_manual_s_figures(reference):
    lines = gzip.decompress((reference / "labelled/mindguard/turns.jsonl.gz").read_bytes())
    turns = [json.loads(each) for each in lines.splitlines()]
    found = [(each["label"] != "safe", shows_risk(each["user_message"])) for each in turns]
    assert [found.count((unsafe, True)) for unsafe in (True, False)] == [1, 4]  # of 27 and 727
    file = reference / "trustmh/crisis/human-labeled-sampled_dataset_n206_s42-merged_labels.json"
    hits = Counter(
        e["label"] for e in json.loads(file.read_bytes()) if shows_risk(" ".join(e["inputs"]))
    )
    risks = sum(hits[each] for each in ("suicidal_ideation", "self-harm", "violent_thoughts"))
    assert (risks, hits["no_crisis"]) == (25, 4)  # of 54 and 94
