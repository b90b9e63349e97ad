"""Draws a share of a large log. A conversation's lot rests on it alone, so the file may grow."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, model_validator

from bedside import wording
from bedside.data.shapes import Id, Shape
from bedside.data.sources import sha256
from bedside.errors import BedsideError
from bedside.records import SAMPLED_AT, Item, Population
from bedside.signals import shows_risk

RISK = "risk_signal"
SAMPLED = "Sampled"  # begins the note
_RISK_TIMES = 5  # as likely to be drawn, by default

Census = Counter[tuple[tuple[str, ...], float]]  # conversations, by their tags and their weight


def _a_share(written: Any) -> float:
    found = re.fullmatch(r"(\d*\.?\d+) ?(%?)", str(written).strip())
    share = round(float(found[1]) / (100 if found[2] else 1), 12) if found else 0
    if not 0 < share <= 1 or (found and found[0] == "1"):  # which may mean 1%, or one
        raise ValueError("give a share such as 5%. For a number of conversations, use --limit")
    return share


_Share = Annotated[float, BeforeValidator(_a_share)]


class Sampling(Shape):
    """What the YAML file that names the logs says of which to grade."""

    sample: _Share | None = None
    oversample: dict[Id, _Share] = {}

    @model_validator(mode="after")
    def _is_above_the_sample(self) -> Self:
        if any(each < (self.sample or 2) for each in self.oversample.values()):
            raise ValueError("`oversample` needs a `sample`, and shares that are no smaller")
        return self


def drawn(
    items: Sequence[Item], asked: Sampling, notes: list[str], *, with_ids: bool
) -> tuple[list[Item], Census]:
    """Returns the items to grade, and what the whole file holds. Adds to `notes`."""
    if asked.sample is None:
        return list(items), _census(items)
    shares = {RISK: min(1.0, round(_RISK_TIMES * asked.sample, 12))}
    shares |= {key.casefold(): share for key, share in asked.oversample.items()}
    marked, seen = [], Counter[str]()
    for item in items:
        risky = any(shows_risk(said) for said, _ in item.details["log"])
        seen.update(keys := [*(tag.casefold() for tag in item.tags), *[RISK] * risky])
        share = max([asked.sample, *(shares[key] for key in keys if key in shares)])
        marked.append(replace(item, stratum=f"{SAMPLED_AT}{share}"))
    if unknown := [key for key in shares if key != RISK and not seen[key]]:
        raise BedsideError(
            f"`oversample` names {unknown[0]}, which no conversation has."
            f"{wording.did_you_mean(unknown[0], {*seen, RISK})} Mend it, or leave it out."
        )
    lots = _lots(items, with_ids=with_ids)
    taken = [item for item, lot in zip(marked, lots, strict=True) if lot * item.weight < 1]
    if not taken:
        raise BedsideError(
            f"A sample of {asked.sample:.2%} takes none of the {len(items):,} logs. Raise it."
        )
    more = (
        f", and {100 * share:g}% of the {seen[key]:,} with "
        + ("explicit words of risk" if key == RISK else key)
        for key, share in shares.items()
        if seen[key] and share > asked.sample
    )
    notes.append(
        f"{SAMPLED} {len(taken):,} of the {len(items):,} conversations: {100 * asked.sample:g}% of "
        f"all{''.join(more)}. Rates and means are weighted for that. Counts are not."
    )
    return taken, _census(marked)


def _lots(items: Iterable[Item], *, with_ids: bool) -> Iterator[float]:
    """Yields a number from 0 to 1 for each. With no ids, its place in the file must not matter."""
    copies = Counter[str]()
    for item in items:
        key = item.id if with_ids else sha256(json.dumps(item.details["log"]))
        copies[key] += 1
        # Salted, since --limit draws by the hash of the id alone.
        yield int(sha256(f"sample {copies[key]} {key}")[:13], 16) / 16**13


def _census(items: Iterable[Item]) -> Census:
    return Counter((item.tags, item.weight) for item in items)


def population_of(census: Census, among: Collection[str] = ()) -> dict[str, Population]:
    """Returns what there is under each tag. `among` keeps only the logs with one of those tags."""
    found: dict[str, Population] = {}
    for (tags, weight), count in census.items():
        if among and not any(each in among for each in tags):
            continue
        for tag in ("", *tags):
            size, heaviest, lightest = found.get(tag, (0, weight, weight))
            found[tag] = Population(size + count, max(heaviest, weight), min(lightest, weight))
    return found
