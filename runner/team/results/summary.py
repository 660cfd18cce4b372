"""The table that a TeamBench sweep ends with. It keeps sums, so a sweep may be of any size."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, cast

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from dpbench.intervals import wilson
from runner.console import say
from runner.store.flags import is_flagged
from runner.store.result import Result
from runner.team.identity import team_content
from runner.team.job import TeamJob
from runner.text import dollars, printable

_METRICS = {"pass": "pass rate", "partial_score": "partial score", "workspace_score": "workspace"}
_ORDER = (
    "oracle",
    "oracle_matched",
    "restricted",
    "team_no_plan",
    "team_no_verify",
    "relay",
    "full",
)

_Settings = frozenset[tuple[str, str]]
_Key = tuple[str, str, _Settings, bool]
"""A row's agent, condition and settings, and whether its runs are flagged."""


@dataclass
class _Row:
    runs: Counter[str] = field(default_factory=Counter)
    """By task, as are the sums."""
    sums: dict[str, dict[str, float]] = field(
        default_factory=lambda: {metric: defaultdict(float) for metric in _METRICS}
    )
    errors: int = 0
    filtered: int = 0
    """Of the errors."""
    cost: float | None = 0.0

    def cell(self, metric: str) -> Text:
        if not self.runs:
            return Text("-")
        mean = fmean(total / self.runs[task] for task, total in self.sums[metric].items())
        # Runs of one task are alike, so they count as one, unless that is the only task.
        units = len(self.runs) if len(self.runs) > 1 else self.runs.total()
        low, high, _ = wilson(cast(int, min(mean, 1) * units), units)
        return Text.assemble(f"{mean:.2f}", (f"\n{low:.2f}–{high:.2f}", "dim"))


class TeamSummary:
    def __init__(self) -> None:
        self._rows: dict[_Key, _Row] = defaultdict(_Row)

    def add(self, job: TeamJob, result: Result) -> None:
        row = self._rows[job.agent, job.condition, _settings(job), is_flagged(result)]
        if result.status != "ok":
            row.errors += 1
            row.filtered += result.cause == "filtered"
            return
        row.runs[job.config.task] += 1
        for metric, sums in row.sums.items():
            sums[job.config.task] += result.metrics[metric]
        cost = result.metrics["total_cost_usd"]
        row.cost = None if cost is None or row.cost is None else row.cost + cost

    def print(self, console: Console) -> None:
        table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True, show_edge=False)
        table.add_column("agent and condition", overflow="fold")
        for heading in ("tasks", "runs", *_METRICS.values(), "errors", "cost"):
            table.add_column(heading.replace(" ", "\n"), justify="right", no_wrap=True)
        for key in sorted(self._rows, key=_place):
            agent, condition, settings, flagged = key
            alike = [other for *name, other, _ in self._rows if name == [agent, condition]]
            special = sorted(settings - frozenset.intersection(*alike))
            label = " ".join([condition, *(f"{name}={value}" for name, value in special)])
            label += " (flagged)" * flagged
            row = self._rows[key]
            errors = f"{row.errors:,}" + f"\n{row.filtered:,} filtered" * bool(row.filtered)
            table.add_row(
                Text(printable(f"{agent}\n{label}")),
                f"{len(row.runs):,}",
                f"{row.runs.total():,}",
                *(row.cell(metric) for metric in _METRICS),
                Text(errors, "red" if row.errors else "dim"),
                dollars(row.cost) if row.runs else "-",
            )
        console.print(table)
        say(console, "Below each mean is its 95% interval: over tasks, or one task's runs.", "dim")
        if any(row.errors for row in self._rows.values()):
            say(console, "Runs in error are in no mean, and not counted under runs.", "dim")


def _place(key: _Key) -> tuple[Any, ...]:
    agent, condition, settings, flagged = key
    return agent, (*_ORDER, condition).index(condition), condition, sorted(settings), flagged


def _settings(job: TeamJob) -> _Settings:
    """Whatever may tell apart the rows of one agent and condition."""
    config = job.config
    groups = {"team": team_content(config)["team"]}
    groups |= {f"role.{name}": dict(config.role[name]) for name in config.roster.members}
    for seat, model in config.seated.items():
        is_shared = all(other == model for other in config.models)
        groups["model" if is_shared else f"roles.{seat}"] = dict(model)
    pairs = {(f"{group}.{k}", str(v)) for group, one in groups.items() for k, v in one.items()}
    return frozenset({*pairs, ("tasks_dir", str(config.tasks_dir))})
