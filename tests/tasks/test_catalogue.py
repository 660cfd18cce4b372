import subprocess

import pytest

from generators.blind import load_solve
from generators.gate import validate
from generators.info import parse_id
from generators.registry import get_generator, list_generators, tasks_root

TASK_IDS = list_generators()
MOST_CHANGED = 5


def lately_changed():
    """The tasks of the last ten commits, newest first."""
    log = ["git", "log", "-10", "--format=", "--name-only", "--relative", "--", "."]
    paths = subprocess.run(log, cwd=tasks_root(), capture_output=True, text=True).stdout.split()
    names = dict.fromkeys(path.partition("/")[0] for path in paths)
    return [name for name in names if name in TASK_IDS][:MOST_CHANGED]


def first_of_each_category():
    return {parse_id(task_id)[0]: task_id for task_id in reversed(TASK_IDS)}.values()


def test_no_two_tasks_share_a_number():
    assert len(set(map(parse_id, TASK_IDS))) == len(TASK_IDS) > 0


@pytest.mark.parametrize("task_id", TASK_IDS)
def test_task_passes_the_steps_that_need_no_container(task_id):
    assert validate(tasks_root() / task_id).failures == []


@pytest.mark.parametrize("task_id", TASK_IDS)
def test_task_has_been_solved_blind(task_id):
    assert load_solve(get_generator(task_id)), "store one with `teambench record-solve`"


@pytest.mark.docker
@pytest.mark.parametrize("task_id", sorted({*first_of_each_category(), *lately_changed()}))
def test_task_passes_the_whole_gate(task_id):
    from runner.sandbox import grading_sandbox

    assert validate(tasks_root() / task_id, [0], grading_sandbox).failures == []


def test_no_zone_that_a_test_of_s6_closes_has_the_name_of_a_run():
    task = get_generator("S6_cache_invalidation")
    runs = task.generate(0).workspace_files["data/runs.csv"].splitlines()
    zones = {task.params(seed)["zones"][1] for seed in range(500)}
    assert zones.isdisjoint(row.partition(",")[0] for row in runs)
