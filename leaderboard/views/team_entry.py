"""The tables and charts of one TeamBench entry."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import Any

import pandas as pd

from generators.info import DIFFICULTIES
from leaderboard.conditions import in_order
from leaderboard.entries import TeamEntry
from leaderboard.metrics import team
from leaderboard.metrics.metric import Metric
from leaderboard.stats.blocks import blocks_of
from leaderboard.stats.bootstrap import ALL, GROUPINGS, Group
from leaderboard.stats.team import coverage, task_scores, team_figures
from leaderboard.views.cells import Bar, Bars, Cell, Estimate, Label, Table, TaskMap
from leaderboard.views.published import beside_published
from leaderboard.views.wording import condition_title, group_title, run_tags

INTERVALS = "95% intervals over tasks (or over the seeds of a single task), on complete blocks."
_ABOUT_THE_FLOOR = " The untouched floor is what the workspace scores with no work done."


class TeamView:
    def __init__(self, entry: TeamEntry, by: Sequence[str] = GROUPINGS) -> None:
        self.entry = entry
        self._by_role = team.role_metrics(entry.runs.columns)
        self.metrics = team.every_metric() | {m.name: m for m in chain(*self._by_role.values())}
        # The original's summary holds no passes, and its result files no workspace scores.
        has = entry.runs.notna().any() | (entry.kind != "published")
        self.headline = "pass_rate" if has["pass_rate"] else "workspace_score"
        self.score = "workspace_score" if has["workspace_score"] else "partial_score"
        self._suffix = "_partial" * (self.score == "partial_score")
        wanted = self.headline, f"tni{self._suffix}"
        grouped = [team_figures(entry, by, metrics=wanted)] if by else []
        self.figures = pd.concat([team_figures(entry, ()), *grouped])
        self.conditions = in_order(entry.runs["condition"])
        keys = zip(*(self.figures[k] for k in ("by", "group", "metric", "condition")), strict=True)
        self._places = {key: place for place, key in enumerate(keys)}
        self._columns = {name: column.to_numpy() for name, column in self.figures.items()}

    def get(self, metric: str, condition: str = "", group: Group = ALL) -> Estimate | None:
        """A figure that compares conditions is on the score that the entry has."""
        return self._get(metric + self._suffix * (not condition), condition, group)

    def _get(self, metric: str, condition: str = "", group: Group = ALL) -> Estimate | None:
        if (place := self._places.get((*group, metric, condition))) is None:
            return None
        style = (self.metrics.get(metric) or self.metrics[metric.removesuffix("_partial")]).style
        return Estimate.of({k: column[place] for k, column in self._columns.items()}, style)

    def bars(self, metric: str) -> list[Bar]:
        found = ((name, self.get(metric, name)) for name in self.conditions)
        return [Bar(condition_title(name), figure, name) for name, figure in found if figure]

    def conditions_chart(self) -> Bars:
        metrics = ("pass_rate", self.score)
        panels = [(Label(self.metrics[m].title), bars) for m in metrics if (bars := self.bars(m))]
        floors = (self.get(team.FLOOR.name, name) for name in self.conditions)
        if floor := next(filter(None, floors), None):
            panels[-1][1].append(Bar(team.FLOOR.title, floor, "grey"))
        return Bars("conditions", "The conditions", INTERVALS, panels)

    def task_map(self) -> TaskMap:
        tasks: dict[str, list[tuple[str, list[float]]]] = {}
        scores = task_scores(self.entry, self.score)
        values = scores[self.conditions + [team.FLOOR.name] * self._has_floor].to_numpy().tolist()
        for task, category, row in zip(scores.index, scores["category"], values, strict=True):
            tasks.setdefault(group_title(category), []).append((task, row))
        conditions = [*map(condition_title, self.conditions), *[team.FLOOR.title] * self._has_floor]
        return TaskMap(
            "task_map", "Tasks against conditions", conditions, dict(sorted(tasks.items()))
        )

    def tables(self) -> Iterator[Table]:
        first, *scores = (metric for metric in team.METRICS if metric.tested)
        tables = [
            self.teamwork(),
            self._by_condition(
                "scores",
                "Scores",
                "Means over tasks. pass@k is the chance of a pass on one of k seeds of a task."
                + _ABOUT_THE_FLOOR * self._has_floor,
                [first, *team.PASSES, *scores, team.FLOOR],
                with_counts=True,
            ),
            *self.with_errors(),
            *map(self._by_group, GROUPINGS),
            self._by_condition(
                "verdicts",
                "Verdicts against the checks",
                "False accepts are a share of the attested work that fails its checks, and false "
                "rejects of the attested work that passes them. Oracle and Restricted attest "
                "their own work.",
                team.VERDICTS,
            ),
            self._by_condition("failures", "Failure modes", "Shares of runs.", team.FAILURES),
            self._by_condition(
                "usage",
                "Turns, tokens and cost",
                "Means for one run.",
                [metric for metric in team.METRICS if not metric.tested and metric != team.FLOOR],
            ),
            *(
                self._by_condition(
                    f"{metric.name}_by_role", f"{metric.title} by role", "Means for one run.", roles
                )
                for metric, roles in self._by_role.items()
            ),
            self._coverage(),
        ]
        trimmed = (table.without_empty_columns() for table in tables)
        return (table for table in trimmed if len(table.columns) > 1)

    def teamwork(self) -> Table:
        rows: list[list[Cell]] = [
            [metric.title, self._get(metric.name), self._get(f"{metric.name}_partial")]
            for metric in team.TEAMWORK
            if self.get(metric.name)
        ]
        caption = (
            "TNI is (Full - Restricted) / (Oracle - Restricted), from the mean scores. The "
            "published recipe is the mean of each task's ratio, clamped to 2 either way"
        )
        if recipe := self.get("tni_published_recipe"):
            caption += (
                f", over the {recipe.n} of {len(self.entry.tasks)} tasks with a gap of 0.05 or more"
            )
        columns = ["Figure", "On workspace score", "On partial score"]
        table = Table("teamwork", "What teamwork adds", f"{caption}. {INTERVALS}", columns, rows)
        return table.without_empty_columns()

    @property
    def _has_floor(self) -> bool:
        return bool(self.entry.runs[team.FLOOR.name].notna().any())

    def with_errors(self) -> list[Table]:
        """For one of the original's result files."""
        is_theirs = self._suffix and self.entry.suite == "published"
        return [beside_published(self.entry, {})] if is_theirs else []

    @cached_property
    def _counts(self) -> dict[str, Any]:
        return {row["condition"]: row for row in coverage(self.entry).to_dict("records")}

    def _label(self, condition: str) -> Label | str:
        row, title = self._counts[condition], condition_title(condition)
        tags = run_tags(row["errors"], row["filtered"], row["cut_replies"])
        return Label(title, "", tags) if tags else title

    def _by_condition(
        self,
        name: str,
        title: str,
        caption: str,
        metrics: Sequence[Metric],
        with_counts: bool = False,
    ) -> Table:
        label = self._label if with_counts else condition_title
        cells = {c: [self.get(metric.name, c) for metric in metrics] for c in self.conditions}
        rows: list[list[Cell]] = [[label(c), *row] for c, row in cells.items() if any(row)]
        columns = ["Condition", *(metric.title for metric in metrics)]
        return Table(name, title, f"{caption} {INTERVALS}", columns, rows)

    def _by_group(self, grouping: str) -> Table:
        names = self.figures.loc[self.figures["by"] == grouping, "group"].unique()
        order = sorted(names, key=lambda n: ((*DIFFICULTIES, n).index(n), group_title(n)))
        rows: list[list[Cell]] = [
            [
                group_title(name),
                *(self.get(self.headline, c, (grouping, name)) for c in self.conditions),
                self.get("tni", "", (grouping, name)),
            ]
            for name in order
        ]
        columns = [grouping.capitalize(), *map(condition_title, self.conditions), "TNI"]
        caption = f"{self.metrics[self.headline].title} in each condition, and TNI. {INTERVALS}"
        if grouping == "difficulty":
            caption += " A task's difficulty is its author's estimate."
        return Table(f"by_{grouping}", f"By {grouping}", caption, columns, rows)

    def _coverage(self) -> Table:
        counts = {"finished": "Finished", "errors": "In error"}
        rare = {"filtered": "Of those, filtered", "cut_replies": "Cut replies"}
        counts |= {key: title for key, title in rare.items() if getattr(self.entry, key)}
        rows: list[list[Cell]] = [
            [condition_title(name), *(row[key] for key in counts), Estimate.of(row, "percent")]
            for name, row in self._counts.items()
        ]
        whole, every = len(blocks_of(self.entry).cells), len(self.entry.instance_rows[1])
        caption = (
            f"{whole:,} of {every:,} instances are complete blocks. This table counts "
            "every finished run, so its rates may not be compared across conditions."
        )
        columns = ["Condition", *counts.values(), "Pass rate of the finished"]
        return Table("runs", "Runs and errors", caption, columns, rows)
