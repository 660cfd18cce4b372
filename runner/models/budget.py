"""What a sweep has spent, and the ceiling that `budget_usd` puts on it."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from runner.errors import BudgetSpentError

_ROUNDING = 1e-9


@dataclass(eq=False)
class _Claim:
    usd: float
    is_bound: bool
    admitted: asyncio.Future[None]


@dataclass
class Meter:
    budget_usd: float | None = None
    earlier_usd: float = 0.0
    spent_usd: float = 0.0
    unconfirmed_usd: float = 0.0
    """The most that calls with no usage, such as those that timed out, can have cost."""
    calls: int = 0
    unpriced_calls: int = 0
    retries: int = 0
    last_fault: str = ""
    cannot_go_on: Exception | None = None
    _waiting: deque[_Claim] = field(default_factory=deque)
    _in_flight: set[_Claim] = field(default_factory=set)
    _reserved_usd: float = 0.0

    @property
    def used_usd(self) -> float:
        return self.earlier_usd + self.spent_usd + self.unconfirmed_usd

    @asynccontextmanager
    async def reserve(self, usd: float, is_bound: bool) -> AsyncIterator[None]:
        """Wait until a call's worst cost fits. A cost that is only a guess goes alone at the end.

        Raises `BudgetSpentError` once it does not fit, and no call in flight can make room.
        """
        claim = _Claim(usd, is_bound, asyncio.get_running_loop().create_future())
        self._waiting.append(claim)
        self._admit()
        try:
            await claim.admitted
            yield
        finally:
            if claim in self._in_flight:
                self._in_flight.remove(claim)
                self._reserved_usd -= usd
            self._admit()

    def _admit(self) -> None:
        refused = []
        while self._waiting:
            claim = self._waiting[0]
            if claim.admitted.cancelled():
                pass
            elif self._fits(claim):
                self._in_flight.add(claim)
                self._reserved_usd += claim.usd
                claim.admitted.set_result(None)
            elif self._in_flight:
                break
            else:  # A cheaper call behind it may still fit.
                refused.append(claim)
            self._waiting.popleft()
        if self._in_flight:
            self._waiting.extendleft(reversed(refused))
        else:
            for claim in refused:
                claim.admitted.set_exception(self._spent(claim))

    def _fits(self, claim: _Claim) -> bool:
        assert self.budget_usd is not None
        left = self.budget_usd - self.used_usd - self._reserved_usd
        if claim.is_bound:
            return claim.usd <= max(left, 0) + _ROUNDING
        return left > _ROUNDING and (claim.usd <= left or not self._in_flight)

    def _spent(self, claim: _Claim) -> BudgetSpentError:
        said = f"the budget is spent: ${self.used_usd:.4f} of budget_usd={self.budget_usd:g}"
        if self.unconfirmed_usd:
            said += f", with ${self.unconfirmed_usd:.4f} for calls whose cost is unconfirmed"
        if claim.is_bound:
            said += f". The next call could cost ${claim.usd:.4f}"
        else:
            said += ". No bound on a call's cost can be had, so the last one may overshoot"
        return BudgetSpentError(
            f"{said}.\nNothing is lost. Raise budget_usd and run the same command to resume."
        )
