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
_ID = re.compile(r"\w[\w.-]{0,199}", re.ASCII)


def tasks_root(tasks_dir: str | Path | None = None) -> Path:
    """The given suite's folder, or ours: inside the package in a wheel, beside it in a checkout."""
    if tasks_dir is None:
        return _PACKAGE / "tasks" if (_PACKAGE / "tasks").is_dir() else _PACKAGE.parent / "tasks"
    if not Path(tasks_dir).is_dir():
        raise TaskError(f"{tasks_dir} is not a folder. Name the one that holds the task folders.")
    return Path(tasks_dir).absolute()


def list_generators(tasks_dir: str | Path | None = None) -> list[str]:
    """Every task id, with SEC2 before SEC10."""
    ids = [path.name for path in tasks_root(tasks_dir).iterdir() if _is_task(path)]
    return sorted(ids, key=lambda name: re.sub("[0-9]+", lambda number: number[0].zfill(9), name))


def skipped_notes(tasks_dir: str | Path | None = None) -> list[str]:
    """What to tell a user who asks for all of a suite, if some of its folders are no tasks."""
    folders = (path for path in tasks_root(tasks_dir).glob("[!._]*") if path.is_dir())
    if not (names := sorted(path.name for path in folders if not _is_task(path))):
        return []
    shown = ", ".join(names[:3]) + f" and {len(names) - 3} more" * (len(names) > 3)
    return [f"skipped {shown}: a task's folder holds grade.sh, or task.yaml and checks.py"]


def has_generator(task_id: str, tasks_dir: str | Path | None = None) -> bool:
    """True also of a task that lacks some file, so that loading it can say which."""
    files = (tasks_root(tasks_dir) / task_id / name for name in ("task.yaml", "grade.sh"))
    return _ID.fullmatch(task_id) is not None and any(path.is_file() for path in files)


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


def _is_task(folder: Path) -> bool:
    def has(*names: str) -> bool:
        return any((folder / name).is_file() for name in names)

    is_ours = has("task.yaml") and has("generator.py", "checks.py")
    return _ID.fullmatch(folder.name) is not None and (is_ours or has("grade.sh"))


def _nearest(wanted: str, ids: list[str]) -> list[str]:
    by_lower = {task_id.lower(): task_id for task_id in ids}
    containing = [name for name in by_lower if wanted.lower() in name]
    close = difflib.get_close_matches(wanted.lower(), by_lower)
    return [by_lower[name] for name in dict.fromkeys(containing + close)][:3]
