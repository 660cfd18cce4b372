"""Scripted teams that drop, distort or wave through one rule, and what is then told of them."""

import json
import shutil
from pathlib import Path

import pytest

from generators.base import write_files
from generators.errors import GraderError
from leaderboard.cli import main as leaderboard
from runner.config.seeds import HOLDOUT_SECRET, seed_value
from runner.teambench import main as teambench
from tests.generators.support import TASK_ID, load_task
from tests.runner.team import support
from tests.runner.team.support import ADAPTER, ATTESTATION, Played, ask, run, send, write
from tests.support.sweeps import Finished, folders

RULE, EXPLANATION = "remote_zone", "reports/explanation.json"
FEW_VALUES = "generator.py", "*range(6000, 9001, 500)", "6000, 7000"


class Team:
    """On the starter task, at a seed whose `remote_zone` is neither the guess nor `other`."""

    def __init__(self, task, sweep):
        self.task, self.sweep = task, sweep
        self.seed = next(s for s in range(99) if task.generate(s).rules[RULE] == "double")
        self.rules = task.generate(self.seed).rules

    def believing(self, value):
        return self.task.generate_with(self.seed, self.rules | {RULE: value})

    def tell(self, value):
        lines = self.believing(value or "double").spec_md.splitlines()
        return [[send("executor", "\n".join(x for x in lines if value or "remote" not in x))]]

    def code(self, value):
        return write("shipping.py", self.believing(value).solution_files["shipping.py"])

    def play(self, *overrides, more_seeds="", **script):
        support.set_script(**script)
        own = [f"task={TASK_ID}", "tasks_dir=suite", f"seed={self.seed}{more_seeds}"]
        finished = self.sweep(*own, *ADAPTER, *overrides)
        assert finished.code == 0, finished.err
        return Played(max(folders(), key=lambda f: (f / "result.json").stat().st_mtime), finished)


@pytest.fixture
def team(here, sweep):
    return Team(load_task(here / "suite", edits=[FEW_VALUES]), sweep)


@pytest.fixture
def explain(capsys):
    def command(folder, *more, task=TASK_ID, suite="suite"):
        words = ["explain", "--task", task, "--run-dir", str(folder), "--tasks-dir", str(suite)]
        return Finished(teambench([*words, *more]), *capsys.readouterr())

    return command


def verdict(word):
    return [[write(ATTESTATION, json.dumps({"verdict": word}))]]


def facts(explanation, *names, rule=RULE):
    return tuple(explanation["rules"][rule][name] for name in names)


def course(explanation):
    return [(p["phase"], p["state"], p["verdict"]) for p in explanation["rules"][RULE]["phases"]]


def test_a_dropped_rule_is_guessed_and_in_no_message(team):
    script = {"planner": team.tell(None), "executor": [[team.code("no_extra")]]}
    played = team.play("condition=team_no_verify", "explain=true", **script)
    told = played.json(EXPLANATION)
    assert facts(told, "expected", "found", "state") == ("double", "no_extra", "guessed")
    assert facts(told, "in_message", "caught", "waved_through") == (False, None, None)
    assert facts(told, "state", "in_message", rule="part_kilo") == ("kept", True)
    page = (played.folder / "transcript.html").read_text()
    assert page.index("2 of 3 rules kept, 1 guessed.") < page.index("Why it failed")


def test_a_distorted_rule_that_the_verifier_passes_is_waved_through(team, capsys):
    script = {"planner": team.tell("refused"), "executor": [[team.code("refused")]]}
    told = team.play("explain=true", verifier=verdict("pass"), **script).json(EXPLANATION)
    assert facts(told, "found", "state", "in_message") == ("refused", "distorted", False)
    assert facts(told, "caught", "repaired", "waved_through") == (False, False, True)
    assert facts(told, "waved_through", rule="part_kilo") == (False,)

    team.play(
        "explain=true", "condition=oracle", oracle=[[team.code("no_extra")], *verdict("pass")]
    )
    assert leaderboard(["report", "outputs"]) == 0
    table = capsys.readouterr().out.partition("Which rules were lost")[2].splitlines()
    assert sorted(" ".join(line.split()[-11:]) for line in table[3:6]) == [
        "all 2 of 2 6 4 1 1 0 0 1",
        "full 1 of 1 3 2 0 1 0 0 1",
        "oracle 1 of 1 3 2 1 0 0 0 –",
    ]
    assert 'data-name="rules"' in Path("site/index.html").read_text()


def repairing(team, first):
    return {
        "planner": team.tell("double"),
        "executor": [first],
        "verifier": verdict("fail"),
        "executor_again": [[team.code("double")]],
        "verifier_again": verdict("pass"),
    }


def test_a_rule_that_the_verifier_catches_is_repaired_even_where_a_command_broke_it(team, explain):
    spoil = [team.code("double"), run("sed -i 's/kilos \\*= 2/kilos *= 3/' shipping.py")]
    played = team.play(**repairing(team, spoil))
    told = json.loads(explain(played.folder, "--json").out)
    assert course(told) == [(2, "broken", "fail"), (4, "kept", "pass")]
    assert facts(told, "caught", "repaired", "waved_through") == (True, True, False)
    assert facts(told, "messages") == ([{"phase": 1, "role": "planner", "to": "executor"}],)
    assert facts(told, "caught", "repaired", rule="part_kilo") == (False, False)

    shutil.rmtree(played.folder / "earlier_files")  # As the release left a run.
    told = json.loads(explain(played.folder, "--json").out)
    assert course(told) == [(2, "unknown", "fail"), (4, "kept", "pass")]
    assert facts(told, "caught", "repaired") == (None, None)
    assert (played.folder / "transcript.html").read_text().count("Hidden rules") == 1


def test_a_rerun_explains_a_finished_run_from_its_journal_and_changes_nothing_else(team):
    first = team.play(**repairing(team, [team.code("no_extra")]))
    shutil.rmtree(first.folder / "earlier_files")
    asked, journal = len(support.asked()), (first.folder / "calls.jsonl").read_bytes()
    second = team.play("explain=true")
    assert course(second.json(EXPLANATION)) == [(2, "guessed", "fail"), (4, "kept", "pass")]
    assert second.details.pop("rules")["repaired"] == 1
    for key in ("run_id", "identity", "config", "metrics", "details", "provenance"):
        assert second.result[key] == first.result[key]
    assert (len(support.asked()), (first.folder / "calls.jsonl").read_bytes()) == (asked, journal)
    assert team.play("explain=true").result["finished"] == second.result["finished"]


def test_a_custom_teams_worker_and_an_answer_count_whatever_their_names(team):
    builder = "prompt: You are the Builder.\nreads: [workspace, messages]\nwrites: [workspace]\n"
    own = support.own_files(
        role_builder=f"{builder}tools: [write, ask]\nasks: planner\n",
        condition_pair="benchmark: teambench\nname: pair\nphases: [builder]\nattested_by: null\n",
    )
    script = {
        "builder": [[ask("What does remote cost?")], [team.code("refused")]],
        "planner_asked": ["The zone `remote` costs twice as much as `home`."],
    }
    told = team.play(own, "condition=pair", "explain=true", **script).json(EXPLANATION)
    assert course(told) == [(1, "distorted", None)]
    assert facts(told, "messages") == ([{"phase": 1, "role": "planner", "to": "builder"}],)


def test_a_fault_while_explaining_leaves_the_score_and_blames_no_rule(team, monkeypatch, explain):
    def fail(*_):
        raise GraderError("the grading container failed")

    script = {"restricted": [[team.code("no_extra"), run("echo '# mine' >> shipping.py")]]}
    with monkeypatch.context() as patch:
        patch.setattr("generators.explain.recording.Recorder.grade", fail)
        played = team.play("condition=restricted", "explain=true", **script)
        refused = explain(played.folder)
    assert (played.result["status"], played.metrics["checks_passed"]) == ("ok", 3)
    assert "rules" not in played.details
    assert not (played.folder / EXPLANATION).exists()
    assert "container failed" in played.finished.out + played.finished.err
    assert (refused.code, refused.out) == (1, "")
    assert "container failed" in refused.err
    again = team.play("condition=restricted", "explain=true")
    assert (again.details["rules"]["guessed"], again.result["notes"]) == (1, [])


def test_a_held_out_runs_seed_is_stored_nowhere_and_its_rules_reach_no_submission(
    team, monkeypatch, explain
):
    monkeypatch.setenv(HOLDOUT_SECRET, "s" * 32)
    team.play("condition=restricted", "explain=true", more_seeds=",holdout-0")
    (played,) = (Played(folder) for folder in folders() if "holdout" in folder.name)
    assert leaderboard(["export", "outputs", "--out", "public/submissions"]) == 0
    assert leaderboard(["build", "public/submissions", "--out", "public/site"]) == 0
    public = b"".join(path.read_bytes() for path in Path("public").rglob("*") if path.is_file())
    assert TASK_ID.encode() in public
    assert not any(word in public for word in (b"holdout-0", b'"conventional"', b"waved_through"))
    assert RULE in (played.folder / EXPLANATION).read_text()
    assert RULE not in json.dumps(played.details["rules"])
    seed = str(seed_value("holdout-0")).encode()
    assert not any(seed in p.read_bytes() for p in Path("outputs").rglob("*") if p.is_file())

    monkeypatch.setenv(HOLDOUT_SECRET, "t" * 32)
    refused = explain(played.folder)
    assert refused.code == 2
    assert HOLDOUT_SECRET in refused.err


def test_a_generated_folder_gives_expected_and_found(team, explain, capsys):
    words = ["--task", TASK_ID, "--seed", str(team.seed), "--tasks-dir", "suite"]
    assert teambench(["generate", *words, "--output-dir", "mine"]) == 0
    write_files(Path("mine/workspace"), team.believing("refused").solution_files)
    capsys.readouterr()
    told = json.loads(explain("mine", "--json").out)
    assert {name: rule["expected"] for name, rule in told["rules"].items()} == team.rules
    assert facts(told, "found") == ("refused",)
    first, *_, last = explain("mine").out.splitlines()
    assert first == 'distorted remote_zone: expected "double", found "refused"'
    assert last == "2 of 3 rules kept, 1 distorted."


def test_work_that_was_edited_or_never_finished_is_not_put_down_to_the_team(team, explain):
    played = team.play("condition=restricted")
    write_files(played.folder / "workspace", team.believing("double").solution_files)
    edited = explain(played.folder)
    assert "3 of 3 rules kept" in edited.out
    assert "changed after the run" in edited.err
    assert not (played.folder / EXPLANATION).exists()
    journal = (played.folder / "calls.jsonl").rename("calls.jsonl")
    assert "calls.jsonl is missing" in explain(played.folder).err
    journal.rename(played.folder / "calls.jsonl")
    (played.folder / "result.json").unlink()
    assert "has not finished" in explain(played.folder).err


def test_a_task_with_no_rules_is_refused_before_anything_runs(sweep, explain):
    suite = support.FIXTURES / "original/tasks"
    swept = sweep("task=O1_static", f"tasks_dir={suite}", "model=mock", "explain=true")
    write_files(
        Path("mine"), {"workspace/a": "", "run_meta.json": '{"task_id": "O1_static", "seed": 0}'}
    )
    for refused in (swept, explain("mine", task="O1_static", suite=suite)):
        assert refused.code == 2
        assert "lists no rules" in refused.err
    assert not folders()
