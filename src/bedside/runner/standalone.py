"""Calls that belong to no run, with the same store, retries and progress bar."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from bedside.engine.client import ModelClient
from bedside.engine.engine import Engine, EngineOptions
from bedside.engine.scheduler import run_jobs
from bedside.errors import BedsideError
from bedside.models.base import Model
from bedside.models.specs import open_model
from bedside.runner import local_models, model_roles, retirement_notes
from bedside.runner.config import read_config
from bedside.runner.progress import Progress
from bedside.store import Store

Case = TypeVar("Case")
Result = TypeVar("Result")


class StandaloneCalls:
    def __init__(
        self,
        names: Sequence[str],
        config: Path | None,
        concurrency: int | None,
        *,
        calling: bool = True,
    ) -> None:
        self.settings = settings = read_config(config)
        self._options = EngineOptions(concurrency, settings.run.concurrency)
        self.models = [
            open_model(name, settings.models, settings.folder) for name in dict.fromkeys(names)
        ]
        for model in self.models:
            if model.recorded:
                raise BedsideError(f"{model.name} can only replay replies. Name another model.")
        retirement_notes.warn(self.models, {}, settings)
        model_roles.require_keys(self.models if calling else ())

    def ask_each(
        self,
        store: Store,
        title: str,
        cases: Mapping[str, Case],
        ask: Callable[[ModelClient, Case], Awaitable[Result]],
        only: Sequence[Model] = (),
    ) -> dict[str, dict[str, Result]]:
        """By model, then by case. Asked again, it buys only what is missing."""
        models = only or self.models
        store.check_health()
        local_models.start(models, shown=True)
        engine = Engine(store, None, models, self._options)
        results: dict[str, dict[str, Result]] = {model.name: {} for model in models}
        with Progress(title, len(cases) * len(models), engine.stats, True, models) as progress:

            async def job(model: Model, id: str) -> None:
                results[model.name][id] = await ask(
                    ModelClient(model, True, id, 1, engine), cases[id]
                )

            jobs = (partial(job, model, id) for id in cases for model in models)
            run_jobs(jobs, engine, progress.advance, progress.refresh)
        return {name: {id: held[id] for id in cases} for name, held in results.items()}
