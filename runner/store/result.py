"""`result.json`: what a run came to."""

import json
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from runner.config.schema import AgentKind
from runner.errors import Cause
from runner.store.files import RUN_FORMAT, require_known_format, write_json

RESULT = "result.json"


class Outcome(BaseModel):
    """A benchmark's part of a result."""

    metrics: dict[str, Any] = Field(default_factory=dict)
    intervals: dict[str, dict[str, float | int]] = Field(default_factory=dict)
    """`low`, `high` and `n` of a metric's 95% interval."""
    details: dict[str, Any] = Field(default_factory=dict)
    provenance: dict[str, Any] = Field(default_factory=dict)
    notes: list[str] = Field(default_factory=list)
    """What a reader of the numbers must know. The sweep prints these."""


class Result(Outcome):
    format_version: int = RUN_FORMAT
    status: Literal["ok", "error"]
    error: str | None = None
    cause: Cause | None = None
    """Of an error that readers count apart, or that decides how the job goes on."""
    run_id: str
    """Random, and kept when the run is resumed, extended or regraded."""
    identity: str
    """The hash of the content that the agents meet. All attempts share it."""
    attempt: int
    benchmark: str
    title: str
    agent: str
    agent_kind: AgentKind
    condition: str
    config: dict[str, Any]
    started: str
    finished: str


def read_result(folder: Path) -> Result | None:
    """None for a run with no readable result, which its journal can always make again."""
    try:
        stored = json.loads((folder / RESULT).read_bytes())
        if isinstance(stored, dict):
            require_known_format(stored, folder / RESULT, RUN_FORMAT)
        return Result.model_validate(stored)
    except (FileNotFoundError, ValueError, ValidationError):
        return None


def write_result(folder: Path, result: Result) -> None:
    stored = result.model_dump()
    head = {key: stored.pop(key) for key in Result.model_fields if key not in Outcome.model_fields}
    write_json(folder / RESULT, head | stored)


def find_runs(output_dir: Path) -> list[Path]:
    """Every run folder with a result. A workspace is never entered: agents write there."""
    found = []
    folders = [output_dir]
    while folders:
        folder = folders.pop()
        if (folder / "config.yaml").is_file() and (folder / "calls.jsonl").is_file():
            found += [folder] if (folder / RESULT).is_file() else []
        else:
            folders += [item for item in folder.iterdir() if _is_plain_folder(item)]
    return sorted(found)


def _is_plain_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink() and not path.name.startswith(".")
