"""A job finds its folder by its identity, and a sweep keeps to its attempts."""

import json
import shutil
from pathlib import Path

import pytest

from runner.cli import plan
from runner.store.result import find_runs
from runner.sweep.spending import open_meter
from tests.support.server import failure
from tests.support.sweeps import folders, results

TABLE = ("episodes=1", "max_timesteps=1", "philosophers=2", "concurrency=1")
A_DOLLAR_A_CALL = ("model.price_in=10000", "model.price_out=0")
FREE = ("model=wait", *TABLE)


@pytest.fixture
def server(serve):
    return serve(lambda call: "ACTION: WAIT")


@pytest.fixture
def command(server):
    return (*server.model, *TABLE, *A_DOLLAR_A_CALL)


def spent(*overrides):
    return round(open_meter(plan([*overrides, "budget_usd=1000"])).earlier_usd, 6)


def attempts():
    return sorted((result["config"]["seed"], result["attempt"]) for result in results())


def refuse_after(server, calls):
    """A refused key stops the sweep."""
    server.answer = lambda call: "ACTION: WAIT" if call.number < calls else failure(401)


def end_in_error(folder, cause):
    path = folder / "result.json"
    ended = {"status": "error", "error": "it went wrong", "cause": cause}
    path.write_text(json.dumps(json.loads(path.read_text()) | ended))


@pytest.mark.parametrize("place", ["dining/best", "kept/for/the paper"])
def test_moved_run_is_found(sweep, server, command, place):
    sweep(*command)
    moved = Path(shutil.move(folders()[0], Path("outputs", place)))
    assert "0 to run" in sweep(*command, "dry_run=true").out
    assert "1 skipped" in sweep(*command).out
    assert (len(server.calls), spent(*command), find_runs(Path("outputs"))) == (2, 2, [moved])


def test_renamed_run_that_is_unfinished_resumes(sweep, server, command):
    refuse_after(server, 1)
    sweep(*command)
    renamed = folders()[0].rename("outputs/dining/stopped")
    server.answer, server.calls = lambda call: "ACTION: WAIT", []
    assert "1 resumed" in sweep(*command).out
    assert (len(server.calls), folders()) == (1, [renamed])


def test_renamed_attempts_keep_their_numbers(sweep):
    for name in ("b", "a", "c"):
        sweep(*FREE, "fresh=true")
        folders()[-1].rename(f"outputs/dining/{name}")
    assert [result["attempt"] for result in results()] == [2, 1, 3]


def test_runs_that_swapped_names_are_not_mistaken_for_each_other(sweep):
    sweep(*FREE, "seed=0,1")
    zero, one = folders()
    shutil.rmtree(one)
    zero.rename(one)
    assert "1 ran, 1 skipped" in sweep(*FREE, "seed=0,1").out
    assert attempts() == [(0, 1), (1, 1)]
    assert "2 skipped" in sweep(*FREE, "seed=0,1").out


def test_copied_run_counts_once_in_its_latest_state(sweep, server, command):
    sweep(*command)
    (folder,) = folders()
    for name in ("a copy", f"{folder.name}.attempt2"):
        shutil.copytree(folder, folder.with_name(name))
    assert spent(*command) == 2
    sweep(*command, "episodes=2")
    assert "1 skipped" in sweep(*command, "episodes=2").out
    (latest,) = find_runs(Path("outputs"))
    assert json.loads((latest / "result.json").read_text())["config"]["episodes"] == 2
    assert (len(server.calls), spent(*command, "episodes=2")) == (4, 4)


def test_runs_with_and_without_a_cap_do_not_answer_each_other(sweep, command):
    for limits in ("model.max_tokens=1024", "model.max_tokens=auto", "model.max_tokens_cap=2048"):
        assert "1 ran" in sweep(*command, limits).out
    assert len({result["provenance"]["model"] for result in results()}) == 1


def test_fresh_sweep_resumes_until_it_is_complete_and_then_starts_anew(sweep, server, command):
    fresh = (*command, "seed=0,1", "fresh=true")
    sweep(*command, "seed=0,1")
    refuse_after(server, 4 + 3)
    for _ in range(2):
        assert sweep(*fresh).code == 2
        assert (attempts(), spent(*fresh)) == ([(0, 1), (0, 2), (1, 1)], 3)
    assert "2 jobs, 1 to run" in sweep(*fresh, "dry_run=true").out
    server.answer, server.calls = lambda call: "ACTION: WAIT", []
    assert sweep(*fresh).code == 0
    assert (len(server.calls), spent(*fresh)) == (1, 0)
    assert "2 ran" in sweep(*fresh).out
    assert attempts() == [(seed, number) for seed in (0, 1) for number in (1, 2, 3)]


def test_fresh_sweep_that_is_started_three_times_has_one_budget(sweep, server, command):
    for _ in range(3):
        sweep(*command, "seed=0,1", "fresh=true", "budget_usd=3")
    assert len(server.calls) <= 3


def test_workers_resume_a_fresh_sweep_in_renamed_folders(sweep, server, command):
    fresh = (*command, "seed=0,1", "fresh=true")
    refuse_after(server, 3)
    sweep(*fresh)
    for number, folder in enumerate(folders()):
        folder.rename(folder.with_name(f"run{number}"))
    server.answer, server.calls = lambda call: "ACTION: WAIT", []
    assert sweep(*fresh, "hydra/launcher=submitit_local").code == 0
    assert (len(server.calls), attempts()) == (1, [(0, 1), (1, 1)])


def test_fresh_opens_an_attempt_beside_a_job_that_another_sweep_left_unfinished(sweep):
    sweep(*FREE, "seed=0,1")
    (folders()[1] / "result.json").unlink()
    sweep(*FREE, "seed=0,1", "fresh=true")
    assert attempts() == [(0, 1), (0, 2), (1, 1)]


def test_jobs_that_share_a_folder_share_their_fresh_attempt(sweep):
    sweep(*FREE, "episodes=1,2", "fresh=true")
    assert attempts() == [(0, 1)]


def test_fresh_dry_run_writes_nothing(sweep, here):
    sweep(*FREE, "fresh=true", "dry_run=true")
    assert list(here.iterdir()) == []


@pytest.mark.parametrize(
    ("cause", "fresh", "expected"),
    [
        ("prompt_cut", False, [1, 2]),
        ("prompt_cut", True, [1, 2]),
        ("model_changed", False, [1]),
        ("model_changed", True, [1, 2]),
        ("filtered", True, [1]),
    ],
)
def test_cause_of_an_error_decides_whether_it_resumes(sweep, command, cause, fresh, expected):
    sweep(*command, f"fresh={fresh}")
    end_in_error(folders()[0], cause)
    assert sweep(*command, f"fresh={fresh}").code == 0
    assert [number for _, number in attempts()] == expected
    assert spent(*command) == 2 * len(expected)
