"""Learns from a model's 400s which settings it will not take."""

import re

from bedside.models.hosted.errors import ApiError
from bedside.records import Settings

_TOKEN_FIELDS = ("max_tokens", "max_completion_tokens")
_DISPENSABLE = ("temperature", "top_p", "reasoning_effort")
_REJECTED = (
    r"unsupported|not support|unrecognized|unknown|unexpected|not permitted|not allowed"
    r"|deprecated|only \S+ (?:is )?allowed|may only be|extra_forbidden|instead"
)
_OUTPUT_CAP = re.compile(r"at most (\d+) completion tokens|> (\d+), which is the maximum allowed")


class Quirks:
    def __init__(self, token_field: str, *, renames: bool = True) -> None:
        """`renames` is whether the API has two names for the cap on tokens."""
        self._token_field, self._renames = token_field, renames
        self._output_cap: int | None = None
        self._rejected: set[str] = set()

    def apply(self, settings: Settings) -> tuple[Settings, tuple[str, ...]]:
        """The settings to send, and how they depart from those asked for."""
        sent, departures = {}, []
        for name, value in settings.items():
            if name == "max_tokens":
                sent[self._token_field] = min(value, self._output_cap or value)
                if sent[self._token_field] != value:
                    departures.append(f"allows max_tokens of {self._output_cap}, not {value}")
                for field in self._rejected.intersection(_TOKEN_FIELDS):
                    departures.append(f"rejected {field}, so {self._token_field} was sent")
            elif name in self._rejected:
                departures.append(f"rejected {name} {value}, so none was sent")
            else:
                sent[name] = value
        return sent, tuple(departures)

    def learn(self, error: ApiError, sent: Settings) -> None:
        if error.status not in (400, 422) or error.too_long:
            return
        if cap := _OUTPUT_CAP.search(error.message):
            self._output_cap = int(cap[1] or cap[2])
            return
        for name in [error.parameter] if error.parameter in sent else _complained_of(error, sent):
            if name in _DISPENSABLE:
                self._rejected.add(name)
                return
            untried = self._renames and self._rejected.isdisjoint(_TOKEN_FIELDS)
            if (
                name in _TOKEN_FIELDS
                and untried
                and re.search(_REJECTED, error.body, re.IGNORECASE)
            ):
                self._rejected.add(name)
                [self._token_field] = set(_TOKEN_FIELDS) - {name}
                return


def _complained_of(error: ApiError, sent: Settings) -> list[str]:
    """A message may echo the conversation, so a setting's bare name in it is not enough."""
    near = r"(?:{0}).{{0,50}}\b{1}\b|\b{1}\b.{{0,50}}(?:{0})"
    said = error.message[:400]
    return [n for n in sent if re.search(near.format(_REJECTED, re.escape(n)), said, re.IGNORECASE)]
