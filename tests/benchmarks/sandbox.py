"""What the sandbox costs: python -m tests.benchmarks.sandbox"""

import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from generators.sandbox import File
from runner.sandbox import (
    RunDirs,
    build_images,
    grading_sandbox,
    read_tree,
    role_container,
    write_tree,
)
from tests.runner.sandbox.support import ROLES

TREE = {f"src/{n // 10}/module_{n}.py": File(b"x = 1\n" * 300) for n in range(50)}
GO = 'package main\nimport "fmt"\nfunc main() { fmt.Println(1) }'


def seconds(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def report(name, samples):
    median, worst = 1000 * statistics.median(samples), 1000 * max(samples)
    print(f"{name:<46} median {median:8.1f} ms   worst {worst:8.1f} ms   n={len(samples)}")


def new_run(scratch):
    dirs = RunDirs.under(Path(tempfile.mkdtemp(dir=scratch)))
    dirs.spec.write_text("spec")
    dirs.brief.write_text("brief")
    write_tree(TREE, dirs.workspace)
    return dirs


def start_and_stop(name, open_container):
    starts, stops = [], []
    for _ in range(10):
        stack = ExitStack()
        starts.append(seconds(lambda: stack.enter_context(open_container())))  # noqa: B023
        stops.append(seconds(stack.close))
    report(f"start, {name}", starts)
    report(f"stop, {name}", stops)


def full_run(scratch):
    """The containers of a `full` run with 30 tool calls, started one after another."""
    dirs = new_run(scratch)
    with role_container(ROLES["planner"], dirs) as planner:
        for _ in range(5):
            planner.read("spec.md")
    with role_container(ROLES["executor"], dirs) as executor:
        for _ in range(20):
            executor.run("ls src")
        executor.end_processes()
        with role_container(ROLES["verifier"], dirs) as verifier:
            for _ in range(5):
                verifier.read("src/0/module_0.py")
    with grading_sandbox(read_tree(dirs.workspace)) as sandbox:
        sandbox.run(["python", "src/0/module_0.py"])


def compile_go():
    with grading_sandbox({"main.go": File(GO.encode())}) as sandbox:
        result = sandbox.run("go run main.go")
    assert result.stdout == "1\n"
    return result.seconds


def main(scratch):
    build_images()
    dirs = new_run(scratch)
    with role_container(ROLES["executor"], dirs) as box:
        calls = {
            "read": lambda: box.read("src/0/module_0.py"),
            "write": lambda: box.write("note.txt", "x" * 2000),
            "run `true`, with the shell's own start": lambda: box.run("true"),
        }
        for name, call in calls.items():
            report(name, [seconds(call) for _ in range(200)])
    with grading_sandbox(TREE) as sandbox:
        report("reset to 50 files", [seconds(lambda: sandbox.reset(TREE)) for _ in range(50)])
    start_and_stop("Executor", lambda: role_container(ROLES["executor"], dirs))
    start_and_stop("grader", lambda: grading_sandbox(TREE))
    report("first `go run` in a container", [compile_go() for _ in range(3)])
    report("the containers of a full run", [seconds(lambda: full_run(scratch)) for _ in range(5)])
    with ThreadPoolExecutor(8) as pool:
        sweep = seconds(lambda: list(pool.map(full_run, [scratch] * 40)))
    report("40 such runs, 8 at a time", [sweep])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(folder)
