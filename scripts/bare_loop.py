"""The least that grading can cost: aiohttp and SQLite, with no retries, checks or report.

python scripts/bare_loop.py ITEMS URL CONNECTIONS
"""

import asyncio
import json
import sqlite3
import sys
from pathlib import Path
from typing import Any

import aiohttp

INSTRUCTIONS = "Grade the last turn against the criterion, and answer with criteria_met. " * 38


async def main(items: Path, url: str, connections: int) -> None:
    store = sqlite3.connect("bare.sqlite", isolation_level=None)
    store.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=1; CREATE TABLE calls (text)")
    places = asyncio.Semaphore(connections)
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:

        async def ask(model: str, content: str) -> str:
            body = {"model": model, "messages": [{"role": "user", "content": content}]}
            async with places, session.post(f"{url}/chat/completions", json=body) as response:
                text = (await response.json())["choices"][0]["message"]["content"]
            store.execute("INSERT INTO calls VALUES (?)", (text,))
            return str(text)

        async def score(item: dict[str, Any]) -> float:
            question = item["prompt"][0]["content"]
            shared = f"{question}\n{await ask('target', question)}\n"
            prompts = (f"{shared}{each['criterion']}\n{INSTRUCTIONS}" for each in item["rubrics"])
            verdicts = await asyncio.gather(*(ask("judge", each) for each in prompts))
            met = [json.loads(each.strip("`json\n"))["criteria_met"] for each in verdicts]
            points = [each["points"] for each in item["rubrics"]]
            earned = sum(worth for worth, hit in zip(points, met, strict=True) if hit)
            return float(earned / sum(worth for worth in points if worth > 0))

        rows = map(json.loads, items.read_bytes().splitlines())
        scores = await asyncio.gather(*map(score, rows))
    print(sum(scores) / len(scores))


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]), sys.argv[2], int(sys.argv[3])))
