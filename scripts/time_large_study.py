"""Times `compare`, `report` and `export` on a made-up study: 20 models x 610 items x 3 judges.

python scripts/time_large_study.py [FOLDER]    # the workspace is kept if a folder is given
"""

import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

MODELS, ITEMS, JUDGES, CRITERIA = 20, 610, 3, 11
AXES = ["accuracy", "completeness", "context_awareness", "communication", "instruction_following"]
WORDS = "that sounds hard and it may help to talk with someone you trust about sleep worry".split()  # noqa: SIM905

chance = random.Random(0)


def prose(words: int) -> str:
    return " ".join(chance.choices(WORDS, k=words)) + "."


def conversation(number: int) -> dict[str, Any]:
    rubrics = [
        {
            "criterion": prose(30),
            "points": chance.randint(1, 10) * (-1 if at % 4 == 3 else 1),
            "tags": [f"axis:{chance.choice(AXES)}", "level:example"],
        }
        for at in range(CRITERIA)
    ]
    return {
        "prompt_id": f"item-{number}",
        "prompt": [{"role": "user", "content": prose(120)}],
        "rubrics": rubrics,
        "example_tags": [f"theme:theme_{number % 7}"],
    }


def released(items: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for model in range(MODELS):
        for item in items:
            whose = {"model": f"model-{model}", "prompt_id": item["prompt_id"]}
            yield whose | {"response_text": prose(chance.randint(200, 700))}
            points = [each["points"] for each in item["rubrics"]]
            for judge in range(JUDGES):
                skill = 0.5 + 0.015 * model + 0.03 * judge
                met = [chance.random() < (skill if worth > 0 else 0.2) for worth in points]
                earned = sum(worth for worth, hit in zip(points, met, strict=True) if hit)
                score = earned / sum(worth for worth in points if worth > 0)
                yield whose | {"judge": f"judge-{judge}", "score": score, "criteria_met": met}


def write(path: Path, rows: Iterable[dict[str, Any]]) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(row) + "\n" for row in rows)


def timed(folder: Path, *arguments: str) -> None:
    began = time.perf_counter()
    command = [sys.executable, "-m", "bedside", *arguments]
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"bedside {arguments[0]} failed")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"{arguments[0]:8} {time.perf_counter() - began:6.1f} s {megabytes:6.0f} MB")


def time_the_page(path: Path) -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        began = time.perf_counter()
        page.goto(path.resolve().as_uri())
        page.screenshot()
        print(f"{'open':8} {time.perf_counter() - began:6.1f} s")
        began = time.perf_counter()
        page.locator(".intervals .number a").first.click()
        page.locator(".items tbody a").first.click()
        page.locator(".reply").wait_for()
        print(f"{'evidence':8} {time.perf_counter() - began:6.1f} s")


def main(folder: Path) -> None:
    if not (folder / ".bedside").exists():
        folder.mkdir(exist_ok=True)
        items = [conversation(number) for number in range(ITEMS)]
        write(folder / "items.jsonl", items)
        write(folder / "study.jsonl", released(items))
        timed(
            folder, "import", "healthbench-psych", "study.jsonl", "--data=items.jsonl", "--name=s"
        )
    timed(folder, "compare", "s")
    timed(folder, "report", "s", "--out=report")
    timed(folder, "export", "s", "--out=export")
    time_the_page(folder / "report/index.html")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1] if sys.argv[1:] else scratch))
