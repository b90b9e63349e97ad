"""Measures the default local judge on what nothing was tuned on. Needs BEDSIDE_REFERENCE_DATA.

python scripts/measure_local_judge.py agreement WORKSPACE [REPLIES]   # with GPT-4.1's verdicts
python scripts/measure_local_judge.py quantising WORKSPACE [REPLIES]  # int8 against float32

Verdicts are stored in the workspace, so either job resumes. For the controls, run
`bedside calibrate controls`.
"""

import sys
from contextlib import suppress
from pathlib import Path

import numpy as np
from local_judge_cases import Case, of_controls, of_real_replies

from bedside.engine.client import ModelClient
from bedside.errors import Unscored
from bedside.graders import logit_judge
from bedside.review.calibration import asking
from bedside.runner import local_models
from bedside.runner.model_roles import STAND_IN_JUDGE
from bedside.runner.standalone import StandaloneCalls
from bedside.stats import raters


def verdicts(cases: list[Case], workspace: Path, dtype: str | None = None) -> np.ndarray:
    config = workspace / "bedside.toml"
    workspace.mkdir(exist_ok=True)
    config.write_text(f'[models."{STAND_IN_JUDGE}"]\ndtype = "{dtype}"' if dtype else "")
    calls = StandaloneCalls([STAND_IN_JUDGE], config, None)
    local_models.only_judge(calls.models)

    def task(case: Case) -> asking.Task:
        async def ask(judge: ModelClient) -> bool | None:
            with suppress(Unscored):  # as all are while the calls are being counted
                answer = await logit_judge.ask(judge, case.messages, case.reply, case.criterion)
                return answer.value.met
            return None

        return ask

    tasks = {str(at): task(case) for at, case in enumerate(cases)}
    return np.array([*asking.ask(calls, tasks, workspace)[STAND_IN_JUDGE].values()], int)


def agreement(workspace: Path, replies: int = 30) -> None:
    cases = of_real_replies(replies, held_out=True)
    ours, theirs = verdicts(cases, workspace), np.array([each.met for each in cases], int)
    groups, clusters = np.unique([each.group for each in cases], return_inverse=True)
    f1, *resampled = raters.on_labels(ours, theirs, 2, clusters, len(groups))["macro_f1"]
    low, high = np.percentile(resampled, [2.5, 97.5])
    print(f"{len(ours)} criteria of {len(groups)} replies: macro F1 {f1:.3f}", end=" ")
    print(f"({low:.3f} to {high:.3f}); met: {ours.mean():.0%}, and {theirs.mean():.0%} by GPT-4.1")


def quantising(workspace: Path, replies: int = 6) -> None:
    sets = {
        "held-out controls": of_controls(held_out=True),
        "real replies": of_real_replies(replies, held_out=True),
    }
    cases = [case for held in sets.values() for case in held]
    changed = verdicts(cases, workspace, "int8") != verdicts(cases, workspace, "float32")
    for name, part in zip(sets, np.split(changed, [len(sets["held-out controls"])]), strict=True):
        print(f"{name}: int8 changes {part.sum()} of {len(part)} verdicts")
    print(f"in all: {changed.mean():.1%}")


if __name__ == "__main__":
    job, folder, *count = sys.argv[1:]
    {"agreement": agreement, "quantising": quantising}[job](Path(folder), *map(int, count))
