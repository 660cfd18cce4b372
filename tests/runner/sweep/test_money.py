"""Budgets and dry runs."""

import re

from tests.support.sweeps import results

JOB = ("episodes=2", "max_timesteps=5", "philosophers=3")
A_CENT_A_CALL = ("model.price_in=100", "model.price_out=0")


def waits(call):
    return "ACTION: WAIT"


def test_budget_stops_cleanly_and_counts_earlier_starts(sweep, serve):
    server = serve(waits)
    command = (*server.model, *JOB, *A_CENT_A_CALL, "concurrency=2")
    done = sweep(*command, "budget_usd=0.095")
    assert (done.code, results()) == (2, [])
    assert "budget is spent" in done.err
    paid = len(server.calls)
    assert 10 <= paid <= 11
    sweep(*command, "budget_usd=0.095")
    assert len(server.calls) == paid
    assert sweep(*command, "budget_usd=1").code == 0
    assert len(server.calls) == 30


def test_budget_with_an_unknown_price_asks_for_one(sweep, serve):
    server = serve()
    done = sweep(*server.model, "budget_usd=5")
    assert (done.code, server.calls) == (2, [])
    assert "model.price_in" in done.err


def test_dry_run_needs_no_key_and_writes_nothing(sweep, here):
    done = sweep("+experiment=sim5nc,seq5nc", "model=gpt-5.2", "dry_run=true", "tracking=true")
    assert "2 jobs, 2 to run: at most 3,600 model calls, and at most $" in done.out
    assert list(here.iterdir()) == []


def test_dry_run_bounds_the_real_run_and_then_estimates_from_it(sweep, serve):
    server = serve(waits)
    command = (*server.model, *JOB, *A_CENT_A_CALL)
    bound = re.search(
        r"at most (\d+) model calls, and at most \$([\d.]+\d)", sweep(*command, "dry_run=true").out
    )
    sweep(*command)
    assert len(server.calls) == int(bound[1])
    assert results()[0]["metrics"]["total_cost_usd"] <= float(bound[2])
    later = sweep(*command, "seeds=public", "dry_run=true").out
    assert "3 jobs, 2 to run" in later
    assert "Estimated from finished runs: $0.6000" in later


def test_dry_run_calls_an_unknown_price_unknown(sweep, serve):
    assert "at an unknown cost" in sweep(*serve().model, "dry_run=true").out
