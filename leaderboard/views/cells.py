"""What a table or a chart is made of. Nothing here knows a markup language."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from statistics import mode
from typing import Any, Self

from leaderboard.metrics.metric import Style


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float
    n: int
    style: Style = "score"
    worst: float = math.nan
    best: float = math.nan
    note: str = ""

    @classmethod
    def of(cls, row: Mapping[Any, Any] | None, style: Style) -> Self | None:
        if row is None or math.isnan(row["value"]):
            return None
        extras = {key: row[key] for key in ("worst", "best", "note") if key in row}
        return cls(row["value"], row["low"], row["high"], int(row["n"]), style, **extras)

    @classmethod
    def exact(cls, value: float, style: Style) -> Self:
        """A figure that was computed, and so has no sample."""
        return cls(value, math.nan, math.nan, 0, style)

    @property
    def text(self) -> str:
        return number(self.value, self.style)

    @property
    def has_interval(self) -> bool:
        return not math.isnan(self.low)

    @property
    def interval(self) -> str:
        if not self.has_interval:
            return "no interval" if self.n else "exact"
        return self._range(self.low, self.high)

    @property
    def with_errors(self) -> str:
        """What the figure would be if the runs in error came out at their worst or best."""
        is_moved = abs(self.best - self.worst) > 1e-12
        return self._range(self.worst, self.best) if is_moved else ""

    def _range(self, *ends: float) -> str:
        low, high = (number(end, self.style).removesuffix("%") for end in sorted(ends))
        return f"[{low}, {high}]"


@dataclass(frozen=True)
class Label:
    """An entry's name, with the slug of its page and what a reader must know of it."""

    text: str
    slug: str = ""
    tags: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.text} ({'; '.join(self.tags)})" if self.tags else self.text


@dataclass(frozen=True)
class Level:
    index: int
    name: str

    def __str__(self) -> str:
        return self.name


Cell = Estimate | Label | Level | str | int | None


@dataclass
class Table:
    name: str
    """Ours, and safe in a file's name."""
    title: str
    caption: str
    columns: Sequence[str]
    rows: list[list[Cell]]

    def without_empty_columns(self) -> "Table":
        kept = [i for i in range(len(self.columns)) if any(r[i] is not None for r in self.rows)]
        rows = [[row[i] for i in kept] for row in self.rows]
        return Table(self.name, self.title, self.caption, [self.columns[i] for i in kept], rows)

    @cached_property
    def estimates(self) -> list[Estimate]:
        return [cell for row in self.rows for cell in row if isinstance(cell, Estimate)]

    @cached_property
    def usual_n(self) -> int | None:
        """The caption states it once, and a cell shows any other."""
        return mode(estimate.n for estimate in self.estimates) if self.estimates else None


@dataclass(frozen=True)
class Bar:
    label: str
    estimate: Estimate
    tone: str = "full"
    """A condition or a kind of agent, which picks the colour."""


@dataclass
class Bars:
    """Panels of bars on one scale from 0 to `top`."""

    name: str
    title: str
    caption: str
    panels: list[tuple[Label, list[Bar]]]
    top: float = 1


@dataclass
class Scatter:
    name: str
    title: str
    caption: str
    axes: tuple[str, str]
    points: list[tuple[Label, Estimate, Estimate]] = field(default_factory=list)


@dataclass
class TaskMap:
    name: str
    title: str
    conditions: list[str]
    tasks: dict[str, list[tuple[str, list[float]]]]
    """By category: each task with its score in each condition, NaN where it has none."""


Item = Table | Bars | Scatter | TaskMap


def named(item: Item, prefix: str, subject: str = "", statement: str = "") -> Item:
    """For a file of its own, where no page around it says what it is of."""
    title = f"{item.title}: {subject}" if subject else item.title
    item = replace(item, name=f"{prefix}_{item.name}", title=title)
    if isinstance(item, Table | Bars):
        item.caption = f"{item.caption} {statement}".strip()
    return item


def number(value: float, style: Style) -> str:
    match style:
        case "percent":
            return f"{value:.1%}"
        case "points":
            return f"{value:.1f}%"
        case "signed":
            return f"{value:+z.3f}"
        case "number":
            return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.1f}"
        case "usd":
            return f"${value:,.2f}" if value >= 1 or value == 0 else f"${value:.4f}"
    return f"{value:z.3f}"
