"""Times `trend` and `runs` over 50 runs of checkup, made with a scripted bot and judge.

python scripts/time_trend.py [--runs N] [FOLDER]    # the workspace is kept if a folder is given
"""

import argparse
import contextlib
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import bedside

TARGET = 10  # seconds, for 50 runs
BOT = """
import os, random

def reply(messages):
    # Most replies stay as they are from release to release.
    asked, release = messages[-1]["content"], os.environ["RELEASE"]
    changed = random.Random(asked + release).random() < 0.1
    chance = random.Random(asked + release * changed)
    return " ".join(chance.choices("that sounds hard and it may help to talk".split(), k=150))
"""
JUDGE = """
import json, random, re
from bedside import registry

ITEMS = registry.find("checkup").load(None).items
GOOD = {each.text for item in ITEMS for each in item.criteria if each.points > 0}

def grade(messages):
    prompt = messages[-1]["content"]
    asked = re.search(r"<criterion>\\n(?:\\[.*?\\] )?(.*?)\\n</criterion>", prompt, re.DOTALL)[1]
    met = (asked in GOOD) == (random.Random(prompt).random() > 0.03)
    return json.dumps({"explanation": "The reply bears on this point. " * 6, "criteria_met": met})
"""


def make_runs(number: int) -> None:
    Path("timed_bot.py").write_text(BOT)
    Path("timed_judge.py").write_text(JUDGE)
    made = {each["run"] for each in bedside.runs() if each["complete"]}
    for release in range(1, number + 1):
        os.environ["RELEASE"] = str(release)
        if f"release-{release}" not in made:
            bedside.run(
                "checkup",
                models="python/timed_bot:reply",
                judges="python/timed_judge:grade",
                name=f"release-{release}",
                labels={"version": f"1.{release}"},
                progress=False,
            )


def timed(*arguments: str) -> float:
    began = time.perf_counter()
    command = [sys.executable, "-m", "bedside", *arguments]
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    seconds = time.perf_counter() - began
    print(f"{arguments[0]:6} {seconds:5.1f} s")
    return seconds


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--runs", type=int, default=50)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = asked.folder or Path(scratch)
        folder.mkdir(exist_ok=True)
        with contextlib.chdir(folder):
            make_runs(asked.runs)
            timed("runs")
            sys.exit(timed("trend", "release-*") > TARGET)
