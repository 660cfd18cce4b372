"""Finding a provider's rate limit from its refusals.

A refusal shows that nothing of the allowance is left. So what was accepted between two refusals is
about what the provider allows, whether it counts by the second, by the minute or with a bucket.
"""

import math
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise, takewhile

_SECOND, _MINUTE = 1.0, 60.0
_NARROWEST, _WIDEST = math.log(1.03), math.log(2)
_CALLS_IN_A_CLIMB = 70
_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.25, 5.0
_DEAF_SECONDS = 2 * _MINUTE
# So many refused, of the last so many. A few stray refusals must not set the pace.
_SIGNS_OF_A_LIMIT, _SIGNS_WHILE_DEAF = ((5, 7), (10, 200)), ((32, 50),)


@dataclass(slots=True)
class Sent:
    time: float
    idle: float = 0.0
    """How much earlier it might have gone. Such time says nothing of the provider."""
    is_refused: bool = False


@dataclass
class _Climb:
    """From a rate that was accepted to one that was refused, and then on, ever faster.

    It ends in a refusal. So the seconds and the calls that it takes set the share refused.
    """

    start: float
    low: float
    high: float
    seconds: float
    calls: int = _CALLS_IN_A_CLIMB
    sent: int = 0

    def rate(self, now: float) -> float:
        width = min(max(math.log(self.high / self.low), _NARROWEST), _WIDEST)
        done = min((now - self.start) / self.seconds, self.sent / self.calls)
        beyond = _NARROWEST * max(0, done - 1) ** 3
        return self.low * math.exp(min(width * done + beyond, 20))


@dataclass
class _Outage:
    """The provider refuses everything. One call at a time finds out when that ends."""

    start: float
    next_probe: float
    probe: Sent | None = None


class RateLimit:
    def __init__(self) -> None:
        self._calls: deque[Sent] = deque()
        self._climb: _Climb | None = None
        self._outage: _Outage | None = None
        self._period = _SECOND
        """What the limit seems to be counted over."""
        self._lag = 0.15
        """How long a refusal takes to come back."""
        self._attempts: deque[tuple[float, int]] = deque(maxlen=10)
        """At each slowing down: the rate that was found, and the calls since the last."""
        self._last_refusal = self._long_outage_ended = self._deaf_until = -math.inf
        self._was_all_refused = False
        self._trust = 0.0
        """Grows with each call and shrinks with each refusal. It paces a start."""

    def per_second(self, now: float) -> float:
        # At first a hundred calls go out in under a second, unless a low limit shows itself.
        return self._climb.rate(now) if self._climb else 10 + 6 * self._trust

    def hold(self, now: float) -> float:
        """Seconds to wait before any call."""
        if (outage := self._outage) is None:
            return 0.0
        if outage.probe is None:
            return outage.next_probe - now
        # A reply may take minutes, so a probe counts as accepted once its refusal is overdue.
        if (doubt := outage.probe.time + 1.5 * self._lag + 0.01 - now) > 0:
            return doubt
        self._reopen(outage.start, outage.probe.time, now)
        return 0.0

    def shut_for(self, now: float) -> float:
        return now - self._outage.start if self._outage else 0.0

    def sent(self, now: float) -> Sent:
        call = Sent(now)
        if self._climb and not self._outage:
            due = max(self._calls[-1].time + 1 / self._climb.rate(now), self._climb.start)
            call.idle = max(0.0, now - due - 0.02)
        self._calls.append(call)
        self._trust += 1
        while self._calls[0].time < now - 2 * _MINUTE:
            self._calls.popleft()
        if self._outage:
            self._outage.probe = call
        elif self._climb:
            self._climb.sent += 1
        return call

    def refused(self, call: Sent, now: float, retry_after: float | None = None) -> None:
        call.is_refused = True
        self._trust *= 0.92
        outage, climb = self._outage, self._climb
        if climb or (outage and call is outage.probe):  # A burst mostly queues in this process.
            self._lag = (self._lag + min(now - call.time, _LONGEST_PAUSE)) / 2
        if outage:
            if call is outage.probe:
                pause = min(max((now - outage.start) / 2, _SHORTEST_PAUSE), _LONGEST_PAUSE)
                outage.probe, outage.next_probe = None, now + (retry_after or pause)
        elif climb is None:
            signs = _SIGNS_OF_A_LIMIT if now >= self._deaf_until else _SIGNS_WHILE_DEAF
            if any(self._refused_until(call, of) >= refused for refused, of in signs):
                began = min(self._accepted(call.time - _SECOND, call.time), default=call.time)
                self._outage = _Outage(call.time, max(began + _SECOND, now + (retry_after or 0)))
        elif call.time >= climb.start:  # An earlier call went at an earlier rate.
            self._react(climb, call.time, now, retry_after)

    def _react(self, climb: _Climb, refusal: float, now: float, retry_after: float | None) -> None:
        is_all_refused = not self._accepted(climb.start, refusal)
        if not is_all_refused:
            self._slow_down(climb, refusal, now)
        elif self._was_all_refused:
            pause = retry_after or max(_SHORTEST_PAUSE, 1 / climb.low)
            self._outage = _Outage(refusal, now + pause)
        else:
            climb.start, climb.sent = now, 0
        self._was_all_refused = is_all_refused

    def _slow_down(self, climb: _Climb, refusal: float, now: float) -> None:
        # A climb that nothing stopped may be far above what was really sent.
        lately = len(self._accepted(refusal - _SECOND, refusal))
        rate = min(climb.rate(refusal), 2 * max(lately, climb.low))
        longest = max(5 * self._period, 30 / rate)
        since = max(self._last_refusal, refusal - longest, self._calls[0].time)
        accepted = len(self._accepted(since, refusal))
        idle = sum(call.idle for call in self._since(since) if since < call.time <= refusal)
        allowed = min(max(accepted, 1) / max(refusal - since - idle, 1e-3), rate)
        if climb.sent > _CALLS_IN_A_CLIMB / 2:  # Then much of the shortfall is the climb's own.
            allowed = (allowed + rate) / 2
        self._climb_from(0.98 * allowed, math.sqrt(0.98 * allowed * rate), now)
        self._last_refusal = refusal
        self._attempts.append((allowed, climb.sent))
        if self._is_slowing_in_vain():
            self._climb, self._period, self._deaf_until = None, _SECOND, now + _DEAF_SECONDS
            self._attempts.clear()

    def _is_slowing_in_vain(self) -> bool:
        """Refusals that come at once, or at ever lower rates, are not about our pace."""
        rates, calls = zip(*self._attempts, strict=True)
        falls = [later < 0.97 * earlier for earlier, later in pairwise(rates[::3])]
        return falls == [True] * 3 or (len(calls) >= 5 and sum(calls[-5:]) < 40)

    def _reopen(self, shut: float, opened: float, now: float) -> None:
        self._outage, self._was_all_refused = None, False
        is_long = opened - shut > 3 * _SECOND + 2 * self._lag
        if self._climb and not is_long:
            self._climb.start, self._climb.sent = opened, 0
            return
        accepted = self._accepted(self._long_outage_ended if is_long else shut - _SECOND, opened)
        if is_long:
            self._period = _MINUTE if shut - self._long_outage_ended < 5 * _MINUTE else self._period
            self._long_outage_ended = opened
        self._last_refusal, self._climb = opened, None
        if accepted:
            rate = len(accepted) / (opened - min(accepted) if is_long else _SECOND)
            if is_long and self._period == _MINUTE:
                self._climb_from(rate, rate, now)
            else:  # This may be a burst's size, or a passing fault, and far below the limit.
                self._climb = _Climb(now, 0.97 * rate, 2 * rate, 1.5 * _SECOND, calls=4)

    def _climb_from(self, low: float, high: float, now: float) -> None:
        self._climb = _Climb(now, low, high, max(1.5 * self._period, 16 * self._lag))

    def _refused_until(self, last: Sent, of: int) -> int:
        earlier = (call for call in reversed(self._calls) if call.time <= last.time)
        return sum(call.is_refused for call in islice(earlier, of))

    def _accepted(self, since: float, until: float) -> list[float]:
        return [c.time for c in self._since(since) if c.time < until and not c.is_refused]

    def _since(self, time: float) -> Iterator[Sent]:
        return takewhile(lambda call: call.time >= time, reversed(self._calls))
