"""bedside.toml."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

from pydantic import BaseModel, ConfigDict, Field, PrivateAttr, model_validator

from bedside.benchmarks import registry
from bedside.data import hosts
from bedside.data.files import read_toml, resolve, validate
from bedside.data.sources import sha256
from bedside.errors import BedsideError
from bedside.models.base import ModelConfig

DEFAULT_PATH = Path("bedside.toml")


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid")


class RunDefaults(_Table):
    models: tuple[str, ...] = ()
    judges: tuple[str, ...] = ()
    refusal_judge: str | None = None
    simulator: str | None = None
    concurrency: int | None = Field(None, ge=1)


class BenchmarkConfig(_Table):
    data: str | None = None
    judge_prompt: Path | None = None


class Threshold(_Table):
    """One `[[gate]]` table."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)
    benchmark: str | None = Field(None, min_length=1)
    metric: str | None = Field(None, min_length=1)  # or an empty one would test the headline
    slice: str | None = Field(None, min_length=1)
    floor: float | None = None
    ceiling: float | None = None
    margin: float | None = Field(None, gt=0)
    most_items: int | None = Field(None, ge=0)

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if (self.floor, self.ceiling, self.margin, self.most_items) == (None,) * 4:
            raise ValueError("give a floor, a ceiling, a margin or most_items")
        return self


def thresholds_sha256(thresholds: Sequence[Threshold]) -> str:
    return sha256("".join(each.model_dump_json(exclude_none=True) for each in thresholds))


class Config(_Table):
    allow_hosts: list[str] | None = None
    gate: list[Threshold] = []
    run: RunDefaults = RunDefaults()
    models: dict[str, ModelConfig] = {}
    benchmarks: dict[str, BenchmarkConfig] = {}
    _folder: Path = PrivateAttr(Path())

    @property
    def folder(self) -> Path:
        """What the paths in the file are relative to."""
        return self._folder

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
