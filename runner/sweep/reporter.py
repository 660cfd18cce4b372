"""Telling the user and MLflow what a sweep found."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from leaderboard.flags import in_words
from leaderboard.folders.sweeps import numeric_order
from leaderboard.text import count
from runner.console import make_console, say
from runner.job import Job
from runner.models.budget import Meter
from runner.status.causes import by_cause
from runner.store.flags import read_flags, with_flags
from runner.store.result import Result
from runner.summary import with_swept_values
from runner.sweep.progress import usage_text
from runner.sweep.record import Record
from runner.sweep.report import Report
from runner.tracking.writer import Writer

AFTER_ERRORS = "A job in error has no score. The same command runs it again."
_MOST_LINES = 20


class Reporter:
    def __init__(self, jobs: Sequence[Job[Any]], record: Record) -> None:
        self._record, self._output_dir = record, jobs[0].config.output_dir
        self._out, self.log = make_console(), make_console(stderr=True)
        self._summary = jobs[0].summary()
        self._writer = Writer(jobs, record.path) if jobs[0].config.tracking else None
        self._flagged: list[str] = []

    def start(self) -> None:
        if self._writer:
            self._writer.start()

    def add(self, job: Job[Any], folder: Path, result: Result) -> None:
        label = self._record.label(job)
        if flags := read_flags(folder, result):
            self._flagged.append(f"{label.name}: it scored {in_words(flags)}")
        self._summary.add(job, with_swept_values(with_flags(result, flags), label.telling))
        if self._writer:
            self._writer.add(folder, label.name)

    def finish(self, report: Report, meter: Meter) -> None:
        try:
            if report.folders:
                self._summary.print(self._out)
            if report.folders or meter.calls or report.interrupted:
                self._print_outcome(report, meter)
        finally:
            if self._writer:
                self._writer.finish(self._out, self.log)
        self._print_errors(report)

    def _print_outcome(self, report: Report, meter: Meter) -> None:
        counted = sorted(report.notes.items(), key=lambda one: (-one[1], numeric_order(one[0])))
        notes = [note + (f" ({n} jobs)" if n > 1 else "") for note, n in counted]
        for line in _shortened(notes):
            say(self._out, f"note: {line}", "yellow")
        self._print_flagged()
        parts = {
            "ran": report.ran,
            "resumed from recorded calls": report.resumed,
            "skipped as already finished": report.skipped,
            "ended in error": len(report.errors),
            "unfinished": report.jobs - report.ended,
        }
        counts = ", ".join(f"{number:,} {what}" for what, number in parts.items() if number)
        say(self._out, f"{count(report.jobs, 'job')}: {counts}. This start: {usage_text(meter)}.")

    def _print_flagged(self) -> None:
        if not self._flagged:
            return
        flagged = sorted(self._flagged, key=numeric_order)
        for line in _shortened(flagged, "listed by `python -m leaderboard report`"):
            say(self._out, f"flagged: {line}", "yellow")
        say(
            self._out,
            f"Flagged and kept apart: {count(len(self._flagged), 'run')} with calls that an "
            "earlier release recorded. To pay for a new attempt, add fresh=true to a command "
            "that names only those jobs.",
        )

    def _print_errors(self, report: Report) -> None:
        errors = [
            f"{first}{f' and {len(rest):,} more' if rest else ''}: {cause}"
            for (first, cause), *rest in by_cause(report.errors, lambda error: error)
        ]
        status = shlex.join(["python", "-m", "runner.status", self._output_dir])
        for line in _shortened(errors, "left out"):
            say(self.log, f"error: {line}", "red")
        if errors:
            say(self.log, AFTER_ERRORS)
            say(self.log, f"To see their folders: {status}")
        if report.stopped_by:
            say(self.log, f"error: {report.stopped_by}", "red")
        if report.interrupted:
            say(self.log, "Stopped. Run the same command to resume.")


def _shortened(lines: list[str], place: str = "in the runs' result.json") -> list[str]:
    left_out = len(lines) - _MOST_LINES
    return lines[:_MOST_LINES] + [f"{left_out:,} more are {place}"] * (left_out > 0)
