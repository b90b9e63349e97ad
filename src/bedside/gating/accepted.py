"""accepted.yaml: known failures that are not to block a release, each until a date."""

import json
import re
from collections.abc import Iterable
from datetime import date
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict, Field

from bedside.data.files import read_yaml, validate
from bedside.data.shapes import Id, Shape, Words
from bedside.data.sources import sha256
from bedside.data.yaml_writer import as_entry
from bedside.errors import BedsideError
from bedside.records import Criterion, Item
from bedside.runner.config import DEFAULT_PATH
from bedside.store import PathLike
from bedside.store.runs import RunRecord
from bedside.suites.each_reply import without_it

FILE = "accepted.yaml"
ANY_MODEL = "*"
_CURE = "Mend it, or remove the entry and write it again with `bedside accept`."


def _a_day(written: Any) -> Any:
    """Refuses a bare number, which would be read as seconds since 1970."""
    if isinstance(written, str) and not re.fullmatch(r"\d{4}-\d\d-\d\d", written):
        raise ValueError(f"'{written[:30]}' is not a date such as 2027-03-31")
    return written


class Acceptance(Shape):
    """One criterion of one item, as one model fails it."""

    model_config = ConfigDict(extra="forbid", frozen=True)
    benchmark: Id
    model: Id
    item: Id
    criterion: Words  # its text
    turn: int | None = Field(None, ge=1)  # the one that the criterion is about, if it names one
    critical: bool
    reason: Words
    by: Id
    until: Annotated[date, BeforeValidator(_a_day)]  # the first day, in UTC, that it does not cover
    run: Id | None = None  # in which the failure was seen
    fingerprint: Id

    def names(self, benchmark: str, model: str, item: str) -> bool:
        return (self.benchmark, self.item) == (benchmark, item) and self.model in (model, ANY_MODEL)

    def is_about(self, item: Item, criterion: Criterion) -> bool:
        """Returns whether the item and the criterion are still what was accepted."""
        written = self.criterion, self.turn, self.critical, self.fingerprint
        return written == (
            criterion.text,
            criterion.turn,
            criterion.critical,
            fingerprint(item, criterion),
        )

    def has_lapsed(self, when: str) -> bool:
        """`when` is in UTC and ISO 8601, as `store.runs.now` gives it."""
        return when[:10] >= self.until.isoformat()

    def statement(self, when: str) -> str:
        """Who accepted it and until when, without the reason."""
        if self.has_lapsed(when):
            return f"The acceptance by {self.by} lapsed on {self.until}."
        return f"Accepted by {self.by}; that lapses on {self.until}."


def fingerprint(item: Item, criterion: Criterion) -> str:
    """Returns a hash of what the user says, since another conversation may take the same id."""
    said = [(each.role, each.content) for each in item.messages]
    held = [said, without_it(item.details), criterion.points > 0]
    return sha256(json.dumps(held, sort_keys=True))[:16]


def path_of(config: PathLike | None = None) -> Path:
    """Returns where the file is: beside `config`, or else beside bedside.toml."""
    return Path(config or DEFAULT_PATH).parent / FILE


def as_yaml(acceptance: Acceptance) -> str:
    return as_entry(acceptance.model_dump(exclude_none=True))


def entries_in(path: Path) -> list[Acceptance]:
    written = (read_yaml(path) if path.exists() else None) or []
    if not isinstance(written, list):
        raise BedsideError(f"{path} is not a list, with a '-' before each entry. {_CURE}")
    numbered = enumerate(written, start=1)
    return [validate(Acceptance, each, f"{path}, entry {at}", _CURE) for at, each in numbered]


def read_accepted(config: PathLike | None = None) -> list[Acceptance]:
    """Returns the acceptances, lapsed ones too. A later entry replaces one on the same failure."""
    return _standing([path_of(config)])


def accepted_for(run: RunRecord, config: PathLike | None) -> list[Acceptance]:
    """Also reads the file beside the run's own --config, or a lapse there could be missed."""
    named = [b for a, b in pairwise(run.manifest.command) if a == "--config" and not config]
    return _standing(map(path_of, [*named, config]))


def _standing(paths: Iterable[Path]) -> list[Acceptance]:
    standing: dict[object, Acceptance] = {}
    for each in (entry for path in paths for entry in entries_in(path)):
        key = each.benchmark, each.model, each.item, each.criterion, each.turn
        standing.pop(key, None)
        standing[key] = each
    return list(standing.values())


def acceptances_of(
    accepted: Iterable[Acceptance], benchmark: str, model: str, item: Item
) -> dict[int, Acceptance]:
    """Returns an item's acceptances by the criterion's position, lapsed ones too."""
    return {
        position: each
        for each in accepted
        if each.names(benchmark, model, item.id)
        for position, criterion in enumerate(item.criteria)
        if each.is_about(item, criterion)
    }
