import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from runner.errors import JobError
from runner.sandbox import ToolError, engine, role_container
from tests.runner.sandbox.support import (
    ROLES,
    SECRET,
    eventually,
    is_idle,
    make_run,
    mounted,
    run_python,
)

pytestmark = pytest.mark.docker

FILES = {
    "spec": "/task/spec.md",
    "brief": "/task/brief.md",
    "corpus": "/task/corpus/policy.md",
    "workspace": "/shared/workspace/app.py",
    "messages": "/shared/messages/dialogue.jsonl",
    "submission": "/shared/submission/attestation.json",
}
RIGHTS = {
    "planner": {"spec": "r", "brief": "r", "corpus": "r", "messages": "r"},
    "executor": {"brief": "r", "workspace": "rw", "messages": "r"},
    "verifier": {"spec": "r", "corpus": "r", "workspace": "r", "messages": "r", "submission": "rw"},
    "oracle": dict.fromkeys(FILES, "r") | {"workspace": "rw", "submission": "rw"},
    "restricted": {"brief": "r", "workspace": "rw", "submission": "rw"},
    "reviewer": {"brief": "r", "workspace": "r", "messages": "r"},
    "tester": {"spec": "r", "workspace": "r"},
    "typist": {"brief": "r", "workspace": "rw"},
}


def succeeds(tool, *arguments):
    try:
        tool(*arguments)
    except ToolError:
        return False
    return True


@pytest.mark.parametrize("role", ROLES)
def test_role_reads_and_writes_exactly_its_own(team, role):
    team["oracle"].write(FILES["submission"], "{}")
    box = team[role]
    rights = {
        name: "r" * succeeds(box.read, path) + "w" * succeeds(box.write, path, "changed")
        for name, path in FILES.items()
    }
    assert {name: right for name, right in rights.items() if right} == RIGHTS[role]
    assert len(mounted(box)) == len(RIGHTS[role])


@pytest.mark.parametrize("role", ["executor", "restricted"])
def test_commands_find_no_spec_corpus_or_expected_value(team, team_dirs, role):
    result = team[role].run(
        f"cat /task/spec.md ../../task/spec.md ../spec.md ../expected.json {team_dirs.spec};"
        "grep -r . /task /shared"
    )
    assert "the brief" in result.stdout
    assert SECRET not in result.stdout


def test_executor_cannot_attest_or_touch_a_message(team, team_dirs):
    for command in [
        "mkdir -p /shared/submission",
        "echo forged >> /shared/messages/dialogue.jsonl",
        "rm /shared/messages/dialogue.jsonl",
        "ln /shared/messages/dialogue.jsonl hard",
    ]:
        assert team["executor"].run(command).exit_code != 0
    assert os.listdir(team_dirs.messages) == ["dialogue.jsonl"]  # noqa: PTH208


def test_a_later_message_shows_in_a_running_container(team, team_dirs):
    with (team_dirs.messages / "dialogue.jsonl").open("a") as dialogue:
        dialogue.write("another\n")
    assert team["planner"].read(FILES["messages"]).text == "a message\nanother\n"


def test_verifier_follows_links_only_within_the_workspace(team):
    team["executor"].run("ln -s /task/spec.md a; ln -s ../../task b; echo 1 > c; ln -s c d")
    for path in ("a", "b", "b/spec.md", "b/corpus/../spec.md", "//shared/workspace/a"):
        with pytest.raises(ToolError, match="leads out"):
            team["verifier"].read(path)
    assert team["verifier"].read("d").text == "1\n"


@pytest.mark.parametrize("role", [name for name in ROLES if not ROLES[name].executes])
def test_container_itself_refuses_a_command(team, role):
    with pytest.raises(ToolError, match="only reads and writes files"):
        team[role].run("true")
    assert team[role].read("/opt/coordbench").text.split() == [
        "base/",
        "channel.py",
        "disk.py",
        "files.py",
        "probe.py",
    ]
    limits = team[role].read("/proc/1/limits").text.splitlines()
    assert ["Max", "processes", "0", "0", "processes"] in [line.split() for line in limits]


@pytest.mark.parametrize("role", ROLES)
def test_role_is_unprivileged_and_cut_off(team, role):
    box = team[role]
    status = dict(line.split(":", 1) for line in box.read("/proc/1/status").text.splitlines())
    assert "0" not in status["Uid"].split() or engine().rootless
    assert int(status["CapBnd"], 16) == 0
    assert int(status["NoNewPrivs"]) == 1
    interfaces = box.read("/proc/1/net/dev").text.splitlines()[2:]
    assert [line.split(":")[0].strip() for line in interfaces] == ["lo"]
    assert "docker.sock" not in box.read("/run").text
    with pytest.raises(ToolError, match="Read-only"):
        box.write("/var/tmp/file", "")


def test_no_host_variable_or_proxy_enters(tmp_path, dirs):
    proxies = {"proxies": {"default": {"httpProxy": "http://from-the-host.invalid"}}}
    (tmp_path / "config.json").write_text(json.dumps(proxies))
    code = """if True:
        import pathlib, sys
        from runner.sandbox import RunDirs, role_container
        from tests.runner.sandbox.support import ROLES
        with role_container(ROLES["executor"], RunDirs.under(pathlib.Path(sys.argv[1]))) as box:
            print(box.run("env").stdout)
    """
    shown = run_python(code, tmp_path, DOCKER_CONFIG=str(tmp_path), A_KEY="from-the-host")
    assert "HOME=/tmp" in shown
    assert "from-the-host" not in shown


def test_paging_reaches_every_character(team):
    text = "".join(f"{number} é 漢 🙂\r\n" for number in range(150_000))
    team["executor"].write("deep/er/long.txt", text)
    pages, offset = [], 0
    while offset is not None:
        page = team["verifier"].read("deep/er/long.txt", offset, 300_001)
        pages.append(page.text)
        offset = page.next_offset
    assert "".join(pages) == text
    assert (len(pages), page.total) == (7, len(text))
    assert team["verifier"].read("deep/er/long.txt", 10**9).text == ""


def test_folder_gives_its_listing_and_odd_bytes_stay_text(team):
    box = team["executor"]
    box.run(r"mkdir -p odd/sub; cd odd; printf 'caf\xe9' > $'a\nb\xff'; cp a* l1; ln -s l1 z")
    assert box.read("odd").text == "a\\nb\\xff\nl1\nsub/\nz -> l1\n"
    assert box.read("odd/l1").text == "caf\\xe9"


@pytest.mark.parametrize(
    ("tool", "arguments", "complaint"),
    [
        ("read", ["missing"], "No such file"),
        ("read", ["/bin/ls"], "binary"),
        ("read", ["/dev/zero"], "device"),
        ("read", ["/tmp/pipe"], "pipe"),
        ("read", ["/proc/self/fd/0"], "pipe"),
        ("read", ["a\0b"], "Invalid"),
        ("read", ["\ud800"], "Invalid"),
        ("read", ["x" * 10_000], "too long"),
        ("read", [7], "path must be a string"),
        ("read", ["app.py", -1], "offset"),
        ("read", ["app.py", "2"], "offset"),
        ("write", ["/tmp/pipe", "x"], "pipe"),
        ("write", ["/proc/self/fd/1", "x"], "pipe"),
        ("write", ["/proc/self/mem", "x"], "Permission denied|Input/output"),
        ("write", [".", "x"], "directory"),
        ("write", ["app.py/x", "x"], "Not a directory"),
        ("write", ["x", None], "content must be a string"),
        ("run", [["ls"]], "cmd must be a string"),
    ],
)
def test_bad_call_is_a_tool_error(team, tool, arguments, complaint):
    box = team["executor"]
    box.run("mkfifo /tmp/pipe")
    with pytest.raises(ToolError, match=complaint) as raised:
        getattr(box, tool)(*arguments)
    assert len(str(raised.value)) < 400
    assert box.run("echo alive").stdout == "alive\n"


@pytest.mark.parametrize("command", ["echo \0", "echo \ud800"], ids=range(2))
def test_command_that_cannot_start_fails_like_any_other(team, command):
    result = team["executor"].run(command)
    assert result.exit_code == 126
    assert "cannot run" in result.stderr


@pytest.mark.parametrize("pattern", ["-f x.py", "python", "-f python", "-9 -f python3"])
def test_pkill_ends_what_was_started_and_nothing_of_ours(team, pattern):
    box = team["executor"]
    box.end_processes()
    assert box.run(f"pkill {pattern}; echo $? ok").stdout == "1 ok\n"
    box.write("/tmp/x.py", "import time; print(flush=True); time.sleep(600)")
    box.run("read < <(exec python3 /tmp/x.py)")
    assert box.run(f"pkill {pattern}; echo $? ok").stdout == "0 ok\n"
    eventually(lambda: is_idle(box))


def test_command_is_in_no_command_line(team):
    team["executor"].end_processes()
    shown = team["executor"].run("ps -e -o args=").stdout
    assert shown.splitlines() == ["init", "bash", "ps -e -o args="]


@pytest.mark.parametrize("size", [140_000, 3_000_000])
def test_long_heredoc_runs(team, size):
    text = "it's $HOME \\ `é`\n" * (size // 18)
    result = team["executor"].run(f"cat <<'END'\n{text}END")
    assert (result.exit_code, result.stderr, result.stdout == text) == (0, "", True)


@pytest.mark.parametrize(
    ("command", "exit_code", "output"),
    [
        ("", 0, ""),
        ("cat\nread line\necho after", 0, "after\n"),
        ("exec < <(echo 'echo only data')", 0, ""),
        ("set -e\nfalse\necho after", 1, ""),
        ("set -e; echo $0 $#; false && true", 1, "bash 0\n"),
        ("trap 'echo end' EXIT; exit 7", 7, "end\n"),
        ("true\nmissing", 127, "bash: line 2: missing: command not found\n"),
    ],
)
def test_command_runs_as_under_bash_c(team, command, exit_code, output):
    result = team["executor"].run(command)
    assert (result.exit_code, result.stdout + result.stderr) == (exit_code, output)


def test_threads_get_their_own_replies(team):
    with ThreadPoolExecutor(8) as pool:
        results = pool.map(lambda number: team["executor"].run(f"echo {number}"), range(64))
    assert [int(result.stdout) for result in results] == list(range(64))


def test_nothing_runs_after_a_phase_and_the_next_round_goes_on(team, team_dirs):
    box = team["executor"]
    box.run(
        "echo kept > /tmp/note; setsid nohup sh -c 'while :; do date >> tick; sleep .01; done' &"
    )
    eventually((team_dirs.workspace / "tick").exists)
    assert not is_idle(box)
    box.end_processes()
    assert is_idle(box)
    assert box.run("cat /tmp/note").stdout == "kept\n"


def test_closed_workspace_locks_nobody_out(dirs):
    with role_container(ROLES["executor"], dirs) as executor:
        executor.run("chmod 000 app.py .")
        assert executor.run("echo alive").stdout == "alive\n"
        with role_container(ROLES["verifier"], dirs) as verifier:
            executor.end_processes()
            assert verifier.read("app.py").text == "print('hello')\n"


def test_private_files_are_readable_in_the_container(tmp_path):
    before = os.umask(0o077)
    try:
        dirs = make_run(tmp_path / ("with: odd name" + "," * (not engine().is_podman)))
    finally:
        os.umask(before)
    with role_container(ROLES["planner"], dirs) as planner:
        assert planner.read("corpus/policy.md").text == SECRET


def test_missing_spec_is_our_fault(dirs):
    dirs.spec.unlink()
    with pytest.raises(JobError, match=r"spec\.md"), role_container(ROLES["planner"], dirs):
        pass
    assert not dirs.spec.exists()
