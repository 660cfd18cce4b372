"""Hydra's submitit launcher, with its local executor."""

import pytest

from runner.models.budget import Meter
from runner.planning.plan import Plan
from runner.sweep.batch import divide
from runner.sweep.record import SweepRecord
from tests.runner.sweep.players import Team, outcomes
from tests.support.sweeps import behaviour, results

JOBS = ("episodes=2", "max_timesteps=4", "philosophers=3", "seeds=public", "condition=sim_c,seq_nc")


def test_submitit_gives_the_results_of_a_local_sweep_and_stores_no_key(sweep, serve, here):
    server = serve()
    command = (*server.model, *JOBS, "model.api_key=sk-inline-secret")
    done = sweep(*command, "hydra/launcher=submitit_local")
    assert done.code == 0, done.err
    assert f"6 jobs: 6 ran. This start: {len(server.calls)} model calls" in done.out
    assert server.calls[0].headers["Authorization"] == "Bearer sk-inline-secret"
    assert not any(b"sk-inline" in path.read_bytes() for path in here.rglob("*") if path.is_file())
    assert [path.name for path in here.iterdir()] == ["outputs"]

    server.calls = []
    assert "6 skipped" in sweep(*command, "hydra/launcher=submitit_local").out
    assert server.calls == []
    sweep(*command, "output_dir=local")
    assert list(map(behaviour, results())) == list(map(behaviour, results("local")))


@pytest.mark.docker
def test_submitit_gives_the_team_results_of_a_local_sweep(sweep, serve):
    server = serve(Team.answer)
    command = (*server.model, *Team.jobs, "seeds=public")
    done = sweep(*command, "hydra/launcher=submitit_local")
    assert done.code == 0, done.err
    assert f"3 jobs: 3 ran. This start: {len(server.calls)} model calls" in done.out
    sweep(*command, "output_dir=local")
    assert outcomes() == outcomes("local")


def test_workers_together_keep_the_limits_and_the_budget(here):
    limits = ("workers=4", "concurrency=10", "rpm=100", "tpm=8000", "budget_usd=10")
    planned, meter = Plan(["model=gpt-5.2", *JOBS, *limits]), Meter(budget_usd=10, earlier_usd=4)
    batches = divide(planned.jobs, meter, SweepRecord(planned, meter)).configs
    assert sorted(map(len, batches)) == [1, 1, 2, 2]
    totals = {
        key: sum(getattr(batch[0], key) for batch in batches)
        for key in ("concurrency", "rpm", "tpm", "budget_usd")
    }
    assert totals == {"concurrency": 8, "rpm": 100, "tpm": 8000, "budget_usd": 6}
