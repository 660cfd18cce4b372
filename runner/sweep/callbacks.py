"""Hydra's callbacks, called once for each of our jobs, in the process that started the sweep."""

import itertools
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from hydra._internal.callbacks import Callbacks
from hydra.core.utils import JobReturn, JobStatus
from hydra.errors import HydraException
from hydra.types import RunMode, TaskFunction
from omegaconf import DictConfig, OmegaConf, open_dict

from runner.config.foreign import escaped, marked
from runner.config.groups import PRIMARY
from runner.errors import JobError, UserError
from runner.job import Job
from runner.planning.plan import Plan, safe_lines
from runner.store.result import Result

_UNFINISHED = "the sweep stopped before this job ended"


class JobCallbacks:
    def __init__(self, plan: Plan, task_function: TaskFunction) -> None:
        self._plan, self._task_function = plan, task_function
        try:
            self.hydra = Callbacks(plan.config)
        except HydraException as error:
            raise UserError(f"a callback cannot be made: {error}\nCheck hydra.callbacks.") from None
        self._numbers = itertools.count()
        self._started: dict[Job[Any], DictConfig] = {}
        self._last = JobReturn(status=JobStatus.FAILED, _return_value=JobError(_UNFINISHED))

    @contextmanager
    def around_the_sweep(self) -> Iterator[None]:
        config = self._plan.config
        if is_single := config.hydra.mode == RunMode.RUN and bool(self.hydra.callbacks):
            config = self._config(self._plan.jobs[0])
            self.hydra.on_run_start(config=config, config_name=PRIMARY)
        else:
            self.hydra.on_multirun_start(config=config, config_name=PRIMARY)
        try:
            yield
        finally:
            for started in self._started.values():
                self._end(started, JobError(_UNFINISHED))
            if is_single:
                self.hydra.on_run_end(config=config, config_name=PRIMARY, job_return=self._last)
            else:
                self.hydra.on_multirun_end(config=config, config_name=PRIMARY)

    def start(self, job: Job[Any], folder: Path) -> None:
        if self.hydra.callbacks and job not in self._started:
            self._started[job] = config = self._config(job)
            config.hydra.job.id = config.hydra.job.num = next(self._numbers)
            config.hydra.runtime.output_dir = _literal(str(folder.absolute()))
            self.hydra.on_job_start(config=config, task_function=self._task_function)

    def end(self, job: Job[Any], folder: Path, result: Result) -> None:
        """A finished run that is reused starts and ends at once."""

        self.start(job, folder)
        if self.hydra.callbacks:
            value = JobError(result.error) if result.error else result.metrics
            self._end(self._started.pop(job), value)

    def _end(self, config: DictConfig, value: object) -> None:
        self._last = JobReturn(
            overrides=list(config.hydra.overrides.task),
            cfg=OmegaConf.masked_copy(config, [str(key) for key in config if key != "hydra"]),
            hydra_cfg=OmegaConf.masked_copy(config, "hydra"),
            working_dir=str(Path.cwd()),
            task_name=config.hydra.job.name,
            status=JobStatus.FAILED if isinstance(value, JobError) else JobStatus.COMPLETED,
            _return_value=value,
        )
        self.hydra.on_job_end(config=config, job_return=self._last)

    def _config(self, job: Job[Any]) -> DictConfig:
        """As the job is stored: with no key, and a held-out seed only by its name."""
        config = DictConfig(_literal(job.config.model_dump(mode="json")))
        with open_dict(config):
            config.hydra = self._plan.config.hydra
        config.hydra.overrides.task = _literal(list(safe_lines(self._plan.point_of[job])))
        config.hydra.output_subdir = ".hydra"  # Where Hydra's own callbacks write.
        return config


def _literal(value: Any) -> Any:
    return escaped(marked(value))
