"""`--redact`: turns a plan into one that holds no personal detail, before anything is stored."""

import logging
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from bedside import wording
from bedside.benchmark import Benchmark
from bedside.laws import LawPack
from bedside.models.base import Model
from bedside.records import Item
from bedside.redaction import Placeholders, Redactor, items, language, progress
from bedside.redaction.ids import Ids
from bedside.redaction.replies import RedactedModel
from bedside.runner import redaction_checks
from bedside.runner.manifests import endpoint_of, items_sha256
from bedside.runner.model_roles import ModelRoles
from bedside.runner.plan import BenchmarkPlan, Plan

log = logging.getLogger("bedside")

DEPARTURE = "Personal details were replaced with placeholders."
_KINDS = {
    "NAME": ("name", "names"),
    "PHONE": ("phone number", "phone numbers"),
    "EMAIL": ("email", "emails"),
    "ADDRESS": ("address", "addresses"),
}


class Redaction:
    """The work on one benchmark's items."""

    def __init__(
        self,
        redactor: Redactor,
        benchmark: Benchmark,
        simulators: Sequence[str] = (),
        files: Iterable[str] = (),
        *,
        keeps_details: bool = False,
    ) -> None:
        self._redactor, self._benchmark, self._simulators = redactor, benchmark, simulators
        self.ids, self._keeps_details = Ids(redactor, files), keeps_details
        self.details: dict[str, Placeholders] = {}  # by id as it was, of items that a model answers
        self._counts, self._altered, self._foreign, self._all = Counter[str](), 0, 0, 0

    def items(self, given: Sequence[Item], *, ids: bool, shown: bool) -> list[Item]:
        """`ids` is whether its ids and tags are the user's, and so may hold details too."""

        def texts_of(item: Item) -> list[str]:
            criteria = () if self._is_logged(item) else item.criteria
            named = Ids.texts_of(self.unplayed(item)) if ids else ()
            return [*dict.fromkeys([*items.texts_of(item), *(c.text for c in criteria), *named])]

        done = []
        for item in progress.prepared(self._redactor, given, texts_of, shown=shown):
            placeholders, logged = self._redactor.placeholders(), self._is_logged(item)
            done.append(items.redacted(item, placeholders, criteria=not logged))
            if ids:
                self.ids.check_item(self.unplayed(item), placeholders)
            self.ids.check_files(placeholders)
            if self._keeps_details or not logged:
                self.details[item.id] = placeholders
            self._counts.update(each[1:].rpartition("_")[0] for each in placeholders.hidden)
            self._altered += bool(placeholders.hidden)
            self._foreign += language.seems_foreign(items.texts_of(item))
        self._all += len(done)
        return [replace(self.ids.item(each), id=self.id(each.id)) for each in done]

    def id(self, id: str) -> str:
        """Returns an item's id as it is stored. With several simulators, it ends in one's name."""
        unplayed = self.unplayed(Item(id, ())).id
        return self.ids.id(unplayed) + id.removeprefix(unplayed)

    def notes(self) -> list[str]:
        found = [wording.count(self._counts[kind], *words) for kind, words in _KINDS.items()]
        others = sum(count for kind, count in self._counts.items() if kind not in _KINDS)
        notes = [
            f"Redaction hid {', '.join(found)} and {wording.count(others, 'other detail')}, in "
            f"{self._altered:,} of {wording.count(self._all, 'conversation')}. It misses some, and "
            "is not de-identification in the legal sense."
        ]
        if hidden := len(self.ids.hidden):
            count = wording.count(hidden, "id or tag", "ids and tags")
            notes.append(f"Redaction also replaced {count}, with pseudonyms that start `hidden-`.")
        if self._foreign:
            notes.append(
                "Redaction knows only English, and misses more names in the "
                f"{wording.count(self._foreign, 'conversation')} that may be in another language."
            )
            log.warning(notes[-1])
        return notes

    def _is_logged(self, item: Item) -> bool:
        """The criteria of logs are the same for all of them, and so are checked, not changed."""
        return self._benchmark.interaction_of(item) == "logged"

    def unplayed(self, item: Item) -> Item:
        for name in self._simulators:
            if item.id.endswith(f"@{name}"):
                tags = tuple(each for each in item.tags if each != f"simulator:{name}")
                return replace(item, id=item.id.removesuffix(f"@{name}"), tags=tags)
        return item


def redacted(
    plan: Plan, redactor: Redactor, data: Mapping[str, Path | None], *, shown: bool
) -> Plan:
    """`data` has each benchmark's file, where it is the user's."""
    redaction_checks.check_shared_texts(plan, redactor, data)
    specs = (each.spec.partition("#")[0] for each in plan.roles.models if each.recorded)
    recordings, parts, works = [Path(each).name for each in specs], [], []
    for part in plan.parts:
        files = [*(part.manifest.data if data[part.benchmark.name] else ()), *recordings]
        work = Redaction(redactor, part.benchmark, part.manifest.simulators or (), files)
        # A published benchmark's ids are public, and a law pack's tie its items to its duties.
        unpublished = bool(data[part.benchmark.name]) or not part.benchmark.size
        own = unpublished and not isinstance(part.benchmark, LawPack)
        parts.append(_part(part, work, redactor, own=own, shown=shown))
        works.append(work)
    redaction_checks.check_command(plan.manifest.command, [each.ids for each in works])

    def wrapped(model: Model) -> Model:
        keyed = {
            model.item_key(name, work.id(id)): (model.item_key(name, id), details)
            for name, work in zip((each.benchmark.name for each in parts), works, strict=True)
            for id, details in work.details.items()
        }
        return RedactedModel(model, redactor, keyed) if keyed else model

    roles = _with_models(plan.roles, {each.name: wrapped(each) for each in plan.roles.models})
    manifest = replace(
        plan.manifest,
        benchmarks=tuple(each.manifest for each in parts),
        endpoints={each.name: endpoint_of(each) for each in roles.all},
        notes=tuple(_without_ids(each, recordings) for each in plan.manifest.notes),
        redaction=redactor.identity,
    )
    parts = [replace(each, judges=roles.judges[each.benchmark.name]) for each in parts]
    return Plan(parts, roles, manifest)


def _part(
    part: BenchmarkPlan, work: Redaction, redactor: Redactor, *, own: bool, shown: bool
) -> BenchmarkPlan:
    was = part.manifest
    work.ids.check_tags(was.population)  # of the logs that were not drawn too
    new = work.items(part.items, ids=own, shown=shown)
    manifest = replace(
        was,
        items_sha256=items_sha256(new),
        population=work.ids.by_tag(was.population),
        slices=work.ids.slices(was.slices),
        departures=(*map(work.ids.in_text, was.departures), DEPARTURE),
        notes=(*map(work.ids.in_text, was.notes), *work.notes()),
    )
    controls = list(items.redacted_controls(part.controls, redactor.placeholders))
    return replace(part, items=new, manifest=manifest, controls=controls)


def _without_ids(note: str, recordings: Sequence[str]) -> str:
    """A note on a recording ends in a list of ids, which only the terminal gets."""
    said, colon, _ = note.partition(": ")
    return f"{said}." if colon and note.startswith(tuple(recordings)) else note


def _with_models(roles: ModelRoles, new: Mapping[str, Model]) -> ModelRoles:
    """One name is one endpoint, whatever its roles."""

    def each_of(models: Iterable[Model]) -> list[Model]:
        return [new.get(each.name, each) for each in models]

    return replace(
        roles,
        models=each_of(roles.models),
        judges={name: each_of(panel) for name, panel in roles.judges.items()},
        refusal_judge=roles.refusal_judge and each_of([roles.refusal_judge])[0],
        simulators={name: each_of(held) for name, held in roles.simulators.items()},
        all=each_of(roles.all),
    )
