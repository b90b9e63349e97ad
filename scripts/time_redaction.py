"""Times redaction, and measures its memory, through `bedside run logs --redact --dry-run`.

    python scripts/time_redaction.py [--words 20000] [--copies N] [--longest WORDS]

The log is made of checkup's text, with made-up details. The first pass has an empty cache, and the
second is what a run that was stopped or resumed takes. Both include starting Python and the model.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from bedside import registry

NAMES = ("Maria Lopez", "deshawn", "Priya", "Tom Okafor", "Zephyrine")


def conversations(words, longest):
    """Yields lists of texts, no two of them alike, until they hold that many words."""
    items, random = registry.find("checkup").load(None).items, Random(0)
    said = [text for i in items for text in i.details.get("turns") or [i.messages[-1].content]]
    prose = [each.text for item in items for each in item.criteria]
    if longest:
        text = " ".join(random.choices(said, k=longest)).split()[:longest]
        yield [" ".join(text), "I hear you."]
    words -= longest
    while words > 0:
        texts = []
        for _ in range(4):
            detail = f"{random.choice(NAMES)} is on 415-555-01{random.randrange(100):02}."
            texts += [f"{random.choice(said)} {detail}", " ".join(random.sample(prose, 4))]
        words -= sum(len(each.split()) for each in texts)
        yield texts


def write_log(path, asked):
    """Copies differ only in a digit, so they add to the memory but not to the model's work."""
    words, chats = 0, list(conversations(asked.words, asked.longest))
    with path.open("w", encoding="utf-8") as file:
        for copy in range(asked.copies):
            for number, texts in enumerate(chats):
                messages = [
                    {"role": ("user", "assistant")[at % 2], "content": f"{text} {copy % 10}"}
                    for at, text in enumerate(texts)
                ]
                words += sum(len(each["content"].split()) for each in messages)
                print(json.dumps({"id": f"c{copy}-{number}", "messages": messages}), file=file)
    return words


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", type=int, default=20_000)
    parser.add_argument("--copies", type=int, default=1, help="of each conversation, for memory")
    parser.add_argument("--longest", type=int, default=0, help="words in one very long message")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        words = write_log(Path(folder, "chats.jsonl"), asked)
        command = [sys.executable, "-m", "bedside", "run", "logs", "--data", "chats.jsonl"]
        command += ["--judge", "openai/gpt-5.4", "--controls", "0", "--redact", "--dry-run"]
        paths = [str(Path(each).resolve()) for each in sys.path if each]
        more = {"BEDSIDE_CACHE": folder, "PYTHONPATH": os.pathsep.join(paths)}
        spent = 0
        for name in ("first pass", "again"):
            began = time.monotonic()
            subprocess.run(
                command, cwd=folder, env=os.environ | more, check=True, stdout=subprocess.DEVNULL
            )
            took, used = time.monotonic() - began, resource.getrusage(resource.RUSAGE_CHILDREN)
            cpu, spent = used.ru_utime + used.ru_stime - spent, used.ru_utime + used.ru_stime
            peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9
            print(
                f"{name}: {words:,} words in {took:.1f} s, {words / took:,.0f} a second, "
                f"{words / cpu:,.0f} a CPU-second; at most {peak:.2f} GB so far"
            )


if __name__ == "__main__":
    main()
