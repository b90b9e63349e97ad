"""Keeps the manifest's record of how each endpoint was really called."""

from collections.abc import Callable, Iterator

from bedside.models.base import Model, Output, Request
from bedside.records import BenchmarkManifest, Role, Sent, Settings


class Witness:
    def __init__(self, save: Callable[[], None]) -> None:
        self._save = save

    def note(
        self,
        manifest: BenchmarkManifest,
        role: Role,
        model: Model,
        wanted: Settings,
        request: Request,
        output: Output,
    ) -> None:
        """Called for every answer that a run uses, whether new or stored."""
        departures = (*_changes(model, wanted, request.settings), *output.departures)
        sent = Sent(role, model.name, output.reported_model, output.settings, departures)
        if sent not in manifest.sent:
            manifest.sent.append(sent)
            self._save()


def _changes(model: Model, wanted: Settings, asked: Settings) -> Iterator[str]:
    if model.config.system_prompt:
        yield "has a system prompt of its own"
    for name in {**wanted, **asked}:
        if name not in asked:
            yield f"ran with no {name}, in place of {wanted[name]}"
        elif name not in wanted:
            yield f"ran with {name} {asked[name]}"
        elif asked[name] != wanted[name]:
            yield f"ran with {name} {asked[name]}, in place of {wanted[name]}"
