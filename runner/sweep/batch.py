"""A worker's share of a sweep, under Hydra's Ray or submitit launcher."""

import os
import signal
import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from omegaconf import DictConfig

from runner import secrets
from runner.config.schema import JobConfig
from runner.console import make_console
from runner.errors import UserError
from runner.job import Job
from runner.models.budget import Meter
from runner.planning.labels import Label
from runner.sweep.control import Control
from runner.sweep.engine import Engine
from runner.sweep.process import run_engine
from runner.sweep.record import Record
from runner.sweep.report import Report
from runner.sweep.signals import Stop, listening
from runner.sweep.spending import open_meter


@dataclass(frozen=True)
class Batches:
    """The function that the launcher ships. It holds no key: submitit writes it to disk."""

    kind: type[Job[Any]]
    folder: Path
    configs: list[list[JobConfig]]
    labels: list[list[Label]]
    control: Control
    record: Path
    start: str

    def __call__(self, hydra_job: DictConfig) -> tuple[Report, Meter]:
        worker = hydra_job.batch
        if missing := [path for path in (self.folder, self.control.folder) if not path.is_dir()]:
            cause = (
                f"a worker has no folder {missing[0]}.\n"
                "Run from a file system that all nodes share, with output_dir on it."
            )
            return Report(0, stopped_by=cause), Meter()
        warnings = _slurm_warnings()
        with listening(*warnings) as stop, self.control.working(worker, stop.ask) as may_start:
            report, meter = self._run(worker, stop) if may_start else (Report(0), Meter())
            warned = stop.received.intersection(warnings)
            report.interrupted &= not warned
            self.control.hand_in(worker, (report, meter))
        for number in warned:
            signal.raise_signal(number)
        return report, meter

    def _run(self, worker: int, stop: Stop) -> tuple[Report, Meter]:
        configs = self.configs[worker]
        try:
            engine, record = self._engine(worker)
        except UserError as error:
            return Report(len(configs), stopped_by=secrets.scrub(str(error))), Meter()
        try:
            run_engine(engine, make_console(stderr=True), stop)
        finally:
            record.close(engine.report)
        return engine.report, engine.meter

    def _engine(self, worker: int) -> tuple[Engine, Record]:
        os.chdir(self.folder)
        secrets.load_dotenv()
        labels = dict(zip(map(self.kind, self.configs[worker]), self.labels[worker], strict=True))
        jobs = self.kind.in_order(list(labels))
        record = Record(self.record, labels.__getitem__, meter := open_meter(jobs), self.start)
        return Engine(jobs, meter, make_console(stderr=True), record, lambda *_: None), record


def _slurm_warnings() -> list[int]:
    """The signal before a time limit or a preemption. submitit's handler exits at once, so it
    gets the signal only when the calls in flight are recorded."""
    if "SUBMITIT_EXECUTOR" not in os.environ:
        return []
    return [signal.Signals["SIG" + os.environ.get("SUBMITIT_PREEMPT_SIGNAL", "USR2")]]


def divide(jobs: Sequence[Job[Any]], meter: Meter, record: Record) -> Batches:
    """Deal the jobs out, with an even part of each limit and of the budget that is left."""
    settings = jobs[0].config
    workers = min(settings.workers, len(jobs), settings.concurrency or len(jobs))
    batches = []
    for number in range(workers):
        share = jobs[number::workers]
        limits = {
            "concurrency": settings.concurrency and settings.concurrency // workers,
            "rpm": settings.rpm and settings.rpm / workers,
            "tpm": settings.tpm and settings.tpm / workers,
            "fresh": False,  # The attempt is open already, and a restarted worker must keep to it.
        }
        if meter.budget_usd is not None:
            left = max(0.0, meter.budget_usd - meter.used_usd)
            # A worker counts its jobs' earlier calls, and so also its own after a restart.
            limits["budget_usd"] = open_meter(share).earlier_usd + left * len(share) / len(jobs)
        batches.append([job.config.model_copy(update=limits) for job in share])
    logs = Path(settings.output_dir).expanduser().absolute() / ".workers" / uuid.uuid4().hex[:8]
    labels = [list(map(record.label, jobs[number::workers])) for number in range(workers)]
    return Batches(
        type(jobs[0]), Path.cwd(), batches, labels, Control(logs), record.path, record.start
    )
