"""A seeded fault suite for both benchmarks. FAULT_KILLS=50 makes it the long one."""

import asyncio
import json
import os
import random
import resource
import shutil
import time
from collections import Counter
from pathlib import Path

import pytest
from aiohttp import web

from tests.runner.team.support import FIXTURES, attest, run, send
from tests.support.server import DROP, by_seed, completion, failure
from tests.support.sweeps import behaviour, finish, results, start, wait_until

KILLS = int(os.environ.get("FAULT_KILLS", "2"))
IN_FLIGHT = 4


class Table:
    answer = staticmethod(by_seed)
    jobs = ("episodes=2", "max_timesteps=6", "philosophers=3", f"seed=range({max(3, KILLS // 4)})")


class Team:
    tiny = ("task=S1_tiny", f"tasks_dir={FIXTURES / 'suite'}")
    jobs = (*tiny, "condition=full", f"seed=range({max(2, KILLS // 4)})")

    @staticmethod
    def answer(call):
        """Each command adds a line to a file, so one that ran twice shows in the work."""
        turn = sum(message["role"] == "assistant" for message in call.body["messages"])
        tools = {tool["function"]["name"] for tool in call.body["tools"]}
        if turn == 4:
            return "DONE"
        step = send("all", f"Message {turn}.")
        if "run" in tools:
            step = run(f"echo {turn} >> steps.txt")
        elif "write" in tools and turn == 2:
            step = attest()
        function = {"name": step["name"], "arguments": json.dumps(step["args"])}
        calls = [{"id": f"call{turn}", "type": "function", "function": function}]
        return completion(None, finish_reason="tool_calls", tool_calls=calls)


@pytest.fixture(params=[Table, pytest.param(Team, marks=pytest.mark.docker)])
def benchmark(request, here):
    return request.param


@pytest.fixture
def clean(benchmark, sweep, serve):
    """The results of an unbroken sweep, and the number of calls that it made."""
    server = serve(benchmark.answer)
    assert sweep(*command(benchmark, server), "output_dir=clean").code == 0
    return outcomes("clean"), len(server.calls)


def command(benchmark, server):
    return (*server.model, "model.server=same", *benchmark.jobs, f"concurrency={IN_FLIGHT}")


def outcomes(output_dir="outputs"):
    found = []
    for path in sorted(Path(output_dir).glob("*/*/result.json")):
        result, work = json.loads(path.read_text()), path.with_name("work.json")
        found.append((behaviour(result), work.read_text() if work.exists() else None))
    return found


def test_kills_at_random_moments_lose_only_the_calls_in_flight(
    benchmark, clean, serve, sweep, here, empty_store
):
    from mlflow import MlflowClient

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
    runs = MlflowClient(f"sqlite:///{here}/mlflow.db").search_runs(["1"], "tags.status = 'ok'")
    tracked = sorted((run.data.tags["coordbench.run_id"], run.info.status) for run in runs)
    assert tracked == sorted((result["run_id"], "FINISHED") for result in results())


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
    from mlflow import MlflowClient

    server = serve(benchmark.answer, latency=0.05)
    both = [start(*command(benchmark, server)) for _ in range(2)]
    assert [finish(process).code for process in both] == [0, 0]
    assert (outcomes(), len(server.calls)) == clean
    runs = MlflowClient(f"sqlite:///{here}/mlflow.db").search_runs(["1"], "tags.status = 'ok'")
    assert len(runs) == len(results())


def test_full_disk_gives_a_clear_error_and_resumes(benchmark, clean, serve, sweep):
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (6000, 6000))

    server = serve(benchmark.answer)
    done = finish(start(*command(benchmark, server), "tracking=false", preexec_fn=small_disk))
    assert done.code == 2
    assert "Free some space" in done.err
    assert "Traceback" not in done.err
    assert all(outcome in clean[0] for outcome in outcomes())
    assert sweep(*command(benchmark, server)).code == 0
    assert outcomes() == clean[0]
    assert len(server.calls) <= clean[1] + IN_FLIGHT
