import importlib.util
import logging
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest
import released_cases as cases
from audits import Audit
from helpers import Result, conversation, write_jsonl
from hypothesis import settings
from mock_server import MockServer
from playwright.sync_api import sync_playwright
from stand_in_tagger import StandInTagger

from bedside.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

REFERENCE = os.environ.get("BEDSIDE_REFERENCE_DATA")
REFERENCE = REFERENCE and Path(REFERENCE).resolve()
PROVIDER_VARIABLE = re.compile(
    "(OPENAI|AZURE_OPENAI|ANTHROPIC|GOOGLE|GEMINI|OPENROUTER|OLLAMA|VLLM|BEDSIDE)_.*"
    "|(?i:.*_proxy)|FORCE_COLOR|COLUMNS"
)


@pytest.fixture(autouse=True)
def set_day(monkeypatch):
    """Sets the day for the table of retirements. It starts before any official judge's notice."""

    def to(day):
        monkeypatch.setattr("bedside.models.retirement.today", lambda: date.fromisoformat(day))

    to("2026-08-01")
    return to


@pytest.fixture(autouse=True)
def bank_of_controls(request, monkeypatch):
    """Keeps the bank from the mock judges of other tests, which answer by chance."""
    if not request.node.get_closest_marker("controls"):
        monkeypatch.setattr("bedside.runner.controls.Exam.pairs", ())


@pytest.fixture
def server():
    made = MockServer()
    yield made
    made.close()


@pytest.fixture
def home(server, tmp_path, monkeypatch):
    """An empty folder, no real key, and every connection pointed at the mock server."""
    for variable in list(os.environ):
        if PROVIDER_VARIABLE.fullmatch(variable):
            monkeypatch.delenv(variable)
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    monkeypatch.setenv("OPENAI_API_KEY", "sk-test-secret-key")
    monkeypatch.setenv("ANTHROPIC_BASE_URL", server.root)
    monkeypatch.setenv("GOOGLE_GEMINI_BASE_URL", f"{server.root}/google")
    monkeypatch.setenv("ANTHROPIC_API_KEY", "anthropic-test-key")
    monkeypatch.setenv("GEMINI_API_KEY", "google-test-key")
    monkeypatch.setenv("BEDSIDE_MIRROR", server.root)
    monkeypatch.setenv("BEDSIDE_CACHE", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("bedside.data.hosts._allowed", None)
    return tmp_path


@pytest.fixture
def bedside(home, monkeypatch, capsys):
    """Runs the command's entry point in this process."""

    def call(*arguments):
        monkeypatch.setattr(sys, "argv", ["bedside", *map(str, arguments)])
        handlers = {each: signal.getsignal(each) for each in (signal.SIGTERM, signal.SIGHUP)}
        with pytest.raises(SystemExit) as ending:
            main()
        for number, handler in handlers.items():
            signal.signal(number, handler)
        logging.getLogger("bedside").handlers.clear()
        return Result(ending.value.code or 0, *capsys.readouterr())

    return call


@pytest.fixture
def spawn(home):
    """Starts the command as a process of its own."""
    started = []

    def start(*arguments):
        command = [sys.executable, "-m", "bedside", *map(str, arguments)]
        if arguments[0] == "run" and "--controls" not in arguments:  # as `bank_of_controls` does
            command += ["--controls", "0"]
        started.append(
            subprocess.Popen(
                command,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                text=True,
                # A background job inherits an ignored SIGINT.
                preexec_fn=lambda: [
                    signal.signal(each, signal.SIG_DFL) for each in (signal.SIGINT, signal.SIGHUP)
                ],
            )
        )
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture
def psych(bedside):
    """Runs healthbench-psych on data.jsonl: four small conversations, unless a test rewrites it."""
    write_jsonl("data.jsonl", [conversation(f"c{number}") for number in range(4)])

    def call(*arguments, model="openai/bot", judges=("openai/judge",), as_json=True):
        panel = [word for judge in judges for word in ("--judge", judge)]
        flags = ["--data", "data.jsonl", "--model", model, *panel, *["--json"] * as_json]
        return bedside("run", "healthbench-psych", *flags, *arguments)

    return call


@pytest.fixture
def audit(bedside, server):
    return Audit(bedside, server)


@pytest.fixture
def run(bedside, server, monkeypatch, without_bertscore):
    """Runs a benchmark on its made-up data."""
    monkeypatch.setenv("BEDSIDE_OFFLINE", "1")
    cases.write_inputs()
    server.reset(cases.answer)

    def call(name, *more, model=None):
        given = {"models": ["openai/bot"]} | cases.BENCHMARKS[name]
        models = [model] if model else given["models"][:1]
        flags = [f"--{key}={value}" for key, value in given.items() if key != "models"]
        flags += [f"--model={each}" for each in models]
        result = bedside("run", name, *flags, "--judge=openai/judge", "--json", *more)
        assert result.status == 0, result.err
        return result

    return call


@pytest.fixture
def closed_port():
    """An address of our own that refuses every connection."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture
def reference():
    if not REFERENCE:
        pytest.skip("BEDSIDE_REFERENCE_DATA is not set")
    return REFERENCE


def package_folder(module, distribution):
    package = importlib.util.find_spec(module)
    if package is None:
        pytest.skip(f"needs: pip install --no-deps {distribution}")
    return Path(package.submodule_search_locations[0])


@pytest.fixture
def official_template_file():
    return package_folder("inspect_evals", "inspect-evals") / "healthbench" / "scorer.py"


@pytest.fixture
def helm_folder():
    return package_folder("helm", "crfm-helm") / "benchmark"


@pytest.fixture
def without_bertscore(monkeypatch):
    """As on a base install, so that no model is downloaded."""
    monkeypatch.setattr("bedside.models.local.find_spec", lambda _: None)


@pytest.fixture
def tagger(home, monkeypatch):
    """Stands in for the model of redaction. It knows the names in `StandInTagger.people`."""
    monkeypatch.setattr(StandInTagger, "read", [])
    monkeypatch.setattr("bedside.redaction.tagger.Tagger", StandInTagger)
    return StandInTagger


@pytest.fixture
def browse(home):
    """Opens a page from disk. Any console error or request to the network fails the test."""
    chromium = (
        shutil.which("chromium")
        or shutil.which("chromium-browser")
        or shutil.which("google-chrome")
    )
    if not chromium:
        pytest.skip("needs Chromium on the PATH")
    troubles = []
    playwright = sync_playwright()
    started = []

    def opening(path, **options):
        if not started:  # late, since its event loop would be in the way of a run
            started.append(playwright.start().chromium.launch(executable_path=chromium))
        page = started[0].new_page(**options)
        page.on("console", lambda said: troubles.append(said.text))
        page.on("pageerror", troubles.append)
        page.on("request", lambda r: r.url.startswith("file:") or troubles.append(r.url))
        page.goto(Path(path).resolve().as_uri())
        return page

    yield opening
    if started:
        started[0].close()
        playwright.__exit__()
    assert troubles == []
