"""The keys of `team` with which a run follows the original's harness, and its experiment."""

import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from leaderboard import load
from leaderboard.cli import main as leaderboard
from leaderboard.submission.rules import ORIGINAL, USUAL, follows_original
from leaderboard.views.wording import protocol_statement
from runner.planning.plan import Plan
from runner.team.config import TeamSettings
from runner.team.tasks.original_scripts import Scripts
from runner.teambench import main as teambench
from runner.verify.cli import main as verify
from runner.verify.regrading import grading_rules
from tests.runner.team.support import (
    ADAPTER,
    ATTESTATION,
    FIXTURES,
    TINY,
    asked,
    attest,
    read,
    run,
    send,
    set_script,
    solve,
    write,
)
from tests.support.sweeps import folders, results

EXPERIMENT = ["+experiment=teambench_original", "tasks_dir=original/tasks"]


@pytest.fixture
def published(here):
    """A result file on one of the two tasks of a suite in the original's format."""
    shutil.copytree(FIXTURES / "original", here / "original")
    rows = [
        {"task_id": "o1_static", "condition": "oracle", "partial_score": 0.6},
        {"task_id": "o1_static", "condition": "oracle", "partial_score": 0, "error": "503"},
        {"task_id": "O9_absent", "condition": "oracle", "partial_score": 1},
    ]
    runs = [row | {"seed": 0, "pass": False} for row in rows]
    Path("theirs.json").write_text(json.dumps({"model": "their-model", "runs": runs}))
    return "published=theirs.json"


def test_absent_keys_stand_for_the_defaults():
    assert USUAL.items() <= TeamSettings().model_dump().items()


def test_each_rule_makes_another_run_and_another_protocol(suite):
    [usual] = Plan([*TINY, "model=mock", "condition=full"]).jobs
    rules = [{}, *({key: value} for key, value in ORIGINAL.items())]
    configs = (usual.config.model_copy(update={"team": TeamSettings(**rule)}) for rule in rules)
    jobs = [type(usual)(config) for config in configs]
    assert len({job.identity for job in jobs}) == len(rules)
    assert len({job.provenance()["protocol"] for job in jobs}) == len(rules)
    assert {job.condition for job in jobs} == {"full"}


def test_experiment_plans_the_published_tasks_under_one_protocol(published):
    jobs = Plan([*EXPERIMENT, published, "model=mock"]).jobs
    assert {(job.config.task, job.config.seed) for job in jobs} == {("O1_static", 0)}
    assert len({job.provenance()["protocol"] for job in jobs}) == 1
    assert follows_original(jobs[0].provenance()["settings"])
    phases = {job.condition: len(job.config.roster.longest_run) for job in jobs}
    assert (len(phases), phases["team_no_plan"], phases["full"]) == (5, 2, 7)
    assert "published" not in jobs[0].stored_config()


def test_published_file_chooses_the_tasks_and_seeds_that_the_user_does_not(published, monkeypatch):
    rows = [{"task_id": "O1_static", "condition": "full", "seed": n, "pass": True} for n in (1, 2)]
    Path("later.json").write_text(json.dumps({"model": "their-model", "runs": rows}))

    def places(*overrides):
        return {(job.config.task, job.config.seed) for job in Plan(overrides).jobs}

    later = [*EXPERIMENT, "published=later.json"]
    assert places(*later, "model=mock") == {("O1_static", 1), ("O1_static", 2)}
    assert places(*later, "model=mock", "seed=2") == {("O1_static", 2)}

    planned = []

    def run_sweep(overrides, folders):
        planned.append(places(*overrides))
        return SimpleNamespace(folders=[], exit_code=0)

    monkeypatch.setattr("runner.teambench.running.run_sweep", run_sweep)
    assert teambench(["run", "--model", "mock", *later]) == 0
    assert planned == [{("O1_static", 1), ("O1_static", 2)}]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (EXPERIMENT[:1], "Add tasks_dir=DIR"),
        ([*EXPERIMENT, "published=absent.json"], "absent.json cannot be read"),
        ([*TINY, "published=theirs.json"], "no run with this sweep's task"),
        (["task=S1_hidden_spec", "published=theirs.json"], "S1_hidden_spec is not one of them"),
        ([*EXPERIMENT, "published=theirs.json", "seed=1,2"], "sweep's seed. It has 0."),
        ([*EXPERIMENT, "published=theirs.json", "condition=full"], "condition. It has oracle."),
    ],
)
def test_wrong_suite_or_file_is_refused_before_any_run(suite, published, sweep, arguments, said):
    done = sweep(*arguments, "model=mock")
    assert (done.code, folders()) == (2, [])
    assert said in done.err


@pytest.mark.docker
def test_experiment_ends_beside_the_file_and_is_kept_apart_from_our_protocol(published, sweep):
    verdict = write(ATTESTATION, '{"verdict": "pass"}')
    set_script(oracle=[[run("echo 8080 > out/port"), verdict, "DONE"]])
    done = sweep(*EXPERIMENT, published, *ADAPTER, "condition=oracle")
    [row] = (line for line in done.out.splitlines() if line.startswith("Partial score: Oracle"))
    assert [word for word in row.split() if word[0].isdigit() and word[-1] != "]"] == [
        "1.000",
        "0.600",
        "0.300",
    ]
    assert "2 of the file's 3 runs" in done.out
    assert "with an attestation scores 0.750" in " ".join(done.out.split())
    assert "differences from the original's harness remain" in done.out
    assert results()[0]["metrics"]["workspace_score"] == 1

    sweep(
        "tasks_dir=original/tasks",
        "task=O1_static",
        *ADAPTER,
        "condition=oracle",
        "team.turns.planner=5",
    )
    entries = {len(entry.runs) == 1 and protocol_statement(entry)[:34] for entry in load()}
    assert entries == {"The original's tasks, by the rules", "Not the published protocol: it cha"}


@pytest.mark.docker
def test_graded_attestation_holds_on_the_page_in_grade_and_in_a_rerun(
    published, team, sweep, capsys
):
    task = ["tasks_dir=original/tasks", "task=O1_static"]
    played = team("oracle", *task, "team.attestation=graded", oracle=[[run("echo 8080 >out/port")]])
    assert played.metrics["partial_score"] == 0.75
    page = (played.folder / "transcript.html").read_text()
    assert ("No attestation was written." in page, "partial score is 0" in page) == (True, False)

    capsys.readouterr()
    assert (
        teambench(["grade", "--task", "O1_static", "--run-dir", str(played.folder), task[0]]) == 0
    )
    said = capsys.readouterr().out
    assert ("partial score 0.75" in said, "A partial score needs" in said) == (True, False)

    again = sweep(f"rerun={played.folder}", task[0], ADAPTER[1])
    assert (again.code, folders()) == (0, [played.folder])


@pytest.mark.docker
def test_grader_has_the_time_that_is_set_also_when_verified(published, team, monkeypatch):
    allowed, run_script = [], Scripts.run

    def watched(scripts, command, *more, **named):
        allowed.extend(scripts.seconds for word in command if word.endswith("grade.sh"))
        return run_script(scripts, command, *more, **named)

    monkeypatch.setattr(Scripts, "run", watched)
    team("oracle", "tasks_dir=original/tasks", "task=O1_static", "team.grader_seconds=200")
    assert set(allowed) == {200}
    allowed.clear()
    assert leaderboard(["export", "outputs", "--out", "submissions"]) == 0
    assert verify(["submissions", "--tasks-dir", "original/tasks", "--records", "records"]) == 0
    assert set(allowed) == {200}


@pytest.mark.parametrize("stated", [86400, 0, True, "60", None])
def test_submission_cannot_lengthen_the_graders_time(stated):
    assert grading_rules({"grader_seconds": stated}) == TeamSettings()


@pytest.mark.docker
def test_verifier_runs_commands_and_still_cannot_change_the_work(team):
    checks = [run("cat number.txt && echo ran"), run("touch new"), attest(), "DONE"]
    played = team("team_no_plan", "team.attester_runs=true", verifier=[checks])
    ran, touched, _ = played.told("verifier")
    assert "ran" in ran
    assert "Read-only" in touched
    assert "Run the tests" in asked("verifier")[0]["system"]
    assert played.details["forbidden"] == {}


@pytest.mark.docker
def test_unsent_plan_is_passed_on_and_a_role_is_shown_only_its_own_messages(team):
    rules = ["team.forward_plan=true", "team.messages_shown=addressed", "team.done_anywhere=true"]
    script = {
        "planner": ["Paint it.", "Then it is DONE"],
        "executor": [[send("verifier", "Painted."), "Not DONE yet"], "Never asked for."],
        "verifier": [[attest(), "DONE"]],
    }
    played = team("full", *rules, **script)
    assert played.messages[0] == ("planner", "executor", "Paint it.\nThen it is")
    assert played.phases[1] == ("executor", 1, "done")
    opening = asked("verifier")[0]["texts"][0]
    assert ("Painted." in opening, "Paint it." in opening) == (True, False)


@pytest.mark.docker
def test_text_history_holds_no_call_and_repeats_only_warn(team):
    rules = ["team.history=text", "team.repeats_after_warning=null", "team.remind=false"]
    played = team("oracle", *rules, oracle=[[read("number.txt")]] * 6)
    assert played.phases == [("oracle", 7, "done")]
    later = "\n".join(asked()[-1]["texts"][1:])
    assert (later.count("Result of read:"), later.count("Do something else.")) == (6, 1)
    assert "number.txt" not in later


@pytest.mark.docker
def test_destructive_repair_after_no_verdict_is_undone_also_on_resuming(team):
    rules = ["team.repair_unattested=true", "team.undo_repairs=true", "team.repair_rounds=1"]
    script = {
        "executor": [[*solve(), write("notes.txt", "n" * 500)]],
        "executor_again": [[run("rm -r ./*")]],
    }
    played = team("team_no_plan", *rules, **script)
    assert (played.metrics["repair_rounds"], played.metrics["checks_passed"] > 0) == (1, True)
    assert (played.folder / "workspace/notes.txt").exists()
    work, calls = played.json("work.json"), len(asked())
    assert "notes.txt" in work["files"]
    for name in ("result.json", "work.json"):
        (played.folder / name).unlink()
    assert team("team_no_plan", *rules, **script).json("work.json") == work
    assert len(asked()) == calls
