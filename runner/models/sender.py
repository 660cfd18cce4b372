"""One try of a call: it waits for the provider's limits and the budget, and is always recorded."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass, field

from runner.config.schema import ModelConfig
from runner.errors import UserError
from runner.models import sizes
from runner.models.base import Model, Reply, Request
from runner.models.budget import Meter
from runner.models.endings import ending_of_error, ending_of_reply
from runner.models.faults import CallError
from runner.models.prices import cost_of, price_of
from runner.models.slots import Gate, Slots
from runner.models.throttle import Throttle

_ALL = 10_000
_MARGIN = 4
"""With no bound, a call is expected to cost at most so many times the dearest so far."""


@dataclass
class ProviderLimits:
    """The limits that all models of one provider share."""

    slots: Slots
    throttle: Throttle
    gate: Gate = field(default_factory=Gate)


@dataclass
class Try:
    reply: Reply
    """With its ending. That of a failed try holds nothing else."""
    error: CallError | None = None


class Sender:
    def __init__(
        self, model: Model, config: ModelConfig, limits: ProviderLimits, meter: Meter
    ) -> None:
        self._model, self._config, self._limits, self._meter = model, config, limits, meter
        self._price, self._framing = price_of(config), sizes.framing(config)
        self._usual_tokens_out = 0.0
        self._highest_cost: float | None = None
        self._surplus = 0.0
        """The most by which a call has cost more than its bound."""
        self._allowed, self._proven = 1, asyncio.Semaphore(1)
        """How many calls may be in flight under a budget."""

    async def send(
        self,
        request: Request,
        check: Callable[[], None],
        record: Callable[[Try], None],
        alone: bool,
    ) -> Try:
        """`check` may still call it off once its turn has come. `record` stores what came back."""
        gate = self._limits.gate.alone if alone else self._limits.gate.together
        async with self._limits.slots, gate(), self._within_budget(request):
            text = sum(len(str(message.get("content"))) for message in request.messages)
            tokens = text / 4 + self._usual_tokens_out
            check()
            sent = await self._limits.throttle.wait(tokens)
            check()
            sending = asyncio.ensure_future(self._send(request, record))
            try:
                tried = await asyncio.shield(sending)
            except asyncio.CancelledError:
                await _wait_despite_cancel(sending)
                raise
            reply, error = tried.reply, tried.error
            if error and error.status == 429:
                self._limits.throttle.refused(sent, error.retry_after)
            elif reply.tokens_in is not None and reply.tokens_out is not None:
                self._limits.throttle.charge(reply.tokens_in + reply.tokens_out - tokens)
                self._usual_tokens_out += (reply.tokens_out - self._usual_tokens_out) / 4
            if error:
                self._limits.slots.failed()
            return tried

    def _within_budget(self, request: Request) -> AbstractAsyncContextManager[None]:
        if self._meter.budget_usd is None:
            return contextlib.nullcontext()
        return self._reserved(request)

    @asynccontextmanager
    async def _reserved(self, request: Request) -> AsyncIterator[None]:
        # Bills must first show what a server adds that we cannot see. So one call goes alone, and
        # where there is no bound, each bill lets one more be in flight.
        async with self._proven, self._meter.reserve(*self._worst_cost(request)):
            yield

    def _prove(self, request: Request) -> None:
        allowed = _ALL if self._is_bound(self._most(request)) else self._allowed + 1
        while self._allowed < allowed:
            self._allowed += 1
            self._proven.release()

    def _worst_cost(self, request: Request) -> tuple[float, bool]:
        """And whether that is a bound, and not only a guess."""
        most = self._most(request)
        is_bound = self._is_bound(most)
        return most["usd"] + 2 * self._surplus * is_bound, is_bound

    def _most(self, request: Request) -> dict[str, float]:
        """The tokens, if they have a bound, so that a later price can be put on them."""
        price, tokens_in = self._price, self._framing + sizes.most_prompt_tokens(request)
        limit = request.max_tokens if self._model.takes_limit else None
        tokens_out = sizes.most_output_tokens(self._config, limit)
        if price and not price.most(0, 1):
            tokens_out = tokens_out or 0
        priced = price.most(tokens_in, tokens_out or limit or 0) if price else 0
        guess = max(priced, _MARGIN * (self._highest_cost or 0))
        if tokens_out is None:
            return {"usd": guess}
        return {"tokens_in": tokens_in, "tokens_out": tokens_out, "usd": priced if price else guess}

    def _is_bound(self, most: dict[str, float]) -> bool:
        return self._price is not None and "tokens_out" in most

    async def _send(self, request: Request, record: Callable[[Try], None]) -> Try:
        started = time.perf_counter()
        try:
            reply = await self._complete(request)
        except CallError as error:
            ending = ending_of_error(error)
            tried = Try(Reply(ending=ending, native_reason=error.reason, cost_usd=0.0), error)
            if error.may_be_billed or ending in ("bad_call", "cut"):
                self._leave_unconfirmed(tried.reply, request)
        else:
            reply.ending = ending_of_reply(reply, self._config.accept_endings)
            self._charge(reply, request)
            if self._meter.budget_usd is not None and reply.ending in ("complete", "cut"):
                self._prove(request)
            tried = Try(reply)
        tried.reply.latency_ms = round((time.perf_counter() - started) * 1000, 3)
        try:
            record(tried)
        except OSError as error:
            self._meter.cannot_go_on = error  # Every further call would be paid for and lost.
            raise
        return tried

    async def _complete(self, request: Request) -> Reply:
        try:
            async with asyncio.timeout(self._config.timeout):
                return await self._model.complete(request)
        except TimeoutError:
            raise CallError(f"no reply within model.timeout={self._config.timeout:g} s") from None

    def _charge(self, reply: Reply, request: Request) -> None:
        meter = self._meter
        reply.cost_usd = cost_of(reply, self._price)
        reply.has_own_price = bool(self._price and self._price.is_own)
        meter.calls += 1
        meter.spent_usd += reply.cost_usd or 0
        if reply.cost_usd is not None:
            self._highest_cost = max(self._highest_cost or 0, reply.cost_usd)
            if meter.budget_usd is not None:
                self._surplus = max(self._surplus, reply.cost_usd - self._most(request)["usd"])
            return
        most = self._leave_unconfirmed(reply, request)
        if reply.ending not in ("complete", "cut"):
            # Like a time-out, a failure with no usage leaves the cost of the run known.
            reply.cost_usd = 0.0 if self._price or self._highest_cost is not None else None
        elif not self._is_bound(most) and meter.budget_usd is not None:
            meter.cannot_go_on = UserError(
                f"budget_usd cannot be kept: a reply of {self._config.title} came with "
                f"{'no token counts' if self._price else 'no cost'}.\n"
                "Give the model a price and have it report its usage, or run without budget_usd."
            )
        meter.unpriced_calls += reply.cost_usd is None

    def _leave_unconfirmed(self, reply: Reply, request: Request) -> dict[str, float]:
        most = reply.unconfirmed = self._most(request)
        self._meter.unconfirmed_usd += most["usd"]
        return most


async def _wait_despite_cancel(sending: asyncio.Future[Try]) -> None:
    """A call in flight is paid for, so it is recorded even when its job is being stopped."""
    while not sending.done():
        try:
            await asyncio.wait([sending])
        except asyncio.CancelledError:
            continue
    if not sending.cancelled():
        sending.exception()  # Marks a failure as seen.
