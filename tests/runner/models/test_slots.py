"""The number of calls in flight, against simulated servers on a simulated clock."""

import asyncio
import heapq
import itertools
import random

from runner.models.slots import Slots


def in_flight(latency, calls=20_000, callers=3000, least=100, most=1600, **options):
    """The number in flight as each call ends. `latency` takes that number as a call starts."""
    now, ends, seen, order = 0.0, [], [], itertools.count()

    async def caller(slots):
        while True:
            async with slots:
                ended = asyncio.get_running_loop().create_future()
                heapq.heappush(ends, (now + latency(len(ends) + 1), next(order), ended))
                await ended

    async def run():
        nonlocal now
        slots = Slots(least, most, clock=lambda: now, **options)
        tasks = [asyncio.create_task(caller(slots)) for _ in range(callers)]
        for _ in range(calls):
            await asyncio.sleep(0)
            await asyncio.sleep(0)
            seen.append(len(ends))
            now, _, ended = heapq.heappop(ends)
            ended.set_result(None)
        for task in tasks:
            task.cancel()

    asyncio.run(run())
    return seen


def test_slots_grow_while_the_provider_keeps_up():
    chance = random.Random(0)
    seen = in_flight(lambda _: chance.lognormvariate(1, 0.6), calls=5000)
    assert (seen[0], max(seen), seen[-1]) == (100, 1600, 1600)


def test_server_that_only_queues_more_calls_is_not_flooded():
    seen = in_flight(lambda calls: max(1, calls / 8))
    assert max(seen) <= 400
    assert sum(seen) / len(seen) < 150


def test_slots_do_not_grow_where_calls_could_time_out():
    assert max(in_flight(lambda _: 70, calls=1000, longest_round=60)) == 100


def test_a_number_that_the_user_gives_is_kept():
    assert set(in_flight(lambda _: 1, calls=500, least=7, most=7)) == {7}
