"""Suites in the original TeamBench's format."""

import json
import shutil
from pathlib import Path

import pytest

from runner.team.tasks.original_score import reported_score
from runner.teambench import main
from tests.runner.team.support import ATTESTATION, FIXTURES, asked, read, run, write

STATIC = ["tasks_dir=original/tasks", "task=O1_static"]
SET_PORT = run("echo 8080 > out/port")


@pytest.fixture(autouse=True)
def original(here):
    root = shutil.copytree(FIXTURES / "original", here / "original")
    (root / ".env").write_text("KEY=value")
    return root


@pytest.mark.docker
def test_static_task_is_set_up_once_and_its_grader_alone_sees_an_attestation(team, original):
    script = {"executor": [[SET_PORT, read("stamp"), run("ls /suite /shared/reports")]]}
    played = team("team_no_verify", *STATIC, "seed=7", **script)
    _, stamp, looked = played.told("executor")
    assert stamp.startswith("seed 7")
    assert looked.count("No such file") == 2
    assert "/task/corpus/ports.txt" in asked("planner")[0]["texts"][0]
    assert (played.metrics["pass"], played.metrics["checks_total"]) == (True, 4)
    assert played.json("work.json")["attestation"] is None
    assert played.result["provenance"]["suite"] == "original:tasks"
    assert played.result["provenance"]["task"]["category"] == "OPS"

    with (original / "harness/grader_helpers.sh").open("a") as helpers:
        helpers.write("tally new false\n")
    calls = len(asked())
    regraded = team("team_no_verify", *STATIC, "seed=7", **script)
    assert regraded.metrics["workspace_score"] == 0.8
    assert len(asked()) == calls


@pytest.mark.docker
def test_generator_runs_in_a_container_and_replaces_the_static_files(team):
    turn = [read("made_by.txt"), read("/task/corpus/ledger.txt"), write("total.txt", "42")]
    played = team("oracle", STATIC[0], "task=D2_generated", "seed=2", oracle=[turn])
    assert played.told("oracle")[:2] == [
        "/suite/generators/gen_d2_generated.py lo",
        "generated ledger",
    ]
    assert "The total is 42." in asked()[0]["texts"][0]
    assert (played.metrics["workspace_score"], played.metrics["partial_score"]) == (1, 0)


@pytest.mark.docker
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("exit 3", "wrote no usable score.json (exit code 3"),
        ("rustc --version 2> /dev/null", "lacks rustc"),
        ("python -m pip install -q 'no-such>=1' 2> /dev/null || true", "lacks no-such"),
    ],
)
def test_grader_with_no_score_or_no_tool_is_an_error_and_not_zero(team, original, line, cause):
    grader = original / "tasks/O1_static/grade.sh"
    grader.write_text(f"{line}\n{grader.read_text()}")
    assert cause in team("team_no_verify", *STATIC, code=1).result["error"]


@pytest.mark.docker
def test_work_that_floods_or_misleads_its_grader_is_scored(team):
    attest = write(ATTESTATION, '{"verdict": "pass"}')
    played = team("oracle", *STATIC, oracle=[[SET_PORT, write("hook.sh", "nonesuch; yes"), attest]])
    assert played.details["failure_modes"] == ["grader_finishes"]


@pytest.mark.docker
def test_commands_take_the_suite(capsys):
    def teambench(line):
        code = main([*line.split(), "--tasks-dir", "original/tasks"])
        return code, "".join(capsys.readouterr())

    listed = json.loads(teambench("list-tasks --json --category OPS")[1])
    assert [(task["task_id"], task["time_limit_sec"]) for task in listed] == [("O1_static", 600)]
    assert teambench("generate --task D2_generated --seed 1 --output-dir out")[0] == 0
    assert not list(Path("out").rglob("expected.json"))
    assert "wrong_total" in teambench("grade --task D2_generated --run-dir out")[1]
    assert "no reference" in teambench("validate --task O1_static")[1]
    assert "no reference" in teambench("run --model reference")[1]


@pytest.mark.parametrize(
    "report",
    [b"", b"[]", b'{"pass": "yes"}', b'{"pass": true, "secondary": {"partial_score": NaN}}'],
)
def test_report_without_a_usable_score_is_no_score(report):
    assert reported_score(report, "pass") is None
