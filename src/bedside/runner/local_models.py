"""Sets up the models that run on this machine: their number formats, memory and loading."""

import logging
from collections.abc import Iterable, Sequence
from pathlib import Path

from bedside import wording
from bedside.models.base import Model
from bedside.models.local.adapter import LocalModel
from bedside.records import Manifest
from bedside.redaction.replies import RedactedModel
from bedside.runner.progress import while_loading
from bedside.store import open_store
from bedside.store.database import STORE_FILE

log = logging.getLogger("bedside")

_WORKING_MEMORY = 10**9  # bytes, for the tokens of a pass and their cache


def only_judge(models: Iterable[Model | None]) -> None:
    for each in models:
        if isinstance(each, LocalModel):
            each.only_judge()


def quantise(model: Model) -> None:
    if isinstance(model, LocalModel):
        model.quantise()


def keep(models: Iterable[Model], stored: Manifest | None) -> None:
    """Has each model run as it did in a stored run, whatever today's defaults are."""
    for each in models:
        if stored and isinstance(each, LocalModel) and each.name in stored.endpoints:
            each.keep(stored.endpoints[each.name])


def continued(workspace: Path, name: str | None, command: Sequence[str]) -> Manifest | None:
    """Returns the manifest of the run with this name, or else of this command's last."""
    if not (workspace / STORE_FILE).exists():
        return None
    with open_store(workspace) as store:
        run = store.runs.named(name) if name else store.runs.latest_made_by(command)
        return run.manifest if run else None


def start(models: Sequence[Model], *, shown: bool) -> None:
    """Starts the models, having said if those that run here will not fit in memory."""
    if needed := sum(each.memory for each in models):
        from bedside.models.local import hardware

        if (needed := needed + _WORKING_MEMORY) > (free := hardware.free_memory()):
            log.warning(
                f"Memory will not suffice: the local models need about {wording.size(needed)}, "
                f"and {wording.size(free)} is free. The run may crawl, or be killed. Press Ctrl-C, "
                "and close other programs or name a smaller model."
            )
    for model in models:
        local = model.model if isinstance(model, RedactedModel) else model
        if isinstance(local, LocalModel):
            local.download()  # which has a progress bar of its own
            with while_loading(model, shown=shown):
                model.start()
        else:
            model.start()
