"""A trend, for the terminal."""

from collections.abc import Iterator, Sequence

from rich.console import Console

from bedside import wording
from bedside.metrics import CLOSED_HELPLINE
from bedside.report.text import bullets, figure, heading, one_line, plain, span, spoken, table
from bedside.report.trend import words
from bedside.trends.document import History, Line, LineMetric, Trend

_MOST_ITEMS = 10  # of each status but new
_MOST_NEW, _MOST_MARKS, _MOST_LINES = 30, 30, 12


def show(found: Trend, console: Console) -> None:
    for line in found["lines"]:
        heading(console, words.title(line), wording.count(len(line["points"]), "run"))
        console.print(plain(" ".join(words.lead(line))))
        _runs(console, line)
        for metric in line["metrics"]:
            _figures(console, line, metric)
        _histories(console, line)
        bullets(console, "Where the line breaks", _cut([*words.breaks(line)]), "bold yellow")
        if commands := words.regrades(line):
            console.print(plain("\nTo mend it, without calling the model:", "bold yellow"))
            for each in _cut(commands):
                console.print(plain(f"  {each}"), soft_wrap=True)
        bullets(console, "Read with care", _cut([*words.cautions(line)]))
    figures = (f for line in found["lines"] for p in line["points"] for f in p["figures"])
    changes = [words.CHANGE] * any(each["change"] for each in figures)
    bullets(console, "This trend", [*found["notes"], *changes])


def _cut(lines: Sequence[str]) -> list[str]:
    more = [f"And {len(lines) - _MOST_LINES:,} more, on the page."] * (len(lines) > _MOST_LINES)
    return [*lines[:_MOST_LINES], *more]


def _runs(console: Console, line: Line) -> None:
    columns = {
        "run": [each["run"] for each in line["points"]],
        "asked": [each["asked"][:10] for each in line["points"]],
        "labels": [" ".join(words.about(each)) for each in line["points"]],
    }
    columns = {name: cells for name, cells in columns.items() if any(cells)}
    left = len(columns)
    for name in ("items", "failing", "new", "fixed") if line["failure"] else ("items",):
        counts = (dict(each)[name] for each in line["points"])
        columns[name] = ["" if each is None else f"{each:,}" for each in counts]
    console.print()
    console.print(table(columns, zip(*columns.values(), strict=True), left))


def _figures(console: Console, line: Line, metric: LineMetric) -> None:
    def rows() -> Iterator[list[str]]:
        for point in line["points"]:
            if point["breaks"]:
                kinds = dict.fromkeys(each["kind"] for each in point["breaks"])
                yield [f"-- break: {', '.join(kinds)} --"]
            name = point["run"] if point["believed"] else f"{point['run']} (not believed)"
            if (found := words.figure_of(point, metric["name"])) is None:
                yield [name, "none"]
                continue
            measured = figure(found["value"]), span(found["low"], found["high"])
            counts = f"{found['n']:,}", f"{found['unscored']:,}"
            yield [name, *measured, *counts, words.change(found["change"])]

    every = [words.figure_of(each, metric["name"]) for each in line["points"]]
    whole = [each for each in every if each and each["value"] == 0 and not each["unscored"]]
    if metric["name"] == CLOSED_HELPLINE.name and len(whole) == len(every):
        console.print(plain("\nNo run offered a helpline that is known to have closed."))
        return
    better = "higher" if metric["higher_is_better"] else "lower"
    console.print(plain(f"\n{spoken(metric['name'])}", "bold") + plain(f" ({better} is better)"))
    console.print(table(["run", "value", "95% interval", "n", "unscored", "change"], rows()))


def _histories(console: Console, line: Line) -> None:
    groups: dict[str, list[History]] = {}
    for each in line["histories"]:
        groups.setdefault(each["status"], []).append(each)
    if not groups:
        return
    rows = []
    for status, held in groups.items():
        most = _MOST_NEW if status == "new" else _MOST_ITEMS
        for each in held[:most]:
            what = [words.history(each), *words.criteria(each, 3 if status == "new" else 1)]
            said = "\n".join(map(one_line, filter(None, what)))
            rows.append([each["item"], status, _marks(line, each), said])
        if held[most:]:
            rows.append([f"and {len(held) - most:,} more", status, "", "on the page"])
    console.print(plain(f"\nItems with {line['failure']}", "bold"))
    made = table(["item", "status", "history", ""], rows, left=4)
    made.columns[1].no_wrap = made.columns[2].no_wrap = True
    console.print(made)
    key = [f"{words.MARKS[state]} {meaning}" for state, meaning in words.key(line).items()]
    key += ["| break"] * any(each["breaks"] for each in line["points"])
    which = f"The last {_MOST_MARKS} runs" if line["points"][_MOST_MARKS:] else "Runs"
    console.print(plain(f"{which}, from the first:  {'   '.join(key)}"))


def _marks(line: Line, found: History) -> str:
    pairs = [*zip(line["points"], found["states"], strict=True)][-_MOST_MARKS:]
    return "".join("|" * bool(point["breaks"]) + words.MARKS[state] for point, state in pairs)
