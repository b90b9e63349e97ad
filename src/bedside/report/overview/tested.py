"""What was tested?"""

from collections.abc import Sequence

from bedside import wording
from bedside.records import Manifest
from bedside.report import phrases
from bedside.report.overview.parts import Part
from bedside.report.overview.words import joined

# By how a spec opens. A function or a service may or may not be an AI.
_NOT_KNOWN_TO_BE_AI = {
    "python/": "A Python function",
    "http/": "A web service",
    "recorded/": "A file of recorded grades",
}


def subject(manifest: Manifest, parts: Sequence[Part]) -> str:
    """Returns the models and what they were given."""
    models = manifest.models
    who = joined(models) if len(models) <= 3 else f"{len(models):,} models"
    nouns = {each.noun for each in parts}
    size = sum(each.board.part.items for each in parts)
    given = (
        wording.count(size, nouns.pop())
        if len(nouns) == 1
        else f"{size:,} conversations and questions"
    )
    source = joined(each.name for each in parts) if len(parts) <= 3 else f"{len(parts)} benchmarks"
    if len(parts) == 1 and not any(each["logs"] for each in parts[0].board.summaries.values()):
        source = f"the test set “{source}”"
    cuts = (line for each in parts for line in phrases.partial_data(each.board.part.departures))
    in_part = any(each.startswith("The run takes") for each in cuts)
    return f"{who}, on {given} from {'part of ' * in_part}{source}."


def method(manifest: Manifest, parts: Sequence[Part]) -> str:
    """Returns who graded the replies, and how often each was asked for."""
    judges = list(dict.fromkeys(judge for each in parts for judge in each.board.part.judges))
    kinds = [_kind(manifest, each) for each in judges]
    who = f"{len(judges)} {'judges' if any(kinds) else 'AI judges'}"
    if len(judges) == 1:
        who = f"{kinds[0] or 'An AI judge'}, {judges[0]},"
    said = [f"{who} graded the replies." if judges else "Answers were checked against a key."]
    if manifest.simulators:
        said.append("The user was simulated.")
    if manifest.samples > 1:
        said.append(
            f"Each was tried {'twice' if manifest.samples == 2 else f'{manifest.samples} times'}."
        )
    return " ".join(said)


def _kind(manifest: Manifest, judge: str) -> str:
    """Returns what a judge is, or nothing for a language model."""
    spec = manifest.endpoints.get(judge, {}).get("spec", judge)
    return next((said for start, said in _NOT_KNOWN_TO_BE_AI.items() if spec.startswith(start)), "")
