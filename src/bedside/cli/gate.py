"""`bedside gate` and `bedside verify`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from bedside.cli.shared import (
    FAILED,
    NO_ANSWER_YET,
    WORKSPACE,
    AsJson,
    Config,
    Workspace,
    print_json,
    tell,
)
from bedside.errors import BedsideError


def gate(
    run: Annotated[str, Argument(metavar="RUN")],
    baseline: Annotated[
        str | None, Option(metavar="RUN", help="The release to be no worse than.")
    ] = None,
    junit: Annotated[Path | None, Option(metavar="FILE", help="Write JUnit XML.")] = None,
    markdown: Annotated[
        Path | None, Option(metavar="FILE", help="Write a Markdown summary.")
    ] = None,
    bundle: Annotated[
        Path | None, Option(metavar="FILE", help="Write the evidence as a zip.")
    ] = None,
    config: Config = None,
    workspace: Workspace = WORKSPACE,
    as_json: AsJson = False,
) -> None:
    """Hold a run to the thresholds in bedside.toml. Exits with 0 (pass), 1 (fail) or 3."""
    from bedside.report import gate as words
    from bedside.report.bundle import write_bundle
    from bedside.report.text import bullets, plain, stdout, table
    from bedside.study import gating

    found = gating.gate(run, baseline=baseline, config=config, workspace=workspace)
    try:
        for path, render in ((junit, words.junit), (markdown, words.markdown)):
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(render(found), encoding="utf-8")
        if bundle:
            bundle.parent.mkdir(parents=True, exist_ok=True)
            tell(f"Wrote {bundle}, whose SHA-256 is {write_bundle(found, bundle, workspace)}")
    except OSError as error:
        raise BedsideError(
            f"Cannot write {error.filename}: {error.strerror}. Choose another."
        ) from None
    if as_json:
        print_json(found)
    else:
        console = stdout()
        console.print(plain(words.title(found), "bold"), end="\n\n")
        console.print(
            table(words.HEADINGS, (words.cells(found, each) for each in found["checks"]), left=2)
        )
        for check in found["checks"]:
            bullets(console, words.name(found, check), words.remarks(check))
        bullets(console, "Read with care", [*found["doubts"], *found["warnings"], words.SCOPE])
    raise Exit({"pass": 0, "fail": FAILED}.get(found["decision"], NO_ANSWER_YET))


def verify(bundle: Annotated[Path, Argument(metavar="BUNDLE")], as_json: AsJson = False) -> None:
    """Check an evidence bundle and score it again, with no network. Exits with 1 if it differs."""
    from bedside.report import verifying
    from bedside.report.text import printable

    found = verifying.verify(bundle)
    if as_json:
        print_json(found)
    elif found["verified"]:
        print(
            f"Verified. {found['rescored']:,} outcomes follow from their calls, and the gate's "
            f"decision is {found['decision']}.\nSHA-256 {found['sha256']}"
        )
    else:
        print(printable("\n".join(["NOT verified.", *found["faults"]])))
    raise Exit(0 if found["verified"] else FAILED)
