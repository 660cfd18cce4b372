"""The suite as a whole."""

from collections import Counter

from generators.gate import Report
from generators.info import CATEGORIES, DIFFICULTIES
from generators.registry import get_info, list_tasks, tasks_root
from generators.scaffold import start_task
from runner.cli import plan
from runner.teambench.page import render_page, stale_tasks
from tests.support.sweeps import ROOT

COUNTS = (15, 11, 11, 11, 9, 9, 9, 9, 9, 8, 8, 7, 7, 7, 6, 6, 5, 5, 5)


def test_every_category_has_its_count():
    assert Counter(t.category for t in list_tasks()) == dict(zip(CATEGORIES, COUNTS, strict=True))


def test_many_tasks_need_another_language_than_python():
    others = {"javascript", "sql", "shell", "c", "go"}
    assert sum(bool(others & set(task.languages)) for task in list_tasks()) >= 25


def test_lite_has_two_tasks_of_each_category_and_every_difficulty(here):
    jobs = plan(["+experiment=teambench_lite"])
    tasks = [get_info(task_id) for task_id in {job.config.task for job in jobs}]
    assert len(jobs) == 38 * 5
    assert Counter(task.category for task in tasks) == dict.fromkeys(CATEGORIES, 2)
    assert {task.difficulty for task in tasks} == set(DIFFICULTIES)


def test_page_of_tasks_is_current():
    stale = stale_tasks((ROOT / "docs/tasks.md").read_text(), tasks_root())
    assert stale == [], "run: teambench validate --all --page docs/tasks.md"


def test_page_goes_stale_when_a_task_changes_or_is_added(tmp_path):
    folder = start_task("O1_first", tmp_path)
    report = Report("O1_first", [0], False, goals=["a"], best_guess_score=0.25, twin_score=0.0)
    page = render_page([report], tmp_path)
    assert "| 1 | 0.25 | 0.00 | none |" in page
    assert stale_tasks(page, tmp_path) == []
    (folder / "spec.md").write_text("Another rule.")
    start_task("O2_second", tmp_path)
    assert stale_tasks(page, tmp_path) == ["O1_first", "O2_second"]
