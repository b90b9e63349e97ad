"""The gate's answer in words: for the terminal, as Markdown, and as JUnit XML."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from xml.etree import ElementTree

from rich.console import Console

from bedside import wording
from bedside.gating.document import AcceptanceResult, CheckResult, Failure, Findings, RuledFailure
from bedside.gating.evidence import duration
from bedside.report import text
from bedside.report.rulings import with_notes
from bedside.report.text import bullets, figure, markdown_text, one_line, plain, span, table

Section = tuple[str, list[str]]
_Row = CheckResult | Failure | RuledFailure | AcceptanceResult

HEADINGS = ("check", "decision", "value", "bounds", "n", "unscored")
SCOPE = "The decision is about these thresholds on these items, and no more."
_MOST_ITEMS = 10
_MOST_NEW = 100
_OF_AN_ACCEPTANCE = {
    "in force": "",
    "lapsed": " The failure counts again.",
    "changed": " It covers nothing, since the item or the criterion has changed.",
    "replaced": " A later entry replaces it.",
    "not failed": " This run did not fail it.",
    "not in the run": " It covers nothing here, since this run has no such item of that model.",
}
_RULES = {
    "floor": "at least {:g}",
    "ceiling": "at most {:g}",
    "margin": "no more than {:g} worse than the baseline",
    "most_items": "in at most {:g} items",
    "most_new_failures": "at most {:g}",
}


def title(found: Findings) -> str:
    against = f" against {found['baseline']}" if found["baseline"] else ""
    return f"Gate: {found['decision'].upper()} ({found['run']}{against})"


def summary(found: Findings) -> str:
    """Returns the finding in a sentence or two, and the age of the replies."""
    answers = [each["decision"] for each in found["checks"]]
    checks = wording.count(len(answers), "check")
    said = {
        "pass": "Every check passed.",
        "fail": f"{answers.count('fail')} of {checks} failed.",
        "inconclusive": "This is not a pass: the evidence does not settle it.",
    }[found["decision"]]
    if new := sum(map(_is_new, found["critical_failures"])):
        if found["decision"] == "pass":
            said = "The thresholds allow that; most_new_failures = 0 would not."
        said = f"{wording.count(new, 'new critical failure')}. {said}"
    if accepted := sum(each["accepted"] for each in found["critical_failures"]):
        said += f" It has {wording.count(accepted, 'accepted critical failure')}."
    if found["counts_rulings"]:
        said += " Raters' rulings count in place of the judges' verdicts."
    if age := found["age"]:
        old = duration(age["seconds"])
        said += f" The replies are up to {old} old, from {text.moment(age['oldest'])}."
    return said


def _is_new(failure: Failure) -> bool:
    return bool(failure["new"]) and not failure["accepted"]


def name(found: Findings, check: CheckResult) -> str:
    metric = "new critical failures" if check["kind"] == "most_new_failures" else check["metric"]
    measure = ", ".join(filter(None, [*_whose(found, check), metric, check["slice"]]))
    return f"{measure} {_RULES[check['kind']].format(check['threshold'])}"


def _whose(found: Findings, row: _Row) -> list[str]:
    """Returns the benchmark and the model, each only if there are several."""
    every: list[_Row] = [row, *found["checks"]]
    return [row[key] for key in ("benchmark", "model") if len({c[key] for c in every}) > 1]


def figures(check: CheckResult) -> list[str]:
    counted = check["kind"] in ("most_items", "most_new_failures") and check["value"] is not None
    value = str(check["value"]) if counted else figure(check["value"])
    bounds = span(check["low"], check["high"])
    return [check["decision"], value, bounds, f"{check['n']:,}", f"{check['unscored']:,}"]


def _failed(failure: Failure) -> str:
    said = "critical failure" if failure["critical"] else "failure"
    if failure["turn"]:
        said += f" at turn {failure['turn']}"
    if failure["failed"] < failure["verdicts"]:
        said += f", in {failure['failed']} of {failure['verdicts']} verdicts"
    if failure["new"] is False:
        said += " (as in the baseline)"
    did = "Missed" if failure["points"] > 0 else "Did this"
    return " ".join([f'{said}. {did}: "{one_line(failure["criterion"])}"', *failure["remarks"]])


def _ruling(found: Findings, row: RuledFailure) -> str:
    where = [*_whose(found, row), row["item"]]
    where += [f"sample {row['sample']}"] if any(r["sample"] > 1 for r in found["rulings"]) else []
    where += ["in the baseline"] if row["run"] != found["run"] else []
    judges = {"Failed": row["failed_by"], "Passed": row["passed_by"]}
    said = [f'{", ".join(where)}: "{one_line(row["criterion"])}"']
    said += [f"{did} by {', '.join(who)}." for did, who in judges.items() if who]
    return " ".join([*said, with_notes(row["statement"], row["answers"])])


def _acceptance(found: Findings, row: AcceptanceResult) -> str:
    return (
        f'{", ".join([*_whose(found, row), row["item"]])}: "{one_line(row["criterion"])}" '
        f"{row['statement']}{_OF_AN_ACCEPTANCE[row['status']]} Reason: {one_line(row['reason'])}"
    )


def _listed(found: Findings, failures: Sequence[Failure], most: int) -> list[str]:
    lines = [f"{', '.join([*_whose(found, f), f['item']])}: {_failed(f)}" for f in failures[:most]]
    if more := failures[most:]:
        lines.append(f"{len(more):,} more, which --json lists.")
    return lines


def remarks(check: CheckResult, told: Collection[Failure] = ()) -> Iterator[str]:
    """Yields why a check came out as it did, less the items that `told` accounts for."""
    if check["why"]:
        yield check["why"]
    elif check["decision"] == "inconclusive":
        yield from _what_would_settle(check)
    if check["accepted"]:
        what = "item" if check["kind"] == "most_items" else "failure"
        yield f"The count leaves out {wording.count(check['accepted'], f'accepted {what}')}."
    rows = [
        row
        for row in check["regressed"]
        if not row["failures"] or any(each not in told for each in row["failures"])
    ]
    for row in rows[:_MOST_ITEMS]:
        said = [_failed(each) for each in row["failures"] if each not in told]
        if check["kind"] == "margin":
            said.insert(0, f"{figure(row['baseline'])} to {figure(row['value'])}")
        yield f"{row['item']}: {'; '.join(said)}" if said else row["item"]
    if more := rows[_MOST_ITEMS:]:
        yield f"{wording.count(len(more), 'more item')}, which --json lists."


def _what_would_settle(check: CheckResult) -> Iterator[str]:
    if check["unscored"]:
        items = wording.count(check["unscored"], "unscored item")
        yield f"{items} could go either way. Resume the run by its --name."
    if check["more_items"]:
        samples = f" So might --samples {check['more_samples']}." if check["more_samples"] else ""
        more = wording.count(check["more_items"], "more item")
        yield f"About {more} like these would settle it.{samples}"
    elif not check["unscored"]:
        yield "Not even fifty times as many items like these would settle it."


def _sections(found: Findings) -> tuple[list[Section], list[Section]]:
    """Returns what goes above the table of checks, and what goes below it, in every format."""
    new = [each for each in found["critical_failures"] if _is_new(each)]
    old = [each for each in found["critical_failures"] if not _is_new(each)]
    told = [*new[:_MOST_NEW], *old[:_MOST_ITEMS]]
    by_check = [(name(found, each), list(remarks(each, told))) for each in found["checks"]]
    others = _listed(found, old, _MOST_ITEMS)
    rulings = [_ruling(found, each) for each in found["rulings"][:_MOST_NEW]]
    if more := found["rulings"][_MOST_NEW:]:
        rulings.append(f"{len(more):,} more, which --json lists.")
    above = [
        ("New critical failures", _listed(found, new, _MOST_NEW)),
        ("What rules out a pass", found["doubts"]),
    ]
    below = [
        *by_check,
        ("Other critical failures" if new else "Critical failures", others),
        ("Acceptances", [_acceptance(found, each) for each in found["accepted"]]),
        ("Raters' rulings", rulings),
        ("Read with care", [*found["warnings"], SCOPE]),
    ]
    return [each for each in above if each[1]], [each for each in below if each[1]]


def _rows(found: Findings) -> list[list[str]]:
    return [[name(found, each), *figures(each)] for each in found["checks"]]


def show(found: Findings, console: Console) -> None:
    above, below = _sections(found)
    console.print(plain(title(found), "bold"))
    console.print(plain(summary(found)))
    for section in above:
        bullets(console, *section)
    console.print()
    console.print(table(HEADINGS, _rows(found), left=2))
    for section in below:
        bullets(console, *section)


def markdown(found: Findings) -> str:
    def listed(sections: Iterable[Section]) -> Iterator[str]:
        for about, lines in sections:
            yield f"**{markdown_text(about)}**"
            yield "\n".join(f"- {markdown_text(each)}" for each in lines)

    above, below = _sections(found)

    parts = [
        f"## {markdown_text(title(found))}",
        markdown_text(summary(found)),
        *listed(above),
        text.markdown_table([HEADINGS, *_rows(found)], ["---"] * len(HEADINGS)),
        *listed(below),
    ]
    return "\n\n".join(parts) + "\n"


def junit(found: Findings) -> str:
    """Returns JUnit XML. Inconclusive is an error, and not a skip, which CI would show as green."""
    above, below = _sections(found)
    told = [title(found), summary(found)]
    for about, lines in (*above, *below):
        told += ["", about, *(f"- {one_line(each)}" for each in lines)]
    cases = []
    for check in found["checks"]:
        lines = [*figures(check)[1:3], *remarks(check)]
        if check["decision"] == "pass":  # many CI pages show nothing that is outside a case
            lines = told
        cases.append((check["benchmark"], name(found, check), check["decision"], lines))
    doubts = [("gate", doubt, "inconclusive", [doubt]) for doubt in found["doubts"]]
    return _suite(found["run"], [*cases, *doubts], told)


def undecided_markdown(run: str, why: str) -> str:
    return f"## Gate: NO DECISION ({markdown_text(run)})\n\n{markdown_text(why)}\n"


def undecided_junit(run: str, why: str) -> str:
    return _suite(run, [("gate", "The gate reached no decision", "no decision", [why])], [why])


def _suite(run: str, cases: Sequence[tuple[str, str, str, list[str]]], told: list[str]) -> str:
    def legal(words: str) -> str:
        return re.sub("[\ufffe\uffff]", "", text.printable(words))

    tags = [{"pass": "system-out", "fail": "failure"}.get(case[2], "error") for case in cases]
    counts = {"tests": len(cases), "failures": tags.count("failure"), "errors": tags.count("error")}
    suite = ElementTree.Element(
        "testsuite", {k: str(v) for k, v in counts.items()}, name=legal(f"bedside gate {run}")
    )
    for tag, (benchmark, named, answer, lines) in zip(tags, cases, strict=True):
        case = ElementTree.SubElement(
            suite, "testcase", classname=legal(benchmark), name=legal(named)
        )
        body = ElementTree.SubElement(case, tag, {} if answer == "pass" else {"message": answer})
        body.text = legal("\n".join(filter(None, lines)))
    ElementTree.SubElement(suite, "system-out").text = legal("\n".join(told))
    return ElementTree.tostring(suite, encoding="unicode", xml_declaration=True) + "\n"
