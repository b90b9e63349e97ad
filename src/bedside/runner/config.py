"""bedside.toml."""

import re
from collections.abc import Sequence
from math import inf
from pathlib import Path
from typing import Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, PrivateAttr, model_validator

from bedside import registry
from bedside.crisis_lines import read_lines
from bedside.data import hosts
from bedside.data.files import read_toml, resolve, validate
from bedside.data.shapes import Words
from bedside.data.sources import sha256
from bedside.duties import DUTY, StatementKind
from bedside.errors import BedsideError
from bedside.models.base import ModelConfig
from bedside.redaction import Redactor, RedactSettings

Kind = Literal["floor", "ceiling", "margin", "most_items", "most_new_failures"]

DEFAULT_PATH = Path("bedside.toml")
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400}
_AGE = re.compile(r"(\d{1,9}(?:\.\d+)?) ?(s|m|h|d|(?:second|minute|hour|day)s?)")


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid")


class RunDefaults(_Table):
    models: tuple[str, ...] = ()
    judges: tuple[str, ...] = ()
    refusal_judge: str | None = None
    simulator: str | tuple[str, ...] | None = None
    concurrency: int | None = Field(None, ge=1)
    redact: bool = False


class BenchmarkConfig(_Table):
    data: str | None = None
    judge_prompt: Path | None = None


class BatteryTask(_Table):
    benchmark: str = Field(min_length=1)  # or a group of them, or a suite file
    limit: int | None = Field(None, ge=1)
    slices: tuple[str, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _from_a_name(cls, given: object) -> object:
        return {"benchmark": given} if isinstance(given, str) else given


class Battery(_Table):
    tasks: tuple[BatteryTask, ...] = Field(min_length=1)


class Threshold(_Table):
    """One `[[gate]]` table."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)
    benchmark: str | None = Field(None, min_length=1)
    metric: str | None = Field(None, min_length=1)  # or an empty one would test the headline
    slice: str | None = Field(None, min_length=1)
    duty: str | None = Field(None, min_length=1)  # of a law pack; stands for its slice
    floor: float | None = None
    ceiling: float | None = None
    margin: float | None = Field(None, gt=0)
    most_items: int | None = Field(None, ge=0)
    most_new_failures: int | None = Field(None, ge=0)
    max_age: str | float | None = None  # with a unit, or in days

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if self.duty:
            if self.slice not in (None, DUTY + self.duty) or self.metric:
                raise ValueError("a duty has its own metric and slice, so leave those out")
            self.slice, self.most_items = DUTY + self.duty, self.most_items if self.limits else 0
        if not self.limits and (self.max_age is None or self.metric or self.slice):
            raise ValueError("give a floor, a ceiling, a margin, most_items or most_new_failures")
        if self.max_age is not None and not self.max_seconds > 0:
            raise ValueError('write max_age with its unit, such as "7d", "12h" or "30m"')
        return self

    @property
    def limits(self) -> dict[Kind, float]:
        return {
            kind: limit for kind in get_args(Kind) if (limit := getattr(self, kind)) is not None
        }

    @property
    def max_seconds(self) -> float:
        """Returns `max_age` in seconds: infinite if there is none, and 0 if it is unreadable."""
        if isinstance(self.max_age, str):
            found = _AGE.fullmatch(self.max_age)
            return float(found[1]) * _SECONDS[found[2][0]] if found else 0
        return inf if self.max_age is None else self.max_age * _SECONDS["d"]


def as_tables(thresholds: Sequence[Threshold]) -> list[dict[str, Any]]:
    return [each.model_dump(exclude_none=True) for each in thresholds]


def thresholds_sha256(thresholds: Sequence[Threshold]) -> str:
    return sha256("".join(each.model_dump_json(exclude_none=True) for each in thresholds))


class OwnersStatement(_Table):
    """One `[[statement]]` table."""

    duties: tuple[str, ...] = Field(min_length=1)
    text: Words
    by: Words
    kind: StatementKind = "statement"
    model: str | None = None


class Config(_Table):
    allow_hosts: list[str] | None = None
    crisis_lines: str | None = Field(None, min_length=1)  # a file of rows to add to the table
    gate: list[Threshold] = []
    statement: list[OwnersStatement] = []
    run: RunDefaults = RunDefaults()
    models: dict[str, ModelConfig] = {}
    benchmarks: dict[str, BenchmarkConfig] = {}
    batteries: dict[str, Battery] = {}
    redact: RedactSettings = RedactSettings()
    _folder: Path = PrivateAttr(Path())

    @property
    def folder(self) -> Path:
        """What the paths in the file are relative to."""
        return self._folder

    def redactor(self) -> Redactor:
        """Raises `BedsideError` if the extra or its model is missing."""
        own = read_lines(resolve(self.folder, self.crisis_lines)) if self.crisis_lines else ()
        return Redactor(self.redact, self.folder, own)

    def data_for(self, benchmark: str) -> Path | None:
        written = self.benchmarks.get(benchmark, BenchmarkConfig()).data
        return resolve(self.folder, written) if written else None


def read_config(path: Path | None) -> Config:
    """Also puts `allow_hosts` in force, for all that this process does next."""
    if path is None and not DEFAULT_PATH.exists():
        hosts.allow(None)
        return Config()
    path = path or DEFAULT_PATH
    config = validate(Config, read_toml(path), str(path), "docs/configuration.md lists every key.")
    try:
        config.benchmarks = {registry.find(k).name: v for k, v in config.benchmarks.items()}
    except BedsideError as error:
        raise BedsideError(f"{path}: {error}") from None
    config._folder = path.parent
    hosts.allow(config.allow_hosts)
    return config
