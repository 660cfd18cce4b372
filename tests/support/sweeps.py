"""Running the command as a user does, and reading what it leaves."""

import json
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[2]
PUBLISHED = ROOT.parent / "shared" / "published"


@dataclass
class Finished:
    code: int
    out: str
    err: str


def start(*args, module="runner", **options):
    """The command in a process of its own."""
    command = [sys.executable, "-m", module, *map(str, args)]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True, **options)


def finish(process, timeout=300):
    try:
        out, err = process.communicate(timeout=timeout)
    finally:
        process.kill()
    return Finished(process.returncode, out, err)


def wait_until(condition, timeout=120):
    deadline = time.monotonic() + timeout
    while not condition():
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.01)


def folders(output_dir="outputs"):
    return sorted(path.parent for path in Path(output_dir).glob("*/*/calls.jsonl"))


def results(output_dir="outputs"):
    paths = sorted(Path(output_dir).glob("*/*/result.json"))
    return [json.loads(path.read_text()) for path in paths]


def entries(folder):
    return [json.loads(line) for line in (folder / "calls.jsonl").read_text().splitlines()]


def behaviour(result):
    """A result's metrics, less those that depend on the clock."""
    return {key: value for key, value in result["metrics"].items() if "latency" not in key}
