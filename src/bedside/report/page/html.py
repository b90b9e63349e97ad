"""Fills the page's templates. Every value is escaped, and no script runs but the page's own."""

import base64
import hashlib
import json
import shlex
from functools import cache
from importlib import resources
from typing import Any

import jinja2
from markupsafe import Markup

from bedside import wording
from bedside.records import Manifest
from bedside.report import phrases, text
from bedside.report.page.evidence import ITEMS_IN_A_PARCEL, Parcels, to_json
from bedside.report.page.figures import Intervals
from bedside.report.page.sections import Contents
from bedside.study.results import Run

MARK = '<meta name="generator" content="Bedside">'
_SCRIPTS = ("elements.js", "markdown.js", "parcels.js", "transcript.js", "list.js", "routes.js")


def _static(*names: str) -> Markup:
    folder = resources.files(__package__) / "static"
    return Markup("\n".join((folder / name).read_text(encoding="utf-8") for name in names))


def _shown(value: Any) -> Any:
    return text.printable(value) if type(value) is str else value


@cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "figure": text.figure,
        "moment": text.moment,
        "shell": shlex.join,
        "json": json.dumps,
    }
    environment.globals |= {"span": text.span, "count": wording.count, "phrases": phrases}
    environment.tests["intervals"] = lambda figure: isinstance(figure, Intervals)
    return environment.get_template("page.html")


def render(
    run: Run,
    manifest: Manifest,
    contents: Contents,
    parcels: Parcels,
    *,
    text: bool,
    for_papers: bool,
) -> str:
    script = _static(*_SCRIPTS)
    catalogue = {
        "text": text,
        "models": manifest.models,
        "itemsInAParcel": ITEMS_IN_A_PARCEL,
        "benchmarks": [
            {
                "name": part.name,
                "perItem": part.per_item.name,
                "metrics": {
                    each.name: {
                        "higher": each.higher_is_better,
                        "aside": each.aside,
                        "meaning": each.meaning,
                    }
                    for each in part.metrics
                },
            }
            for part in manifest.benchmarks
        ],
    }
    packed = {"catalogue": to_json(catalogue), **parcels.in_the_page}
    return _template().render(
        run=run,
        manifest=manifest,
        contents=contents,
        files={
            id(each): f"figures/bedside-{name}"
            for name, each in contents.figures.items()
            if for_papers
        },
        identify=id,
        text=text,
        in_files=parcels.in_files,
        mark=Markup(MARK),
        style=_static("page.css", "figures.css", "evidence.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        parcels={name: Markup(each) for name, each in packed.items()},
    )
