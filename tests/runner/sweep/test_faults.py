"""A seeded fault suite for both benchmarks. FAULT_KILLS=50 makes it the long one."""

import asyncio
import json
import os
import random
import shutil
import sqlite3
import time
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path

import docker
import pytest
from aiohttp import web

from runner.tracking.__main__ import fill
from tests.runner.sweep.players import BOTH, Team, outcomes
from tests.runner.team.support import our_containers
from tests.support.disks import small_disk
from tests.support.server import DROP, failure
from tests.support.sweeps import finish, results, start, wait_until

KILLS = int(os.environ.get("FAULT_KILLS", "2"))
IN_FLIGHT = 4


@pytest.fixture(params=BOTH)
def benchmark(request, here):
    return request.param


@pytest.fixture
def clean(benchmark, sweep, serve):
    """The results of an unbroken sweep, and the number of calls that it made."""
    server = serve(benchmark.answer)
    assert sweep(*command(benchmark, server), "output_dir=clean").code == 0
    return outcomes("clean"), len(server.calls)


def command(benchmark, server):
    seeds = f"seed=range({max(benchmark.seeds, KILLS // 4)})"
    return (*server.model, "model.server=same", *benchmark.jobs, seeds, f"concurrency={IN_FLIGHT}")


def tracked(here):
    from mlflow import MlflowClient

    runs = MlflowClient(f"sqlite:///{here}/mlflow.db").search_runs(["1"], "tags.status = 'ok'")
    return sorted((run.data.tags["coordbench.run_id"], run.info.status) for run in runs)


def each_once():
    return sorted((result["run_id"], "FINISHED") for result in results())


def test_kills_at_random_moments_lose_only_the_calls_in_flight(
    benchmark, clean, serve, sweep, here, empty_store
):
    shutil.copy(empty_store, here / "mlflow.db")
    expected, calls = clean
    server, chance = serve(benchmark.answer, latency=0.03), random.Random(0)
    for kills, moment in enumerate(sorted(chance.sample(range(1, calls), KILLS)), 1):
        process = start(*command(benchmark, server))

        def is_time(moment=moment, process=process):
            asked = {call.body["seed"] for call in server.calls}
            return len(asked) >= moment or process.poll() is not None

        wait_until(is_time)
        time.sleep(chance.uniform(0, 0.06))
        process.kill()
        finish(process)
        repeats = Counter(call.body["seed"] for call in server.calls)
        assert repeats.total() - len(repeats) <= IN_FLIGHT * (kills - 1)
    assert sweep(*command(benchmark, server), "tracking=true").code == 0
    assert outcomes() == expected
    assert len(server.calls) <= calls + IN_FLIGHT * KILLS
    assert tracked(here) == each_once()


def test_a_third_of_the_replies_failing_changes_no_result(benchmark, clean, serve, sweep):
    faults = [
        lambda: failure(429, headers={"Retry-After": "0"}),
        lambda: failure(500),
        lambda: asyncio.sleep(30),
        lambda: DROP,
        lambda: web.Response(text='{"choi', content_type="application/json"),
    ]
    tries = Counter()

    def unreliable(call):
        tries[seed := call.body["seed"]] += 1
        chance = random.Random(f"{seed}:{tries[seed]}")
        return chance.choice(faults)() if chance.random() < 1 / 3 else benchmark.answer(call)

    server = serve(unreliable)
    impatient = ("model.timeout=1", "model.retry_delay=0.001", "concurrency=50")
    assert sweep(*command(benchmark, server), *impatient).code == 0
    assert outcomes() == clean[0]
    assert len(server.calls) > 1.15 * clean[1]


def test_two_sweeps_in_one_empty_folder_pay_for_each_job_once(benchmark, clean, serve, here):
    server = serve(benchmark.answer, latency=0.05)
    both = [start(*command(benchmark, server)) for _ in range(2)]
    assert [finish(process).code for process in both] == [0, 0]
    assert (outcomes(), len(server.calls)) == clean
    assert tracked(here) == each_once()


def test_locked_mlflow_holds_up_no_sweep_and_one_command_fills_it(
    benchmark, clean, serve, sweep, here, empty_store, monkeypatch
):
    monkeypatch.setattr("runner.tracking.writer._PATIENCE_SECONDS", 8)
    shutil.copy(empty_store, here / "mlflow.db")
    with closing(sqlite3.connect(here / "mlflow.db")) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        done = sweep(*command(benchmark, serve(benchmark.answer)), "tracking=true")
    assert (done.code, outcomes()) == (0, clean[0])
    assert f"MLflow lacks {len(results())} runs" in done.err
    assert "python -m runner.tracking outputs" in done.err
    assert tracked(here) == []
    assert fill(Path("outputs"), "coordbench") == 0
    assert tracked(here) == each_once()


def test_full_disk_gives_a_clear_error_and_resumes(benchmark, clean, serve, sweep, here):
    def fill_the_disk_midway(call):
        if call.number == clean[1] // 2:
            with suppress(OSError), (here / "outputs/ballast").open("wb", buffering=0) as ballast:
                while True:
                    ballast.write(bytes(4096))
        return benchmark.answer(call)

    server = serve(fill_the_disk_midway)
    with small_disk(here / "outputs", megabytes=20):
        done = sweep(*command(benchmark, server))
        assert done.code == 2
        assert "Free some space" in done.err
        assert all(outcome in clean[0] for outcome in outcomes())
        (here / "outputs/ballast").unlink()
        assert sweep(*command(benchmark, server)).code == 0
        assert outcomes() == clean[0]
    assert len(server.calls) <= clean[1] + IN_FLIGHT


@pytest.mark.docker
@pytest.mark.parametrize("benchmark", [Team])
def test_container_killed_from_outside_is_an_error_and_resumes(benchmark, clean, serve, sweep):
    killed = []

    def kill_once(call):
        said = json.dumps(call.body["messages"])
        if "echo 1 >>" in said and not killed:
            killed.extend(our_containers(os.getpid()))
            for container in killed:
                with suppress(docker.errors.APIError):  # A Planner's may be going already.
                    docker.from_env().api.kill(container)
        return benchmark.answer(call)

    server = serve(kill_once)
    done = sweep(*command(benchmark, server))
    assert done.code == 1
    assert "container" in done.err
    assert "has no score" in done.err
    assert all(result["metrics"] == {} for result in results() if result["status"] == "error")
    assert sweep(*command(benchmark, server)).code == 0
    assert (outcomes(), len(server.calls)) == clean
