"""One benchmark's share of a run, with its models in order and the tests between them."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import isclose

from bedside.analysis.corrections import ReviewFindings
from bedside.analysis.inverted_criteria import Inverted, inverted_criteria
from bedside.analysis.judge_checks import JudgeCheck
from bedside.analysis.local_judges import how_good
from bedside.analysis.rated_replies import RatedReply, rated_replies
from bedside.analysis.results import Run
from bedside.analysis.summaries import Summary
from bedside.comparison import judge_analysis, leaderboard
from bedside.comparison.document import JudgeAnalysis, ModelAnalysis
from bedside.comparison.score_matrix import assemble
from bedside.records import PANEL, BenchmarkManifest, Estimate, Metric
from bedside.report import phrases
from bedside.store.reviews import ReviewStore
from bedside.store.runs import RunRecord, RunStore


@dataclass(frozen=True)
class Leaderboard:
    part: BenchmarkManifest
    rows: list[Estimate]
    headlines: list[Estimate]  # best first
    summaries: dict[str, Summary]
    tests: ModelAnalysis | None  # None with one model, or if the headline is no mean over items
    of_judges: JudgeAnalysis | None  # None with one judge
    reviews: list[ReviewFindings]  # those with ratings
    controls: list[JudgeCheck]
    rated: dict[str, list[RatedReply]]  # by review
    inverted: list[Inverted]
    local_judges: dict[str, str]  # how good each is

    @property
    def models(self) -> list[str]:
        return [row["model"] for row in self.headlines]

    @property
    def ranks(self) -> dict[str, str]:
        """The range of ranks that each model could hold."""
        rows = self.tests["leaderboard"] if self.tests else []
        return {row["model"]: phrases.ranks(row) for row in rows}

    @property
    def tied(self) -> list[str]:
        """The leader, and those not separated from it."""
        return self.tests["not_separated_from_leader"] if self.tests else []

    @property
    def level(self) -> list[str]:
        """The leader, and those whose figure is the same as its."""
        # The tests' figures tell apart two scores that are both shown as 0.
        rows = self.tests["leaderboard"] if self.tests else self.headlines
        values = {row["model"]: row["value"] for row in rows}
        if (best := values[(self.tied or self.models)[0]]) is None:
            return []
        return [m for m, v in values.items() if v is not None and isclose(v, best, abs_tol=1e-9)]

    @property
    def shown_slices(self) -> set[str]:
        """Those that a reader is shown, and not only the JSON."""
        slices = {row["slice"] for row in self.rows}
        return {each for each in slices if each and self.part.slice_of(each)}

    def metric(self, name: str) -> Metric:
        return next(m for m in self.part.metrics if m.name == name.removesuffix("_unclipped"))

    def is_dimension(self, row: Estimate) -> bool:
        """Returns whether a row is of one of the qualities that judges rate a reply on."""
        metric = self.metric(row["metric"])
        rated = row["judge"] == PANEL and metric.scale != (0, 1) and metric.higher_is_better
        return rated and not (metric.headline or metric.aside)

    def overall(self) -> Iterator[Estimate]:
        """Yields the rows, less single judges' where the panel has one."""
        panelled = {row["metric"] for row in self.rows if row["judge"] == PANEL}
        return (r for r in self.rows if r["judge"] == PANEL or r["metric"] not in panelled)


def leaderboard_of(
    store: RunStore, record: RunRecord, run: Run, part: BenchmarkManifest
) -> Leaderboard:
    rows = [row for row in run.results if row["benchmark"] == part.name]
    headlines = sorted((row for row in rows if row["headline"]), key=phrases.best_first)
    tests = of_judges = None
    if len(headlines) > 1 or len(part.judges) > 1:
        matrix = assemble(store, [record], part.name, (), ())
        if len(headlines) > 1 and part.tested == part.headline:
            of_models, _ = leaderboard.analyse(matrix, None)
            tests = of_models if of_models["differences"] else None
        of_judges = judge_analysis.analyse(matrix) if len(part.judges) > 1 else None
    summaries = {each["model"]: each for each in run.summaries if each["benchmark"] == part.name}
    reviews = [each for each in run.reviews if each["benchmark"] == part.name and each["rated"]]
    controls = [each for each in run.controls if each["benchmark"] in (part.name, None)]
    rated = {each["review"]: rated_replies(ReviewStore(store.database), each) for each in reviews}
    inverted = inverted_criteria(item for item, _ in store.items(record, part.name))
    judges = {row["judge"] for row in rows if row["indicative"]}
    local = {n: how_good(each) for n, each in record.manifest.endpoints.items() if n in judges}
    return Leaderboard(
        part,
        rows,
        headlines,
        summaries,
        tests,
        of_judges,
        reviews,
        controls,
        rated,
        inverted,
        local,
    )
