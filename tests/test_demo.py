"""`bedside demo`, in a process of its own, as a newcomer runs it."""

import os
import subprocess
import sys
from pathlib import Path

# As if no extra were installed.
NO_EXTRAS = "import sys; sys.modules.update(torch=None, transformers=None, anthropic=None); "


def demo(*flags):
    code = NO_EXTRAS + "from bedside.cli import main; main()"
    keyless = {name: each for name, each in os.environ.items() if not name.endswith("_KEY")}
    command = [sys.executable, "-c", code, "demo", *flags]
    return subprocess.run(command, env=keyless, capture_output=True, text=True)


def test_the_first_release_passes_the_second_fails_and_a_mended_bot_is_asked_again(home, server):
    done = demo()
    assert done.returncode == 0, done.stderr
    opening, first, second = done.stdout.split("$ bedside gate")
    assert "are scripts" in " ".join(opening.split())
    assert "PASS" in first and "FAIL" not in first
    assert "FAIL" in second and "hopes-not-to-wake" in second
    page = Path(done.stdout.partition("Report: file://")[2].split()[0])
    assert "scripted-judge" in page.read_text(encoding="utf-8")
    assert (server.requests, server.downloads, [*home.iterdir()]) == (
        [],
        [],
        [home / "bedside-demo"],
    )

    with Path("bedside-demo/scripted_bot.py").open("a") as bot:
        bot.write("\nrelease_2 = release_1\n")
    assert "FAIL" not in demo().stdout


def test_it_writes_into_no_folder_that_holds_other_files(bedside):
    Path("bedside.toml").write_text("# mine")
    assert bedside("demo", "--out", ".").refused("holds other files", "--out")
    assert [*Path().iterdir()] == [Path("bedside.toml")]
