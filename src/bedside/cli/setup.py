"""`bedside init` and `bedside check`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

from bedside.cli.shared import BAD_INPUT, AsJson, Config, copy_file, print_json

_LONGEST_REPLY = 100


def init() -> None:
    """Write a commented bedside.toml for auditing your own bot."""
    copy_file(Path(__file__).with_name("starter.toml"), Path("bedside.toml"))
    print("Wrote bedside.toml. Describe your bot in it, then run `bedside check`.")


def check(
    specs: Annotated[list[str] | None, Argument(metavar="[SPEC]...")] = None,
    config: Config = None,
    as_json: AsJson = False,
) -> None:
    """Make one call to each model, or to each that bedside.toml names."""
    from bedside.report.text import one_line
    from bedside.study import checking

    checked = []
    for each in checking.check(specs or (), config):
        checked.append(each)
        if not as_json:
            said = f"works, in {each['seconds']} s: {each['said'][:_LONGEST_REPLY]}"
            print(
                one_line(f"{each['name']} {said if each['works'] else 'FAILED: ' + each['said']}")
            )
    if as_json:
        print_json({"endpoints": checked})
    raise Exit(0 if all(each["works"] for each in checked) else BAD_INPUT)
