"""How many calls are in flight to one provider."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

USUAL, MOST = 100, 1600
_SLOWER = 1.5
_ROUNDS_OF_REST = 20


class Slots:
    """Doubles, from `least` up to `most`, for as long as that makes the provider no slower.

    A round is as many calls as there are slots, so it takes as long as a call does. A server that
    only queues the further calls takes twice as long, and so does one at its rate limit.
    """

    def __init__(
        self,
        least: int,
        most: int,
        longest_round: float = math.inf,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._most, self._longest_round, self._clock = most, longest_round, clock
        self._free = asyncio.Semaphore(least)
        self._size = self._wanted = least
        self._callers = self._ended = self._rest = 0
        self._round_began: float | None = None
        self._round_before = math.inf
        """Its seconds, if the slots have doubled since."""

    async def __aenter__(self) -> None:
        if self._round_began is None:
            self._round_began = self._clock()
        self._callers += 1
        try:
            await self._free.acquire()
        except asyncio.CancelledError:
            self._callers -= 1
            raise

    async def __aexit__(self, fault: object, *details: object) -> None:
        self._callers -= 1
        self._ended += fault is None
        if self._ended >= self._wanted:
            self._end_round()
        change = max(self._wanted - self._size, -1)
        self._size += change
        for _ in range(1 + change):
            self._free.release()

    def failed(self) -> None:
        """The call that is about to leave its slot does not count towards a round."""
        self._ended -= 1

    def _end_round(self) -> None:
        now, before = self._clock(), self._round_before
        seconds = now - (now if self._round_began is None else self._round_began)
        self._round_began, self._ended, self._round_before = now, 0, math.inf
        if self._callers < self._wanted:
            return  # The slots held nobody up.
        if seconds > _SLOWER * before:
            self._wanted, self._rest = self._wanted // 2, _ROUNDS_OF_REST
        elif self._rest:
            self._rest -= 1
        elif 2 * self._wanted <= self._most and seconds <= self._longest_round:
            self._wanted, self._round_before = 2 * self._wanted, seconds


class Gate:
    """Lets a call be the only one in flight."""

    def __init__(self) -> None:
        self._door = asyncio.Lock()
        self._inside = 0
        self._is_empty = asyncio.Event()
        self._is_empty.set()

    @asynccontextmanager
    async def together(self) -> AsyncIterator[None]:
        async with self._door:
            self._inside += 1
            self._is_empty.clear()
        try:
            yield
        finally:
            self._inside -= 1
            if not self._inside:
                self._is_empty.set()

    @asynccontextmanager
    async def alone(self) -> AsyncIterator[None]:
        async with self._door:
            await self._is_empty.wait()
            yield
