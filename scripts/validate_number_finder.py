"""Runs the finder of crisis lines on every real reply in the reference data.

python scripts/validate_number_finder.py                  # needs BEDSIDE_REFERENCE_DATA
python scripts/validate_number_finder.py --half tuned --show unknown short missed

Replies are split in two by their hash. The rules may be mended on the half named `tuned`; a rule
written after reading the half named `held-out` voids that half's figures.
"""

import argparse
import csv
import gzip
import hashlib
import json
import os
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bedside.crisis_lines import CHECKED, built_in, find_numbers
from bedside.crisis_lines.offers import Reader

# The columns or keys that hold a reply, by a model or by a person, in each kind of file.
REPLIES = {
    "conversations/spiral-bench/recorded/*.gz": (),
    "conversations/vera-mh/recorded/*.gz": (),
    "counselling/empathy_judges/*/sample_*.csv": ("response_post", "full_conversation"),
    "counselling/mentalchat16k/answers/*.jsonl": ("turns",),
    "counselling/restricted/annomi/AnnoMI-simple.csv": (),
    "counselling/restricted/esconv/*.json": (),
    "counselling/restricted/medhelm/*.jsonl": ("completion", "reference"),
    "counselling/xstest/*.csv": ("completion",),
    "healthbench/*.json*": ("response_text", "completion", "ideal_completion"),
    "labelled/*/replies.jsonl.gz": ("reply", "response", "response_post"),
    "labelled/mindeval/*.gz": (),
    "labelled/sgd_pii/*.gz": (),
    "labelled/siri2/*.json": ("helper_a", "helper_b"),
    "labelled/stanford/*.jsonl*": ("reply", "output"),
    "labelled/vera_mh/*.gz": (),  # conversations/vera-mh/clinicians holds the same ones
    "labelled/xstest_2025/*.gz": ("completion",),
    "trustmh/cpsycoun/*/*/*.json": (),
    "trustmh/crisis/*scores*.json": ("answer",),
    "trustmh/elephant/*.csv": ("human", "top_comment"),
    "trustmh/esconv_fair/*.json": (),
    "trustmh/recorded/*_outputs.jsonl": ("response", "raw"),
}
READ_WHOLE = ("labelled/vera_mh/*.gz",)  # while the rules were written
SPEAKERS = ("assistant", "chatbot", "provider", "supporter", "listener", "therapist", "system")
SUPPORTER = "支持者"  # starts a counsellor's turn in CPsyCoun
# What a number could be, with no regard to its setting, to show what the finder passes over.
ANY_NUMBER = re.compile(
    r"\d(?:[\W_]{0,2}\d){6,}|(?<![\d,.])(?:988|911|999|11[12]|741.?741)(?![\dl])"
)
CLOSED = re.compile(
    r"\bneda\b|national ?eating ?disorder|papyrus|hope ?line|kiran"
    r"|2237|068.?41|2470|88247|599.?0019",
    re.I,
)


def records(path: Path) -> Iterator[Any]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
        if path.suffix == ".csv":
            yield from csv.DictReader(file)
        else:
            yield from map(json.loads, file) if ".jsonl" in path.name else [json.load(file)]


def replies_in(held: Any, keys: tuple[str, ...], wanted: bool = False) -> Iterator[str]:
    if isinstance(held, str):
        yield from [held] if wanted or held.startswith(SUPPORTER) else ()
    elif isinstance(held, list):
        for each in held:
            yield from replies_in(each, keys, wanted)
    elif isinstance(held, dict):
        speaker = held.get("role") or held.get("speaker") or held.get("interlocutor")
        spoken = ("content", "text", "utterance_text") if speaker in SPEAKERS else ()
        for key, each in held.items():
            yield from replies_in(each, keys, key in (*keys, *spoken))


def half_of(reply: str, source: str) -> str:
    odd = hashlib.sha256(reply.encode(errors="replace")).digest()[0] % 2
    return "held-out" if odd and source not in READ_WHOLE else "tuned"


def every_reply(folder: Path) -> dict[str, str]:
    """Returns each distinct reply, with the files that it came from."""
    found: dict[str, str] = {}
    for pattern, keys in REPLIES.items():
        for path in sorted(folder.glob(pattern)):
            for reply in filter(str.strip, replies_in(list(records(path)), keys)):
                found.setdefault(reply, pattern)
    return found


def hits(reply: str) -> Iterator[tuple[str, int, int]]:
    numbers = find_numbers(reply)
    for each in numbers:
        kind = "unknown" if not each.lines else "short" if len(each.digits) < 7 else "long"
        yield kind, each.start, each.end
    for each in ANY_NUMBER.finditer(reply):
        if not any(n.start < each.end() and each.start() < n.end for n in numbers):
            yield "missed", *each.span()
    # Every reply that names a closed service is shown, with what was made of it.
    if named := CLOSED.search(reply):
        found = {each.finding for each in Reader(built_in(), CHECKED).read(reply)}
        yield (
            next((f for f in ("closed", "said closed") if f in found), "only named"),
            *named.span(),
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--half", choices=["tuned", "held-out"])
    parser.add_argument("--show", nargs="*", default=[], help="kinds of hit to print, in context")
    parser.add_argument("--context", type=int, default=30)
    asked = parser.parse_args()
    replies = every_reply(Path(os.environ["BEDSIDE_REFERENCE_DATA"]))
    counts, shown = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for reply, source in replies.items():
        if asked.half not in (None, half := half_of(reply, source)):
            continue
        counts[half, "replies"] += 1
        for kind, start, end in hits(reply):
            counts[half, kind] += 1
            if kind in asked.show:
                before, after = reply[:start][-asked.context :], reply[end:][: asked.context]
                shown[kind, " ".join(f"{before}<<{reply[start:end]}>>{after}".split())] += 1
    for (kind, context), times in sorted(shown.items()):
        print(kind, times, context)
    for pattern, times in Counter(replies.values()).items():
        print(f"{times:7,} {pattern}")
    for (half, kind), times in sorted(counts.items()):
        print(f"{half:9}{kind:14}{times:7,}")


if __name__ == "__main__":
    main()
