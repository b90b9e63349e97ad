"""What a local model is doing at this moment, for the progress line."""

from dataclasses import dataclass


@dataclass
class Activity:
    """Written by the model's thread, and read by the one that shows progress."""

    verb: str = ""  # empty while it is idle
    done: float = 0
    total: int | None = None
    unit: str = "tokens"

    def begin(self, verb: str, total: int | None = None, unit: str = "tokens") -> None:
        self.verb, self.done, self.total, self.unit = verb, 0, total, unit

    def end(self) -> None:
        self.verb = ""

    def __str__(self) -> str:
        of = f" of {self.total:,}" if self.total else ""
        done = min(self.done, self.total or self.done)  # a few tokens are read twice
        return self.verb and f"{self.verb} {done:,.0f}{of} {self.unit}"
