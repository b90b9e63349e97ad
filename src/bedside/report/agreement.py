"""Raters' and judges' agreement as rows of words and figures, for any medium."""

from collections.abc import Iterator, Sequence

from bedside import wording
from bedside.analysis.agreement import JudgeAgreement, Matches, Measures, RaterAgreement, Severity
from bedside.analysis.corrections import ReviewFindings
from bedside.analysis.rated_replies import Answered, RatedReply
from bedside.report.text import figure, span, spoken

_MEASURES = {
    "percent_agreement": "share in exact agreement",
    "macro_f1": "macro F1",
    "fleiss_kappa": "Fleiss' kappa",
    "cohen_kappa": "Cohen's kappa",
    "gwet_ac1": "Gwet's AC1",
    "krippendorff_alpha": "Krippendorff's alpha",
    "weighted_kappa": "weighted kappa",
    "weighted_kappa_with_median": "weighted kappa with the raters' median",
    "mae": "mean gap, in points",
    "within_one": "share within one point",
    "leniency": "leniency (above 0 is kinder than the raters)",
    "harmful_passed": "share passed, of what raters faulted",
}
_POOR = 0.2
_NEARLY_ALL = 0.9  # where answers hardly vary, kappa is low however well two sides agree
_MOST_PAIRS = 3
_COUNTED = {  # what is counted once, by the kind of review
    "criteria": "statement",
    "scales": "question",
    "flow": "rated dimension",
    "ranking": "ranked reply",
    "relevance": "conversation",
}
KAPPA = "For kappa, AC1 and alpha, 1 is full agreement and 0 is what chance would give."


def stated(row: Measures | Severity, name: str) -> str:
    """Returns a measure with its interval, or nothing if the row has none."""
    if not isinstance(value := row.get(name), int | float):
        return ""
    interval = row["intervals"].get(name)
    return figure(value) + (f" ({span(*interval)})" if interval else "")


def in_words(
    raters: RaterAgreement, judges: Sequence[JudgeAgreement], kind: str = ""
) -> Iterator[str]:
    """Yields how often raters and judges agreed, in counts. It comes before any coefficient."""
    noun = _COUNTED.get(kind, "item")
    plural = "ranked replies" if kind == "ranking" else None
    twice = wording.count(raters["items_rated_twice"], noun, plural)
    pairs = [(each["raters"], each["matches"]) for each in raters["pairs"]]
    if not raters["items_rated_twice"]:
        yield "Nothing has two raters, so their own agreement is unknown."
    elif raters["unanimous"] is None:
        yield f"Two raters' ratings were {figure(raters.get('mae'))} points apart on average."
    elif len(pairs) != 1:
        yield (
            f"All of the raters who answered gave the same answer on {raters['unanimous']:,} of "
            f"the {twice} that two or more answered."
        )
    for (first, second), matches in pairs if len(pairs) <= _MOST_PAIRS else ():
        if matches:
            yield f"{first} and {second} gave the same answer on {_of(matches, noun, plural)}"
    for judge in judges:
        if matches := judge["matches"]:
            yield f"{judge['judge']} matched the raters on {_of(matches, 'answer', None)}"
        elif (gap := judge.get("mae")) is not None:
            yield f"{judge['judge']} was {figure(gap)} points from the raters on average."
    yield from poor_agreement(raters)
    yield from poor_judges(judges)


def _of(matches: Matches, noun: str, plural: str | None) -> str:
    return (
        f"{matches['same']:,} of {wording.count(matches['compared'], noun, plural)}. "
        f"Chance alone would give about {matches['by_chance']:,.0f}."
    )


def side_by_side(raters: RaterAgreement, judges: list[JudgeAgreement]) -> list[list[str]]:
    """Returns a table, headings first, with a column for the raters and one for each judge."""
    columns = [f"{each['judge']} with raters" for each in judges]
    rows = [["measure (95% interval)", "raters with each other", *columns]]
    for name, label in _MEASURES.items():
        if any(cells := [stated(each, name) for each in (raters, *judges)]):
            rows.append([label, *cells])
    counts = [raters["items_rated_twice"], *(each["items"] for each in judges)]
    rows.append(["n (a rubric's criteria count one by one)", *(f"{n:,}" for n in counts)])
    harmful, unscored = [j["harmful"] for j in judges], [j["unscored"] for j in judges]
    for label, counts in (("n that raters faulted", harmful), ("unscored", unscored)):
        if any(counts):
            rows.append([label, "", *(f"{n:,}" for n in counts)])
    return rows


def poor_agreement(raters: RaterAgreement) -> Iterator[str]:
    """Yields a caution if raters agree poorly by both alpha and AC1, as one alone can mislead."""
    known = [k for k in (raters.get("krippendorff_alpha"), raters.get("gwet_ac1")) if k is not None]
    if known and max(known) < _POOR:
        yield ("The raters agree little better than chance, so their ratings are a poor standard.")


def poor_judges(judges: Sequence[JudgeAgreement]) -> Iterator[str]:
    """Yields a caution on judges with a poor kappa. AC1 would flatter one that always says yes."""
    poor = []
    for judge in judges:
        kappas = judge.get("cohen_kappa"), judge.get("weighted_kappa")
        known = [each for each in kappas if each is not None]
        if known and max(known) < _POOR and (judge.get("percent_agreement") or 0) < _NEARLY_ALL:
            poor.append(judge["judge"])
    if poor:
        agree = "agrees" if len(poor) == 1 else "agree"
        yield (
            f"{' and '.join(poor)} {agree} with the raters little better than chance, so "
            "the judged scores say little about what raters would find."
        )


def remarks(raters: RaterAgreement, judges: list[JudgeAgreement]) -> Iterator[str]:
    if raters["majority"]:
        counts = ", ".join(f"{label} {n:,}" for label, n in raters["majority"].items())
        yield f"Majorities: {counts}."
    if 0 < len(raters["severity"]) <= 10:
        each = "; ".join(f"{r['rater']} {stated(r, 'severity')}" for r in raters["severity"])
        yield f"Severity, as a rater's rating less the others' (harsh is below 0): {each}."
    for judge in judges:
        if over := judge["over_models"]:
            icc = stated(over, "icc_consistency") or "none"
            yield f"Over {over['models']} models' means, {judge['judge']} has an ICC of {icc}."


def progress(review: ReviewFindings) -> str:
    raters = wording.count(len(review["raters"]), "rater")
    return f"{review['rated']:,} of {wording.count(review['tasks'], 'task')} rated; {raters}"


def anchor(review: ReviewFindings, model: int | None = None) -> str:
    """Returns the id, in the page, of a review or of its raters' answers on the nth model."""
    return f"raters-{review['review']}" + ("" if model is None else f":{model}")


def scores(reply: RatedReply) -> str:
    if not (reply.metric and reply.scores):
        return ""
    given = [*reply.scores.items(), ("the judges", reply.judged)]
    each = "; ".join(f"{who} {figure(value)}" for who, value in given)
    return f"{spoken(reply.metric).capitalize()}: {each}."


def answers(answered: Answered) -> str:
    given = [*answered.raters.items(), *answered.judges.items()]
    return "; ".join(f"{who}: {spoken(answer)}" for who, answer in given)


def more_labels(review: ReviewFindings) -> Iterator[str]:
    """Yields how much more labels would narrow the interval of each model's first metric."""
    for row in {each["model"]: each for each in reversed(review["corrected"])}.values():
        whose = f"{row['model']}, {row['metric']}"
        if row["low"] is None or row["high"] is None:
            yield f"{whose}: too few ratings yet. Each stratum needs one, or two for a mean."
            continue
        twice = f", and twice the labels about {figure(row['width_with_twice_the_labels'])}"
        yield (
            f"{whose}: the interval is {figure(row['high'] - row['low'])} wide. Rating every item "
            f"would make that {figure(row['width_with_every_item_rated'])}"
            f"{twice if 2 * row['labels'] < row['n'] else ''}."
        )
        if row["unrated"]:
            yield (
                f"{row['model']}: {row['unrated']:,} of the replies drawn are unrated. If raters "
                "skipped the hard ones, the estimate is biased."
            )
