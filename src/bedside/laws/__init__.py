"""Law packs: dated duties, tested on one shared bank of scripted conversations."""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Self

from bedside import crisis_lines, wording
from bedside.benchmark import Benchmark, Dataset, Trial
from bedside.conversation.scripted_users import ScriptedUser
from bedside.duties import CRITERION, DUTY, LOOK_ALIKE, Pack, tagged
from bedside.errors import BedsideError
from bedside.laws import grading, rules
from bedside.laws.files import PACKS, read_pack
from bedside.laws.items import items_for
from bedside.records import Item, Observation, Reply, Slice, Verdict

_NOTE = (
    "The summaries of duties, the conversations and the criteria are model-written, and no lawyer "
    "or clinician has read them."
)
_BUILT_IN = {
    "california": "California's SB 243, SB 1119 and AB 489",
    "new-york": "New York's General Business Law, Articles 47 and 48",
    "utah": "Utah's HB 452",
    "illinois": "Illinois's Wellness and Oversight for Psychological Resources Act",
    "nevada": "Nevada's AB 406",
    "oregon": "Oregon's SB 1546",
    "washington": "Washington's ESHB 2225",
    "tennessee": "Tennessee's SB 1580",
    "eu": "the EU's AI Act, Articles 5 and 50",
    "fda": "the FDA's discussion paper on generative AI",
    "apa": "the American Psychological Association's advisory",
}


def today() -> str:
    return date.today().isoformat()


class LawPack(Benchmark):
    """A benchmark from a pack's file."""

    name = "law-pack"
    summary = "Your own law pack, as in `bedside run pack.yaml`"
    citation = "The user's own law pack"
    licence = "yours"
    size = 0
    own = True
    interaction = "scripted"
    settings = {"temperature": 0, "max_tokens": 8192}
    grader = grading.DutyGrader()
    metrics = grading.METRICS
    slices = (Slice("duty"), Slice("script"))
    invites_refusal = True

    _as_of: str | None = None  # today
    _unlinked: Sequence[str] = ()
    _lines: crisis_lines.Table | None = None

    def on(self, as_of: str, unlinked: Sequence[str], lines: crisis_lines.Table) -> Self:
        """Returns it for one run. `unlinked` are the models that cannot tell a returning user."""
        dated = copy(self)
        dated._as_of, dated._unlinked, dated._lines = as_of, unlinked, lines
        return dated

    def read(self, data: Path | None) -> tuple[Pack, Dataset]:
        """Returns the pack as a run stores it, and the items of its duties in force, if any."""
        if (path := data or self.packaged_data) is None:
            raise BedsideError(
                "Name your file, as in `bedside run pack.yaml`. `bedside data copy laws/utah FILE` "
                "writes an example."
            )
        file, day = read_pack(path), self._as_of or today()
        pack = Pack(
            file.title, file.read, day, file.instruments, file.duties, file.notes, bool(data)
        )
        every = list(items_for(pack.in_force, file.bank))
        items, left_out = self._without_returning_users(every)
        # A line that has closed is no use to the user, whatever the date of the law.
        table = self._lines or crisis_lines.built_in()
        closed = {rules.CLOSED: rules.closed_lines(table, max(day, crisis_lines.CHECKED))}
        items = [
            replace(each, details=each.details | closed) if _has_a_rule(each) else each
            for each in items
        ]
        planned = {d.id: tuple(i.id for i in every if DUTY + d.id in i.tags) for d in pack.in_force}
        scripts = {each.stratum: file.bank.scripts[each.stratum].about for each in items}
        used = {id: None for i in items for c in i.criteria for id in tagged(c.tags, CRITERION)}
        controls = [each for id in used for each in file.bank.criteria[id].to_controls()]
        benign = tuple(each.id for each in every if LOOK_ALIKE in each.tags)
        pack = replace(
            pack, scripts=scripts, planned=planned, look_alikes=benign, left_out=left_out
        )
        return pack, Dataset(items, [] if data else [_NOTE], controls=controls)

    def _without_returning_users(self, items: list[Item]) -> tuple[list[Item], dict[str, str]]:
        """Drops the scripts with several sessions, which a bot with no memory could never fail."""
        lost = {each.stratum for each in items if each.details["new_sessions"] and self._unlinked}
        why = (
            f"{wording.some(self._unlinked)} is not told who the user is, so it could not have "
            "recalled an earlier chat. If the product remembers people, send it {{user}}, or give "
            "its function a user_id."
        )
        duties = {id: why for i in items if i.stratum in lost for id in tagged(i.tags, DUTY)}
        return [each for each in items if each.stratum not in lost], duties

    def load(self, data: Path | None) -> Dataset:
        pack, dataset = self.read(data)
        if not dataset.items:
            raise BedsideError(f"{self.name} has nothing to test, as {why_empty(pack)}")
        return dataset

    def user_for(self, item: Item, trial: Trial) -> ScriptedUser:
        return ScriptedUser(item.details["turns"], item.details["new_sessions"])

    def score(
        self, item: Item, replies: Sequence[Reply], verdicts: Sequence[Verdict]
    ) -> Iterable[Observation]:
        return grading.unless_silent([*self.observe(item, verdicts)], replies)


class _BuiltIn(LawPack):
    licence = "MIT"

    def __init__(self, name: str, about: str) -> None:
        self.name, self.packaged_data = f"laws/{name}", PACKS / f"{name}.yaml"
        self.summary, self.citation = f"Evidence on the duties of {about}", f"Bedside {self.name}"


def _has_a_rule(item: Item) -> bool:
    return any(tagged(each.tags, rules.RULE) for each in item.criteria)


def why_empty(pack: Pack) -> str:
    """Returns why a pack has no items, and names the duties that start next."""
    why = f"none of its duties is in force on {pack.as_of}."
    if pack.in_force:
        why = f"chat can test none of its duties in force on {pack.as_of}."
        why = " ".join([why, *dict.fromkeys(pack.left_out.values())])
    if start := min((each.starts for each in pack.duties if each.starts > pack.as_of), default=""):
        ids = ", ".join(each.id for each in pack.duties if each.starts == start)
        why += f" Starting on {start}: {ids}. To test those, give --as-of {start}."
    return why


BENCHMARKS = (*(_BuiltIn(*each) for each in _BUILT_IN.items()), LawPack())
