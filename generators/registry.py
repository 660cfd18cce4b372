"""Finds tasks. The folders are the only list."""

from __future__ import annotations

import difflib
import re
from pathlib import Path
from typing import TYPE_CHECKING

from generators.errors import TaskError, UnknownTaskError
from generators.info import DIFFICULTIES, TaskInfo, category_named, read_info

if TYPE_CHECKING:
    from generators.task import Task

_PACKAGE = Path(__file__).parent


def tasks_root(tasks_dir: str | Path | None = None) -> Path:
    """The given suite's folder, or ours: inside the package in a wheel, beside it in a checkout."""
    if tasks_dir is None:
        return _PACKAGE / "tasks" if (_PACKAGE / "tasks").is_dir() else _PACKAGE.parent / "tasks"
    if not Path(tasks_dir).is_dir():
        raise TaskError(f"{tasks_dir} is not a folder. Name the one that holds the task folders.")
    return Path(tasks_dir).absolute()


def list_generators(tasks_dir: str | Path | None = None) -> list[str]:
    """Every task id, with SEC2 before SEC10."""
    ids = [path.parent.name for path in tasks_root(tasks_dir).glob("*/task.yaml")]
    return sorted(ids, key=lambda name: re.sub("[0-9]+", lambda number: number[0].zfill(9), name))


def has_generator(task_id: str, tasks_dir: str | Path | None = None) -> bool:
    is_name = re.fullmatch(r"\w{1,200}", task_id, re.ASCII) is not None
    return is_name and (tasks_root(tasks_dir) / task_id / "task.yaml").is_file()


def get_info(task_id: str, tasks_dir: str | Path | None = None) -> TaskInfo:
    if not has_generator(task_id, tasks_dir):
        nearest = _nearest(task_id, list_generators(tasks_dir))
        hint = f"Did you mean {' or '.join(nearest)}?" if nearest else "See `teambench list-tasks`."
        raise UnknownTaskError(f"there is no task {task_id!r}. {hint}")
    return read_info(tasks_root(tasks_dir) / task_id)


def list_tasks(
    tasks_dir: str | Path | None = None,
    *,
    category: str | None = None,
    difficulty: str | None = None,
) -> list[TaskInfo]:
    if difficulty not in (None, *DIFFICULTIES):
        raise TaskError(f"there is no difficulty {difficulty!r}. Use {' or '.join(DIFFICULTIES)}.")
    prefix = None if category is None else category_named(category)
    tasks = (get_info(task_id, tasks_dir) for task_id in list_generators(tasks_dir))
    return [t for t in tasks if prefix in (None, t.category) and difficulty in (None, t.difficulty)]


def get_generator(task_id: str, tasks_dir: str | Path | None = None) -> Task:
    """Load a task. Its `generator.py` and `checks.py` run on the host, like any imported code."""
    from generators.task import Task  # Listing tasks should not pay for Jinja.

    return Task(get_info(task_id, tasks_dir))


def _nearest(wanted: str, ids: list[str]) -> list[str]:
    by_lower = {task_id.lower(): task_id for task_id in ids}
    containing = [name for name in by_lower if wanted.lower() in name]
    close = difflib.get_close_matches(wanted.lower(), by_lower)
    return [by_lower[name] for name in dict.fromkeys(containing + close)][:3]
