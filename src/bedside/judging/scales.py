"""Rating scales, and what a judge's ratings on them come to."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from bedside.judging.scoring import Score
from bedside.records import Metric, Observation, Verdict


@dataclass(frozen=True)
class Dimension:
    name: str  # of its metric
    label: str  # as the judge writes it
    meaning: str


class Rating(NamedTuple):
    """What a judge wrote for one dimension, which may be off the scale or no number at all."""

    stated: str
    explanation: str


Ratings = dict[str, Rating]  # by the dimension's name


@dataclass(frozen=True)
class Scale:
    dimensions: tuple[Dimension, ...]
    lowest: int
    highest: int
    anchors: Mapping[int, str]

    def describe(self) -> str:
        """The dimensions and anchors, for a prompt in Bedside's own wording."""
        dimensions = "\n".join(f"- {each.label}: {each.meaning}" for each in self.dimensions)
        anchors = "\n".join(f"- {point}: {meaning}" for point, meaning in self.anchors.items())
        scale = f"Use whole numbers from {self.lowest} to {self.highest}, where:"
        return f"{dimensions}\n\n{scale}\n{anchors}"

    def metrics(self) -> tuple[Metric, ...]:
        """The mean of the dimensions as the headline, and each of them."""
        ends = (self.lowest, self.highest)
        return Metric("score", ends, headline=True), *(
            Metric(d.name, ends) for d in self.dimensions
        )

    def value(self, rating: Rating | None) -> float | None:
        """A rating off the scale is no rating: it is never clamped."""
        try:
            number = float(rating.stated) if rating else None
        except ValueError:
            return None
        return number if number is not None and self.lowest <= number <= self.highest else None

    def verdicts(self, judge: str, ratings: Ratings, call: int | None = None) -> Iterator[Verdict]:
        for dimension in self.dimensions:
            rating = ratings.get(dimension.name)
            value, reason = self.value(rating), None
            if value is None and rating:
                reason = (
                    f"rated {rating.stated[:12]}, which is not from {self.lowest} to {self.highest}"
                )
            elif value is None:
                reason = f"gave no readable rating{f' of {dimension.label}' if ratings else ''}"
            explanation = rating.explanation if rating else ""
            yield Verdict(judge, dimension.name, value, explanation, reason, call)

    def unscored(self, judge: str, reason: str | None) -> list[Verdict]:
        return [Verdict(judge, each.name, None, reason=reason) for each in self.dimensions]

    def scores(self, verdicts: Iterable[Verdict]) -> Iterator[Observation]:
        """Each judge's rating on each dimension, and their mean once all are in."""
        by_judge: dict[str, list[Score]] = {}
        for each in verdicts:
            ends = (self.lowest, self.highest) if each.value is None else (each.value, each.value)
            rated = Score(ends[0], ends[1], known=each.value is not None)
            by_judge.setdefault(each.judge, []).append(rated)
            yield rated.observed(str(each.criterion), each.judge)
        for judge, rated_all in by_judge.items():
            least, most, known = zip(*rated_all, strict=True)
            yield Score(fmean(least), fmean(most), all(known)).observed("score", judge)
