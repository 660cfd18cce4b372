"""`python -m runner.status`, during and after a sweep."""

import asyncio
import json
import shutil
import signal
import threading
import time
import uuid
from pathlib import Path

import pytest

from runner.status.__main__ import main
from runner.status.runs import RunReader
from tests.leaderboard.support import RELEASE
from tests.support.server import failure
from tests.support.sweeps import Finished, finish, folders, results, start, wait_until

PRICE = ("model.price_in=0", "model.price_out=100", "model.max_tokens=10")  # $0.001 a call.
SMALL = ("episodes=1", "max_timesteps=2", "philosophers=2", *PRICE)  # 4 calls a job.


@pytest.fixture
def status(here, capsys):
    return lambda *args: Finished(main(list(args)), *capsys.readouterr())


@pytest.fixture
def figures(status):
    return lambda *args: json.loads(status("--json", *args).out or "{}")


@pytest.fixture
def held(serve):
    """A server that answers its first 10 calls, and holds the others until `go` is set."""

    async def answer(call):
        while call.number >= 10 and not server.go.is_set():
            await asyncio.sleep(0.01)
        return "ACTION: WAIT"

    server = serve(answer)
    server.go = threading.Event()
    return server


def counts(found):
    return [found.get(key) for key in ("finished", "errors", "running", "waiting")]


def files():
    return {path: path.stat().st_mtime_ns for path in Path().rglob("*")}


def test_errors_are_grouped_by_cause_with_their_folders(sweep, serve, status, figures):
    def answer(call):
        if call.body["temperature"] == 0:
            return "ACTION: WAIT"
        if call.body["temperature"] == 1:
            return failure(400, f"no such \x1b[2J[red]field (req_{uuid.uuid4().hex})")
        return failure(500)

    swept = ("model.temperature=0,1,2", "seed=10,9", "model.max_retries=0")
    done = sweep(*serve(answer).model, *SMALL, *swept)
    assert "To see their folders: python -m runner.status outputs" in done.err
    before, found, shown = files(), figures(), status()
    assert files() == before
    assert (counts(found), found["spent_usd"]) == ([2, 4, 0, 0], 0.008)
    assert [[job["name"] for job in cause["jobs"]] for cause in found["causes"]] == [
        [f"openai/served sim2nc seed {seed} model.temperature={t}" for seed in (9, 10)]
        for t in (1, 2)
    ]
    failed = [f for f, result in zip(folders(), results(), strict=True) if result["error"]]
    assert [f"    {folder}\n" in shown.out for folder in failed] == [True] * 4
    assert "6 jobs: 2 finished, 4 in error." in shown.out
    assert ("[red]field" in shown.out, "\x1b" in shown.out) == (True, False)


def test_spend_against_the_budget_is_what_the_sweep_counts_over_its_starts(
    sweep, serve, status, figures
):
    server = serve(lambda _: "ACTION: WAIT")
    for budget in (0.005, 0.009):
        done = sweep(*server.model, *SMALL, "seed=0,1,2", f"budget_usd={budget}")
        assert f"the budget is spent: ${budget:.4f} of" in done.err
        [found] = figures()["sweeps"]
        assert (found["state"], found["budget_usd"]) == ("stopped", budget)
        assert found["budget_used_usd"] == found["spent_usd"] == budget == len(server.calls) / 1000
    assert "Budget: $0.0090 used of $0.0090." in status().out
    assert "Raise budget_usd" in status().out


def test_a_killed_sweep_is_told_from_a_live_one(held, sweep, status, figures):
    command = (*held.model, *SMALL, "seed=range(40)", "tracking=false", "budget_usd=5")
    process = start(*command)
    try:
        wait_until(lambda: (found := figures()).get("spent_usd") == 0.01 and found["jobs"] == 40)
        wait_until(lambda: figures()["sweeps"][0]["calls"] == 10)
        live = figures()
        assert (live["sweeps"][0]["state"], live["running"]) == ("running", 32)
        assert live["calls_per_second"] > 0
        assert "calls a second" in status().out
    finally:
        process.kill()
        finish(process)
    killed = figures()
    assert (killed["sweeps"][0]["state"], killed["running"]) == ("killed", 0)
    assert (killed["waiting"], killed["calls_per_second"]) == (40 - live["finished"], 0)
    assert killed["sweeps"][0]["budget_used_usd"] == killed["spent_usd"] == 0.01
    assert "Killed" in status("--watch").out
    held.go.set()
    sweep(*command)
    assert (counts(figures()), figures()["spent_usd"]) == ([40, 0, 0, 0], 0.16)


def test_watch_follows_workers_to_the_end_and_counts_their_spend_once(held, figures):
    workers = ("hydra/launcher=submitit_local", "workers=2", "tracking=false", "budget_usd=5")
    process = start(*held.model, *SMALL, "seed=range(6)", *workers)
    try:
        wait_until(lambda: [one["calls"] for one in figures().get("sweeps", [])] == [10])
        watch = start("--watch", "--json", module="runner.status")
        first = json.loads(watch.stdout.readline())
        held.go.set()
        assert finish(process).code == 0
    finally:
        process.send_signal(signal.SIGTERM)
    assert first["running"] > 0
    assert first["sweeps"][0]["budget_used_usd"] == 0.01
    last = json.loads(finish(watch).out.splitlines()[-1])
    assert (counts(last), last["sweeps"][0]["budget_used_usd"]) == ([6, 0, 0, 0], 0.024)


def test_a_sweep_on_another_machine_lives_while_it_writes(sweep, figures):
    sweep("model=wait", "episodes=1", "seed=range(4)")
    [path] = Path("outputs/.sweeps").glob("*/processes/*.json")
    shutil.rmtree("outputs/dining")
    progress = json.loads(path.read_text()) | {"host": "node", "ending": None}
    for silence, state, left in ((0, "running", 8), (3600, "killed", None)):
        changes = {"updated": time.time() - silence, "jobs_per_second": 0.5}
        path.write_text(json.dumps(progress | changes))
        [found] = figures()["sweeps"]
        assert (found["state"], found["seconds_left"]) == (state, left)


def test_sweeps_in_one_folder_count_a_shared_run_once(sweep, serve, status, figures):
    server = serve(lambda _: failure(400))
    sweep(*server.model, *SMALL, "seed=0")
    server.answer = lambda _: "ACTION: WAIT"
    sweep(*server.model, *SMALL, "seed=0,1")
    sweep(*server.model, *SMALL, "seed=1,2")
    shutil.copytree(folders()[0], "outputs/a/copy")
    found = figures()
    assert (counts(found), found["spent_usd"]) == ([3, 0, 0, 0], 0.012)
    assert [(one["finished"], one["spent_usd"]) for one in found["sweeps"]] == [
        (1, 0.004),
        (2, 0.008),
        (2, 0.008),
    ]
    assert "All of outputs\n  3 jobs: 3 finished." in status().out
    assert figures(".")["finished"] == 3


def test_a_search_shows_the_trials_that_it_has_picked(sweep, figures):
    search = ("hydra/sweeper=optuna", "hydra.sweeper.n_trials=3", "objective=avg_throughput")
    assert sweep("model=random", "episodes=1", "max_timesteps=range(2,99)", *search).code == 0
    assert counts(figures()["sweeps"][0]) == [len(results()), 0, 0, 0] == [3, 0, 0, 0]


def test_folders_of_the_release_need_no_record(status, figures):
    shutil.copytree(RELEASE / "outputs", "outputs")
    costs = [result["metrics"]["total_cost_usd"] for result in results()]
    (folders()[0] / "result.json").unlink()
    before, found = files(), figures()
    assert (counts(found), found["sweeps"]) == ([len(costs) - 1, 0, 0, 1], [])
    assert found["spent_usd"] == pytest.approx(sum(filter(None, costs)))
    assert found["runs_of_unknown_cost"] == costs.count(None)
    assert f"In no sweep's record: {len(costs)} runs." in status().out
    assert files() == before


def test_an_unknown_cost_is_not_shown_as_nothing(sweep, serve, status):
    sweep(*serve().model, *SMALL[:3])
    assert "Spent an unknown amount on 1 run." in status().out


@pytest.mark.parametrize(("folder", "words"), [("nowhere", "no folder nowhere"), (".", "no sweep")])
def test_a_folder_with_no_sweep_is_bad_input(status, folder, words):
    done = status(folder)
    assert (done.code, words in done.err, "Traceback" in done.err) == (2, True, False)


def test_a_job_that_starts_while_the_folders_are_read_counts_once(held, figures, monkeypatch):
    read = RunReader.under

    def slowly(reader, output_dir):
        held.go.set()
        wait_until(lambda: len(folders()) > 32)
        return read(reader, output_dir)

    process = start(*held.model, *SMALL, "seed=range(60)", "tracking=false")
    try:
        wait_until(lambda: figures().get("jobs") == 60)
        monkeypatch.setattr(RunReader, "under", slowly)
        assert figures()["jobs"] == 60
    finally:
        process.kill()
        finish(process)
