"""The state of each job and sweep. A sweep's record says what it wants, and the folders what is."""

import math
import os
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from leaderboard.folders import Json, latest_copies
from leaderboard.folders.sweeps import JobState, Sweep, SweptJob, is_locked, read_sweeps
from runner.errors import UserError
from runner.status.causes import by_cause
from runner.status.runs import RunReader, StoredRun
from runner.store.files import reading

_LOCK = ".lock"


class Entry(NamedTuple):
    name: str
    state: JobState
    folder: Path | None
    error: str = ""


@dataclass(frozen=True)
class Tally:
    finished: int
    errors: int
    running: int
    waiting: int
    spent_usd: float
    unconfirmed_usd: float
    runs_of_unknown_cost: int

    @classmethod
    def of(cls, entries: Iterable[Entry], runs: Iterable[StoredRun]) -> "Tally":
        states, costs = Counter(entry.state for entry in entries), [run.cost for run in runs]
        return cls(
            *(states["finished"], states["error"], states["running"], states["waiting"]),
            round(math.fsum(cost.spent_usd for cost in costs), 12),
            round(math.fsum(cost.unconfirmed_usd for cost in costs), 12),
            sum(cost.is_unknown for cost in costs),
        )

    @property
    def jobs(self) -> int:
        return self.finished + self.errors + self.running + self.waiting


@dataclass(frozen=True)
class SweepStatus:
    sweep: Sweep
    tally: Tally

    @property
    def budget_used_usd(self) -> float | None:
        """As the sweep counts it. Until it ends, its folders may be ahead of its record."""
        progress, tally = self.sweep.progress, self.tally
        if progress.budget_usd is None:
            return None
        used = progress.earlier_usd + progress.spent_usd + progress.unconfirmed_usd
        at_least = 0 if progress.ending else tally.spent_usd + tally.unconfirmed_usd
        return round(max(used, at_least), 12)

    @property
    def seconds_left(self) -> float | None:
        progress = self.sweep.progress
        if self.sweep.is_search or not progress.jobs_per_second:
            return None
        left = self.tally.waiting + self.tally.running - sum(progress.running.values())
        return round(max(0, left) / progress.jobs_per_second, 1)

    def to_json(self) -> Json:
        sweep, progress = self.sweep, self.sweep.progress
        return {
            "name": sweep.name,
            "state": sweep.state,
            "stopped_by": progress.stopped_by,
            **vars(self.tally),
            "jobs": self.tally.jobs,
            "budget_usd": progress.budget_usd,
            "budget_used_usd": self.budget_used_usd,
            "calls": progress.calls,
            "calls_per_second": round(progress.calls_per_second, 2),
            "seconds_left": self.seconds_left,
            "started": _iso(progress.started),
            "updated": _iso(progress.updated),
            "host": progress.host,
            "overrides": sweep.overrides,
            "keys": sweep.keys,
            "record": str(sweep.path),
        }


@dataclass(frozen=True)
class Survey:
    output_dir: Path
    tally: Tally
    """Of the whole folder. A run that several sweeps share counts once."""
    sweeps: list[SweepStatus]
    """The running ones last, and otherwise from the oldest to the latest."""
    causes: list[list[Entry]]
    unrecorded: int
    """How many runs are in no sweep's record."""

    @property
    def is_live(self) -> bool:
        return bool(self.tally.running) or any(status.sweep.live for status in self.sweeps)

    def to_json(self) -> Json:
        live = [status for status in self.sweeps if status.sweep.live]
        times = [status.seconds_left for status in live]
        return {
            **vars(self.tally),
            "jobs": self.tally.jobs,
            "calls_per_second": round(sum(s.sweep.progress.calls_per_second for s in live), 2),
            "seconds_left": None if None in times else max(filter(None, times), default=None),
            "sweeps": [status.to_json() for status in self.sweeps],
            "causes": [
                {
                    "error": failed[0].error,
                    "jobs": [
                        {"name": one.name, "folder": one.folder and str(one.folder)}
                        for one in failed
                    ],
                }
                for failed in self.causes
            ],
        }


@reading()
def survey(output_dir: Path, reader: RunReader) -> Survey:
    if not output_dir.is_dir():
        raise UserError(f"there is no folder {output_dir}.\nName a sweep's output_dir.")
    output_dir = Path(os.path.normpath(output_dir))
    sweeps = sorted(read_sweeps(output_dir), key=lambda sweep: bool(sweep.live))
    # In this order, a sweep that has ended has all of its results, and each folder has its job.
    read_at = datetime.now(UTC).isoformat(timespec="milliseconds")
    runs = reader.under(output_dir)
    jobs = [[job for job in sweep.jobs if not job.is_shared] for sweep in sweeps]
    if not (sweeps or runs):
        raise UserError(f"{output_dir} holds no sweep and no run.\nName a sweep's output_dir.")
    statuses, unreached = [], []
    by_folder: dict[Path, Entry] = {}
    for sweep, own in zip(sweeps, jobs, strict=True):
        entries = [_entry(job, sweep, runs, read_at) for job in own]
        reached = {entry.folder: entry for entry in entries if entry.folder}
        paid_for = (runs[folder] for folder in reached if folder in runs)
        statuses.append(SweepStatus(sweep, Tally.of(entries, paid_for)))
        unreached += [entry for entry in entries if not entry.folder]
        by_folder |= reached
    runs = _without_copies(runs, by_folder)
    others = [_unrecorded(folder, run) for folder, run in runs.items() if folder not in by_folder]
    entries = _current([*by_folder.values(), *others], runs) + unreached
    failed = (entry for entry in entries if entry.state == "error")
    causes = by_cause(failed, lambda entry: (entry.name, entry.error))
    return Survey(output_dir, Tally.of(entries, runs.values()), statuses, causes, len(others))


def _entry(job: SweptJob, sweep: Sweep, runs: Mapping[Path, StoredRun], read_at: str) -> Entry:
    if (folder := sweep.folder_of(job)) is None:
        return Entry(job.name, "error" if job.error else "waiting", None, job.error or "")
    result = runs[folder].result if folder in runs else None
    if sweep.live and not result and job.at >= read_at and job.state != "waiting":
        return Entry(job.name, "running", folder)  # It has moved on since its folder was read.
    if result and (job.state == "finished" or result["finished"] >= job.at):
        return _ended(job.name, folder, result)
    if (
        job.state == "running"
        and sweep.live
        and (job.id in sweep.progress.running or is_locked(folder / _LOCK))
    ):
        return Entry(job.name, "running", folder)
    if result and job.error:  # A failure to extend a run leaves its result as it was.
        return Entry(job.name, "error", folder, job.error)
    if result and result["status"] != "ok" and not sweep.live:
        return _ended(job.name, folder, result)
    return Entry(job.name, "waiting", None if sweep.live and folder not in runs else folder)


def _unrecorded(folder: Path, run: StoredRun) -> Entry:
    name = str((run.result or {}).get("title") or folder.name)
    if run.result and run.result["status"] == "ok":
        return _ended(name, folder, run.result)
    if is_locked(folder / _LOCK):
        return Entry(name, "running", folder)
    return _ended(name, folder, run.result) if run.result else Entry(name, "waiting", folder)


def _ended(name: str, folder: Path, result: Json) -> Entry:
    if result["status"] == "ok":
        return Entry(name, "finished", folder)
    return Entry(name, "error", folder, str(result["error"]))


def _without_copies(
    runs: Mapping[Path, StoredRun], recorded: Mapping[Path, Entry]
) -> dict[Path, StoredRun]:
    """Of equal copies, the one that a sweep names stays."""
    ordered = sorted(runs.items(), key=lambda item: item[0] not in recorded)
    latest = set(latest_copies((folder, run.result) for folder, run in ordered if run.result))
    return {folder: run for folder, run in runs.items() if not run.result or folder in latest}


def _current(entries: Iterable[Entry], runs: Mapping[Path, StoredRun]) -> list[Entry]:
    """Less the runs that are gone, and the errors that a later attempt has replaced."""
    attempts: dict[str, int] = {}
    for result in (run.result for run in runs.values() if run.result):
        attempts[result["identity"]] = max(result["attempt"], attempts.get(result["identity"], 0))

    def is_current(entry: Entry) -> bool:
        if entry.folder is None or entry.folder not in runs:
            return entry.state == "running"
        result = runs[entry.folder].result
        is_latest = not result or result["attempt"] == attempts[result["identity"]]
        return is_latest or entry.state != "error"

    return list(filter(is_current, entries))


def _iso(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")
