"""Picks the device and the number format for local models."""

import psutil
import torch

_MEMORY_FOR_FLOAT32 = 20 * 2**30  # a 3B model takes 12 GB in float32


def choose() -> tuple[str, str]:
    if torch.cuda.is_available():
        native = torch.cuda.is_bf16_supported(including_emulation=False)
        return "cuda", "bfloat16" if native else "float16"
    if torch.backends.mps.is_available():
        return "mps", "bfloat16" if torch.backends.mps.is_macos_or_newer(14, 0) else "float16"
    # Without the CPU's own bfloat16 instructions float32 is much the faster, if it fits.
    native = torch.cpu._is_avx512_bf16_supported() or torch.cpu._is_amx_tile_supported()
    roomy = psutil.virtual_memory().total >= _MEMORY_FOR_FLOAT32
    return "cpu", "float32" if roomy and not native else "bfloat16"
