"""What users do to a store and to their project, and runs that cannot be logged."""

import shutil
from pathlib import Path

import pytest

from leaderboard.export.tracked import runs_in_mlflow
from runner.store.result import read_result, write_result
from runner.tracking.__main__ import fill
from tests.runner.tracking.support import TINY, client, runs, traces
from tests.support.sweeps import folders

pytestmark = pytest.mark.usefixtures("new_store")
JOB, OUTPUTS = ("model=wait", *TINY), Path("outputs")


def test_the_environment_names_the_experiment_unless_the_command_does(sweep, monkeypatch):
    monkeypatch.setenv("MLFLOW_EXPERIMENT_NAME", "lab")
    sweep(*JOB, "tracking=true")
    fill(OUTPUTS)
    fill(OUTPUTS, "named")
    assert {one.name for one in client().search_experiments()} == {"Default", "lab", "named"}
    assert len(runs(experiment="lab")) == len(runs(experiment="named")) == 1


@pytest.mark.parametrize("move", [shutil.move, shutil.copytree])
def test_nothing_is_written_to_the_old_place_of_a_project(sweep, here, monkeypatch, move):
    (old := here / "old").mkdir()
    shutil.move("mlflow.db", old)
    monkeypatch.chdir(old)
    sweep(*JOB, "tracking=true")
    monkeypatch.chdir(move(old, here / "new"))
    left = sorted(old.rglob("*"))
    assert len(runs_in_mlflow()) == 1
    sweep(*JOB, "seed=0,1")
    assert fill(OUTPUTS) == 0
    assert sorted(old.rglob("*")) == left
    shutil.rmtree(old, ignore_errors=True)
    for run in runs():
        assert "result.json" in {file.path for file in client().list_artifacts(run.info.run_id)}
        assert run.data.tags["coordbench.folder"].startswith(str(here / "new"))
    assert [len(trace.data.spans) for trace in traces()] == [3, 3]


def test_export_names_a_deleted_run_but_not_a_replaced_one(sweep, capsys):
    for episodes in (1, 2):
        sweep(*JOB, "seed=0,1", f"episodes={episodes}")
        fill(OUTPUTS)
    [run] = runs("params.seed = '1'")
    client().delete_run(run.info.run_id)
    capsys.readouterr()
    assert len(runs_in_mlflow()) == 1
    [warning] = [line for line in capsys.readouterr().err.splitlines() if "warning" in line]
    assert f"wait (scripted) sim5nc seed 1 (MLflow run {run.info.run_id})" in warning
    fill(OUTPUTS)
    assert runs("params.seed = '1'")[0].info.run_id == run.info.run_id


@pytest.mark.parametrize("by_hand", [False, True])
def test_restoring_an_experiment_brings_no_duplicates(sweep, by_hand):
    for episodes in (1, 2):
        sweep(*JOB, f"episodes={episodes}")
        fill(OUTPUTS)
    client().delete_experiment("1")
    if by_hand:
        client().restore_experiment("1")
        assert len(runs_in_mlflow()) == 1
    sweep(*JOB, "output_dir=other", "seed=1")
    fill(Path("other"))
    kept = sorted((run.data.params["seed"], run.data.params["episodes"]) for run in runs())
    assert (kept, len(traces())) == ([("0", "2"), ("1", "2")], 2)


def test_a_run_that_cannot_be_logged_does_not_stop_the_rest(sweep, capsys):
    sweep(*JOB, "seed=0,1,2")
    (folders()[0] / "calls.jsonl").write_text("")
    done = sweep(*JOB, "seed=0,1,2", "tracking=true")
    assert "MLflow lacks 1 run: wait (scripted) sim5nc seed 0" in done.err
    assert sorted(run.data.params["seed"] for run in runs()) == ["1", "2"]
    assert fill(OUTPUTS, "again") == 1
    assert folders()[0].name in "".join(capsys.readouterr().err.split())
    assert len(runs(experiment="again")) == 2


def test_a_run_that_a_user_has_renamed_keeps_that_name(sweep):
    sweep(*JOB)
    fill(OUTPUTS)
    client().update_run(runs()[0].info.run_id, name="mine")
    write_result(folders()[0], read_result(folders()[0]).model_copy(update={"title": "other"}))
    fill(OUTPUTS)
    assert [run.info.run_name for run in runs()] == ["mine"]
