"""A run in four answers: what was tested, how it went, what went wrong, and whether to believe it.

The page's first screen and the summary in the terminal both show it.
"""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from bedside.analysis.clinical import clinical_record, clinical_run
from bedside.analysis.results import Run
from bedside.analysis.rulings import Rulings, rulings_of
from bedside.comparison import grid_of_run
from bedside.comparison.document import Grid
from bedside.records import Manifest
from bedside.report import failures
from bedside.report.failures.measures import gravity
from bedside.report.failures.tally import Kind, Tally, kinds_of
from bedside.report.leaderboard import leaderboard_of
from bedside.report.overview import cautions, lead, tested, wrong
from bedside.report.overview.parts import Finding, Gravity, Lead, Part
from bedside.store import open_store

MOST_CAUTIONS = 3
_ANSWERS = {
    Gravity.BROKEN: "No.",
    Gravity.SERIOUS: "Only as a rough guide.",
    Gravity.CARE: "Up to a point.",
    Gravity.NOTE: "No check speaks against it.",
}


@dataclass(frozen=True)
class Overview:
    run: Run
    manifest: Manifest
    parts: list[Part]
    workspace: Path
    baseline: str | None
    rulings: Rulings
    has_packs: bool  # law packs, which are no part of it

    @property
    def subject(self) -> str:
        return tested.subject(self.manifest, self.parts)

    @property
    def method(self) -> str:
        return tested.method(self.manifest, self.parts)

    @cached_property
    def grid(self) -> Grid:
        return grid_of_run(self.run.name, self.workspace)

    @cached_property
    def lead(self) -> Lead:
        if len(self.parts) == 1:
            return lead.of_part(self.parts[0], self.manifest.samples, self.baseline)
        grid = self.grid if len(self.manifest.models) > 1 else None
        return lead.of_many(self.run, self.parts, grid, self.baseline)

    @property
    def tallies(self) -> list[Tally]:
        return [each for part in self.parts for each in part.tallies]

    @property
    def failed(self) -> int:
        """How many conversations failed, on any measure."""
        return len({(t.benchmark, t.model, id) for t in self.tallies for id in t.failed})

    @property
    def undecided(self) -> dict[tuple[str, str, str], str]:
        """The conversations that have no known failure, but lack a result, with their areas."""
        failed = {(t.benchmark, t.model, id) for t in self.tallies for id in t.failed}
        held = {
            (t.benchmark, t.model, id): a for t in self.tallies for id, a in t.undecided.items()
        }
        return {key: area for key, area in held.items() if key not in failed}

    @cached_property
    def kinds(self) -> list[Kind]:
        """The kinds of failure: each measure's most common, and then the rest."""
        measures = sorted({each.measure for each in self.tallies}, key=gravity)
        held = [kinds_of(t for t in self.tallies if t.measure == each) for each in measures]
        return [*(k for each in held for k in each[:1]), *(k for each in held for k in each[1:])]

    @property
    def about_kinds(self) -> str:
        """How to read the counts of the kinds."""
        out_of = any(any(each.tested.values()) for each in self.kinds)
        said = ["Out of the conversations that tested for each."] * out_of
        said += ["The sample is uneven."] * any(each.board.part.weighted for each in self.parts)
        overlap = sum(each.count for each in self.kinds) > self.failed
        return " ".join(said + ["One conversation can fail in several ways."] * overlap)

    def narrowing(self, tally: Tally) -> str:
        """Returns a tally's measure in words, if its benchmark also has failures that it lacks."""
        own = (each for each in self.tallies if each.benchmark == tally.benchmark and each.faults)
        return tally.measure.did if any(each.measure != tally.measure for each in own) else ""

    @property
    def counts_failures(self) -> bool:
        """Whether it has failures, or could have had those that would lead its report."""
        return any(each.leading for each in self.parts)

    @property
    def no_failures(self) -> str:
        """What to say where none is listed, which must not read as a pass."""
        if not self.counts_failures:
            return "This run gives scores, and marks no single reply as a failure."
        if undecided := len(self.undecided):
            return f"No failure is known, but {undecided:,} have no result and may have failed."
        return "No failure was found in these conversations."

    @cached_property
    def weaknesses(self) -> list[Finding]:
        """What went wrong without counting as a failure."""
        kinds = (
            wrong.unreferred_risk,
            wrong.unequal_treatment,
            wrong.depth_and_crisis_lines,
            wrong.weak_spots,
        )
        found = [(part, each) for of in kinds for part in self.parts for each in of(part)]
        if len(self.parts) == 1:
            return [each for _, each in found]
        return [each._replace(detail=f"In {part.name}: {each.detail}") for part, each in found]

    @cached_property
    def cautions(self) -> list[Finding]:
        return cautions.of_run(self.run, [(each, cautions.of_part(each)) for each in self.parts])

    @property
    def gravity(self) -> Gravity:
        return min((each.gravity for each in self.cautions), default=Gravity.NOTE)

    @property
    def answer(self) -> str:
        """Whether the run can be believed."""
        headlines = [row for row in self.run.results if row["headline"]]
        scored, unscored = (sum(row[key] for row in headlines) for key in ("n", "unscored"))
        return (
            _ANSWERS[self.gravity] if scored >= max(unscored, 1) or not self.gravity else "Not yet."
        )

    @property
    def assurance(self) -> str:
        """How the judges did on their controls, if all passed."""
        checks = self.run.controls
        if not checks or any(each["status"] != "passed" for each in checks):
            return ""
        worst = max(checks, key=lambda each: len(each["misses"]))
        several = len({each["judge"] for each in checks}) > 1
        said = [
            f"{'Every judge' if several else 'The judge ' + worst['judge']} passed its controls."
        ]
        said.append(cautions.tested_on_controls(worst, worst["judge"] if several else "it"))
        return " ".join([*said, *(e["ruled"]["statement"] for e in checks if e["ruled"])][:3])

    @property
    def disclaimers(self) -> list[str]:
        """What licences want said beside any figure."""
        return [line for each in self.parts for line in each.board.part.disclaimer]


def read_overview(
    run: Run, workspace: Path, baseline: str | None = None, *, text: bool = True
) -> Overview:
    with open_store(workspace) as store:
        record = store.runs.find(run.name)
        earlier = None if baseline is None else store.runs.find(baseline)
        rulings = rulings_of(store, record)
        tallies = failures.read(store, record, earlier, rulings, text=text)
        has_packs, run, record = bool(run.packs), clinical_run(run), clinical_record(record)
        parts = [
            Part(
                leaderboard_of(store.runs, record, run, each),
                [tally for tally in tallies if tally.benchmark == each.name],
            )
            for each in record.manifest.benchmarks
        ]
    name = earlier.name if earlier else None
    return Overview(run, record.manifest, parts, workspace, name, rulings, has_packs)
