"""A sweep on other machines. Workers write the run folders; this process alone writes MLflow."""

import copy
import os
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol

from hydra._internal.callbacks import Callbacks
from hydra.core.plugins import Plugins
from hydra.errors import HydraException
from hydra.plugins.launcher import Launcher
from hydra.types import HydraContext
from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException

from leaderboard.text import count
from runner.console import say
from runner.errors import UserError
from runner.job import Job, distinct
from runner.models.budget import Meter
from runner.models.pool import ModelPool
from runner.planning.plan import Plan
from runner.resume.attempts import Attempts
from runner.resume.corrections import corrected
from runner.store.folder import Attempt
from runner.store.result import Result, read_result
from runner.sweep.batch import Batches, divide
from runner.sweep.record import SweepRecord
from runner.sweep.report import Report
from runner.sweep.reporter import Reporter
from runner.sweep.signals import Stop
from runner.sweep.workers import Workers

_SECONDS_BETWEEN_LOOKS = 5


class Listener(Protocol):
    """The sweep that these jobs are a batch of."""

    meter: Meter
    record: SweepRecord
    reporter: Reporter
    stop: Stop

    def start(self, job: Job[Any], attempt: Attempt) -> None: ...

    def add(self, job: Job[Any], folder: Path, result: Result) -> None: ...


def run_elsewhere(jobs: Sequence[Job[Any]], sweep: Listener, plan: Plan, report: Report) -> None:
    meter, log = sweep.meter, sweep.reporter.log
    watch = _Watch(jobs, sweep, report)
    if due := [job for job, _ in watch.due]:
        ModelPool(due[0].config, meter).check_keys(m for job in due for m in job.config.models)
        batches = divide(due, meter, sweep.record)
        say(log, f"Running {count(len(due), 'job')} in {count(len(batches.configs), 'worker')}")
        workers = Workers(batches, _launcher(batches, plan), log)
        sweep.record.open()
        sweep.reporter.start()
        with watch:
            returned = workers.run(report, sweep.stop)
        _add_up(returned, report, meter)


def _launcher(batches: Batches, plan: Plan) -> Launcher:
    """It gets no callbacks: each of its jobs is a batch of ours."""
    config, context = copy.deepcopy(plan.config), HydraContext(plan.groups.loader, Callbacks())
    config.hydra.overrides.hydra = []  # A worker composes them without the experiment.
    logs = batches.control.folder
    config.hydra.sweep.dir = str(logs)
    config.hydra.overrides.hydra.append(f"hydra.sweep.dir='{logs}'")
    if "ray" in config.hydra.launcher:
        os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
        # Ray would take SIGTERM for a crash, and abort this process while calls are in flight.
        os.environ.setdefault("RAY_DISABLE_FAILURE_SIGNAL_HANDLER", "1")
        if "object_store_memory" not in config.hydra.launcher.ray.init:
            # The launcher would set it, and Ray refuses it when joining a running cluster.
            OmegaConf.update(
                config, "hydra.launcher.ray.init.object_store_memory", None, force_add=True
            )
    try:
        return Plugins.instance().instantiate_launcher(context, batches, config)
    except (HydraException, OmegaConfBaseException) as error:
        raise UserError(f"the launcher cannot start: {error}\nCheck hydra.launcher.") from None


def _add_up(returned: Sequence[tuple[Report, Meter]], report: Report, meter: Meter) -> None:
    for part, used in returned:
        report.resumed += part.resumed
        report.errors += [error for error in part.errors if error not in report.errors]
        report.interrupted |= part.interrupted
        if part.stopped_by:
            report.stopped_by = f"in a worker, {part.stopped_by}"
        for name in ("spent_usd", "unconfirmed_usd", "calls", "unpriced_calls", "retries"):
            setattr(meter, name, getattr(meter, name) + getattr(used, name))


class _Watch:
    """Looks for new results while the workers run, so that MLflow does not wait for the last."""

    def __init__(self, jobs: Sequence[Job[Any]], sweep: Listener, report: Report) -> None:
        unique = distinct(jobs)
        self.report, report.jobs = report, len(unique)
        self.due: list[tuple[Job[Any], Attempt]] = []
        self._sweep = sweep
        self._over = threading.Event()
        self._thread = threading.Thread(target=self._keep_looking, daemon=True)
        attempts = Attempts.of(jobs)
        kept = set(unique)
        for job in (job for job in jobs if job not in kept):
            sweep.record.shared(job, attempts.current(job).folder)
        for job in unique:
            attempt = corrected(job, attempts.current(job))
            if result := job.answer_in(attempt):
                self.report.skipped += 1
                self._tell(job, attempt.folder, result)
            else:
                self.due.append((job, attempt))

    def __enter__(self) -> None:
        for job, attempt in self.due:
            attempt.folder.mkdir(parents=True, exist_ok=True)
            self._sweep.start(job, attempt)
        self._thread.start()

    def __exit__(self, *_: object) -> None:
        self._over.set()
        self._thread.join()
        self._look()

    def _keep_looking(self) -> None:
        while not self._over.wait(_SECONDS_BETWEEN_LOOKS):
            before = self.report.ended
            self._look()
            if self.report.ended > before:
                progress = f"{self.report.ended:,}/{count(self.report.jobs, 'job')}"
                say(self._sweep.reporter.log, progress)

    def _look(self) -> None:
        self.due = [
            (job, attempt) for job, attempt in self.due if not self._has_ended(job, attempt)
        ]

    def _has_ended(self, job: Job[Any], attempt: Attempt) -> bool:
        result = read_result(attempt.folder)
        if result is None or result == attempt.result:
            return False
        if result.error:
            self.report.errors.append((self._sweep.record.label(job).name, result.error))
        elif result := job.reuse(result):
            self.report.ran += 1
        else:
            return False
        self._tell(job, attempt.folder, result)
        return True

    def _tell(self, job: Job[Any], folder: Path, result: Result) -> None:
        self._sweep.add(job, folder, result)
        self._sweep.record.ended(job, folder, result.error)
        self.report.add(job.output_dir, folder, self._sweep.record.label(job).notes(job, result))
