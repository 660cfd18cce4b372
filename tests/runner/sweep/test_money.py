"""Budgets and dry runs."""

import asyncio
import random
import re

import pytest

from runner.errors import BudgetSpentError
from runner.models.budget import Meter
from tests.support.providers import WAIT, openai
from tests.support.server import completion, failure
from tests.support.sweeps import folders, results

JOB = ("episodes=2", "max_timesteps=5", "philosophers=3")
# A reply has 10 tokens, and may have 20.
A_CENT_A_CALL = ("model.price_in=0", "model.price_out=1000", "model.max_tokens=20")


def waits(call):
    return WAIT


def test_budget_is_a_ceiling_and_counts_earlier_starts(sweep, serve):
    server = serve(waits, latency=0.05)
    command = (*server.model, *JOB, *A_CENT_A_CALL, "episodes=10")
    done = sweep(*command, "budget_usd=0.5")
    assert (done.code, results(), len(server.calls)) == (2, [], 49)
    assert "budget is spent: $0.4900 of budget_usd=0.5. The next call could cost $0.02" in done.err
    assert server.most_in_flight > 1
    sweep(*command, "budget_usd=0.5")
    assert len(server.calls) == 49
    assert sweep(*command, "budget_usd=2").code == 0
    assert len(server.calls) == 150


@pytest.mark.parametrize("seed", range(20))
def test_no_mix_of_calls_passes_the_budget_or_stops_while_one_fits(seed):
    chance, meter, refused = random.Random(seed), Meter(budget_usd=10), []

    async def call(most):
        try:
            async with meter.reserve(most, is_bound=True):
                for _ in range(chance.randrange(5)):
                    await asyncio.sleep(0)
                meter.spent_usd += most * chance.random()
        except BudgetSpentError:
            refused.append(most)

    async def calls():
        tasks = [asyncio.create_task(call(chance.choice([0.1, 1, 4]))) for _ in range(80)]
        for task in chance.sample(tasks, 10):
            await asyncio.sleep(0)
            task.cancel()
        await asyncio.wait(tasks)

    asyncio.run(calls())
    assert 10 - min(refused) < meter.spent_usd <= 10


def test_budget_holds_where_a_server_bills_more_than_it_was_sent(sweep, serve):
    usage = {"prompt_tokens": 100_000, "completion_tokens": 1}
    server = serve(lambda call: completion(WAIT, usage=usage), latency=0.05)
    sweep(*server.model, "model.price_in=1", "model.price_out=0", "budget_usd=1")
    assert 8 <= len(server.calls) <= 10


def test_with_no_output_limit_the_models_maximum_is_reserved(sweep, serve):
    server = serve(openai)
    model = ("model=gpt-5.2", f"model.base_url={server.url}", "model.max_tokens=null")
    assert "could cost $1.79" in sweep(*model, "budget_usd=1").err
    assert server.calls == []


def test_replies_that_carry_their_cost_need_no_price_and_go_alone_at_the_end(sweep, serve):
    crowd = []

    def answer(call):
        crowd.append(server.in_flight)
        return openai(call, usage={"prompt_tokens": 9, "completion_tokens": 9, "cost": 0.03})

    server = serve(answer, latency=0.03)
    done = sweep(*server.model, "model.name=openrouter/lab/new", "budget_usd=1")
    assert len(server.calls) == 34
    assert (max(crowd) > 1, crowd[-3:]) == (True, [1, 1, 1])
    assert "the last one may overshoot" in done.err


def test_time_out_counts_against_the_budget_and_not_in_the_runs_cost(sweep, serve):
    server = serve(lambda call: asyncio.sleep(30) if call.number < 2 else WAIT)
    command = (*server.model, *JOB, *A_CENT_A_CALL, "model.retry_delay=0")
    done = sweep(*command, "budget_usd=0.05", "model.timeout=0.5")
    assert "$0.0400 for calls whose cost is unconfirmed" in done.err
    sweep(*command, "budget_usd=0.05")
    assert len(server.calls) == 2
    assert sweep(*command).code == 0
    assert results()[0]["metrics"]["total_cost_usd"] == pytest.approx(0.3)


def test_reply_with_no_usage_counts_at_its_worst_cost(sweep, serve):
    server = serve(lambda call: completion(WAIT, usage=False))
    for _ in range(2):
        sweep(*server.model, *JOB, *A_CENT_A_CALL, "budget_usd=0.1")
    assert len(server.calls) == 5


def test_budget_with_an_unknown_price_asks_for_one(sweep, serve):
    server = serve()
    done = sweep(*server.model, "budget_usd=5")
    assert (done.code, server.calls) == (2, [])
    assert "model.price_in" in done.err


def test_budget_asks_for_a_seats_price_by_that_seats_key(sweep, serve):
    server = serve()
    command = ["seats=[greedy,litellm,litellm]", "budget_usd=5"]
    for seat in ("roles.P1", "roles.P2"):
        command += [f"{seat}.name=openai/own-{seat[-1]}", f"{seat}.base_url={server.url}"]
    assert "roles.P1.price_in" in sweep(*command).err
    assert "roles.P2.price_in" in sweep(*command, "roles.P1.price_in=1", "roles.P1.price_out=1").err
    assert not server.calls


def test_dry_run_needs_no_key_and_writes_nothing(sweep, here):
    done = sweep("+experiment=sim5nc,seq5nc", "model=gpt-5.2", "dry_run=true", "tracking=true")
    assert "2 jobs, 2 to run: at most 3,600 model calls, and at most $" in done.out
    assert list(here.iterdir()) == []


def bound_of(done):
    return float(re.search(r"and at most \$([\d,.]+\d)", done.out)[1].replace(",", ""))


def test_dry_run_bounds_a_run_in_which_every_reply_takes_all_of_the_cap(sweep, serve):
    def answer(call):
        limit, prompt = call.body["max_tokens"], str(call.body["messages"])
        usage = {"prompt_tokens": len(prompt), "completion_tokens": limit}
        return completion(None, finish_reason="length", usage=usage)

    command = (*serve(answer).model, *JOB, "episodes=1", "model.price_in=1", "model.price_out=2")
    bound = bound_of(sweep(*command, "dry_run=true"))
    sweep(*command)
    assert 0.9 * bound < results()[0]["metrics"]["total_cost_usd"] <= bound


def test_dry_run_counts_reasoning_that_the_limit_leaves_out(sweep):
    done = sweep("model=grok-4.3", "model.max_tokens=10", *JOB, "dry_run=true")
    assert bound_of(done) > 30 * 1_000_000 * 2.5e-6


def test_dry_run_estimates_from_finished_runs(sweep, serve):
    command = (*serve(waits).model, *JOB, *A_CENT_A_CALL)
    sweep(*command)
    later = sweep(*command, "seeds=public", "dry_run=true").out
    assert "3 jobs, 2 to run" in later
    assert "Estimated from finished runs: $0.6000" in later


def test_dry_run_calls_an_unknown_price_unknown(sweep, serve):
    assert "at an unknown cost" in sweep(*serve().model, "dry_run=true").out


def test_spent_budget_lets_a_job_that_needs_no_call_finish(sweep, serve):
    command = (*serve(waits).model, *JOB, *A_CENT_A_CALL, "episodes=20", "max_timesteps=1")
    sweep(*command, "seed=1")
    (folders()[0] / "result.json").unlink()
    assert sweep(*command, "seed=0,1", "budget_usd=0.6").code == 2
    assert [result["config"]["seed"] for result in results()] == [1]


@pytest.mark.parametrize("first", [("abort", 0), ("stop", 0.001)])
def test_one_cheap_bill_lets_no_crowd_of_unpriced_calls_out(sweep, serve, first):
    def answer(call):
        reason, cost = ("stop", 0.05) if call.number else first
        return openai(
            call, reason, usage={"prompt_tokens": 9, "completion_tokens": 9, "cost": cost}
        )

    server = serve(answer, latency=0.05)
    sweep(*server.model, "model.name=openrouter/lab/new", "budget_usd=0.5")
    assert len(server.calls) == 11


@pytest.mark.parametrize("options", [[], ["model.params.extra_body.max_tokens=8000"]])
def test_limit_that_is_not_the_one_sent_is_not_trusted(sweep, serve, options):
    def answer(call):
        if refused := not options and call.body.keys() & {"max_tokens", "max_completion_tokens"}:
            return failure(400, f"Unsupported parameter: {min(refused)}")
        billed.append(8000 if billed else 10)
        return completion(WAIT, usage={"prompt_tokens": 9, "completion_tokens": billed[-1]})

    billed, server = [], serve(answer, latency=0.05)
    sweep(*server.model, *options, "model.price_in=0", "model.price_out=10", "budget_usd=0.5")
    assert sum(billed) * 1e-5 <= 0.5 + 0.08 * (not options)
