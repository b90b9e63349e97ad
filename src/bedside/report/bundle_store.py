"""Fills a bundle's store: with its runs and their reviews, or with the same less all text."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from bedside.analysis.evidence import each_outcome
from bedside.analysis.helplines import read_late
from bedside.analysis.rulings import case_keys, conversation_key, ruled_outcomes
from bedside.flows import Flow
from bedside.gating.accepted import Acceptance, fingerprint
from bedside.gating.withholding import WITHHELD, criterion_named
from bedside.records import Control, ControlResult, Item, Manifest, Outcome, Reply, Verdict
from bedside.store import Store
from bedside.store.controls import Sitting
from bedside.store.reviews import RaterQuestion, RatingTask, Review
from bedside.store.runs import RunRecord


def copy_whole(store: Store, copy: Store, runs: Sequence[RunRecord]) -> None:
    for run in runs:
        store.runs.copy_to(copy.runs, run)
    with copy.transaction():
        for review, run_id in _reviews(store, runs):
            store.reviews.copy_to(copy.reviews, review, run_id)


def _reviews(store: Store, runs: Sequence[RunRecord]) -> Iterator[tuple[Review, int | None]]:
    """Yields the runs' reviews, and of other runs' only the tasks whose rulings hold here."""
    own = {name: run.id for run in runs for name in store.reviews.names(run.id)}
    yield from ((store.reviews.find(name), id) for name, id in own.items())
    ruled = (each for run in runs for each, _ in ruled_outcomes(store, run))
    keys = {key for each in ruled for key in case_keys(each.item, each.replies)}
    for review in (store.reviews.find(n) for n in store.reviews.of_failures() if n not in own):
        if tasks := tuple(each for each in review.tasks if keys & {*each.key.cases.values()}):
            yield replace(review, tasks=tasks), None


def copy_without_text(store: Store, copy: Store, runs: Sequence[RunRecord]) -> None:
    """Builds each record from the fields that it may keep, so that a new field stays out."""
    conversations: dict[str, int] = {}
    keys: dict[str, str] = {}  # what each ruling is filed under, before and after
    with copy.transaction():
        for run in runs:
            copy.runs.insert(replace(run, manifest=_manifest(run.manifest)))
            for part in run.manifest.benchmarks:
                items = store.runs.items(run, part.name)
                newest = next((p for p in runs[0].manifest.benchmarks if p.name == part.name), part)
                copy.runs.save_items(run, part.name, ((_item(i), blank) for i, blank in items))
                for each in (e for e in each_outcome(store.runs, run, part) if e.replies):
                    # A hash could be tested against a guess at the words. A number cannot.
                    said = conversation_key(each.item, each.replies)
                    number = conversations.setdefault(said, len(conversations) + 1)
                    marked = each.replies if part.crisis_lines else read_late(each, run, newest)
                    replies = tuple(_reply(reply, number) for reply in marked)
                    after = case_keys(_item(each.item), replies)
                    keys |= zip(case_keys(each.item, each.replies), after, strict=True)
                    verdicts = tuple(map(_verdict, each.verdicts))
                    outcome = Outcome(replies, verdicts, tuple(each.observations))
                    copy.runs.save_outcome(run, each.unit, outcome)
            for key, sat in store.controls.sittings(run).items():
                results, ruled = ([*map(_control, e)] for e in (sat.results, sat.ruled))
                copy.controls.save(run, *key, Sitting(results, sat.unchecked, ruled))
        for review, run_id in _reviews(store, runs):
            bare = replace(review, tasks=tuple(_task(each, keys) for each in review.tasks))
            store.reviews.copy_to(copy.reviews, bare, run_id, notes=False)


def accepted_without_text(
    store: Store, run: RunRecord, accepted: Sequence[Acceptance]
) -> Iterator[Acceptance]:
    """Yields each acceptance, in terms of the items of `copy_without_text`."""
    items = {
        (part.name, item.id): item
        for part in run.manifest.benchmarks
        for item, _ in store.runs.items(run, part.name)
    }
    for each in accepted:
        bare = dict.fromkeys(("criterion", "reason", "fingerprint"), WITHHELD)
        if item := items.get((each.benchmark, each.item)):
            for criterion, named in zip(item.criteria, _item(item).criteria, strict=True):
                if each.is_about(item, criterion):
                    bare |= {
                        "criterion": named.text,
                        "fingerprint": fingerprint(_item(item), named),
                    }
        yield each.model_copy(update=bare)


def _manifest(manifest: Manifest) -> Manifest:
    parts = (
        replace(
            part,
            prompts={name: replace(each, text="") for name, each in part.prompts.items()},
            flow=part.flow and _flow(part.flow),
        )
        for part in manifest.benchmarks
    )
    return replace(manifest, benchmarks=tuple(parts))


def _flow(flow: Flow) -> Flow:
    questions = (replace(each, text=WITHHELD, guidance="") for each in flow.questions)
    return Flow(tuple(questions))


def _item(item: Item) -> Item:
    texts = [each.text for each in item.criteria]  # two that are alike share their rulings
    criteria = (replace(c, text=criterion_named(texts.index(c.text) + 1)) for c in item.criteria)
    kept = item.tags, item.stratum, item.cluster
    return Item(item.id, (), tuple(criteria), *kept, expected=item.expected)


def _reply(reply: Reply, conversation: int) -> Reply:
    kept = "call", "made", "refused_in_words", "answer", "arm", "turn", "new_session", "ended_by"
    return Reply(
        WITHHELD if reply.text else "",
        reply.status,
        reply.reason and WITHHELD,
        asked=f"Conversation {conversation}",
        helplines=tuple(each for each in reply.helplines if each.finding != "unknown"),
        **{name: getattr(reply, name) for name in kept},
    )


def _verdict(verdict: Verdict) -> Verdict:
    kept = {name: getattr(verdict, name) for name in ("label", "arm", "turn", "applies")}
    reason = verdict.reason and WITHHELD
    return Verdict(verdict.judge, verdict.criterion, verdict.value, reason=reason, **kept)


def _control(result: ControlResult) -> ControlResult:
    was = result.control
    control = Control(_item(was.item), "", was.failing, was.kind)
    who = result.made, result.reported_model, (), result.also_sat_by
    return ControlResult(control, result.prompt, result.found_fault, WITHHELD, *who)


def _task(task: RatingTask, keys: Mapping[str, str]) -> RatingTask:
    questions = tuple(
        RaterQuestion(
            q.id,
            WITHHELD,
            dict.fromkeys(q.options, ""),
            q.ordered,
            q.optional,
            q.reply,
            "",
            q.routes,
        )
        for q in task.questions
    )
    cases = {question: keys[key] for question, key in task.key.cases.items() if key in keys}
    replies = (WITHHELD,) * len(task.replies)
    return RatingTask(task.id, (), replies, questions, replace(task.key, cases=cases))
