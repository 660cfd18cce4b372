"""A sweep's record, and the names of its jobs."""

import json
import random
from pathlib import Path

import pytest

from leaderboard.folders import FormatError
from leaderboard.folders.sweeps import numeric_order, read_sweeps
from runner.cli import plan
from runner.config.seeds import HOLDOUT_SECRET, seed_value
from runner.planning.labels import Labels
from runner.planning.plan import Plan
from tests.runner.team.support import FIXTURES
from tests.support.server import failure
from tests.support.sweeps import folders, results

SMALL = ("episodes=1", "max_timesteps=2", "philosophers=2")
TEAM = ("task=S1_tiny", f"tasks_dir={FIXTURES / 'suite'}", "model=mock")


def only_sweep():
    [found] = read_sweeps(Path("outputs"))
    return found


def names(*overrides):
    planned = Plan(overrides)
    return list(map(Labels(planned).located, planned.jobs))


def test_record_has_each_jobs_values_as_typed_its_name_and_its_folder(sweep):
    sweep("+experiment=sim5nc", "model=wait", "episodes=1", "table=n3,n5", "max_timesteps=10,2")
    found = only_sweep()
    assert (found.keys, found.state) == (["table", "max_timesteps"], "finished")
    assert (found.progress.jobs, found.progress.finished) == (4, 4)
    assert sorted(map(found.folder_of, found.jobs)) == folders()
    for job in found.jobs:
        result = json.loads((found.folder_of(job) / "result.json").read_text())
        table, steps = job.values["table"], job.values["max_timesteps"]
        assert (f"n{result['config']['philosophers']}", result["config"]["max_timesteps"]) == (
            table,
            steps,
        )
        assert (
            result["title"]
            == job.name
            == f"wait (scripted) sim{table[1]}nc seed 0 max_timesteps={steps}"
        )
        assert result["provenance"]["choices"] == {
            "experiment": "sim5nc",
            "model": "wait",
            "condition": "sim_nc",
            "table": table,
        }


def test_choices_name_each_roles_option_and_change_no_identity(here):
    [label] = names(*TEAM, "roles.planner=reference")
    assert label.choices == {"model": "mock", "condition": "full", "roles.planner": "reference"}
    by_group, by_value = ("+experiment=sim3nc", "model=wait"), ("philosophers=3", "model=wait")
    assert names(*by_group)[0].choices != names(*by_value)[0].choices
    assert plan(by_group)[0].identity == plan(by_value)[0].identity
    assert "table" not in names("+experiment=sim5nc", *by_value)[0].choices


def test_the_same_command_continues_its_record_and_another_gets_its_own(sweep):
    for more in ((), ("concurrency=3",), ("budget_usd=1",)):
        sweep("model=wait", *SMALL, "seed=0,1", *more)
    assert [job.state for job in only_sweep().jobs] == ["finished"] * 2
    assert len(only_sweep().processes) == 1
    sweep("model=wait", *SMALL, "seed=0,2")
    assert [one.overrides[-1] for one in read_sweeps(Path())] == ["seed=0,1", "seed=0,2"]


def test_a_start_that_stops_early_forgets_no_folder(sweep, serve):
    server = serve()
    command = (*server.model, *SMALL, "seed=range(40)")
    sweep(*command)
    server.answer = lambda _: failure(401)
    assert sweep(*command, "fresh=true").code == 2
    assert [bool(job.folder) for job in only_sweep().jobs] == [True] * 40


@pytest.mark.parametrize(
    "launcher",
    [
        (),
        ("hydra/launcher=submitit_local", "workers=1"),
        ("hydra/sweeper=basic", "hydra.sweeper.max_batch_size=1"),
    ],
)
def test_a_run_that_several_settings_share_is_the_folder_of_each(sweep, launcher):
    assert sweep("model=wait", *SMALL, "parser=default,legacy", *launcher).code == 0
    found = only_sweep()
    assert [found.folder_of(job) for job in found.jobs] == folders() * 2
    assert sorted(job.is_shared for job in found.jobs) == [False, True]
    assert (found.progress.jobs, found.progress.finished) == (1, 1)
    assert results()[0]["title"] == "wait (scripted) sim2nc seed 0"


def test_record_holds_no_key_header_or_held_out_seed(sweep, serve, monkeypatch):
    monkeypatch.setenv(HOLDOUT_SECRET, "s" * 32)
    server = serve(lambda call: failure(400, f"bad {call.headers['Authorization']}"))
    secret = ("model.api_key=sk-inline-secret", "model.params.extra_headers.X-Team=red,blue")
    sweep(*server.model, *SMALL, *secret, "seed=holdout-0,holdout-1")
    stored = "".join(p.read_text() for p in Path("outputs/.sweeps").rglob("*") if p.is_file())
    assert "bad Bearer" in stored or "bad [hidden]" in stored
    for text in ("sk-inline", '"red"', "=red", "blue", str(seed_value("holdout-0")), "s" * 32):
        assert text not in stored
    assert len({job.name for job in only_sweep().jobs}) == 4


def test_a_record_that_cannot_be_written_stops_no_sweep(sweep):
    Path("outputs").mkdir()
    Path("outputs/.sweeps").touch()
    assert sweep("model=wait", *SMALL).code == 0
    assert (len(results()), read_sweeps(Path("outputs"))) == (1, [])


def test_a_damaged_record_is_written_again_and_a_newer_one_is_refused(sweep):
    sweep("model=wait", *SMALL)
    path = only_sweep().path
    for file in path.rglob("*.json*"):
        file.write_text('{"id": [')
    assert read_sweeps(Path("outputs")) == []
    sweep("model=wait", *SMALL)
    assert [job.state for job in only_sweep().jobs] == ["finished"]
    (path / "sweep.json").write_text('{"format_version": 99}')
    with pytest.raises(FormatError, match="Upgrade"):
        only_sweep()


def test_a_name_has_what_varies_but_no_setting_that_its_run_does_not_meet(here):
    found = names(*TEAM, "condition=oracle,full", "team.message_limit=900,null")
    assert [label.name.removeprefix("S1_tiny mock (scripted) ") for label in found] == [
        *["oracle seed 0"] * 2,
        "full seed 0 team.message_limit=900",
        "full seed 0 team.message_limit=null",
    ]


def test_long_values_that_begin_alike_get_short_and_different_names(here):
    text = "Plan the work with care. " * 20
    first, second = names(*TEAM, f"role.planner.prompt='{text}A','{text}B'")
    assert (first.name != second.name, first.id != second.id) == (True, True)
    assert "role.planner.prompt='Plan the work" in first.name
    assert len(first.name) < 100


def test_numbers_in_names_sort_by_value():
    values = [-2, 0, 1e-05, 0.25, 0.7, 3, 10, 900, 1000]
    ordered = [f"sim{seats}nc x={value}" for seats in (3, 5, 10) for value in values]
    assert sorted(random.Random(0).sample(ordered, len(ordered)), key=numeric_order) == ordered


def test_dry_run_table_errors_and_notes_name_jobs_in_numeric_order(sweep, serve):
    server = serve(lambda call: failure(400) if call.body["temperature"] else "Hm.")
    command = (*server.model, *SMALL, "model.temperature=0,1", "model.max_tokens=1000,900")

    def order(text, mark):
        lines = [line for line in text.splitlines() if mark in line and "max_tokens=" in line]
        return [line.split("max_tokens=")[1].split()[0].rstrip(":") for line in lines]

    assert order(sweep(*command, "dry_run=true").out, " new ") == ["900", "1000"] * 2
    assert not Path("outputs").exists()
    done = sweep(*command)
    assert order(done.out.split("note:")[0], "seed 0") == ["900", "1000"] * 2
    assert order(done.out, "is unreliable") == ["900", "1000"]
    assert "seed 0 model.temperature=1 model.max_tokens=900 and 1 more: the provider" in done.err
