"""Addresses within the report's page."""

from urllib.parse import urlencode

from bedside.records import PANEL, Estimate

EVERY_MODEL = "*"


def _address(view: str, state: dict[str, str | None]) -> str:
    query = urlencode({name: value for name, value in state.items() if value})
    return f"#{view}?{query}".removesuffix("?")


def link(benchmark: str, **state: str | None) -> str:
    """Returns the address of a list of one benchmark's items."""
    return _address("evidence", {"benchmark": benchmark, **state})


def to_items(row: Estimate, **state: str | None) -> str:
    """Returns the address of the items behind a figure."""
    judge = None if row["judge"] == PANEL else row["judge"]
    whose = {"model": row["model"], "metric": row["metric"], "judge": judge, "slice": row["slice"]}
    return link(row["benchmark"], **whose | state)


def to_failures(**state: str | None) -> str:
    return _address("failures", state)
