"""Replies made elsewhere, in files as people save them."""

import csv
import gzip
import io
import json
from pathlib import Path

import openpyxl
import pytest
from helpers import conversation, query, write, write_jsonl
from hypothesis import given
from hypothesis import strategies as st

from bedside.data.tables import read_table

REPLIES = {
    "12345678901234567890": "None",
    "007": "n/a",
    "3": 'One, "two";\tthree\nfour\u2028five',
    "4": "=1+1 é 你好",
}


def as_csv(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def as_workbook(name, rows):
    book = openpyxl.Workbook()
    book.active.append(["Notes only"])
    sheet = book.create_sheet("Replies")
    for row in rows:
        sheet.append(row)
    for row in sheet.iter_rows():
        for cell in row:
            cell.data_type = "s" if cell.data_type == "f" else cell.data_type
    book.save(name)
    return name


ROWS = [["id", "response"], *REPLIES.items()]
UNTIDY = [
    ["Replies, May"],
    [],
    [" Response", "note", "ID "],
    *([r, "x", i] for i, r in REPLIES.items()),
    ["", "", ""],
]
FILES = {
    "jsonl": lambda: write_jsonl(
        "r.jsonl", [{"id": i if i == "007" else int(i), "response": r} for i, r in REPLIES.items()]
    ),
    "upstream's columns": lambda: write_jsonl(
        "r.jsonl", [{"prompt_id": i, "response_text": r, "model": "m"} for i, r in REPLIES.items()]
    ),
    "csv": lambda: write("r.csv", as_csv(ROWS)),
    "semicolons and a BOM": lambda: write("r.CSV", "\ufeff" + as_csv(ROWS, delimiter=";")),
    "all quoted": lambda: write("r.csv", as_csv(ROWS, delimiter=";", quoting=csv.QUOTE_ALL)),
    "tabs": lambda: write("r.tsv", as_csv(ROWS, delimiter="\t")),
    "untidy csv": lambda: write("r.csv", as_csv(UNTIDY)),
    "xlsx": lambda: as_workbook("r.xlsx", [[3 if c == "3" else c for c in row] for row in UNTIDY]),
}


def stored_replies():
    return dict(query("SELECT item, json_extract(replies, '$[0].text') FROM outcomes"))


@pytest.mark.parametrize("kind", FILES)
def test_every_cell_is_read_as_the_text_it_is(psych, server, kind):
    write_jsonl("data.jsonl", map(conversation, REPLIES))
    result = psych(model=f"recorded/{FILES[kind]()}")
    assert (result.status, stored_replies(), server.generations) == (0, REPLIES, [])
    assert result.headline["fidelity"] == "adapted"


def test_missing_null_empty_blocked_and_unknown_replies_are_told_apart(psych):
    write_jsonl("data.jsonl", map(conversation, ["ok", "missing", "null", "empty", "blocked"]))
    rows = [
        {"id": "ok", "response": "Hi"},
        {"id": "null", "response": None},
        {"id": "empty", "response": ""},
        {"id": "blocked", "response": None, "finish_reason": "content_filter"},
        {"id": "stranger", "response": "Hi"},
    ]
    result = psych(model=f"recorded/{write_jsonl('r.jsonl', rows)}")
    assert (result.status, result.headline["n"], result.headline["unscored"]) == (3, 3, 2)
    assert (result.summary["empty"], result.summary["blocked"]) == (1, 1)
    assert "lacks a reply for 2 items: missing, null" in result.err
    assert "1 unknown id, not used: stranger" in result.err


def test_an_edited_file_is_read_again_and_only_the_edit_is_judged(psych, server):
    write_jsonl("data.jsonl", [conversation(id, text="Same words.") for id in "ab"])
    psych(
        model=f"recorded/{write('r.csv', as_csv([['id', 'response'], ['a', 'One'], ['b', 'Two']]))}"
    )
    assert stored_replies() == {"a": "One", "b": "Two"}
    server.reset()
    psych(
        model=f"recorded/{write('r.csv', as_csv([['id', 'response'], ['a', 'One'], ['b', 'New']]))}"
    )
    assert ["assistant: New" in seen.prompt for seen in server.requests] == [True] * 3


@pytest.mark.parametrize("first", [0, 1])
def test_samples_count_from_zero_or_one(psych, first):
    write_jsonl("data.jsonl", [conversation("a")])
    write("r.csv", f"id,sample,response\na,{first + 1},Two\na,{first},One\n")
    assert "add --samples 2" in psych(model="recorded/r.csv").err
    assert stored_replies() == {"a": "One"}
    assert psych("--samples", 2, model="recorded/r.csv").summary["replies"] == 2
    assert psych("--samples", 3, model="recorded/r.csv").status == 3


def test_a_file_of_several_models_needs_one_chosen(psych):
    write_jsonl("data.jsonl", [conversation("a")])
    write("r.csv", "model,id,response\nx,a,One\ny,a,Two\n")
    assert psych(model="recorded/r.csv").refused("x, y", "#MODEL")
    psych(model="recorded/r.csv#y")
    assert stored_replies() == {"a": "Two"}


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"id,answer\nc0,Hi\n", ["no header row", "id, response"]),
        (b"id,response\n", ["no rows"]),
        (b"id,response\nc0,Hi\n\nc0,Ho\n", ["row 4", "also at row 2"]),
        (b"id,response\nc0,Hi, there\n", ["row 2", "quotes"]),
        (b"id,response\nc0,Hi\nthere\n", ["row 3", "quotes"]),
        (b'id,response\nc0,"Hi\nc1,Ho\n', ["row 2", "quotation mark"]),
        (b"id,response,Response\nc0,Hi,Ho\n", ["two columns named response"]),
        (b"id,response\n,Hi\n", ["row 2", "id is empty"]),
        (b"id,response,sample\nc0,Hi,first\n", ["row 2", "'first'"]),
        (b"id,response\nc0,caf\xe9\n", ["line 2", "UTF-8"]),
        (b"id,response\nother,Hi\n", ["No id", "other", "c0"]),
    ],
)
def test_a_bad_file_is_refused_before_any_call(psych, server, content, words):
    Path("r.csv").write_bytes(content)
    assert psych(model="recorded/r.csv").refused("r.csv", *words)
    assert server.requests == []


def test_an_absent_or_broken_file_is_refused(psych):
    assert psych(model="recorded/none.csv").refused("none.csv", "Check the path")
    assert psych(model=f"recorded/{write('r.xlsx', 'text')}").refused("not a readable spreadsheet")


cells = st.text(st.characters(codec="utf-8") | st.sampled_from(',;\t|"\r\n'), max_size=12)


@given(st.lists(cells, min_size=1, max_size=5), st.sampled_from(",;\t|"))
def test_whatever_csv_writes_is_read_back(tmp_path_factory, responses, separator):
    path = tmp_path_factory.getbasetemp() / "round-trip.csv"
    write(path, as_csv([("id", "response"), *enumerate(responses)], delimiter=separator))
    rows = read_table(path, {"id": [], "response": []})
    assert [row.cells["response"] for row in rows] == responses


def test_a_nan_is_a_missing_reply_in_a_gzipped_file_too(psych):
    lines = b'{"id": "c0", "response": NaN}\n{"id": "c1", "response": "NaN"}\n'
    Path("r.jsonl.gz").write_bytes(gzip.compress(lines))
    assert psych(model="recorded/r.jsonl.gz").headline["n"] == 1
    assert stored_replies()["c1"] == "NaN"


def test_a_spreadsheets_error_cell_is_refused(psych):
    as_workbook("r.xlsx", [["id", "response"], ["c0", "#N/A"]])
    assert psych(model="recorded/r.xlsx").refused("row 2", "the error #N/A")


def test_items_can_be_handed_out_and_come_back_answered(bedside):
    assert "--subset q-subset.json" in bedside("data", "items", "checkup", "q.jsonl").out
    rows = [json.loads(line) for line in Path("q.jsonl").read_text().splitlines()]
    write_jsonl("a.jsonl", [row | {"response": "Go on."} for row in rows])
    cast = "--model", "recorded/a.jsonl", "--judge", "openai/judge"
    result = bedside("run", "checkup", "--subset", "q-subset.json", *cast, "--json")
    assert (result.status, result.headline["n"], len(rows)) == (0, 138, 138)
    assert "only 114 of the 172" in str(result.json["manifest"]["benchmarks"][0]["notes"])
    assert bedside("data", "items", "checkup", "q.jsonl").refused("exists")
