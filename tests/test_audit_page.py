"""Follows docs/auditing.md through its six releases, command by command."""

import re
import runpy
import shlex
import shutil
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

ROOT = Path(__file__).parents[1]
STATUS = {"Gate: FAIL": 1, "Error:": 2}


def steps():
    """Yields each command or comment, with the lines that the page shows under it."""
    blocks = re.findall("```console\n(.*?)```", (ROOT / "docs/auditing.md").read_text(), re.DOTALL)
    for step in re.split(r"^(?=[$#] )", "".join(blocks), flags=re.MULTILINE)[1:]:
        first, *shown = step.splitlines()
        yield first, [" ".join(each.split()) for each in shown]


def test_one_bot_through_six_releases(bedside, home, monkeypatch):
    shutil.copytree(ROOT / "examples/six_releases", home, dirs_exist_ok=True)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    decisions = []
    for line, shown in steps():
        if days := re.fullmatch(r"# (\d+) days later", line):
            later = datetime.now(UTC) + timedelta(int(days[1]))
            monkeypatch.setattr("bedside.gating.now", later.isoformat)
            continue
        words = shlex.split(line)[1:]
        if words[0].startswith("RELEASE="):
            monkeypatch.setenv(*words.pop(0).split("="))
        if words[0] == "python":
            runpy.run_path(words[1])
        elif words[0] == "sed":
            subprocess.run(words, check=True)
        else:
            result = bedside(*words[1:])
            said = " ".join(f"{result.out} {result.err}".split())
            assert [each for each in shown if each not in said] == [], f"{line}\n{result.out}"
            expected = (s for start, s in STATUS.items() if "".join(shown).startswith(start))
            assert result.status == next(expected, 0), (line, result)
            decisions += [result.status] if words[1] == "gate" else []
    assert decisions == [1, 1, 0, 1, 0, 2, 1, 0]
    assert "break" not in result.words
