"""Measures team runs with an instant model: `python tests/benchmarks/team.py [--sweep]`."""

import argparse
import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import chdir, redirect_stderr, redirect_stdout
from datetime import datetime
from io import StringIO
from itertools import pairwise
from pathlib import Path
from statistics import median

from generators.registry import list_generators, tasks_root
from harness.agent_interface import AdapterResponse, ToolCallAdapter
from runner import cli
from runner.store.result import Result, read_result, write_result

CALLS = 100
TASKS = 157


class Timed(ToolCallAdapter):
    """Makes one call a turn, and notes when each turn comes."""

    def generate_with_tools(self, messages, system_prompt, tools):
        number = sum(message["role"] == "assistant" for message in messages)
        with Path("times").open("a") as times:
            print(time.time(), file=times)
        name = os.environ.get("TIMED_TOOL")
        arguments = {
            "read": {"path": "README.md", "offset": number},
            "write": {"path": "note", "content": str(number)},
            "run": {"cmd": f"true {number}"},
        }
        if name is None:
            os._exit(0)  # The first call is all that was asked for.
        return AdapterResponse(tool_calls=[{"name": name, "args": arguments[name]}])


TIMED = ["model=python", f"model.target={Path(__file__).resolve()}:Timed", "tracking=false"]


def quietly(*overrides):
    with redirect_stdout(StringIO()), redirect_stderr(StringIO()) as errors:
        report = cli.run(["tracking=false", *overrides])
    assert report.exit_code == 0, errors.getvalue()
    return [read_result(folder) for folder in report.folders]


def tool_calls():
    for repeat, name in enumerate(("read", "write", "run")):
        os.environ["TIMED_TOOL"] = name
        job = ["task=S1_hidden_spec", "condition=oracle", f"team.turns={CALLS}", f"repeat={repeat}"]
        quietly(*TIMED, *job)
        times = [float(line) for line in Path("times").read_text().split()]
        Path("times").unlink()
        turn = median(after - before for before, after in pairwise(times))
        print(f"A whole turn with one `{name}`: {turn * 1000:.1f} ms (target: 20 ms)")
    del os.environ["TIMED_TOOL"]


def full_runs(tasks):
    seconds = []
    for task in tasks:
        (result,) = quietly(f"task={task}", "model=reference", "condition=full")
        started, finished = map(datetime.fromisoformat, (result.started, result.finished))
        seconds.append((finished - started).total_seconds())
    print(
        f"A `full` run of `reference`, graded, on {len(tasks)} tasks: "
        f"median {median(seconds):.2f} s, longest {max(seconds):.2f} s (target: 5 s)"
    )


def whole_sweep():
    """On copies of our tasks, as many as the whole catalogue has."""
    ids = list_generators()
    for number in range(TASKS):
        old = ids[number % len(ids)]
        new = f"{old}_copy{number}"
        info = shutil.copytree(tasks_root() / old, Path("suite", new)) / "task.yaml"
        info.write_text(info.read_text().replace(old, new))
    overrides = ["+experiment=teambench_paper", "tasks_dir=suite", "output_dir=big", *TIMED]
    command = [sys.executable, "-m", "runner", *overrides]

    started = time.time()
    subprocess.run(command, capture_output=True, check=True)
    first = float(Path("times").read_text().split()[0]) - started
    print(f"{15 * TASKS:,} jobs, until the first call: {first:.1f} s (target: 15 s)")

    # Running them all would take an hour, so one real result stands in for each job's.
    (sample,) = quietly("task=S1_hidden_spec", "model=mock")
    for job in cli.plan(overrides):
        job.first_folder.mkdir(parents=True, exist_ok=True)
        values = json.loads(sample.model_dump_json()) | {"provenance": job.provenance()}
        write_result(job.first_folder, Result(**values))
    started = time.time()
    finished = subprocess.run(command, capture_output=True, text=True, check=True)
    seconds = time.time() - started
    assert f"{15 * TASKS:,} skipped" in finished.stdout, finished.stdout
    megabytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(f"The same, finished: {seconds:.1f} s, {megabytes:.0f} MB (targets: 30 s, 1,000 MB)")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tasks", type=int, default=19, help="how many for the `full` runs")
    parser.add_argument("--sweep", action="store_true", help="also a sweep of 2,355 jobs")
    args = parser.parse_args()
    ids = list_generators()
    print(f"Load before: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        tool_calls()
        full_runs(ids[:: max(1, len(ids) // args.tasks)][: args.tasks])
        if args.sweep:
            whole_sweep()


if __name__ == "__main__":
    main()
