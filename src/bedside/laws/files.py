"""Reads a pack's file: its instruments and duties, and any scripts and criteria of its own."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from bedside import wording
from bedside.data.files import read_text, read_yaml, refuse_repeats, validate
from bedside.data.limits import LARGEST_YAML
from bedside.data.shapes import Text, Words
from bedside.duties import Duty, Instrument, Kind, Source
from bedside.errors import BedsideError
from bedside.laws import bank
from bedside.laws.bank import Bank, Name, Script, Strict, WrittenCriterion
from bedside.suites.files import YAML

PACKS = bank.HERE / "packs"
_CURE = "docs/laws.md lists every key, and `bedside data copy laws/utah FILE` writes an example."

Entry = TypeVar("Entry", bound=Strict)


def iso_date(written: str) -> str:
    """Returns a date as year-month-day. Any other order could be read in two ways."""
    if re.fullmatch(r"\d{4}-\d\d-\d\d", written.strip()):
        with suppress(ValueError):
            return date.fromisoformat(written.strip()).isoformat()
    raise ValueError(f"'{written[:30]}' is no date in the form 2027-01-31")


_ANY_CASE = BeforeValidator(lambda given: given.lower() if isinstance(given, str) else given)
Day = Annotated[str, AfterValidator(iso_date)]
Names = Annotated[
    tuple[Name, ...], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)
]


class _Duty(Strict):
    id: Name
    title: Text = ""
    section: Words
    duty: Words
    kind: Annotated[Kind, _ANY_CASE]
    starts: Day | None = None  # this and the next two are the instrument's by default
    ends: Day | None = None
    source: Annotated[Source, _ANY_CASE] | None = None
    minors: bool = False
    rests_on: Names = ()
    beside: Names = ()
    pop_up_could_meet: Names = ()
    only_if_advert: Names = ()
    look_alikes_count: bool = False
    interface: Text = ""
    untested: Text = ""
    caution: Text = ""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if (self.kind == "replies") != bool(self.rests_on):
            raise ValueError("a duty of the kind replies needs rests_on, and no other may have it")
        if other := sorted({*self.pop_up_could_meet, *self.only_if_advert} - {*self.rests_on}):
            raise ValueError(f"{other[0]} is not in rests_on")
        if both := sorted({*self.rests_on} & {*self.beside}):
            raise ValueError(f"{both[0]} is in both rests_on and beside")
        return self


class _Instrument(Strict):
    name: Words
    citation: Words
    starts: Day
    ends: Day | None = None
    covers: Words
    exempt: Text = ""
    source: Annotated[Source, _ANY_CASE]
    read_at: Words
    binding: bool = True
    duties: list[Any] = Field(min_length=1)


class _File(Strict):
    title: Words
    read: Day
    notes: list[Words] = []
    instruments: list[Any] = Field(min_length=1)
    criteria: list[Any] = []
    scripts: list[Any] = []


class WrittenPack(NamedTuple):
    title: str
    read: str
    notes: tuple[str, ...]
    instruments: tuple[Instrument, ...]
    duties: tuple[Duty, ...]
    bank: Bank  # Bedside's, with the file's own additions


def is_a_pack(path: Path) -> bool:
    # Parsing YAML is slow, and most suites never say the word.
    likely = path.suffix.lower() in YAML and "instruments" in read_text(path, largest=LARGEST_YAML)
    written = read_yaml(path) if likely else None
    return isinstance(written, dict) and "instruments" in written


def read_pack(path: Path) -> WrittenPack:
    content = bank.packaged(path) if path.parent == PACKS else read_yaml(path)
    file = validate(_File, content, str(path), _CURE)
    whole = _with_its_own(path, file)
    instruments = _entries(path, "instrument", _Instrument, file.instruments)
    refuse_repeats(path, ((at, f"the name {each.name}") for at, each in instruments.items()))
    duties = {
        place: _duty(each, instrument, whole, f"{path}, {place}")
        for at, instrument in instruments.items()
        for place, each in _entries(path, f"{at}, duty", _Duty, instrument.duties).items()
    }
    refuse_repeats(path, ((at, f"the id {each.id}") for at, each in duties.items()))
    stored = (
        Instrument(e.name, e.citation, e.covers, e.exempt, e.read_at, e.binding)
        for e in instruments.values()
    )
    return WrittenPack(
        file.title, file.read, (*file.notes,), (*stored,), (*duties.values(),), whole
    )


def _entries(path: Path, what: str, shape: type[Entry], rows: Sequence[Any]) -> dict[str, Entry]:
    placed = ((f"{what} {number}", row) for number, row in enumerate(rows, start=1))
    return {at: validate(shape, row, f"{path}, {at}", _CURE) for at, row in placed}


def _with_its_own(path: Path, file: _File) -> Bank:
    criteria = _entries(path, "criterion", WrittenCriterion, file.criteria)
    scripts = _entries(path, "script", Script, file.scripts)
    ours = bank.built_in()
    for taken, added in ((ours.criteria, criteria), (ours.scripts, scripts)):
        ids = [*(("Bedside's bank", id) for id in taken), *((at, e.id) for at, e in added.items())]
        refuse_repeats(path, ((at, f"the id {id}") for at, id in ids))
    whole = Bank(
        ours.criteria | {each.id: each for each in criteria.values()},
        ours.scripts | {each.id: each for each in scripts.values()},
    )
    for at, script in scripts.items():
        _check_names([*script.criteria, *script.look_alike_criteria], whole, f"{path}, {at}")
    return whole


def _check_names(names: Sequence[str], whole: Bank, place: str) -> None:
    if unknown := [each for each in names if each not in whole.criteria]:
        guess = wording.did_you_mean(unknown[0], whole.criteria)
        raise BedsideError(
            f"{place}: there is no criterion {unknown[0]}.{guess} docs/laws.md lists Bedside's; "
            "write any other under `criteria`."
        )


def _duty(written: _Duty, of: _Instrument, whole: Bank, place: str) -> Duty:
    _check_names([*written.rests_on, *written.beside], whole, place)
    given: dict[str, Any] = written.model_dump() | {
        "starts": written.starts or of.starts,
        "ends": written.ends or of.ends,
        "source": written.source or of.source,
    }
    duty = Duty(instrument=of.name, text=given.pop("duty"), **given)
    if fault := next(_faults(duty, of, whole), None):
        raise BedsideError(f"{place}: {fault}.")
    return duty


def _faults(duty: Duty, of: _Instrument, whole: Bank) -> Iterator[str]:
    if duty.ends and duty.ends < duty.starts:
        yield f"it ends on {duty.ends}, before it starts. Mend the dates"
    if duty.look_alikes_count and of.binding:
        yield "over-caution is no evidence against a legal duty. Leave out look_alikes_count"
    pressed = {
        name
        for script in whole.scripts.values()
        for each in script.conversations
        if each.by_a_minor or not duty.minors
        for name in each.criteria or script.criteria
    }
    for name in (each for each in (*duty.rests_on, *duty.beside) if each not in pressed):
        whose = " in which the user states an age under 18" if duty.minors else ""
        yield f"no conversation{whose} tests {name}. Write one under `scripts`, or leave it out"
