import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from runner.sandbox import Access, Limits, RunDirs, soft_limits
from runner.sandbox._engine import OWNER_LABEL, client
from runner.team.definitions import BUILT_IN, built_in_role

ROLES = {name: built_in_role(name).access for name in BUILT_IN.options("role")}
ROLES["tester"] = Access(("spec", "workspace"), executes=True)
ROLES["typist"] = Access(("brief",), ("workspace",))
"""Every built-in role, and two of kinds that only a user's file gives."""
MIB = 1 << 20
SMALL = Limits(
    memory_bytes=128 * MIB,
    processes=32,
    cpus=1,
    disk_bytes=4 * MIB,
    files=200,
    tmp_bytes=2 * MIB,
    output_bytes=100_000,
)
SECRET = "only-the-spec-says-so"
STRANGER = 54321


needs_cgroups = pytest.mark.skipif(bool(soft_limits()), reason="the engine's limits are soft")


def make_run(folder):
    dirs = RunDirs.under(folder)
    for path in (dirs.corpus, dirs.workspace, dirs.messages):
        path.mkdir(parents=True)
    dirs.spec.write_text(SECRET)
    dirs.brief.write_text("the brief")
    (dirs.corpus / "policy.md").write_text(SECRET)
    (dirs.workspace / "app.py").write_text("print('hello')\n")
    (dirs.messages / "dialogue.jsonl").write_text("a message\n")
    (folder / "expected.json").write_text(SECRET)
    return dirs


def container_id(box):
    return box._container.id


def inspect(box):
    return client().inspect_container(container_id(box))


def mounted(box):
    return {mount["Destination"] for mount in inspect(box)["Mounts"]} - {"/etc/hosts"}


def exists(identifier):
    return bool(client().containers(all=True, filters={"id": identifier, "label": OWNER_LABEL}))


def is_idle(box):
    return [line for line in box.read("/proc").text.splitlines() if line[0].isdigit()] == ["1/"]


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)


def require_kernel_limits(box, limits):
    """Fail before anything greedy runs, unless the kernel holds the container to its limits."""
    if soft_limits():
        return  # The helper does.
    shown = box.run(
        "cd /sys/fs/cgroup; cat memory.max memory/memory.limit_in_bytes pids.max pids/pids.max"
    )
    assert shown.stdout.split() == [str(limits.memory_bytes), str(limits.processes)]


def start_python(code, *arguments, **environment):
    return subprocess.Popen(
        [sys.executable, "-c", code, *map(str, arguments)],
        cwd=Path(__file__).parents[3],
        env={**os.environ, **environment},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def run_python(code, *arguments, **environment):
    with start_python(code, *arguments, **environment) as process:
        output, _ = process.communicate(timeout=120)
    assert process.returncode == 0
    return output


def stop_being_root(*groups):
    if os.getuid() == 0:
        os.setgroups(groups)
        os.setgid(STRANGER)
        os.setuid(STRANGER)
