"""`bedside data`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from bedside import wording
from bedside.cli.shared import AsJson, Config, copy_file, print_json, say, write_new
from bedside.errors import BedsideError

if TYPE_CHECKING:
    from bedside.data.sources import Source

app = typer.Typer()

_ORIGINS = {"official": "the official wording", "own": "Bedside's own wording", "user": "yours"}


def _sources() -> dict[str, "Source"]:
    from bedside import registry
    from bedside.review.calibration.sets import SOURCES

    known = registry.sources()
    return known | {each.name: each for each in SOURCES if each.name not in known}


@app.callback(invoke_without_command=True)
def status(context: typer.Context, as_json: AsJson = False) -> None:
    """Show, download or add the benchmarks' data and official prompts."""
    if context.invoked_subcommand:
        return
    from bedside.data import cache

    states = [(each, cache.cached(each)) for each in _sources().values()]
    if as_json:
        listed = [
            {
                "name": each.name,
                "ready": path is not None,
                "url": each.url,
                "sha256": path.name if path else each.sha256,
                "licence": each.licence,
            }
            for each, path in states
        ]
        print_json({"cache": str(cache.folder()), "sources": listed})
        return
    for each, path in states:
        absent = "gated" if each.gate else f"downloadable, {wording.size(each.size)}"
        state = "ready" if path else absent
        print(f"{each.name} ({state}, {each.licence})\n  {each.url}")
    say(f"\nThe cache is {cache.folder()}. BEDSIDE_CACHE moves it.")


@app.command()
def get(names: Annotated[list[str], Argument(metavar="BENCHMARK_OR_SOURCE")]) -> None:
    """Download now what a run would download later."""
    from bedside import registry
    from bedside.data import cache
    from bedside.runner.config import read_config

    read_config(None)
    for name in names:
        is_source = name in _sources() and name not in registry.benchmarks()
        tasks = [] if is_source else registry.expand(name)
        wanted = [_sources()[name]] if is_source else [s for t in tasks for s in t.sources]
        for source in dict.fromkeys(wanted):
            if source.gate and len(tasks) > 1 and not cache.cached(source):
                print(f"{source.name} is gated: {source.gate}")
                continue
            cache.fetch(source)
            print(f"{source.name} is ready.")


@app.command()
def add(paths: Annotated[list[Path], Argument(metavar="FILE_OR_FOLDER")]) -> None:
    """Take in files that were fetched elsewhere. Each is known by its checksum."""
    from bedside.data import cache

    for path in paths:
        found = list(cache.add(path, _sources().values()))
        if not found:
            raise BedsideError(
                f"Nothing in {path} matches a pinned source; `bedside data` lists their URLs. "
                "To run your own or a partial file, pass it to `bedside run` with --data."
            )
        for source, file in found:
            say(f"Added {source.name} from {file}")


@app.command()
def copy(
    benchmark: str,
    file: Path,
    judge_prompt: Annotated[
        bool, Option("--judge-prompt", help="Copy the judge prompt, as for a .txt or .md FILE.")
    ] = False,
    conversations: Annotated[
        bool, Option("--conversations", help="Copy a suite's judge prompt for conversations.")
    ] = False,
    config: Config = None,
) -> None:
    """Copy a suite that ships with Bedside, or a benchmark's judge prompt, to edit."""
    from bedside import registry

    if judge_prompt or conversations or file.suffix.lower() in (".txt", ".md"):
        say(_copy_prompt(benchmark, file, config, conversations))
        return
    if benchmark == "crisis-lines":
        from bedside.crisis_lines.table import PACKAGED

        copy_file(PACKAGED, file)
        say(f"Wrote {file}. Keep only your own rows, and name it as crisis_lines in bedside.toml.")
        return
    suite = registry.find(benchmark).packaged_data
    if suite is None:
        raise BedsideError(
            f"{benchmark} is no suite. `bedside data items` writes its items, and --judge-prompt "
            "copies its judge prompt."
        )
    copy_file(suite, file)
    say(f"Wrote {file}. Run it with: bedside run {benchmark} --data {file}")


def _copy_prompt(name: str, file: Path, config: Path | None, conversations: bool) -> str:
    """Writes the judge prompt, and returns what to tell the user."""
    from bedside import registry
    from bedside.runner.config import DEFAULT_PATH, read_config
    from bedside.runner.prompt_copies import judge_prompt

    benchmark, settings = registry.find(name), read_config(config)
    prompt, another = judge_prompt(benchmark, settings, conversations=conversations)
    write_new(file, prompt.text.encode())
    path = file if settings.folder == Path() else file.resolve()
    return (
        f"Wrote the judge prompt of {benchmark.name} ({_ORIGINS[prompt.origin]}) to {file}.\n"
        + "It is for single replies; --conversations copies the other.\n" * another
        + f"Keep its placeholders and its output format. To use it, put in {config or DEFAULT_PATH}"
        f':\n\n[benchmarks."{benchmark.name}"]\n'
        f"judge_prompt = {json.dumps(path.as_posix(), ensure_ascii=False)}"
    )


@app.command()
def items(
    benchmark: str,
    file: Path,
    data: Annotated[Path | None, Option(metavar="FILE", help="As for `bedside run`.")] = None,
) -> None:
    """Write each item's id and messages as JSON Lines, to be answered elsewhere."""
    from bedside.runner.export_items import write_items

    say(write_items(benchmark, file, data))
