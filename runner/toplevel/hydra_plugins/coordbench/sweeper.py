"""The sweeper plans the jobs, and the launcher keeps many of them in flight."""

from collections.abc import Sequence
from typing import Any

from hydra.core.utils import JobReturn, JobStatus
from hydra.plugins import launcher, sweeper
from hydra.types import HydraContext, TaskFunction
from omegaconf import DictConfig


class CoordbenchSweeper(sweeper.Sweeper):
    def __init__(self, params: Any = None, exclude: Any = None) -> None:
        """The planner reads both from the config of each experiment."""

    def setup(
        self, *, hydra_context: HydraContext, task_function: TaskFunction, config: DictConfig
    ) -> None:
        self.hydra_context, self.config = hydra_context, config

    def sweep(self, arguments: list[str]) -> Any:
        from runner.sweep.launch import sweep

        assert self.hydra_context is not None
        assert self.config is not None
        return sweep(self.hydra_context, self.config, arguments)


class CoordbenchLauncher(launcher.Launcher):
    def setup(
        self, *, hydra_context: HydraContext, task_function: TaskFunction, config: DictConfig
    ) -> None:
        self._run_batch = task_function

    def launch(
        self, job_overrides: Sequence[Sequence[str]], initial_job_idx: int
    ) -> Sequence[JobReturn]:
        """Each of Hydra's jobs is a batch of ours. Here there is one, and it runs in place."""
        returns = []
        for number, overrides in enumerate(job_overrides, initial_job_idx):
            done = JobReturn(overrides=overrides, status=JobStatus.COMPLETED)
            done.return_value = self._run_batch(DictConfig({"batch": number}))
            returns.append(done)
        return returns
