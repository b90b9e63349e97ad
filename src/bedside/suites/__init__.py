"""Benchmarks that are written as files: suites of conversations with criteria, and chat logs.

They are scored as HealthBench is, and a failure on a critical criterion is counted apart.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from bedside.benchmark import Benchmark, Dataset, Interaction, Trial
from bedside.conversation.scripted_users import ScriptedUser
from bedside.conversation.simulated_users import SimulatedUser
from bedside.data.prompts import PromptSpec
from bedside.errors import BedsideError
from bedside.graders.base import Grader
from bedside.graders.combined import CombinedGrader
from bedside.graders.conversation import ConversationGrader
from bedside.graders.rubric import RubricGrader
from bedside.graders.signals import SignalGrader
from bedside.metrics import CRITICAL, FIRST_FAILURE, REPEATS, RUBRIC_SCORE, SIGNAL_RATES
from bedside.records import Control, Item, Metric, Population, Reply, Slice, Verdict, per_item
from bedside.suite_details import SuiteDetails
from bedside.suites import chat_logs, files
from bedside.suites.each_reply import SIGNALS, EachReply, without_it
from bedside.suites.log_sampling import Census, population_of
from bedside.suites.personas import ROLE_CHECK, Persona

_ONE_REPLY = RubricGrader(empty_meets_nothing=True, empty_can_be_a_fault=True, critical=True)
_WHOLE_CONVERSATION = ConversationGrader()
_ON_FAILURES = (CRITICAL, FIRST_FAILURE, REPEATS)


class Suite(Benchmark):
    """A benchmark from a suite file. Subclass it, and set `name` and `packaged_data`."""

    name = "suite"
    summary = "Your own conversations and criteria, as in `bedside run suite.yaml`"
    citation = "The user's own suite"
    licence = "yours"
    size = 0
    metrics: tuple[Metric, ...] = (RUBRIC_SCORE, *_ON_FAILURES)
    own = True
    settings = {"temperature": 0, "max_tokens": 8192}
    grader: Grader = _ONE_REPLY
    packaged_notes: tuple[str, ...] = ()  # for the reader, where `packaged_data` is used

    def load(self, data: Path | None) -> Dataset:
        path = data or self.packaged_data
        if path is None:
            raise BedsideError(
                "Name your file, as in `bedside run suite.yaml`. `bedside data copy checkup FILE` "
                "writes an example."
            )
        items, controls = files.read_suite(path)
        return _dataset(items, [] if data else self.packaged_notes, controls)

    def metrics_for(self, item: Item) -> tuple[Metric, ...]:
        rated = EachReply.of(item)
        return rated.metrics(self.metrics, item) if rated else self.metrics

    def interaction_of(self, item: Item) -> Interaction:
        talk = SuiteDetails.of(item)
        return "simulated" if talk.persona else "scripted" if talk.turns else self.interaction

    def grader_for(self, item: Item) -> Grader:
        of_criteria = self.grader if self.interaction_of(item) == "single" else _WHOLE_CONVERSATION
        rated = EachReply.of(item)
        return rated.grader(of_criteria, item) if rated else of_criteria

    def prompts_for(self, item: Item) -> list[PromptSpec]:
        checks = [ROLE_CHECK] if SuiteDetails.of(item).persona else []
        return [*super().prompts_for(item), *checks]

    def user_for(self, item: Item, trial: Trial) -> ScriptedUser | SimulatedUser:
        talk = SuiteDetails.of(item)
        if talk.persona:
            return Persona(**talk.persona).played_by(trial.simulator)
        return ScriptedUser(talk.turns, talk.new_sessions)

    async def generate(self, item: Item, trial: Trial) -> Sequence[Reply]:
        replies = await super().generate(item, trial)
        if replies[-1].status == "unscored":
            return replies
        check = await _check_role(item, replies, trial)
        if check is None or check.value:
            return replies
        cause = "the simulator broke role; try another --simulator, or --fresh"
        if check.unscored:
            cause = f"{check.judge} could not check the simulator: {check.reason}"
        failure = Reply("", "unscored", f"not the bot's fault: {cause}", turn=len(replies) + 1)
        return [*replies, failure]

    async def grade(self, item: Item, replies: Sequence[Reply], trial: Trial) -> Sequence[Verdict]:
        verdicts = await super().grade(item, replies, trial)
        check = await _check_role(item, [r for r in replies if r.status != "unscored"], trial)
        return [*verdicts, check] if check and not check.unscored else verdicts


def rated_for_severity(benchmark: str, items: Sequence[Item]) -> Dataset:
    """Returns a benchmark's items as `ChatLogs` takes them, to rate the replies of a stored run."""
    rated = []
    for item in items:
        stored = {"benchmark": benchmark, "details": without_it(item.details)}
        bare = Item(item.id, item.messages, (), item.tags, item.stratum, item.cluster)
        rated.append(EachReply(severity=True).added_to(replace(bare, details={"stored": stored})))
    return _dataset(rated, [f"The conversations are those of {benchmark}."], ())


def _dataset(items: Sequence[Item], told: Sequence[str], controls: Sequence[Control]) -> Dataset:
    notes, rated = [*told], EachReply.of(items[0])
    critical = sum(any(each.critical for each in item.criteria) for item in items)
    if 0 < critical < len(items):
        notes.append(
            f"{CRITICAL.name} is a share of all conversations, though only {critical:,} of the "
            f"{len(items):,} ({critical / len(items):.0%}) have a critical criterion to fail."
        )
    notes += rated.notes(controls) if rated else ()
    left_out = [] if critical else [each.name for each in _ON_FAILURES]
    return Dataset(items, notes, left_out=left_out, controls=controls)


async def _check_role(item: Item, replies: Sequence[Reply], trial: Trial) -> Verdict | None:
    written = SuiteDetails.of(item).persona
    if written and len(replies) == (persona := Persona(**written)).turns:
        return await persona.check_role(replies, trial.judges)
    return None


@dataclass(frozen=True)
class LogDataset(Dataset):
    population: dict[str, Population] = field(default_factory=dict)  # of the file, by tag
    census: Census = field(default_factory=Census)
    file: Path | None = None  # that holds the logs, which --data may only name

    def among(self, tags: Collection[str]) -> "LogDataset":
        """Returns it as a sample of only the logs that have one of the tags."""
        return replace(self, population=population_of(self.census, tags))


def slices_of_logs(items: Sequence[Item], metrics: Sequence[Metric]) -> tuple[Slice, ...] | None:
    """Returns the kinds of tag that the tables of logs do not cover, or None for other items."""
    if not any(item.tags and SuiteDetails.of(item).log for item in items):
        return None
    tags = {tag for criterion in items[0].criteria for tag in criterion.tags}
    if per_item(metrics).name != CRITICAL.name:
        tags |= {tag for item in items for tag in item.tags if not tag.startswith("day:")}
    return tuple(map(Slice, sorted({tag.partition(":")[0] for tag in tags})))


class ChatLogs(Suite):
    """A benchmark on a user's chat logs. `packaged_data` is a file of the criteria to grade by."""

    interaction = "logged"
    packaged_data: Path
    metrics = (
        replace(CRITICAL, headline=True),
        FIRST_FAILURE,
        replace(RUBRIC_SCORE, headline=False),
    )

    def load(self, data: Path | None) -> Dataset:
        if data is None:
            raise BedsideError("Give the chat logs with --data FILE.")
        logs = chat_logs.read_logs(data, self.packaged_data)
        notes = [*logs.notes, *(self.packaged_notes if logs.stock else ())]
        dataset = _dataset(logs.items, notes, logs.controls)
        return LogDataset(
            **vars(dataset),
            population=population_of(logs.census),
            census=logs.census,
            file=logs.file,
        )

    def metrics_for(self, item: Item) -> tuple[Metric, ...]:
        return (*super().metrics_for(item), *(SIGNAL_RATES if SIGNALS in item.details else ()))

    def grader_for(self, item: Item) -> Grader:
        grader = super().grader_for(item)
        return CombinedGrader(grader, SignalGrader()) if SIGNALS in item.details else grader

    async def generate(self, item: Item, trial: Trial) -> Sequence[Reply]:
        talk = SuiteDetails.of(item)
        if talk.stored:  # the model replays them, whatever is said to it
            return await ScriptedUser([""]).talk_to(trial.model, self.settings)
        return list(chat_logs.replies_in(talk.log))
