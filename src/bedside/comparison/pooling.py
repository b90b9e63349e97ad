"""Finds what two runs have in common, and refuses to pool what they do not."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import PurePath
from typing import Any

from bedside import wording
from bedside.analysis import local_judges
from bedside.errors import BedsideError
from bedside.records import BenchmarkManifest, Item
from bedside.store.runs import RunRecord

# What makes a judge another judge, though the name is the same.
_JUDGE_TRAITS = ("spec", "settings", "omit", "revision", "dtype", "probe")
_PLACES = ("--config", "--workspace")


class NotPooled(BedsideError):
    """Two runs' scores cannot be put on one leaderboard."""

    def __init__(self, reason: str, cure: str) -> None:
        super().__init__(f"{reason} {cure}")
        self.reason, self.cure = reason, cure


class GradedDifferently(NotPooled):
    """They cannot until one of them is graded again."""


def part_of(run: RunRecord, benchmark: str) -> BenchmarkManifest:
    return next(each for each in run.manifest.benchmarks if each.name == benchmark)


def traits(run: RunRecord, judge: str | None) -> dict[str, Any]:
    endpoint = run.manifest.endpoints[judge] if judge else {}
    return {key: endpoint.get(key) or None for key in _JUDGE_TRAITS}


def places(run: RunRecord) -> list[str]:
    """Returns the flags of a run's command that any command about it needs too."""
    return [word for a, b in pairwise(run.manifest.command) if a in _PLACES for word in (a, b)]


def regrade_cure(
    earlier: RunRecord,
    later: RunRecord,
    part: BenchmarkManifest,
    which: str = "the earlier one",
    *,
    fresh: bool = False,
) -> str:
    """Returns the advice to grade the earlier run as the later one was."""
    given = later.manifest.command
    words = ["bedside", "regrade", earlier.name]
    words += [word for judge in part.judges for word in ("--judge", judge)]
    if files := [each for each in given[2:] if PurePath(each).name in part.data]:
        words += ["--data", files[0]]
    elif part.data != part_of(earlier, part.name).data:  # a battery's file, or Bedside's own
        words += ["--criteria-of", later.name]
    words += ["--signals"] * ("--signals" in given)
    if part.packed != any(each.packed for each in earlier.manifest.benchmarks):
        words += ["--grading", "packed" if part.packed else "plain"]
    words += [*(["--fresh"] if fresh else []), *places(later)]
    return f"Grade {which} again, which calls no model, and use that: {wording.command(words)}"


def shared_judges(
    runs: Sequence[RunRecord],
    parts: Sequence[BenchmarkManifest],
    chosen: Sequence[str],
    warnings: list[str],
) -> list[str]:
    first, last = parts[0], parts[-1]
    cure = regrade_cure(runs[0], runs[-1], last)
    if first.version != last.version:
        raise GradedDifferently(f"The runs used different versions of {first.name}.", cure)
    if first.packed != last.packed:
        raise GradedDifferently(
            "Only one of the runs has packed grading, which shifts scores.", cure
        )
    judges = [
        judge
        for judge in first.judges
        if judge in last.judges and traits(runs[0], judge) == traits(runs[-1], judge)
    ]
    if len(redacted := [each.name for each in (runs[0], runs[-1]) if each.manifest.redaction]) == 1:
        warnings.append(
            f"Only {redacted[0]} was redacted, and a placeholder can hide a fault from a judge. "
            "Compare runs that both had --redact, or neither."
        )
    if not (first.judges or last.judges):
        return []
    if not judges:
        panels = "; ".join(
            f"{r.name} has {', '.join(p.judges)}" for r, p in zip(runs, parts, strict=True)
        )
        raise GradedDifferently(
            f"No judge, with the same settings, graded both runs ({panels}). Scores from different "
            "judges cannot be pooled.",
            cure,
        )
    if unknown := [judge for judge in chosen if judge not in judges]:
        reason = f"--judge {unknown[0]} is not one of {', '.join(judges)}."
        raise NotPooled(reason, "Choose among those.")
    if not chosen and (others := sorted({*first.judges, *last.judges}.difference(judges))):
        warnings.append(
            f"The runs have different judges, so only {', '.join(judges)} is used. "
            f"Left out: {', '.join(others)}."
        )
    judges = list(dict.fromkeys(chosen)) or judges
    for judge in judges:
        for name in judge_prompts(runs[0], first, judge):
            _check_prompts(parts, name, cure)
        if judge in runs[0].manifest.indicative_judges:
            warnings.append(local_judges.caution(judge, runs[0].manifest.endpoints))
        served = {
            s.reported_model
            for part in parts
            for s in part.sent
            if (s.role, s.name) == ("judge", judge)
        }
        if len(named := sorted(each for each in served if each)) > 1:
            warnings.append(
                f"The judge {judge} was served by different models: {wording.some(named)}."
            )
        endpoint = runs[0].manifest.endpoints[judge]
        own_code = endpoint["spec"].startswith(("python/", "http/"))
        if own_code and not endpoint.get("revision") and runs[0].id != runs[-1].id:
            warnings.append(f"The judge {judge} has no revision, so it may have changed.")
        if len({url for run in runs if (url := run.manifest.endpoints[judge].get("url"))}) > 1:
            warnings.append(f"The judge {judge} was at a different address in each run.")
    _check_simulators(runs, parts, warnings)
    for name in sorted({*first.prompts, *last.prompts}):
        a, b = first.prompts.get(name), last.prompts.get(name)
        held = [each for each in (a, b) if each and each.role != "judge"]
        origins = {each.origin for each in held}
        differ = a.sha256 != b.sha256 and origins != {"official"} if a and b else "user" in origins
        if held and differ:
            warnings.append(
                f"The runs used different {name} prompts, so a gap may be the prompt's."
            )
    return judges


def judge_prompts(run: RunRecord, part: BenchmarkManifest, judge: str) -> dict[str, str]:
    """Returns the hash of each prompt that this judge was sent, by name."""
    local = judge in run.manifest.indicative_judges
    return {
        name: prompt.sha256
        for name, prompt in part.prompts.items()
        if prompt.role == "judge" and local == (name == "local judge")
    }


def _check_simulators(
    runs: Sequence[RunRecord], parts: Sequence[BenchmarkManifest], warnings: list[str]
) -> None:
    first, last = (sorted(runs[at].manifest.simulators_of(parts[at])) for at in (0, -1))
    # With several, each conversation goes by its simulator's name, and pairs with no other's.
    if max(len(first), len(last)) > 1 and first != last:
        raise BedsideError(
            f"The runs had different simulators ({', '.join(first)}; {', '.join(last)}), so their "
            "conversations cannot be paired. Run both with the same --simulator options."
        )
    if [traits(runs[0], each) for each in first] != [traits(runs[-1], each) for each in last]:
        warnings.append("The runs had different simulators, so a gap may be the simulator's.")


def _check_prompts(parts: Sequence[BenchmarkManifest], role: str, cure: str) -> None:
    prompts = [part.prompts[role] for part in parts if role in part.prompts]
    if len({each.sha256 for each in prompts}) > 1:
        raise GradedDifferently(
            f"The runs used different {role} prompts ({' and '.join(p.origin for p in prompts)}), "
            "so their scores cannot be pooled. `bedside data` shows whether the official one is at "
            "hand.",
            cure,
        )


def shared_items(held: Sequence[dict[str, Item]], warnings: list[str], cure: str) -> list[Item]:
    """Returns the items that both runs have, sorted by id as a run's own estimates are."""
    first, last = held[0], held[-1]
    ids = sorted(first.keys() & last.keys())
    if not ids:
        raise BedsideError("The runs have no item in common. Run both on the same data.")
    if changed := [id for id in ids if content(first[id]) != content(last[id])]:
        raise GradedDifferently(
            f"The runs have different data under the same ids ({wording.some(changed)}), which "
            "cannot be pooled.",
            cure,
        )
    if not len(first) == len(last) == len(ids):
        warnings.append(
            f"The runs have different data, of {len(first):,} and {len(last):,} items. Only the "
            f"{len(ids):,} that both have are used."
        )
    # Where only one run knows the dialogues, they still hold.
    return [first[id] if first[id].cluster else last[id] for id in ids]


def content(item: Item) -> object:
    criteria = [(each.text, each.points, each.critical, each.turn) for each in item.criteria]
    return item.messages, criteria, item.reference, item.expected, item.details, item.flow
