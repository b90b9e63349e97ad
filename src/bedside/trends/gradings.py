"""How two runs' gradings of a benchmark differ, and the regrade that mends it."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from bedside import wording
from bedside.analysis.judge_checks import BROKEN, JudgeCheck, checks_of
from bedside.comparison import pooling
from bedside.data.sources import sha256
from bedside.records import BenchmarkManifest, Item
from bedside.runner.model_roles import LOGGED
from bedside.store import Store
from bedside.store.runs import RunRecord
from bedside.suites.each_reply import without_it
from bedside.trends.document import Cause

_SLICED = "The run takes only "


class Content(NamedTuple):
    """Hashes of the two halves of an item. A regrade can change only the second."""

    conversation: str
    rubric: str

    @classmethod
    def of(cls, item: Item) -> "Content":
        said = without_it(item.details)
        criteria = sorted((c.text, c.points, c.critical, c.turn or 0) for c in item.criteria)
        asked = {key: each for key, each in item.details.items() if key not in said}
        messages = [(each.role, each.content) for each in item.messages]
        halves = [messages, said], [criteria, asked, item.reference, item.expected]
        return cls(*(sha256(json.dumps(each, sort_keys=True)) for each in halves))


@dataclass(frozen=True, eq=False)
class Grading:
    """One run's grading of one benchmark."""

    store: Store
    run: RunRecord
    part: BenchmarkManifest

    @cached_property
    def contents(self) -> dict[str, Content]:
        return {i.id: Content.of(i) for i, _ in self.store.runs.items(self.run, self.part.name)}

    @cached_property
    def checks(self) -> list[JudgeCheck]:
        return [c for c in checks_of(self.store, self.run) if c["benchmark"] == self.part.name]

    @property
    def believed(self) -> bool:
        return not any(each["status"] in BROKEN for each in self.checks)

    @property
    def repeatable(self) -> bool:
        """Whether others could be graded as it was: by believed judges, each of them one model."""
        return self.believed and all(len(self.served(each)) < 2 for each in self.part.judges)

    @property
    def logged(self) -> bool:
        """Whether its items are chat logs, which differ from run to run by their nature."""
        return self.run.manifest.models == (LOGGED,)

    @property
    def partial(self) -> bool:
        part = self.part
        return part.subset or (part.items < part.drawn_from and not part.battery)

    @cached_property
    def judges(self) -> dict[str, str]:
        """Each judge's name, by all that makes it that judge."""
        return {self._identity(name): name for name in self.part.judges}

    @cached_property
    def simulators(self) -> set[str]:
        return set(map(self._identity, self.run.manifest.simulators_of(self.part)))

    @cached_property
    def closed_lines(self) -> set[object]:
        used = self.part.crisis_lines
        return {e for e in used.lines if e.status_on(used.day) == "closed"} if used else set()

    def _identity(self, name: str) -> str:
        endpoint = self.run.manifest.endpoints.get(name, {"spec": name})
        more = [endpoint.get(key) for key in ("url", "http_sha256", "system_prompt_sha256")]
        traits = pooling.traits(self.run, name) if name in self.run.manifest.endpoints else name
        return json.dumps([traits, *more], sort_keys=True)

    def served(self, judge: str) -> set[str]:
        """Returns the models that a provider said had answered as a judge."""
        sent = (each for each in self.part.sent if (each.role, each.name) == ("judge", judge))
        return {each.reported_model for each in sent if each.reported_model}


def of_judging(before: Grading, after: Grading) -> list[Cause]:
    """Returns the changes that touch every item, and that a regrade undoes."""
    causes = list(_of_judges(before, after))
    first, last = before.part, after.part
    if first.version != last.version:
        causes.append(Cause(kind="version", text=f"{last.name} changed how it is scored."))
    if first.packed != last.packed:
        text = f"Grading became {'packed' if last.packed else 'plain'}."
        causes.append(Cause(kind="grading", text=text))
    if first.flow != last.flow:
        causes.append(Cause(kind="criteria", text="The flow of questions changed."))
    for name in _changed_prompts(first, last, of_judges=True):
        causes.append(Cause(kind="prompt", text=f"The {name} prompt changed."))
    return causes


def _of_judges(before: Grading, after: Grading) -> Iterator[Cause]:
    if before.judges.keys() != after.judges.keys():
        was, now = (", ".join(sorted(each.part.judges)) for each in (before, after))
        text = f"The judge changed from {was} to {now}."
        if was == now:
            text = f"The settings, revision or address of the judge {now} changed."
        yield Cause(kind="judge", text=text)
    yield from (Cause(kind="judge", text=each) for each in _under_one_name(before, after))


def _under_one_name(before: Grading, after: Grading) -> Iterator[str]:
    """Yields the changes that no call's key shows, so that stored verdicts would be reused."""
    for identity in sorted(before.judges.keys() & after.judges.keys()):
        was, now = before.judges[identity], after.judges[identity]
        then, today = before.served(was), after.served(now)
        if then and today and then != today:
            models = (" and ".join(sorted(each)) for each in (then, today))
            yield f"The judge {now} answered as {', and then as '.join(models)}."
        code = before.run.manifest.judge_code.get(was), after.run.manifest.judge_code.get(now)
        if all(code) and code[0] != code[1]:
            yield f"The code of the judge {now} changed."


def _changed_prompts(
    first: BenchmarkManifest, last: BenchmarkManifest, *, of_judges: bool
) -> Iterator[str]:
    for name in sorted({*first.prompts, *last.prompts}):
        held = [each.prompts[name] for each in (first, last) if name in each.prompts]
        # An older run marks no prompt's role, but names those that are not a judge's for theirs.
        spoken = held[0].role in ("model", "simulator") or name.startswith(("model", "simulator"))
        if held[0].role == "refusal judge" or spoken == of_judges:
            continue
        # A prompt that one run lacks was for items that it did not take, unless it is a user's.
        lone = len(held) == 1 and spoken and held[0].origin == "user"
        if lone or held[0].sha256 != held[-1].sha256:
            yield name


def of_speaking(before: Grading, after: Grading) -> list[Cause]:
    """Returns the changes in what the model was told, which no regrade can undo."""
    names = _changed_prompts(before.part, after.part, of_judges=False)
    causes = [Cause(kind="prompt", text=f"The {name} prompt changed.") for name in names]
    if before.simulators and after.simulators and before.simulators != after.simulators:
        causes.append(Cause(kind="simulator", text="The simulator changed."))
    if bool(before.run.manifest.redaction) != (now := bool(after.run.manifest.redaction)):
        causes.append(
            Cause(kind="redaction", text=f"Redaction was turned {'on' if now else 'off'}.")
        )
    return causes


def of_criteria(before: Grading, after: Grading) -> list[Cause]:
    then, now = before.contents, after.contents
    if after.logged:
        same = {each.rubric for each in then.values()} == {each.rubric for each in now.values()}
        return [] if same else [Cause(kind="criteria", text="The criteria changed.")]
    ids = [id for id in same_conversations([before, after]) if then[id] != now[id]]
    text = f"The criteria of {wording.count(len(ids), 'item')} changed ({wording.some(ids)})."
    return [Cause(kind="criteria", text=text)] if ids else []


def of_items(before: Grading, after: Grading) -> list[Cause]:
    if after.logged:
        was, taken = (
            [d.rpartition(": ")[0] for d in each.part.departures if d.startswith(_SLICED)]
            for each in (before, after)
        )
        return [] if was == taken else [Cause(kind="items", text="The runs took other slices.")]
    then, now, same = before.contents, after.contents, set(same_conversations([before, after]))
    counts = {
        "added": [id for id in now if id not in then],
        "left out": [id for id in then if id not in now],
        "rewritten": [id for id in now if id in then and id not in same],
    }
    said = [f"{len(ids):,} {how} ({wording.some(ids, 2)})" for how, ids in counts.items() if ids]
    return [Cause(kind="items", text=f"The items changed: {'; '.join(said)}.")] if said else []


def same_conversations(gradings: Sequence[Grading]) -> list[str]:
    """Returns the ids of the items that every one of them put in the same words."""
    *others, last = (each.contents for each in gradings)
    return [
        id
        for id, item in last.items()
        if all(id in each and each[id].conversation == item.conversation for each in others)
    ]


def graded_alike(before: Grading, after: Grading) -> bool:
    return not (of_judging(before, after) or of_criteria(before, after))


def regrade_command(source: Grading, like: Grading, where: Sequence[str]) -> str:
    """Returns the command that grades a run as another was graded. `where` names the workspace."""
    words = ["bedside", "regrade", source.run.name]
    words += [word for judge in like.part.judges for word in ("--judge", judge)]
    if of_criteria(source, like) or source.part.flow != like.part.flow:
        # The run, and not its file, which may have changed again.
        words += ["--criteria-of", like.run.name]
    if like.part.packed != any(each.packed for each in source.run.manifest.benchmarks):
        words += ["--grading", "packed" if like.part.packed else "plain"]
    same_judge = source.judges.keys() & like.judges.keys()
    if any(_under_one_name(source, like)) or (same_judge and not source.believed):
        words.append("--fresh")
    given = pairwise(like.run.manifest.command)
    words += [word for pair in given if pair[0] == "--config" for word in pair]
    return wording.command([*words, *where])


def keeps_official_prompt(source: Grading, like: Grading) -> bool:
    """Returns whether a regrade would keep an official prompt, where the other run had none."""
    return any(
        (source.part.prompts[name].origin, like.part.prompts[name].origin) == ("official", "own")
        for name in _changed_prompts(source.part, like.part, of_judges=True)
    )
