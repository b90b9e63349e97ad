"""bedside.toml."""

import tomllib
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, PrivateAttr

from bedside.benchmarks import registry
from bedside.data.files import read_text, resolve, validate
from bedside.errors import BedsideError
from bedside.models.base import ModelConfig

DEFAULT_PATH = Path("bedside.toml")


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid")


class RunDefaults(_Table):
    models: tuple[str, ...] = ()
    judges: tuple[str, ...] = ()
    refusal_judge: str | None = None
    concurrency: int | None = Field(None, ge=1)


class BenchmarkConfig(_Table):
    data: str | None = None
    judge_prompt: Path | None = None


class Config(_Table):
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
    if path is None and not DEFAULT_PATH.exists():
        return Config()
    path = path or DEFAULT_PATH
    try:
        content = tomllib.loads(read_text(path))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise BedsideError(f"{path} is not valid TOML: {error}. Mend that line.") from None
    config = validate(Config, content, str(path), "docs/configuration.md lists every key.")
    try:
        config.benchmarks = {registry.find(k).name: v for k, v in config.benchmarks.items()}
    except BedsideError as error:
        raise BedsideError(f"{path}: {error}") from None
    config._folder = path.parent
    return config
