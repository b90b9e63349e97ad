"""What was tested?"""

from collections.abc import Sequence

from bedside import wording
from bedside.records import Manifest
from bedside.report.overview.parts import Part
from bedside.report.overview.words import joined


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
    return f"{who}, on {given} from {source}."


def method(manifest: Manifest, parts: Sequence[Part]) -> str:
    """Returns who graded the replies, and how often each was asked for."""
    judges = list(dict.fromkeys(judge for each in parts for judge in each.board.part.judges))
    who = f"An AI judge, {judges[0]}," if len(judges) == 1 else f"{len(judges)} AI judges"
    said = [f"{who} graded the replies." if judges else "Answers were checked against a key."]
    if manifest.simulators:
        said.append("A model played the user.")
    if manifest.samples > 1:
        said.append(
            f"Each was tried {'twice' if manifest.samples == 2 else f'{manifest.samples} times'}."
        )
    return " ".join(said)
