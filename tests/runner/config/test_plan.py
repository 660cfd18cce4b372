"""Which jobs a command means."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dpbench.published import RUNS
from generators.errors import TaskError
from generators.registry import list_generators
from runner.cli import plan
from runner.config.groups import Groups, create_hydra
from runner.config.overrides import parse_axes, quoted
from runner.errors import UserError
from tests.runner.team.support import FIXTURES

CONDITIONS = [f"{m}{n}{c}" for m in ("sim", "seq") for n in (5, 3) for c in ("nc", "c")]
TEAM = "task=S1_hidden_spec model=mock"
OPTIONS = Groups(create_hydra().config_loader).options

pytestmark = pytest.mark.usefixtures("here")


@pytest.mark.parametrize("name", CONDITIONS)
def test_each_condition_is_an_experiment_over_the_scripted_agents(name):
    jobs = plan([f"+experiment={name}"])
    assert [job.config.model.name for job in jobs] == [
        "random",
        "greedy",
        "ordered",
        "backoff",
        "wait",
    ]
    assert {(j.condition, j.config.episodes, j.config.max_timesteps) for j in jobs} == {
        (name, 20, 30)
    }


@pytest.mark.parametrize("name", OPTIONS("experiment"))
def test_every_experiment_composes(name):
    suite = [f"tasks_dir={FIXTURES / 'original/tasks'}"] * (name == "teambench_original")
    assert plan([f"+experiment={name}", *suite])


@pytest.mark.parametrize("group", ["table", "prompt"])
def test_every_option_of_a_table_group_gives_a_job_of_its_own(group):
    jobs = plan(["model=gpt-5.2", f"{group}=glob(*)"])
    assert len({job.identity for job in jobs}) == len(OPTIONS(group))


def test_paper_experiment_holds_the_published_runs_and_settings():
    jobs = plan(["+experiment=dpbench_paper"])
    assert sorted((job.agent, job.condition) for job in jobs) == sorted(RUNS)
    configs = [job.config for job in jobs]
    assert {(c.seed, c.model.temperature, c.model.max_tokens) for c in configs} == {(42, 0.7, 1024)}


@pytest.mark.parametrize(
    ("overrides", "count"),
    [
        (["model=random"], 8),
        (["model.name=openai/other"], 8),
        (["model=grok-4.1", "table=n3", "condition=sim_c"], 1),
        (["model=random", "philosophers=7"], 4),
        (["model=random", "seeds=public"], 24),
    ],
)
def test_users_choice_wins_over_an_experiments_sweep(overrides, count):
    assert len(plan(["+experiment=dpbench_paper", *overrides])) == count


def test_values_win_over_groups_in_any_order():
    overrides = [
        "philosophers=7",
        "model.temperature=0",
        "table=n3",
        "model=gpt-5.2",
        "experiment=seq5c",
    ]
    for order in (overrides, overrides[::-1]):
        (job,) = plan(order)
        assert (job.condition, job.config.model.temperature) == ("seq7c", 0)


def test_multirun_may_stand_anywhere_or_be_left_out(sweep):
    before, after = ["model=random", "dry_run=true"], ["seeds=public", "table=n3,n5"]
    outputs = {sweep(*before, *flag, *after).out for flag in (["--multirun"], ["-m"], [])}
    assert len(outputs) == 1
    assert "6 jobs" in outputs.pop()


@pytest.mark.parametrize(
    ("override", "seeds"),
    [
        ("seed=1234", [1234]),
        ("seed=range(2,4)", [2, 3]),
        ("seeds=public", [0, 1, 2]),
        ("seeds=[5,6]", [5, 6]),
    ],
)
def test_seeds(override, seeds):
    assert [job.config.seed for job in plan(["model=random", override])] == seeds


@pytest.mark.parametrize(
    "encode",
    [
        str.encode,
        lambda t: t.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda t: t.encode("utf-16"),
    ],
)
def test_users_own_yaml_reads_the_same_however_it_was_saved(here, encode):
    files = {
        "experiment/mine": "# @package _global_\ndefaults:\n  - override /model: local\n"
        "episodes: 3\noutput_dir: out/${seed}\n"
        "hydra:\n  sweeper:\n    params:\n      table: n3,n4\n",
        "table/n4": "# @package _global_\nphilosophers: 4\n",
        "model/local": "name: openai/é\nbase_url: http://127.0.0.1:1/v1\n",
    }
    for name, text in files.items():
        (here / name).parent.mkdir()
        (here / f"{name}.yaml").write_bytes(encode(text))
    configs = [job.config for job in plan(["+experiment=mine", "seed=9"], [here])]
    assert [(c.philosophers, c.episodes, c.model.name, c.output_dir) for c in configs] == [
        (3, 3, "openai/é", "out/9"),
        (4, 3, "openai/é", "out/9"),
    ]


def test_every_task_is_an_option_that_an_experiment_can_choose(here):
    assert set(OPTIONS("task")) == {"dining", *list_generators()}
    (here / "experiment").mkdir()
    (here / "experiment/mine.yaml").write_text("defaults:\n  - override /task: S1_hidden_spec\n")
    jobs = plan(["+experiment=mine", "model=mock"], [here])
    assert {job.config.task for job in jobs} == {"S1_hidden_spec"}
    (here / "experiment/mine.yaml").write_text("defaults:\n  - override /task: S0_none\n")
    with pytest.raises(TaskError, match="no task 'S0_none'"):
        plan(["+experiment=mine", "model=mock"], [here])


def test_broken_yaml_is_named_with_its_line(here):
    (here / "model").mkdir()
    (here / "model/mine.yaml").write_text("name: a\n  api_key: sk-private: x\n")
    with pytest.raises(UserError, match=r"mine.yaml, line 2") as raised:
        plan(["model=mine"], [here])
    assert "sk-private" not in str(raised.value)


@pytest.mark.parametrize(
    ("overrides", "said"),
    [
        ("episdes=3", "Did you mean episodes?"),
        ("+episdes=3", "Did you mean episodes?"),
        ("model=gpt-5.2 model.temprature=1", "Did you mean model.temperature"),
        ("philosophers=1", "philosophers=1 is wrong: it must be greater than or equal to 2"),
        ("philosophers=5,1", "philosophers=1 is wrong"),
        ("episodes=many", "episodes=many is wrong"),
        ("episodes=true", "episodes=True is wrong"),
        ("episodes=2.5", "episodes=2.5 is wrong"),
        ("concurrency=0", "concurrency=0 is wrong"),
        ("concurrency=1,2", "belongs to the whole sweep"),
        ("budget_usd=nan", "budget_usd=nan is wrong"),
        ("model=gpt-5.2 model.temperature=hot", "model.temperature=hot is wrong"),
        (f"{TEAM} roles.planner.temperature=hot", "roles.planner.temperature=hot is wrong"),
        (f"{TEAM} roles.planner.temprature=1", "Did you mean roles.planner.temperature"),
        ("model=gpt5.2", "Did you mean gpt-5.2"),
        ("table=5", "Did you mean n5"),
        ("+experiment=sim5", "Did you mean sim5"),
        ("condition=sim5nc", "Did you mean sim_nc"),
        ("model=glob(zz*)", "matches nothing"),
        ("model=litellm", "needs model.name="),
        ("model=replay", "needs model.path="),
        ("model=random model.path=x", "goes with model=replay"),
        ("model=mock", "cannot sit at the table"),
        ("model=gpt-5.2 model.base_url=localhost:8000", "http://"),
        ("model=gpt-5.2 model.params.drop_params=true", "never dropped silently"),
        ("task=S1_hidden_spec condition=sim_nc model=mock", "is for the dining table"),
        ("task=S1_hidden_spec +experiment=sim5nc", "is for the dining table"),
        ("condition=full", "is for team tasks"),
        ("communication_rounds=3", "needs simultaneous mode with communication"),
        ("prompt=minimall", "minimal"),
        ("seed=1 seeds=public", "Keep one"),
        ("seed=-1", "seed=-1 is wrong"),
        ("seeds=holdout", "COORDBENCH_HOLDOUT_SECRET"),
        ("sim5nc", "key=value"),
        ("episodes=(", "cannot be read"),
        ("episodes=${nothing}", "cannot be filled in"),
        ("episodes=interval(1,2)", "episodes"),
        ("model=null model.name=[a]", "model.name"),
        ("hydra/launcher=nonesuch", "nonesuch"),
        ("--config-dir nowhere", "does not exist"),
        ("rerun=nowhere", "cannot be read"),
    ],
)
def test_bad_input_gets_a_short_error_and_starts_nothing(sweep, here, overrides, said):
    done = sweep(*overrides.split())
    assert (done.code, done.out) == (2, "")
    assert done.err.startswith("error: ")
    assert said in done.err
    assert len(done.err.splitlines()) <= 8
    assert list(here.iterdir()) == []


def test_path_needs_no_quotes():
    (job,) = plan(["model=random", "output_dir=résultats (1)/a=b"])
    assert job.config.output_dir == "résultats (1)/a=b"


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text("a '\"\\,=[é(", max_size=8))
def test_quoted_text_is_read_back_whole(text):
    assert parse_axes([f"key_={quoted(text)}"])["key_"].values == (text,)


def test_help_lists_groups_and_keys(sweep):
    done = sweep("--help")
    assert all(word in done.out for word in ("sim5nc", "gpt-5.2", "model.base_url", "max_rounds"))
    assert re.search(r"\n  role +executor, ", done.out)


def test_cfg_prints_the_resolved_job(sweep):
    assert "philosophers: 3" in sweep("model=random", "table=n3", "--cfg", "job").out
