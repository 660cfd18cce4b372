"""A team of one's own, from its YAML files to the site."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from leaderboard import cli as leaderboard
from runner.verify.cli import main as verify
from tests.runner.team.support import (
    TINY,
    Played,
    asked,
    attest,
    own_files,
    send,
    solve,
    team_of,
)
from tests.support.sweeps import ROOT, finish, folders, results, start

pytestmark = pytest.mark.docker


def submission():
    (path,) = Path("submissions").glob("*.json")
    return json.loads(path.read_text())


def test_the_docs_example_runs_as_written(here):
    page = (ROOT / "docs/teams.md").read_text().partition("\n## ")[0]
    for text, name in re.findall(r"```yaml\n(# (\S+)\n.*?)```", page, re.S):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)
    for line in re.search(r"```sh\n(.*?)```", page, re.S)[1].splitlines():
        _, _, module, *arguments = shlex.split(line)
        finished = finish(start(*arguments, module=module))
        assert finished.code == 0, finished

    document = submission()
    assert {run["condition"]: run["score"]["pass"] for run in document["runs"]} == {
        "full": True,
        "second_look": True,
    }
    assert document["models"]["reviewer"]["name"] == "mock"
    reviewer = document["conditions"]["second_look"]["roles"]["reviewer"]
    assert reviewer["prompt"].startswith("You review a teammate's code")


def test_changed_teams_export_regrade_and_show_as_custom(suite, sweep, capsys):
    usual = [*TINY, "model=reference", "condition=full"]
    assert sweep(*usual, "condition.phases=[executor,verifier]").code == 0
    assert sweep(*usual, "role.planner.prompt='Plan.','Think.'").code == 0
    assert sweep(*usual, "condition=dialogue,reviewed,prompt_only").code == 0
    own = own_files(condition_own=team_of("Équipe", "oracle"))
    assert sweep(*usual, own, "condition=own").code == 0
    assert all(
        r["metrics"]["pass"] == (next(iter(r["metrics"]["roles"])) != "executor") for r in results()
    )
    assert leaderboard.main(["export", "outputs", "--out", "submissions"]) == 0
    names = sorted(re.sub("-[0-9a-f]{6}$", "-HASH", name) for name in submission()["conditions"])
    assert names == [
        "Equipe-custom",
        "dialogue",
        *["full-custom-HASH"] * 3,
        "prompt_only",
        "reviewed",
    ]
    assert verify(["submissions", "--tasks-dir", "suite", "--records", "records"]) == 0
    assert leaderboard.main(["build", "submissions", "--records", "records"]) == 0
    pages = "".join(path.read_text() for path in Path("site").rglob("*.html"))
    assert "reviewed (custom)" in pages

    document = json.dumps(submission()).replace('"reviewed"', '"full"')
    Path("forged.json").write_text(document)
    assert verify(["forged.json", "--tasks-dir", "suite", "--records", "records"]) != 0
    assert "conditions.full is not the published team" in str(capsys.readouterr())


def test_only_the_attesters_last_word_is_the_verdict(team):
    panel = team_of("panel", "executor, auditor, verifier")
    own = own_files(role_auditor="defaults: [verifier]", condition_panel=panel)
    played = team("panel", own, executor=[solve()], auditor=[[attest()]])
    assert played.details["failure_modes"] == ["missing_attestation"]
    assert "there is no attestation" in asked("verifier")[-1]["texts"][-1]


def test_second_executor_has_its_own_model_and_a_rerun_needs_no_file(team, sweep):
    own = own_files(
        role_tidier="defaults: [executor]\nturns: 4",
        condition_pair=team_of("pair", "executor, verifier", "on_fail: [tidier, verifier]"),
    )
    script = {"verifier": [[attest("fail")]], "verifier_again": [[attest()]]}
    played = team(
        "pair", own, "roles.executor=mock", tidier=[solve(), [send("all", "ok")]], **script
    )
    assert [role for role, *_ in played.phases] == ["executor", "verifier", "tidier", "verifier"]
    assert played.metrics["pass"]
    assert {one["role"] for one in asked()} == {"verifier", "tidier"}
    assert played.messages[1][:2] == ("verifier", "tidier")
    assert "You have 4 turns" in asked("tidier")[0]["system"]

    shutil.rmtree("own")
    target = "model.target=tests.runner.team.adapter:Scripted"
    finished = sweep(f"rerun={played.folder}", "tasks_dir=suite", target)
    assert (finished.code, "1 skipped" in finished.out) == (0, True), finished.err
    assert Played(*folders()).result == played.result
