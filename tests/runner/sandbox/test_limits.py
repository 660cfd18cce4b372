import os
from dataclasses import replace

import pytest

from runner.errors import UserError
from runner.sandbox import Limits, ToolError, role_container
from tests.runner.sandbox.support import (
    ROLES,
    SMALL,
    eventually,
    is_idle,
    needs_cgroups,
    require_kernel_limits,
)

pytestmark = pytest.mark.docker


@pytest.fixture(scope="module")
def small_box(team_dirs):
    with role_container(ROLES["executor"], team_dirs, SMALL) as box:
        require_kernel_limits(box, SMALL)
        yield box


@pytest.fixture
def box(small_box):
    """After each test, the agent must be able to clean up and go on."""
    yield small_box
    small_box.end_processes()
    small_box.run("find . /tmp -mindepth 1 -delete")
    result = small_box.run("echo alive > file; cat file")
    assert (result.stdout, result.limit) == ("alive\n", None)


@pytest.mark.parametrize(
    ("command", "limit"),
    [
        ("yes", "output"),
        ("yes >&2", "output"),
        ("python -c 'print(\"x\" * 100_000)'", "output"),
        ("python -c 'x = bytearray(300 << 20)'", "memory"),
        ("f() { f | f & }; f; sleep 20", "processes"),
        ("cat /dev/zero > huge", "disk"),
        ("truncate -s 1T sparse", "disk"),
        ('python -c \'open("sparse", "w").truncate(1 << 40)\'', "disk"),
        ("for i in $(seq 99); do truncate -s 1M $i; done", "disk"),
        ("for i in $(seq 5000); do : > $i; done; sleep 20", "disk"),
        ("mkdir d; for i in 1 2; do head -c 3M /dev/zero > d/$i; done; chmod 0 d", "disk"),
        (
            "exec 3>a 4>b; rm a b; for i in 3 4; do head -c 3M /dev/zero >&$i; done; sleep 20",
            "disk",
        ),
        ("mkdir -p $(printf 'd/%.0s' $(seq 150))", "disk"),
        ("head -c 3M /dev/zero > /tmp/full", "disk"),
    ],
)
def test_greedy_command_hits_a_stated_limit(box, command, limit):
    result = box.run(command, timeout=15)
    assert result.limit == limit
    assert result.exit_code != 0 or "sleep" not in command
    assert max(len(result.stdout), len(result.stderr)) <= SMALL.output_bytes


def test_command_within_the_limits_hits_none(box):
    result = box.run("head -c 3M /dev/zero > a; touch $(seq 150); yes | head -c 100000; exit 3")
    assert (result.exit_code, result.limit, len(result.stdout)) == (3, None, 100_000)


def test_endless_loop_is_ended_and_an_earlier_server_is_not(box):
    box.run("sleep 101 &")
    result = box.run("echo before; timeout 99 sleep 102 & while :; do :; done", timeout=0.5)
    assert (result.limit, result.stdout, result.exit_code) == ("time", "before\n", 137)
    eventually(lambda: box.run("ps -C sleep -o args=").stdout == "sleep 101\n")


def test_background_process_neither_blocks_nor_loses_its_pipes(box, team_dirs):
    result = box.run("(until [ -e go ]; do sleep .01; done; echo late && touch done) & echo early")
    assert (result.stdout, result.limit) == ("early\n", None)
    assert box.run("touch go").stdout == ""
    eventually((team_dirs.workspace / "done").exists)


def test_many_background_processes_leave_room_for_the_next_command(box):
    limits = [box.run("sleep 100 &", timeout=15).limit for _ in range(SMALL.processes + 5)]
    assert set(limits) == {None, "processes"}


@pytest.mark.parametrize(
    ("loop", "limit"),
    [
        ("for i in $(seq 5000); do : > $i; done", "disk"),
        ("for i in $(seq 50); do head -c 1M /dev/zero > $i; done", "disk"),
        ("f() { f | f & }; f", "processes"),
    ],
)
def test_background_process_is_ended_between_calls(box, loop, limit):
    started = box.run(f"(until [ -e go ]; do sleep .01; done; {loop}; sleep 100) 2>/dev/null &")
    assert started.limit is None
    box.write("go", "")
    eventually(lambda: is_idle(box))
    assert box.run("true").limit == limit


def test_full_workspace_cannot_grow(box, team_dirs):
    box.run("cat /dev/zero > huge")
    assert box.run("echo more > other").limit == "disk"
    with pytest.raises(ToolError, match="disk limit"):
        box.write("other", "more")
    assert (
        sum(file.stat().st_size for file in team_dirs.workspace.iterdir()) <= SMALL.disk_bytes + 99
    )


def test_verifier_cannot_fill_the_disk(dirs):
    with role_container(ROLES["verifier"], dirs, replace(SMALL, files=1)) as verifier:
        with pytest.raises(ToolError, match="disk limit"):
            verifier.write("/shared/submission/a", "x" * (SMALL.disk_bytes + 1))
        verifier.write("/shared/submission/a", "x")
        with pytest.raises(ToolError, match="disk limit"):
            verifier.write("/shared/submission/b", "x")
    assert os.listdir(dirs.submission) == ["a"]  # noqa: PTH208


@needs_cgroups
def test_cpu_share_is_set_in_the_kernel(box):
    shown = box.run("cd /sys/fs/cgroup; cat cpu.max cpu/cpu.cfs_quota_us cpu/cpu.cfs_period_us")
    assert shown.stdout.split() == ["100000", "100000"]


@pytest.mark.parametrize("name", vars(SMALL))
@pytest.mark.parametrize("value", [0, -1, float("nan")])
def test_limit_cannot_be_switched_off(name, value):
    with pytest.raises(UserError, match=name):
        Limits(**{name: value})
