"""A worker's share of a sweep, under Hydra's Ray or submitit launcher."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from omegaconf import DictConfig

from runner import secrets
from runner.config.schema import JobConfig
from runner.console import make_console
from runner.errors import UserError
from runner.job import Job, job_type
from runner.models.budget import Meter
from runner.sweep.engine import Engine
from runner.sweep.process import run_engine
from runner.sweep.report import Report
from runner.sweep.spending import open_meter


@dataclass(frozen=True)
class Batches:
    """The function that the launcher ships. It holds no key: submitit writes it to disk."""

    benchmark: str
    folder: Path
    configs: list[list[JobConfig]]

    def __call__(self, hydra_job: DictConfig) -> tuple[Report, Meter]:
        configs = self.configs[hydra_job.batch]
        try:
            engine = self._engine(configs)
        except UserError as error:
            return Report(len(configs), stopped_by=secrets.scrub(str(error))), Meter()
        run_engine(engine, make_console(stderr=True))
        return engine.report, engine.meter

    def _engine(self, configs: Sequence[JobConfig]) -> Engine:
        if not self.folder.is_dir():
            raise UserError(
                f"a worker has no folder {self.folder}.\n"
                "Run from a file system that all nodes share, with output_dir on it."
            )
        os.chdir(self.folder)
        secrets.load_dotenv()
        kind = job_type(self.benchmark)
        jobs = kind.in_order([kind(config) for config in configs])
        return Engine(jobs, open_meter(jobs), make_console(stderr=True), lambda *_: None)


def divide(jobs: Sequence[Job[Any]], meter: Meter) -> Batches:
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
            left = max(0.0, meter.budget_usd - meter.earlier_usd)
            # A worker counts its jobs' earlier calls, and so also its own after a restart.
            limits["budget_usd"] = open_meter(share).earlier_usd + left * len(share) / len(jobs)
        batches.append([job.config.model_copy(update=limits) for job in share])
    return Batches(jobs[0].benchmark, Path.cwd(), batches)
