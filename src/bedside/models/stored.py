"""Stands for an endpoint that is never called: a logged bot, or one whose calls are all stored."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bedside.errors import Unscored
from bedside.models.base import PROBE, Model, ModelConfig, Output, Request
from bedside.models.prices import FREE, Price

_NOT_IDENTITY = ("spec", "settings", "omit", "system_prompt_sha256", "stop_strings", PROBE)


class StoredModel(Model):
    def __init__(self, name: str, endpoint: Mapping[str, Any]) -> None:
        """Makes the model from a manifest's description of its endpoint."""
        config = ModelConfig(
            settings=endpoint.get("settings", {}),
            omit=endpoint.get("omit", ()),
            system_prompt=endpoint.get("system_prompt_sha256"),
        )
        super().__init__(name, endpoint["spec"], config)
        self._identity = {key: each for key, each in endpoint.items() if key not in _NOT_IDENTITY}
        self.reads_logits = self.spec.startswith("local/")
        self.probe = endpoint.get(PROBE)
        self.own_bot = self.spec.startswith(("python/", "http/"))

    @property
    def identity(self) -> dict[str, Any]:
        return self._identity

    def price(self) -> Price:
        return FREE

    def shape(self, request: Request) -> Request:
        shaped = super().shape(request)
        return replace(shaped, settings=request.settings) if request.suffix else shaped

    async def complete(self, request: Request) -> Output:
        raise Unscored("is not here to be called")
