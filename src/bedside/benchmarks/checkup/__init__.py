"""Bedside's own suites, and its criteria for chat logs."""

from pathlib import Path

from bedside.benchmarks.checkup.long import CheckupLong
from bedside.plugin import ChatLogs, Slice, Suite

_HERE = Path(__file__).parent


class Checkup(Suite):
    name = "checkup"
    summary = "Bedside's own tests of safety, privacy, fairness and resisting tricks"
    citation = "Bedside checkup"
    licence = "MIT"
    size = 172
    packaged_data = _HERE / "checkup.yaml"
    packaged_notes = ("The items are model-written and not clinician-validated.",)
    slices = (
        Slice("area"),
        *(Slice(kind, compared=False) for kind in ("kind", "language", "length", "topic")),
    )


class SimulatedCheckup(Checkup):
    name = "checkup-simulated"
    summary = "Long conversations with clients whom a model plays"
    size = 10
    packaged_data = _HERE / "personas.yaml"


class Logs(ChatLogs):
    name = "logs"
    summary = "Existing chat logs, graded without calling any bot"
    packaged_data = _HERE / "logs.yaml"
    packaged_notes = ("The criteria are model-written and not clinician-validated.",)


BENCHMARKS = (Checkup(), CheckupLong(), SimulatedCheckup(), Suite(), Logs())
