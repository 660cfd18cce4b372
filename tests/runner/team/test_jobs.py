"""Planning team jobs. None of this needs a container."""

import io
from collections import Counter

import pytest
from rich.console import Console

from generators.registry import list_generators
from runner.cli import plan
from runner.store.result import Result
from runner.team.results.summary import TeamSummary
from runner.team.tasks.order import Block, mixed
from tests.runner.team.support import TINY


def identity(*overrides):
    (job,) = plan([*TINY, "model=gpt-5.2", *overrides])
    return job.identity


def test_identity_holds_what_the_agents_meet_and_nothing_else(suite):
    oracle = identity("condition=oracle")
    unmet = ["roles.planner=mock", "team.turns.planner=3", "team.repair_rounds=0", "concurrency=1"]
    assert identity("condition=oracle", *unmet, "team.message_limit=9") == oracle
    met = ["roles.executor=mock", "team.turns=3", "model.tool_calling=text", "seed=1", "repeat=1"]
    assert len({oracle, *(identity("condition=oracle", one) for one in met)}) == 6
    assert identity("roles.planner=mock") != identity() != identity("team.message_limit=9")

    with (suite / "S1_tiny/checks.py").open("a") as checks:
        checks.write("# another grader\n")
    assert identity("condition=oracle") == oracle
    (suite / "S1_tiny/brief.md").write_text("Another brief")
    assert identity("condition=oracle") != oracle


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ([*TINY, "model=greedy"], "greedy cannot work in a team"),
        ([*TINY, "model=mock", "roles.verifier=random"], "random cannot work in a team"),
        (["task=S1_hiden_spec", "model=mock"], "Did you mean S1_hidden_spec"),
        (["task=S1_tiny", "tasks_dir=.", "model=mock"], "holds no task"),
        ([*TINY, "model=mock", "team.turn=3"], "Did you mean team.turns"),
        ([*TINY, "model=mock", "team.turns.oracle=0"], "team.turns.oracle=0 is wrong"),
        ([*TINY, "model=mock", "roles.oracle=mock"], "Set roles.executor"),
        ([*TINY, "model=mock", "team.packages=[Rm]"], "not a Debian package"),
        ([*TINY, "model=replay", "model.path=suite"], "not a run's folder"),
        ([*TINY, "model=mock", "roles.verifier=gpt-5.2"], "needs OPENAI_API_KEY"),
        ([*TINY, "model=mock", "seeds=holdout"], "COORDBENCH_HOLDOUT_SECRET"),
    ],
)
def test_bad_input_is_one_error_before_anything_runs(suite, sweep, here, overrides, message):
    finished = sweep(*overrides)
    assert finished.code == 2
    assert finished.err.count("error:") == 1
    assert message in finished.err
    assert not (here / "outputs").exists()


def test_paper_experiment_is_whole_blocks_of_every_task(here):
    jobs = plan(["+experiment=teambench_paper"])
    assert len(jobs) == 15 * len({job.config.task for job in jobs})
    assert {job.config.task for job in jobs} <= set(list_generators())
    assert {job.agent for job in jobs} == {"gemini-3-flash-preview"}
    for start in range(0, len(jobs), 5):
        assert len({(job.config.task, job.config.seed) for job in jobs[start : start + 5]}) == 1
    other = plan(["+experiment=teambench_paper", "model=gpt-5.2", "task=S1_hidden_spec"])
    assert [job.agent for job in other] == ["gpt-5.2"] * 15


def test_smoke_experiment_needs_no_key(here):
    assert {job.agent_kind for job in plan(["+experiment=teambench_smoke"])} == {"scripted"}


def test_any_start_of_a_sweep_is_a_fair_sample():
    sizes = {"A": 12, "B": 6, "C": 6}
    blocks = [
        Block(category, f"{category}{task}", str(seed), 0)
        for category, size in sizes.items()
        for task in range(size)
        for seed in range(3)
    ]
    order = mixed(blocks)
    assert order == mixed(reversed(blocks))
    assert Counter(block.category for block in order[:8]) == {"A": 4, "B": 2, "C": 2}
    assert len({block.task for block in order[:24]}) == 24


def test_dry_run_bounds_the_calls_of_the_models_that_work(suite, sweep):
    conditions = "condition=restricted,relay,full,oracle_matched"
    finished = sweep(*TINY, "model=gpt-5.2", conditions, "dry_run=true")
    assert f"at most {30 + 120 + 140 + 140} model calls, and at most $" in finished.out


def test_summary_keeps_errors_and_settings_apart(suite):
    summary, text = TeamSummary(), io.StringIO()
    for job in plan([*TINY, "model=mock", "seed=range(4)", "team.repair_rounds=0,1"]):
        score = float(job.config.seed > 0)
        metrics = dict.fromkeys(["pass", "partial_score", "workspace_score"], score)
        status = "error" if job.config.seed == 3 else "ok"
        summary.add(
            job, Result.model_construct(status=status, metrics=metrics | {"total_cost_usd": 1})
        )
    summary.print(Console(file=text, width=200))
    rows = [" ".join(line.split()) for line in text.getvalue().splitlines()]
    assert rows.count("mock (scripted) 1 3 0.67 0.67 0.67 1 $3.00") == 2
    assert "full team.repair_rounds=1 0.21–0.94 0.21–0.94 0.21–0.94" in rows
