"""The sweeper asks for all jobs at once, and the launcher keeps many of them in flight."""

from collections.abc import Sequence
from typing import Any

from hydra.core.plugins import Plugins
from hydra.core.utils import JobReturn
from hydra.errors import HydraException
from hydra.plugins import launcher, sweeper
from hydra.types import HydraContext, TaskFunction
from omegaconf import DictConfig


class CoordbenchSweeper(sweeper.Sweeper):
    def __init__(self, params: Any = None, exclude: Any = None) -> None:
        """The plan reads both from the config of each experiment."""

    def setup(
        self, *, hydra_context: HydraContext, task_function: TaskFunction, config: DictConfig
    ) -> None:
        _require_our_app(hydra_context)
        self._launcher = Plugins.instance().instantiate_launcher(
            hydra_context, task_function, config
        )

    def sweep(self, arguments: list[str]) -> Any:
        """One trial that narrows nothing is the whole sweep."""
        return self._launcher.launch([[]], initial_job_idx=0)


class CoordbenchLauncher(launcher.Launcher):
    def setup(
        self, *, hydra_context: HydraContext, task_function: TaskFunction, config: DictConfig
    ) -> None:
        self._run_trials = _require_our_app(hydra_context)

    def launch(
        self, job_overrides: Sequence[Sequence[str]], initial_job_idx: int
    ) -> Sequence[JobReturn]:
        returns: Sequence[JobReturn] = self._run_trials(job_overrides)
        return returns


def _require_our_app(context: HydraContext) -> Any:
    if not hasattr(context, "run_trials"):
        raise HydraException(
            "Coordbench's sweeper and launcher run only its own jobs. For an app of your own, add "
            "hydra/sweeper=basic hydra/launcher=basic. Those store every override, so keep keys "
            "in .env, and they give each job a budget_usd of its own."
        )
    return context.run_trials
