"""The defaults in conf/, and configs that Hydra composes with no help from our sweeper."""

from dataclasses import fields

import hydra
import pytest
from hydra.core.global_hydra import GlobalHydra
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from omegaconf import OmegaConf

from dpbench.rules import Rules
from runner.cli import initialize, plan, run
from runner.config.defaults import all_defaults, read_defaults
from runner.config.schema import ModelConfig
from runner.errors import UserError
from runner.resources import data_dir
from runner.table.config import TableConfig
from runner.team.config import TeamConfig, TeamSettings
from tests.support.sweeps import ROOT, folders, results

TEAM = "task=S1_hidden_spec"
LAB = "name: openai/lab\nbase_url: http://127.0.0.1:1/v1"

pytestmark = pytest.mark.usefixtures("here")


def compose(*overrides, **options):
    with hydra.initialize_config_dir(str(data_dir("conf")), version_base="1.3"):
        return hydra.compose("coordbench", list(overrides), **options)


def described(jobs):
    return sorted(job.config.model_dump_json() for job in jobs)


@pytest.fixture
def notebook():
    yield initialize
    GlobalHydra.instance().clear()


@pytest.mark.parametrize(
    ("schema", "values", "others"),
    [
        (ModelConfig, read_defaults("base/job")["model"], {"kind"}),
        (
            TableConfig,
            read_defaults("base/job") | read_defaults("base/dpbench"),
            {"condition", "roles"},
        ),
        (TeamConfig, read_defaults("base/job") | read_defaults("base/teambench"), {"condition"}),
        (TeamSettings, read_defaults("base/teambench")["team"], set()),
    ],
)
def test_conf_has_every_key_of_the_schema_and_its_default(schema, values, others):
    assert schema.model_fields.keys() - values.keys() == others
    assert values.keys() <= schema.model_fields.keys()
    for key in values.keys() - {"seed", "model", "team", "role", "roles"}:
        default = schema.model_fields[key].default
        assert (list(default) if isinstance(default, tuple) else default) == values[key], key


def test_tables_own_library_has_the_same_defaults():
    ours = all_defaults()
    theirs = {field.name: field.default for field in fields(Rules) if field.name in ours}
    assert len(theirs) == 11
    assert theirs.items() <= ours.items()


def some(*lines):
    return st.lists(st.sampled_from(lines), max_size=4, unique_by=lambda line: line.split("=")[0])


SHARED = ("seeds=public", "repeat=0,1", "model.temperature=0,null", "model.max_tokens=512")
SHARED += ("model.label=1.10", "output_dir='out/${model.temperature}/${seed}'", "budget_usd=3")
SHARED += ("model.params.top_p=0.9", "seed=0", "seed=7")
TABLES = st.tuples(
    st.sampled_from([[], ["+experiment=seq3c"], ["condition=sim_c,seq_nc"], ["table=n10"]]),
    st.sampled_from([[], ["model=gpt-5.2"], ["model=random,grok-4.3"]]),
    some(*SHARED, "episodes=3", "episodes=20", "philosophers=4", "prompt=minimal", "parser=legacy"),
)
TEAMS = st.tuples(
    st.sampled_from([[TEAM], [TEAM, "condition=oracle,relay"], ["task=D1_schema_drift"]]),
    st.sampled_from([["model=gpt-5.2"], ["model=mock"]]),
    some(
        *SHARED,
        *("team.turns=3", "team.turns.planner=4", "team.repair_rounds=0", "team.message_limit=9"),
        *("roles.verifier=gpt-5.2", "roles.verifier=mock", "roles.executor.temperature=1"),
        "+model@roles.planner=claude-opus-4.5,mock",
    ),
)


def is_sweep_of_a_few(parts):
    lines = [line for part in parts for line in part]
    keys = {line.split("=")[0] for line in lines}
    is_ambiguous = keys >= {"seed", "seeds"} or keys >= {"team.turns", "team.turns.planner"}
    return sum("," in line for line in lines) <= 1 and not is_ambiguous


@settings(derandomize=True, max_examples=8, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.one_of(TABLES, TEAMS).filter(is_sweep_of_a_few))
def test_sweepers_jobs_are_those_that_hydra_composes_one_by_one(parts):
    from hydra._internal.core_plugins.basic_sweeper import BasicSweeper
    from hydra.core.override_parser.overrides_parser import OverridesParser

    lines = [line for part in parts for line in part]
    as_text = [line.replace("=1.10", "='1.10'") for line in lines]
    (points,) = BasicSweeper.split_arguments(
        OverridesParser.create().parse_overrides(as_text), None
    )
    composed = [compose(*point) for point in points]
    jobs = plan(lines)
    assert described(jobs) == described(job for config in composed for job in plan(config))
    # Both ways share the code after composing, so also hold the jobs to Hydra's values themselves.
    keys = "episodes philosophers prompt repeat condition.name model.label team.repair_rounds"
    for key in keys.split():
        ours = {OmegaConf.select(OmegaConf.create(job.stored_config()), key) for job in jobs}
        theirs = {OmegaConf.select(config, key) for config in composed}
        assert ours == theirs or ours == {None} or theirs == {None}, key


def test_notebook_composes_a_config_and_runs_it():
    config = compose("episodes=3", "model=ordered", "tracking=false")
    assert (config.episodes, config.max_timesteps, config.model.timeout) == (3, 30, 300)
    config.philosophers = 4
    assert run(config).ran == 1
    (stored,) = (result["config"] for result in results())
    assert (stored["episodes"], stored["philosophers"]) == (3, 4)
    assert run(["episodes=3", "model=ordered", "philosophers=4", "tracking=false"]).skipped == 1


@pytest.mark.docker
def test_notebook_runs_a_team_task():
    assert run(compose(TEAM, "condition=oracle", "model=reference", "tracking=false")).ran == 1
    assert results()[0]["metrics"]["pass"]


def test_notebook_sees_the_users_own_folder(conf, notebook):
    notebook(conf(model=LAB, role="prompt: Look.\nreads: [brief]\ntools: [read]"))
    team = [TEAM, "condition=full", "model=mock", "condition.phases=[mine,executor,verifier]"]
    config = hydra.compose("coordbench", [*team, "role.mine.turns=2", "roles.mine=reference"])
    (job,) = plan(config)
    assert (job.config.role["mine"].turns, job.config.roles.mine.name) == (2, "reference")
    for with_hydra in (False, True):
        lines = [TEAM, "model=mock", "roles.planner=mine"]
        (job,) = plan(hydra.compose("coordbench", lines, return_hydra_config=with_hydra))
        assert job.config.roles.planner.name == "openai/lab"


def test_any_role_can_be_set_in_a_composed_config():
    lines = "roles.critic=mock role.critic.turns=2 role.judge=verifier team.turns.critic=4"
    config = compose(TEAM, *lines.split())
    assert (config.roles, config.team.turns) == ({"critic": "mock"}, {"critic": 4})
    assert config.role == {"critic": {"turns": 2}, "judge": "verifier"}


def test_composed_replay_takes_the_recordings_settings_unless_they_were_typed():
    run(["model=random", "episodes=2", "table=n3", "tracking=false"])
    replay = ("model=replay", f"model.path={folders()[0]}")
    assert described(plan(compose(*replay))) == described(plan(replay))
    (job,) = plan(compose(*replay, "parser=default", return_hydra_config=True))
    assert job.config.parser == "default"


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("model=litellm", "needs model.name="),
        (f"{TEAM} model=mock episodes=3", "no setting episodes"),
        ("model=random team.repair_rounds=1", "no setting team"),
        ("model=random model.temprature=1", "Did you mean model.temperature"),
        ("+rerun=outputs", "as an override"),
        ("+experiment=dpbench_paper", "the experiment sweeps"),
        ("hydra.job.chdir=true", "no effect"),
    ],
)
def test_composed_config_that_cannot_be_run_is_an_error(lines, said):
    with pytest.raises(UserError, match=said):
        plan(compose(*lines.split(), return_hydra_config=True))


def test_stored_config_is_not_filled_in_by_way_of_a_notebook():
    with pytest.raises(UserError, match="as an override"):
        plan(OmegaConf.create({"format_version": 2, "model": {"name": "${oc.env:HOME}"}}))


def test_other_hydra_apps_get_none_of_our_groups(here):
    (here / "app.yaml").write_text("task: a")
    with hydra.initialize_config_dir(str(here), version_base="1.3"):
        assert hydra.compose("app", ["task=b"]) == {"task": "b"}


def test_notebook_example_of_the_docs_runs(notebook, capsys):
    page = (ROOT / "docs/configuring.md").read_text()
    exec(page.split("```python\n")[1].split("```")[0])
    assert folders()[0].name in capsys.readouterr().out
