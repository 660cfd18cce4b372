"""Stopping submitit's workers: on its local executor, and on stand-ins for Slurm's commands."""

import os
import signal
import threading
import time
from types import SimpleNamespace

import pytest

from runner.console import make_console
from runner.models.budget import Meter
from runner.planning.plan import Plan
from runner.sweep.batch import divide
from runner.sweep.record import SweepRecord
from runner.sweep.report import Report
from runner.sweep.signals import Stop
from runner.sweep.workers import Workers
from tests.runner.sweep import held, slurm
from tests.support.sweeps import finish, results, start, wait_until

JOBS = (*held.JOB, "tracking=false", "seed=0,1", "workers=2")
SLURM = (*JOBS, "hydra/launcher=submitit_slurm")
FIRST, SECOND = f"{slurm.ARRAY}_0", f"{slurm.ARRAY}_1"


@pytest.fixture
def cluster(here, monkeypatch):
    def install(nodes):
        for name, value in slurm.install(here / "cluster", nodes).items():
            monkeypatch.setenv(name, value)

    yield install
    held.let_go()
    wait_until(lambda: "RUNNING" not in slurm.states().values())


def let_go_once_workers_have_heard(process):
    held.read_until(process.stderr, "Stopping once")
    time.sleep(1.5)  # Longer than submitit's local controller would let a worker live.
    held.let_go()


def test_ctrl_c_at_the_terminal_stops_local_workers_with_their_calls_recorded(here):
    process = start(*JOBS, "hydra/launcher=submitit_local", start_new_session=True)
    held.wait_for_calls(2 * held.SEATS)
    os.killpg(process.pid, signal.SIGINT)
    let_go_once_workers_have_heard(process)
    done = finish(process)
    assert (done.code, len(held.callers()), held.recorded()) == (130, 6, 6)
    assert "2 unfinished. This start: 6 model calls" in done.out
    assert "Traceback" not in done.err


def test_sigterm_stops_running_slurm_jobs_and_cancels_queued_ones(cluster):
    cluster(nodes=1)
    process = start(*SLURM)
    held.wait_for_calls(held.SEATS)
    process.terminate()
    let_go_once_workers_have_heard(process)
    done = finish(process)
    assert (done.code, len(held.callers()), held.recorded()) == (130, 3, 3)
    assert "This start: 3 model calls" in done.out
    assert slurm.states()[SECOND] == "CANCELLED"

    slurm.start(SECOND).wait()  # As if it had started just before it was cancelled.
    assert (slurm.states()[SECOND], len(held.callers())) == ("COMPLETED", 3)


def test_second_ctrl_c_leaves_slurm_jobs_to_record_their_calls_and_end(cluster):
    cluster(nodes=1)
    process = start(*SLURM)
    held.press_ctrl_c_twice(process)
    assert finish(process, timeout=60).code == 130
    held.let_go()
    wait_until(lambda: slurm.states() == {FIRST: "COMPLETED", SECOND: "CANCELLED"})
    assert (len(held.callers()), held.recorded()) == (3, 3)


def test_job_at_its_time_limit_records_its_calls_and_the_others_go_on(cluster):
    cluster(nodes=2)
    process = start(*SLURM, "hydra.launcher.timeout_min=5")
    held.wait_for_calls(2 * held.SEATS)
    os.kill(slurm.pid_of(FIRST), signal.SIGUSR2)
    wait_until(lambda: "Stopping once" in slurm.log_of(FIRST))
    held.let_go()
    done = finish(process)
    assert (done.code, len(results())) == (2, 1)
    assert len(held.callers()) == held.recorded() == held.SEATS + held.CALLS
    assert "2 jobs: 1 ran, 1 unfinished. This start: 12 model calls" in done.out
    assert "timed-out" in done.err


def test_launcher_that_fails_waits_for_the_running_workers_and_starts_no_other(here):
    batches = divide((planned := Plan(JOBS)).jobs, Meter(), SweepRecord(planned, Meter()))
    control, is_running, stops = batches.control, threading.Event(), []

    def second_worker():
        with control.working(1, lambda: stops.append(1)):
            is_running.set()
            time.sleep(0.5)
            control.hand_in(1, "its share")

    def launch(*_):
        threading.Thread(target=second_worker).start()
        is_running.wait()
        raise RuntimeError("the first worker's node is down")

    report = Report(2)
    workers = Workers(batches, SimpleNamespace(launch=launch), make_console())
    assert (workers.run(report, Stop()), stops) == (["its share"], [])
    assert "node is down" in report.stopped_by
    with control.working(0, lambda: None) as may_start:
        assert not may_start
