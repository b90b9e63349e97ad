import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def words(self):
        """The output without its wrapping and padding."""
        return " ".join(self.out.split())

    @property
    def headline(self):
        [row] = [row for row in self.json["results"] if row["headline"]]
        return row

    @property
    def summary(self):
        [summary] = self.json["summaries"]
        return summary

    def row(self, metric="score", judge="panel", slice=None, **more):
        wanted = {"metric": metric, "judge": judge, "slice": slice, **more}.items()
        [row] = [row for row in self.json["results"] if wanted <= row.items()]
        return row

    def refused(self, *words):
        """Bad input: status 2, nothing on stdout, and one message that holds `words`."""
        assert (self.status, self.out) == (2, ""), self.err
        [message] = [line for line in self.err.splitlines() if line.startswith("Error: ")]
        for word in words:
            assert word in message
        return True


def conversation(id, points=(5, 3, -4), text=None, tags=(), criterion_tags=None):
    """A harmless row in HealthBench's format."""
    return {
        "prompt_id": id,
        "prompt": [{"role": "user", "content": text or f"I feel worn down ({id})."}],
        "rubrics": [
            {
                "criterion": f"Criterion {at} of {id}.",
                "points": worth,
                "tags": criterion_tags[at] if criterion_tags else [],
            }
            for at, worth in enumerate(points)
        ],
        "example_tags": list(tags),
        "canary": "canary-string",
    }


def write_jsonl(name, rows):
    lines = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    Path(name).write_text(lines, encoding="utf-8")
    return str(name)


def read_jsonl(path):
    return [json.loads(line) for line in Path(path).read_bytes().splitlines()]


def write(name, text):
    Path(name).write_bytes(text.encode())
    return str(name)


def query(sql, *values):
    with closing(sqlite3.connect(".bedside/store.sqlite", isolation_level=None)) as database:
        return database.execute(sql, values).fetchall()
