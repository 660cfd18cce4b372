"""How long a full export and a site of 50 submissions take, on made-up runs.

python -m tests.benchmarks.leaderboard [export] [build] [--keep DIR]
"""

import argparse
import contextlib
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from leaderboard.submissions import write_submissions
from runner.tracking.__main__ import fill
from tests.leaderboard.synthetic import Team

TASKS, SUBMISSIONS = 157, 50
BULK = 8  # 2 kB of work, and 9 turns for each role.


def measure(title, *args):
    start = time.perf_counter()
    command = [sys.executable, "-m", "leaderboard", *args]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    wall, cpu = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
    peak = usage.ru_maxrss / 1024
    print(
        f"{title}: {wall:.1f} s, {cpu:.1f} s of CPU, {peak:.0f} MiB, load {os.getloadavg()[0]:.1f}"
    )


def fill_store():
    fill(Team("openai/alpha", bulk=BULK).sweep(TASKS).write(Path("outputs")))


def write_many():
    for number in range(SUBMISSIONS):
        team = Team(f"model-{number}", price=0.001 * (number + 1), bulk=BULK)
        list(write_submissions([team.sweep(TASKS, 0.6 + number / 130).submission], Path("many")))


def prepare(made, make):
    """In a process of its own, whose memory the measured one then does not inherit."""
    if not Path(made).exists():
        if not (child := os.fork()):
            make()
            os._exit(0)
        assert os.waitpid(child, 0)[1] == 0


def export():
    prepare("mlflow.db", fill_store)
    measure("export of 2,355 runs from MLflow", "export", "--out", "one")
    measure("export of 2,355 runs from their folders", "export", "outputs", "--out", "one")


def build():
    prepare("many", write_many)
    size = sum(file.stat().st_size for file in Path("many").iterdir()) / SUBMISSIONS / 2**20
    measure(f"site of {SUBMISSIONS} submissions of {size:.0f} MiB", "build", "many")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["export", "build"])
    parser.add_argument("--keep", type=Path, help="keep the made-up runs here for the next time")
    options = parser.parse_args()
    os.environ.pop("MLFLOW_TRACKING_URI", None)
    with tempfile.TemporaryDirectory() as scratch:
        (options.keep or Path(scratch)).mkdir(exist_ok=True)
        with contextlib.chdir(options.keep or scratch):
            for part in options.parts:
                {"export": export, "build": build}[part]()
