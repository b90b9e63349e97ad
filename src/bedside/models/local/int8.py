"""Runs a model's linear layers in 8-bit integers, with torch's kernels for x86 CPUs.

A few of a language model's activations are far larger than the rest, and rounding to their scale
would lose the others. So inputs and weights are first multiplied by the same Hadamard matrix, which
leaves their product as it was and spreads the outliers (as in QuaRot, arXiv 2404.00456).
"""

import warnings
from collections.abc import Callable
from functools import cache, partial
from math import gcd
from pathlib import Path
from typing import Any

import torch
from safetensors import safe_open

# Takes rows of inputs within `_INPUT_LIMIT`, rounds them, and multiplies them by the weights.
Kernel = Callable[[torch.Tensor], torch.Tensor]

_BLOCK = 64  # inputs that are mixed with each other
_WEIGHT_LIMIT = 127
# Inputs get 7 bits, since a CPU without VNNI adds pairs of products in 16 bits and would overflow.
_INPUT_LIMIT, _INPUT_ZERO = 63, 64
_ROWS_AT_ONCE = 128  # of a weight matrix, so that their float32 copy stays in the CPU's cache


class Int8Linear(torch.nn.Module):
    """A linear layer with one scale for each row of weights, and one for each token."""

    def __init__(
        self, read: Callable[[], torch.Tensor], bias: torch.Tensor | None, *, writing: bool
    ) -> None:
        """`writing` picks the kernel that is faster on a few tokens. Both give the same sums."""
        super().__init__()
        self._read, self._bias = read, None if bias is None else bias.detach().float()
        has_fbgemm = "fbgemm" in torch.backends.quantized.supported_engines
        self._pack = _fbgemm if writing and has_fbgemm else _onednn
        self._kernel: Kernel | None = None

    def load(self) -> Kernel:
        """Reads and quantises the weights, the first time that it is called."""
        if self._kernel is None:
            weight = self._read()
            whole, scales = torch.empty(weight.shape, dtype=torch.int8), torch.empty(len(weight))
            for start in range(0, len(weight), _ROWS_AT_ONCE):
                rows = slice(start, start + _ROWS_AT_ONCE)
                scaled, by = _scaled(weight[rows].float(), _WEIGHT_LIMIT)
                whole[rows], scales[rows] = scaled.round_(), by[:, 0]
            self._kernel = self._pack(whole, scales)
        return self._kernel

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        scaled, scales = _scaled(inputs.reshape(-1, inputs.shape[-1]), _INPUT_LIMIT)
        outputs = self.load()(scaled).mul_(scales)
        if self._bias is not None:
            outputs += self._bias
        return outputs.view(*inputs.shape[:-1], -1)


def _onednn(weights: torch.Tensor, scales: torch.Tensor) -> Kernel:
    packed = torch.ops.onednn.qlinear_prepack(weights, None)
    zeros = torch.zeros(len(weights), dtype=torch.long)
    # Given a zero point, the kernel would add up the weights again on every call.
    sums = torch.cat([rows.sum(1, dtype=torch.int32) for rows in weights.split(_ROWS_AT_ONCE)])
    offsets = sums * scales * -_INPUT_ZERO

    def kernel(rows: torch.Tensor) -> torch.Tensor:
        whole = rows.add_(_INPUT_ZERO + 0.5).to(torch.uint8)
        outputs: torch.Tensor = torch.ops.onednn.qlinear_pointwise.default(
            whole, 1.0, 0, packed, scales, zeros, offsets, 1.0, 0, torch.float32, "none", [], ""
        )
        return outputs

    return kernel


def _fbgemm(weights: torch.Tensor, scales: torch.Tensor) -> Kernel:
    zeros = torch.zeros(len(weights), dtype=torch.long)
    with warnings.catch_warnings(action="ignore"):  # deprecated; oneDNN will then do this job too
        held = torch._make_per_channel_quantized_tensor(weights, scales.double(), zeros, 0)
    packed = torch.ops.quantized.linear_prepack(held, None)
    multiply = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32.default
    return lambda rows: multiply(rows, 1.0, _INPUT_ZERO, packed)


def _scaled(rows: torch.Tensor, limit: int) -> tuple[torch.Tensor, torch.Tensor]:
    """Returns rows that are mixed and reach no further than `limit`, and the scale of each."""
    block = gcd(rows.shape[1], _BLOCK)
    mixed = (rows.reshape(-1, block) @ _hadamard(block)).view(rows.shape)
    reach = torch.maximum(mixed.amax(1, keepdim=True), -mixed.amin(1, keepdim=True))
    scales = reach.clamp_min_(1e-20).div_(limit)
    return mixed.div_(scales), scales


@cache
def _hadamard(size: int) -> torch.Tensor:
    matrix = torch.ones(1, 1)
    while len(matrix) < size:
        matrix = torch.kron(matrix, torch.tensor([[1.0, 1.0], [1.0, -1.0]]) / 2**0.5)
    return matrix


def convert(model: Any, folder: Path, *, writing: bool) -> None:
    """Replaces the linear layers of a model that is mapped from `folder`. They read nothing yet.

    The rest of the model, which is little but its embeddings, is put in float32.
    """
    files: dict[str, Path] = {}
    for file in folder.glob("model*.safetensors"):
        with safe_open(file, "pt") as opened:
            files |= dict.fromkeys(opened.keys(), file)
    for name, module in list(model.named_modules()):
        if type(module) is torch.nn.Linear:
            key = f"{name}.weight"
            read = partial(_read, files[key], key) if key in files else module.weight.detach
            model.set_submodule(name, Int8Linear(read, module.bias, writing=writing))
    model.float()


def layers_of(model: torch.nn.Module) -> list[Int8Linear]:
    return [each for each in model.modules() if isinstance(each, Int8Linear)]


def _read(file: Path, key: str) -> torch.Tensor:
    """Maps the file anew, so that its pages leave this process as soon as the tensor does."""
    with safe_open(file, "pt") as opened:
        tensor: torch.Tensor = opened.get_tensor(key)
    return tensor
