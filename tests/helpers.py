import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe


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


def accessible(page):
    found = Axe().run(page).response["violations"]
    assert [
        (v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")
    ] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def packet_in(path):
    """What a rater's page holds."""
    return json.loads(Path(path).read_text().split('id="packet">')[1].partition("</script>")[0])


def returned(page, answer, name=None, at="2030-01-01T00:00:00.000Z"):
    """Writes what Export would. `answer` takes a task and a question, and may give None."""
    packet = packet_in(page)
    answers = {
        f"{task['id']}.{question['id']}": {"value": value, "at": at}
        for task in packet["tasks"]
        for question in task["questions"]
        if (value := answer(task, question)) is not None
    }
    document = json.dumps({"packet": packet["packet"], "answers": answers})
    return write(name or f"{packet['packet']}.json", document)


def pages(result):
    return [each for each in result.json["files"] if each.endswith(".html")]
