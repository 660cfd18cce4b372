"""The adaptive limit, against simulated providers on a simulated clock."""

import asyncio
import itertools
import random
from collections import Counter, deque

import pytest

from runner.errors import UserError
from runner.models import throttle

IN_FLIGHT, LATENCY = 100, 0.3


class Clock:
    def __init__(self):
        self.now, self.due = 0.0, deque()

    def __call__(self):
        return self.now

    async def sleep(self, seconds):
        until = self.now + max(seconds, 1e-6)
        while self.due and self.due[0][0] <= until:
            self.now, happen = self.due.popleft()
            happen()
        self.now = until


@pytest.fixture
def drive(monkeypatch):
    """Offers up to 333 calls a second. Gives the rate that was accepted, and the share refused."""

    async def run(accepts, seconds, lag=0.003, tokens=0, rpm=None, tpm=None, retry_after=None):
        clock, verdicts = Clock(), Counter()
        monkeypatch.setattr(throttle.asyncio, "sleep", clock.sleep)
        limit = throttle.Throttle(rpm, tpm, clock)
        while clock.now < seconds:
            call = await limit.wait(tokens)
            verdicts[is_accepted := accepts(clock.now)] += 1
            if not is_accepted:
                wait = retry_after and retry_after(clock.now)
                clock.due.append((clock.now + lag, lambda c=call, w=wait: limit.refused(c, w)))
            await clock.sleep(LATENCY / IN_FLIGHT)
        return verdicts[True] / clock.now, verdicts[False] / verdicts.total()

    return lambda *args, **options: asyncio.run(run(*args, **options))


def bucket(rate, seconds):
    level, last = (burst := max(2, rate * seconds)), 0.0

    def accepts(now):
        nonlocal level, last
        level, last = min(burst, level + (now - last) * rate), now
        taken = level >= 1
        level -= taken
        return taken

    return accepts


def sliding(rate, seconds):
    recent = deque()

    def accepts(now):
        while recent and recent[0] <= now - seconds:
            recent.popleft()
        taken = len(recent) < rate * seconds
        recent.extend([now] * taken)
        return taken

    return accepts


def fixed(rate, seconds):
    asked = Counter()

    def accepts(now):
        asked[window := (now / seconds + 0.37) // 1] += 1
        return asked[window] <= rate * seconds

    return accepts


LAGS = pytest.mark.parametrize("lag", [0.003, 0.15])


@LAGS
@pytest.mark.parametrize("rate", [1, 3, 10, 40, 150])
@pytest.mark.parametrize(
    ("provider", "seconds"), [(sliding, 1), (fixed, 1), (bucket, 1), (bucket, 0)]
)
def test_hidden_limit_for_a_second_is_found(drive, provider, seconds, rate, lag):
    reached, refused = drive(provider(rate, seconds), max(120, 600 / rate), lag)
    assert reached >= 0.9 * rate
    assert refused < 0.05


@LAGS
@pytest.mark.parametrize("rate", [5, 40])
@pytest.mark.parametrize("provider", [sliding, fixed, bucket])
def test_hidden_limit_for_a_minute_is_found(drive, provider, rate, lag):
    reached, refused = drive(provider(rate, 60), 900, lag)
    assert reached >= 0.9 * rate
    assert refused < 0.05


def test_retry_after_holds_back_every_call_to_that_provider(drive):
    def refused(**options):
        reached, share = drive(lambda now: now > 40, 41, **options)
        return round(reached * 41 * share / (1 - share))

    assert refused(retry_after=lambda now: 40.1 - now) <= 6
    assert refused() > 15


def test_limit_that_rises_is_followed(drive):
    before, after = sliding(10, 1), sliding(100, 1)
    reached, _ = drive(lambda now: before(now) if now < 60 else after(now), 360)
    assert reached > 0.8 * (60 * 10 + 300 * 100) / 360


@pytest.mark.parametrize("start", [0, 20])
def test_pace_is_regained_after_an_outage(drive, start):
    reached, _ = drive(lambda now: not start <= now < start + 30, 200)
    assert reached > 0.9 * 333 * 170 / 200


@pytest.mark.parametrize("share", [0.01, 0.07, 0.15])
def test_refusals_that_ignore_our_pace_do_not_bring_it_to_a_crawl(drive, share):
    chance = random.Random(0)
    reached, _ = drive(lambda now: chance.random() > share, 120)
    assert reached > 0.75 * 333 * (1 - share)


@pytest.mark.parametrize("seed", range(6))
def test_even_a_third_refused_at_random_leaves_a_good_pace(drive, seed):
    chance = random.Random(seed)
    assert drive(lambda now: chance.random() > 1 / 3, 90)[0] > 60


def test_stray_refusals_among_the_first_calls_do_not_set_the_pace(drive):
    numbers = itertools.count(1)
    assert drive(lambda now: next(numbers) not in (1, 3, 4, 7, 9), 10)[0] > 300


def test_provider_that_refuses_everything_stops_the_sweep(drive):
    with pytest.raises(UserError, match="refused every call for 15 minutes"):
        drive(lambda now: False, 1000)


def test_rpm_and_tpm_set_the_rate_outright(drive):
    assert drive(lambda now: True, 20, rpm=600)[0] == pytest.approx(10, rel=0.02)
    assert drive(lambda now: True, 100, tpm=6000, tokens=50)[0] == pytest.approx(2, rel=0.02)
