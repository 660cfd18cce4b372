"""A bar on a terminal, and a line now and then in a log."""

import asyncio
import math
import time
from datetime import timedelta

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from leaderboard.text import count
from runner.console import say
from runner.models.budget import Meter
from runner.sweep.engine import Engine

_SECONDS_BETWEEN_LINES = 10


def usage_text(meter: Meter) -> str:
    cost = f"${meter.spent_usd:,.4f}"
    if meter.unpriced_calls:
        cost = f"{cost} and some of unknown cost" if meter.spent_usd else "cost unknown"
    if meter.unconfirmed_usd and not meter.unpriced_calls:
        cost += f" and at most ${meter.unconfirmed_usd:,.4f} unconfirmed"
    if meter.spent_usd and meter.used_usd > (meter.budget_usd or math.inf) + 1e-9:
        cost += ", which overshot budget_usd: the last call had no sure bound"
    retries = f", {meter.retries:,} retried" if meter.retries else ""
    return f"{count(meter.calls, 'model call')}{retries}, {cost}"


async def show_progress(engine: Engine, console: Console) -> None:
    """Runs until it is cancelled."""
    columns = (BarColumn(20), TaskProgressColumn(), TimeRemainingColumn())
    text = TextColumn("{task.description}", markup=False)
    started = last_line = time.monotonic()
    faults_shown = 0
    bar = Progress(*columns, text, console=console, transient=True, disable=not console.is_terminal)
    with bar:
        task = bar.add_task("")
        while True:
            report, meter, now = engine.report, engine.meter, time.monotonic()
            status = f"{report.ended:,}/{count(report.jobs, 'job')}, {usage_text(meter)}"
            bar.update(task, total=report.jobs, completed=engine.done, description=status)
            is_due = now - last_line >= _SECONDS_BETWEEN_LINES
            if meter.retries > faults_shown and (is_due or not faults_shown):
                faults_shown = meter.retries
                say(console, f"retrying after: {meter.last_fault}", "yellow")
            if is_due:
                last_line = now
                if not console.is_terminal:
                    elapsed = timedelta(seconds=round(now - started))
                    say(console, f"[{elapsed}] {engine.done / report.jobs:.0%}: {status}")
            await asyncio.sleep(0.25)
