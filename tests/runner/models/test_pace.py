"""The adaptive limit, against simulated providers on a simulated clock."""

import asyncio
import random

import pytest

from runner.models import pace


class Clock:
    now = 0.0

    def __call__(self):
        return self.now

    async def sleep(self, seconds):
        self.now += max(seconds, 1e-6)


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(pace.asyncio, "sleep", clock.sleep)
    return clock


def drive(clock, accepts, calls, rpm=None, tpm=None, tokens=0):
    """Offer up to 500 calls a second. Gives the rate that was accepted, and the share refused."""

    async def run():
        limit = pace.Pace(rpm, tpm, clock)
        accepted = refused = 0
        while accepted < calls:
            await limit.wait(tokens)
            if accepts(clock.now):
                accepted += 1
            else:
                refused += 1
                limit.refused()
            clock.now += 0.002
        return accepted / clock.now, refused / (accepted + refused)

    return asyncio.run(run())


def bucket(rate, burst):
    level, last = burst, 0.0

    def accepts(now):
        nonlocal level, last
        level, last = min(burst, level + (now - last) * rate), now
        taken = level >= 1
        level -= taken
        return taken

    return accepts


def sliding(rate, seconds=1):
    recent = []

    def accepts(now):
        recent[:] = [time for time in recent if time > now - seconds]
        taken = len(recent) < rate * seconds
        recent.extend([now] * taken)
        return taken

    return accepts


@pytest.mark.parametrize("rate", [10, 40, 150])
@pytest.mark.parametrize("provider", [sliding, lambda r: bucket(r, r), lambda r: bucket(r, 2)])
def test_hidden_limit_is_found(clock, provider, rate):
    reached, refused = drive(clock, provider(rate), calls=rate * 120)
    assert reached >= 0.9 * rate
    assert refused < 0.05


def test_limit_for_a_minute_is_used(clock):
    reached, _ = drive(clock, sliding(2, seconds=60), calls=2400)
    assert reached >= 0.9 * 2


def test_refusals_that_ignore_our_pace_do_not_bring_it_to_a_crawl(clock):
    chance = random.Random(0)
    reached, _ = drive(clock, lambda now: chance.random() > 0.15, calls=30_000)
    assert reached > 300


def test_rpm_and_tpm_set_the_rate_outright(clock):
    assert drive(clock, lambda now: True, 200, rpm=600)[0] == pytest.approx(10, rel=0.02)
    clock.now = 0
    assert drive(clock, lambda now: True, 200, tpm=6000, tokens=50)[0] == pytest.approx(2, rel=0.02)
