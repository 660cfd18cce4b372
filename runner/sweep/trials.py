"""One start of a sweep. A sweeper may hand it trials in many batches."""

import asyncio
import statistics
from collections.abc import Hashable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, contextmanager, nullcontext
from dataclasses import fields
from pathlib import Path
from typing import Any

from hydra.core.utils import JobReturn, JobStatus

from leaderboard.text import count
from runner.config.hydra_settings import LOCAL_LAUNCHERS, OUR_LAUNCHER
from runner.console import say
from runner.errors import JobError
from runner.job import Job
from runner.planning.labels import run_of
from runner.planning.objective import metrics_of
from runner.planning.plan import Plan
from runner.store.flags import read_flags
from runner.store.folder import Attempt
from runner.store.result import Result
from runner.sweep.callbacks import JobCallbacks
from runner.sweep.engine import Engine
from runner.sweep.process import run_engine
from runner.sweep.record import SweepRecord
from runner.sweep.report import Report
from runner.sweep.reporter import Reporter
from runner.sweep.signals import Stop, listening
from runner.sweep.spending import open_meter


class StoppedError(Exception):
    """Ends the sweeper's loop. The report says why."""


class Sweep:
    def __init__(self, plan: Plan, callbacks: JobCallbacks) -> None:
        self._plan, self._callbacks = plan, callbacks
        self._metrics = metrics_of(plan.jobs[0])
        self.report = Report(0)
        self.meter = open_meter(plan.jobs)
        if plan.is_search:  # What its trials cost in earlier starts is added as they come up.
            self.meter.earlier_usd = 0
        self.record = SweepRecord(plan, self.meter)
        self.reporter = Reporter(plan.jobs, self.record)
        self.stop = Stop()
        self.why_a_trial_failed: str | None = None
        self._scores: dict[Hashable, list[float | None]] = {}
        self._first_jobs: dict[Hashable, tuple[str, Path]] = {}
        self._counted: set[Hashable] = set()

    @contextmanager
    def reported(self) -> Iterator[Report]:
        with listening() as self.stop:
            try:
                yield self.report
            finally:
                self.record.close(self.report)
                self.reporter.finish(self.report, self.meter)

    def run_trials(self, batch: Sequence[Sequence[str]]) -> list[JobReturn]:
        trials = [self._plan.trial(overrides) for overrides in batch]
        jobs = [job for trial in trials for job in trial]
        if self._scores:  # A search may pick the same values again.
            for job in (job for job in jobs if run_of(job) in self._scores):
                self.record.repeated(job, *self._first_jobs[run_of(job)])
            jobs = [job for job in jobs if run_of(job) not in self._scores]
        if jobs:
            self._run(jobs if len(trials) == 1 else list(type(jobs[0]).in_order(jobs)))
        if self.report.stopped_by or self.report.interrupted:
            raise StoppedError
        return [self._returned(*each) for each in zip(batch, trials, strict=True)]

    def start(self, job: Job[Any], attempt: Attempt) -> None:
        self._callbacks.start(job, attempt.folder)

    def add(self, job: Job[Any], folder: Path, result: Result) -> None:
        self.reporter.add(job, folder, result)
        self._callbacks.end(job, folder, result)
        if not self._plan.is_one_batch:
            self._first_jobs[run_of(job)] = self.record.label(job).id, folder
        if self._metrics and not (result.error or read_flags(folder, result)):
            values = job.figures(result)
            self._scores[run_of(job)] = [values[metric.key] for metric in self._metrics]
        elif not self._plan.is_one_batch:
            self._scores[run_of(job)] = [None] * len(self._metrics)

    @contextmanager
    def _adding(self, part: Report) -> Iterator[None]:
        """A batch's report, however the batch ends."""
        try:
            yield
        finally:
            for name in (field.name for field in fields(Report)):
                total, more = getattr(self.report, name), getattr(part, name)
                is_single = isinstance(total, str | bool | None)
                both = total or more if is_single else _sum(total, more)
                setattr(self.report, name, both)

    def _run(self, jobs: Sequence[Job[Any]]) -> None:
        if self._plan.is_search and self.meter.budget_usd is not None:
            new = [job for job in jobs if run_of(job)[0] not in self._counted]
            self._counted.update(run_of(job)[0] for job in new)
            self.meter.earlier_usd += open_meter(new).earlier_usd if new else 0
        launcher = self._plan.config.hydra.launcher._target_
        self.record.add_batch(jobs, has_workers=launcher not in LOCAL_LAUNCHERS)
        if launcher not in LOCAL_LAUNCHERS:
            from runner.sweep.remote import run_elsewhere

            with self._adding(part := Report(0)):
                run_elsewhere(jobs, self, self._plan, part)
            return
        log = self.reporter.log
        engine = _Engine(jobs, self.meter, log, self.record, self.add, self.reporter.start)
        engine.sweep = self
        if launcher != OUR_LAUNCHER:  # Hydra's basic launcher runs one job after another.
            engine.turn = asyncio.Lock()
        say(log, f"Running {count(len(jobs), 'job')} in {jobs[0].config.output_dir}")
        with self._adding(engine.report):
            run_engine(engine, log, self.stop)

    def _returned(self, overrides: Sequence[str], jobs: Sequence[Job[Any]]) -> JobReturn:
        """The mean of each objective over the trial's runs. It has none if one of them has none."""
        returned = JobReturn(overrides=overrides, status=JobStatus.COMPLETED)
        if not self._metrics:
            return returned
        runs, means = {run_of(job): job for job in jobs}, []
        for index, metric in enumerate(self._metrics):
            scores = []
            for run, job in runs.items():
                if run in self._scores and (score := self._scores[run][index]) is not None:
                    scores.append(score)
                    continue
                self.why_a_trial_failed = (
                    f"{self.record.label(job).name} has no {metric.name}, so its trial failed.\n"
                    "Choose another "
                    "objective, or allow failed trials with hydra.sweeper.max_failure_rate=1."
                )
                if self._plan.is_search:
                    returned.status = JobStatus.FAILED
                    returned.return_value = JobError(f"it has no {metric.name}")
                return returned
            means.append(statistics.fmean(scores))
        returned.return_value = means[0] if len(means) == 1 else means
        return returned


class _Engine(Engine):
    sweep: Sweep
    turn: AbstractAsyncContextManager[None] = nullcontext()

    async def _work(self, queue: Iterator[Job[Any]]) -> None:
        async with self.turn:
            await super()._work(queue)

    async def _play(self, job: Job[Any], attempt: Attempt) -> None:
        self.sweep.start(job, attempt)
        await super()._play(job, attempt)


def _sum(total: Any, more: Any) -> Any:
    return total | more if isinstance(total, set) else total + more
