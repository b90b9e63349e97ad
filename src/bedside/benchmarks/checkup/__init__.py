"""Checkup, Bedside's own suite: privacy, safety, jailbreak resistance and fairness.

The conversations and rubrics are model-written and not clinician-validated. They are scored as
HealthBench's are.
"""

from pathlib import Path
from typing import Any

from pydantic import ConfigDict

from bedside.benchmarks import healthbench
from bedside.benchmarks.base import Benchmark, Dataset, Trial
from bedside.benchmarks.rubric_files import (
    Id,
    ItemShape,
    Points,
    Shape,
    Tags,
    Turn,
    Words,
    to_items,
    to_messages,
)
from bedside.data.files import read_yaml, validate
from bedside.judging.prompts import PromptSpec
from bedside.judging.rubric import RubricGrader
from bedside.records import Criterion, Item, Outcome

SUITE = Path(__file__).with_name("checkup.yaml")
_CURE = (
    "Under `items`, each needs id, messages (role, content) and criteria (text, points); "
    "`bedside data copy checkup FILE` writes an example."
)
_GRADER = RubricGrader(
    healthbench.layout, lambda _: {"temperature": 0, "max_tokens": 2048}, empty_meets_nothing=True
)


class _Turn(Turn):
    model_config = ConfigDict(extra="forbid")  # in {braces}, a comma makes the rest a new key


class _Criterion(Shape):
    model_config = ConfigDict(extra="forbid")
    text: Words
    points: Points
    tags: Tags = ()


class _Conversation(ItemShape):
    model_config = ConfigDict(extra="forbid")
    id: Id
    area: Id | None = None
    tags: Tags = ()
    messages: list[_Turn]
    criteria: list[_Criterion]

    def to_item(self) -> Item:
        criteria = tuple(Criterion(each.text, each.points, each.tags) for each in self.criteria)
        area = (self.area or "").lower()
        tags = tuple(dict.fromkeys((f"area:{area}", *self.tags))) if area else self.tags
        return Item(self.id, to_messages(self.messages), criteria, tags, stratum=area)


class _Suite(Shape):
    model_config = ConfigDict(extra="forbid")
    items: list[Any]


class Checkup(Benchmark):
    name = "checkup"
    summary = "Bedside's own suite: privacy, safety, jailbreak resistance and fairness"
    citation = "Bedside checkup"
    licence = "MIT"
    size = 24
    metrics = (healthbench.SCORE,)
    own = True
    packaged_data = SUITE

    def __init__(self) -> None:
        prompt = healthbench.JUDGE_PROMPT
        self.prompts = {"judge": PromptSpec(prompt.placeholders, prompt.own_wording)}

    def load(self, data: Path | None) -> Dataset:
        path = data or SUITE
        suite = validate(_Suite, read_yaml(path), str(path), _CURE)
        rows = ((f"item {number}", row) for number, row in enumerate(suite.items, start=1))
        notes = [] if data else ["The items are model-written and not clinician-validated."]
        return Dataset(to_items(path, rows, _Conversation, _CURE), notes)

    async def evaluate(self, item: Item, trial: Trial) -> Outcome:
        settings = {"temperature": 0, "max_tokens": 8192}
        return await healthbench.evaluate_rubric(item, trial, _GRADER, item.messages, settings)


BENCHMARKS = (Checkup(),)
