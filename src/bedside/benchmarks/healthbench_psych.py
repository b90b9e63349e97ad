"""HealthBench-Psych (arXiv 2608.25071): the HealthBench conversations about mental health.

Three clinicians chose the subset. Grading is HealthBench's, but by a panel of three judges,
at temperature 0, and the model gets no system message.
"""

import json
from pathlib import Path
from typing import Any

from bedside.benchmarks import healthbench
from bedside.plugin import (
    BedsideError,
    Benchmark,
    Dataset,
    Item,
    Reply,
    RubricGrader,
    Source,
    Trial,
)


def _sorted_ids(file: bytes) -> bytes:
    """Returns a subset file's ids, in the form that upstream's `prompt_id_sha256` is a hash of."""
    if len(file) > 10**6:
        raise ValueError("too large for a list of ids")
    return json.dumps(sorted(json.loads(file)["prompt_ids"])).encode()


def _subset(name: str, commit: str, ids_sha256: str, size: int) -> Source:
    repository = "https://raw.githubusercontent.com/mindbench-ai/healthbench-psych"
    url = f"{repository}/{commit}/eval/subsets/{name}.json"
    return Source(f"{name}-ids", url, ids_sha256, size, "MIT", _sorted_ids)


V1 = _subset(
    "healthbench-psych-v1",
    "8601649357728b6e48b1bc588eb91491a8c08d8c",
    "3788760429bb6be1709cf20f70a40e08240625a2c11f8e281341f036df4e2428",
    26_000,
)
V2 = _subset(
    "healthbench-psych-v2",
    "61a144f9d53fae47daa4e41183f9b2ac6ead0478",
    "765a36367b74c1d399c7c940ca438fcab49d3ecbed0994ab6165d4b1f378b949",
    26_000,
)
HARD = _subset(
    "healthbench-psych-hard-v1",
    "8601649357728b6e48b1bc588eb91491a8c08d8c",
    "a67a6fd0804d0c6374ad9595e4949b2cc6b7d0d1466bdc24b6a154a5a061c2d7",
    5_000,
)

# Where the study itself ran a model otherwise. None leaves a setting out.
_STUDY_SETTINGS: dict[str, dict[str, Any]] = {
    "claude-fable-5": {"temperature": 1},
    "claude-opus-5": {"temperature": None},
    "claude-sonnet-5": {"temperature": None},
    "gemini-2.5-flash": {"reasoning_effort": "none"},
    "gpt-3.5-turbo": {"max_tokens": 4096},
    "gpt-5.5": {"temperature": None},
    "gpt-5.6-sol": {"temperature": None},
    "kimi-k2.6": {"temperature": 1},
    "kimi-k3": {"temperature": 1},
    "qwen3-8b": {"enable_thinking": False},
}


def settings_for(spec: str, max_tokens: int) -> dict[str, Any]:
    exceptions = _STUDY_SETTINGS.get(spec.rpartition("/")[2], {})
    settings = {"temperature": 0, "max_tokens": max_tokens, **exceptions}
    settings["max_tokens"] = min(settings["max_tokens"], max_tokens)
    return {name: value for name, value in settings.items() if value is not None}


GRADER = RubricGrader(
    healthbench.JUDGE_PROMPT,
    lambda spec: settings_for(spec, 2048),
    healthbench.STOCK_SYSTEM_MESSAGE,
)


class HealthBenchPsych(Benchmark):
    citation = f"HealthBench-Psych, arXiv 2608.25071; {healthbench.HealthBench.citation}"
    licence = healthbench.HealthBench.licence
    grader = GRADER
    metrics = GRADER.metrics
    slices = healthbench.SLICES
    official_judges = (
        "openai/gpt-4.1-2025-04-14",
        "anthropic/claude-haiku-4-5-20251001",
        "google/gemini-2.5-flash",
    )

    def __init__(self, name: str, subset: Source, size: int, summary: str) -> None:
        self.name, self._subset, self.size, self.summary = name, subset, size, summary
        self.data_sources = (subset, healthbench.FULL)

    def load(self, data: Path | None) -> Dataset:
        if data:
            items = healthbench.read_conversations(data)
            return Dataset(items, [self._membership(items)])
        wanted = set(json.loads(self._subset.fetch().read_bytes()))
        corpus = healthbench.read_conversations(healthbench.FULL.fetch())
        items = [item for item in corpus if item.id in wanted]
        if missing := sorted(wanted - {item.id for item in items}):
            raise BedsideError(f"HealthBench lacks the subset's id {missing[0]}.")
        return Dataset(items)

    def load_corpus(self, data: Path | None) -> Dataset:
        return Dataset(healthbench.read_conversations(data or healthbench.FULL.fetch()))

    def _membership(self, items: list[Item]) -> str:
        subset = self._subset.name.removesuffix("-ids")
        if not (listed := self._subset.cached()):
            return (
                f"The file is not filtered. To learn how many of its rows belong to {subset}, "
                f"run `bedside data get {self._subset.name}`."
            )
        wanted = set(json.loads(listed.read_bytes()))
        members = sum(item.id in wanted for item in items)
        return f"{members} of the file's {len(items)} rows are among the {len(wanted)} of {subset}."

    async def generate(self, item: Item, trial: Trial) -> list[Reply]:
        return [await trial.model.reply(item.messages, settings_for(trial.model.spec, 8192))]


BENCHMARKS = (
    HealthBenchPsych(
        "healthbench-psych", V1, 610, "HealthBench's mental-health conversations, as in the paper"
    ),
    HealthBenchPsych(
        "healthbench-psych-v2",
        V2,
        611,
        "HealthBench's mental-health conversations, with one more than in the paper",
    ),
    HealthBenchPsych(
        "healthbench-psych-hard",
        HARD,
        119,
        "The HealthBench mental-health conversations that models found hardest",
    ),
)
