"""Whatever stops a sweep, the calls in flight are recorded, and no other is sent."""

import asyncio
import contextlib
import fcntl
import os
import pty
import signal
import subprocess
import sys
import termios
import threading
import time
from pathlib import Path

import pytest

from runner.sweep import signals
from tests.runner.sweep import held
from tests.support.sweeps import finish, start, wait_until

JOB = (*held.JOB, "tracking=false")
COMMAND = [sys.executable, "-m", "runner", *JOB]

pytestmark = pytest.mark.usefixtures("here")


@pytest.fixture(autouse=True)
def _not_under_nohup():
    before = held.heed_hang_ups()
    yield
    signal.signal(signal.SIGHUP, before)


@contextlib.contextmanager
def sent_in_flight(*numbers):
    """Signals for this process, whose calls come back only some time after."""

    def send():
        held.wait_for_calls(held.SEATS)
        for number in numbers:
            os.kill(os.getpid(), number)
            time.sleep(0.3)
        held.let_go()

    sender = threading.Thread(target=send)
    sender.start()
    yield
    sender.join()


@pytest.mark.parametrize(
    "numbers",
    [
        [signal.SIGINT],
        [signal.SIGHUP, signal.SIGHUP],
        [signal.SIGTERM, signal.SIGTERM],
        [signal.SIGINT, signal.SIGHUP],
    ],
)
def test_signal_records_the_calls_in_flight_and_sends_no_more(sweep, numbers):
    with sent_in_flight(*numbers):
        done = sweep(*JOB)
    assert (done.code, len(held.callers()), held.recorded()) == (130, held.SEATS, held.SEATS)
    assert done.err.count("Stopping once") == 1
    assert signal.getsignal(signal.SIGHUP) == signal.SIG_DFL


def test_hang_up_under_nohup_stops_nothing(sweep):
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    with sent_in_flight(signal.SIGHUP):
        assert (sweep(*JOB).code, held.recorded()) == (0, held.CALLS)


def test_interrupt_in_a_notebook_stops_the_sweep(sweep):
    async def cell():
        return sweep(*JOB)

    with sent_in_flight(signal.SIGINT):
        assert (asyncio.run(cell()).code, held.recorded()) == (130, held.SEATS)


def test_call_that_takes_minutes_after_ctrl_c_is_recorded(sweep, monkeypatch):
    def a_clock_that_jumps_once_stopped(loop):
        return time.monotonic() + 300 * (time.monotonic() > stopped_at[0] + 0.1)

    stopped_at = [float("inf")]
    ask = signals.Stop.ask
    monkeypatch.setattr(
        signals.Stop, "ask", lambda stop: (stopped_at.insert(0, time.monotonic()), ask(stop))
    )
    monkeypatch.setattr(asyncio.BaseEventLoop, "time", a_clock_that_jumps_once_stopped)
    with sent_in_flight(signal.SIGINT):
        assert (sweep(*JOB, "model.timeout=600").code, held.recorded()) == (130, held.SEATS)


def test_ctrl_c_that_a_wrapper_passes_on_is_not_a_second_one(monkeypatch):
    monkeypatch.setattr(signals, "_ECHO_SECONDS", 60)
    stop, done = signals.Stop(), []
    with stop.handled_by(lambda: done.append("wind down"), lambda: done.append("leave")):
        stop.on_signal(signal.SIGINT, None)
        stop.on_signal(signal.SIGINT, None)
    assert done == ["wind down"]


def test_second_ctrl_c_leaves_at_once():
    process = start(*JOB)
    held.press_ctrl_c_twice(process)
    done = finish(process, timeout=60)
    assert (done.code, done.err.strip()) == (130, "Stopped. Run the same command to resume.")


def test_closed_pipe_records_the_calls_in_flight_though_the_model_prints():
    with subprocess.Popen(COMMAND, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        held.wait_for_calls(held.SEATS)
        process.stdout.close()
        Path("talk").touch()
        held.read_until(process.stderr, b"Stopping once")
        held.let_go()
        assert process.stderr.read() == b"Stopped. Run the same command to resume.\n"
    assert (process.returncode, len(held.callers()), held.recorded()) == (130, 3, 3)


def test_ctrl_c_that_also_ends_tee_records_the_calls_in_flight():
    with subprocess.Popen(COMMAND, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        held.wait_for_calls(held.SEATS)
        process.stdout.close()
        process.send_signal(signal.SIGINT)
        time.sleep(0.5)
        held.let_go()
    assert (process.returncode, len(held.callers()), held.recorded()) == (130, 3, 3)


@pytest.mark.skipif(sys.platform != "linux", reason="looks into /proc")
@pytest.mark.parametrize("hangs_up", [True, False])
def test_terminal_that_goes_records_the_calls_in_flight(hangs_up):
    ours, its = pty.openpty()
    own_it = (lambda: fcntl.ioctl(1, termios.TIOCSCTTY, 0)) if hangs_up else None
    options = {
        "start_new_session": True,
        "preexec_fn": own_it,
        "env": os.environ | {"TERM": "xterm"},
    }
    with subprocess.Popen(COMMAND, stdout=its, stderr=its, **options) as process:
        os.close(its)
        held.wait_for_calls(held.SEATS)
        os.close(ours)
        Path("talk").touch()
        errors = Path(f"/proc/{process.pid}/fd/2")
        wait_until(lambda: errors.resolve() == Path(os.devnull) or process.poll() is not None)
        held.let_go()
    assert (process.returncode, len(held.callers()), held.recorded()) == (130, 3, 3)
