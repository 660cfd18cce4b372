"""An engine that is missing, unfit or small is found out, and the message says what to do."""

import json
import os
import shutil
import socket
import tempfile
from contextlib import ExitStack
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import pytest

from runner import sandbox
from runner.errors import JobError, UserError
from runner.resources import data_dir
from runner.sandbox import _advice, _container, _engine, role_container
from runner.sandbox._settings import Settings
from runner.team.containers import readiness, thread_pools
from tests.runner.sandbox.support import MIB, ROLES, SMALL, inspect, needs_cgroups, run_python

SOFT = "COORDBENCH_SOFT_LIMITS"
DESKTOP = sandbox.Engine("Docker", "28", False, 2, 1, 6 << 30, frozenset(), is_snap=False)


@pytest.fixture
def ignoring(monkeypatch):
    """Makes the real engine one that drops or changes some settings without a word."""
    asked = Settings.for_docker

    def ignore(**changes):
        def given(settings):
            body = asked(settings)
            return body | {"HostConfig": body["HostConfig"] | changes}

        monkeypatch.setattr(Settings, "for_docker", given)

    return ignore


@pytest.mark.docker
@needs_cgroups
@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"Memory": 0, "MemorySwap": 0}, "memory"),
        ({"PidsLimit": 999, "CpuQuota": 0}, "processes,cpus"),
    ],
)
def test_limit_that_the_engine_drops_is_named(dirs, ignoring, changes, named):
    ignoring(**changes)
    with pytest.raises(UserError, match=rf"{SOFT}={named}\."):
        ExitStack().enter_context(role_container(ROLES["executor"], dirs))


@pytest.mark.docker
def test_wall_that_the_engine_leaves_open_is_named(dirs, ignoring):
    ignoring(CapDrop=[], SecurityOpt=[], ReadonlyRootfs=False, Tmpfs={"/tmp": "size=1g"})
    with pytest.raises(UserError, match=r"capabilities, .* privileges, .* read-only, .* in memory"):
        ExitStack().enter_context(role_container(ROLES["executor"], dirs))


@pytest.mark.docker
def test_role_without_run_that_could_start_a_process_is_refused(dirs, monkeypatch):
    monkeypatch.setattr("runner.sandbox._roles.FILES", "executor")  # Its helper may fork.
    with pytest.raises(UserError, match="without `run` from starting processes"):
        ExitStack().enter_context(role_container(ROLES["planner"], dirs))


@pytest.mark.parametrize(
    "refusal",
    [
        "crun: the requested cgroup controller `cpu` is not available",
        "runc: error setting cgroup config: open /sys/fs/cgroup/x/cpu.max: no such file",
    ],
)
def test_controller_that_a_runtime_refuses_is_named(monkeypatch, refusal):
    monkeypatch.setenv(SOFT, "memory")
    monkeypatch.setattr(_engine, "engine", lambda: replace(DESKTOP, rootless=True))
    with pytest.raises(UserError, match=rf"(?s)delegated.*{SOFT}=memory,cpus\."):  # noqa: SIM117
        with _container._starting("start"):
            raise OSError(refusal)


@pytest.mark.docker
def test_helper_measures_soft_limits(dirs, monkeypatch):
    monkeypatch.setenv(SOFT, "memory, Processes,cpus")
    hold = "import os, time; x = b'x' * ({} << 20); os.fork(); os.fork(); time.sleep({})"
    with role_container(ROLES["executor"], dirs, SMALL) as box:
        assert not inspect(box)["HostConfig"]["Memory"]
        assert box.run(f'python -c "{hold.format(60, 0.3)}"').limit is None
        box.end_processes()
        assert box.run(f'python -c "{hold.format(200, 30)}"').limit == "memory"
        box.end_processes()
        crowd = box.run("for i in $(seq 40); do sleep 30 & done; wait")
        assert (crowd.limit, crowd.exit_code) == ("processes", 137)
        assert box.run("echo alive").stdout == "alive\n"


def test_only_a_limit_of_a_cgroup_can_be_soft(monkeypatch):
    monkeypatch.setenv(SOFT, "memory,network")
    with pytest.raises(UserError, match="names network"):
        sandbox.soft_limits()


@pytest.mark.docker
def test_nothing_of_ours_is_mounted_from_where_it_is_installed(team, team_dirs):
    sources = {Path(mount["Source"]) for mount in inspect(team["executor"])["Mounts"]}
    (ours,) = (path for path in sources if not path.is_relative_to(team_dirs.spec.parent))
    assert ours.is_relative_to(sandbox.scratch_root())
    assert team["executor"].run("getent hosts localhost").exit_code == 0


def test_staged_copy_follows_the_original(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    shipped = shutil.copytree(data_dir("images") / "base", tmp_path / "base")
    first = sandbox.staged(shipped)
    (shipped / "packages.txt").write_text("bc")
    assert (sandbox.staged(shipped) / "packages.txt").read_text() == "bc"
    assert "bash" in (first / "packages.txt").read_text()
    monkeypatch.setenv("XDG_CACHE_HOME", str(shipped / "packages.txt"))
    with pytest.raises(UserError, match="Set XDG_CACHE_HOME"):
        sandbox.staged(shipped)


@pytest.mark.parametrize(
    ("cores", "memory", "commands", "runs"), [(2, 64, 4, 64), (16, 6, 3, 48), (1, 64, 2, 32)]
)
def test_pools_fit_the_engine_and_not_the_host(monkeypatch, cores, memory, commands, runs):
    engine = replace(DESKTOP, cores=cores, memory_bytes=memory * 1024 * MIB)
    monkeypatch.setattr(sandbox, "engine", lambda: engine)
    monkeypatch.setattr(thread_pools, "CORES", 64)
    monkeypatch.setattr(thread_pools, "MOST_RUNS", 2048)
    monkeypatch.setattr(thread_pools, "place", lambda _, places: places)
    assert (thread_pools.command_place(), thread_pools.most_runs()) == (commands, runs)
    assert thread_pools._Pool("", lambda cores: 2 * cores)._threads()._max_workers == commands


@pytest.mark.parametrize(
    ("failure", "fix"),
    [("exec python3: operation not permitted", "from apt"), ("no such path", "home folder")],
)
def test_docker_from_snap_is_named(tmp_path, monkeypatch, failure, fix):
    def fail(_):
        raise JobError(failure)

    monkeypatch.setattr(sandbox, "engine", lambda: replace(DESKTOP, is_snap=True))
    monkeypatch.setattr(sandbox, "require_docker", lambda: None)
    monkeypatch.setattr(sandbox, "build_images", fail)
    monkeypatch.setattr(readiness, "_proven", set())
    with pytest.raises(UserError, match=f"from snap.*{fix}"):
        readiness.require_containers(sandbox.Software(), tmp_path)


@pytest.mark.parametrize(
    ("present", "error", "said"),
    [
        ([], "No such file", "neither is installed"),
        (["bin/docker"], "Connection refused", "systemctl start docker"),
        (["snap/bin/docker"], "No such file", "snap start docker"),
        (["snap/bin/docker"], "Permission denied", "snap restart docker"),
        (["bin/podman"], "No such file", "podman system service"),
        (["podman/podman.sock"], "Permission denied", "your own engine.*/podman/podman.sock"),
        (["docker.sock"], "No such file", "your own engine.*/docker.sock"),
        (["bin/docker"], "500 Server Error", "failed: 500 Server Error"),
    ],
)
def test_advice_fits_what_the_machine_has(tmp_path, monkeypatch, present, error, said):
    for name in present:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}/bin:{tmp_path}/snap/bin")
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    with pytest.raises(UserError, match=said):
        raise _advice.unreachable(_advice.DEFAULT_ADDRESS, OSError(error))


@pytest.mark.parametrize("cause", ["is not running", "may not use"])
def test_socket_of_the_current_context_is_named(cause):
    code = """if True:
        import docker, os
        from runner.errors import UserError
        from runner.sandbox import require_docker
        from tests.runner.sandbox.support import stop_being_root
        del os.environ["DOCKER_HOST"]
        stop_being_root()
        try:
            require_docker()
        except UserError as error:
            print(error)
    """
    with tempfile.TemporaryDirectory() as name, socket.socket(socket.AF_UNIX) as closed:
        os.chmod(name, 0o755)  # noqa: PTH101
        path = Path(name, "engine.sock")
        closed.bind(str(path))
        path.chmod(0 if cause == "may not use" else 0o777)
        context = Path(name, "contexts/meta", sha256(b"own").hexdigest())
        context.mkdir(parents=True)
        meta = {"Name": "own", "Metadata": {}, "Endpoints": {"docker": {"Host": f"unix://{path}"}}}
        (context / "meta.json").write_text(json.dumps(meta))
        Path(name, "config.json").write_text('{"currentContext": "own"}')
        message = run_python(code, DOCKER_HOST="", DOCKER_CONFIG=name, HOME=name)
    assert cause in message
    assert str(path) in message
    assert len(message.splitlines()) == 2


@pytest.mark.docker
def test_next_check_meets_nothing_that_a_command_could_change_as_an_owner():
    with sandbox.grading_sandbox({}) as box:
        for change, look in [
            ("touch /dev/left /run/left /var/tmp/left", "ls /dev /run /var/tmp"),
            ("echo 1000 > /proc/1/oom_score_adj", "cat /proc/1/oom_score_adj"),
        ]:
            before = box.run(look).stdout
            box.run(change)
            box.reset({})
            assert box.run(look).stdout == before


def test_unknown_context_is_not_taken_for_the_default_engine(tmp_path, monkeypatch):
    monkeypatch.delenv("DOCKER_HOST", raising=False)
    monkeypatch.delenv("DOCKER_CONTEXT", raising=False)
    monkeypatch.setenv("DOCKER_CONFIG", str(tmp_path))
    monkeypatch.setenv("HOME", str(tmp_path))
    assert _engine._address() == _advice.DEFAULT_ADDRESS
    monkeypatch.setenv("DOCKER_CONTEXT", "absent")
    with pytest.raises(UserError, match="docker context use"):
        _engine._address()
