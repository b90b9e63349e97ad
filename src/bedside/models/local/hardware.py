"""Picks the device and the number format for local models, and says what memory they need."""

import platform
from contextlib import suppress
from pathlib import Path

import psutil
import torch

_MEMORY_FOR_FLOAT32 = 20 * 2**30  # a 3B model takes 12 GB in float32
_BYTES = {"int8": 1.2, "bfloat16": 2, "float16": 2, "float32": 4}  # int8 keeps float32 embeddings
_CONTAINERS_LIMIT = Path("/sys/fs/cgroup/memory.max")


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


def has_int8() -> bool:
    """Returns whether this CPU has the kernels that `int8` uses."""
    x86 = platform.machine().lower() in ("x86_64", "amd64")
    return x86 and hasattr(torch.ops.onednn, "qlinear_prepack")


def memory_for(parameters: int, dtype: str) -> int:
    return round(parameters * _BYTES[dtype])


def free_memory() -> int:
    free: int = psutil.virtual_memory().available
    with suppress(OSError, ValueError):  # psutil sees the host's memory, and not a container's
        return min(free, int(_CONTAINERS_LIMIT.read_text()) - psutil.Process().memory_info().rss)
    return free
