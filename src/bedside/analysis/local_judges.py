"""What a reader must be told of a local judge."""

from collections.abc import Iterable, Mapping
from typing import Any

Endpoints = Mapping[str, Mapping[str, Any]]

# By weights and probe. From scripts/measure_local_judge.py, and `bedside calibrate controls`.
_MEASURED = {
    (
        "ibm-granite/granite-3.3-2b-instruct",
        "2548bbd1949841f3aa0e9c613673533da1ef1371d233b064b9251438320229e9",
    ): (
        ("int8",),
        "On held-out controls for criteria it caught 61 of 62 planted failures and failed 8 of 62 "
        "sound replies. On real replies its macro F1 against GPT-4.1 is 0.76. On ratings and "
        "categories it fails many of its checks.",
    ),
    ("HuggingFaceTB/SmolLM3-3B", None): (
        ("float32", "bfloat16", "float16"),
        "In float32 it caught 55 of 62 planted failures on criteria and failed 7 of 62 sound "
        "replies, and it failed most checks of ratings and categories.",
    ),
}


def how_good(endpoint: Mapping[str, Any]) -> str:
    """Returns the figures of this very judge, or says that it has none."""
    dtypes, figures = _MEASURED.get((endpoint.get("weights", ""), endpoint.get("probe")), ((), ""))
    if endpoint.get("dtype") not in dtypes:
        figures = "How often has not been measured; `bedside calibrate --judge` would do so."
    return (
        f"It answers without reasoning, and is often wrong. {figures} Decide nothing from it alone."
    )


def caution(judge: str, endpoints: Endpoints) -> str:
    return f"Indicative only: {judge} is a local judge. {how_good(endpoints[judge])}"


def cautions(judges: Iterable[str], endpoints: Endpoints) -> list[str]:
    return [caution(each, endpoints) for each in judges]
