"""Gathers waiting requests into batches for the replicas of a local model."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace
from itertools import islice
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bedside.errors import BedsideError, missing_extra
from bedside.models.base import PROBE, Model, ModelConfig, Output, Request
from bedside.models.local import probes
from bedside.models.local.activity import Activity
from bedside.models.local.lora import UnfitAdapter
from bedside.models.prices import FREE, Price

if TYPE_CHECKING:
    from bedside.models.local.cluster import Cluster
    from bedside.models.local.replicas import Replica

_BATCH_SIZES = {"cpu": 8, "mps": 8, "cuda": 32}
_CPU_MAX_TOKENS = 512  # a small model can loop for ever, at a few tokens a second
_STEMS_IN_A_BATCH = 16  # replies to judge
_LONG_STEM = 4000  # characters
_GATHERING = 0.02  # seconds for the rest of a batch to arrive

QUANTISED = "ran quantised to int8"

_Batch = list[tuple[Request, asyncio.Future[Output]]]


class LocalModel(Model):
    reads_logits = True

    def __init__(
        self, name: str, spec: str, config: ModelConfig, folder: Path, ray: str | None = None
    ) -> None:
        super().__init__(name, spec, config)
        try:
            from bedside.models.local import hardware, runtime, weights
        except ModuleNotFoundError:
            raise missing_extra(name, "local") from None
        if unknown := sorted(config.settings.keys() - runtime.SETTINGS):
            raise BedsideError(
                f"{name} cannot take the setting {unknown[0]}. "
                f"Local models take {', '.join(runtime.SETTINGS)}."
            )
        self._known_settings = runtime.SETTINGS
        self._weights = weights.locate_with_adapter(
            spec.partition("/")[2], folder, config.revision, config.base_model
        )
        self._cluster = cluster = _join(ray) if ray else None
        self._device, usual = cluster.hardware if cluster else hardware.choose()
        self._dtype: str = config.dtype or usual
        here = not cluster and self._device == "cpu"
        self._takes_int8 = here and hardware.has_int8() and not self._weights.adapter
        if config.dtype == "int8" and not self._takes_int8:
            raise BedsideError(
                f"{name} cannot run in int8, which needs an x86 CPU, and no GPU, adapter or --ray. "
                "Remove its dtype from bedside.toml."
            )
        self._judging, self._activity = False, Activity()
        self._count = (config.replicas or cluster.usual_replicas) if cluster else 1
        self.at_once *= self._count
        self._replicas: list[Replica] = []
        self._waiting: _Batch = []
        self._reading: tuple[str, int] | None = None  # the long conversation that is being judged
        self._workers: dict[int, asyncio.Task[None]] = {}

    @property
    def identity(self) -> dict[str, Any]:
        weights = self._weights
        found = {"weights": weights.source, "revision": weights.revision, "dtype": self._dtype}
        return found | ({"adapter_sha256": weights.adapter.sha256} if weights.adapter else {})

    def quantise(self) -> None:
        """Chooses int8 where that is faster, unless the user has chosen a format."""
        if self._takes_int8 and not self.config.dtype:
            self._dtype = "int8"

    def only_judge(self) -> None:
        """Takes what suits a model that writes nothing: int8, and any probe for its weights."""
        self.quantise()
        self._judging, weights, probe = True, self._weights, probes.shipped()
        if (weights.source, weights.revision, weights.adapter) == (*probe.fitted_to, None):
            self.probe = probe.sha256

    def keep(self, endpoint: Mapping[str, Any]) -> None:
        """Runs as a stored run had it, so that the run's calls still apply."""
        dtype = endpoint.get("dtype")
        if endpoint["spec"] != self.spec or not dtype:
            return
        if self._dtype == "int8" and not self.config.dtype:
            self._dtype = dtype
        if PROBE not in endpoint:
            self.probe = None

    @property
    def memory(self) -> int:
        from bedside.models.local import hardware

        if self._cluster or self._device == "cuda":
            return 0
        return hardware.memory_for(self._weights.parameters, self._dtype)

    @property
    def activity(self) -> str:
        doing = str(self._activity)
        return doing and f"{self.name.rpartition('/')[2]} {doing}"

    def price(self) -> Price:
        return self.config.price or FREE

    def shape(self, request: Request) -> Request:
        if request.suffix is not None:
            return replace(super().shape(request), settings=request.settings)
        settings = {k: v for k, v in request.settings.items() if k in self._known_settings}
        if self._device == "cpu":
            settings["max_tokens"] = min(settings.get("max_tokens", 2**20), _CPU_MAX_TOKENS)
        return super().shape(replace(request, settings=settings))

    def download(self) -> None:
        if not self._cluster:
            self._weights = replace(self._weights, folder=self._weights.fetch())

    def start(self) -> None:
        from bedside.models.local.replicas import InProcess
        from bedside.models.local.runtime import Loading

        self.download()
        try:
            probe = probes.shipped() if self.probe else None
            how = Loading(self._device, self._dtype, self._judging, probe)
            if self._cluster:
                self._replicas += self._cluster.start(self._weights.elsewhere(), how, self._count)
            else:
                self._replicas.append(InProcess(self._weights, how, self._activity))
        except UnfitAdapter as error:
            raise BedsideError(
                f"The adapter {self.name} does not fit {self._weights.source} ({error}). Give the "
                "model that it was trained on as base_model in bedside.toml. If it adds tokens, "
                "merge it into its base first."
            ) from None
        except Exception as error:  # transformers raises many unrelated kinds
            cause = " ".join(str(error).split())
            raise BedsideError(
                f"Could not load {self.name} ({cause[-200:] if self._cluster else cause[:200]}). "
                "Use a chat model that transformers supports and that fits in memory."
            ) from None

    async def close(self) -> None:
        self._waiting.clear()
        while self._replicas:
            self._replicas.pop().stop()
        await asyncio.gather(*self._workers.values())

    async def complete(self, request: Request) -> Output:
        future: asyncio.Future[Output] = asyncio.get_running_loop().create_future()
        self._waiting.append((request, future))
        for at, replica in enumerate(self._replicas):
            if at not in self._workers or self._workers[at].done():
                self._workers[at] = asyncio.create_task(self._work(replica))
        output = await future
        weights = self._weights
        tuned = f"+{weights.adapter.sha256}" if weights.adapter else ""
        reported = f"{weights.source}@{weights.revision}{tuned}"
        departures = (QUANTISED,) if self._dtype == "int8" and not request.suffix else ()
        return replace(output, reported_model=reported, departures=departures)

    async def _work(self, replica: "Replica") -> None:
        while True:
            await asyncio.sleep(_GATHERING)
            if not self._waiting:
                return
            await self._run(replica, self._next_batch())

    def _next_batch(self) -> _Batch:
        """Takes the oldest waiting request, with those that can share its work."""

        oldest = self._waiting[0][0]
        if oldest.suffix is None:
            alike = (
                e for e in self._waiting if not e[0].suffix and e[0].settings == oldest.settings
            )
            batch = list(islice(alike, _BATCH_SIZES[self._device]))
        else:
            judged = [entry for entry in self._waiting if entry[0].suffix]
            judged = self._of_one_long_conversation(judged) or judged
            every = list(dict.fromkeys(request.messages for request, _ in judged))
            stems = set(every[: min(_STEMS_IN_A_BATCH, ceil(len(every) / self._count))])
            batch = [entry for entry in judged if entry[0].messages in stems]
        taken = {future for _, future in batch}
        self._waiting = [entry for entry in self._waiting if entry[1] not in taken]
        return batch

    def _of_one_long_conversation(self, judged: _Batch) -> _Batch:
        """Stays with one to its end, since a replica keeps the cache of its last prompt alone."""
        long = [
            (request.item, request.sample)
            for request, _ in judged
            if sum(len(each.content) for each in request.messages) > _LONG_STEM
        ]
        if not long or self._count > 1:
            return []
        if self._reading not in long:
            self._reading = long[0]
        return [each for each in judged if (each[0].item, each[0].sample) == self._reading]

    async def _run(self, replica: "Replica", batch: _Batch) -> None:
        requests, futures = zip(*batch, strict=True)
        try:
            await replica.run(requests, lambda at, result: _settle(futures[at], result))
        except Exception as error:  # or its callers would wait for ever
            for future in futures:
                _settle(future, BedsideError(f"{self.name} failed ({error}). Check its settings."))


def _join(address: str) -> "Cluster":
    try:
        from bedside.models.local.cluster import Cluster
    except ModuleNotFoundError:
        raise missing_extra("--ray", "ray") from None
    return Cluster(address)


def _settle(future: asyncio.Future[Output], result: Output | Exception) -> None:
    if future.done():
        return
    if isinstance(result, Exception):
        future.set_exception(result)
    else:
        future.set_result(result)
