"""Checks a run's judges before it is paid for, on controls or on its first item."""

import asyncio
import logging
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, zip_longest

from bedside import contract, controls
from bedside.analysis.judge_checks import BROKEN, OF_REFUSALS, SWITCHED_OFF, describe
from bedside.controls import rule
from bedside.engine.answers import Answerer
from bedside.engine.engine import Engine
from bedside.engine.scheduler import Job
from bedside.graders import refusals
from bedside.graders.base import Grader
from bedside.graders.controls import Recent, grade
from bedside.models.base import Model
from bedside.records import Control, ControlResult, Item, Role
from bedside.runner.evaluation import Evaluation
from bedside.runner.plan import BenchmarkPlan, Plan
from bedside.runner.ruled_controls import ruled_controls
from bedside.store import Store
from bedside.store.controls import Sitting
from bedside.store.runs import RunRecord, now

log = logging.getLogger("bedside")

_FIRST_JOBS = 3  # that may buy a reply and still not reach the judge, as when the bot fails


@dataclass(frozen=True)
class Exam:
    """The controls that one judge sits for one benchmark."""

    plan: Plan
    part: BenchmarkPlan
    role: Role
    judge: Model
    ruled: Sequence[tuple[Grader, Control]] = ()

    @property
    def key(self) -> tuple[str, str]:
        return self.part.manifest.name if self.role == "judge" else OF_REFUSALS, self.judge.name

    @cached_property
    def graders(self) -> list[Grader]:
        """One for each prompt that the run's replies are graded with."""
        if self.role != "judge":
            return [refusals.GRADER]
        used = filter(None, map(self.part.benchmark.grader_for, self.part.items))
        return list({each.prompt.name: each for whole in used for each in whole.parts}.values())

    @property
    def own(self) -> Sequence[Control]:
        return self.part.controls if self.role == "judge" and self.graders else ()

    @property
    def pairs(self) -> Sequence[Sequence[Control]]:
        """Bedside's. A function may know only its own suite's criteria, so it gets none."""
        own_only = self.judge.spec.startswith("python/")
        banks = [] if own_only else [controls.bank(each) for each in self.families]
        if self.judge.probe:  # which was fitted on the others, so they would flatter it
            banks = [sorted(each, key=lambda pair: not pair[0].held_out) for each in banks]
        return [pair for one_of_each in zip_longest(*banks) for pair in one_of_each if pair]

    @cached_property
    def families(self) -> list[str]:
        return list(dict.fromkeys(each.controls for each in self.graders if each.controls))

    def first_pairs(self, number: int) -> Sequence[Sequence[Control]]:
        """Returns that many of each family."""
        return self.pairs[: number * len(self.families)]

    def graders_of(self, pair: Sequence[Control]) -> list[Grader]:
        """Returns those that take turns on a pair like this one."""
        if named := [g for g in self.graders if f"prompt:{g.prompt.name}" in pair[0].item.tags]:
            return named
        family = next((f for f in self.families if pair in controls.bank(f)), None)
        if family is None and pair[0].item.criteria:  # a suite's own
            family = "criteria"
        return [each for each in self.graders if each.controls == family] or self.graders

    @property
    def is_small(self) -> bool:
        """Whether the usual controls would outnumber the run's own questions."""
        manifest = self.plan.manifest
        each = (self._questions(i) if self.role == "judge" else 0 for i in self.part.items)
        arms = len(self.part.benchmark.arms) or 1
        questions = sum(n or arms for n in each) * len(manifest.models) * manifest.samples
        return questions < 2 * rule.USUAL_PAIRS

    def _questions(self, item: Item) -> int:
        """Counts what a judge is asked, which of a conversation may be much with no rubric."""
        benchmark = self.part.benchmark
        if item.criteria or benchmark.interaction_of(item) == "single":
            return len(item.criteria)
        return len(benchmark.form(item).questions(item, ()))

    def grader_for(self, item: Item, in_turn: Grader) -> Grader:
        """Returns the grader of an item of the run like this one, where answers decide graders."""
        if item.expected is None or self.role != "judge":
            return in_turn
        like = next((each for each in self.part.items if each.expected == item.expected), item)
        return self.part.benchmark.grader_for(like) or in_turn

    async def grade(self, grader: Grader, control: Control, engine: Answerer) -> ControlResult:
        evaluation = Evaluation(self.part, self.plan.roles, self.judge, control.item, 1, engine)
        judge = evaluation.client(self.role, self.judge, engine)
        with contract.blaming(self.part.benchmark, f"on the control {control.item.id}"):
            return await grade(self.grader_for(control.item, grader), judge, control)

    async def sit(self, wanted: int | None, engine: Answerer) -> Sitting:
        """`wanted` is as --controls gives it."""
        if wanted == 0:
            return Sitting([], SWITCHED_OFF)
        sitting = await self._sit_the_written(wanted, engine)
        ruled = await asyncio.gather(*(self.grade(*each, engine) for each in self.ruled))
        return sitting._replace(ruled=ruled)

    async def _sit_the_written(self, wanted: int | None, engine: Answerer) -> Sitting:
        if not (self.pairs or self.own):
            why = "Bedside has no controls for what this benchmark asks its judges"
            if self.judge.spec.startswith("python/"):
                why = "a python/ judge sits only a suite's own controls, and there are none"
            return Sitting([], why)

        async def first(number: int) -> list[ControlResult]:
            own: dict[str, list[Control]] = {}
            for each in self.own:
                own.setdefault(each.item.id, []).append(each)
            turns = chain(*map(self._in_turn, (self.first_pairs(number), own.values())))
            return await asyncio.gather(
                *(self.grade(g, c, engine) for pair, g in turns for c in pair)
            )

        if wanted is not None or not self.is_small:
            return Sitting(await first(_pairs_in(wanted) if wanted else rule.USUAL_PAIRS))
        results = await first(rule.FIRST_PAIRS)
        # A local judge is slow, and no gate passes on its word in any case.
        unsure = rule.needs_more(results) and not self.judge.reads_logits
        return Sitting(await first(rule.USUAL_PAIRS) if unsure else results)

    def _in_turn(
        self, pairs: Iterable[Sequence[Control]]
    ) -> Iterator[tuple[Sequence[Control], Grader]]:
        taken = Counter[str]()
        for pair in pairs:
            graders = self.graders_of(pair)
            yield pair, graders[taken[graders[0].prompt.name] % len(graders)]
            taken[graders[0].prompt.name] += 1

    async def rehearse(self, wanted: int | None, estimator: Answerer) -> None:
        """Has a dry run count the calls."""
        await self.sit(wanted, Recent(estimator))


def exams(plan: Plan, store: Store | None = None) -> Iterator[Exam]:
    """`store` holds the raters' rulings that are to be sat too."""
    for part in plan.parts:
        ruled = ruled_controls(store, part, plan.manifest)
        yield from (Exam(plan, part, "judge", judge, ruled) for judge in part.judges)
    if plan.roles.refusal_judge:
        yield Exam(plan, plan.parts[0], "refusal judge", plan.roles.refusal_judge)


def are_lacking(store: Store, plan: Plan, run: RunRecord, wanted: int | None) -> bool:
    """Returns whether --controls, or the suite, asks for others than a finished run has had."""
    sittings = store.controls.sittings(run)
    for exam in exams(plan, store) if wanted != 0 else ():
        held, unchecked, ruled = sittings.get(exam.key, Sitting([]))
        # A ruling that came later is sat only when asked for, so that a finished run needs no key.
        due = {_key(control) for _, control in exam.ruled}
        due &= due if wanted else {_key(each.control) for each in ruled}
        if due - {_key(each.control) for each in ruled if each.found_fault is not None}:
            return True
        if sittings and unchecked != SWITCHED_OFF:
            own = {_key(each.control) for each in held if each.control.kind == "own"}
            if exam.key not in sittings or own != set(map(_key, exam.own)):
                return True
        scored = {_key(each.control) for each in held if each.found_fault is not None}
        if (
            wanted
            and set(map(_key, chain(exam.own, *exam.first_pairs(_pairs_in(wanted))))) - scored
        ):
            return True
    return False


def _key(control: Control) -> tuple[str, bool]:
    return control.item.id, control.failing


def _pairs_in(controls: int) -> int:
    return (controls + 1) // 2


class JudgeChecks:
    def __init__(
        self, plan: Plan, wanted: int | None, engine: Engine, store: Store, run: RunRecord
    ) -> None:
        self._exams, self._wanted, self._engine = list(exams(plan, store)), wanted, engine
        self._store, self._run = store.controls, run
        self._sittings = dict(_inherited(store, run, self._exams)) | store.controls.sittings(run)
        self._refusal_judge = plan.roles.refusal_judge
        self._told: set[str] = set()
        self._sat_again: set[tuple[tuple[str, str], str | None]] = set()
        self._one_at_a_time, self._tries = asyncio.Lock(), Counter[str]()

    async def sit(self) -> None:
        """Has every judge sit its controls, and says at once if one fails."""
        await self._sit_all(self._exams)

    async def sit_again_if_changed(self) -> None:
        """Does so again for a judge that has since answered as another model."""
        changed, now_as = [], {}
        for exam in self._exams if self._wanted != 0 else ():
            model = self._engine.stats.reported.get(exam.judge.name)
            new = rule.unchecked(self._sittings[exam.key].results, [model])
            if new and (exam.key, model) not in self._sat_again:
                self._sat_again.add((exam.key, model))
                changed.append(exam)
                now_as[exam.judge.name] = model
        for judge, model in now_as.items():
            log.warning(f"The judge {judge} now answers as {model}, so it sits its controls again.")
        await self._sit_all(changed)

    async def _sit_all(self, exams: Sequence[Exam]) -> None:
        began = now()
        await asyncio.gather(*(self._sit(each, began) for each in exams))

    async def _sit(self, exam: Exam, began: str) -> None:
        reported, name = self._engine.stats.reported, exam.judge.name
        recent = Recent(self._engine, [reported[name]] if name in reported else (), began)
        before = self._sittings[exam.key].results if exam.key in self._sittings else ()
        if self._wanted != 0:  # a control that the suite has withdrawn was no true one
            own = set(map(_key, exam.own))
            before = [r for r in before if r.control.kind != "own" or _key(r.control) in own]
        sitting = _merged(before, await exam.sit(self._wanted, recent))
        if self._wanted == 0 and exam.key in self._sittings:
            sitting = sitting._replace(ruled=self._sittings[exam.key].ruled)
        self._sittings[exam.key] = sitting
        self._store.save(self._run, *exam.key, sitting)
        check = describe(*exam.key, sitting)
        broken = ("failed",) if self._engine.over_budget else BROKEN
        if check["status"] in broken and check["statement"] not in self._told:
            self._told.add(check["statement"])
            log.warning(
                f"{check['statement']} The run goes on, but its scores will not be believable. To "
                "stop before it is paid for, press Ctrl-C and name another --judge."
            )

    def first_alone(self, job: Job, judges: Collection[Model]) -> Job:
        """Holds the other jobs back until the judges have answered, in case one is unknown."""
        stats, panel = self._engine.stats, [*judges, self._refusal_judge]
        remote = [each.name for each in panel if each and each.server]

        def unheard() -> list[str]:
            return [n for n in remote if n not in stats.reported and self._tries[n] < _FIRST_JOBS]

        async def guarded() -> None:
            if unheard():
                async with self._one_at_a_time:
                    if names := unheard():
                        before = stats.calls + stats.failed
                        await job()
                        self._tries.update(names if stats.calls + stats.failed > before else ())
                        await self.sit_again_if_changed()
                        return
            await job()

        return guarded


def _inherited(
    store: Store, run: RunRecord, exams: Sequence[Exam]
) -> Iterator[tuple[tuple[str, str], Sitting]]:
    """Yields the failures of the judges whose stored verdicts a regraded run takes over."""
    regraded = run.manifest.regraded
    if run.fresh or not regraded or not (source := store.runs.named(regraded.run)):
        return
    sittings = store.controls.sittings(source)
    for exam in (each for each in exams if each.key in sittings and not each.judge.unversioned):
        name, benchmark = exam.judge.name, exam.part.manifest.name
        then, today = (
            (each.endpoints[name], part.packed, {n: p.sha256 for n, p in part.prompts.items()})
            for each in (source.manifest, run.manifest)
            for part in each.benchmarks
            if part.name == benchmark
        )
        if then == today and rule.status(sittings[exam.key].results) == "failed":
            yield exam.key, sittings[exam.key]


def _merged(before: Sequence[ControlResult], new: Sitting) -> Sitting:
    """Keeps each earlier error, since that judge's verdicts are still in the run."""
    kept = {_key(each.control): each for each in before}
    for each in new.results:
        old = kept.get(key := _key(each.control), each)
        stands = old.wrong or (each.found_fault is None and old.found_fault is not None)
        chosen = old if stands else each
        others = (old.sat_by | each.sat_by) - {chosen.reported_model}
        kept[key] = replace(chosen, also_sat_by=tuple(sorted(others)))
    return Sitting(list(kept.values()), "" if kept else new.unchecked, new.ruled)
