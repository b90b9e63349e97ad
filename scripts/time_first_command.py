"""Times the README's first command, here and at an earlier commit. For Linux and macOS.

python scripts/time_first_command.py [COMMIT]

The earlier commit runs in float32, and in bfloat16 too if the CPU has instructions for it. Run
each once beforehand, so that no download is timed.
"""

import os
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import torch

from bedside.models.local import int8

ROOT = Path(__file__).parents[1]
# Runs the command, and counts the products of each linear layer for each model.
COUNTING = """
import atexit, collections, sys, time, torch
from bedside.cli import main
from bedside.models.local import hardware, runtime

if dtype := sys.argv.pop(1):
    hardware.choose = lambda: ("cpu", dtype)
work = collections.defaultdict(collections.Counter)
doing = None

def count(module, inputs, output):
    if doing is not None and type(module).__name__ in ("Linear", "Int8Linear"):
        doing["operations"] += 2 * inputs[0].numel() * output.shape[-1]
    elif doing is not None and isinstance(module, torch.nn.Embedding):
        doing["tokens"] += inputs[0].numel()

def timed(name, method):
    def run(*arguments):
        global doing
        doing, began = work[name], time.perf_counter()
        yield from method(*arguments)
        doing["seconds"] += time.perf_counter() - began
    return run

torch.nn.modules.module.register_module_forward_hook(count)
runtime.Runtime.generate = timed("writing", runtime.Runtime.generate)
runtime.Runtime.answer = timed("judging", runtime.Runtime.answer)

@atexit.register
def tell():
    for name, each in work.items():
        tokens, seconds = each["tokens"], each["seconds"]
        print(f"timed: {name}, {tokens:,} tokens in {seconds:.0f} s: {tokens / seconds:.0f} a "
              f"second, {each['operations'] / seconds / 1e9:.0f} G operations a second")

main()
"""


def matrix_speeds() -> None:
    weight, inputs = torch.randn(8192, 2048), torch.randn(512, 2048)
    quantised = int8.Int8Linear(lambda: weight, None, writing=False).load()
    products: dict[str, Callable[[], object]] = {
        "float32": lambda: inputs @ weight.T,
        "int8": lambda: quantised(inputs.clone()),
    }
    for name, product in products.items():
        times = []
        for _ in range(6):
            began = time.perf_counter()
            product()
            times.append(time.perf_counter() - began)
        speed = 2 * len(inputs) * weight.numel() / min(times) / 1e9
        print(f"Matrix products in {name}: {speed:.0f} G operations a second")


def first_command(title: str, source: Path, dtype: str = "") -> float:
    command = [sys.executable, "-c", COUNTING, dtype, "run", "checkup", "--limit", "8"]
    environment = os.environ | {"PYTHONPATH": str(source)}
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile("w+") as output:
        began = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        output.seek(0)
        lines = output.read().splitlines()
    if status:
        sys.exit("\n".join([f"{title} failed:", *lines]))
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9
    print(f"{title}: {seconds:.0f} s, peak {peak:.1f} GB")
    print(*(each.replace("timed:", " ") for each in lines if each.startswith("timed:")), sep="\n")
    return seconds


def main(commit: str | None = None) -> None:
    matrix_speeds()
    now = first_command("This checkout", ROOT / "src")
    native = torch.cpu._is_avx512_bf16_supported() or torch.cpu._is_amx_tile_supported()
    with tempfile.TemporaryDirectory() as folder:
        for dtype in ("float32", "bfloat16")[: 1 + native] if commit else ():
            archive = Path(folder, "source.tar")
            subprocess.run(
                ["git", "archive", "-o", archive, str(commit), "src"], cwd=ROOT, check=True
            )
            with tarfile.open(archive) as opened:
                opened.extractall(folder, filter="data")
            then = first_command(f"{commit} in {dtype}", Path(folder, "src"), dtype)
            print(f"  which takes {then / now:.2f} times as long")


if __name__ == "__main__":
    main(*sys.argv[1:])
