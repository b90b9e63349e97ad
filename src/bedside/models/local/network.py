"""One pass of a transformers model, whichever name its version has for the cache."""

import inspect
from typing import Any

import torch

# Every layer of these attends to all earlier tokens, so a mask alone can keep prompts apart.
PLAIN_ATTENTION = ("granite", "llama", "qwen2", "qwen3", "smollm3")


class Network:
    def __init__(self, model: Any) -> None:
        self.model = model
        config = model.config.get_text_config()
        kinds = set(getattr(config, "layer_types", None) or ())
        self.plain = config.model_type in PLAIN_ATTENTION and kinds <= {"full_attention"}
        # transformers is renaming this argument, and ignores one that it does not know.
        renamed = "cache" in inspect.signature(model.forward).parameters
        self._cache_name = "cache" if renamed else "past_key_values"

    def forward(self, tokens: torch.Tensor, cache: Any, **more: Any) -> tuple[Any, Any]:
        """Returns the model's output, and the cache with these tokens in it."""
        more[self._cache_name] = cache
        output = self.model(tokens, use_cache=True, **more)
        return output, getattr(output, self._cache_name)

    def tensor(self, rows: list[list[int]]) -> torch.Tensor:
        return torch.tensor(rows, device=self.model.device)
