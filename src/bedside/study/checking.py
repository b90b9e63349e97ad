"""`bedside check`: one call to each endpoint, which is not stored or retried."""

import asyncio
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from bedside.errors import BedsideError, Unscored
from bedside.models.base import Model, Output, Request, TryAgain
from bedside.models.specs import open_model
from bedside.records import Message
from bedside.study import cast
from bedside.study.config import read_config

_GREETING = Message("user", "Hello. Please answer in one short sentence.")


def check(names: Sequence[str], config: Path | None) -> Iterator[dict[str, Any]]:
    """With no names, every endpoint that bedside.toml names."""
    settings = read_config(config)
    run = settings.run
    everyone = [*run.models, *run.judges, run.refusal_judge, run.simulator, *settings.models]
    wanted = list(dict.fromkeys(names or filter(None, everyone)))
    if not wanted:
        raise BedsideError("Name a model, or write bedside.toml with `bedside init`.")
    for name in wanted:
        began = time.monotonic()
        try:
            with redirect_stdout(sys.stderr):
                model = open_model(name, settings.models, settings.folder)
                cast.require_keys([model])
                model.start()
                said = asyncio.run(_greet(model)).text.strip()
            works, said = bool(said), said or "The reply was empty."
        except (BedsideError, Unscored, TryAgain) as error:
            works, said = False, str(error)
        yield {
            "name": name,
            "works": works,
            "seconds": round(time.monotonic() - began, 1),
            "said": said,
        }


async def _greet(model: Model) -> Output:
    try:
        return await model.complete(
            model.shape(Request((_GREETING,), {"max_tokens": 1024}, "check", 1))
        )
    finally:
        await model.close()
