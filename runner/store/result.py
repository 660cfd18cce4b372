"""`result.json`: what a run came to."""

from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from leaderboard import folders
from leaderboard.folders import RESULT
from runner.config.schema import AgentKind
from runner.errors import Cause
from runner.store.files import reading, write_json
from runner.store.headers import without_headers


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
    format_version: int = folders.RUN_FORMAT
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


@reading()
def read_result(folder: Path) -> Result | None:
    """None for a run with no readable result, which its journal can always make again."""
    content = folders.read_file(folder, RESULT) or b""
    stored = folders.parse_result(content, folder / RESULT)
    if stored and b"headers" in content.lower():
        stored = without_headers(stored)
    try:
        return Result.model_validate(stored)
    except ValidationError:
        return None


def write_result(folder: Path, result: Result) -> None:
    stored = without_headers(result.model_dump())  # A journal of the release may bring one.
    head = {key: stored.pop(key) for key in Result.model_fields if key not in Outcome.model_fields}
    write_json(folder / RESULT, head | stored)


def find_runs(output_dir: Path) -> list[Path]:
    """Every run that has a result. One that was copied is listed once, in its latest state."""
    ended = [folder for folder in folders.run_folders(output_dir) if (folder / RESULT).is_file()]
    damaged = []

    def readable() -> Iterator[tuple[Path, folders.Json]]:
        for folder in ended:
            if result := read_result(folder):
                yield folder, vars(result)
            else:
                damaged.append(folder)

    return sorted(folders.latest_copies(readable()) + damaged)
