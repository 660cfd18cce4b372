"""The table that a DPBench sweep ends with."""

from bisect import insort
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from runner.console import say
from runner.store.flags import is_flagged
from runner.store.result import Result
from runner.table.job import TableJob
from runner.table.published import Comparison, compare, print_comparisons
from runner.text import count, printable

# A metric, its heading, and its decimals.
_COLUMNS = (
    ("deadlock_rate", "deadlock\nrate", 2),
    ("avg_throughput", "through-\nput", 2),
    ("avg_fairness", "fairness", 2),
    ("avg_time_to_deadlock", "time to\ndeadlock", 1),
    ("avg_starvation_count", "starving\nseats", 1),
    ("message_action_consistency", "consist-\nency %", 0),
)


_MOST_ROWS = 200


class _Row(NamedTuple):
    job: TableJob
    cells: tuple[str, ...]
    comparison: Comparison | None = None
    is_flagged: bool = False


class TableSummary:
    def __init__(self) -> None:
        self._rows: list[_Row] = []
        self._left_out = self._filtered = 0

    def add(self, job: TableJob, result: Result) -> None:
        insort(self._rows, _row(job, result), key=lambda row: (row.job.condition, row.job.title))
        self._filtered += result.cause == "filtered"
        self._left_out += len(self._rows[_MOST_ROWS:])
        del self._rows[_MOST_ROWS:]

    def print(self, console: Console) -> None:
        rows = self._rows
        table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True, show_edge=False)
        table.add_column("agent", overflow="fold")
        for _, heading, _ in _COLUMNS:
            table.add_column(heading, justify="right", no_wrap=True)
        for row, label in zip(rows, _labels([row.job for row in rows]), strict=True):
            name = printable(label) + " (flagged)" * row.is_flagged
            table.add_row(_two_lines(name), *map(_two_lines, row.cells))
        console.print(table)
        *fewer, most = sorted({row.job.config.episodes for row in rows})
        episodes = " or ".join([*map(str, fewer), count(most, "episode")])
        legend = f"Below each mean is its 95% interval, from {episodes}."
        if any("*" in row.cells[0] for row in rows):
            legend += " * marks an unreliable result."
        say(console, legend, "dim")
        if self._filtered:
            say(console, f"Stopped by a filter, with no score: {count(self._filtered, 'run')}.")
        if any(row.job.rules.sequential for row in rows):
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


def _row(job: TableJob, result: Result) -> _Row:
    if result.status != "ok":
        return _Row(job, ("error\nfiltered" if result.cause == "filtered" else "error",))
    first, *rest = (_cell(result, metric, digits) for metric, _, digits in _COLUMNS)
    mark = " *" * result.metrics["unreliable"]
    comparison = compare(job, result) if job.config.show_published else None
    return _Row(job, (first.replace("\n", f"{mark}\n"), *rest), comparison, is_flagged(result))


def _cell(result: Result, metric: str, digits: int) -> str:
    if (value := result.metrics[metric]) is None:
        return "-"
    interval = result.intervals.get(metric)
    below = f"{interval['low']:.{digits}f}–{interval['high']:.{digits}f}" if interval else ""
    return f"{value:.{digits + (metric in ('avg_throughput', 'avg_fairness'))}f}\n{below}"


def _two_lines(cell: str) -> Text:
    first, _, second = cell.partition("\n")
    return Text.assemble(first, "\n", (second, "dim"))


def _labels(jobs: Sequence[TableJob]) -> list[str]:
    """The agent and the condition, and whatever else tells rows of the same title apart."""
    settings = [_flat(job.config.model_dump(exclude={"condition", "output_dir"})) for job in jobs]
    seen: dict[tuple[str, str], set[str]] = {}
    for job, values in zip(jobs, settings, strict=True):
        for key, value in values.items():
            seen.setdefault((job.title, key), set()).add(str(value))
    return [
        " ".join(
            [job.title.replace(f"{job.agent} ", f"{job.agent}\n", 1)]
            + [f"{key}={value}" for key, value in values.items() if len(seen[job.title, key]) > 1]
        )
        for job, values in zip(jobs, settings, strict=True)
    ]


def _flat(values: Mapping[str, Any]) -> dict[str, Any]:
    model = {f"model.{key}": value for key, value in values["model"].items()}
    return {key: value for key, value in values.items() if key != "model"} | model
