"""The table that a DPBench sweep ends with."""

from bisect import insort
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from rich.console import Console
from rich.text import Text

from leaderboard.metrics.metric import Metric
from leaderboard.metrics.table import METRICS
from leaderboard.text import count, printable
from runner.console import say
from runner.job import Job
from runner.store.flags import is_flagged
from runner.store.result import Result
from runner.summary import cell, flat, new_table
from runner.table.config import TableConfig
from runner.table.published import Comparison, compare, print_comparisons

_MOST_ROWS = 200


class _Row(NamedTuple):
    job: Job[TableConfig]
    cells: dict[Metric, Text]
    comparison: Comparison | None = None
    is_flagged: bool = False
    is_unreliable: bool = False


class TableSummary:
    def __init__(self) -> None:
        self._rows: list[_Row] = []
        self._left_out = self._filtered = 0

    def add(self, job: Any, result: Result) -> None:
        insort(self._rows, _row(job, result), key=lambda row: (row.job.condition, row.job.title))
        self._filtered += result.cause == "filtered"
        self._left_out += len(self._rows[_MOST_ROWS:])
        del self._rows[_MOST_ROWS:]

    def print(self, console: Console) -> None:
        rows = self._rows
        metrics = [metric for metric in METRICS if any(metric in row.cells for row in rows)]
        table = new_table(console, "agent", *(metric.title for metric in metrics))
        for row, label in zip(rows, _labels([row.job for row in rows]), strict=True):
            agent, _, rest = (printable(label) + " (flagged)" * row.is_flagged).partition("\n")
            name = Text.assemble(agent + " *" * row.is_unreliable, "\n", (rest, "dim"))
            table.add_row(name, *(row.cells.get(metric, "-") for metric in metrics))
        console.print(table)
        *fewer, most = sorted({row.job.config.episodes for row in rows})
        episodes = " or ".join([*map(str, fewer), count(most, "episode")])
        legend = f"Below each mean is its 95% interval, from {episodes}."
        if any(row.is_unreliable for row in rows):
            legend += " * marks an unreliable result."
        say(console, legend, "dim")
        if self._filtered:
            say(console, f"Stopped by a filter, with no score: {count(self._filtered, 'run')}.")
        if any(row.job.config.rules.sequential for row in rows):
            say(
                console,
                "A sequential timestep is one seat's turn: compare modes by meals_per_round.",
                "dim",
            )
        if comparisons := [row.comparison for row in rows if row.comparison]:
            print_comparisons(comparisons, console)
        if self._left_out:
            say(
                console,
                f"Not shown: {count(self._left_out, 'more run')}. "
                "`python -m leaderboard report` pools them over seeds.",
            )


def _row(job: Any, result: Result) -> _Row:
    if result.status != "ok":
        cause = "error\nfiltered" if result.cause == "filtered" else "error"
        return _Row(job, {METRICS[0]: Text(cause)})
    cells = {}
    for metric in METRICS:
        if metric.headline and (value := result.metrics.get(metric.key)) is not None:
            interval = result.intervals.get(metric.key)
            ends = (interval["low"], interval["high"]) if interval else ()
            cells[metric] = cell(metric, value, *ends, finer=metric.style == "score")
    comparison = compare(job.config, job.prompts, result) if job.config.show_published else None
    return _Row(job, cells, comparison, is_flagged(result), result.metrics["unreliable"])


def _labels(jobs: Sequence[Job[TableConfig]]) -> list[str]:
    """The agent and the condition, and whatever else tells rows of the same title apart."""
    settings = [
        dict(flat(job.config.model_dump(exclude={"condition", "output_dir"}))) for job in jobs
    ]
    seen: dict[tuple[str, str], list[str]] = {}
    for job, values in zip(jobs, settings, strict=True):
        for key, value in values.items():
            seen.setdefault((job.title, key), []).append(str(value))
    rows = Counter(job.title for job in jobs)

    def is_special(job: Job[TableConfig], key: str) -> bool:
        values = seen[job.title, key]
        return values.count(values[0]) < rows[job.title]

    return [
        " ".join(
            [job.title.replace(f"{job.agent} ", f"{job.agent}\n", 1)]
            + [f"{key}={value}" for key, value in values.items() if is_special(job, key)]
        )
        for job, values in zip(jobs, settings, strict=True)
    ]
