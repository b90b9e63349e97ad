"""Reviews by people: their tasks and keys, the packets sent out, and the ratings that came back."""

import json
import secrets
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from bedside import wording
from bedside.errors import BedsideError
from bedside.records import Message
from bedside.store.runs import now

NOTE, SKIPPED = "note", "skipped"  # stored as answers to questions of these names

Kind = Literal["relevance", "criteria", "scales", "ranking", "flow", "failures"]
Answers = dict[str, dict[str, dict[str, str]]]  # by task, then rater, then question


@dataclass(frozen=True)
class RaterQuestion:
    id: str
    text: str
    options: dict[str, str]  # each answer, with what it means
    ordered: bool = False  # whether the answers are points on a scale
    optional: bool = False
    reply: int | None = None  # in a ranking, the reply that it ranks
    guidance: str = ""
    routes: dict[str, str | None] = field(default_factory=dict)  # in a flow, each answer's next id


@dataclass(frozen=True)
class BlindingKey:
    """What a rater must not learn."""

    item: str
    cluster: str | None = None
    models: tuple[str, ...] = ()  # one for each reply
    sample: int = 1
    probability: float | None = None  # with which the item was drawn
    control: bool = False
    criteria: dict[str, int | str] = field(default_factory=dict)  # what each question stands for
    turns: dict[str, int] = field(default_factory=dict)  # of those that are about one reply
    against: tuple[str, ...] = ()  # the questions on which yes, or a high rating, is bad
    verdicts: dict[str, dict[str, float | str]] = field(default_factory=dict)  # by question, judge
    judged: dict[str, float] = field(default_factory=dict)  # the panel's values for this reply
    cases: dict[str, str] = field(default_factory=dict)  # what each ruling is filed under


@dataclass(frozen=True)
class RatingTask:
    id: str
    conversation: tuple[Message, ...]
    replies: tuple[str, ...]
    questions: tuple[RaterQuestion, ...]
    key: BlindingKey


class Member(NamedTuple):
    """One item of the population that a sample was drawn from, as it stood then."""

    stratum: int
    cluster: str
    judged: dict[str, float]


@dataclass(frozen=True)
class Review:
    name: str
    kind: Kind
    instructions: str
    tasks: tuple[RatingTask, ...]
    benchmark: str | None = None
    seed: int | None = None
    populations: dict[str, dict[str, Member]] = field(default_factory=dict)  # by model, then item
    terms: str = ""  # the licence of its questions, which goes with each packet


class Packet(NamedTuple):
    token: str
    review: str
    rater: str


class Rating(NamedTuple):
    task: str
    question: str
    answer: str | None
    given: str


_REVIEW = TypeAdapter(Review)


class ReviewStore:
    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database

    def create(self, review: Review, run: int | None) -> None:
        self.database.execute(
            "INSERT INTO reviews VALUES (NULL, ?, ?, ?, ?)",
            (review.name, run, now(), json.dumps(_REVIEW.dump_python(review))),
        )

    def copy_to(
        self, other: "ReviewStore", review: Review, run: int | None, *, notes: bool = True
    ) -> None:
        """Copies a review as it is given, with its packets and the ratings of its tasks."""
        query = "SELECT id, name, ?, made, ? FROM reviews WHERE name = ?"
        values = run, json.dumps(_REVIEW.dump_python(review)), review.name
        [row] = self.database.execute(query, values)
        other.database.execute("INSERT INTO reviews VALUES (?, ?, ?, ?, ?)", row)
        kept = (
            "packet IN (SELECT token FROM packets WHERE review = :id) "
            "AND task IN (SELECT value FROM json_each(:tasks))"
        )
        tables = {"packets": "review = :id", "rater_scores": kept}
        # A rater may have written anything under either name.
        tables["ratings"] = kept if notes else f"{kept} AND question NOT IN ('{NOTE}', '{SKIPPED}')"
        named = {"id": row[0], "tasks": json.dumps([each.id for each in review.tasks])}
        for table, where in tables.items():
            rows = self.database.execute(
                f"SELECT * FROM {table} WHERE {where} ORDER BY rowid", named
            )
            marks = ", ".join("?" for _ in rows.description)
            other.database.executemany(f"INSERT INTO {table} VALUES ({marks})", rows)

    def names(self, run: int | None = None) -> list[str]:
        query = "SELECT name FROM reviews WHERE ?1 IS NULL OR run = ?1 ORDER BY id"
        return [name for (name,) in self.database.execute(query, (run,))]

    def of_failures(self) -> list[str]:
        """Returns the names of the reviews whose answers are rulings, oldest first."""
        query = "SELECT name FROM reviews WHERE json_extract(review, '$.kind') = ? ORDER BY made"
        return [name for (name,) in self.database.execute(query, ("failures",))]

    def find(self, name: str) -> Review:
        if name not in self.names():
            guess = wording.did_you_mean(name, self.names())
            raise BedsideError(
                f"There is no review '{name}'.{guess} `bedside review status` lists them."
            )
        [(text,)] = self.database.execute("SELECT review FROM reviews WHERE name = ?", (name,))
        return _REVIEW.validate_python(json.loads(text))

    def run_of(self, name: str) -> str | None:
        query = "SELECT runs.name FROM reviews JOIN runs ON runs.id = run WHERE reviews.name = ?"
        return next((run for (run,) in self.database.execute(query, (name,))), None)

    def invite(self, review: str, rater: str) -> None:
        self.database.execute(
            "INSERT OR IGNORE INTO packets SELECT ?, id, ? FROM reviews WHERE name = ?",
            (f"p{secrets.token_hex(8)}", rater, review),
        )

    def packets(self, review: str | None = None) -> list[Packet]:
        rows = self.database.execute(
            "SELECT token, name, rater FROM packets JOIN reviews ON reviews.id = packets.review "
            "WHERE ?1 IS NULL OR name = ?1 ORDER BY packets.rowid",
            (review,),
        )
        return list(map(Packet._make, rows))

    def by_token(self) -> dict[str, Packet]:
        """Returns the packet that each token answers. After a merge, a packet may have several."""
        packets = {each.token: each for each in self.packets()}
        aliases = self.database.execute("SELECT token, packet FROM packet_aliases")
        return packets | {alias: packets[token] for alias, token in aliases}

    def add(self, packet: Packet, ratings: Iterable[Rating], file: str) -> None:
        """Appends a file's ratings, unless that file was taken in before."""
        self.database.executemany(
            "INSERT OR IGNORE INTO ratings VALUES (NULL, ?, ?, ?, ?, ?, ?)",
            ((packet.token, *rating, file) for rating in ratings),
        )

    def answers(self, review: str) -> Answers:
        """Returns each rater's latest answers, less those that were withdrawn."""
        standing: Answers = {}
        for packet in self.packets(review):
            for task, given in self.answers_in(packet).items():
                standing.setdefault(task, {})[packet.rater] = given
        return standing

    def answers_in(self, packet: Packet) -> dict[str, dict[str, str]]:
        """Returns the answers that stand in one packet, by task and then question."""
        standing: dict[str, dict[str, str]] = {}
        rows = self.database.execute(
            "SELECT task, question, answer FROM ratings WHERE packet = ? ORDER BY given, id",
            (packet.token,),
        )
        for (task, question), answer in {(t, q): a for t, q, a in rows}.items():
            if answer is not None:
                standing.setdefault(task, {})[question] = answer
        return standing

    def save_scores(self, packet: Packet, scores: Mapping[str, Mapping[str, float]]) -> None:
        self.database.execute("DELETE FROM rater_scores WHERE packet = ?", (packet.token,))
        self.database.executemany(
            "INSERT INTO rater_scores VALUES (?, ?, ?)",
            ((packet.token, task, json.dumps(each)) for task, each in scores.items()),
        )

    def scores(self, review: str) -> dict[str, dict[str, dict[str, float]]]:
        """Returns the scores of the tasks answered in full: by task, then rater, then metric."""
        scores: dict[str, dict[str, dict[str, float]]] = {}
        query = "SELECT task, scores FROM rater_scores WHERE packet = ?"
        for packet in self.packets(review):
            for task, text in self.database.execute(query, (packet.token,)):
                scores.setdefault(task, {})[packet.rater] = json.loads(text)
        return scores


def is_complete(task: RatingTask, answers: Mapping[str, str]) -> bool:
    return all(each.optional or each.id in answers for each in to_answer(task, answers))


def to_answer(task: RatingTask, answers: Mapping[str, str]) -> Sequence[RaterQuestion]:
    """Returns every question, or of a flow, those on the path as far as these answers lead."""
    if not any(each.routes for each in task.questions):
        return task.questions
    by_id, path = {each.id: each for each in task.questions}, [task.questions[0]]
    while following := path[-1].routes.get(answers.get(path[-1].id, "")):
        path.append(by_id[following])
    return path
