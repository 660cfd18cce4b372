"""Writing a sweep's record, which `leaderboard.folders.sweeps` reads. It never stops a sweep."""

import json
import os
import re
import socket
import threading
import time
import uuid
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

from filelock import FileLock

from generators.digest import digest
from leaderboard.folders import sweeps
from leaderboard.folders.sweeps import JobState, Progress, SweptJob, as_json
from runner.config.schema import SWEEP_KEYS
from runner.job import Job
from runner.models.budget import Meter
from runner.planning.labels import Label, Labels
from runner.planning.plan import Plan
from runner.run import Run
from runner.secrets import is_secret_name, scrub
from runner.store.files import reading, write_atomically, write_json
from runner.store.result import now
from runner.sweep.report import Report

_SECONDS_BETWEEN_WRITES = 1
_CALL_WINDOW, _JOB_WINDOW = 20, 300
"""A rate is taken over so many writes."""
_CHANGES_NO_JOB = re.compile(rf"[+~]*({'|'.join(SWEEP_KEYS)})(=|$)")


class Record:
    """One process's part of it: the jobs that it has reached, and its progress."""

    def __init__(
        self, path: Path, label: Callable[[Job[Any]], Label], meter: Meter, start: str = ""
    ) -> None:
        """A worker gives the `start` that it works for."""
        self.path, self.label, self._meter = path, label, meter
        self._name = f"{start or time.time_ns()}-{uuid.uuid4().hex[:6]}"
        self.start = start or self._name
        self._progress = Progress(self.start, socket.gethostname(), time.time(), time.time())
        self._running: dict[str, Run] = {}
        self._played = 0
        self._history: deque[tuple[float, int, float]] = deque(maxlen=_JOB_WINDOW)
        self._log: BinaryIO | None = None
        self._unwritten: list[bytes] = []
        self._files = ExitStack()
        self._over = threading.Event()
        self._thread = threading.Thread(target=self._keep_writing, daemon=True)

    def open(self) -> None:
        """Not before a job starts or is reused: bad input must leave no folder behind."""
        if self._thread.ident is None:
            with suppress(OSError):
                self._file(".lock").parent.mkdir(parents=True, exist_ok=True)
                self._files.enter_context(FileLock(self._file(".lock"), thread_local=False))
                self._log = self._files.enter_context(self._file(".jsonl").open("ab", buffering=0))
                self._write()
                self._log.write(b"".join(self._unwritten))
            self._thread.start()

    def close(self, report: Report) -> None:
        if self._thread.ident is None:
            return
        self._over.set()
        self._thread.join()
        is_whole = report.ended == report.jobs and not (report.stopped_by or report.interrupted)
        self._progress.ending = "finished" if is_whole else "stopped"
        self._progress.stopped_by = report.stopped_by and scrub(report.stopped_by)
        with suppress(OSError), self._files:
            self._write()

    @contextmanager
    def running(self, job: Job[Any], run: Run) -> Iterator[Label]:
        label = self.label(job)
        self.note(job, "running", run.folder)
        self._running[label.id] = run
        try:
            yield label
        finally:
            self._played += 1
            del self._running[label.id]

    def ended(self, job: Job[Any], folder: Path | None, error: str | None) -> None:
        self.open()
        self._progress.errors += bool(error)
        self._progress.finished += not error
        self.note(job, "error" if error else "finished", folder, error=error and scrub(error))

    def shared(self, job: Job[Any], folder: Path) -> None:
        """Another job of the sweep asks for the same run."""
        self._progress.jobs = max(0, self._progress.jobs - 1)
        self.note(job, "waiting", folder, is_shared=True)

    def note(self, job: Job[Any], state: JobState, folder: Path | None, **more: Any) -> None:
        label, place = (
            self.label(job),
            os.path.relpath(folder, self.path.parents[1]) if folder else None,
        )
        entry = SweptJob(label.id, label.name, label.values, state, place, **more, at=now())
        if self._log:
            with suppress(OSError, ValueError):
                self._log.write(_line(entry).encode())
        elif self._thread.ident is None:
            self._unwritten.append(_line(entry).encode())

    def _file(self, suffix: str) -> Path:
        return self.path / sweeps.PROCESSES / (self._name + suffix)

    def _keep_writing(self) -> None:
        while not self._over.wait(_SECONDS_BETWEEN_WRITES):
            with suppress(OSError):
                self._write()

    def _write(self) -> None:
        progress, history = self._progress, self._history
        progress.running = {job: round(run.done, 4) for job, run in self._running.copy().items()}
        self._count(progress)
        done, progress.updated = self._played + sum(progress.running.values()), time.time()
        if history:
            then, calls, _ = history[-min(len(history), _CALL_WINDOW)]
            progress.calls_per_second = (progress.calls - calls) / (time.monotonic() - then)
            then, _, before = history[0]
            progress.jobs_per_second = max(0, done - before) / (time.monotonic() - then)
        history.append((time.monotonic() - 1e-3, progress.calls, done))
        write_json(self._file(".json"), as_json(progress))

    def _count(self, progress: Progress) -> None:
        for key in ("spent_usd", "unconfirmed_usd", "calls", "unpriced_calls"):
            setattr(progress, key, getattr(self._meter, key))


class SweepRecord(Record):
    """The part of the process that started the sweep, which also lists the jobs."""

    def __init__(self, plan: Plan, meter: Meter) -> None:
        self._plan, self._labels = plan, Labels(plan)
        lines = [*plan.overrides, *plan.sweeper_overrides]
        self._overrides = [_storable(line) for line in lines if not _CHANGES_NO_JOB.match(line)]
        key = digest(sorted(line.lstrip("+") for line in self._overrides))[:16]
        path = plan.jobs[0].output_dir.absolute() / sweeps.SWEEPS / key
        super().__init__(path, self._labels.located, meter)
        self._progress.jobs = 0 if plan.is_search else len(plan.jobs)
        self._is_listed = False
        self._has_workers = False

    def add_batch(self, jobs: Sequence[Job[Any]], has_workers: bool) -> None:
        self._has_workers = has_workers
        for job in jobs if self._plan.is_search else ():
            self._progress.jobs += 1
            self.note(job, "waiting", None)

    def repeated(self, job: Job[Any], first: str, folder: Path) -> None:
        """An earlier batch had the job's run, for the job whose id is `first`."""
        if self.label(job).id != first:
            self._progress.jobs += self._plan.is_search
            self.shared(job, folder)

    def _count(self, progress: Progress) -> None:
        progress.budget_usd, progress.earlier_usd = self._meter.budget_usd, self._meter.earlier_usd
        if not self._has_workers:  # Each writes its own spend, which the meter gets only later.
            super()._count(progress)

    def _write(self) -> None:
        is_first = not self._history
        if not is_first and not self._is_listed:  # The first call does not wait for this.
            self._list_jobs()
        super()._write()
        if is_first:
            self._describe()

    def _describe(self) -> None:
        words = [line.lstrip("+").removeprefix("experiment=") for line in self._overrides]
        name = " ".join(words) or "sweep"
        described = {
            "format_version": sweeps.SWEEP_FORMAT,
            "name": name[:200] + "…" * (len(name) > 200),
            "benchmark": self._plan.jobs[0].benchmark,
            "overrides": self._overrides,
            "keys": self._labels.keys,
            "is_search": self._plan.is_search,
        }
        write_json(self.path / sweeps.SWEEP, described)

    def _list_jobs(self) -> None:
        """With what earlier starts knew of them, whose files can then go."""
        with reading():
            before = sweeps.read_sweep(self.path)
        if before is None:
            self._describe()
            return
        dead = before.processes.keys() - before.live.keys()
        known = {job.id: job for job in before.jobs}
        is_fresh = self._plan.jobs[0].config.fresh

        def listed() -> Iterator[SweptJob]:
            if self._plan.is_search:
                yield from known.values()
                return
            for label in map(self._labels.planned, self._plan.jobs):
                job = known.pop(label.id, None) or SweptJob(label.id, label.name, label.values)
                if job.state != "finished" or is_fresh:  # This start's own log says the rest.
                    job.state, job.error, job.at = "waiting", None, now() if job.folder else ""
                yield job

        write_atomically(self.path / sweeps.JOBS, "".join(map(_line, listed())))
        self._is_listed = True
        for name in (name for name in dead if not name.startswith(self.start)):
            for suffix in (".jsonl", ".json", ".lock"):
                (self.path / sweeps.PROCESSES / (name + suffix)).unlink(missing_ok=True)


def _storable(override: str) -> str:
    names = re.findall(r"([\w-]+)['\"]?\s*[=:.]", override)
    is_named = any(is_secret_name(name) or name.lower().endswith("headers") for name in names)
    is_safe = not is_named and scrub(override) == override
    return override if is_safe else f"{override.partition('=')[0]}=hidden"


def _line(job: SweptJob) -> str:
    return json.dumps({k: v for k, v in as_json(job).items() if v or k == "values"}) + "\n"
