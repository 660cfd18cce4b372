"""A sweep from start to end. What it needs is imported late, so that bad input fails quickly."""

from collections.abc import Sequence
from typing import Any

from hydra.core.plugins import Plugins
from hydra.types import HydraContext
from omegaconf import DictConfig

from runner.config.groups import Groups
from runner.config.plan import JobBuilder
from runner.console import make_console, say
from runner.job import Job
from runner.sweep.report import Report
from runner.text import count


def sweep(context: HydraContext, config: DictConfig, overrides: Sequence[str]) -> Report:
    prefix = "hydra.sweeper.params."
    params = [line.split(prefix)[1] for line in config.hydra.overrides.hydra if prefix in line]
    jobs = JobBuilder(Groups(context.config_loader)).jobs(overrides, params)
    if jobs[0].config.dry_run:
        from runner.sweep.dry_run import print_dry_run

        print_dry_run(jobs, make_console())
        return Report(len(jobs))
    if config.hydra.runtime.choices["hydra/launcher"] not in ("coordbench", "basic"):
        from runner.sweep.remote import run_elsewhere

        return run_elsewhere(jobs, overrides, context, config)
    config.hydra.launcher = {"_target_": "hydra_plugins.coordbench.sweeper.CoordbenchLauncher"}
    launcher = Plugins.instance().instantiate_launcher(
        hydra_context=context, config=config, task_function=lambda _: run_here(jobs, overrides)
    )
    report: Report = launcher.launch([["+batch=0"]], initial_job_idx=0)[0].return_value
    return report


def run_here(jobs: Sequence[Job[Any]], overrides: Sequence[str]) -> Report:
    from runner.sweep.engine import Engine
    from runner.sweep.process import run_engine
    from runner.sweep.reporter import Reporter
    from runner.sweep.signals import listening
    from runner.sweep.spending import open_meter

    meter, reporter = open_meter(jobs), Reporter(jobs, overrides)
    engine = Engine(jobs, meter, reporter.log, reporter.add, reporter.start)
    with listening() as stop:
        say(reporter.log, f"Running {count(len(jobs), 'job')} in {jobs[0].config.output_dir}")
        try:
            run_engine(engine, reporter.log, stop)
        finally:
            reporter.finish(engine.report, meter)
    return engine.report
