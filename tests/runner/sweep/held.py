"""A model whose calls stay in flight until a test lets them go. It works in any process."""

import asyncio
import os
import signal
import time
from pathlib import Path

from tests.support.sweeps import entries, folders, wait_until

MODEL = ("model=python", f"model.target={Path(__file__)}:answer")
JOB = (*MODEL, "episodes=1", "philosophers=3", "max_timesteps=3")
SEATS, CALLS = 3, 9


async def answer(system, user):
    with Path("calls").open("a") as calls:
        calls.write(f"{os.getpid()}\n")
    while not Path("go").exists():
        await asyncio.sleep(0.01)
        if Path("talk").exists():
            print("thinking", flush=True)
    return "ACTION: WAIT"


def heed_hang_ups():
    """The tests themselves may run under `nohup`, and a command inherits that."""
    return signal.signal(signal.SIGHUP, signal.SIG_DFL)


def callers():
    """The process id of each call so far."""
    return list(map(int, Path("calls").read_text().split())) if Path("calls").exists() else []


def wait_for_calls(number):
    wait_until(lambda: len(callers()) >= number)


def let_go():
    Path("go").touch()


def recorded(output_dir="outputs"):
    return sum(len(entries(folder)) for folder in folders(output_dir))


def read_until(stream, words):
    for line in stream:
        if words in line:
            return
    raise AssertionError(f"the command never said {words!r}")


def press_ctrl_c_twice(process):
    wait_for_calls(SEATS)
    process.send_signal(signal.SIGINT)
    read_until(process.stderr, "Ctrl-C again")
    time.sleep(1)
    process.send_signal(signal.SIGINT)
