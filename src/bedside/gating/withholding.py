"""Takes the criteria, reasons and notes out of the gate's findings, for --no-text."""

from copy import deepcopy

from bedside.gating.document import AcceptanceResult, Failure, Findings, RuledFailure

WITHHELD = "(withheld)"


def criterion_named(number: int | None) -> str:
    return f"Criterion {number}" if number else WITHHELD


def without_text(found: Findings) -> Findings:
    """Its doubts and warnings must have been written under `Notes(text=False)`."""
    bare = deepcopy(found)
    regressed = (f for each in bare["checks"] for row in each["regressed"] for f in row["failures"])
    named: list[Failure | RuledFailure | AcceptanceResult]
    named = [*bare["critical_failures"], *regressed, *bare["rulings"], *bare["accepted"]]
    for each in named:
        each["criterion"] = criterion_named(each["number"])
    for acceptance in bare["accepted"]:
        acceptance["reason"] = WITHHELD
    for answer in (each for ruling in bare["rulings"] for each in ruling["answers"]):
        answer["note"] = ""
    return bare
