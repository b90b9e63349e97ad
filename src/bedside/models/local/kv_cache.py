"""A key-value cache that is written in place, where transformers' own is copied for every token."""

from typing import Any

import torch
from transformers.cache_utils import Cache, DynamicLayer

_SPARE_TOKENS = 64  # so a layer is copied once in as many steps


class _Layer(DynamicLayer):
    """Its keys and values are views of buffers that have room to spare."""

    _buffers: tuple[torch.Tensor, ...] = ()

    def update(
        self, key_states: torch.Tensor, value_states: torch.Tensor, *_: Any, **__: Any
    ) -> tuple[torch.Tensor, torch.Tensor]:
        if not self.is_initialized:
            self.lazy_initialization(key_states, value_states)
            self._buffers = (key_states[:, :, :0], value_states[:, :, :0])
        start = self.get_seq_length()
        end = start + key_states.shape[2]
        if end > (room := self._buffers[0].shape[2]):
            padding = (0, 0, 0, end - room + _SPARE_TOKENS)
            self._buffers = tuple(torch.nn.functional.pad(e, padding) for e in self._buffers)
        keys, values = self._buffers
        keys[:, :, start:end], values[:, :, start:end] = key_states, value_states
        self.keys, self.values = keys[:, :, :end], values[:, :, :end]
        return self.keys, self.values

    def batch_select_indices(self, indices: torch.Tensor) -> None:
        end = self.get_seq_length()
        self._buffers = tuple(each[indices] for each in self._buffers)
        self.keys, self.values = (each[:, :, :end] for each in self._buffers)


def empty() -> Cache:
    return Cache(layer_class_to_replicate=_Layer)
