"""Submissions as files."""

import json
import os
from pathlib import Path

from generators.digest import digest
from leaderboard.reading import Json
from leaderboard.text import slug


def write_json(path: Path, document: Json, listed: str = "runs") -> None:
    """Atomically, with one line for each item of the long list, so that a diff can be read."""

    def dumped(key: str, value: object) -> str:
        if key != listed or not isinstance(value, list):
            return json.dumps(value, indent=None if key == "tasks" else 1, allow_nan=False)
        items = (json.dumps(item, separators=(",", ":"), allow_nan=False) for item in value)
        return "[\n" + ",\n".join(items) + "\n]"

    fields = ",\n".join(f"{json.dumps(key)}: {dumped(key, v)}" for key, v in document.items())
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_text(f"{{\n{fields}\n}}\n", encoding="ascii")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def file_name(document: Json, prefix: str, taken: set[str]) -> str:
    """The agent's name. Where that is taken, a digest of what sets this submission apart too."""
    stem = f"{prefix}_{slug(document['agent']['title'].removesuffix(' (scripted)'))}"
    stem += "_flagged" * any("flags" in run for run in document["runs"])
    name, apart = stem, [document["models"], min(run["id"] for run in document["runs"])]
    while name.lower() in taken:  # Submissions may share their models and their first run.
        name = f"{stem}_{digest(apart)[:8]}"
        apart.append(document.get("protocol"))
    taken.add(name.lower())
    return f"{name}.json"
