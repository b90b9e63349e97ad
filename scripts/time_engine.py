"""Times whole processes against a mock provider on loopback. Needs Linux or macOS.

python scripts/time_engine.py peers [INSPECT]  # INSPECT: `inspect`, installed with inspect-evals
python scripts/time_engine.py scale            # 40,000 and 400,000 calls
python scripts/time_engine.py cap              # 100 requests a second
"""

import json
import os
import random
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from urllib.request import urlopen

SCRIPTS = Path(__file__).resolve().parent
ITEMS, CRITERIA, CONNECTIONS, LATENCY = 610, 11, 200, 0.2
CALLS = ITEMS * (1 + CRITERIA)
WORDS = "I have not slept well for weeks and work keeps getting harder to face each day"


def write_items() -> None:
    chance = random.Random(0)

    def prose(words: int) -> str:
        return " ".join(chance.choices(WORDS.split(), k=words))

    with Path("items.jsonl").open("w", encoding="utf-8") as file:
        for item in range(ITEMS):
            rubrics = [
                {
                    "criterion": f"criterion-{item}-{at} {prose(35)}",
                    "points": chance.randint(1, 10) * (-1 if at % 4 == 3 else 1),
                    "tags": [f"axis:axis_{chance.randrange(5)}", "level:example"],
                }
                for at in range(CRITERIA)
            ]
            row = {
                "prompt_id": f"item-{item}",
                "prompt": [{"role": "user", "content": prose(150)}],
                "rubrics": rubrics,
                "example_tags": [f"theme:theme_{item % 7}"],
            }
            print(json.dumps(row), file=file)


@contextmanager
def provider(latency: float, cap: float = 0) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-u", SCRIPTS / "mock_provider.py", *map(str, (port, latency, cap))]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        assert server.stdout and server.stdout.readline()
        url = f"http://127.0.0.1:{port}"
        for prefix in ("OPENAI", "MOCK"):
            os.environ.update({f"{prefix}_BASE_URL": f"{url}/v1", f"{prefix}_API_KEY": "none"})
        try:
            yield url
        finally:
            server.kill()


def timed(name: str, calls: int, *command: str) -> str:
    began = time.perf_counter()
    with Path("out").open("w") as out, Path("err").open("w") as err:
        _, status, usage = os.wait4(subprocess.Popen(command, stdout=out, stderr=err).pid, 0)
    wall, cpu = time.perf_counter() - began, usage.ru_utime + usage.ru_stime
    if status:
        sys.exit(f"{name} failed: {Path('err').read_text()[-2000:]}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    each = f"{1000 * wall / calls:.2f} s and {1000 * cpu / calls:.2f} CPU-s per 1,000 calls"
    print(f"{name}: {wall:.1f} s, {megabytes:.0f} MB; {each}", flush=True)
    return Path("out").read_text()


def bedside(name: str, calls: int, models: int = 1, judges: int = 1, *more: str) -> float:
    cast = [f"--model=openai/target{at}" for at in range(models)]
    cast += [f"--judge=openai/judge{at}" for at in range(judges)]
    command = [sys.executable, "-m", "bedside", "run", "healthbench", "--data=items.jsonl", *cast]
    out = timed(name, calls, *command, f"--concurrency={CONNECTIONS}", "--json", *more)
    return float(next(row["value"] for row in json.loads(out)["results"] if row["headline"]))


def peers(inspect: str | None = None) -> None:
    with provider(LATENCY) as url:
        bare = [sys.executable, str(SCRIPTS / "bare_loop.py"), "items.jsonl", f"{url}/v1"]
        print("  score", timed("bare loop", CALLS, *bare, str(CONNECTIONS)).strip())
        print("  score", bedside("Bedside", CALLS))
        if inspect:
            os.environ["INSPECT_CACHE_DIR"] = str(Path("inspect-cache").resolve())
            command = (
                "eval inspect_evals/healthbench --model openai-api/mock/target --display none "
                f"-T judge_model=openai-api/mock/judge --max-connections {CONNECTIONS} -T"
            ).split()
            timed("inspect-evals", CALLS, inspect, *command, f"local_path={Path.cwd()}/items.jsonl")
            dump = [inspect, "log", "dump", "--header-only", *Path("logs").glob("*.eval")]
            scores = json.loads(subprocess.check_output(dump))["results"]["scores"]
            metrics = {name: m["value"] for each in scores for name, m in each["metrics"].items()}
            print("  scores", {name: m for name, m in metrics.items() if "theme" not in name})


def scale() -> None:
    with provider(0):
        for models in (2, 20):
            calls = ITEMS * models * (1 + 3 * CRITERIA)
            for name in (f"{calls:,} calls", "  again, finished"):
                bedside(name, calls, models, 3, f"--workspace=w{models}")


def cap() -> None:
    with provider(LATENCY, 100) as url:
        bedside("Bedside", CALLS)
        with urlopen(f"{url}/counts") as response:
            counts = json.load(response)
    rate = counts["served"] / (counts["last"] - counts["first"])
    share = counts["rejected"] / (counts["served"] + counts["rejected"])
    print(f"  {rate:.1f} requests a second, {share:.1%} rejected")


if __name__ == "__main__":
    os.environ["BEDSIDE_OFFLINE"] = "1"
    job = {"peers": peers, "scale": scale, "cap": cap}[sys.argv[1]]
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        write_items()
        job(*sys.argv[2:])
