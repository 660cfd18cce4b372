import pytest

from generators.sandbox import WORKSPACE, File, Link, WreckedError
from runner.errors import JobError, UserError
from runner.sandbox import Mount, command_sandbox, grading_sandbox
from tests.runner.sandbox.support import MIB, SMALL, container_id, exists, mounted

pytestmark = pytest.mark.docker

TREE = {
    "bin/tool": File(b"#!/bin/sh\necho ran\n", executable=True),
    "data/\udcff\n": File(bytes(range(256))),
    "link": Link("bin/tool"),
}


@pytest.fixture(scope="module")
def shared_sandbox():
    with grading_sandbox({}) as sandbox:
        yield sandbox


@pytest.fixture
def sandbox(shared_sandbox):
    shared_sandbox.reset(TREE)
    return shared_sandbox


def test_workspace_is_a_copy_and_nothing_of_the_host_is_mounted(sandbox):
    assert sandbox.run("./link").stdout == "ran\n"
    assert sandbox.read("data/\udcff\n") == bytes(range(256))
    assert sandbox.run("test -x data/*").exit_code == 1
    assert mounted(sandbox) == set()


def test_command_gets_its_input_folder_and_variables(sandbox):
    script = 'pwd; echo "$A" "$1" >&2; wc -c; exit 4'
    result = sandbox.run(["sh", "-c", script, "", "$x"], stdin="é" * MIB, cwd="bin", env={"A": "b"})
    assert result.stdout.split() == [f"{WORKSPACE}/bin", str(2 * MIB)]
    assert (result.stderr, result.exit_code, result.limit) == ("b $x\n", 4, None)
    assert sandbox.run("cat", stdin=b"x" * MIB).stdout == "x" * MIB
    assert sandbox.run("true", stdin=b"x" * MIB).exit_code == 0
    assert sandbox.run(["no-such-program"]).exit_code == 127
    assert sandbox.run("true", cwd="missing").exit_code == 127


def test_server_on_localhost_works_and_its_port_is_free_after_a_reset(sandbox):
    code = """if True:
        import socket
        server = socket.socket()
        server.bind(("localhost", 8000))
        server.listen()
        client = socket.create_connection(("localhost", 8000))
        server.accept()[0].close()
    """
    for _ in range(2):
        result = sandbox.run(["python", "-c", code])
        assert (result.exit_code, result.stderr) == (0, "")
        sandbox.reset({})


def test_only_a_regular_file_of_sane_size_is_read(sandbox):
    sandbox.run("mkfifo pipe; truncate -s 100M huge; ln -s /dev/zero endless")
    for path in ("pipe", "huge", "endless", "bin"):
        with pytest.raises(OSError, match=path):
            sandbox.read(path)
    with pytest.raises(FileNotFoundError):
        sandbox.read("missing")


@pytest.mark.parametrize(
    ("name", "source", "command"),
    [
        ("a.py", "import cryptography.fernet, sqlite3, yaml; print(42)", "python a.py"),
        ("test_a.py", "def test(): print(42)", "pytest -qs | head -1"),
        ("a.js", "console.log(42)", "node a.js"),
        ("a.c", '#include <stdio.h>\nint main() { puts("42"); }', "make -s a && ./a"),
        ("a.go", 'package main\nimport "fmt"\nfunc main() { fmt.Println(42) }', "go run a.go"),
        ("a.sql", "select 42;", "sqlite3 < a.sql | jq . | gawk 1"),
    ],
)
def test_each_language_works_offline(sandbox, name, source, command):
    sandbox.write(f"/tmp/work/{name}", source)
    assert sandbox.run(command, cwd="/tmp/work").stdout == "42\n"


def test_go_and_python_ship_their_libraries_compiled(sandbox):
    assert sandbox.run("go list -f '{{.Stale}}' fmt encoding/json").stdout.split() == ["false"] * 2
    cached = "import os, pytest, yaml; print(*(m.__cached__ for m in (os.path, pytest, yaml)))"
    assert sandbox.run(f"ls $(python -X frozen_modules=off -c '{cached}')").exit_code == 0


def test_reset_leaves_no_file_or_process_and_keeps_the_container(sandbox):
    before = container_id(sandbox)
    sandbox.run(
        "touch /tmp/a /dev/shm/a /dev/mqueue/a; mkdir -p x/y; setsid sleep 100 & chmod 0 x/y x ."
    )
    sandbox.reset({"only": File(b"")})
    left = sandbox.run("find . /tmp /dev/shm /dev/mqueue -mindepth 1; pgrep sleep")
    assert (left.stdout, left.stderr) == ("./only\n", "")
    assert container_id(sandbox) == before


@pytest.mark.parametrize(
    ("change", "probe"),
    [
        ("ipcmk -M 1024", "ipcs -m"),
        ("prlimit --pid 1 --nofile=99:99", "ulimit -n"),
        ('python -c \'import os\nfor _ in range(1500): os.mkdir("d"); os.chdir("d")\'', "ls"),
    ],
)
def test_reset_undoes_what_cannot_be_deleted(sandbox, change, probe):
    pristine = sandbox.run(probe).stdout
    sandbox.run(change)
    assert sandbox.run(probe).stdout != pristine
    sandbox.reset(TREE)
    assert sandbox.run(probe).stdout == pristine


def test_reset_replaces_a_wrecked_container(sandbox):
    wrecked = container_id(sandbox)
    with pytest.raises(WreckedError):  # noqa: PT012
        sandbox.run("prlimit --pid 1 --nofile=0:0")
        sandbox.run("true")
    sandbox.reset(TREE)
    assert sandbox.run("./link").stdout == "ran\n"
    assert not exists(wrecked)


def test_workspace_is_bounded():
    with grading_sandbox({}, limits=SMALL) as sandbox:
        assert sandbox.run("for i in 1 2 3; do head -c 3M /dev/zero > $i; done").limit == "disk"
        with pytest.raises(JobError, match="No space"):
            sandbox.reset({"huge": File(bytes(9 * MIB))})
    assert not exists(container_id(sandbox))


def test_suite_script_runs_with_the_given_mounts(dirs):
    (dirs.corpus / "setup.sh").write_text('echo "$2" > "$1/seed"; touch /suite/changed')
    mounts = [Mount(dirs.corpus, "/suite"), Mount(dirs.workspace, WORKSPACE, writable=True)]
    with command_sandbox(mounts) as sandbox:
        result = sandbox.run(["bash", "/suite/setup.sh", ".", "7"])
    assert "Read-only" in result.stderr
    assert (dirs.workspace / "seed").read_text() == "7\n"


def test_unreadable_suite_is_named(dirs):
    dirs.corpus.chmod(0)
    with pytest.raises(UserError, match=r"may not read .*corpus"):  # noqa: SIM117
        with command_sandbox([Mount(dirs.corpus, "/suite")]):
            pass
    dirs.corpus.chmod(0o755)
