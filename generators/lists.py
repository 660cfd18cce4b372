"""A file that lists tasks, such as the original's list of 90 or one of its result files."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from generators.errors import TaskError
from generators.textfiles import decode

_KEYS = ("tasks", "per_task", "runs")


class Listed(NamedTuple):
    task_ids: list[str]
    notes: list[str]
    """They name what a file lists and the suite lacks."""


def is_list(word: object) -> bool:
    return isinstance(word, str) and word.lower().endswith((".json", ".txt"))


def with_lists_read(words: Iterable[str], known: Iterable[str]) -> Listed:
    """Each file among the words gives way to its tasks. A file may spell an id in any case."""
    by_lower = {task_id.lower(): task_id for task_id in known}
    task_ids, notes = [], []
    for word in words:
        if not is_list(word):
            task_ids.append(word)
            continue
        listed = {name.lower(): name for name in _read(Path(word).expanduser())}
        if by_lower.keys().isdisjoint(listed):
            raise TaskError(f"{word} lists no task of this suite.\nName the suite that has them.")
        task_ids += [by_lower[name] for name in listed if name in by_lower]
        if absent := [name for lower, name in listed.items() if lower not in by_lower]:
            more = f" and {len(absent) - 20} more" * (len(absent) > 20)
            notes.append(f"left out of {word}, as not in the suite: {', '.join(absent[:20])}{more}")
    return Listed(list(dict.fromkeys(task_ids)), notes)


def _read(path: Path) -> Iterator[str]:
    try:
        text = decode(path.read_bytes())
        is_json = path.suffix.lower() == ".json"
        data = json.loads(text) if is_json else [row.split("#")[0] for row in text.splitlines()]
    except (OSError, ValueError, RecursionError) as error:
        cause = getattr(error, "strerror", error)
        raise TaskError(f"the list of tasks {path} cannot be read: {cause}.") from None
    if isinstance(data, dict):
        data = next((data[key] for key in _KEYS if isinstance(data.get(key), list)), None)
    for row in data if isinstance(data, list) else [None]:
        name = row.get("task_id") if isinstance(row, dict) else row
        if not isinstance(name, str):
            raise TaskError(
                f"{path} is no list of tasks.\nIt must hold ids, or objects with a `task_id`: "
                "at the top, or under `tasks`, `per_task` or `runs`."
            )
        yield from filter(None, [name.strip()])
