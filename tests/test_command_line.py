"""What a user sees."""

import subprocess
import sys
from pathlib import Path

import pytest
from helpers import conversation, write_jsonl
from mock_server import completion


def test_help_loads_nothing_heavy():
    probe = "import sys, bedside.cli; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", probe], text=True).split())
    assert "typer" in loaded
    assert not loaded & {"torch", "aiohttp", "numpy", "pydantic", "rich", "httpx2"}


def test_a_hosted_run_works_without_the_local_extra_and_a_local_one_names_it(home):
    (home / "torch.py").write_text("raise ModuleNotFoundError")

    def run(*flags):
        command = [sys.executable, "-m", "bedside", "run", "checkup", "--limit", "1", *flags]
        return subprocess.run(command, capture_output=True, text=True)

    assert run("--model", "openai/bot", "--judge", "openai/judge").returncode == 0
    local = run()
    assert local.returncode == 2 and '-m pip install "bedside[local]"' in local.stderr


def test_the_json_document(psych):
    result = psych("--name", "mine")
    assert [result.json[key] for key in ("format", "run", "complete")] == [1, "mine", True]
    row = result.headline
    assert (row["benchmark"], row["model"], row["judge"]) == (
        "healthbench-psych",
        "openai/bot",
        "panel",
    )
    assert (row["metric"], row["slice"], row["higher_is_better"]) == ("score", None, True)
    assert row["low"] <= row["value"] <= row["high"] and (row["n"], row["unscored"]) == (4, 0)
    assert {"bedside", "python", "aiohttp"} <= result.json["manifest"]["versions"].keys()
    assert "4/4" in result.err and "16 calls, 0 failed, 0 retried, 240 tokens" in result.err


def test_the_summary_shows_what_the_json_holds(psych, server):
    endings = {"c0": (None, "content_filter"), "c1": ("", "stop"), "c2": ("It is", "length")}
    server.script = lambda s: (
        None if s.judging else completion(*endings.get(s.prompt[-4:-2], ["Hi"]))
    )
    judges = ["openai/judge-a", "openai/judge-b"]
    words, result = psych("--details", judges=judges, as_json=False).words, psych(judges=judges)

    def figures(row):
        return f"{row['value']:.3f} {row['low']:.3f} to {row['high']:.3f} 4 0"

    assert f"openai/bot {figures(result.headline)} adapted" in words
    assert all(f"{judge} {figures(result.row(judge=judge))}" in words for judge in judges)
    assert "4 replies: 1 blocked, 1 empty, 1 truncated" in words and "0 items unscored" in words
    assert "{item} {value:.3f}".format(**result.summary["worst"][0]) in words
    assert all(departure in words for departure in result.summary["departures"])


def test_text_from_files_and_models_stays_text_in_the_terminal(psych, bedside, server):
    hostile = "[bold]x[/nope] :smile: \x1b[2J\x1b]0;t\x07\x9b\u202e"
    write_jsonl("data.jsonl", [conversation(hostile, text=hostile, tags=[f"theme:{hostile}"])])
    server.script = lambda seen: None if seen.judging else completion(hostile)
    summary = psych("--name", "r", "--details", as_json=False)
    for shown in (summary, bedside("runs", "r", "--item", hostile), bedside("runs", hostile)):
        text = shown.out + shown.err
        assert "[bold]x[/nope] :smile: \\x1b[2J" in text
        assert not set(text) & set("\x1b\x07\x9b\u202e")


def test_runs_lists_what_is_stored(psych, bedside, server):
    assert "no runs" in bedside("runs").out
    server.script = lambda seen: completion("?") if "of c0" in seen.prompt else None
    psych("--name", "partial")
    assert "3 of 4" in bedside("runs").words.partition("healthbench-psych openai/bot")[2]
    assert bedside("runs", "--json").json["runs"][0]["complete"] is False
    assert bedside("runs", "partal").refused("Did you mean partial?")
    assert "unscored. gave no readable verdict" in bedside("runs", "partial", "--item", "c0").words


def test_list_names_each_benchmark(bedside):
    names = [each["name"] for each in bedside("list", "--json").json["benchmarks"]]
    assert {"checkup", "healthbench-psych-hard", "mentalhealthbench"} <= set(names)
    assert all(name in bedside("list").out for name in names)


def test_a_crash_is_not_taken_for_a_failed_gate(bedside, monkeypatch):
    monkeypatch.setattr("bedside.gating.gate", None)
    result = bedside("gate", "any")
    assert (result.status, "a fault in Bedside" in result.err) == (2, True)


@pytest.mark.parametrize(
    "flags",
    [
        ["--limit", 0],
        ["--samples", -1],
        ["--concurrency", 0],
        ["--name", "../up"],
        ["--name", "NUL"],
    ],
)
def test_a_bad_flag_is_refused(psych, server, flags):
    assert psych(*flags).refused(str(flags[1]))
    assert server.requests == []


def test_a_closed_pipe_changes_neither_the_status_nor_the_report(spawn):
    process = spawn(
        "run", "checkup", "--limit", 2, "--model", "openai/a", "--judge", "openai/judge"
    )
    process.stdout.close()
    assert "Traceback" not in process.stderr.read() and process.wait() == 0
    assert Path(".bedside/reports/checkup-1/index.html").exists()
    process.stdout = None
