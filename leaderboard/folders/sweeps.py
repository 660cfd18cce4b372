"""The record that a sweep keeps in `OUTPUT_DIR/.sweeps/KEY`, and its reader.

`sweep.json` says what the sweep is, and `jobs.jsonl` lists its jobs as its latest start found them.
Each process of a start has three files of its own, so that no two write to one file: `NAME.json`
holds its progress, `NAME.jsonl` each job that it has reached, and it holds a lock on `NAME.lock`.
"""

import json
import os
import re
import socket
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, TypeVar

from leaderboard.folders.files import Json, is_run_folder, require_known_format

SWEEPS, SWEEP, JOBS, PROCESSES = ".sweeps", "sweep.json", "jobs.jsonl", "processes"
SWEEP_FORMAT = 1
_SILENT_SECONDS = 30
_NUMBER = re.compile(r"((?:(?<==)-)?\d+(?:\.\d+)?(?:e[-+]\d+)?)", re.ASCII)

JobState = Literal["waiting", "running", "finished", "error"]
Ending = Literal["finished", "stopped"]


@dataclass(slots=True)
class SweptJob:
    id: str
    name: str
    values: Json
    """Of the swept keys, as typed: `{"model": "strong", "team.message_limit": 900}`."""
    state: JobState = "waiting"
    """As the sweep last saw it. A killed sweep leaves some `running`."""
    folder: str | None = None
    """Relative to the output folder, and None until the sweep has reached the job."""
    is_shared: bool = False
    """Another job asks for the same run, and only that job has a state and is counted."""
    error: str | None = None
    at: str = ""
    """When it got its state."""


@dataclass(slots=True)
class Progress:
    """Of one process. Times are seconds since 1970."""

    start: str
    """A start of a sweep and its workers share this. A later start sorts after it."""
    host: str
    started: float
    updated: float
    ending: Ending | None = None
    stopped_by: str | None = None
    jobs: int = 0
    finished: int = 0
    errors: int = 0
    budget_usd: float | None = None
    earlier_usd: float = 0.0
    """What earlier starts paid. It is counted only under a budget."""
    spent_usd: float = 0.0
    unconfirmed_usd: float = 0.0
    calls: int = 0
    unpriced_calls: int = 0
    calls_per_second: float = 0.0
    jobs_per_second: float = 0.0
    running: dict[str, float] = field(default_factory=dict)
    """The share that is done of each running job, by its id."""


@dataclass(frozen=True)
class Sweep:
    """A reading of a record. Open it again to see later progress."""

    path: Path
    name: str
    benchmark: str
    overrides: list[str]
    keys: list[str]
    """Those that vary. `seed`, `task` and `model` count even where a default varies them."""
    is_search: bool
    """Its jobs are not known ahead."""

    @property
    def output_dir(self) -> Path:
        return self.path.parents[1]

    def folder_of(self, job: SweptJob) -> Path | None:
        return Path(os.path.normpath(self.output_dir / job.folder)) if job.folder else None

    @cached_property
    def jobs(self) -> list[SweptJob]:
        # The logs are read first: a new start deletes them once the list holds what they say.
        logs = sorted((self.path / PROCESSES).glob("*.jsonl"))
        reached = [job for log in logs for job in _read_jobs(log)]
        jobs = {job.id: job for job in _read_jobs(self.path / JOBS)}
        for job in sorted(reached, key=lambda job: job.at):
            jobs[job.id] = job
        return list(jobs.values())

    @cached_property
    def processes(self) -> dict[str, Progress]:
        paths = sorted((self.path / PROCESSES).glob("[!.]*.json"))
        found = {path.stem: _made(Progress, _read_json(path)) for path in paths}
        return {name: progress for name, progress in found.items() if progress}

    @cached_property
    def live(self) -> dict[str, Progress]:
        return {name: one for name, one in self.processes.items() if self._is_live(name, one)}

    @cached_property
    def progress(self) -> Progress:
        """Of the latest start, with its workers. A live start goes before one that has ended."""
        starts = [one.start for one in (self.live or self.processes).values()]
        start = max(starts, default="")
        own = self.processes.get(start) or Progress(start, "", 0, 0)
        total = Progress(**as_json(own))
        for one in self.processes.values():
            if one.start == start and one is not own:
                total.updated = max(total.updated, one.updated)
                for key in ("spent_usd", "unconfirmed_usd", "calls", "unpriced_calls"):
                    setattr(total, key, getattr(total, key) + getattr(one, key))
        live = self.live.values()
        total.calls_per_second = sum(one.calls_per_second for one in live)
        total.jobs_per_second = sum(one.jobs_per_second for one in live)
        total.running = {job: done for one in live for job, done in one.running.items()}
        return total

    @property
    def state(self) -> Literal["running", "killed"] | Ending:
        return "running" if self.live else self.progress.ending or "killed"

    def _is_live(self, name: str, progress: Progress) -> bool:
        """Some file systems show a lock only on the machine that holds it."""
        if progress.ending:
            return False
        if is_locked(self.path / PROCESSES / f"{name}.lock"):
            return True
        if progress.host == socket.gethostname() and sys.platform != "win32":
            latest = _read_json(self.path / PROCESSES / f"{name}.json")
            return bool(latest.get("ending"))  # It was live when it was read, a moment ago.
        return time.time() - progress.updated < _SILENT_SECONDS


def read_sweep(path: Path) -> Sweep | None:
    """None for a record that is missing or damaged. The sweep's next start writes it again."""
    stored = _read_json(path / SWEEP)
    require_known_format(stored, path / SWEEP, SWEEP_FORMAT)
    return _made(Sweep, stored | {"path": path})


def read_sweeps(output_dir: Path) -> list[Sweep]:
    """Those in a folder and in the output folders below it, from the oldest to the latest."""
    sweeps = filter(None, map(read_sweep, _records(output_dir, levels=3)))
    return sorted(sweeps, key=lambda sweep: sweep.progress.started)


def numeric_order(name: str) -> list[tuple[str, float]]:
    """A key for sorting, by which `sim5nc` comes before `sim10nc`, and 0.25 before 0.7."""
    parts = [*_NUMBER.split(name), "-inf"]
    return list(zip(parts[::2], map(float, parts[1::2]), strict=True))


def as_json(entry: SweptJob | Progress) -> Json:
    return {one.name: getattr(entry, one.name) for one in fields(entry)}


def _records(folder: Path, levels: int) -> Iterator[Path]:
    yield from sorted((folder / SWEEPS).glob("*"))
    for inner in folder.glob("[!.]*/") if levels else ():
        if not is_run_folder(inner):
            yield from _records(inner, levels - 1)


def _read_jobs(path: Path) -> Iterator[SweptJob]:
    try:
        with path.open("rb") as lines:
            yield from filter(None, (_made(SweptJob, _parsed(line)) for line in lines))
    except OSError:
        return


def _read_json(path: Path) -> Json:
    try:
        return _parsed(path.read_bytes())
    except OSError:
        return {}


def _parsed(content: bytes) -> Json:
    try:
        value = json.loads(content)
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}


_Entry = TypeVar("_Entry", SweptJob, Progress, Sweep)


def _made(kind: type[_Entry], stored: dict[str, Any]) -> _Entry | None:
    try:
        return kind(**{key: stored[key] for key in kind.__dataclass_fields__ if key in stored})
    except TypeError:
        return None


def is_locked(path: Path) -> bool:
    """`filelock` would create the file, or empty it."""
    if sys.platform == "win32":
        return False
    import fcntl

    try:
        with path.open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return False
