"""How fast calls may go to one provider."""

import asyncio
import math
import time
from collections.abc import Callable

from runner.errors import UserError
from runner.models.rate_limit import RateLimit, Sent

LONGEST_WAIT = 900
"""Seconds. Rather than wait longer for a provider, a sweep stops and can be resumed."""


class Throttle:
    """Lets calls out one at a time, in order, no faster than the learned rate, `rpm` and `tpm`."""

    def __init__(
        self, rpm: float | None, tpm: float | None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._rpm, self._tpm, self._clock = rpm, tpm, clock
        self._limit = RateLimit()
        self._next_call = self._next_tokens = 0.0
        self._queue = asyncio.Lock()

    async def wait(self, tokens: float) -> Sent:
        async with self._queue:
            while (delay := self._delay()) > 0:
                await asyncio.sleep(min(delay, 1))
            now = self._clock()
            if self._limit.shut_for(now) > LONGEST_WAIT:
                raise UserError(
                    f"the provider has refused every call for {LONGEST_WAIT // 60} minutes (429).\n"
                    "Check your account's limits, then run the same command to resume."
                )
            call = self._limit.sent(now)
            rate = min(self._limit.per_second(now), self._rpm / 60 if self._rpm else math.inf)
            # A late wake-up is made good, but idle time buys no burst.
            self._next_call = max(self._next_call, now - 0.02) + 1 / rate
            self._next_tokens = max(self._next_tokens, now - 0.02)
            self.charge(tokens)
            return call

    def charge(self, tokens: float) -> None:
        """Count tokens against `tpm`. A negative number gives back what an estimate overstated."""
        if self._tpm:
            self._next_tokens += tokens * 60 / self._tpm

    def refused(self, call: Sent, retry_after: float | None = None) -> None:
        # The provider's other models may be free, so a long wait is for the refused call alone.
        self._limit.refused(call, self._clock(), retry_after and min(retry_after, 60))

    def _delay(self) -> float:
        now = self._clock()
        return max(self._limit.hold(now), self._next_call - now, self._next_tokens - now)
