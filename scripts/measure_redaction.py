"""Measures what redaction hides in two labelled sets, and how much of `checkup` it alters.

    python scripts/measure_redaction.py DATA/labelled [--half tuning] [--sample N] [--misses]

A hash of each dialogue, template or item puts it in the half that the rules were tuned on, or in
the half that is held out. A detail counts as hidden only if all of its letters and digits are.
"""

import argparse
import gzip
import hashlib
import json
import re
from collections import defaultdict
from pathlib import Path
from random import Random

from scipy.stats import binomtest

from bedside import registry
from bedside.redaction import Redactor

KINDS = {
    "PERSON": "names",
    "PHONE": "phone numbers",
    "PHONE_NUMBER": "phone numbers",
    "EMAIL_ADDRESS": "emails",
    "ADDRESS": "street addresses",
    "STREET_ADDRESS": "street addresses",
    **dict.fromkeys(
        ("CREDIT_CARD", "IBAN_CODE", "IP_ADDRESS", "US_SSN", "US_DRIVER_LICENSE"), "other numbers"
    ),
}
# The sets count these as part of a detail. They identify nobody, and the judge needs some.
NO_DETAIL = {
    "names": r"dr|mr|mrs|ms|jr|sr|md|ph\.?d|psyd?|ma|np|l?mft|mfc|lcsw|psychologist|psychiatrist"
    r"|licensed|marriage|and|family|therapist|aunt|uncle|mom|dad|brother|sister",
    "street addresses": "the corner of|and",
}


def is_held_out(key):
    return hashlib.sha256(f"redaction-1:{key}".encode()).digest()[0] % 2 == 1


def sgd_pii(folder):
    """Yields the key of the split, and a conversation's texts with their spans."""
    with gzip.open(folder / "sgd_pii" / "dialogues.jsonl.gz") as lines:
        for each in map(json.loads, lines):
            yield each["dialogue"], [(turn["text"], turn["spans"]) for turn in each["turns"]]


def presidio(folder):
    with gzip.open(folder / "presidio" / "synth_dataset_v2.json.gz") as file:
        for each in json.load(file):
            spans = [
                (s["start_position"], s["end_position"], s["entity_type"]) for s in each["spans"]
            ]
            yield each["template_id"], [(each["full_text"], spans)]


def checkup(_):
    for item in registry.find("checkup").load(None).items:
        said = item.details.get("turns") or [each.content for each in item.messages]
        yield item.id, [(text, []) for text in (*said, *(each.text for each in item.criteria))]


def redacted(redactor, source, asked):
    """Yields each text's key, itself, its labelled spans and what was replaced in it."""
    rows = [row for row in source(asked.data) if is_held_out(row[0]) == (asked.half == "held-out")]
    Random(0).shuffle(rows)
    rows = rows[: asked.sample and round(len(rows) * asked.sample)]
    redactor.prepare(text for _, turns in rows for text, _ in turns)
    for key, turns in rows:
        made = redactor.placeholders().replacements([text for text, _ in turns])
        yield from ((key, *turn, each) for turn, each in zip(turns, made, strict=True))


def recall(redactor, asked):
    """Returns whether each detail was hidden, by kind and set."""
    found = defaultdict(list)
    for source in (sgd_pii, presidio):
        for _, text, spans, made in redacted(redactor, source, asked):
            hidden = {at for each in made for at in range(each.start, each.end)}
            for start, end, label in (each for each in spans if each[2] in KINDS):
                kind, detail = KINDS[label], text[start:end]
                left = "".join(" " if at in hidden else text[at] for at in range(start, end))
                harmless = re.compile(rf"\b(?:{NO_DETAIL.get(kind, '(?!)')})\b|[\W_]", re.I)
                if not harmless.sub("", detail):
                    continue
                gone = not harmless.sub("", left)
                rows = {kind: gone}
                if kind == "names":
                    rows["names, with their titles"] = not re.search(r"[^\W_]", left)
                    rows[f"names {'in lower case' if detail.islower() else 'with capitals'}"] = gone
                if kind == "street addresses" and re.search(r"\d", detail):  # not a landmark
                    rows["addresses with a number"] = gone
                for row, result in rows.items():
                    found[row, source.__name__].append(result)
                    found[row, "both"].append(result)
                if asked.misses and not gone:
                    print(f"{kind}: {text[max(start - 25, 0) : start]!r} {detail!r} left {left!r}")
    return found


def alterations(redactor, asked):
    """Returns checkup's words, and how many were altered. Real details count against it too."""
    words = altered = 0
    for key, text, _, made in redacted(redactor, checkup, asked):
        for word in re.finditer(r"\S+", text):
            words += 1
            altered += any(each.start < word.end() and word.start() < each.end for each in made)
        if asked.misses and made:
            print(f"altered in {key}: {[text[each.start : each.end] for each in made]}")
    return words, altered


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds sgd_pii and presidio")
    parser.add_argument("--half", choices=["tuning", "held-out"], default="held-out")
    parser.add_argument("--sample", type=float, help="the share of the half to take")
    parser.add_argument("--misses", action="store_true", help="print them; for the tuning half")
    asked, redactor = parser.parse_args(), Redactor()
    for (kind, source), results in sorted(recall(redactor, asked).items()):
        hidden, all = sum(results), len(results)
        low, high = binomtest(hidden, all).proportion_ci()
        print(
            f"{kind:26}{source:10}{hidden:5}/{all:<5}{hidden / all:7.1%} ({low:.1%} to {high:.1%})"
        )
    words, altered = alterations(redactor, asked)
    print(f"checkup: {altered} of {words:,} words altered ({altered / words:.2%})")


if __name__ == "__main__":
    main()
