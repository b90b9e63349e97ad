"""The first screen's figures besides a headline: failure rates, a profile, every benchmark."""

from collections.abc import Iterator

from bedside.report import links, phrases
from bedside.report.overview import Overview, pillars
from bedside.report.overview.parts import Part
from bedside.report.page.charts import INTERVAL, by_model, explain
from bedside.report.page.figures import Figure, Intervals, Mark, link, mark
from bedside.report.text import spoken

_MOST_PROFILES_AS_LINES = 2
_NOT_RUN = Mark(None, None, None, 0, "", note="not run")


def failure_rates(part: Part) -> Iterator[Figure]:
    """Yields each model's rate on the measure that leads, unless the headline is that."""
    rates = [(each, row) for each in part.leading if (row := part.rate(each))]
    if len(rates) > 1 and not rates[0][1]["headline"]:
        rates.sort(key=lambda each: phrases.best_first(each[1]))
        rows = []
        for tally, row in rates:
            href = links.to_failures(benchmark=part.name, model=tally.model)
            note = f"{len(tally.failed):,} of {tally.checked:,} failed" if tally.checked else ""
            rows.append((tally.model, mark(row)._replace(link=href, note=note)))
        metric = part.board.metric(rates[0][1]["metric"])
        title = spoken(metric.name).capitalize()
        yield Intervals(part.name, title, f"{explain(metric)} {INTERVAL}", rows, None)


def profile(overview: Overview) -> Iterator[Figure]:
    run, marks = overview.run, {}
    models = list(dict.fromkeys(each["model"] for each in run.profile))
    absent = pillars.not_run(run) if pillars.is_the_subject(run) else []
    for each in (each for each in run.profile if pillars.name(each["pillar"]) not in absent):
        had, lacks = len(each["tasks"]), len(each["missing"])
        notes = [f"{had} of {had + lacks} tasks" * bool(lacks), pillars.unanswered(run, each)]
        href = link(each["tasks"][0], model=each["model"]) if had else ""
        drawn = Mark.of(each, href, each["unscored"])
        note = ", ".join(filter(None, notes))
        marks[pillars.name(each["pillar"]), each["model"]] = drawn._replace(
            filled=not note, note=note
        )
    caption = (
        "A pillar is one side of trust, and the mean of its tasks, from 0 (worst) to 1 (best). "
        "Doing well in one makes up for nothing in another."
    )
    if marks and len(models) <= _MOST_PROFILES_AS_LINES:
        whose = " · {}" if len(models) > 1 else ""
        rows = [(pillar + whose.format(model), each) for (pillar, model), each in marks.items()]
        rows += [(each, _NOT_RUN) for each in absent]
        yield Intervals("suite", "Trust profile", f"{caption} {INTERVAL}", rows, (0, 1))
    else:
        yield from by_model("suite", "Trust profile", caption, marks, models, (0, 1))


def every_benchmark(overview: Overview) -> Iterator[Figure]:
    models, marks, results = overview.manifest.models, {}, {}
    caption = "Each benchmark has its own scale, which its section explains."
    if len(models) > 1:
        grid = overview.grid
        cells = ((row, cell) for row in grid["rows"] for cell in row["cells"])
        results = {(r["benchmark"], r["metric"], c["model"]): c["result"] for r, c in cells}
        caption += f" Better and worse are against {grid['base']}, and too large to be chance."
    for row in (row for part in overview.parts for row in part.board.headlines):
        result = results.get((row["benchmark"], row["metric"], row["model"]))
        label = row["benchmark"] + ("" if row["higher_is_better"] else " (lower is better)")
        note = str(result) if result in ("better", "worse") else ""
        marks[label, row["model"]] = mark(row)._replace(note=note)
    yield from by_model("run", "Every benchmark", caption, marks, models, None, one_scale=False)
