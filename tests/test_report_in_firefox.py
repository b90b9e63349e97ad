"""The report's way from its first screen to a failing turn, in a stock Firefox."""

from pathlib import Path

import pytest
import report_runs as runs
from test_packets_in_firefox import eventually, firefox  # noqa: F401

pytestmark = pytest.mark.slow
NOTE = """const note = document.querySelector(".note.grave");
const { top, bottom } = note?.getBoundingClientRect() ?? {};
return note && [top >= 0 && bottom <= innerHeight, note.textContent];"""


def test_from_the_first_screen_to_a_failure_and_back(bedside, server, firefox):  # noqa: F811
    runs.panel(bedside, server)
    firefox.send("Navigate", url=Path(".bedside/reports/panel/index.html").resolve().as_uri())
    firefox.click(".wrong .kinds a")
    eventually(lambda: firefox.run("return document.querySelector('.failures a')?.href"))
    firefox.click(".failures a")
    in_view, said = eventually(lambda: firefox.run(NOTE))
    assert in_view and runs.MOCKS in said
    firefox.send("Back")
    focused = "return document.querySelector('.failures a:first-child') === document.activeElement"
    eventually(lambda: firefox.run(focused))
