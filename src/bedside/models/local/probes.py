"""A linear probe that reads a judge's yes or no from a middle layer, and so skips those above."""

import copy
import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bedside.data.sources import sha256

if TYPE_CHECKING:
    import torch

FILE = Path(__file__).with_name("probe.json")  # written by scripts/fit_probe.py


@dataclass(frozen=True)
class Probe:
    fitted_to: list[str]  # the Hub id and revision of the weights for which alone it holds
    layers: int
    weights: list[float]
    bias: float
    sha256: str

    def odds(self, hidden: "torch.Tensor") -> dict[str, float]:
        yes = (hidden @ hidden.new_tensor(self.weights) + self.bias).sigmoid().item()
        return {"Yes": yes, "No": 1 - yes}


@cache
def shipped() -> Probe:
    content = FILE.read_text(encoding="utf-8")
    return Probe(**json.loads(content), sha256=sha256(content))


def first_layers(model: Any, count: int) -> Any:
    """Returns a view of a model that ends in the normalised hidden state of layer `count`."""
    import torch

    view = copy.copy(model.base_model)
    view._modules = dict(view._modules)  # so that the model itself keeps its layers
    vars(view).pop("forward", None)  # accelerate's wrapper, which would run the whole model
    view.config = copy.deepcopy(view.config)
    view.config.num_hidden_layers = count
    view.layers = view.layers[:count]
    view.norm = torch.nn.RMSNorm(view.config.hidden_size, eps=1e-6, elementwise_affine=False)
    return view
