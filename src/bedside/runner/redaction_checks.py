"""Stops a run from sending or storing a detail by a way that redaction cannot alter."""

import json
import logging
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from pathlib import Path

from bedside.errors import BedsideError
from bedside.records import Manifest
from bedside.redaction import Redactor
from bedside.redaction.ids import Ids
from bedside.runner.plan import Plan
from bedside.store.runs import RunRecord, RunStore
from bedside.suites.files import YAML

log = logging.getLogger("bedside")


def check_shared_texts(plan: Plan, redactor: Redactor, data: Mapping[str, Path | None]) -> None:
    """What the user wrote for every conversation is sent as it is, so it must hold no detail."""
    for model in plan.roles.all:
        check_text(f"The system prompt of {model.name}", [model.config.system_prompt], redactor)
    for part in plan.parts:
        file = data[part.benchmark.name]
        written = (each.text for each in part.manifest.prompts.values() if each.origin == "user")
        check_text(f"Your prompt for {part.benchmark.name}", written, redactor)
        if part.benchmark.brings_replies and file and file.suffix.lower() in YAML:
            check_text(f"A criterion in {file}", (c.text for c in part.items[0].criteria), redactor)


def check_text(what: str, given: Iterable[str | None], redactor: Redactor) -> None:
    texts = list(filter(None, given))
    made = zip(texts, redactor.placeholders().replacements(texts), strict=True)
    if found := {text[each.start : each.end]: None for text, held in made for each in held}:
        raise BedsideError(
            f"{what} holds what may be a personal detail, and redaction does not alter it. Remove "
            "it there or, if it is public, as the bot's name is, add it under [redact] in "
            f"bedside.toml: keep = {json.dumps(list(found), ensure_ascii=False)}"
        )


def check_command(command: Sequence[str], ids: Sequence[Ids]) -> None:
    """A run stores its command, and the names of its files."""
    hidden = {value.casefold() for each in ids for value in each.hidden}
    for tag in (value for option, value in pairwise(command) if option == "--slice"):
        if {tag.casefold(), *tag.casefold().split(":", 1)} & hidden:
            raise BedsideError(
                f"--slice {tag} may name a person, and a run stores its command. Choose the items "
                "with --subset, or add the word to `keep`, under [redact] in bedside.toml."
            )
    if named := [name for each in ids for name in each.telling_files()]:
        raise BedsideError(
            f"The name of {named[0]} holds a detail from its conversations, and a run stores the "
            "names of its files. Rename it."
        )


def check_same(earlier: RunRecord, now: Manifest) -> None:
    """Refuses to mix redacted text and plain text in one run."""
    if earlier.manifest.redaction and not now.redaction:
        raise BedsideError(
            f"The run '{earlier.name}' is redacted, and this command would send its text whole. "
            "Add --redact."
        )
    if now.redaction and not earlier.manifest.redaction:
        raise BedsideError(
            f"The run '{earlier.name}' was stored without redaction. Give another --name; "
            f"`bedside delete {earlier.name}` removes its text."
        )


def check_earlier_runs(store: RunStore, now: Manifest, asked: bool | None) -> None:
    """Catches a forgotten --redact, and says where the same file is stored whole."""
    if asked is False or now.regraded:
        return
    # By its name, since it may have grown, or by its hash, since it may be a copy.
    marks = {mark for part in now.benchmarks for file in part.data.items() for mark in file}
    for run in reversed(store.all()):
        held = (file for part in run.manifest.benchmarks for file in part.data.items())
        same = next((name for name, digest in held if {name, digest} & marks), None)
        if same and run.manifest.redaction and not now.redaction:
            raise BedsideError(
                f"The run '{run.name}' redacted {same}, and this command would send it whole. Add "
                "--redact, or --no-redact if you mean to."
            )
        if same and now.redaction and not run.manifest.redaction:
            log.warning(
                f"The run '{run.name}' still holds {same} without redaction. "
                f"`bedside delete {run.name}` removes it."
            )
            return
