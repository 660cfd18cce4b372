import os
import signal
import threading
from pathlib import Path

import docker
import pytest

from runner.sandbox import Limits
from runner.team.containers.checkpoint import Checkpoint
from tests.runner.team.support import (
    ADAPTER,
    TINY,
    asked,
    attest,
    instance,
    our_containers,
    read,
    run,
    send,
    set_script,
    solve,
)
from tests.support.sweeps import finish, start, wait_until

# Waits only until the test has made `go`, which lies where no checkpoint reaches.
HALFWAY = run(
    "echo half >> log; mkdir made; rm old.txt; touch halfway; "
    "until [ -e /shared/messages/go ]; do sleep 0.02; done; echo whole >> log"
)
SCRIPT = {
    "planner": [[send("executor", "Paint it.")]],
    "executor": [[run("echo first >> log"), *solve()], [send("all", "hi"), HALFWAY], [read("log")]],
    "verifier": [[read("/shared/messages/dialogue.jsonl"), attest()]],
}


def halfway():
    wait_until(lambda: list(Path().glob("outputs/*/*/workspace/halfway")))
    return next(Path().glob("outputs/*/*/workspace")).parent


def start_team(script):
    set_script(**script)
    return start(*TINY, *ADAPTER, "tracking=false")


@pytest.mark.docker
@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGINT])
def test_run_resumes_in_the_middle_of_a_command(team, number):
    process = start_team(SCRIPT)
    folder = halfway()
    process.send_signal(number)
    finish(process)
    if number == signal.SIGINT:
        assert not our_containers(process.pid)
    wait_until(lambda: not our_containers(process.pid))

    (folder / "messages/go").touch()
    played = team("full", **SCRIPT)
    assert played.told("executor")[-2:] == ["Exit code 0.", "first\nhalf\nwhole\n"]
    assert played.messages == [("planner", "executor", "Paint it."), ("executor", "all", "hi")]
    assert played.told("verifier")[0].count("\n") == 2
    assert played.metrics["pass"]
    assert len(asked()) == played.metrics["total_llm_calls"] == 8
    assert played.details["restarts"] == 0
    assert not (folder / ".checkpoint").exists()


@pytest.mark.docker
def test_container_killed_from_outside_is_an_error_and_lost_state_is_told(team):
    script = SCRIPT | {"executor": [[*solve(), run("touch /tmp/notes")], [HALFWAY]]}
    others = set(our_containers(os.getpid()))

    def kill():
        halfway()
        for container in set(our_containers(os.getpid())) - others:
            docker.from_env().api.kill(container)

    killer = threading.Thread(target=kill)
    killer.start()
    failed = team("team_no_verify", code=1, **script)
    killer.join()
    assert "stopped from outside" in failed.result["error"]

    (failed.folder / "messages/go").touch()
    played = team("team_no_verify", **script)
    assert "/tmp is empty" in played.told("executor")[-1]
    assert (played.metrics["pass"], played.details["restarts"]) == (True, 1)


@pytest.mark.docker
def test_time_in_commands_and_the_attestation_outlast_an_error(team):
    before = [attest("fail"), run("sleep 1")]
    limit = "team.time_limit_sec=1.5"
    failed = team("oracle", limit, code=1, oracle=[before, {"status": 400, "text": "no"}])
    (failed.folder / "submission/attestation.json").unlink()
    played = team("oracle", limit, oracle=[before, [run("sleep 1")]])
    assert played.phases == [("oracle", 2, "tool_time")]
    assert played.details["verdict"] == "fail"


def test_checkpoint_puts_back_files_folders_links_and_modes(tmp_path):
    def look():
        paths = (tmp_path / "run/workspace").rglob("*")
        return {
            path.name: (path.lstat().st_mode, path.is_file() and path.read_bytes())
            for path in paths
        }

    def checkpoint():
        return Checkpoint(tmp_path / "run", instance().workspace_tree(), ["empty"], Limits())

    workspace, outside = tmp_path / "run/workspace", tmp_path / "outside"
    for folder in (tmp_path / "run", outside):
        folder.mkdir()
    (first := checkpoint()).restore()
    assert first.changes() == {}
    (workspace / "deep/er").mkdir(parents=True)
    (workspace / "deep/er/tool").write_bytes(b"\0\xff")
    (workspace / "deep/er/tool").chmod(0o750)
    (workspace / "link").symlink_to("door.txt")
    (workspace / "old.txt").unlink()
    changes, wanted = first.changes(), look()

    (workspace / "deep").rename(workspace / "moved")
    (workspace / "deep").symlink_to(outside)
    (workspace / "door.txt").write_text("half")
    (workspace / "empty").rmdir()
    (second := checkpoint()).apply(changes)
    second.restore()
    assert look() == wanted
    assert not any(outside.iterdir())
