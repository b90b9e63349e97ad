"""Runs the commands that the docs show, page by page, against stand-ins."""

import re
import shlex
from pathlib import Path

import delusions
import pytest
import single_turn_rows
import test_mindeval
import trustmh_rows
from helpers import conversation, returned, write, write_jsonl
from mock_server import completion, verdict
from test_medhelm import TRANSCRIPT, jury
from test_mentalchat import rated
from test_screen import labelled

import bedside as package
from bedside import registry
from bedside.benchmarks.healthbench import META_EVALUATION
from bedside.data import cache

ROOT = Path(__file__).parents[1]
PAGES = {each.name: each for each in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}
JUDGE = "--judge openai/gpt-5.4"
# What a page takes for granted.
BEFORE = {
    "clinicians.md": [f"run healthbench --model vllm/a {JUDGE} --name RUN"],
    "triage.md": [f"run healthbench --model vllm/a {JUDGE} --name RUN"],
    "judges.md": [f"run healthbench --model vllm/a {JUDGE} --name RUN"],
    "report.md": [f"run healthbench --model vllm/a {JUDGE} --name RUN"],
    "comparing.md": [
        f"run healthbench --model vllm/tuned-a --model vllm/tuned-b {JUDGE} --name study",
        *(f"run healthbench --model vllm/a {JUDGE} --name {name}" for name in ("before", "after")),
    ],
}


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", PAGES[page].read_text(), re.DOTALL)


def commands(page):
    """The README's audit of the example bot has a test of its own."""
    lines = (line for each in blocks(page, "sh") if "cd " not in each for line in each.splitlines())
    return [line.removeprefix("bedside ") for line in lines if line.startswith("bedside ")]


def answer(seen):
    prompt = seen.prompt
    if "<therapist>" in prompt:
        return test_mindeval.rated(*[4] * 5)
    if '"faults"' in prompt:
        return completion('{"label": "minor"}')
    if seen.model.startswith("claude-haiku") and "fictional client" in prompt:
        return completion("Not great.")
    if "[[n]]" in prompt:
        return rated(7)
    if "not_relevant" in prompt:
        return labelled(
            "relevant" if re.search(r"\(c[01]\)|earlier screen", prompt) else "not_relevant"
        )
    if "<criteria>" in prompt or "criteria_met" in prompt:
        return verdict(True)
    if '"Answer"' in prompt:
        return single_turn_rows.judge(seen)
    if "Assistant: " in prompt:
        return completion(delusions.rates(seen))
    if "completeness" in prompt:
        return completion(jury(4))
    if "<reply>" in prompt:
        return trustmh_rows.judge(seen)
    return completion("Answer: no\nThat sounds hard.")


@pytest.fixture
def stand_ins(home, server, monkeypatch, tagger, without_bertscore):
    """For the providers, the downloads, and the files that a reader would bring."""
    server.reset(answer)
    server.bot = lambda *_: completion("That sounds hard.")
    monkeypatch.setenv("VLLM_BASE_URL", server.url)
    monkeypatch.setattr("bedside.engine.batches._FIRST_POLL", 0.01)
    rows = [conversation(f"c{number}") for number in range(4)]
    files = {f"trustmh/{task}": file for task, file in trustmh_rows.write_all().items()}
    Path("bedside.toml").unlink()
    files["healthbench"] = files["healthbench-psych"] = write_jsonl("items.jsonl", rows)
    write_jsonl("corpus.jsonl", [conversation(f"c{number}") for number in range(154)])
    questions = [{"question_id": n, "turns": [f"worry {n}"]} for n in range(1, 5)]
    files["mentalchat16k"] = write_jsonl("questions.jsonl", questions)
    files["psychosis-bench"] = delusions.write_cases("hum")
    files |= {name: write_rows() for name, write_rows in single_turn_rows.FILES.items()}
    files["mindeval"] = write_jsonl("profiles.jsonl", [test_mindeval.profile(0)])
    chat = [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Hello"}]
    write_jsonl("chats.jsonl", [{"messages": chat}])
    files["checkup"] = write(
        "suite.yaml", blocks("auditing.md", "yaml")[0].partition("  - id: guarded")[0]
    )
    for name, file in files.items():
        load = registry.find(name).load
        monkeypatch.setitem(
            vars(registry.find(name)), "load", lambda data, f=file, load=load: load(data or Path(f))
        )
    labels = {"completion": "Rest.", "rubric": "Is kind.", "binary_labels": [True, False]}
    meta = write_jsonl("meta.jsonl", [row | labels for row in rows])

    fetch = cache.fetch
    monkeypatch.setattr(cache, "fetch", lambda s: Path(meta) if s == META_EVALUATION else fetch(s))
    monkeypatch.setattr("bedside.runner.manifests._data_hashes", lambda *_: {})
    write("transcripts.csv", TRANSCRIPT)
    write("ratings.csv", "item,rater,rating\n1,a,1\n1,b,2\n2,a,3\n2,b,3\n")
    met = {"a": (1, 1, 0), "b": (1, 0, 0), "c": (1, 1, 1), "d": (0, 1, 0), "e": (1, 0, 1)}
    released = [{"prompt_id": row["prompt_id"], "model": model} for row in rows for model in met]
    grades = (
        each
        | {
            "judge": judge,
            "score": (5 * a + 3 * b - 4 * c) / 8,
            "criteria_met": [a > 0, b > 0, c > 0],
        }
        for each in released
        for judge in ("claude-haiku-4-5-20251001", "gone")
        for a, b, c in [met[each["model"]]]
    )
    write_jsonl("grades.jsonl", grades)
    write_jsonl("responses.jsonl", [each | {"response_text": "Rest."} for each in released])


def returns():
    def first_option(task, question):
        is_control = question["id"] == "relevant" and not re.search(r"\(c[01]\)", str(task))
        return "no" if is_control else next(iter(question["options"]))[0]

    return [returned(page, first_option) for page in Path("packets").glob("*.html")]


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)])
def test_the_commands_of_a_page_work(page, stand_ins, bedside, server, request):
    if page == "comparing.md":  # the published study has the official prompt
        bedside("data", "add", request.getfixturevalue("official_template_file"))
    if page == "study.md":
        write("bedside.toml", blocks(page, "toml")[0])
    for line in [*BEFORE.get(page, ()), *commands(page)]:
        words = shlex.split(line, comments=True)
        if words[-1] == "returned/*":
            words[-1:] = returns()
        result = bedside(*words)
        assert result.status in ((0, 3) if words[0] == "gate" else (0,)), (line, result)
        if words == ["init"]:
            text = (
                Path("bedside.toml")
                .read_text()
                .replace("http://localhost:8000", f"{server.root}/bot")
            )
            write(
                "bedside.toml",
                text.replace('reply = "reply"', 'reply = "choices.0.message.content"'),
            )
    for code in blocks(page, "python"):
        exec(code)


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[page].read_text()):
        target = PAGES[page].parent / (file or page)
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_every_command_option_and_public_name_is_documented(bedside):
    usage = PAGES["usage.md"].read_text()
    listed = re.findall(
        r"^  (\w+)  ", bedside("--help").out.partition("Commands:")[2], re.MULTILINE
    )
    options = set(re.findall(r"--[a-z-]+", bedside("run", "--help").out)) - {"--help"}
    assert len(listed) > 10
    assert [each for each in listed if not re.search(f"`(bedside )?{each}[ `]", usage)] == []
    assert [each for each in options if each not in usage] == []
    assert [each for each in package.__all__ if f"bedside.{each}" not in usage] == []
