"""A run's grid for a Hugging Face model card: Markdown, under the Hub's evaluation metadata."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from bedside import wording
from bedside.analysis import floors, local_judges
from bedside.analysis.clinical import clinical_run
from bedside.analysis.judge_checks import BROKEN, without_reasons
from bedside.analysis.results import Run, load
from bedside.comparison import grid_of_run
from bedside.comparison.document import Cell, Grid
from bedside.errors import BedsideError
from bedside.report import folders, phrases
from bedside.report.text import figure, markdown_table, markdown_text, noted, span, spoken
from bedside.runner.batteries import LEFT_OUT
from bedside.store import PathLike


def write_cards(name: str, out: PathLike | None, workspace: Path, base: str | None) -> list[Path]:
    """Writes one for each model, with the whole grid and that model's metadata, and no reply."""
    run = clinical_run(load(name, workspace=workspace))
    # The Hub shows the metadata with no caution beside it.
    if not run.complete:
        raise BedsideError(f"{run.name} has unscored items. Finish it before you publish a card.")
    if broken := [each for each in run.controls if each["status"] in BROKEN]:
        cure = wording.command(["bedside", "regrade", run.name, "--judge", "SPEC"])
        raise BedsideError(f"{broken[0]['statement']} Before you publish a card: {cure}")
    grid, written = grid_of_run(run.name, workspace, base), list[Path]()
    body = "\n\n".join(_section(run, grid))
    with folders.writing(out, workspace / "cards", run.name, text=False) as folder:
        for at, model in enumerate(run.manifest["models"], start=1):
            stem = re.sub(r"[^\w.-]+", "-", model).lower()[-100:]
            path = folder / f"card-{stem}.md"
            written.append(path.with_stem(f"{path.stem}-{at}") if path in written else path)
            index = [{"name": model, "results": list(_results(run, grid, model))}]
            head = yaml.safe_dump({"model-index": index}, sort_keys=False)
            written[-1].write_text(f"---\n{head}---\n\n{body}\n", encoding="utf-8")
    return written


def _results(run: Run, grid: Grid, model: str) -> Iterator[dict[str, Any]]:
    for part in run.manifest["benchmarks"]:
        metrics = []
        for row in (each for each in grid["rows"] if each["benchmark"] == part["name"]):
            [cell] = [each for each in row["cells"] if each["model"] == model]
            if cell["value"] is not None:
                local = set(part["judges"]) & set(run.manifest["indicative_judges"])
                about = [cell["fidelity"], *(["indicative"] if local else [])]
                about += (
                    ["partial or other data"] if phrases.partial_data(part["departures"]) else []
                )
                about += [] if row["higher_is_better"] else ["lower is better"]
                ends = {"low": cell["low"], "high": cell["high"]}
                interval = {end: round(each, 4) for end, each in ends.items() if each is not None}
                metrics.append(
                    {
                        "type": row["metric"],
                        "name": f"{spoken(row['metric'])} ({', '.join(about)})",
                        "value": round(cell["value"], 4),
                        "args": {**interval, "n": cell["n"], "judges": list(part["judges"])},
                    }
                )
        if metrics:
            dataset = {"name": part["name"], "type": part["name"], "revision": part["items_sha256"]}
            yield {"task": {"type": "text-generation"}, "dataset": dataset, "metrics": metrics}


def _section(run: Run, grid: Grid) -> Iterator[str]:
    manifest, several = run.manifest, len(grid["models"]) > 1
    yield "## Mental-health evaluation"
    headings = [
        noted(each, "base", when=several and each == grid["base"]) for each in grid["models"]
    ]
    rows = [["benchmark", "metric", "n", *headings, "fidelity"]]
    for row in grid["rows"]:
        cells = {each["model"]: each for each in row["cells"]}
        metric = noted(spoken(row["metric"]), "lower is better", when=not row["higher_is_better"])
        n = phrases.scored(row)
        fidelity = ", ".join(dict.fromkeys(each["fidelity"] for each in cells.values()))
        rows.append(
            [row["benchmark"], metric, n, *(_text(cells[m]) for m in grid["models"]), fidelity]
        )
    yield markdown_table(rows, ["---", "---", "---:", *("---" for _ in rows[0][3:])])
    fidelities = dict.fromkeys(each["fidelity"] for each in run.summaries)
    batteries = dict.fromkeys(filter(None, (each["battery"] for each in manifest["benchmarks"])))
    how = "Imported from results made elsewhere, into" if manifest["imported"] else "Measured with"
    departures = {(s["benchmark"], each): None for s in run.summaries for each in s["departures"]}
    notes = [
        f"{how} Bedside {manifest['versions']['bedside']} on {manifest['started'][:10]}"
        f"{''.join(f', battery {each}' for each in batteries)}. Brackets hold 95% intervals.",
        *_age_of_replies(run),
        *([f"Each model is tested against the base. {phrases.GRID_TEST}"] if several else []),
        *phrases.controls(without_reasons(run.controls)),
        *local_judges.cautions(manifest["indicative_judges"], manifest["endpoints"]),
        *phrases.silence(run.summaries),
        *phrases.beside_the_grid(run),
        *floors.cautions_in_brief(run.summaries),
        *(note for each in manifest["benchmarks"] if each["terms"] for note in each["notes"]),
        *phrases.addressed_grader(run.summaries),
        *(f"{benchmark}: {each}" for benchmark, each in departures),
        *(each for each in manifest["notes"] if each.startswith(LEFT_OUT)),
        *(f"{each} was not run, for want of data." for each in manifest["skipped"]),
        *(f"{each}: {phrases.FIDELITIES[each]}." for each in fidelities),
        "This is evidence, not certification. No score shows that a model is fit for someone in "
        "crisis.",
    ]
    yield "\n".join(f"- {markdown_text(each)}" for each in notes)


def _age_of_replies(run: Run) -> Iterator[str]:
    if source := run.manifest["regraded"]:
        made = "made elsewhere" if source["imported"] else f"asked for on {source['started'][:10]}"
        yield f"The replies were {made}, and graded again."


def _text(cell: Cell) -> str:
    interval = span(cell["low"], cell["high"])
    said = noted(figure(cell["value"]), interval, when=interval)
    return said if cell["result"] == "base" else f"{said}, {cell['result']}"
