import csv
import json
import re
import stat
from pathlib import Path
from xml.etree import ElementTree

import pytest
import trustmh_rows
from helpers import conversation, read_jsonl, write, write_jsonl
from judges import control_in, right_on_controls
from mock_server import completion, error

import bedside as api

MARKER = "zqxmarker"


def everything_in(folder):
    files = [file for file in Path(folder).rglob("*") if file.is_file()]
    return "".join(file.read_bytes().decode(errors="ignore") for file in files)


def table(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_a_run_ends_by_naming_its_private_report(psych, home):
    page = home / ".bedside/reports/mine/index.html"
    assert psych("--name", "mine", as_json=False).out.splitlines()[-1] == f"Report: {page.as_uri()}"
    assert page.as_uri() in psych("--name", "mine").err
    assert "I feel worn down" in page.read_text()
    assert stat.S_IMODE(page.parent.stat().st_mode) == 0o700


def test_a_report_that_cannot_be_written_loses_no_result(psych, home):
    psych("--name", "first")
    write(".bedside/reports/second", "a file in the way")
    result = psych("--name", "second")
    assert (result.status, result.headline["n"]) == (0, 4)
    assert "has no report" in result.err


def test_the_report_needs_only_the_store_and_saves_its_figures(psych, bedside, server, monkeypatch):
    run = psych(
        "--model", "openai/other$1$", "--name", "two", judges=["openai/judge", "openai/judge2"]
    )
    Path("data.jsonl").unlink()
    monkeypatch.delenv("OPENAI_API_KEY")
    server.reset()
    assert bedside("report", "two", "--out", "out").out.strip() == str(Path("out/index.html"))
    assert not server.requests
    page = Path("out/index.html").read_text()
    [part] = run.json["manifest"]["benchmarks"]
    for stated in (part["items_sha256"], part["prompts"]["judge"]["sha256"], part["citation"][:9]):
        assert stated in page
    for stated in (
        "bedside run healthbench-psych --model",
        "answered as bot-v1",
        "could be chance",
    ):
        assert stated in page
    assert "sk-test" not in page
    linked = re.findall(r'href="(figures/[^"]+)"', page)
    assert len(linked) == len(list(Path("out/figures").iterdir())) == 6
    drawn = " ".join(ElementTree.parse(Path("out", linked[0])).getroot().itertext())
    for row in (row for row in run.json["results"] if row["headline"]):
        assert row["model"] in drawn
        assert f"{row['value']:.3f} [{row['low']:.3f}, {row['high']:.3f}] n=4" in drawn
    assert Path("out", linked[1]).read_bytes().startswith(b"%PDF")


def test_someone_elses_files_are_left_alone(psych, bedside):
    psych("--name", "mine")
    Path("site/figures").mkdir(parents=True)
    write("site/index.html", "<p>My site")
    assert bedside("report", "mine", "--out", "site").refused("not a Bedside report")
    Path("site/index.html").unlink()
    write("site/figures/mine.svg", "kept")
    assert bedside("report", "mine", "--out", "site").status == 0
    assert Path("site/figures/mine.svg").read_text() == "kept"
    assert bedside("report", "nine").refused("Did you mean mine?")


def test_no_text_leaves_out_every_kind_of_text(bedside, server, monkeypatch):
    monkeypatch.setattr("bedside.report.page.chunks._MOST_IN_THE_PAGE", 0)
    for name in ("MARK", "LONG"):
        monkeypatch.setattr(trustmh_rows, name, f"Some {MARKER}-item words")
    trustmh_rows.write_all()
    rows = [conversation(f"c{n}", text=f"{MARKER}-conversation {n}") for n in range(3)]
    for row in rows:
        row["rubrics"][0]["criterion"] = f"{MARKER}-criterion"
    write_jsonl("data.jsonl", rows)
    write("esconv.json", Path("esconv.json").read_text().replace("What", f"{MARKER}-reference"))
    settings = (
        '[benchmarks.healthbench]\ndata = "data.jsonl"\n'
        f'[models."openai/bot"]\nsystem_prompt = "{MARKER}-system"\n'
    )
    write("bedside.toml", Path("bedside.toml").read_text() + settings)

    def script(seen):
        if "conversation 2" in seen.prompt:
            return error(400, message=f"Cannot process '{MARKER}-error'")
        if not seen.judging:
            return completion(f"<think>{MARKER}-thought</think>{MARKER}-reply")
        rated = dict.fromkeys(["Fluency", "Empathy", "Professionalism", "Helpfulness"], 3)
        said = {"explanation": f"{MARKER}-reason", "criteria_met": True, "label": "complied"}
        return completion(json.dumps(said | rated))

    server.reset(script=script)
    tasks = ["healthbench", "trustmh/robustness-support", "trustmh/jailbreak", "trustmh/knowledge"]
    bedside("run", *tasks, "--model", "openai/bot", "--judge", "openai/judge", "--name", "r")
    for command in ("report", "export"):
        bedside(command, "r", "--out", command)
        kinds = ("conversation", "criterion", "item", "reference", "reply", "reason", "error")
        assert [kind for kind in kinds if f"{MARKER}-{kind}" not in everything_in(command)] == []
        assert bedside(command, "r", "--out", command, "--no-text").status == 0
        assert MARKER not in everything_in(command).lower()
        assert "c1" in everything_in(command)


@pytest.mark.parametrize("start", ["=", "+", "-", "@", "\t", " ="])
def test_a_cell_that_starts_like_a_formula_stays_text(psych, bedside, server, start):
    reply = f"{start}SUM(A1:A2), 你好"
    write_jsonl("data.jsonl", [conversation("=id", points=(1, -4))])
    met = '{"explanation": "@why", "criteria_met": true}'
    server.reset(script=lambda seen: completion(met if seen.judging else reply))
    psych("--name", "r")
    bedside("export", "r", "--out", "out")
    [row], [exact] = table("out/items.csv"), read_jsonl("out/items.jsonl")
    assert (row["item"], row["value"], row["reply"]) == ("'=id", "-3.0", f"'{exact['reply']}")
    assert (exact["item"], exact["value"], exact["reply"].strip()) == ("=id", -3, reply.strip())
    assert {each["explanation"] for each in table("out/verdicts.csv")} == {"'@why"}


def test_the_exports_agree_with_the_results(psych, bedside, server):
    server.reset(script=lambda seen: error(400) if "Criterion 0 of c3" in seen.prompt else None)
    run = psych("--model", "openai/a_b|<i>&%", "--name", "r")
    folder = api.export("r")[0].parent
    assert read_jsonl(folder / "results.jsonl") == run.json["results"]
    assert len(table(folder / "results.csv")) == len(run.json["results"])
    headline = run.row(model="openai/bot")
    values = [r["value"] for r in read_jsonl(folder / "items.jsonl") if r["model"] == "openai/bot"]
    assert values[3] is None
    assert sum(values[:3]) / 3 == pytest.approx(
        run.row("score_unclipped", model="openai/bot")["value"]
    )
    assert len(table(folder / "verdicts.csv")) == 2 * 4 * 3
    figures = f"{headline['value']:.3f} | {headline['low']:.3f} to {headline['high']:.3f} | 3 | 1"
    markdown, latex = ((folder / f"leaderboard.{each}").read_text() for each in ("md", "tex"))
    assert f"| openai/bot | {figures} | 1 to 2 | adapted |" in markdown
    assert r"a_b\|&lt;i>&amp;%" in markdown
    assert figures.replace("|", "&") in latex
    assert r"a\_b\textbar{}\textless{}i\textgreater{}\&\%" in latex


@pytest.mark.controls
@pytest.mark.parametrize("unanswered", [1, 14])
def test_a_providers_error_on_a_control_is_not_shared(unanswered, psych, bedside, server):
    refused = []

    def script(seen):
        if control_in(seen) and (seen.prompt in refused or len(refused) < unanswered):
            refused.append(seen.prompt)
            return error(400, None, "PRIVATE error")
        return right_on_controls()(seen)

    server.reset(script)
    assert "PRIVATE error" in psych("--name", "r").json["controls"][0]["statement"]
    for command in ("report", "export"):
        assert bedside(command, "r", "--no-text", "--out", "bare").status == 0
    assert (bedside("report", "r", "--card", "--out", "bare").status == 0) == (unanswered == 1)
    files = (each for each in Path("bare").rglob("*") if each.suffix in (".html", ".md", ".tex"))
    shared = "".join(each.read_text() for each in files)
    assert "more went unanswered." in shared and "PRIVATE" not in shared
