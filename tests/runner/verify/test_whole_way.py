"""Sweep, MLflow, export, verify and site, with real runs of both benchmarks."""

import contextlib
import json
import shutil
from pathlib import Path

import pytest

from generators.registry import tasks_root
from leaderboard import cli as leaderboard
from leaderboard.checking import seal
from runner import teambench
from runner.cli import main as runner
from runner.verify.cli import main as verify
from tests.leaderboard.support import edited

pytestmark = pytest.mark.docker
TASK = "S1_hidden_spec"
SECRET = "0123456789abcdef" * 2


@pytest.fixture(scope="module")
def swept(tmp_path_factory, empty_store):
    folder = tmp_path_factory.mktemp("swept")
    shutil.copytree(tasks_root() / TASK, folder / "suite" / TASK)
    shutil.copy(empty_store, folder / "mlflow.db")
    with contextlib.chdir(folder):
        team = ["--model", "reference", "--seeds", "0", "--conditions", "restricted", "full"]
        assert teambench.main(["run", *team, "--tasks-dir", "suite"]) == 0
        assert runner(["model=ordered", "table=n3", "episodes=3"]) == 0
        assert leaderboard.main(["export", "--out", "submissions"]) == 0
    return folder


@pytest.fixture
def check(swept, here, capsys):
    def run(*args):
        code = verify(
            [*map(str, args), "--tasks-dir", str(swept / "suite"), "--records", "records"]
        )
        return code, capsys.readouterr().out

    return run


def forged(swept, change):
    """An edited team submission whose aggregates agree with the edit."""
    document = json.loads((swept / "submissions/teambench_reference.json").read_text())
    change(document, {run["condition"]: run for run in document["runs"]})
    Path("forged.json").write_text(json.dumps(seal(document)[0]))
    return "forged.json"


def test_both_benchmarks_reach_the_site_with_their_levels(swept, check, monkeypatch):
    def site():
        assert leaderboard.main(["build", str(swept / "submissions"), "--records", "records"]) == 0
        return [Path(f"site/{name}.html").read_text() for name in ("teambench", "dpbench")]

    assert check(swept / "submissions")[0] == 0
    assert all("Regraded" in page and "Self-reported" not in page for page in site())

    monkeypatch.setenv("COORDBENCH_HOLDOUT_SECRET", SECRET)
    code, out = check(swept / "submissions", "--held-out", "--budget-usd", 1)
    assert code == 0
    assert "full pass_rate: 1.000, against 1.000" in out
    assert all("Held out" in page and "Held-out gap" in page for page in site())
    published = [*Path("records").iterdir(), *Path("site").rglob("*.*")]
    assert not [path for path in published if "holdout-" in path.read_text()]


def test_teambench_run_writes_what_export_does(swept, capsys):
    written = swept / "shared/leaderboard/leaderboard_reference.json"
    assert written.read_text() == (swept / "submissions/teambench_reference.json").read_text()
    assert json.loads(written.read_text())["agent"]["title"] == "reference (scripted)"
    assert str(swept) not in written.read_text()
    assert teambench.main(["submit", str(written)]) == 0
    assert "is valid: reference (scripted), 2 runs on 1 task" in capsys.readouterr().out


def test_a_raised_score_fails_however_well_it_is_hidden(swept, check):
    def raise_score(_, runs):
        runs["restricted"]["score"] = runs["full"]["score"]
        runs["restricted"]["work"]["attestation"] = runs["full"]["work"]["attestation"]

    code, out = check(forged(swept, raise_score))
    assert code == 1
    assert "runs[1].score.pass is true, but regrading gives false" in out
    assert not list(Path("records").iterdir())


def test_a_changed_file_fails(swept, check):
    def break_file(_, runs):
        next(iter(runs["full"]["work"]["files"].values()))["text"] += "\nraise SystemExit\n"

    code, out = check(forged(swept, break_file))
    assert code == 1
    assert "runs[0].score.pass is true, but regrading gives false" in out


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda d, _: d["suite"].update(size=2), "suite.size is 2"),
        (lambda d, _: d["suite"].update(name="coordbench"), "suite.name is"),
        (lambda d, _: d["tasks"][TASK].update(version=99), "version is 99"),
        (lambda _, runs: runs["full"].update(seed=1), "runs[0].instance is"),
    ],
)
def test_false_facts_about_the_suite_fail(swept, check, change, message):
    code, out = check(forged(swept, change))
    assert code == 1
    assert message in out


def test_a_changed_decision_fails(swept, check, here):
    def first_seat_waits_once(document):
        episode = document["runs"][0]["episodes"][2]
        episode["decisions"] = "W" + episode["decisions"][1:]

    code, out = check(
        edited(swept / "submissions/dpbench_ordered.json", here / "x.json", first_seat_waits_once)
    )
    assert code == 1
    assert "runs[0].episodes[2]" in out
