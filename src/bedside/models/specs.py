"""Turns a spec, or a name from bedside.toml, into a model."""

from collections.abc import Callable, Mapping
from pathlib import Path

from bedside import wording
from bedside.data import hosts
from bedside.errors import BedsideError
from bedside.models.base import Model, ModelConfig
from bedside.models.bots.http import HttpBot
from bedside.models.bots.python import PythonBot
from bedside.models.hosted.anthropic import AnthropicModel
from bedside.models.hosted.google import GoogleModel
from bedside.models.hosted.ollama import OllamaModel
from bedside.models.hosted.openai_style import OpenAIStyleModel
from bedside.models.hosted.providers import PROVIDERS
from bedside.models.hosted.vertex import VertexModel, uses_vertex
from bedside.models.local.adapter import LocalModel
from bedside.models.recorded import RecordedModel
from bedside.models.retirement import Retirement

KINDS = (*PROVIDERS, "local", "recorded", "python")
_OWN_ADAPTERS: dict[str, Callable[[str, str, ModelConfig], Model]] = {
    "anthropic": AnthropicModel,
    "google": GoogleModel,
    "ollama": OllamaModel,
}


def open_model(
    name: str, configs: Mapping[str, ModelConfig], config_folder: Path, ray: str | None = None
) -> Model:
    """`ray` is the address of a cluster for local models to run on."""
    model = _make(name, configs, config_folder, ray)
    for address in model.addresses:
        hosts.check(address, name)
    return model


def retirement_of(name: str, configs: Mapping[str, ModelConfig]) -> Retirement | None:
    """Returns the retirement of a model that may not be called, and so need not be set up."""
    try:
        return _make(name, configs, Path(), None).retirement
    except BedsideError:
        return None


def _make(
    name: str, configs: Mapping[str, ModelConfig], config_folder: Path, ray: str | None
) -> Model:
    config = configs.get(name, ModelConfig())
    if config.http:
        return HttpBot(name, config)
    spec = config.model or name
    folder = config_folder if config.model else Path()
    kind, _, rest = spec.partition("/")
    if kind not in KINDS or not rest:
        guesses = [*configs, *(f"{known}/{rest}" for known in KINDS if rest)]
        raise BedsideError(
            f"'{spec}' is not a model.{wording.did_you_mean(spec, set(guesses) - {spec})} Write "
            f"KIND/NAME, where KIND is one of {', '.join(KINDS)}, or use a name from bedside.toml "
            'that has a line model = "KIND/NAME".'
        )
    if config.base_model and kind != "local":
        raise BedsideError(f"base_model is for a local/ adapter. Remove it from {name}.")
    if config.dtype and kind != "local":
        raise BedsideError(f"dtype is for a local/ model. Remove it from {name}.")
    if kind == "recorded":
        return RecordedModel(name, spec, config, folder)
    if kind == "python":
        return PythonBot(name, spec, config, folder)
    if kind == "local":
        return LocalModel(name, spec, config, folder, ray)
    if kind == "google" and uses_vertex(config):
        return VertexModel(name, spec, config)
    return _OWN_ADAPTERS.get(kind, OpenAIStyleModel)(name, spec, config)
