"""The table that a sweep ends with: a row for each agent and condition, over tasks and seeds."""

import math
import re
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from generators.digest import digest
from leaderboard.conditions import condition_order
from leaderboard.metrics.intervals import Runs
from leaderboard.metrics.metric import Metric
from leaderboard.text import one_line, printable
from runner.config.grammar import written
from runner.config.schema import SWEEP_KEYS
from runner.console import say
from runner.models.billing import summed
from runner.store.flags import is_flagged
from runner.store.result import Result
from runner.text import dollars

_LONGEST_VALUE = 32
_DECIMALS = {"points": 0, "number": 1, "usd": 4}

_Key = tuple[str, str, frozenset[tuple[str, str]], bool]
"""A row's agent, condition and settings, and whether its runs are flagged."""


@dataclass
class _Row:
    runs: Counter[str] = field(default_factory=Counter)
    """By task."""
    values: dict[Metric, Runs] = field(default_factory=lambda: defaultdict(Runs))
    errors: int = 0
    filtered: int = 0
    """Of the errors."""
    cost: float | None = 0.0


class MeansSummary:
    def __init__(self, metrics: Sequence[Metric]) -> None:
        self._metrics = [metric for metric in metrics if metric.headline]
        self._rows: dict[_Key, _Row] = defaultdict(_Row)

    def settings(self, config: Any) -> Mapping[str, Any]:
        """Whatever may tell apart the rows of one agent and condition."""
        return dict(flat(config.model_dump(exclude={"task", "seed", "repeat", *SWEEP_KEYS})))

    def add(self, job: Any, result: Result) -> None:
        settings = frozenset((key, str(value)) for key, value in self.settings(job.config).items())
        row = self._rows[job.agent, job.condition, settings, is_flagged(result)]
        if result.status != "ok":
            row.errors += 1
            row.filtered += result.cause == "filtered"
            return
        row.runs[job.config.task] += 1
        for metric in self._metrics:
            row.values[metric].add(job.config.task, job.config.seed, metric.of(dict(result)))
        row.cost = summed([row.cost, result.metrics.get("total_cost_usd")])

    def print(self, console: Console) -> None:
        rows = self._rows.values()
        metrics = [m for m in self._metrics if any(row.values[m].sample() for row in rows)]
        titles = (metric.title for metric in metrics)
        table = new_table(
            console, "agent and condition", "tasks", "runs", *titles, "errors", "cost"
        )
        for key in sorted(self._rows, key=_place):
            row = self._rows[key]
            errors = f"{row.errors:,}" + f"\n{row.filtered:,} filtered" * bool(row.filtered)
            samples = ((metric, row.values[metric].sample()) for metric in metrics)
            table.add_row(
                Text(printable(self._label(key))),
                f"{len(row.runs):,}",
                f"{row.runs.total():,}",
                *(cell(m, *m.mean(sample)[:3]) if sample else "-" for m, sample in samples),
                Text(errors, "red" if row.errors else "dim"),
                dollars(row.cost) if row.runs else "-",
            )
        console.print(table)
        say(console, "Below each mean is its 95% interval: over tasks, or one task's seeds.", "dim")
        if any(row.errors for row in rows):
            say(console, "Runs in error are in no mean, and not counted under runs.", "dim")

    def _label(self, key: _Key) -> str:
        agent, condition, settings, flagged = key
        alike = [other for *name, other, _ in self._rows if name == [agent, condition]]
        special = sorted(settings - frozenset.intersection(*alike))
        words = [condition, *(f"{name}={value}" for name, value in special)]
        return f"{agent}\n{' '.join(words)}" + " (flagged)" * flagged


def new_table(console: Console, first: str, *titles: str) -> Table:
    """Its headings are no wider than an interval, so that it fits 80 columns."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True, show_edge=False)
    if console.width < 20 + 10 * len(titles):
        table.padding = 0
    table.add_column(first, overflow="fold")
    for title in titles:
        heading = textwrap.fill(re.sub(r"\b(\w{7})(?=\w{3})", r"\1- ", title.lower()), 9)
        table.add_column(Text(heading), justify="right", no_wrap=True)
    return table


def cell(
    metric: Metric, mean: float, low: float = math.nan, high: float = math.nan, *, finer: int = 0
) -> Text:
    """`finer` is how many more decimals the mean gets than its interval."""
    decimals, between = _DECIMALS.get(metric.style, 2), " to " if low < 0 else "–"
    below = "" if math.isnan(low) else f"{low:.{decimals}f}{between}{high:.{decimals}f}"
    return Text.assemble(f"{mean:.{decimals + finer}f}\n", (below, "dim"))


def as_typed(values: Mapping[str, Any]) -> list[str]:
    """As overrides. A long value is cut, and a short hash then tells it from others."""

    def short(value: Any) -> str:
        text = one_line(" ".join(written(value).split()))
        if len(text) <= _LONGEST_VALUE:
            return text
        return f"{text[: _LONGEST_VALUE - 12].lstrip(chr(39))}…{digest(value)[:4]}"

    return [f"{key}={short(value)}" for key, value in values.items()]


def flat(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in values.items():
        if isinstance(value, Mapping):
            yield from flat(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def _place(key: _Key) -> tuple[Any, ...]:
    agent, condition, settings, flagged = key
    return agent, condition_order(condition), sorted(settings), flagged
