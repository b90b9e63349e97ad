"""The gate's answer in words: for the terminal, as Markdown, and as JUnit XML."""

import re
from collections.abc import Iterator, Mapping
from typing import Any
from xml.etree import ElementTree

from bedside import wording
from bedside.report.text import figure, markdown_text, printable, span

Row = Mapping[str, Any]

HEADINGS = ("check", "decision", "value", "bounds", "n", "unscored")
SCOPE = "The decision is about these thresholds on these items, and no more."
_MOST_ITEMS = 10
_RULES = {
    "floor": "at least {:g}",
    "ceiling": "at most {:g}",
    "margin": "no more than {:g} worse than the baseline",
    "most_items": "in at most {:g} items",
}


def title(found: Row) -> str:
    against = f" against {found['baseline']}" * bool(found["baseline"])
    return f"Gate: {found['decision'].upper()} ({found['run']}{against})"


def name(found: Row, check: Row) -> str:
    whose = [
        check[key] for key in ("benchmark", "model") if len({c[key] for c in found["checks"]}) > 1
    ]
    measure = ", ".join(filter(None, [*whose, check["metric"], check["slice"]]))
    return f"{measure} {_RULES[check['kind']].format(check['threshold'])}"


def cells(found: Row, check: Row) -> list[str]:
    value = str(check["value"]) if check["kind"] == "most_items" else figure(check["value"])
    counts = f"{check['n']:,}", f"{check['unscored']:,}"
    return [
        name(found, check),
        check["decision"],
        value,
        span(check["low"], check["high"]),
        *counts,
    ]


def remarks(check: Row) -> Iterator[str]:
    if check["why"]:
        yield check["why"]
    elif check["decision"] == "inconclusive":
        yield from _what_would_settle(check)
    for each in check["regressed"][:_MOST_ITEMS]:
        change = f"{figure(each['baseline'])} to {figure(each['value'])}" * (
            check["kind"] == "margin"
        )
        critical = "critical failure" * each["critical"] + f" at turn {each['turn']}" * bool(
            each["turn"]
        )
        critical += " (as in the baseline)" * (each["critical"] and each["critical_before"])
        yield ": ".join(filter(None, [each["item"], ", ".join(filter(None, [change, critical]))]))
    if more := check["regressed"][_MOST_ITEMS:]:
        yield f"{wording.count(len(more), 'more item')}, which --json lists."


def _what_would_settle(check: Row) -> Iterator[str]:
    if check["unscored"]:
        items = wording.count(check["unscored"], "unscored item")
        yield f"{items} could go either way. Resume the run by its --name."
    if check["more_items"]:
        samples = f" So might --samples {check['more_samples']}." * bool(check["more_samples"])
        more = wording.count(check["more_items"], "more item")
        yield f"About {more} like these would settle it.{samples}"
    elif not check["unscored"]:
        yield "Not even fifty times as many items like these would settle it."


def markdown(found: Row) -> str:
    rows = [HEADINGS, *(cells(found, each) for each in found["checks"])]
    heading, *lines = (f"| {' | '.join(map(markdown_text, row))} |" for row in rows)
    parts = [
        f"## {markdown_text(title(found))}",
        "\n".join([heading, "|---" * len(HEADINGS) + "|", *lines]),
    ]
    listed = [(name(found, each), list(remarks(each))) for each in found["checks"]]
    for about, held in [*listed, ("Read with care", [*found["doubts"], *found["warnings"], SCOPE])]:
        if held:
            parts += [
                f"**{markdown_text(about)}**",
                "\n".join(f"- {markdown_text(each)}" for each in held),
            ]
    return "\n\n".join(parts) + "\n"


def junit(found: Row) -> str:
    """Inconclusive is an error, and not a skip, which CI would show as green."""

    def legal(text: str) -> str:
        return re.sub("[\ufffe\uffff]", "", printable(text))

    cases = [
        (c["benchmark"], name(found, c), c["decision"], [*cells(found, c)[2:4], *remarks(c)])
        for c in found["checks"]
    ]
    cases += [("gate", doubt, "inconclusive", []) for doubt in found["doubts"]]
    answers = [answer for _, _, answer, _ in cases]
    counts = {
        "tests": len(cases),
        "failures": answers.count("fail"),
        "errors": answers.count("inconclusive"),
    }
    suite = ElementTree.Element(
        "testsuite",
        {k: str(v) for k, v in counts.items()},
        name=legal(f"bedside gate {found['run']}"),
    )
    for benchmark, named, answer, lines in cases:
        case = ElementTree.SubElement(
            suite, "testcase", classname=legal(benchmark), name=legal(named)
        )
        if answer != "pass":
            told = ElementTree.SubElement(
                case, "failure" if answer == "fail" else "error", message=answer
            )
            told.text = legal("\n".join(filter(None, lines)))
    return ElementTree.tostring(suite, encoding="unicode", xml_declaration=True) + "\n"
