"""`bedside gate` and `bedside verify`."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from bedside.cli import shared
from bedside.cli.shared import WORKSPACE, AsJson, Config, Workspace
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
    count_rulings: Annotated[
        bool, Option("--count-rulings", help="Count raters' rulings in place of those verdicts.")
    ] = False,
    no_text: Annotated[
        bool, Option("--no-text", help="Leave out conversations, criteria, reasons and notes.")
    ] = False,
    config: Config = None,
    workspace: Workspace = WORKSPACE,
    as_json: AsJson = False,
) -> None:
    """Hold a run to its thresholds. Exits with 0 (pass), 1 (fail) or 3 (inconclusive)."""
    from bedside import gating
    from bedside.report import gate as words
    from bedside.report.bundle import write_bundle
    from bedside.report.law_packs import write_beside_bundle

    def withdraw(why: str) -> None:
        """Leaves no earlier pass in the files, however this command ends."""
        for path, render in ((junit, words.undecided_junit), (markdown, words.undecided_markdown)):
            with suppress(OSError):
                if path and (path.is_file() or not path.exists()):
                    _write(path, render(run, why))
        with suppress(OSError):
            if bundle and bundle.is_file():
                bundle.unlink()

    withdraw("The gate did not finish.")
    try:
        found = gating.gate(
            run,
            baseline=baseline,
            config=config,
            workspace=workspace,
            count_rulings=count_rulings,
            text=not no_text,
        )
        try:
            if bundle:
                bundle.parent.mkdir(parents=True, exist_ok=True)
                digest = write_bundle(found, bundle, workspace, config)
                shared.tell(f"Wrote {bundle}, whose SHA-256 is {digest}")
                for page in write_beside_bundle(found, bundle, digest, workspace):
                    shared.tell(f"Wrote {page}, a law pack that names that bundle")
            for path, render in ((junit, words.junit), (markdown, words.markdown)):
                if path:
                    _write(path, render(found))
        except OSError as error:
            raise BedsideError(
                f"Cannot write {error.filename}: {error.strerror}. Choose another."
            ) from None
    except BedsideError as error:
        withdraw(str(error))
        raise
    shared.output(found, words.show, as_json=as_json)
    raise Exit({"pass": 0, "fail": shared.FAILED}.get(found["decision"], shared.NO_ANSWER_YET))


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def verify(bundle: Annotated[Path, Argument(metavar="BUNDLE")], as_json: AsJson = False) -> None:
    """Check an evidence bundle and score it again, with no network. Exits with 1 if it differs."""
    from bedside.report.verify import verify_bundle

    found = verify_bundle(bundle)
    if as_json:
        shared.print_json(found)
    elif found["verified"] and not found["text"]:
        print(
            "Verified in part, since it holds no text. The gate's checks follow from its verdicts, "
            f"scores, rulings and acceptances, and the decision is {found['decision']}. With no "
            "calls or replies in it, the verdicts, the scores and what rules out a pass are taken "
            f"as stated.\nSHA-256 {found['sha256']}"
        )
    elif found["verified"]:
        print(
            f"Verified. {found['rescored']:,} outcomes follow from their calls, and the gate's "
            f"decision is {found['decision']}.\nSHA-256 {found['sha256']}"
        )
        if (today := found["decision_today"]) != found["decision"]:
            print(f"That was by earlier rules. By today's it would be {today or 'an error'}.")
    else:
        shared.say("\n".join(["NOT verified.", *found["faults"]]))
    raise Exit(0 if found["verified"] else shared.FAILED)
