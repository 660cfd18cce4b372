"""Timing whole commands, ours and our peers'."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from tests.support.sweeps import ROOT

PEERS = {"dpbench": ["dpbench==0.1.0"], "inspect": ["inspect-ai==0.3.298", "openai"]}
OFFLINE = {"LITELLM_OFFLINE_MODE": "true", "LITELLM_LOCAL_MODEL_COST_MAP": "True"}


class Measured(NamedTuple):
    seconds: float
    cpu: float
    """With the processes that it waited for, such as the MLflow writer."""
    megabytes: float
    """The peak of its largest process."""
    started: float
    out: str


def measure(*command, folder=None, codes=(0,), until=None):
    """Run a command in an empty folder. With `until`, it is interrupted once that holds."""
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryFile("w+") as log:
        started = time.monotonic()
        options = {"cwd": folder or empty, "env": os.environ | OFFLINE}
        process = subprocess.Popen(list(map(str, command)), stdout=log, stderr=log, **options)
        if until:
            while not until() and time.monotonic() < started + 300:
                time.sleep(0.05)
            process.terminate()
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.monotonic() - started, os.waitstatus_to_exitcode(status)
        log.seek(0)
        out = log.read()
    if process.returncode not in codes:
        sys.exit(f"{command} ended with {process.returncode}:\n{out[-3000:]}")
    cpu = usage.ru_utime + usage.ru_stime
    return Measured(seconds, cpu, usage.ru_maxrss / 1024, started, out)


def ours(*overrides, **options):
    return measure(sys.executable, "-m", "runner", *overrides, **options)


def peer(script, *arguments, environment=None):
    python = _python_with(environment) if environment else sys.executable
    return measure(python, "-I", Path(__file__).with_name("peers") / script, *arguments)


def _python_with(name):
    home = ROOT / ".venv-peers" / name
    if not (home / "ready").exists():
        subprocess.run([sys.executable, "-m", "venv", home], check=True)
        subprocess.run(
            [home / "bin/python", "-Im", "pip", "install", "-q", *PEERS[name]], check=True
        )
        (home / "ready").touch()
    return home / "bin/python"
