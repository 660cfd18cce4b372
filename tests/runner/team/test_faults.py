"""What an agent breaks is told to it and graded. What we or a provider break is an error."""

import json
import os

import pytest

from generators.sandbox import WreckedError
from runner.errors import JobError
from runner.sandbox import RoleBox
from runner.team.containers import readiness
from tests.runner.team.support import (
    ADAPTER,
    ATTESTATION,
    TINY,
    asked,
    attest,
    call,
    read,
    run,
    set_script,
    solve,
    write,
)
from tests.support.disks import small_disk
from tests.support.sweeps import entries, finish, folders, results, start

pytestmark = pytest.mark.docker


def test_each_limit_is_stated_to_the_agent_and_the_work_is_graded(team):
    hogs = {
        "yes": "limit on output, which is 4 MB",
        "sleep 100": "limit on time, which is 3 s",
        "for i in $(seq 99); do sleep 9 & done; wait": "limit on processes, which is 32",
        "python3 -c 'bytearray(b\"x\") * 2**29'": "limit on memory, which is 128 MB",
        "head -c 9M /dev/zero > huge": "limit on disk, which is 2 MB",
    }
    limits = ["command_seconds=3", "processes=32", "memory_mb=128", "disk_mb=2"]
    turns = [[*solve(), attest()], *([run(cmd)] for cmd in hogs), [write("more", "x" * 3_000_000)]]
    played = team("oracle", *(f"team.{limit}" for limit in limits), oracle=turns)
    *told, too_much = played.told("oracle")[3:]
    assert [note in text for note, text in zip(hogs.values(), told, strict=True)] == [True] * 5
    assert "[Cut at 4000 of" in told[0]
    assert "disk limit" in too_much
    assert played.details["limits_hit"] == ["command_time", "disk", "memory", "output", "processes"]
    assert played.metrics["pass"]


@pytest.mark.parametrize(
    "step",
    [
        run("head -c 6M /dev/zero > big; wc -c < big; rm big"),
        run("head -c 6M /dev/zero > big 2> /dev/null; wc -c < big"),
        write("big", "x" * 2**21),
    ],
    ids=["tidies up", "silent", "write"],
)
def test_full_disk_of_the_host_is_never_told_to_the_agent(suite, sweep, here, step):
    set_script(oracle=[[step], [*solve(), attest()]])
    command = (*TINY, *ADAPTER, "condition=oracle")
    with small_disk(here / "outputs", megabytes=4) as resize:
        stopped = sweep(*command)
        assert stopped.code == 2
        assert "Free some space" in stopped.err
        assert not any("tool" in entry for entry in entries(folders()[0]))
        resize(200)
        assert sweep(*command).code == 0
        assert results()[0]["metrics"]["pass"]
        first = next(entry["result"]["text"] for entry in entries(folders()[0]) if "tool" in entry)
        assert first in (f"Exit code 0.\n{6 * 2**20}", f"Wrote {2**21} characters.")


def test_bad_calls_go_back_as_tool_errors(team):
    wrong = [
        ({"name": "read", "args": '{"path": "door'}, "not a JSON object"),
        (call("fly", to="moon"), "no tool 'fly'"),
        (call("write", path="x"), "needs `content`"),
        (read("/bin/ls"), "binary file"),
        (read("absent"), "No such file"),
        (read("door.txt", offset=-1), "whole number"),
        (read("a\0b"), "null character"),
        (write(".", "x"), "Is a directory"),
        (write("d/" * 1500 + "x", "x"), "100 folders deep"),
        (write("n" * 300, "x"), "too long"),
        (call("send_message", to="oracle", content="x"), "must be planner or all"),
    ]
    played = team("team_no_verify", executor=[[step for step, _ in wrong], solve()])
    for (_, cause), text in zip(wrong, played.told("executor"), strict=False):
        assert cause in text
    assert played.metrics["pass"]


def test_long_output_is_cut_and_a_long_file_can_be_paged(team):
    make = run("seq 2000 | tee numbers; seq 2000 >&2")
    pages = [read("numbers", offset=offset) for offset in (0, "4000", 8000)]
    played = team("team_no_verify", executor=[[make, *pages]])
    output, *pages = played.told("executor")
    assert "[Cut at 4000 of 8893" in output
    assert "[Cut at 2000 of 8893" in output
    assert "offset=4000" in pages[0]
    whole = "".join(page.split("\n[Cut at")[0] for page in pages)
    assert whole == (played.folder / "workspace/numbers").read_text()


def test_time_in_commands_is_bounded_for_the_whole_run(team):
    played = team(
        "team_no_plan",
        "team.time_limit_sec=0.5",
        executor=[[run("sleep 50"), run("touch late")], [read(".")]],
        verifier=[[read("."), attest("fail")]],
    )
    assert played.phases == [("executor", 1, "tool_time"), ("verifier", 2, "done")]
    assert "used up" in played.told("executor")[1]
    assert played.json("work.json")["files"] == {}


def test_no_call_is_paid_for_against_a_wrecked_container(team, monkeypatch):
    run_command = RoleBox.run

    def wreck(box, cmd, timeout=60):
        if cmd == "wreck":
            raise WreckedError("The container crashed.")
        return run_command(box, cmd, timeout)

    monkeypatch.setattr(RoleBox, "run", wreck)
    played = team("oracle", oracle=[solve(), [run("wreck"), attest()], [attest()]])
    assert len(asked()) == 2
    assert played.details["failure_modes"] == ["missing_attestation", "container_wrecked"]
    assert played.metrics["workspace_score"] == 1


def test_full_context_window_ends_the_phase_and_stays_recorded(team, suite):
    full = {"status": 400, "text": "prompt is too long"}
    played = team("team_no_plan", executor=[solve()[:1], full], verifier=[[attest()]])
    assert played.phases[0] == ("executor", 1, "context_full")
    assert played.details["failure_modes"] == ["door_is_painted", "context_full"]
    (played.folder / "result.json").unlink()
    calls = len(asked())
    assert team("team_no_plan", executor=[solve()] * 3).metrics == played.metrics
    assert len(asked()) == calls


def test_attestation_is_read_as_meant(team):
    text = '\ufeff```json\n{"verdict": "PASS"}\n```'
    played = team("oracle", oracle=[[*solve(), write(ATTESTATION, text), "DONE"]])
    assert played.metrics["pass"]
    assert played.metrics["turns"] == 1


def test_grader_fault_is_an_error_and_the_mended_grader_only_regrades(team, suite):
    checks = suite / "S1_tiny/checks.py"
    sound = checks.read_text()
    script = {"oracle": [[*solve(), run("echo once >> log"), attest()]]}
    checks.write_text(sound.replace("work.read(", "misspelt("))
    failed = team("oracle", code=1, **script)
    assert (failed.result["status"], failed.metrics) == ("error", {})
    assert failed.result["provenance"]["task"]["category"] == "SWE"
    assert "has no score" in (failed.folder / "transcript.html").read_text()
    calls = len(asked())

    checks.write_text(sound)
    assert team("oracle", **script).metrics["pass"]
    checks.write_text(sound.replace('"painted"', '"varnished"'))
    regraded = team("oracle", **script)
    assert regraded.metrics["workspace_score"] == 0.5
    assert regraded.result["run_id"] == failed.result["run_id"]
    assert len(asked()) == calls
    assert (regraded.folder / "workspace/log").read_text() == "once\n"


def test_stored_timeout_is_graded_again_unless_it_was_confirmed(team, suite):
    checks = suite / "S1_tiny/checks.py"
    hang = "@goal\ndef ends(work, p): work.run('[ ! -f slow ] || sleep 9', timeout=2)\n"
    checks.write_text(f"{checks.read_text()}\n\n{hang}")
    script = {"oracle": [[*solve(), run("touch slow"), attest()]]}
    first = team("oracle", **script).result
    assert (first["metrics"]["pass"], first["provenance"]["timeout_confirmed"]) == (False, True)
    calls = len(asked())
    kept = team("oracle", **script)
    assert kept.result == first

    del first["provenance"]["timeout_confirmed"]
    (kept.folder / "result.json").write_text(json.dumps(first))
    assert team("oracle", **script).result["provenance"]["timeout_confirmed"]
    assert len(asked()) == calls


def test_no_docker_is_one_message_before_any_call(suite, here):
    set_script()
    env = os.environ | {"DOCKER_HOST": f"unix://{here}/absent.sock"}
    finished = finish(start(*TINY, *ADAPTER, "seeds=public", "tracking=false", env=env))
    assert finished.code == 2
    assert finished.err.count("TeamBench needs Docker") == 1
    assert not asked()
    assert finish(start("model=greedy", "episodes=1", "tracking=false", env=env)).code == 0


def test_docker_that_cannot_start_a_container_shows_before_any_call(suite, sweep, monkeypatch):
    def fail(*_, **__):
        raise JobError("Docker failed to start a container: no runtime")

    set_script()
    monkeypatch.setattr(readiness, "_proven", set())
    monkeypatch.setattr("runner.sandbox.role_container", fail)
    finished = sweep(*TINY, *ADAPTER, "seeds=public")
    assert finished.code == 2
    assert finished.err.count("no runtime") == 1
    assert not asked()
