"""What Hydra's users expect of the command line."""

import os
import subprocess
import sys

import pytest
import yaml

from runner.cli import plan
from runner.config.overrides import parse_axes
from runner.errors import UserError

TEAM = "task=S1_hidden_spec"
KEY = "sk-typed-on-the-line"

pytestmark = pytest.mark.usefixtures("here")


def titles(job):
    return [model.title for model in job.config.models]


@pytest.mark.parametrize("plus", ["+", ""])
def test_group_at_a_package_fills_that_place_alone(plus):
    jobs = plan([TEAM, "model=gpt-5.2", f"{plus}model@roles.planner=claude-opus-4.5,grok-4.3"])
    assert sorted(map(titles, jobs)) == [
        ["claude-opus-4.5", "gpt-5.2", "gpt-5.2"],
        ["grok-4.3", "gpt-5.2", "gpt-5.2"],
    ]


def test_model_at_a_package_takes_nothing_from_the_teams_model(conf, serve):
    lines = [TEAM, *serve().model, "model.label=ours", "+model@roles.planner=mine"]
    (job,) = plan([*lines, "roles.planner.temperature=1"], conf(model="name: openai/gpt-5.2"))
    planner = job.config.roles.planner
    assert (planner.base_url, planner.label, planner.temperature) == (None, None, 1)


def test_model_at_a_package_wins_over_an_experiments_sweep_and_over_a_stored_run(conf, here):
    folders = conf(experiment="hydra: {sweeper: {params: {roles.planner: 'grok-4.3,grok-4.7'}}}")
    lines = [TEAM, "model=gpt-5.2", "+experiment=mine"]
    stored = plan([*lines, "roles.planner.temperature=1"], folders)[0].stored_config()
    (here / "config.yaml").write_text(yaml.safe_dump({"format_version": 2, **stored}))
    for base in (lines, ["rerun=."]):
        (job,) = plan([*base, "+model@roles.planner=claude-opus-4.5"], folders)
        assert titles(job) == ["claude-opus-4.5", "gpt-5.2", "gpt-5.2"]
        assert job.config.roles.planner.temperature == 0.2


def test_role_at_a_package_is_that_roles_definition():
    team = [TEAM, "model=mock", "condition=full", "condition.phases=[executor,critic,verifier]"]
    (job,) = plan([*team, "+role@role.critic=reviewer", "role.critic.turns=3"])
    (other,) = plan([*team, "role.critic=reviewer", "role.critic.turns=3"])
    assert job.config.role == other.config.role
    assert job.config.role["critic"].turns == 3


def test_users_own_group_can_go_to_any_package(conf):
    (job,) = plan([TEAM, "model=mock", "+limits@team=mine"], conf(limits="repair_rounds: 7"))
    assert job.config.team.repair_rounds == 7


@pytest.mark.parametrize(
    ("lines", "planner"),
    [
        ([], "grok-4.3"),
        (["+model@roles.planner=grok-4.7"], "grok-4.7"),
        (["roles.planner=grok-4.7"], "grok-4.7"),
        (["~model@roles.planner"], "gpt-5.2"),
    ],
)
def test_experiments_choice_at_a_package_can_be_changed(conf, lines, planner):
    folders = conf(experiment="defaults:\n  - /model@roles.planner: grok-4.3")
    (job,) = plan(["+experiment=mine", TEAM, "model=gpt-5.2", *lines], folders)
    assert titles(job) == [planner, "gpt-5.2", "gpt-5.2"]


@pytest.mark.parametrize(
    ("lines", "folder"),
    [
        ("model=gpt-5.2 output_dir=${model.temperature}/${model.max_tokens}", "0.7/1024"),
        (f"model=gpt-5.2 {TEAM} output_dir=${{model.temperature}}/${{team.disk_mb}}", "0.2/128"),
        ("model=gpt-5.2 model.temperature=0 output_dir=${model.temperature}/${episodes}", "0/20"),
        ("model=wait output_dir=${hydra:runtime.cwd}/${hydra:job.name}", "{here}/coordbench"),
        ("model=wait output_dir=${hydra:runtime.choices.model}", "wait"),
        (f"model=mock {TEAM} output_dir=${{hydra:runtime.choices.task}}", "S1_hidden_spec"),
    ],
)
def test_interpolation_gives_the_value_that_the_job_has(here, lines, folder):
    (job,) = plan(lines.split())
    assert job.config.output_dir == folder.format(here=here)


def test_interpolation_changes_no_other_setting():
    lines = ["model=gpt-5.2", "model.max_tokens=auto"]
    assert plan([*lines, "output_dir=${model.max_tokens}"])[0].identity == plan(lines)[0].identity


def test_all_jobs_of_a_sweep_get_the_same_time():
    assert len({job.config.output_dir for job in plan(["output_dir=${now:%H%M%S%f}"])}) == 1


@pytest.mark.parametrize(
    ("line", "values"),
    [
        ("role.planner.prompt=Be brief, and kind.", ("Be brief, and kind.",)),
        ("role.planner.prompt={{ task }}: plan (1.10)", ("{{ task }}: plan (1.10)",)),
        ("role.planner.prompt=1.10", ("1.10",)),
        ("role.planner.prompt='One, two','Three'", ("One, two", "Three")),
        ("role.planner=1.10,b", ("1.10", "b")),
    ],
)
def test_roles_prompt_is_text_as_typed(line, values):
    (axis,) = parse_axes([line]).values()
    assert axis.values == values


def test_quoted_sweeper_param_is_swept_as_in_hydra():
    jobs = plan(["model=random", "+hydra.sweeper.params.episodes='1,2'"])
    assert [job.config.episodes for job in jobs] == [1, 2]


def test_cfg_all_has_the_job_and_hydra_and_no_key(sweep):
    done = sweep("model=gpt-5.2", f"model.api_key={KEY}", "episodes=3", "--cfg", "all", "--resolve")
    shown = yaml.safe_load(done.out)
    assert (shown["episodes"], shown["model"]["temperature"]) == (3, 0.7)
    assert shown["hydra"]["runtime"]["choices"]["model"] == "gpt-5.2"
    assert "${" not in shown["hydra"]["sweep"]["dir"]
    assert KEY not in done.out


@pytest.mark.parametrize(
    ("lines", "parts"),
    [
        ("model=gpt-5.2,random --cfg job -p model.kind", ["litellm", "scripted"]),
        ("model=wait --cfg job --package condition.name", ["sim_nc"]),
        ("hydra/launcher=submitit_local --cfg hydra -p hydra.launcher.timeout_min", [60]),
    ],
)
def test_package_prints_one_part(sweep, lines, parts):
    assert list(yaml.safe_load_all(sweep(*lines.split()).out)) == parts


@pytest.mark.parametrize("topic", ["defaults", "all"])
def test_info_has_the_users_choices(sweep, topic):
    lines = (TEAM, "model=gpt-5.2", "+model@roles.planner=mock", "condition=relay", "seeds=public")
    done = sweep(*lines, f"model.api_key={KEY}", "--info", topic)
    rows = [[cell.strip() for cell in row.split("|")[1:3]] for row in done.out.splitlines()]
    for row in (["model/gpt-5.2", "model"], ["model/mock", "roles.planner"], ["base/job", ""]):
        assert rows.count(row) == 1
    assert all(name in done.out for name in ("condition/relay", "task/S1_hidden", "seeds/public"))
    assert KEY not in done.out


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("episod", "episodes="),
        ("model.temp", "model.temperature="),
        ("+experiment=sim5", "+experiment=sim5c +experiment=sim5nc"),
        ("model=random,ord", "model=random,ordered"),
        ("roles.critic=gpt-5", "roles.critic=gpt-5.2"),
        ("+model@roles.planner=moc", "+model@roles.planner=mock"),
        ("task=S1_h", "task=S1_hidden_spec"),
        ("hydra/sweeper=b", "hydra/sweeper=basic"),
        ("--config-dir conf model=min", "model=mine"),
    ],
)
def test_tab_offers_keys_and_options(sweep, conf, monkeypatch, capsys, typed, offered):
    from runner.cli import main

    conf(model="name: x")
    monkeypatch.setenv("COMP_LINE", f"python -m runner {typed}")
    assert main(["-sc", "query=bash"]) == 0
    assert capsys.readouterr().out.strip() == offered


def test_bash_completes_the_word_under_the_cursor():
    script = f"""eval "$({sys.executable} -m runner -sc install=bash)"
        COMP_LINE='python -m runner table=n1 seed=1'; COMP_POINT=25
        _coordbench {sys.executable} n1; echo "${{COMPREPLY[@]}}" """
    assert subprocess.check_output(["bash", "-c", script], env=os.environ, text=True) == "n10\n"


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("hydra.run.dir=elsewhere", "output_dir="),
        ("hydra.sweep.dir=elsewhere", "output_dir="),
        ("hydra.job.chdir=true", "hydra.job.chdir would have no effect"),
        ("hydra.output_subdir=.hydra", "hydra.output_subdir would have no effect"),
        ("+hydra.job.env_set.A=b", "Export the variable"),
        ("hydra.job.env_copy=[NOT_SET_ANYWHERE]", "NOT_SET_ANYWHERE"),
        ("hydra.verbose=true", "logging stays off"),
        ("hydra/job_logging=default", "logging stays off"),
        ("hydra.searchpath=[file://.]", "--config-dir"),
        ("hydra.runtime.cwd=/", "hydra.runtime.cwd would have no effect"),
        ("+hydra.launcher.n_jobs=4", "Choose a launcher"),
        ("+hydra.sweeper.n_trials=4", "Choose a sweeper"),
        ("hydra.mode=RUN", "allows one job"),
        ("+hydra.callbacks.a._target_=no.Such", "a callback cannot be made"),
        (
            f"model.api_key={KEY} hydra/launcher=submitit_slurm hydra.launcher.comment={KEY}",
            "holds a key",
        ),
        ("output_dir=${hydra:job.num}", "hydra.job.num has no value"),
        ("+modle@roles.planner=mock", "there is no modle"),
        ("+model@roles.planner=mok", "Did you mean mock"),
        ("+model@planner=mock", "no setting planner"),
        ("objective=deadlock", "Did you mean deadlock_rate"),
        ("--package model", "go with --cfg"),
        ("--resolve", "go with --cfg"),
        ("--config-name mine", "goes with --config-path"),
        ("--cfg job --package modle", "Did you mean model"),
    ],
)
def test_what_would_be_ignored_is_an_error(sweep, here, lines, said):
    done = sweep(*lines.split())
    assert (done.code, done.out) == (2, "")
    assert said in done.err
    assert KEY not in done.err
    assert list(here.iterdir()) == []


@pytest.mark.parametrize(
    ("files", "lines", "said"),
    [
        ({"experiment": "hydra: {run: {dir: a}}"}, "+experiment=mine", "hydra.run.dir would"),
        ({"table": "# @package _global_\nhydra: {job: {name: a}}"}, "table=mine", "an option sets"),
        ({"experiment": "hydra: {job: {name: a}}"}, "+experiment=sim5c,mine", "experiments differ"),
        ({"hydra/env": "# @package _global_\nworkers: 8"}, "hydra/env=mine", "keys of the job"),
        ({"base": "episodes: 3"}, "model=wait", "would replace the defaults"),
    ],
)
def test_what_a_file_sets_in_vain_is_an_error(conf, files, lines, said):
    with pytest.raises(UserError, match=said):
        plan(lines.split(), conf(**files))
