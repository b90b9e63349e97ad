"""Replicas of a local model as Ray actors. The driver keeps the store, so they hold nothing."""

import logging
import os
from collections.abc import Sequence
from typing import Any

import ray

from bedside.data import hosts
from bedside.errors import BedsideError
from bedside.models.base import Request
from bedside.models.local import hardware
from bedside.models.local.activity import Activity
from bedside.models.local.replicas import Deliver, InProcess
from bedside.models.local.runtime import Loading, Result
from bedside.models.local.weights import Weights

_RESTARTS = 5


class _Worker:
    def __init__(self, weights: Weights, how: Loading) -> None:
        self._model = InProcess(weights, how, Activity())

    def results(self, requests: Sequence[Request]) -> list[tuple[int, Result]]:
        return list(self._model.results(requests)) if requests else []


class _Actor:
    def __init__(self, handle: Any) -> None:
        self._handle = handle

    async def run(self, requests: Sequence[Request], deliver: Deliver) -> None:
        for position, result in await self._handle.results.remote(requests):
            deliver(position, result)

    def stop(self) -> None:
        ray.kill(self._handle)


class Cluster:
    def __init__(self, address: str) -> None:
        if ":" not in address:  # given "auto" or "local", Ray could start a cluster of its own
            raise BedsideError(f"--ray is {address}. Give the head node as HOST:PORT.")
        hosts.check(address if "://" in address else f"//{address}", "--ray")
        os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
        try:
            if not ray.is_initialized():
                ray.init(address, log_to_driver=False, logging_level=logging.ERROR)
            resources = ray.cluster_resources()
            self._gpus, self._cpus = (int(resources.get(each, 0)) for each in ("GPU", "CPU"))
            # The workers' hardware decides the number format, which is part of each call's key.
            asking: Any = ray.remote(num_cpus=0, num_gpus=0.001 if self._gpus else 0)
            self.hardware: tuple[str, str] = ray.get(asking(hardware.choose).remote())
        except Exception as error:  # Ray raises many unrelated kinds
            cause = " ".join(str(error).split())[-200:]
            raise BedsideError(
                f"Cannot use Ray at {address} ({cause}). Check --ray, and that every node has "
                "this version of Bedside with the local and ray extras."
            ) from None
        self.usual_replicas = self._gpus or sum(node["Alive"] for node in ray.nodes())

    def start(self, weights: Weights, how: Loading, count: int) -> list[_Actor]:
        """Starts replicas on a share of each device, so that no model waits for ever for one."""
        share = 0.1 * min(self._gpus / count, 1)
        threads = {"OMP_NUM_THREADS": str(max(self._cpus // count, 1))}
        actor: Any = ray.remote(
            num_cpus=0,
            num_gpus=round(share, 3),
            max_restarts=_RESTARTS,
            max_task_retries=_RESTARTS,
            scheduling_strategy="SPREAD",
            runtime_env={"env_vars": threads},
        )
        handles = [actor(_Worker).remote(weights, how) for _ in range(count)]
        ray.get([each.results.remote([]) for each in handles])
        return [_Actor(each) for each in handles]
