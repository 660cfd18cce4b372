"""How fast calls may go to one provider."""

import asyncio
import time
from collections.abc import Callable

_SHORTEST_WINDOW, _LONGEST_WINDOW, _CALLS_IN_A_WINDOW = 1.0, 5.0, 20
_SLOWEST = 0.2
_PATIENCE = 4


class LearnedRate:
    """Finds a provider's limit from its refusals: go just under what it accepted, then creep up."""

    def __init__(self, now: float) -> None:
        self.per_second: float | None = None
        self._start = now
        self._sent = self._refused = 0
        self._streak = 0
        """Windows in a row that were clean (above 0) or had refusals (below 0)."""
        self._deaf_until = self._last_clean = 0.0
        self._is_searching = False

    def sent(self, now: float) -> None:
        if not self._sent:
            self._start = now
        self._sent += 1

    def refused(self) -> None:
        self._refused += 1

    def hold(self, now: float) -> float:
        """Seconds to wait before any call, while the first refusals are still being counted."""
        age = now - self._start
        enough = self.per_second is None or self._is_searching or self._sent >= _CALLS_IN_A_WINDOW
        if age >= _LONGEST_WINDOW or (age >= _SHORTEST_WINDOW and enough):
            self._close_window(now)
        elif self._refused and self.per_second is None and now >= self._deaf_until:
            return _SHORTEST_WINDOW - age
        return 0.0

    def _close_window(self, now: float) -> None:
        sent, refused, seconds = self._sent, self._refused, now - self._start
        self._start, self._sent, self._refused = now, 0, 0
        if not refused:
            self._speed_up(sent / seconds)
        elif refused > sent / 2:
            self._streak, self._last_clean = 0, 0.0
            self._slow_down(sent - refused, seconds)
            self._is_searching = True  # So few got through that they say little of the limit.
        elif self._streak <= -_PATIENCE:
            # Slowing down did not help, so these refusals are not about our pace.
            self.per_second, self._streak, self._deaf_until = None, 0, now + 30
        elif now >= self._deaf_until:
            self._streak, self._is_searching = min(self._streak, 0) - 1, self.per_second is None
            self._slow_down(sent - refused, seconds)

    def _speed_up(self, used: float) -> None:
        self._streak = max(self._streak, 0) + 1
        if self.per_second and used >= self.per_second / 2:
            self._last_clean = self.per_second
            creep = 0.0025 * 2 ** min(self._streak, 7)
            self.per_second *= 1.5 if self._is_searching else 1 + creep

    def _slow_down(self, accepted: int, seconds: float) -> None:
        if self.per_second is None:
            seconds = min(seconds, _SHORTEST_WINDOW)
        floor = max(
            (self.per_second or 4) / (2 if accepted else 8), 0.98 * self._last_clean, _SLOWEST
        )
        self.per_second, self._last_clean = max(0.98 * accepted / seconds, floor), 0.0


class Pace:
    """Lets calls out one at a time, in order, no faster than the learned rate, `rpm` and `tpm`."""

    def __init__(
        self, rpm: float | None, tpm: float | None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._rpm, self._tpm, self._clock = rpm, tpm, clock
        self._learned = LearnedRate(clock())
        self._next_call = self._next_tokens = 0.0
        self._queue = asyncio.Lock()

    async def wait(self, tokens: float) -> None:
        async with self._queue:
            while (delay := self._delay()) > 0:
                await asyncio.sleep(min(delay, 1))
            now = self._clock()
            self._learned.sent(now)
            rates = [rate for rate in (self._learned.per_second, (self._rpm or 0) / 60) if rate]
            if rates:
                # A late wake-up is made good, but idle time buys no burst.
                self._next_call = max(self._next_call, now - 0.02) + 1 / min(rates)
            self._next_tokens = max(self._next_tokens, now - 0.02)
            self.charge(tokens)

    def charge(self, tokens: float) -> None:
        """Count tokens against `tpm`. A negative number gives back what an estimate overstated."""
        if self._tpm:
            self._next_tokens += tokens * 60 / self._tpm

    def refused(self) -> None:
        self._learned.refused()

    def _delay(self) -> float:
        now = self._clock()
        return max(self._learned.hold(now), self._next_call - now, self._next_tokens - now)
