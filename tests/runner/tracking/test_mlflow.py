"""A real MLflow store."""

import shutil
import socket
from pathlib import Path

import pytest

from runner.config.seeds import HOLDOUT_SECRET, seed_value
from runner.tracking.__main__ import fill
from tests.support.server import by_seed, failure
from tests.support.sweeps import results

JOB = ("tracking=true", "episodes=3", "max_timesteps=5")


@pytest.fixture(autouse=True)
def _store(here, empty_store):
    shutil.copy(empty_store, here / "mlflow.db")


def client():
    from mlflow import MlflowClient

    return MlflowClient(f"sqlite:///{Path('mlflow.db').absolute()}")


def parents_and_children():
    runs = client().search_runs([client().get_experiment_by_name("coordbench").experiment_id])
    children = {run.info.run_name: run for run in runs if "mlflow.parentRunId" in run.data.tags}
    parents = [run for run in runs if "coordbench.sweep" in run.data.tags]
    assert len(parents) + len(children) == len(runs)
    return parents, children


def test_sweep_is_a_parent_and_each_job_is_a_child_once(sweep, here):
    command = ("+experiment=sim5c", "model=greedy,ordered", *JOB)
    assert "mlflow ui" in sweep(*command).out
    (parent,), children = parents_and_children()
    run = children["greedy (scripted) sim5c seed 0"]
    assert {child.data.tags["mlflow.parentRunId"] for child in children.values()} == {
        parent.info.run_id
    }
    assert (parent.info.status, run.info.status, run.data.tags["agent_kind"]) == (
        "FINISHED",
        "FINISHED",
        "scripted",
    )
    assert {
        "model": "greedy (scripted)",
        "philosophers": "5",
        "condition.mode": "simultaneous",
    }.items() <= run.data.params.items()
    assert run.data.metrics["deadlock_rate"] == 1
    assert run.data.metrics["deadlock_rate_ci_low"] == pytest.approx(0.4385, abs=1e-4)
    series = client().get_metric_history(run.info.run_id, "episode/timesteps")
    assert [(point.step, point.value) for point in series] == [(0, 1), (1, 1), (2, 1)]
    artifacts = {item.path for item in client().list_artifacts(run.info.run_id)}
    assert artifacts >= {"config.yaml", "result.json", "transcript.txt", "episode.png"}

    sweep(*command)
    assert (
        parents_and_children()[1]["greedy (scripted) sim5c seed 0"].info.run_id == run.info.run_id
    )
    sweep(*command, "episodes=4")
    assert [run.data.metrics["num_episodes"] for run in parents_and_children()[1].values()] == [
        4,
        4,
    ]


def test_sweep_finishes_while_mlflow_is_down_and_one_command_fills_it(sweep, here, monkeypatch):
    with socket.socket() as closed, monkeypatch.context() as patch:
        closed.bind(("127.0.0.1", 0))
        patch.setenv("MLFLOW_TRACKING_URI", f"http://127.0.0.1:{closed.getsockname()[1]}")
        patch.setenv("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "0")
        done = sweep("model=random,wait", *JOB)
    assert (done.code, len(results())) == (0, 2)
    assert "python -m runner.tracking outputs" in done.err
    for _ in range(2):
        assert fill(Path("outputs"), "coordbench") == 0
    assert len(parents_and_children()[1]) == 2


def test_no_key_or_held_out_seed_is_stored_or_printed(sweep, serve, here, monkeypatch):
    keys = ("sk-given=as/an+override", "header-secret-0123", "s" * 40)
    monkeypatch.setenv(HOLDOUT_SECRET, keys[2])

    def echoing(call):
        leak = failure(500, f"bad request from {call.headers}")
        return leak if call.body["model"] == "leaky" else by_seed(call)

    server = serve(echoing)
    done = sweep(
        *server.model,
        *JOB,
        "model.name=openai/leaky,openai/fine",
        "seed=holdout-0",
        "model.max_retries=1",
        f"model.api_key={keys[0]}",
        f"+model.params.extra_headers.x-api-key={keys[1]}",
    )
    assert server.calls[-1].headers["Authorization"] == f"Bearer {keys[0]}"
    assert server.calls[-1].headers["x-api-key"] == keys[1]
    assert sorted(run.info.status for run in parents_and_children()[1].values()) == [
        "FAILED",
        "FINISHED",
    ]
    stored = b"".join(path.read_bytes() for path in here.rglob("*") if path.is_file())
    for secret in (*keys, str(seed_value("holdout-0"))):
        assert secret.encode() not in stored
        assert secret not in done.out + done.err
