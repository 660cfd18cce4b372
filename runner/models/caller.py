"""Everything between a job and a model: limits, the budget, retries and the record."""

import asyncio
import itertools
import math
import random
import time
from collections.abc import Callable
from dataclasses import dataclass

from runner.config.schema import ModelConfig
from runner.errors import BudgetSpentError, JobError, UserError
from runner.models.base import Model, Reply, Request
from runner.models.faults import CallError, raise_unless_worth_retrying
from runner.models.pace import LONGEST_WAIT, Pace
from runner.models.slots import Slots

_LONGEST_BACKOFF = 20
_WARM_UP_SECONDS = 0.7


@dataclass
class Meter:
    """What a sweep has used, and whether it may go on."""

    budget_usd: float | None = None
    earlier_usd: float = 0.0
    spent_usd: float = 0.0
    calls: int = 0
    unpriced_calls: int = 0
    retries: int = 0
    last_fault: str = ""
    cannot_record: OSError | None = None

    def add(self, reply: Reply) -> None:
        self.calls += 1
        self.spent_usd += reply.cost_usd or 0
        self.unpriced_calls += reply.cost_usd is None

    def affordable_calls(self) -> float:
        if self.budget_usd is None or not self.spent_usd:
            return math.inf
        return (self.budget_usd - self.earlier_usd - self.spent_usd) * self.calls / self.spent_usd

    def check(self) -> None:
        if self.cannot_record:
            raise self.cannot_record
        if self.budget_usd is None:
            return
        if self.unpriced_calls:
            raise UserError(
                "budget_usd cannot be kept: a reply came with no token counts.\n"
                "Have the model report its usage, or run without budget_usd."
            )
        if (total := self.earlier_usd + self.spent_usd) >= self.budget_usd:
            raise BudgetSpentError(
                f"the budget is spent: ${total:.4f} of budget_usd={self.budget_usd:g}.\n"
                "Nothing is lost. Raise budget_usd and run the same command to resume."
            )


@dataclass
class Lane:
    """The limits that all models of one provider share."""

    slots: Slots
    pace: Pace


class Caller:
    def __init__(self, model: Model, config: ModelConfig, lane: Lane, meter: Meter) -> None:
        self._model, self._config, self._lane, self._meter = model, config, lane, meter
        self._usual_tokens_out = 0.0
        self._is_warm: asyncio.Event | None = None

    async def call(self, request: Request, record: Callable[[Reply], None]) -> Reply:
        """A reply that has been recorded, or an error. A failed call never becomes a reply."""
        if self._is_warm:
            await self._is_warm.wait()
        elif self._config.kind == "litellm":
            # LiteLLM's first call is slow to leave. Others would pile up, and go in one burst.
            self._is_warm = asyncio.Event()
            asyncio.get_running_loop().call_later(_WARM_UP_SECONDS, self._is_warm.set)
        for retries in itertools.count():
            try:
                return await self._try(request, record)
            except CallError as error:
                raise_unless_worth_retrying(error, self._config)
                await asyncio.sleep(self._backoff(error, retries))
        raise AssertionError("unreachable")

    async def _try(self, request: Request, record: Callable[[Reply], None]) -> Reply:
        async with self._lane.slots:
            text = sum(len(str(message.get("content"))) for message in request.messages)
            tokens = text / 4 + self._usual_tokens_out
            sent = await self._lane.pace.wait(tokens)
            self._meter.check()
            sending = asyncio.ensure_future(self._send(request, record, tokens))
            try:
                return await asyncio.shield(sending)
            except asyncio.CancelledError:
                await _outlast(sending)
                raise
            except CallError as error:
                if error.status == 429:
                    self._lane.pace.refused(sent, error.retry_after)
                raise

    async def _send(
        self, request: Request, record: Callable[[Reply], None], tokens: float
    ) -> Reply:
        started = time.perf_counter()
        try:
            async with asyncio.timeout(self._config.timeout):
                reply = await self._model.complete(request)
        except TimeoutError:
            raise CallError(f"no reply within model.timeout={self._config.timeout:g} s") from None
        reply.latency_ms = round((time.perf_counter() - started) * 1000, 3)
        self._meter.add(reply)
        if self._is_warm:
            self._is_warm.set()
        try:
            record(reply)
        except OSError as error:
            self._meter.cannot_record = error  # Every further call would be paid for and lost.
            raise
        if reply.tokens_in is not None and reply.tokens_out is not None:
            self._lane.pace.charge(reply.tokens_in + reply.tokens_out - tokens)
            self._usual_tokens_out += (reply.tokens_out - self._usual_tokens_out) / 4
        return reply

    def _backoff(self, error: CallError, retries: int) -> float:
        if retries >= self._config.max_retries:
            raise JobError(f"{self._config.title} failed {retries + 1} times in a row: {error}")
        if (error.retry_after or 0) > LONGEST_WAIT:
            raise UserError(
                f"the provider of {self._config.title} asks us to wait {error.retry_after:.0f} s "
                f"({error}).\nRun the same command then, and it resumes."
            )
        self._meter.retries += 1
        self._meter.last_fault = str(error)
        backoff = min(_LONGEST_BACKOFF, self._config.retry_delay * 2.0 ** min(retries, 30))
        return max(error.retry_after or 0, backoff * random.uniform(0.6, 1))


async def _outlast(sending: asyncio.Future[Reply]) -> None:
    """A call in flight is paid for, so it is recorded even when its job is being stopped."""
    while not sending.done():
        try:
            await asyncio.wait([sending])
        except asyncio.CancelledError:
            continue
    if not sending.cancelled():
        sending.exception()  # Marks a failure as seen.
