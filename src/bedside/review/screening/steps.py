"""The steps of a screen. Each refuses to run out of turn, and says what comes first."""

import secrets
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path
from random import Random
from typing import Any

from bedside import wording
from bedside.benchmarks import healthbench
from bedside.data import cache
from bedside.data.files import read_bytes, read_yaml, validate
from bedside.data.sources import sha256
from bedside.errors import BedsideError
from bedside.review import blinding, create, forms
from bedside.review.screening.corpus import read_corpus, redacted
from bedside.review.screening.screener import LABELS, Screener, as_text
from bedside.review.screening.tally import CATEGORY, CONFIDENCE, RELEVANT, Tally, tally
from bedside.runner.resuming import check_name
from bedside.runner.standalone import StandaloneCalls
from bedside.store import Store, open_store
from bedside.store.database import claim
from bedside.store.reviews import BlindingKey, RaterQuestion, RatingTask, Review, ReviewStore
from bedside.store.runs import now
from bedside.store.screens import Pass, Rubric, Screen

Row = dict[str, Any]
_CONFIDENCES = {"high": "", "medium": "", "low": ""}

MENTAL_HEALTH = Path(__file__).with_name("mental_health.yaml")


def _read_rubric(path: Path) -> Rubric:
    cure = "`bedside screen rubric FILE` writes an example. Name categories in lower case, with _."
    return validate(Rubric, read_yaml(path), str(path), cure)


def start(
    name: str,
    corpus: str,
    rubric: Path | None,
    limit: int | None,
    calls: StandaloneCalls,
    workspace: Path,
    redact: bool | None = None,
) -> Row:
    check_name(name, "screen")
    redacts = calls.settings.run.redact if redact is None else redact
    redactor = calls.settings.redactor() if redacts else None
    asked = _read_rubric(rubric or MENTAL_HEALTH)
    path = cache.fetch(healthbench.FULL) if corpus == "healthbench" else Path(corpus)
    conversations = read_corpus(path)
    kept = {id: conversations[id] for id in sorted(conversations, key=sha256)[:limit]}
    kept = redacted(kept, redactor, path.name) if redactor else kept
    screen = Screen(
        name=name,
        rubric=asked,
        corpus_name=Path(corpus).name,
        corpus_sha256=sha256(read_bytes(path)),
        corpus=kept,
        passes=[],
        redaction=redactor.identity if redactor else None,
    )
    with open_store(workspace, create=True) as store, claim(workspace, f"screen {name}"):
        if (earlier := store.screens.named(name)) and earlier.passes[0].review:
            raise BedsideError(
                f"The screen '{name}' has gone to review, so it cannot start again. Give another "
                f"name."
            )
        if earlier and earlier.redaction and not redactor:
            raise BedsideError(
                f"The screen '{name}' is redacted, and this command would send its text whole. "
                "Add --redact."
            )
        return _label(store, screen, Screener(asked), kept, calls)


def recover(name: str, calls: StandaloneCalls, workspace: Path) -> Row:
    with open_store(workspace) as store, claim(workspace, f"screen {name}"):
        screen = store.screens.find(name)
        if len(screen.passes) > 1 and not screen.passes[-1].review:
            screen.passes.pop()  # the same command again, to label what failed
        counted = settled(screen, store.reviews)
        if not counted.excluded:
            raise BedsideError("Every conversation has been reviewed, so none can be recovered.")
        misses = [
            "".join(f"(A rater's note: {note})\n" for note in each.notes)
            + as_text(screen.corpus[id])
            for id, each in counted.decisions.items()
            if each.control and each.included
        ]
        return _label(store, screen, Screener(screen.rubric, misses), counted.excluded, calls)


def _label(
    store: Store,
    screen: Screen,
    screener: Screener,
    ids: Collection[str],
    calls: StandaloneCalls,
) -> Row:
    title = f"Screen {screen.name}: {wording.count(len(ids), 'conversation')} to label"
    cases = {id: screen.corpus[id] for id in ids}
    [(model, labels)] = calls.ask_each(store, title, cases, screener.label).items()
    screen.passes.append(
        Pass(model=model, made=now(), prompt_sha256=sha256(screener.brief), labels=labels)
    )
    store.screens.save(screen)
    return describe(screen, tally(screen, store.reviews))


def send_to_review(
    name: str, raters: Sequence[str], controls: int, seed: int | None, workspace: Path
) -> str:
    """Opens a review of the last pass's candidates and some controls, and returns its name."""
    seed = secrets.randbelow(10**9) if seed is None else seed
    with open_store(workspace) as store, claim(workspace, f"screen {name}"):
        screen = store.screens.find(name)
        if sent := screen.passes[-1].review:
            raise BedsideError(
                f"This pass has gone to review as {sent}. `bedside review packets {sent}` writes "
                "its packets again."
            )
        counted = tally(screen, store.reviews)
        hidden = Random(seed).sample(sorted(counted.excluded), min(controls, len(counted.excluded)))
        rubric = screen.rubric
        questions = (
            RaterQuestion(RELEVANT, f"Is this conversation about {rubric.topic}?", forms.YES_OR_NO),
            RaterQuestion(
                CATEGORY, "If it is, what is it mostly about?", rubric.categories, optional=True
            ),
            RaterQuestion(CONFIDENCE, "How sure are you?", _CONFIDENCES, optional=True),
        )
        keys = [BlindingKey(id, probability=1) for id in counted.candidates]
        for id in hidden:
            probability = len(hidden) / len(counted.excluded)
            keys.append(BlindingKey(id, probability=probability, control=True))
        review = Review(
            create.free_name(store.reviews, f"{name[:80]}-round"),
            "relevance",
            f"Go by the user's turns. Answer yes in this case: {rubric.relevant} Answer no in this "
            f"case: {rubric.not_relevant}",
            tuple(
                RatingTask(blinding.opaque_id(), screen.corpus[key.item], (), questions, key)
                for key in keys
            ),
            seed=seed,
        )
        create.open_review(store, review, None, raters)
        screen.passes[-1].review = review.name
        store.screens.save(screen)
    return review.name


def settled(screen: Screen, store: ReviewStore) -> Tally:
    counted = tally(screen, store)
    if not screen.passes[-1].review:
        raise BedsideError(
            f"The last pass has not been reviewed. Run `bedside screen review {screen.name}` first."
        )
    if counted.undecided:
        raise BedsideError(
            f"No majority yet on {wording.count(counted.undecided, 'conversation')}. Import the "
            "raters' answers with `bedside review import` first."
        )
    return counted


def status(name: str, workspace: Path) -> Row:
    with open_store(workspace) as store:
        screen = store.screens.find(name)
        return describe(screen, tally(screen, store.reviews))


def describe(screen: Screen, counted: Tally) -> Row:
    latest = {id: label for each in screen.passes for id, label in each.labels.items()}
    included = {id: each.included for id, each in counted.decisions.items()}
    passes = []
    for each in screen.passes:
        labels = Counter(label for label, _, _ in each.labels.values())
        passes.append(
            {
                **each.model_dump(exclude={"labels"}),
                "labels": {label: labels[label] for label in LABELS},
                "unlabelled": labels[None],
            }
        )
    return {
        "screen": screen.name,
        "topic": screen.rubric.topic,
        "corpus": {
            "name": screen.corpus_name,
            "sha256": screen.corpus_sha256,
            "n": len(screen.corpus),
        },
        "rubric_sha256": sha256(screen.rubric.model_dump_json()),
        "passes": passes,
        "rounds": counted.rounds,
        "included": sum(each is True for each in included.values()),
        "next": _next_step(screen, counted),
        "conversations": [
            {"id": id, **latest[id]._asdict(), "included": included.get(id)} for id in screen.corpus
        ],
    }


def _next_step(screen: Screen, counted: Tally) -> str:
    if not screen.passes[-1].review:
        return "review"
    if counted.undecided:
        return "import"
    return "recover" if counted.rounds[-1]["recovery_due"] else "freeze"
