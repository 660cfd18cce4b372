"""What `task.yaml` says of a task. Reading it runs none of the task's code."""

import re
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from generators.errors import TaskError
from generators.textfiles import decode
from generators.yamlfiles import YamlError, load_yaml, read_bounded

CATEGORIES = {
    "SEC": "Security",
    "DATA": "Data engineering",
    "INC": "Incident response",
    "SWE": "Software engineering",
    "LH": "Long-horizon",
    "MULTI": "Multi-language",
    "OPS": "Operations",
    "PIPE": "Pipeline",
    "TEST": "Testing",
    "TRAP": "Adversarial",
    "POL": "Policy",
    "CROSS": "Cross-codebase",
    "IR": "Information retrieval",
    "SPEC": "Specification",
    "CR": "Code review",
    "DIST": "Distributed systems",
    "EA": "Expertise asymmetry",
    "NEG": "Negotiation",
    "CRYPTO": "Cryptographic correctness",
}
DIFFICULTIES = ("easy", "medium", "hard", "expert")
_ALIASES = {"D": "DATA", "S": "SWE", "O": "OPS", "P": "POL"}
_TEXTS = ("task_id", "category", "domain", "difficulty", "languages", "tags")
_ID = re.compile(r"([A-Z]+)([0-9]+)(?:_[a-z0-9]+)+")


@dataclass(frozen=True)
class TaskInfo:
    task_id: str
    version: int
    category: str
    domain: str
    difficulty: str
    languages: tuple[str, ...]
    tags: tuple[str, ...]
    time_limit_sec: int
    folder: Path


def category_named(name: str) -> str:
    """The key in `CATEGORIES` for a prefix, an alias or a title, in any case."""
    titles = {title.upper(): prefix for prefix, title in CATEGORIES.items()}
    category = (_ALIASES | titles).get(name.upper(), name.upper())
    if category not in CATEGORIES:
        raise TaskError(f"there is no category {name!r}. Use one of {', '.join(CATEGORIES)}.")
    return category


def parse_id(task_id: str) -> tuple[str, int]:
    """A task's category and its number there."""
    if not (match := _ID.fullmatch(task_id)):
        raise TaskError(
            f"{task_id!r} is not a task id. Use a category's prefix, a number and a lower-case "
            "name, such as SEC3_path_traversal."
        )
    return category_named(match[1]), int(match[2])


def read_yaml(path: Path) -> dict[str, Any]:
    try:
        text = decode(read_bounded(path))
        data = load_yaml(text, path, lambda place: place[0] in _TEXTS)
    except YamlError as error:
        raise TaskError(str(error)) from None
    except (OSError, ValueError) as error:
        raise TaskError(f"{path} cannot be read: {error}") from error
    if not isinstance(data, dict):
        raise TaskError(f"{path} must hold `key: value` lines.")
    return data


def read_info(folder: Path) -> TaskInfo:
    path = folder / "task.yaml"
    data = read_yaml(path)
    keys = [field.name for field in fields(TaskInfo) if field.name != "folder"]
    faults = [f"add `{key}`" for key in keys if key not in data]
    faults += [f"remove `{key}`" for key in data if key not in keys]
    if faults := faults or _wrong_values(data, folder.name):
        raise TaskError(f"{path}: {'; '.join(faults)}.")
    lists = {key: tuple(data[key]) for key in ("languages", "tags")}
    data |= lists | {"category": parse_id(folder.name)[0]}
    return TaskInfo(**data, folder=folder)


def _wrong_values(data: dict[str, Any], task_id: str) -> list[str]:
    def is_count(key: str) -> tuple[bool, str]:
        return type(data[key]) is int and data[key] > 0, "a whole number above 0"

    def is_words(key: str) -> tuple[bool, str]:
        words = data[key]
        return isinstance(words, list) and all(type(w) is str for w in words), "a list of words"

    category, given = parse_id(task_id)[0], str(data["category"])
    demands = {
        "task_id": (data["task_id"] == task_id, f"{task_id}, the folder's name"),
        "version": is_count("version"),
        "category": (_ALIASES.get(given, given) == category, f"{category}, as the id says"),
        "domain": (isinstance(data["domain"], str) and data["domain"] != "", "a word or two"),
        "difficulty": (data["difficulty"] in DIFFICULTIES, " or ".join(DIFFICULTIES)),
        "languages": is_words("languages"),
        "tags": is_words("tags"),
        "time_limit_sec": is_count("time_limit_sec"),
    }
    return [
        f"`{key}` must be {wanted}, not {data[key]!r}"
        for key, (ok, wanted) in demands.items()
        if not ok
    ]
