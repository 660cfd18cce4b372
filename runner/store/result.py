"""`result.json`: what a run came to."""

import json
import os
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from runner.config.schema import AgentKind
from runner.errors import Cause
from runner.store.files import RUN_FORMAT, require_known_format, write_json
from runner.store.release import without_headers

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


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


def read_result(folder: Path) -> Result | None:
    """None for a run with no readable result, which its journal can always make again."""
    try:
        stored = json.loads(text := (folder / RESULT).read_bytes())
        if isinstance(stored, dict):
            require_known_format(stored, folder / RESULT, RUN_FORMAT)
            stored = without_headers(stored) if b"headers" in text.lower() else stored
        return Result.model_validate(stored)
    except (FileNotFoundError, ValueError, ValidationError):
        return None


def write_result(folder: Path, result: Result) -> None:
    stored = without_headers(result.model_dump())  # A journal of the release may bring one.
    head = {key: stored.pop(key) for key in Result.model_fields if key not in Outcome.model_fields}
    write_json(folder / RESULT, head | stored)


def find_runs(output_dir: Path) -> list[Path]:
    """Every run that has a result. One that was copied is listed once, in its latest state."""
    latest: dict[str, tuple[tuple[bool, str], Path]] = {}
    for folder in sorted(run_folders(output_dir)):
        if result := read_result(folder):
            state = result.status == "ok", result.finished
            if result.run_id not in latest or state > latest[result.run_id][0]:
                latest[result.run_id] = state, folder
        elif (folder / RESULT).is_file():
            latest[str(folder)] = (False, ""), folder
    return sorted(folder for _, folder in latest.values())


def run_folders(folder: Path, linked_levels: int = 2) -> Iterator[Path]:
    """Each run under a folder. A run is never entered: agents write there.

    A link is followed only in the first levels, where it stands for a task's or a run's folder.
    """
    try:
        with os.scandir(folder) as listing:
            entries = {entry.name: entry for entry in listing}
    except OSError:
        return
    if entries.keys() >= {"config.yaml", "calls.jsonl"}:
        yield folder
        return
    for name, entry in entries.items():
        if not name.startswith(".") and entry.is_dir(follow_symlinks=linked_levels > 0):
            yield from run_folders(folder / name, linked_levels - 1)
