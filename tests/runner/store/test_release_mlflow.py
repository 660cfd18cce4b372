"""An MLflow store that release 0.1.0 wrote: a sweep of two table runs, and one team run."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from leaderboard.cli import main as leaderboard
from runner.tracking.__main__ import fill
from tests.leaderboard.support import RELEASE
from tests.runner.tracking.support import runs, traces

STORE = Path(__file__).parent / "fixtures/release/mlflow"
SWEEP = ("tracking=true", "model=random", "episodes=2", "philosophers=2", "max_timesteps=2")


@pytest.fixture(autouse=True)
def _store(here, empty_store):
    shutil.copytree(STORE / "artifacts", "mlruns")
    shutil.copytree(STORE / "runs", "outputs")
    shutil.copy(empty_store, "mlflow.db")
    with closing(sqlite3.connect("mlflow.db")) as database:
        database.executescript((STORE / "rows.sql").read_text().replace("{root}", str(here)))


def tracked():
    """MLflow's id and ours for each run, also for one that was deleted."""
    with closing(sqlite3.connect("mlflow.db")) as database:
        query = "SELECT run_uuid, value FROM tags WHERE key = 'coordbench.run_id'"
        return dict(database.execute(query))


def scores(folder):
    def score(run):
        return run["seed"], run.get("episodes"), run.get("score")

    documents = (json.loads(path.read_text()) for path in Path(folder).iterdir())
    return {each["benchmark"]: [score(run) for run in each["runs"]] for each in documents}


def test_it_exports_the_runs_that_the_release_exported():
    shutil.rmtree("outputs")
    assert leaderboard(["export", "--out", "out"]) == 0
    assert scores("out") == scores(STORE / "submissions")


def test_a_longer_sweep_and_a_refill_add_only_the_new_run(sweep):
    before = tracked()
    assert "1 ran, 2 skipped" in sweep(*SWEEP, "seed=0,1,2").out
    [team] = RELEASE.glob("outputs/*/oracle*")
    shutil.copytree(team, Path("outputs", team.parent.name, team.name))
    assert fill(Path("outputs"), "coordbench") == 0
    after = tracked()
    assert before.items() < after.items()
    assert (len(before), len(after), len(set(after.values()))) == (3, 4, 4)
    assert [len(traces(run)) for run in runs()] == [1] * 4
    assert leaderboard(["export", "--out", "out"]) == 0
    assert {name: len(own) for name, own in scores("out").items()} == {
        "dpbench": 3,
        "teambench": 1,
    }
