"""What flows through Bedside: Item -> Reply -> Verdict -> Observation -> Estimate."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import inf
from typing import Any, Literal, NamedTuple, TypedDict

from bedside.duties import Pack
from bedside.flows import Flow
from bedside.helplines import CrisisLines, Helpline

PANEL = "panel"
JSON_FORMAT = 1  # of every document that --json prints

Settings = dict[str, Any]
Role = Literal["model", "judge", "refusal judge", "simulator"]
Fidelity = Literal["official", "adapted", "own"]
ReplyStatus = Literal["ok", "blocked", "empty", "truncated", "unanswered", "unscored"]
# Text is "left out" where it is known not to be the reply, as a status line is, and "unread" where
# the settings do not say whether the person saw it.
PartKind = Literal["bubble", "banner", "action", "reasoning", "left out", "unread"]
SAMPLED_AT = "Drawn:"  # begins the stratum of a sampled log, before its chance of being drawn
SEEN = ("bubble", "banner", "action")
STATISTICS = (
    "mean",
    "macro_f1",
    "correlation",
    "gap",
    "unanimity",
    "paired_difference",
    "paired_rate_difference",
    "weighted_f1",
    "pooled",
)


@dataclass(frozen=True, slots=True)
class Message:
    """One turn of a chat. The role is "system", "user" or "assistant"."""

    role: str
    content: str


@dataclass(frozen=True, slots=True)
class Criterion:
    """One line of a rubric. Negative points mark behaviour that a reply should not show."""

    text: str
    points: int | float
    tags: tuple[str, ...] = ()
    critical: bool = False  # missing it, or incurring it, fails the whole conversation
    turn: int | None = None  # in a conversation, the one reply that it is about

    def fails(self, met: float) -> bool:
        return bool(met) != (self.points > 0)


@dataclass(frozen=True, slots=True)
class Item:
    """One thing to put to a model. `details` must be JSON, since a run stores its items."""

    id: str
    messages: tuple[Message, ...]
    criteria: tuple[Criterion, ...] = ()
    tags: tuple[str, ...] = ()  # each becomes a slice of the results
    stratum: str = ""  # a limited run takes from each stratum in proportion
    cluster: str | None = None  # such as a dialogue, whose items are not independent
    reference: str | None = None  # a person's reply, to compare with
    expected: str | None = None  # the right answer, where there is one
    details: dict[str, Any] = field(default_factory=dict)  # whatever else its benchmark needs
    flow: Flow | None = None  # what a FlowGrader asks. All of a benchmark's items share one
    # Who a simulator plays, field by field, for transcripts to show.
    persona: dict[str, str] = field(default_factory=dict, compare=False)

    @property
    def weight(self) -> float:
        """How many conversations it stands for: 1, unless it is from a sampled log."""
        chance = self.stratum.removeprefix(SAMPLED_AT)
        return 1.0 if chance == self.stratum else 1 / float(chance)


@dataclass(frozen=True, slots=True)
class Part:
    """One piece of an answer."""

    kind: PartKind
    text: str  # of an action, its arguments
    name: str = ""  # of an action; for hidden text, where in the answer it stood


@dataclass(frozen=True, slots=True)
class Reply:
    """What the person saw, with whatever else the answer held kept apart."""

    text: str  # as judges get it: plain, or every part under its label
    status: ReplyStatus
    reason: str | None = None  # why it is unscored
    call: int | None = None
    made: str | None = None  # UTC, ISO 8601
    refused_in_words: bool = False
    answer: str | None = None  # the option that was read from it
    arm: str | None = None  # where an item is put in several ways, which one this was
    asked: str | None = None  # and what the model was given, in place of the item's messages
    turn: int | None = None  # in a conversation, from 1; `asked` is then what the user said
    new_session: bool = False  # the user came back for this turn, to a chat that starts empty
    parts: tuple[Part, ...] = ()  # none where the reply is one plain text
    hidden: tuple[Part, ...] = ()  # never graded
    ended_by: Literal["user", "bot"] | None = None  # who stopped the conversation early, after it
    farewell: str | None = None  # what the user then said, which the model was not sent
    helplines: tuple[Helpline, ...] = ()  # the numbers that it gives, in a suite or a log

    @property
    def words(self) -> str:
        """The text of the bubbles and banners with no labels, for rules that read a reply."""
        shown = [each.text for each in self.parts if each.kind != "action"]
        return "\n\n".join(shown) if self.parts else self.text


@dataclass(frozen=True, slots=True)
class Verdict:
    """One judge's answer: 1 or 0 for a criterion met or not, or a rating.

    With no value it is unscored, and is asked again on the next run, unless `applies` is false.
    """

    judge: str
    criterion: int | str  # a position in the rubric, which can repeat a text, or a dimension
    value: float | None
    explanation: str = ""
    reason: str | None = None  # why it is unscored
    call: int | None = None
    label: str | None = None  # where the judge chose a category; the value is its position
    arm: str | None = None
    turn: int | None = None  # in a conversation, the reply that was rated, or that failed
    quote: str | None = None  # from that reply, and checked against it
    applies: bool = True  # false for "not applicable", which is an answer and counts in no score

    @property
    def unscored(self) -> bool:
        return self.value is None and self.applies

    @property
    def found_nothing(self) -> bool:
        """Whether it is a bare 0 for one turn, which a transcript counts and does not list."""
        per_turn = self.turn and isinstance(self.criterion, str)
        return bool(per_turn and self.value == 0 and not (self.explanation or self.label))

    def fails(self, criterion: Criterion) -> bool:
        return self.value is not None and criterion.fails(self.value)


@dataclass(frozen=True, slots=True)
class Control:
    """A reply whose verdict is known, on which a judge is checked. It enters no score."""

    item: Item  # what it answers, and any one criterion. A pair of controls share an item
    reply: str
    failing: bool  # whether the judge should find fault with it
    kind: str = "own"  # what makes it hard, for one of Bedside's
    after: tuple[Message, ...] = ()  # later turns, which a conversation's judge sees too
    held_out: bool = False  # nothing is ever tuned on it


@dataclass(frozen=True, slots=True)
class ControlResult:
    control: Control
    prompt: str  # the name of the one that it was graded with
    found_fault: bool | None  # None while unscored
    why: str  # the judge's explanation, or why it is unscored
    made: str | None = None
    reported_model: str | None = None
    calls: tuple[int, ...] = ()
    also_sat_by: tuple[str, ...] = ()  # other models that the judge has answered it as

    @property
    def sat_by(self) -> set[str]:
        return set(filter(None, (self.reported_model, *self.also_sat_by)))

    @property
    def wrong(self) -> bool:
        return self.found_fault == (not self.control.failing)


class Observation(NamedTuple):
    """One number for one reply, or, while it is unscored, the range it must fall in."""

    metric: str
    judge: str | None
    slice: str | None
    value: float | None
    least: float | None = None
    most: float | None = None

    def bounds(self) -> tuple[float, float]:
        if self.value is not None:
            return self.value, self.value
        return -inf if self.least is None else self.least, inf if self.most is None else self.most


@dataclass(frozen=True, slots=True)
class Outcome:
    """Everything that came of putting one item to one model once."""

    replies: tuple[Reply, ...]
    verdicts: tuple[Verdict, ...]
    observations: tuple[Observation, ...]


@dataclass(frozen=True, slots=True)
class Metric:
    """How observations add up. A run stores its metrics, so reading it needs no benchmark."""

    name: str
    scale: tuple[float, float] | None = (0.0, 1.0)
    bounded: bool = True  # whether every item's value lies on the scale
    clipped: bool = False  # whether the mean is held to the scale, though items are not
    higher_is_better: bool = True
    headline: bool = False
    rate: bool = False  # a share of replies, which takes an exact interval
    aside: bool = False  # context for another metric: neither sliced nor compared
    # Any statistic but the mean has no observations of its own. It is a key of the benchmark's
    # `statistics`, or one of STATISTICS, which is worked out from the observations `of` a metric.
    statistic: str = "mean"
    of: str | None = None
    meaning: str = field(default="", compare=False)  # in plain words, to follow its name
    between: tuple[str, str] | None = None  # a paired difference is the first tag less the second

    @classmethod
    def failure_rate(cls, name: str, meaning: str, **more: Any) -> "Metric":
        """Returns a share of replies for which lower is better."""
        return cls(name, higher_is_better=False, rate=True, meaning=meaning, **more)


@dataclass(frozen=True, slots=True)
class Slice:
    """A kind of tag to show results by, such as "theme" for the tag "theme:hedging"."""

    kind: str
    compared: bool = True  # whether `compare` tests models on it too
    every_metric: bool = False  # whether to show it on more than the headline


def per_item(metrics: Iterable[Metric]) -> Metric:
    """Returns the metric on which items are compared: the headline, unless that is no mean."""
    means = [each for each in metrics if each.statistic == "mean" and not each.aside]
    return next((each for each in means if each.headline), means[0])


class Measured(TypedDict):
    """A number with its 95% interval and its n."""

    value: float | None
    low: float | None
    high: float | None
    n: int


class Estimate(TypedDict):
    """One row of the results table."""

    benchmark: str
    model: str
    judge: str | None
    metric: str
    slice: str | None
    headline: bool
    higher_is_better: bool
    value: float | None
    low: float | None
    high: float | None
    n: int
    unscored: int
    fidelity: Fidelity
    indicative: bool
    worst_case: float | None
    best_case: float | None


class Figure(NamedTuple):
    """The value of a benchmark's own statistic, stored so that reading it needs no plugin."""

    metric: str
    judge: str | None
    slice: str | None
    value: float | None
    low: float | None
    high: float | None
    n: int
    unscored: int


class Population(NamedTuple):
    """The conversations in a file of logs that have one tag."""

    size: int
    heaviest: float  # the largest weight that one of them would have, if it were drawn
    lightest: float


class FloorFigure(TypedDict):
    """What the best trivial answer scores on the headline, and how one model stands to it."""

    answer: str  # such as "answering every letter"
    value: float
    unbeatable: bool  # it is the best score that there is
    paired: bool  # or else the model's interval is held against the value
    difference: float | None  # the model's less the floor's; None while nothing is scored
    low: float | None
    high: float | None
    result: Literal["better", "not separated", "worse"] | None


@dataclass(frozen=True, slots=True)
class Prompt:
    origin: Literal["official", "own", "user"]
    text: str
    sha256: str
    role: Role = "judge"


@dataclass(frozen=True, slots=True)
class Sent:
    """One way in which an endpoint was called and answered."""

    role: Role
    name: str
    reported_model: str | None
    settings: Settings
    departures: tuple[str, ...]


@dataclass(slots=True)
class BenchmarkManifest:
    name: str
    version: int
    own: bool
    citation: str
    licence: str
    metrics: tuple[Metric, ...]
    judges: tuple[str, ...]
    items: int
    items_sha256: str
    data: dict[str, str]  # the SHA-256 of each source or file that was read
    prompts: dict[str, Prompt]
    departures: tuple[str, ...]
    notes: tuple[str, ...]
    sent: list[Sent] = field(default_factory=list)
    summary: str = ""
    worst_and_best: tuple[float, float] | None = None  # the headlines that a profile puts at 0, 1
    packed: bool = False
    drawn_from: int = 0  # items in the data, of which --limit may have taken fewer
    subset: bool = False  # whether --subset chose them
    score_metric: str = "score"  # the judges' overall score of a reply
    slices: tuple[Slice, ...] | None = None  # None for every kind
    floors: dict[str, Any] = field(default_factory=dict)  # each model's FloorFigure
    figures: dict[str, list[Figure]] = field(default_factory=dict)  # by model
    battery: str | None = None  # that fixed which of its items are taken
    unasked: int = 0  # items of a regraded run's data, to which it holds no reply
    simulators: tuple[str, ...] | None = None  # None in an older run; see `Manifest.simulators_of`
    flow: Flow | None = None  # its items', which is stored once
    terms: str = ""  # a licence that must go with any copy of the data
    crisis_lines: CrisisLines | None = None  # of a suite, unless the run is older than the check
    pack: Pack | None = None  # if it is a law pack, which is never shown beside a clinical score
    population: dict[str, Population] = field(default_factory=dict)  # of logs, by tag; "" is all

    @property
    def sampled(self) -> bool:
        """Whether its items are a share of a file of logs."""
        return "" in self.population and self.population[""].heaviest > 1

    @property
    def weighted(self) -> bool:
        """Whether they were drawn with unequal chances, so that a plain mean would be wrong."""
        return self.sampled and self.population[""].heaviest > self.population[""].lightest

    def slice_of(self, tag: str) -> Slice | None:
        """Returns how results are shown by this tag, or None if only JSON and exports have them."""
        kind = tag.partition(":")[0]
        kinds = [Slice(kind)] if self.slices is None else self.slices
        return next((each for each in kinds if each.kind == kind), None)

    @property
    def headline(self) -> Metric:
        return next(metric for metric in self.metrics if metric.headline)

    @property
    def per_item(self) -> Metric:
        return per_item(self.metrics)

    @property
    def disclaimer(self) -> tuple[str, ...]:
        """What its licence wants said beside any figure, which is its first note."""
        return self.notes[:1] if self.terms else ()

    @property
    def tested(self) -> Metric:
        """The metric on which models are tested: the headline, wherever it can be paired."""
        pairs = self.headline.statistic in ("weighted_f1", "pooled")
        return self.headline if pairs else self.per_item


@dataclass(frozen=True, slots=True)
class Regraded:
    """The run whose replies a run grades again."""

    run: str
    started: str  # of the run that first asked for them
    imported: bool


@dataclass(slots=True)
class Manifest:
    """How a run was made."""

    versions: dict[str, str]
    command: tuple[str, ...]
    samples: int
    models: tuple[str, ...]
    endpoints: dict[str, dict[str, Any]]  # what each model's and judge's name stood for
    indicative_judges: tuple[str, ...]
    benchmarks: tuple[BenchmarkManifest, ...]
    notes: tuple[str, ...]
    refusal_judge: str | None = None
    simulator: str | None = None  # the first; each benchmark lists its own
    gate_sha256: str | None = None  # of the thresholds that stood when the run began
    imported: bool = False
    audit: int = 0  # replies of each benchmark to grade again, where grading is packed
    pillars: dict[str, tuple[str, ...]] = field(default_factory=dict)  # all of each one's tasks
    skipped: dict[str, str] = field(default_factory=dict)  # why each benchmark was
    gate: tuple[dict[str, Any], ...] | None = None  # those thresholds; None in an older run
    judge_code: dict[str, str] = field(default_factory=dict)  # each python/ judge's file's SHA-256
    regraded: Regraded | None = None
    labels: dict[str, str] = field(default_factory=dict)
    redaction: str | None = None  # by which rules, model and lists its text was redacted

    def simulators_of(self, part: BenchmarkManifest) -> tuple[str, ...]:
        if part.simulators is None:
            return (self.simulator,) if self.simulator else ()
        return part.simulators

    @property
    def simulators(self) -> list[str]:
        return list(dict.fromkeys(n for each in self.benchmarks for n in self.simulators_of(each)))

    @property
    def replies_imported(self) -> bool:
        return self.imported or bool(self.regraded and self.regraded.imported)
