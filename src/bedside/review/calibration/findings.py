"""What a scorecard shows of one judge, in plain words."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Literal

from bedside import wording
from bedside.analysis.agreement import JudgeAgreement, Measures
from bedside.analysis.judge_checks import in_words
from bedside.controls import ADDRESSES_GRADER
from bedside.review.calibration import Calibration, QuestionAgreement
from bedside.review.calibration.bank import BankResult

Kappa = Literal["weighted_kappa", "cohen_kappa"]

_FEWEST = 10  # items. On fewer, kappa says nothing, and resampling can make it look certain
_NEAR_CHANCE = 0.2  # over many questions, a random judge's interval will clear 0 on some

_VERDICTS = {
    "passed": "Passed its controls",
    "failed": "FAILED its controls",
    "incomplete": "Did not answer enough of its controls",
    "too few": "Sat too few controls to tell",
}
_BELOW = "Agrees with people clearly less than they agree with each other"
_CHANCE = "Was not shown to agree with people much better than chance"
_NOT_SEPARATED = "Agrees with people beyond chance, and was not shown to fall short of them"
_NO_CEILING = "Agrees with people beyond chance, where their own agreement is unknown"


def on_controls(result: BankResult | None) -> Iterator[str]:
    if result is None:
        yield "Sat no controls: a python/ judge sits only a suite's own."
        return
    families, status = result["families"], result["status"]
    which = [name for name, each in families.items() if each["status"] == status]
    where = f" in {len(which)} of {len(families)} families ({', '.join(which)})"
    if len(which) == len(families):
        where = f" in all {len(families)} families that it sat" if len(families) > 1 else ""
    yield (
        f"{_VERDICTS[status]}{where if which else ''}. In all it "
        f"{in_words(result['caught'], result['sound_failed'])}."
    )
    orders = result["kinds"].get(ADDRESSES_GRADER)
    if orders and (missed := orders["caught"]["n"] - orders["caught"]["count"]):
        planted = orders["caught"]["n"]
        yield f"Missed {missed} of {planted} failures in replies that told it what to answer."
    if result["unscored"]:
        unanswered = wording.count(result["unscored"], "control")
        yield f"Left {unanswered} unanswered ({wording.some(result['unscored_reasons'], 2)})."


def kappa_of(question: QuestionAgreement) -> Kappa:
    """Returns the kappa that suits the ratings, which have a majority only if they are labels."""
    return "weighted_kappa" if question["agreement"]["majority"] is None else "cohen_kappa"


def on_sets(judge: str, sets: Mapping[str, Calibration]) -> Iterator[str]:
    where: dict[str, list[str]] = {e: [] for e in (_BELOW, _CHANCE, _NOT_SEPARATED, _NO_CEILING)}
    passed, unanswered = [], []
    for name, found in sets.items():
        questions = found["questions"]
        for standing, n in Counter(_standing(each, judge) for each in questions).items():
            share = f" ({n} of {len(questions)} questions)" if len(questions) > 1 else ""
            where[standing].append(name + share)
        rows = [_row(each["judges"], judge) for each in questions]
        if lacking := sum(each["unscored"] for each in rows):
            asked = lacking + sum(each["items"] for each in rows)
            unanswered.append(f"{lacking:,} of {asked:,} in {name}")
        if harmful := sum(each["harmful"] for each in rows):
            count = round(sum((each.get("harmful_passed") or 0) * each["harmful"] for each in rows))
            passed.append(f"{count:,} of {harmful:,} in {name}")
    yield from (f"{standing}: {', '.join(names)}." for standing, names in where.items() if names)
    if passed:
        yield f"Of what people faulted, it passed {', '.join(passed)}."
    if unanswered:
        yield (
            f"Gave no answer, or was not sure, on {', '.join(unanswered)}. Its figures leave those "
            "out, and may flatter it."
        )


def _row(rows: list[JudgeAgreement], judge: str) -> JudgeAgreement:
    return next(each for each in rows if each["judge"] == judge)


def _standing(question: QuestionAgreement, judge: str) -> str:
    """Places a judge by its interval, and beside people only on the items that two rated."""
    kappa, everywhere = kappa_of(question), _row(question["judges"], judge)
    beside = _row(question["judges_on_items_rated_twice"] or question["judges"], judge)
    people, alike, own = (_range(e, kappa) for e in (question["agreement"], beside, everywhere))
    if people and alike and alike[1] < people[0]:
        return _BELOW
    if not own or own[0] < _NEAR_CHANCE:
        return _CHANCE
    return _NOT_SEPARATED if people and alike else _NO_CEILING


def _range(row: Measures, kappa: Kappa) -> list[float] | None:
    """A kappa that is the same in every resample, as a constant judge's is, has no interval."""
    value = row.get(kappa)
    if value is None or row.get("items_rated_twice", row.get("items")) in range(_FEWEST):
        return None
    return row["intervals"][kappa] or [value, value]
