"""A survey in words. Folders are never cut or folded, so that they can be copied."""

import time
from collections.abc import Iterator, Sequence
from datetime import timedelta

from rich.text import Text

from leaderboard.text import count, one_line
from runner.secrets import scrub
from runner.status.survey import Entry, Survey, SweepStatus, Tally
from runner.text import dollars

_MOST_SWEEPS, _MOST_CAUSES, _MOST_JOBS = 5, 10, 5
_SILENT_SECONDS = 30

_Line = tuple[str, str]
"""Its text and its style."""


def described(found: Survey) -> Text:
    shown = max(_MOST_SWEEPS, sum(bool(status.sweep.live) for status in found.sweeps))
    blocks = [list(_sweep(status)) for status in found.sweeps[-shown:]]
    if [status.tally for status in found.sweeps] != [found.tally]:
        blocks.append(list(_whole_folder(found, len(found.sweeps[:-shown]))))
    blocks += [list(_cause(failed)) for failed in found.causes[:_MOST_CAUSES]]
    if more := len(found.causes[_MOST_CAUSES:]):
        blocks.append([(f"--json lists {count(more, 'more cause')}.", "dim")])
    lines = ([Text(one_line(scrub(text)), style) for text, style in block] for block in blocks)
    return Text("\n\n").join(map(Text("\n").join, lines))


def _sweep(status: SweepStatus) -> Iterator[_Line]:
    sweep, progress, tally = status.sweep, status.sweep.progress, status.tally
    yield sweep.name, "bold"
    ago, took = _span(time.time() - progress.updated), _span(progress.updated - progress.started)
    resume = " Run the same command to resume." * bool(tally.waiting or sweep.is_search)
    if sweep.state == "running":
        is_silent = time.time() - progress.updated > _SILENT_SECONDS
        silent = f", but silent for {ago}. It may be suspended" * is_silent
        yield f"  Running on {progress.host} for {took}{silent}.", "green"
    elif sweep.state == "finished":
        yield f"  Ended {ago} ago, after {took}.", ""
    elif sweep.state == "killed":
        yield f"  Killed, and last seen {ago} ago.{resume}", "red"
    elif progress.stopped_by:
        cause, *advice = progress.stopped_by.splitlines()
        yield from ((f"  {line}", "yellow") for line in (f"Stopped {ago} ago: {cause}", *advice))
    else:
        yield f"  Stopped {ago} ago.{resume}", "yellow"
    yield from _tally(tally, " so far" * (sweep.is_search and sweep.state != "finished"))
    if progress.budget_usd is not None:
        yield (
            f"  Budget: {dollars(status.budget_used_usd)} used of {dollars(progress.budget_usd)}.",
            "",
        )
    if sweep.live:
        left = status.seconds_left
        rest = "The time left is not known" if left is None else f"About {_span(left)} left"
        yield f"  {progress.calls_per_second:,.1f} calls a second. {rest}.", ""


def _whole_folder(found: Survey, left_out: int) -> Iterator[_Line]:
    yield f"All of {found.output_dir}", "bold"
    yield from _tally(found.tally)
    if left_out:
        yield f"  --json lists {count(left_out, 'earlier sweep')}.", "dim"
    if found.unrecorded:
        yield f"  In no sweep's record: {count(found.unrecorded, 'run')}.", "dim"


def _tally(tally: Tally, so_far: str = "") -> Iterator[_Line]:
    states = {
        "finished": tally.finished,
        "in error": tally.errors,
        "running": tally.running,
        "waiting": tally.waiting,
    }
    parts = [f"{number:,} {state}" for state, number in states.items() if number]
    yield f"  {count(tally.jobs, 'job')}{so_far}: {', '.join(parts) or 'none has started'}.", ""
    spent = dollars(tally.spent_usd)
    if tally.runs_of_unknown_cost:
        unknown = f"an unknown amount on {count(tally.runs_of_unknown_cost, 'run')}"
        spent = f"{spent}, and {unknown}" if tally.spent_usd else unknown
    if tally.unconfirmed_usd:
        spent += f", and at most {dollars(tally.unconfirmed_usd)} unconfirmed"
    yield f"  Spent {spent}.", ""


def _cause(failed: Sequence[Entry]) -> Iterator[_Line]:
    yield f"{count(len(failed), 'job')} in error: {' '.join(failed[0].error.split())}", "red"
    for entry in failed[:_MOST_JOBS]:
        yield f"  {entry.name}", ""
        if entry.folder:
            yield f"    {entry.folder}", "dim"
    if more := len(failed[_MOST_JOBS:]):
        yield f"  --json lists {more:,} more.", "dim"


def _span(seconds: float) -> str:
    return str(timedelta(seconds=round(max(0, seconds))))
