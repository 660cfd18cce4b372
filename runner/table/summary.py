"""The table that a DPBench sweep ends with."""

from bisect import insort
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from rich.console import Console
from rich.text import Text

from leaderboard.folders.sweeps import numeric_order
from leaderboard.metrics.metric import Metric
from leaderboard.metrics.seating import company_of, total
from leaderboard.metrics.table import METRICS
from leaderboard.text import count, printable
from runner.console import say
from runner.job import Job
from runner.store.flags import is_flagged
from runner.store.result import Result
from runner.summary import as_typed, cell, has_interval, new_table, say_what_ranks, swept_values
from runner.table.config import TableConfig
from runner.table.published import Comparison, compare, print_comparisons
from runner.text import dollars

_MOST_ROWS = 200
_NAME_WIDTH, _COLUMN_WIDTH = 14, 9
_FIRST_TO_GO = "avg_time_to_deadlock"


class _Row(NamedTuple):
    job: Job[TableConfig]
    name: str
    """Without the agent."""
    cells: dict[Metric, Text]
    comparison: Comparison | None = None
    is_flagged: bool = False
    is_unreliable: bool = False
    seats: Sequence[tuple[str, ...]] = ()
    """Of a mixed table, a line for each model."""


class TableSummary:
    def __init__(self) -> None:
        self._rows: list[_Row] = []
        self._left_out = self._filtered = 0

    def add(self, job: Any, result: Result) -> None:
        insort(self._rows, _row(job, result), key=_place)
        self._filtered += result.cause == "filtered"
        self._left_out += len(self._rows[_MOST_ROWS:])
        del self._rows[_MOST_ROWS:]

    def print(self, console: Console) -> None:
        rows = self._rows
        metrics = [metric for metric in METRICS if any(metric in row.cells for row in rows)]
        is_narrow = console.width < _NAME_WIDTH + _COLUMN_WIDTH * len(metrics)
        dropped = [metric for metric in metrics if is_narrow and metric.name == _FIRST_TO_GO]
        metrics = [metric for metric in metrics if metric not in dropped]
        table = new_table(console, "agent", *(metric.title for metric in metrics))
        for row in rows:
            agent, rest = printable(row.job.agent), row.name + " (flagged)" * row.is_flagged
            name = Text.assemble(agent + " *" * row.is_unreliable, "\n", (rest, "dim"))
            table.add_row(name, *(row.cells.get(metric, "-") for metric in metrics))
        console.print(table)
        *fewer, most = sorted({row.job.config.episodes for row in rows})
        episodes = " or ".join([*map(str, fewer), count(most, "episode")])
        if any(has_interval(text) for row in rows for text in row.cells.values()):
            say(console, f"Below each mean is its 95% interval, from {episodes}.", "dim")
            say_what_ranks(console, METRICS[0])
        for metric in dropped:
            say(console, f"A wider terminal also shows {metric.title.lower()}.", "dim")
        if any(row.is_unreliable for row in rows):
            say(console, "* marks an unreliable result.", "dim")
        if self._filtered:
            say(console, f"Stopped by a filter, with no score: {count(self._filtered, 'run')}.")
        if len({row.job.config.rules.sequential for row in rows}) > 1:
            say(
                console,
                "A sequential timestep is one seat's turn: compare modes by meals_per_round.",
                "dim",
            )
        if any(row.seats for row in rows):
            _print_seats(rows, console)
        if comparisons := [row.comparison for row in rows if row.comparison]:
            print_comparisons(comparisons, console)
        if self._left_out:
            say(
                console,
                f"Not shown: {count(self._left_out, 'more run')}. "
                "`python -m leaderboard report` has them all.",
            )


def _row(job: Any, result: Result) -> _Row:
    name = " ".join([job.title.removeprefix(f"{job.agent} "), *as_typed(swept_values(result))])
    if result.status != "ok":
        cause = "error\nfiltered" if result.cause == "filtered" else "error"
        return _Row(job, name, {METRICS[0]: Text(cause)})
    cells = {}
    for metric in METRICS:
        if metric.headline and (value := result.metrics.get(metric.key)) is not None:
            interval = result.intervals.get(metric.key)
            ends = (interval["low"], interval["high"]) if interval else ()
            cells[metric] = cell(metric, value, *ends, finer=metric.style == "score")
    comparison = compare(job, result) if job.config.show_published else None
    marks = is_flagged(result), result.metrics["unreliable"]
    return _Row(job, name, cells, comparison, *marks, list(_seat_lines(job.agents, result)))


def _seat_lines(agents: dict[str, Any], result: Result) -> Iterator[tuple[str, ...]]:
    for model, own in result.metrics.get("models", {}).items():
        seats = [seat for seat, one in agents.items() if one["model"] == model]
        meals = (f"{seat} {result.metrics['seats'][seat]['meals']:.1f}" for seat in seats)
        tokens = total(map(own.get, ("tokens_in", "tokens_out")))
        cost = dollars(own["cost_usd"]) if "cost_usd" in own else "-"
        used = "-" if tokens is None else f"{tokens:,.0f}", cost
        yield printable(agents[seats[0]]["title"]), ", ".join(meals), f"{own['meals']:.2f}", *used


def _print_seats(rows: Sequence[_Row], console: Console) -> None:
    table = new_table(console, "agent")
    table.add_column("meals by seat")
    for heading in ("mean", "tokens", "cost"):
        table.add_column(heading, justify="right", no_wrap=True)
    for row in (row for row in rows if row.seats):
        table.add_row(Text(row.name, "dim"))
        for line in row.seats:
            table.add_row(*map(Text, line))
    console.print()
    console.print(table)
    say(console, "Meals are those of an episode. Tokens and cost are totals.", "dim")


def _place(row: _Row) -> tuple[Any, ...]:
    """Mixed tables of one company stay together, in the order of the rarest agent's place."""
    titles = [model.title for model in row.job.config.models]
    company = company_of(titles)
    agents = [numeric_order(title) for title in company]
    place = titles.index(company[0])
    return numeric_order(row.job.condition), agents, place, numeric_order(row.name)
