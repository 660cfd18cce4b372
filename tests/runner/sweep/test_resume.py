"""No paid work is lost, and none is paid for twice."""

import asyncio
import json
import signal
from collections import Counter

import pytest

from tests.support.server import by_seed
from tests.support.sweeps import behaviour, entries, finish, folders, results, start, wait_until

JOB = ("episodes=4", "max_timesteps=6", "philosophers=3", "tracking=false")


def seeds(server):
    return Counter(call.body["seed"] for call in server.calls)


def test_finished_run_is_skipped_and_that_is_said(sweep, serve):
    server = serve()
    first = sweep(*server.model, *JOB)
    stored, server.calls = results(), []
    second = sweep(
        *server.model, *JOB, "concurrency=3", "model.timeout=9", "model.api_key=another-key"
    )
    assert (server.calls, results()) == ([], stored)
    assert "1 skipped as already finished" in second.out
    assert first.out.splitlines()[:5] == second.out.splitlines()[:5]


@pytest.mark.parametrize(
    "change",
    [
        "model.temperature=0",
        "model.name=openai/b",
        "model.params.top_p=0.5",
        "prompt=minimal",
        "seed=1",
        "repeat=1",
        "tie_break=symmetric",
        "parser=legacy",
    ],
)
def test_changed_content_is_another_run(sweep, serve, change):
    server = serve()
    for extra in ([], [change]):
        sweep(*server.model, "episodes=1", "max_timesteps=1", *extra)
    assert (len(results()), len(server.calls)) == (2, 10)


def test_another_server_is_another_model_unless_it_is_named_as_the_same(sweep, serve):
    first, second = serve(), serve()
    sweep(*first.model, *JOB)
    sweep(*second.model, *JOB, f"model.server={first.url}")
    assert second.calls == []
    sweep(*second.model, *JOB)
    assert len(results()) == 2


def test_more_episodes_pay_only_for_the_new_ones_and_fewer_lose_nothing(sweep, serve):
    server = serve()
    sweep(*server.model, *JOB, "episodes=2")
    sweep(*server.model, *JOB)
    fewer = sweep(*server.model, *JOB, "episodes=3")
    (result,) = results()
    assert set(seeds(server).values()) == {1}
    assert result["metrics"]["num_episodes"] == result["config"]["episodes"] == 4
    assert "first 3 of the 4 stored episodes" in fewer.out


def test_fresh_opens_an_attempt_unless_one_is_unfinished(sweep):
    sweep("model=random", *JOB)
    sweep("model=random", *JOB, "fresh=true")
    (folders()[1] / "result.json").unlink()
    sweep("model=random", *JOB, "fresh=true")
    assert [result["attempt"] for result in results()] == [1, 2]


@pytest.mark.parametrize("torn", [b'{"format_version": 1, "posi', b"\0\0\0\0", b'{"a": \n'])
def test_torn_last_line_costs_one_call(sweep, serve, torn):
    server = serve()
    sweep(*server.model, *JOB)
    (folder,), (whole,), server.calls = folders(), results(), []
    lines = (folder / "calls.jsonl").read_bytes().splitlines(keepends=True)
    (folder / "calls.jsonl").write_bytes(b"".join(lines[:-1]) + torn)
    (folder / "result.json").unlink()
    assert sweep(*server.model, *JOB).code == 0
    assert len(server.calls) == 1
    assert len(entries(folder)) == len(lines)
    assert behaviour(results()[0]) == behaviour(whole)


def test_damage_inside_a_journal_is_reported_and_nothing_is_cut(sweep, serve):
    server = serve()
    sweep(*server.model, *JOB)
    journal = folders()[0] / "calls.jsonl"
    journal.write_bytes(damaged := b"garbage\n" + journal.read_bytes())
    (folders()[0] / "result.json").write_text("{")
    assert "line 1 of" in sweep(*server.model, *JOB).err
    assert journal.read_bytes() == damaged


def test_run_from_a_newer_release_is_left_alone(sweep):
    sweep("model=random", *JOB)
    (folders()[0] / "result.json").write_text(json.dumps(results()[0] | {"format_version": 99}))
    assert "Upgrade coordbench" in sweep("model=random", *JOB).err
    assert results()[0]["format_version"] == 99


@pytest.mark.parametrize(("stop", "repeated"), [(signal.SIGINT, 0), (signal.SIGKILL, 4)])
def test_stopped_sweep_resumes_and_repeats_only_calls_in_flight(sweep, serve, stop, repeated):
    server = serve(latency=0.2)
    process = start(*server.model, *JOB, "concurrency=4")
    wait_until(lambda: len(server.calls) >= 14)
    process.send_signal(stop)
    stopped = finish(process)
    assert stopped.code == (130 if stop == signal.SIGINT else -9)
    assert "Traceback" not in stopped.err
    assert results() == []
    server.latency = 0
    assert "1 resumed" in sweep(*server.model, *JOB).out
    assert len(server.calls) - len(seeds(server)) <= repeated
    sweep(*server.model, *JOB, "output_dir=unbroken")
    assert behaviour(results()[0]) == behaviour(results("unbroken")[0])


def test_seats_episodes_and_jobs_overlap_up_to_the_limit(sweep, serve):
    async def once_all_have_come(call):
        while len(server.calls) < 20:
            await asyncio.sleep(0.01)
        return by_seed(call)

    server = serve(once_all_have_come)
    assert sweep(*server.model, *JOB, "seed=0,1", "concurrency=20", "model.timeout=60").code == 0
    assert server.most_in_flight == 20


def test_results_do_not_depend_on_concurrency(sweep, serve):
    server = serve()
    for concurrency in (1, 50):
        options = (
            "condition=sim_c,seq_nc",
            f"concurrency={concurrency}",
            f"output_dir={concurrency}",
        )
        sweep(*JOB, *options, "tie_break=symmetric", "backoff_threshold=1")
        sweep(*JOB, *options, *server.model)
    assert len(results("1")) == 12
    assert list(map(behaviour, results("1"))) == list(map(behaviour, results("50")))


def test_closing_table_of_a_huge_sweep_shows_its_first_rows_and_counts_the_rest(sweep):
    done = sweep("model=wait,greedy", "episodes=1", "max_timesteps=1", "seed=range(150)")
    assert (done.out.count("greedy (scripted)"), done.out.count("wait (scripted)")) == (150, 50)
    assert "Not shown: 100 more runs." in done.out
    assert len(results()) == 300
