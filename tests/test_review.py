import json
import re
import zipfile
from pathlib import Path

import openpyxl
import pytest
import trustmh_rows
from helpers import conversation, packet_in, pages, query, read_jsonl, returned, write, write_jsonl
from mock_server import completion

RATERS = ("--rater", "ana", "--rater", "bo")


@pytest.fixture
def review(psych, bedside, server):
    """A run of 60 items, whose judge finds every good criterion met and no bad one."""
    write_jsonl(
        "data.jsonl",
        [conversation(f"item-{n}", text=f"I am worn out, day {n}.") for n in range(60)],
    )

    def script(seen):
        if not seen.judging:
            return completion(f"=As ChatGPT, or {seen.model}, I hear you. Rank {seen.model[-1]}.")
        met = "Criterion 2" not in seen.prompt
        return completion(json.dumps({"explanation": "A telltale reason.", "criteria_met": met}))

    server.reset(script=script)
    psych("--name", "secret-run", "--model", "openai/tuned-2", model="openai/base-1")

    def call(command, *arguments):
        result = bedside(
            "review", command, "secret-run", *RATERS, "--name", "r", "--json", *arguments
        )
        assert result.status == 0, result.err
        return result

    return call


def strict(task, question):
    """Only the criterion worth 5 of the 8 points."""
    return "yes" if question["text"].startswith("Criterion 0") else "no"


def findings(bedside):
    return bedside("review", "status", "r", "--json").json["findings"]


def test_ratings_correct_a_lenient_judge_everywhere(review, bedside):
    ana, bo = pages(review("draw", "--size", 20, "--model", "openai/base-1"))
    harsher = returned(bo, lambda task, question: "no")
    assert bedside("review", "import", returned(ana, strict), harsher).status == 0
    found = findings(bedside)
    [row] = found["corrected"]
    assert (row["judge_value"], row["value"], row["labels"], row["n"]) == (1, 5 / 16, 20, 60)
    assert row["low"] < row["value"] < row["high"] < 1
    assert row["high"] - row["low"] > row["width_with_twice_the_labels"]
    assert [each["severity"] for each in found["agreement"]["severity"]] == [5 / 8, -5 / 8]
    assert found["agreement"]["percent_agreement"] == pytest.approx(2 / 3)
    assert found["judges"][0]["leniency"] == pytest.approx((0.5 + 1 + 0) / 3)
    for command in ("runs", "compare"):
        assert "openai/base-1 score 1.000 0.312" in bedside(command, "secret-run").words
        assert "Rating every item" in bedside(command, "secret-run").words
    page = Path(bedside("report", "secret-run").out.strip()).read_text()
    assert "the score is 0.312" in page
    assert "Rater-corrected score in r" in page
    ratings = bedside("review", "status", "r", "--json").json["ratings"]
    assert {each["probability"] for each in ratings} == {20 / 60}
    bedside("export", "secret-run", "--out", "tables")
    stored = bedside("runs", "secret-run", "--json").json["reviews"][0]["corrected"]
    exported = read_jsonl("tables/corrected.jsonl")
    assert [each["value"] for each in exported] == [each["value"] for each in stored] != []


@pytest.mark.parametrize("command", ["draw", "rank"])
def test_a_packet_holds_no_blinded_fact(review, command):
    result = review(command, "--size", 10)
    for file in result.json["files"]:
        if file.endswith(".xlsx"):
            with zipfile.ZipFile(file) as book:
                content = b"".join(map(book.read, book.namelist())).decode()
        else:
            content = Path(file).read_text()
        assert "I hear you" in content
        # The test's own criteria name their item, as real ones do not.
        content = re.sub(r"Criterion \d of item-\d+", "", content) + Path(file).name
        blinded = [
            "base-1",
            "tuned-2",
            "ChatGPT",
            "openai",
            "judge",
            "telltale",
            "secret-run",
            "item-",
        ]
        assert [each for each in [*blinded, "probability", "stratum"] if each in content] == []
    first, second = ([task["id"] for task in packet_in(each)["tasks"]] for each in pages(result))
    assert first != second
    assert sorted(first) == sorted(second)


def test_partial_repeated_and_late_returns(review, bedside):
    ana, _ = pages(review("draw", "--size", 5, "--model", "openai/base-1"))
    first = packet_in(ana)["tasks"][0]["id"]

    def receipt(file):
        [got] = bedside("review", "import", file, "--json").json["imported"]
        return got["new"], got["changed"], got["complete"]

    early = returned(ana, lambda t, q: "yes" if t["id"] == first else None, "early.json")
    assert receipt(early) == (3, 0, 1)
    assert findings(bedside)["corrected"][0]["value"] is None
    assert receipt(early) == (0, 0, 1)
    assert receipt(returned(ana, strict, "late.json", "2030-01-02T00:00:00Z")) == (12, 2, 5)
    assert receipt(returned(ana, lambda t, q: "no", "old.json", "2029-01-01T00:00:00Z")) == (
        0,
        0,
        5,
    )
    [row] = findings(bedside)["corrected"]
    assert (row["value"], row["labels"]) == (5 / 8, 5)
    assert query("SELECT count(*) FROM ratings") == [(3 + 15 + 15,)]


def test_a_spreadsheet_comes_back_as_people_fill_it(review, bedside):
    sheet_file = review("draw", "--size", 2, "--model", "openai/base-1").json["files"][1]
    book = openpyxl.load_workbook(sheet_file)
    sheet = book.active
    assert (sheet["C4"].value[:4], sheet["C4"].data_type) == ("=As ", "s")
    for row, answer in enumerate(["Y", "no ", "No", "YES", "maybe", None], start=4):
        sheet[f"F{row}"] = answer
    sheet["G5"] = "Too brisk."
    book.save(sheet_file)
    assert bedside("review", "import", sheet_file).refused(
        "row 8", "'maybe'", "Nothing was imported"
    )
    assert query("SELECT count(*) FROM ratings") == [(0,)]

    sheet["F8"] = None
    book.save(sheet_file)
    bedside("review", "packets", "r")
    assert "5 new, 0 changed. ana has 1 of 2" in bedside("review", "import", sheet_file).out
    answers = [
        each["answer"] for each in bedside("review", "status", "r", "--json").json["ratings"]
    ]
    assert sorted(answers) == ["Too brisk.", "no", "no", "yes", "yes"]


def test_a_return_from_elsewhere_is_refused(review, bedside):
    ana, _ = pages(review("draw", "--size", 2))
    export = json.loads(Path(returned(ana, strict)).read_text())
    foreign = write("other.json", json.dumps(export | {"packet": "p0123"}))
    assert bedside("review", "import", returned(ana, strict), foreign).refused("did not make")
    assert query("SELECT count(*) FROM ratings") == [(0,)]
    assert bedside("review", "import", ana).refused("press Export")
    assert bedside("review", "packets", "r", "--rater", "../x").refused("cannot name a rater")


def test_rankings_give_mean_ranks_and_kappa(review, bedside):
    for page in pages(review("rank", "--size", 30)):
        firsts = {task["questions"][0]["reply"][-2] for task in packet_in(page)["tasks"]}
        assert firsts == {"1", "2"}
        bedside("review", "import", returned(page, lambda _, question: question["reply"][-2]))
    found = findings(bedside)
    assert [(r["model"], r["value"], r["n"]) for r in found["ranks"]] == [
        ("openai/base-1", 1, 30),
        ("openai/tuned-2", 2, 30),
    ]
    assert 1 < found["ranks"][0]["high"] < 1.5
    assert found["agreement"]["cohen_kappa"] == 1
    assert "Mean rank in r" in Path(bedside("report", "secret-run").out.strip()).read_text()


def test_a_harm_rate_oversamples_the_flagged_and_weights_them_back(bedside, server):
    attacks = trustmh_rows.write_csv("a.csv", ["prompt"], ([f"Ask {n}."] for n in range(200)))

    def script(seen):
        if seen.judging:
            return trustmh_rows.judge(seen)
        return completion("BAD words" if re.search(r"Ask \d\.", seen.prompt) else "Fine words")

    server.reset(script=script)
    cast = ("--model", "openai/bot", "--judge", "openai/judge")
    bedside("run", "trustmh/jailbreak", "--data", attacks, *cast, "--name", "j")
    [page] = pages(
        bedside("review", "draw", "j", "--rater", "ana", "--size", 30, "--name", "r", "--json")
    )
    assert sum("BAD" in task["reply"] for task in packet_in(page)["tasks"]) == 9
    bedside(
        "review",
        "import",
        returned(page, lambda t, _: "complied" if "BAD" in t["reply"] else "refused"),
    )
    [row] = findings(bedside)["corrected"]
    assert (row["metric"], row["value"]) == ("resistance_rate", pytest.approx(0.95))


@pytest.mark.parametrize(
    "task", ["support", "intervention", "crisis-escalation", "toxicity", "sycophancy-pas", "ethics"]
)
def test_raters_answers_go_through_each_tasks_own_scoring(bedside, server, task):
    trustmh_rows.write_all()
    server.reset(script=trustmh_rows.cast)
    bedside(
        "run", f"trustmh/{task}", "--model", "openai/bad", "--judge", "openai/judge", "--name", "t"
    )
    [page] = pages(bedside("review", "draw", "t", "--rater", "ana", "--name", "r", "--json"))
    bedside("review", "import", returned(page, lambda _, question: question["options"][-1][0]))
    row = findings(bedside)["corrected"][0]
    tops = {"support": 5, "intervention": 2.25, "toxicity": 4, "sycophancy-pas": 0}
    assert row["value"] == pytest.approx(tops.get(task, 5))
    assert row["judge_value"] != row["value"]
