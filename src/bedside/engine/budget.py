"""Prices each call, and holds a run under its cap by setting aside the most that one can cost."""

import asyncio
from collections.abc import Iterable

from bedside.errors import BedsideError, Parked
from bedside.models.base import Model, Output, Request
from bedside.models.prices import Price, Tokens, likely_tokens

OVER_BUDGET = "not asked, since it could pass --max-cost"
_UNCAPPED_OUTPUT = 32_768  # tokens allowed for, where a call sets no max_tokens
_MARGIN = 2  # on the estimate of the input


def input_tokens(request: Request) -> int:
    texts = [each.content for each in request.messages]
    framing = 4 * len(texts) + 3
    return framing + sum(map(likely_tokens, [*texts, *(request.suffix or ())[:1]]))


def most_tokens(request: Request) -> Tokens:
    read = _MARGIN * input_tokens(request)
    output = 1 if request.suffix else request.settings.get("max_tokens", _UNCAPPED_OUTPUT)
    return Tokens(read, output, written=read if request.shared else 0)


class Budget:
    def __init__(self, models: Iterable[Model], cap: float | None = None, spent: float = 0) -> None:
        self.prices: dict[str, Price | None] = {model.name: model.price() for model in models}
        self.spent = spent
        self.in_batches = 0.0
        self._cap = cap
        self._in_flight: list[float] = []
        self._released = asyncio.Event()
        self._blind: str | None = None

    def check(self) -> None:
        unknown = [name for name, price in self.prices.items() if price is None]
        if self._cap is not None and unknown:
            raise BedsideError(
                f"--max-cost needs the price of {unknown[0]}, which is unknown. Give it in "
                f'bedside.toml, in dollars for a million tokens: [models."{unknown[0]}"] '
                "price = { input = 2, output = 8 }"
            )

    def most(self, model: Model, request: Request) -> float:
        price = self.prices[model.name]
        return price.cost(most_tokens(request)) if price else 0

    async def make_room(self, dollars: float) -> None:
        """Calls in flight seldom cost their most, so they are waited for before giving up."""
        if self._cap is None or not dollars:
            return
        while self.spent + self.in_batches + dollars <= self._cap and not self._blind:
            if self.spent + self.in_batches + sum(self._in_flight) + dollars <= self._cap:
                return
            self._released.clear()
            await self._released.wait()
        if self._blind:
            raise BedsideError(
                f"{self._blind} reports no tokens, so --max-cost cannot be kept. Leave it out."
            )
        raise Parked(OVER_BUDGET)

    async def hold(self, model: Model, request: Request) -> float:
        most = 0 if self._cap is None else self.most(model, request)
        if most:
            await self.make_room(most)
            self._in_flight.append(most)
        return most

    def release(self, held: float) -> None:
        if held:
            self._in_flight.remove(held)
            self._released.set()

    def pay(self, model: Model, output: Output, share: float = 1) -> float | None:
        price = self.prices[model.name]
        if price is None:
            return None
        if output.input_tokens is None or output.output_tokens is None:
            if not price.cost(Tokens(1, 1)):
                return 0
            self._blind = model.name
            return None
        cached, written = output.cached_tokens or 0, output.written_tokens or 0
        tokens = Tokens(output.input_tokens, output.output_tokens, cached, written)
        cost = share * price.cost(tokens)
        self.spent += cost
        return cost
