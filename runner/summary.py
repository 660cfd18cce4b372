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
from leaderboard.folders.sweeps import numeric_order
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
    typed: list[str] = field(default_factory=list)
    """The overrides that tell it from the other rows of its agent and condition."""
    errors: int = 0
    filtered: int = 0
    """Of the errors."""
    cost: float | None = 0.0


class MeansSummary:
    def __init__(self, metrics: Sequence[Metric]) -> None:
        self._metrics = [metrics[0], *(metric for metric in metrics[1:] if metric.headline)]
        self._rows: dict[_Key, _Row] = defaultdict(_Row)

    def settings(self, config: Any) -> Mapping[str, Any]:
        """Whatever may tell apart the rows of one agent and condition."""
        return dict(flat(config.model_dump(exclude={"task", "seed", "repeat", *SWEEP_KEYS})))

    def condition(self, name: str) -> str:
        return name

    def ranked_by(self, conditions: set[str]) -> Metric:
        return self._metrics[0]

    def add(self, job: Any, result: Result) -> None:
        settings = frozenset((key, str(value)) for key, value in self.settings(job.config).items())
        row = self._rows[job.agent, job.condition, settings, is_flagged(result)]
        row.typed = row.typed or as_typed(swept_values(result))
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
        has_intervals = False
        for key in sorted(self._rows, key=self._place):
            row = self._rows[key]
            errors = f"{row.errors:,}" + f"\n{row.filtered:,} filtered" * bool(row.filtered)
            samples = ((metric, row.values[metric].sample()) for metric in metrics)
            cells = [cell(m, *m.mean(some)[:3]) if some else Text("-") for m, some in samples]
            has_intervals |= any(map(has_interval, cells))
            table.add_row(
                Text(printable(self._label(key))),
                f"{len(row.runs):,}",
                f"{row.runs.total():,}",
                *cells,
                Text(errors, "red" if row.errors else "dim"),
                dollars(row.cost) if row.runs else "-",
            )
        console.print(table)
        if has_intervals:
            say(
                console,
                "Below each mean is its 95% interval: over tasks, or one task's seeds.",
                "dim",
            )
        if (ranking := self.ranked_by({key[1] for key in self._rows})) in metrics:
            say_what_ranks(console, ranking)
        if any(row.errors for row in rows):
            say(console, "Runs in error are in no mean, and not counted under runs.", "dim")

    def _label(self, key: _Key) -> str:
        agent, condition, _, flagged = key
        words = [self.condition(condition), *self._special(key)]
        return f"{agent}\n{' '.join(words)}" + " (flagged)" * flagged

    def _special(self, key: _Key) -> list[str]:
        """Rows may also differ in what nobody typed, such as the settings of two experiments."""
        alike = {other[2]: row.typed for other, row in self._rows.items() if other[:2] == key[:2]}
        if len(set(map(tuple, alike.values()))) == len(alike):
            return self._rows[key].typed
        special = sorted(key[2] - frozenset.intersection(*alike))
        return [f"{name}={_shortened(text)}" for name, text in special]

    def _place(self, key: _Key) -> tuple[Any, ...]:
        return numeric_order(key[0]), condition_order(key[1])[0], numeric_order(self._label(key))


def with_swept_values(result: Result, values: Mapping[str, Any]) -> Result:
    """For a summary, which gets the result and not the sweep."""
    return result.model_copy(update={"details": result.details | {"swept": values}})


def swept_values(result: Result) -> Mapping[str, Any]:
    values: Mapping[str, Any] = result.details.get("swept", {})
    return values


def say_what_ranks(console: Console, metric: Metric) -> None:
    say(console, f"The ranking figure is {metric.title.lower()}.", "dim")


def has_interval(text: Text) -> bool:
    return bool(re.search(r"\n-?\d", text.plain))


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
    return [f"{key}={_shortened(written(value))}" for key, value in values.items()]


def _shortened(text: str) -> str:
    """A hash tells apart two long texts that begin alike."""
    line = one_line(" ".join(text.split()))
    if len(line) <= _LONGEST_VALUE:
        return line
    return f"{line[: _LONGEST_VALUE - 10]}…{digest(text)[:4]}" + "'" * line.startswith("'")


def flat(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in values.items():
        if isinstance(value, Mapping):
            yield from flat(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value
