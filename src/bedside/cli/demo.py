"""`bedside demo`."""

import sys
from contextlib import chdir
from pathlib import Path
from typing import Annotated

from typer import Option

from bedside.cli.shared import WORKSPACE, copy_file, output, say
from bedside.errors import BedsideError

_SAMPLE = Path(__file__).parents[1] / "demo"
_FILES = ("bedside.toml", "scripted_bot.py", "scripted_judge.py", "suite.yaml")
_RELEASES = {"release-1": "scripted-bot-1", "release-2": "scripted-bot-2"}


def demo(
    out: Annotated[Path, Option(metavar="FOLDER", help="Where to put its files.")] = Path(
        "bedside-demo"
    ),
    no_open: Annotated[bool, Option("--no-open", help="Do not open the report.")] = False,
) -> None:
    """See an audit in seconds: two releases of a scripted bot, a gate and a report."""
    import webbrowser

    _prepare(out)
    say(
        "This is a demo. Its bot and its judge are scripts that look for words, not language "
        "models, so its results say nothing of any real bot. The rest is Bedside as it really runs."
    )
    with chdir(out):
        report = _audit().resolve().as_uri()
    say(
        f"\nReport: {report}\nThe bot, judge and suite are in {out}, to read and change. For real "
        "models, run `bedside run checkup --limit 8`; for your own bot, `bedside init`."
    )
    if not no_open and sys.stdout.isatty():
        webbrowser.open(report)


def _prepare(out: Path) -> None:
    """Copies the sample, and keeps whatever the user has changed in an earlier copy."""
    if out.is_dir() and any(out.iterdir()) and not (out / "scripted_bot.py").exists():
        raise BedsideError(f"{out} holds other files. Give a new folder with --out.")
    out.mkdir(parents=True, exist_ok=True)
    for name in _FILES:
        if not (out / name).exists():
            copy_file(_SAMPLE / name, out / name)


def _audit() -> Path:
    """Runs and gates each release, and returns the last one's report."""
    from bedside import gating
    from bedside.report import gate, page
    from bedside.runner import running

    # Named afresh each time, since to resume a run would not ask a changed bot again.
    earlier = len(list(WORKSPACE.glob("reports/release-2*")))
    baseline, ending = None, f"-take-{earlier + 1}" if earlier else ""
    for release, bot in _RELEASES.items():
        name = release + ending
        say(f"\n$ bedside run suite.yaml --model {bot} --name {name}")
        run = running.run("suite.yaml", models=bot, name=name, progress=False)
        say(f"$ bedside gate {name}" + (f" --baseline {baseline}" if baseline else ""))
        output(gating.gate(name, baseline=baseline), gate.show, as_json=False)
        baseline = name
    return page.write_page(run, WORKSPACE)
