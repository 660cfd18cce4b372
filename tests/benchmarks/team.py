"""Measures team runs with an instant model: `python -m tests.benchmarks.team`."""

import argparse
import os
import tempfile
import time
from contextlib import chdir, redirect_stderr, redirect_stdout
from datetime import datetime
from io import StringIO
from itertools import pairwise
from pathlib import Path
from statistics import median

from generators.registry import list_generators
from harness.agent_interface import AdapterResponse, ToolCallAdapter
from runner import cli
from runner.store.result import read_result

CALLS = 100


class Timed(ToolCallAdapter):
    """Makes one call a turn, and notes when each turn comes."""

    def generate_with_tools(self, messages, system_prompt, tools):
        number = sum(message["role"] == "assistant" for message in messages)
        with Path("times").open("a") as times:
            print(time.time(), file=times)
        name = os.environ["TIMED_TOOL"]
        arguments = {
            "read": {"path": "README.md", "offset": number},
            "write": {"path": "note", "content": str(number)},
            "run": {"cmd": f"true {number}"},
        }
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


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tasks", type=int, default=19, help="how many for the `full` runs")
    args = parser.parse_args()
    ids = list_generators()
    print(f"Load before: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        tool_calls()
        full_runs(ids[:: max(1, len(ids) // args.tasks)][: args.tasks])


if __name__ == "__main__":
    main()
