"""Input beyond a limit is refused before it is unpacked or made."""

import pytest

from dpbench import limits
from runner import teambench
from runner.cli import plan
from runner.config import overrides
from runner.errors import UserError
from runner.table.config import TableConfig

ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30))

pytestmark = pytest.mark.usefixtures("here")


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("philosophers=100000", "philosophers=100000 is over the limit of 1,000"),
        ("episodes=100001", "limit of 100,000"),
        ("max_timesteps=100001", "limit of 100,000"),
        ("max_rounds=100001", "limit of 100,000"),
        ("memory_window=100001", "limit of 100,000"),
        ("condition=sim_c communication_rounds=101", "limit of 100"),
        ("episodes=100000 max_timesteps=100000", "decisions"),
        ("task=S1_hidden_spec model=mock team.repair_rounds=1000000000", "10000"),
        ("seed=range(100000000)", "500,000 jobs"),
        ("seed=shuffle(range(100000000))", "500,000 jobs"),
        ("backoff_probability=range(0,1,1e-12)", "500,000 jobs"),
        ("seed=range(0,inf)", "500,000 jobs"),
        ("seed=range(0,5,0)", "500,000 jobs"),
        ("+experiment=range(100000000)", "500,000 jobs"),
        ("seed=range(1000) repeat=range(1000) model=random", "500,000 jobs"),
        ("seed=range(100001)", "500,000 jobs"),  # Five scripted agents each.
        ("repeat=range(200000) model=random seeds=public", "500,000 jobs"),
        ("+experiment=sim5c,sim3c seed=range(60000)", "500,000 jobs"),
        pytest.param(f"model.params.a={'[' * 999}{']' * 999}", "32 levels", id="brackets"),
        pytest.param(f"model.params{'.a' * 999}=1", "32 levels", id="dots"),
    ],
)
def test_too_large_a_sweep_or_job_is_refused(lines, said):
    with pytest.raises(UserError, match=said):
        plan(lines.split())


def test_sweep_of_exactly_the_limit_is_made(monkeypatch):
    monkeypatch.setattr(overrides, "MOST_JOBS", 8)
    assert len(plan(["model=random", "seeds=single,public", "repeat=0,1"])) == 8
    with pytest.raises(UserError, match="limit of 8 jobs"):
        plan(["model=random", "seeds=public", "repeat=0,1,2"])


def test_real_use_is_well_within_the_limits():
    assert overrides.MOST_JOBS > 20 * 23_550
    assert plan(["model=random", "episodes=1000", "philosophers=50", "max_timesteps=1000"])


def test_stored_result_beyond_a_limit_still_opens():
    stored = plan(["model=random"])[0].stored_config() | {"philosophers": 2000}
    assert TableConfig.model_validate(stored).rules.philosophers == 2000


def test_teambench_command_has_the_same_limits(capsys):
    assert teambench.main(["run", "--model", "mock", "repeat=range(100000)"]) == 2
    assert "500,000 jobs" in capsys.readouterr().err


def test_config_files_and_stored_configs_are_bounded(conf):
    folders = conf(model=ALIASES)
    for line in ("model=mine", "rerun=conf/model/mine.yaml"):
        with pytest.raises(UserError, match=r"mine\.yaml is over the limit of 10,000 values"):
            plan([line], folders)


def test_config_file_that_includes_itself_is_an_error(conf):
    with pytest.raises(UserError, match="circle"):
        plan(["model=mine"], conf(model="defaults: [mine]"))


@pytest.mark.parametrize("task", ["dining", "S1_hidden_spec"])
def test_replayed_journal_is_bounded(here, monkeypatch, task):
    monkeypatch.setattr(limits, "MOST_RECORDED_LINES", 9)
    (here / "config.yaml").write_text(f"format_version: 1\ntask: {task}")
    (here / "calls.jsonl").write_text("\n" * 10)
    with pytest.raises(UserError, match="over the limit of 9 lines"):
        plan(["model=replay", "model.path=."])
