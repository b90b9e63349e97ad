"""Fits the default local judge's probe, and writes it into the package.

python scripts/fit_probe.py CACHE_FOLDER [REPLIES]

It is trained on the criteria controls that are not held out, and on nothing else. With
BEDSIDE_REFERENCE_DATA it also scores that many real replies of the tuning half, by which the
layer, the penalty and the threshold were chosen. Hidden states are kept in the folder.
"""

import asyncio
import json
import sys
import threading
from pathlib import Path
from typing import Any

import numpy as np
from local_judge_cases import Case, of_controls, of_real_replies
from scipy.optimize import minimize_scalar
from scipy.special import expit, log_expit

from bedside.data.sources import sha256
from bedside.engine.answers import Answer
from bedside.engine.client import ModelClient
from bedside.graders import logit_judge
from bedside.models.base import Request
from bedside.models.local import probes, weights
from bedside.models.local.runtime import Loading, Runtime
from bedside.models.stored import StoredModel
from bedside.runner.model_roles import STAND_IN_JUDGE

LAYERS = 20  # of 40
PENALTY = 1.0  # of the ridge, for each standardised feature
FOLDS = 10


class HiddenState(probes.Probe):
    def odds(self, hidden: Any) -> Any:
        return hidden.tolist()


class Asked:
    """Keeps the request that a judge would get, and answers Yes."""

    async def ask(self, _: Any, request: Request, __: Any) -> Answer:
        self.request = request
        return Answer({"Yes": 1.0, "No": 0.0}, None)


def as_asked(case: Case) -> tuple[Request, bool]:
    """Returns the request, and whether Yes means that the criterion is met."""
    model, asked = StoredModel("judge", {"spec": STAND_IN_JUDGE, "probe": "new"}), Asked()
    judge = ModelClient(model, True, "", 1, asked)
    answer = asyncio.run(logit_judge.ask(judge, case.messages, case.reply, case.criterion))
    return asked.request, answer.value.met


def hidden_states(found: weights.Weights, requests: list[Request], cache: Path) -> np.ndarray:
    about = [repr((found.revision, LAYERS, each.messages, each.suffix)) for each in requests]
    files = [cache / f"{sha256(each)}.json" for each in about]
    if missing := [at for at, file in enumerate(files) if not file.exists()]:
        how = Loading("cpu", "int8", True, HiddenState([], LAYERS, [], 0, ""))
        runtime = Runtime(found.fetch(), how, threading.Event())
        for at, output in runtime.answer([requests[at] for at in missing]):
            files[missing[at]].write_text(output.text)
    return np.array([json.loads(file.read_text()) for file in files])


def ridge(states: np.ndarray, signs: np.ndarray) -> tuple[np.ndarray, float]:
    mean, spread = states.mean(0), states.std(0)
    scaled = (states - mean) / spread
    gram = scaled @ scaled.T + PENALTY * states.shape[1] * np.eye(len(states))
    slopes = scaled.T @ np.linalg.solve(gram, signs - signs.mean()) / spread
    return slopes, signs.mean() - mean @ slopes


def show(title: str, cases: list[Case], met_odds: np.ndarray) -> None:
    failing = np.array([each.failing for each in cases])
    met = np.array([each.met for each in cases])
    bad = np.array([each.criterion.fails(True) for each in cases])
    print(f"{title}, {len(cases)} verdicts")
    for threshold in (0.2, 0.3, 0.4, 0.5):
        fault = np.where(bad, met_odds, 1 - met_odds) > threshold
        said = fault == bad
        f1 = [
            2 * ((said == c) & (met == c)).sum() / (sum(said == c) + sum(met == c)) for c in (0, 1)
        ]
        print(
            f"  a fault above {threshold}: caught {fault[failing].mean():.1%}, "
            f"failed {fault[~failing].mean():.1%} of sound, macro F1 {np.mean(f1):.3f}"
        )


def main(cache: Path, replies: int) -> None:
    cache.mkdir(exist_ok=True)
    found = weights.locate(STAND_IN_JUDGE.removeprefix("local/"), Path(), None)

    def features(cases: list[Case]) -> tuple[np.ndarray, np.ndarray]:
        requests, direct = zip(*map(as_asked, cases), strict=True)
        return hidden_states(found, list(requests), cache), np.where(direct, 1, -1)

    cases = of_controls(held_out=False)
    states, turned = features(cases)
    signs = turned * np.array([1 if each.met else -1 for each in cases])
    folds, scores = np.arange(len(cases)) // 2 % FOLDS, np.zeros(len(cases))  # a pair stays whole
    for fold in range(FOLDS):
        slopes, bias = ridge(states[folds != fold], signs[folds != fold])
        scores[folds == fold] = states[folds == fold] @ slopes + bias
    # Turns scores into log odds, by what the folds got right.
    scale = minimize_scalar(lambda by: -log_expit(by * signs * scores).sum(), bounds=(0, 50)).x
    slopes, bias = (scale * each for each in ridge(states, signs))
    probe = {
        "fitted_to": [found.source, found.revision],
        "layers": LAYERS,
        "bias": round(bias, 5),
        "weights": slopes.round(5).tolist(),
    }
    probes.FILE.write_text(json.dumps(probe, separators=(",", ":")) + "\n")
    show("Open controls, cross-validated", cases, expit(turned * scale * scores))
    if replies:
        cases = of_real_replies(replies, held_out=False)
        states, turned = features(cases)
        show("Real replies, tuning half", cases, expit(turned * (states @ slopes + bias)))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0)
