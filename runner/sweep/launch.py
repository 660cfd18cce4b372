"""Handing a plan to Hydra's sweeper. What a run needs is imported late, so bad input fails fast."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hydra._internal.config_loader_impl import ConfigLoaderImpl
from hydra.core.plugins import Plugins
from hydra.core.utils import JobReturn
from hydra.errors import HydraException
from hydra.plugins.sweeper import Sweeper
from hydra.types import HydraContext, RunMode, TaskFunction
from omegaconf import DictConfig, ListConfig, OmegaConf, open_dict
from omegaconf.errors import OmegaConfBaseException

from runner.config.foreign import escaped, marked
from runner.config.hydra_settings import OUR_LAUNCHER, OUR_SWEEPER
from runner.config.schema import SWEEP_KEYS
from runner.console import make_console, say
from runner.errors import JobError, UserError
from runner.planning.objective import metrics_of
from runner.planning.plan import Plan
from runner.sweep.report import Report


@dataclass
class _Context(HydraContext):
    run_trials: Callable[[Sequence[Sequence[str]]], list[JobReturn]]
    """What our launcher calls. It does for many jobs at once what the task function does."""


class _CheckedByThePlan(ConfigLoaderImpl):
    """A sweeper composes each trial to check it. The plan does that with all of its values."""

    def load_sweep_config(
        self, master_config: DictConfig, sweep_overrides: list[str]
    ) -> DictConfig:
        return master_config


def launch(plan: Plan, task_function: TaskFunction) -> Report:
    """Whichever sweeper picks the trials, they run here: with one budget, and one report."""
    jobs, config = plan.jobs, plan.config
    is_ours = config.hydra.sweeper._target_ == OUR_SWEEPER
    arguments = [] if is_ours else plan.arguments()
    _require_possible(plan)
    if jobs[0].config.dry_run:
        from runner.sweep.dry_run import print_dry_run

        print_dry_run(plan, make_console())
        return Report(len(jobs))

    from runner.sweep.callbacks import JobCallbacks
    from runner.sweep.trials import StoppedError, Sweep

    with open_dict(config):  # For a setting such as hydra.sweep.dir=${output_dir}/search.
        config.merge_with(escaped(marked(jobs[0].config.model_dump(include=set(SWEEP_KEYS)))))
    if config.hydra.mode is None:
        config.hydra.mode = RunMode.RUN if is_ours and len(jobs) == 1 else RunMode.MULTIRUN
    _set_direction(plan)
    if (sampler := config.hydra.sweeper.get("sampler")) and sampler.get("seed", 0) is None:
        sampler.seed = 0  # The same command then picks the same trials, and so resumes.
    callbacks = JobCallbacks(plan, task_function)
    sweep = Sweep(plan, callbacks)
    loader = _CheckedByThePlan(plan.groups.loader.get_search_path())
    sweeper = _sweeper(config, _Context(loader, callbacks.hydra, sweep.run_trials), task_function)
    is_complete = False
    with callbacks.around_the_sweep(), sweep.reported() as report:
        try:
            sweeper.sweep(arguments)
            is_complete = True
        except StoppedError:
            pass
        except JobError:  # The report names each job in error.
            report.stopped_by = None if report.errors else sweep.why_a_trial_failed
        except (HydraException, OmegaConfBaseException, AssertionError, ValueError) as error:
            if is_ours:
                raise
            report.stopped_by = f"the sweeper stopped: {error!r}\nCheck its settings: --cfg hydra."
    if plan.is_search and is_complete:
        _print_best(Path(config.hydra.sweep.dir) / "optimization_results.yaml")
    return report


def _require_possible(plan: Plan) -> None:
    settings, hydra = plan.jobs[0].config, plan.config.hydra
    if hydra.mode == RunMode.RUN and (len(plan.jobs) > 1 or plan.is_search):
        raise UserError("hydra.mode=RUN allows one job, and this is a sweep.\nLeave it out.")
    if settings.fresh and not plan.is_one_batch:
        raise UserError(
            "fresh=true needs all jobs at once, and this sweeper starts them in batches.\n"
            "Ask for new samples with repeat=1, or use another output_dir."
        )
    if plan.is_search and settings.dry_run:
        raise UserError(
            "dry_run=true cannot know which trials a search will pick.\n"
            "Bound its cost with budget_usd, or try one trial's values without the sweeper."
        )
    if "optuna" in hydra.sweeper._target_ and isinstance(hydra.sweeper.storage, str):
        raise UserError(
            "hydra.sweeper.storage cannot work: the plugin's Optuna 2 fails on SQLAlchemy 2.\n"
            "Leave it out. The same command resumes a search from its run folders."
        )
    if plan.is_search and not settings.objective:
        names = ", ".join(metric.name for metric in plan.jobs[0].metrics)
        raise UserError(f"a search needs objective=METRIC.\nThe choices are {names}.")


def _set_direction(plan: Plan) -> None:
    """Optuna would minimize a score. Its default is an enum, and the user's choice is text."""
    sweeper, metrics = plan.config.hydra.sweeper, metrics_of(plan.jobs[0])
    if "direction" not in sweeper:
        return
    if isinstance(given := sweeper.direction, str | ListConfig):
        if (1 if isinstance(given, str) else len(given)) != len(metrics):
            raise UserError("hydra.sweeper.direction must have one entry for each objective.")
        return
    for metric in (metric for metric in metrics if metric.better is None):
        raise UserError(
            f"{metric.name} has no direction.\nAdd hydra.sweeper.direction=minimize or maximize."
        )
    sweeper.direction = ["maximize" if m.better == "higher" else "minimize" for m in metrics]


def _sweeper(config: DictConfig, context: _Context, task_function: TaskFunction) -> Sweeper:
    """It gets our launcher, which hands the jobs to the user's if that is another."""
    own: Any = config.copy()
    OmegaConf.copy_cache(config, own)
    own.hydra.launcher = {"_target_": OUR_LAUNCHER}
    try:
        if own.hydra.sweeper._target_ != OUR_SWEEPER:
            config.hydra.sweep.dir = own.hydra.sweep.dir = own.hydra.sweep.dir  # It holds the time.
            Path(own.hydra.sweep.dir).mkdir(parents=True, exist_ok=True)
        return Plugins.instance().instantiate_sweeper(
            config=own, hydra_context=context, task_function=task_function
        )
    except (HydraException, OmegaConfBaseException, RuntimeError, OSError) as error:
        raise UserError(f"the sweeper cannot start: {error}\nCheck hydra.sweeper.") from None


def _print_best(path: Path) -> None:
    """Optuna only logs it."""
    if path.is_file():
        say(make_console(), f"The search's result is in {path}:\n{path.read_text().rstrip()}")
