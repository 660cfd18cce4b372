"""A sweep from start to end: plan, launch, track and tell."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hydra.core.plugins import Plugins
from hydra.types import HydraContext
from omegaconf import DictConfig

from runner.config.groups import Groups
from runner.config.plan import Planner
from runner.console import make_console, say
from runner.job import Job
from runner.store.result import Result
from runner.sweep.report import Report
from runner.text import count

if TYPE_CHECKING:
    from rich.console import Console


def sweep(context: HydraContext, config: DictConfig, overrides: Sequence[str]) -> Report:
    prefix = "hydra.sweeper.params."
    params = [line.split(prefix)[1] for line in config.hydra.overrides.hydra if prefix in line]
    jobs = Planner(Groups(context.config_loader)).jobs(overrides, params)
    if jobs[0].config.dry_run:
        from runner.sweep.dry_run import print_dry_run

        print_dry_run(jobs, make_console())
        return Report(len(jobs))
    launcher = Plugins.instance().instantiate_launcher(
        hydra_context=context, config=config, task_function=lambda _: run_here(jobs, overrides)
    )
    report: Report = launcher.launch([["+batch=0"]], initial_job_idx=0)[0].return_value
    return report


def run_here(jobs: Sequence[Job[Any]], overrides: Sequence[str]) -> Report:
    from runner.models.caller import Meter
    from runner.sweep.engine import Engine
    from runner.sweep.process import run_engine
    from runner.sweep.progress import usage_text
    from runner.sweep.spending import spent_earlier
    from runner.tracking.writer import Writer

    settings = jobs[0].config
    out, log = make_console(), make_console(stderr=True)
    has_budget = settings.budget_usd is not None
    meter = Meter(settings.budget_usd, spent_earlier(jobs) if has_budget else 0)
    summary = jobs[0].summary()
    writer = Writer(jobs, overrides) if settings.tracking else None

    def on_result(job: Job[Any], folder: Path, result: Result) -> None:
        summary.add(job, result)
        if writer:
            writer.add(folder)

    say(log, f"Running {count(len(jobs), 'job')} in {settings.output_dir}")
    engine = Engine(jobs, meter, log, on_result, writer.start if writer else lambda: None)
    try:
        run_engine(engine, log)
        report = engine.report
        if report.folders:
            summary.print(out)
        if report.folders or meter.calls or report.interrupted:
            _print_outcome(report, usage_text(meter), out)
    finally:
        if writer:
            writer.finish(out, log)
    _print_errors(report, log)
    return report


def _print_outcome(report: Report, usage: str, console: "Console") -> None:
    for note, jobs in report.notes.items():
        say(console, f"note: {note}" + (f" ({jobs} jobs)" if jobs > 1 else ""), "yellow")
    parts = {
        "ran": report.ran,
        "resumed from recorded calls": report.resumed,
        "skipped as already finished": report.skipped,
        "ended in error": len(report.errors),
        "unfinished": report.jobs - report.ended,
    }
    counts = ", ".join(f"{number:,} {what}" for what, number in parts.items() if number)
    say(console, f"{count(report.jobs, 'job')}: {counts}. This start: {usage}.")


def _print_errors(report: Report, console: "Console") -> None:
    by_cause = defaultdict(list)
    for title, cause in report.errors:
        by_cause[cause].append(title)
    for cause, titles in list(by_cause.items())[:20]:
        others = f" and {count(len(titles) - 1, 'other job')}" if titles[1:] else ""
        say(console, f"error: {titles[0]}{others}: {cause}", "red")
    if report.errors:
        say(console, "A job in error has no score. The same command runs it again.")
    if report.stopped_by:
        say(console, f"error: {report.stopped_by}", "red")
    if report.interrupted:
        say(console, "Stopped. Run the same command to resume.")
