import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from generators.sandbox import WreckedError
from runner.errors import JobError
from runner.sandbox import Limits, _container, role_container
from runner.sandbox._engine import OWNER_LABEL, client, owner, remove
from runner.sandbox._images import STANDARD, ensure_image
from runner.sandbox._settings import container_user
from tests.runner.sandbox.support import (
    MIB,
    ROLES,
    SMALL,
    container_id,
    eventually,
    exists,
    needs_cgroups,
    require_kernel_limits,
    run_python,
    start_python,
)

pytestmark = pytest.mark.docker


@pytest.fixture
def box(dirs):
    with role_container(ROLES["executor"], dirs, SMALL) as box:
        require_kernel_limits(box, SMALL)
        yield box


@pytest.fixture
def open_folder():
    """A folder that another user can reach, unlike pytest's."""
    folder = Path(tempfile.mkdtemp())
    folder.chmod(0o777)
    yield folder
    shutil.rmtree(folder)


def test_commands_cannot_reach_the_channel_or_the_helper(box):
    for command in [
        "echo forged > /proc/1/fd/1",
        "cat /proc/1/fd/0",
        ": < /proc/1/mem",
        # Rootless Docker lets a command do this, by which it can only wreck its own container.
        *(["echo 1000 > /proc/1/oom_score_adj"] if container_user()[0] else []),
        "python -c 'import ctypes; exit(ctypes.CDLL(None).ptrace(16, 1, 0, 0))'",
    ]:
        result = box.run(command, timeout=10)
        assert (result.exit_code != 0, result.limit) == (True, None)
    assert box.run("ls /proc/$$/fd; :").stdout.split() == ["0", "1", "2"]
    box.run("for signal in $(seq 64); do kill -$signal 1; done; kill -9 -1")
    assert box.run("kill -STOP -1 1 $$", timeout=0.2).limit == "time"
    assert box.run("echo alive").stdout == "alive\n"


def test_crashed_helper_is_a_wreck_and_stays_one(box):
    with pytest.raises(WreckedError):  # noqa: PT012
        box.run("prlimit --pid 1 --nofile=0:0")
        box.run("true")
    assert not exists(container_id(box))
    with pytest.raises(WreckedError):
        box.read("app.py")
    box.end_processes()


@needs_cgroups
def test_memory_that_no_process_owns_is_a_wreck(dirs):
    limits = Limits(memory_bytes=48 * MIB)
    with role_container(ROLES["executor"], dirs, limits) as box:
        require_kernel_limits(box, limits)
        with pytest.raises(WreckedError, match="memory"):
            box.run("echo 0 > /proc/self/oom_score_adj; exec head -c 100M /dev/zero > /tmp/fill")


def test_silent_helper_is_a_wreck_and_does_not_hang_the_host(box, monkeypatch):
    # Its tracer never collects the command's end, so the helper waits in vain.
    tracer = (
        "import ctypes, os, time; os.setsid(); ctypes.CDLL(None).ptrace(16, os.getppid(), 0, 0);"
        "time.sleep(100)"
    )
    monkeypatch.setattr(_container, "PATIENCE", 1)
    with pytest.raises(WreckedError, match="no longer answers"):
        box.run(f"python -c '{tracer}' & wait", timeout=2)
    assert not exists(container_id(box))


@pytest.mark.parametrize("outsider", [remove, lambda name: client().kill(name)])
def test_container_killed_from_outside_is_no_wreck(box, dirs, outsider):
    assert box.run("python -c 'x = bytearray(300 << 20)'").limit == "memory"
    with ThreadPoolExecutor() as pool:
        call = pool.submit(box.run, "touch started; sleep 100")
        eventually((dirs.workspace / "started").exists)
        outsider(container_id(box))
        with pytest.raises(JobError, match="from outside"):
            call.result()


@needs_cgroups
def test_container_paused_from_outside_is_no_wreck(box, monkeypatch):
    monkeypatch.setattr(_container, "PATIENCE", 0.2)
    client().pause(container_id(box))
    with pytest.raises(JobError, match="from outside"):
        box.read("app.py")
    assert not exists(container_id(box))


def test_leaving_the_block_ends_the_container_and_a_call_in_flight(dirs):
    with ThreadPoolExecutor() as pool:
        with suppress(KeyError), role_container(ROLES["executor"], dirs) as box:
            call = pool.submit(box.run, "touch started; sleep 100")
            eventually((dirs.workspace / "started").exists)
            assert exists(container_id(box))
            raise KeyError
        assert not exists(container_id(box))
        with pytest.raises(JobError, match="closed"):
            call.result()


def test_containers_end_by_themselves_after_kill_9(tmp_path, dirs):
    code = """if True:
        import pathlib, sys
        from runner.sandbox import RunDirs, role_container
        from tests.runner.sandbox.support import ROLES
        dirs = RunDirs.under(pathlib.Path(sys.argv[1]))
        planner, executor = ROLES["planner"], ROLES["executor"]
        with role_container(planner, dirs) as idle, role_container(executor, dirs) as busy:
            print(idle._container.id, busy._container.id, flush=True)
            busy.run("chmod 4000 app.py; touch started; sleep 100", timeout=100)
    """
    with start_python(code, tmp_path) as host:
        idle, busy = host.stdout.readline().split()
        eventually((dirs.workspace / "started").exists)
        host.kill()
        # The host is not yet reaped, so no other process takes these for orphans.
        eventually(lambda: not exists(idle) and not exists(busy))
    assert (dirs.workspace / "app.py").stat().st_mode & 0o7777 == 0o600


def test_next_start_removes_only_containers_of_dead_processes():
    dead = run_python("from runner.sandbox._engine import owner; print(owner())").strip()
    image = ensure_image("planner", STANDARD)
    names = [
        client().create_container(image, labels={OWNER_LABEL: label})["Id"]
        for label in (dead, owner(), f"elsewhere-{dead}")
    ]
    try:
        run_python("from runner.sandbox import require_docker; require_docker()")
        assert [exists(name) for name in names] == [False, True, True]
    finally:
        for name in names:
            remove(name)


def test_user_who_is_not_root_can_read_and_delete_all_that_is_left(open_folder):
    code = """if True:
        import os, pathlib, subprocess, sys
        from runner.sandbox import build_images, read_tree, role_container
        from tests.runner.sandbox.support import ROLES
        from tests.runner.sandbox.support import make_run, stop_being_root
        build_images()
        stop_being_root(os.stat("/var/run/docker.sock").st_gid)
        run = pathlib.Path(sys.argv[1]) / "run"
        os.environ["XDG_CACHE_HOME"] = str(run / "cache")
        dirs = make_run(run)
        with role_container(ROLES["oracle"], dirs) as box:
            assert box.run("touch own").exit_code == 0
            assert (dirs.workspace / "own").stat().st_uid == os.getuid() != 0
            made = box.run('''set -e
                cp /bin/true setuid; chmod 6777 setuid
                mkdir -p a/b; printf text > a/b/file; chmod 000 a/b/file a/b a
                touch /shared/submission/x; chmod 000 /shared/submission/x /shared/submission''')
            assert made.exit_code == 0
            assert read_tree(dirs.workspace)["a/b/file"].content == b"text"
            box.run('''python -c "import os
        for _ in range(1500): os.mkdir('d', 0o300); os.chdir('d')"; chmod 000 a .''')
        uid = str(os.getuid())
        odd = ["(", "!", "-readable", "-o", "-perm", "/6002", "-o", "!", "-uid", uid, ")"]
        print(subprocess.check_output(["find", run, *odd], cwd="/", text=True), end="")
        subprocess.run(["rm", "-r", run], check=True)
    """
    assert run_python(code, open_folder) == ""
    assert not any(open_folder.iterdir())


def test_import_does_not_load_docker():
    code = (
        "import sys, runner.sandbox; print({'docker', 'requests', 'filelock'} & set(sys.modules))"
    )
    assert run_python(code).strip() == "set()"
