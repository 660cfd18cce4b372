"""Keeps many jobs in flight on one event loop."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from rich.console import Console

from generators.digest import digest
from generators.errors import TaskError
from leaderboard.folders import JOURNAL, Identity
from runner.errors import BudgetSpentError, JobError, UserError
from runner.job import Job
from runner.models.budget import Meter
from runner.models.pool import ModelPool
from runner.resume import release
from runner.resume.attempts import Attempts
from runner.resume.corrections import corrected
from runner.run import Run
from runner.store.folder import Attempt, locked, write_identity
from runner.store.journal import Journal
from runner.store.result import Result, read_result
from runner.sweep.attempt import play
from runner.sweep.record import Record
from runner.sweep.report import Report

OnResult = Callable[[Job[Any], Path, Result], None]


class Engine:
    def __init__(
        self,
        jobs: Sequence[Job[Any]],
        meter: Meter,
        console: Console,
        record: Record,
        on_result: OnResult,
        on_start: Callable[[], None] = lambda: None,
    ) -> None:
        self.report = Report(len(jobs))
        self.meter = meter
        self._jobs, self._console, self._on_result = jobs, console, on_result
        self._record, self._on_start = record, on_start
        self._kind = type(jobs[0])
        self._models = ModelPool(jobs[0].config, meter)
        self._attempts = Attempts.of(jobs)
        self._is_prepared = False
        self._workers: list[asyncio.Task[None]] = []
        self._running: dict[Path, Run] = {}
        self._seen: dict[str, str] = {}
        """The folder of each run that a job has asked for."""
        self._spent: BudgetSpentError | None = None

    @property
    def done(self) -> float:
        """Jobs done, with a fraction for each that is running."""
        return self.report.ended + sum(run.done for run in self._running.values())

    async def run(self) -> None:
        queue = iter(self._jobs)
        count = min(len(self._jobs), self._kind.jobs_in_flight(self._jobs))
        self._workers = [asyncio.create_task(self._work(queue)) for _ in range(count)]
        try:
            await asyncio.wait(self._workers)
            for worker in self._workers:
                if not worker.cancelled():
                    worker.result()
            if self._spent:
                self.stop(self._spent)
        finally:
            await self._models.close()

    def stop(self, error: Exception | None = None) -> None:
        """Start nothing more. Calls in flight still finish, and are recorded."""
        if self.report.stopped_by or self.report.interrupted:
            return
        self.report.stopped_by = str(error) if error else None
        self.report.interrupted = error is None
        for worker in self._workers:
            worker.cancel()

    async def _work(self, queue: Iterator[Job[Any]]) -> None:
        for job in queue:
            try:
                await self._reuse_or_run(job)
            except BudgetSpentError as error:
                self._spent = error  # The jobs that are running may need no further call.
            except (UserError, TaskError) as error:
                self.stop(error)
            except OSError as error:
                self.stop(_cannot_write(error, job))
            except JobError as error:  # Too early to have a folder.
                self.report.errors.append((self._record.label(job).name, str(error)))
                self._record.ended(job, None, str(error))
            if self._spent or self.report.stopped_by or self.report.interrupted:
                return
            await asyncio.sleep(0)

    async def _reuse_or_run(self, job: Job[Any]) -> None:
        key = digest([str(await job.locate()), job.variant])
        if key in self._seen:  # Teams that share an Executor share their Oracle run, for instance.
            self.report.jobs -= 1
            self._record.shared(job, Path(self._seen[key]))
            return
        attempt = self._attempts.current(job)
        self._seen[key] = str(attempt.folder)
        while not self._reused(job, attempt):
            self._prepare()
            async with locked(attempt.folder):
                # While we waited, another job may have finished it, given it up or taken it.
                now = self._attempts.current(job)
                if now.folder == attempt.folder and job.answer_in(now) is None:
                    await self._play(job, now)
                    return
            attempt = self._attempts.current(job)

    def _reused(self, job: Job[Any], attempt: Attempt) -> bool:
        result = job.answer_in(corrected(job, attempt))
        if result is not None:
            self._add(job, attempt.folder, result)
            self.report.skipped += 1
        return result is not None

    def _prepare(self) -> None:
        if not self._is_prepared:
            models = {id(model): model for job in self._jobs for model in job.config.models}
            self._models.check_keys(models.values())
            self._kind.prepare(self._jobs, self._console)
            self._record.open()
            self._on_start()
            self._models.load(models.values())
            self._is_prepared = True

    async def _play(self, job: Job[Any], attempt: Attempt) -> None:
        played = release.as_played(job, attempt)
        if played is job:
            write_identity(attempt.folder, Identity(job.identity, attempt.number))
        with Journal(attempt.folder / JOURNAL) as journal:
            recorded = len(journal)
            self.report.resumed += bool(recorded or attempt.result)
            run = Run(attempt.folder, journal, attempt.number, self._models, self.stop)
            self._running[run.folder] = run
            try:
                with self._record.running(job, run) as label:
                    result = await play(played, attempt, run, label)
            finally:
                del self._running[run.folder]
                if attempt.predates_cap and len(journal) == recorded:
                    _restore_uncapped_identity(job, attempt)
        if result.error:
            self.report.errors.append((label.name, result.error))
        else:
            self.report.ran += 1
        self._add(job, attempt.folder, result)

    def _add(self, job: Job[Any], folder: Path, result: Result) -> None:
        self._on_result(job, folder, result)  # It may refuse a damaged run, which must not count.
        self._record.ended(job, folder, result.error)
        self.report.add(job.output_dir, folder, self._record.label(job).notes(job, result))


def _restore_uncapped_identity(job: Job[Any], attempt: Attempt) -> None:
    """A run of the release that gained no call and no result still serves jobs without a cap."""
    if read_result(attempt.folder) == attempt.result:
        write_identity(
            attempt.folder, Identity(job.uncapped_identity, attempt.number, predates_cap=True)
        )


def _cannot_write(error: OSError, job: Job[Any]) -> UserError:
    return UserError(
        f"cannot use {error.filename or job.config.output_dir}: {error.strerror or error}.\n"
        "Free some space or mend that, then run the same command: every recorded call is kept."
    )
