"""Starts a new task from the small one in `starter/`, which passes the gate."""

from pathlib import Path

from generators.base import write_files
from generators.digest import source_files
from generators.errors import TaskError
from generators.info import parse_id

_TASK_YAML = """\
task_id: {task_id}
version: 1
category: {category}
domain: software
difficulty: easy
languages: [python]
tags: []
time_limit_sec: 900
"""


def start_task(task_id: str, tasks_dir: Path) -> Path:
    category, _ = parse_id(task_id)
    folder = tasks_dir / task_id
    if folder.exists():
        raise TaskError(f"{folder} already exists. Choose another id.")
    starter = source_files(Path(__file__).parent / "starter")
    write_files(folder, {name: path.read_bytes() for name, path in starter})
    write_files(folder, {"task.yaml": _TASK_YAML.format(task_id=task_id, category=category)})
    return folder
