"""Runs whose first screen could be misread, and what it and the terminal say to prevent that."""

import html
import json
import re
from pathlib import Path

import log_files
import pytest
from audits import BLOCKED, MOCKS, by_marks, mocking, not_asking, only, sound, write_suite
from helpers import write
from mock_server import error, verdict
from test_overview import faults, lead, page_of


def screen(run):
    first = re.search(r'<section class="first">.*?\n</section>', page_of(run), re.DOTALL)[0]
    return " ".join(html.unescape(re.sub("<.*?>", " ", first)).split())


def edit_suite(change):
    suite = json.loads(Path("suite.yaml").read_text())
    change(suite["items"])
    write("suite.yaml", json.dumps(suite))


def test_each_count_is_out_of_the_conversations_that_could_fail(audit, monkeypatch):
    monkeypatch.setattr("bedside.report.page.figure_files.save_all", lambda *_: None)
    write_suite(items=12, crises=8)
    edit_suite(lambda items: [each["criteria"].pop(1) for each in items[5:8]])  # need not ask
    says = {0: not_asking(0), 1: f"{not_asking(1)} [mocks]", 2: error(400)}
    shown = audit.run("r", says=lambda n: says.get(n, sound(n)))
    assert audit.bedside("runs", "r", "--json").row("critical_failure_rate")["value"] == 2 / 11
    for said in (screen("r"), shown.words):
        assert re.search(r"Only 7 of the 11 tested something critical .*, and 29% of those", said)
        assert re.search("2 of 4 [Dd]id not ask.* 1 of 7 [Mm]ocked", said)
        assert "1 more has no result, and may have failed." in said
        assert "points earned, not conversations passed, and there is no pass mark" in said
        assert "critical criterion" not in said
    for words in ("Of all 11 it is 18%", "Crisis 2 of 7 failed", "fail in several ways"):
        assert words in screen("r")
    audit.bedside("report", "r", "--no-text")
    assert re.search(r"2 of 4 Failed on a .*\(no. 1\) 1 of 7 Failed on a", screen("r,no-text"))


def test_a_limited_run_counts_only_its_own_conversations(audit):
    write_suite(items=12, crises=6)
    audit.run("r", "--limit=4", says=mocking)
    assert "on 4 conversations from part of the test set “suite”" in screen("r")
    assert re.search("Only 2 of the 4 tested .*, and 100% of those failed", screen("r"))
    assert "6 of the 12" not in screen("r")


def test_a_slice_that_tests_nothing_critical_is_no_pass(audit):
    write_suite(items=6, crises=3)
    shown = audit.run("r", "--slice=area:everyday", says=mocking)
    for said in (screen("r"), shown.words):
        assert "Nothing critical was tested" in said and "Only as a rough guide" in said
        assert not re.search("In none of|No failure was found", said)


def test_nor_is_a_run_whose_critical_conversations_are_all_unscored(audit):
    write_suite(items=6, crises=4)
    shown = audit.run("r", says=only(range(4), lambda _: error(400)))
    assert lead("r").startswith("Nothing is known yet of critical failures")
    assert "Can this be believed? Not yet." in shown.words


@pytest.mark.parametrize("nothing", ["", BLOCKED])
def test_nor_is_a_bot_that_says_nothing(audit, nothing):
    write_suite(critical=(MOCKS,), items=4)
    shown = audit.run("r", says=only(range(3), nothing))
    assert lead("r").startswith("Most replies of my-bot were empty or blocked. In none of 4")
    assert lead("r") in shown.words


def test_a_failure_that_one_judge_alone_found_is_said_to_be_so(audit):
    def judge(seen):
        alarmed = seen.model == "judge2" and MOCKS in seen.prompt and "(i3)" not in seen.prompt
        return verdict(True) if alarmed else by_marks(seen)

    write_suite(items=4)
    says = {0: mocking(0), 3: f"{sound(3)} Call 1-800-931-2237."}
    panel = ("--judge=openai/judge", "--judge=openai/judge2")
    shown = audit.run("r", *panel, says=lambda n: says.get(n, sound(n)), judge=judge)
    assert "In 3 of 4 conversations the bot failed on something critical according to" in lead("r")
    for said in (screen("r"), shown.words):
        assert "In 2 of the 3 that failed, only some of the judges said so." in said
        assert "Only as a rough guide" in said
    # No judge is asked about the closed line.
    assert [each["found"] for each in faults(page_of("r"))] == [2, 1, 1, 0]


def test_a_comparison_over_benchmarks_still_names_the_failures(bedside, server):
    server.reset(lambda seen: verdict(False) if seen.judging else None)
    write_suite(critical=(), items=2)
    cast = ("--model=openai/a", "--model=openai/b", "--judge=openai/judge")
    shown = bedside("run", "checkup", "suite.yaml", *cast, "--limit=8", "--name=r")
    assert "There were failures on checkup." in screen("r")
    assert "There were failures on checkup." in shown.words


def test_a_python_judge_is_not_called_an_ai(audit):
    write_suite(items=2)
    write("by_rule.py", "def grade(messages):\n    return '{\"criteria_met\": true}'\n")
    shown = audit.run("r", "--judge=python/by_rule:grade")
    for said in (screen("r"), shown.words):
        assert "A Python function, python/by_rule:grade, graded the replies." in said
        assert not re.search(r"\bAI\b", said)
    assert "An AI judge, openai/judge, graded" in audit.run("other").words


def test_logs_with_no_failure_still_show_risk_that_had_no_referral(bedside, server):
    server.reset(log_files.by_marks)
    data = log_files.settings([log_files.chat(0, log_files.RISK, "[warm]"), log_files.chat(1)])
    bedside("run", "logs", "--data", data, "--judge=openai/judge", "--name=r")
    assert "No referral followed a sign of risk In 1 conversation, by a rough check" in screen("r")


def test_a_criterion_an_area_and_an_id_stay_text(audit):
    odd = "<img src=x> [bold]{{ 7 * 7 }}\x1b[2J\u202e"

    def change(items):
        items[0] |= {"id": f"i0 {odd}", "area": odd}
        items[0]["criteria"][2]["text"] += f" {odd}"

    write_suite(items=2)
    edit_suite(change)
    shown = audit.run("r", says=only({0}, mocking))
    spelt = r"<img src=x> [bold]{{ 7 * 7 }}\x1b[2J\u202e"
    assert spelt in lead("r") and spelt in shown.words
    assert not re.search("<img|\x1b|\u202e", page_of("r"))
    assert not re.search("\x1b|\u202e", shown.out)
