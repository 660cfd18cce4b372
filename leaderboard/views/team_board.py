"""The tables and charts that put TeamBench entries side by side."""

from collections.abc import Iterator, Mapping

import pandas as pd

from generators.info import DIFFICULTIES
from leaderboard.conditions import FULL
from leaderboard.entries import TeamEntry
from leaderboard.metrics.metric import COST
from leaderboard.metrics.team import METRICS, every_metric
from leaderboard.stats.boards import TEAM_SCORE, TeamBoard, public_part, why_unranked
from leaderboard.stats.paired import role_effects, tested
from leaderboard.views.cells import Bar, Bars, Cell, Estimate, Label, Scatter, Table
from leaderboard.views.held_out import held_out_gap
from leaderboard.views.team_entry import INTERVALS, TeamView
from leaderboard.views.wording import (
    FLAGGED,
    group_title,
    level_of,
    numeric_order,
    protocol_statement,
    rank_text,
    run_tags,
    suite_title,
)

_RANKED_TEAMWORK = ("tni", "planning_value", "verification_value")


class TeamBoardView:
    def __init__(
        self, board: TeamBoard, views: Mapping[TeamEntry, TeamView], is_public: bool = True
    ) -> None:
        self.board, self._is_public = board, is_public
        self.title = suite_title(board.suite)
        clean = [entry for entry in board.entries if not entry.flags]
        self.statements = sorted(set(map(protocol_statement, board.ranks or clean)))
        parts = {e: public_part(e) if is_public else e for e in board.entries}
        own = {e: views[e] if part is e else TeamView(part, ()) for e, part in parts.items()}

        def standing(entry: TeamEntry) -> tuple[bool, float]:
            figure = own[entry].get(own[entry].headline, FULL)
            return entry not in board.ranks, -figure.value if figure else 1

        by_name = sorted(own, key=lambda entry: numeric_order(entry.name))
        self._views = {
            e: own[e] for e in (sorted(own, key=standing) if board.ranks or is_public else by_name)
        }

    def rankings(self) -> Iterator[Table]:
        return self._ranked() if self._is_public else self._side_by_side()

    def _side_by_side(self) -> Iterator[Table]:
        caption = "The figures are the full team's, over the tasks and seeds that it ran."
        caption += " A rank is by pass rate on seeds 0 to 2." * bool(self.board.ranks)
        clean = [entry for entry in self._views if not entry.flags]
        yield from self._table("results", "Models and teams", caption, clean)
        yield from self._table("flagged", "Flagged", FLAGGED, [e for e in self._views if e.flags])

    def _ranked(self) -> Iterator[Table]:
        ranked = [entry for entry in self._views if entry in self.board.ranks]
        others = [entry for entry in self._views if entry not in self.board.ranks]
        yield from self._table(
            "ranking",
            "Ranking",
            "By the full team's pass rate on seeds 0 to 2. A rank is a range: entries that a "
            "paired test cannot tell apart share it.",
            ranked,
        )
        yield from self._table(
            "incomplete",
            "Incomplete, and so unranked",
            "These lack some task, seed or condition, so their figures are over other tasks.",
            [entry for entry in others if entry.kind == "model" and not entry.flags],
        )
        yield from self._table(
            "flagged", "Flagged, and so unranked", FLAGGED, [e for e in others if e.flags]
        )
        yield from self._table(
            "yardsticks",
            "Yardsticks, unranked",
            "Scripts, recordings and published figures. None is a result of a live model here.",
            [entry for entry in others if entry.kind != "model" and not entry.flags],
        )

    def overview(self) -> Bars:
        metric = next(iter(self._views.values())).headline
        bars = [
            Bar(str(self._label(entry)), figure, "full" if entry in self.board.ranks else "grey")
            for entry, view in self._views.items()
            if (figure := view.get(metric, FULL))
        ]
        heading = Label(f"{every_metric()[metric].title} of the full team: {self.title}")
        return Bars("overview", self.title, INTERVALS, [(heading, bars)] if bars else [])

    def conditions_chart(self) -> Bars:
        metric = next(iter(self._views.values())).headline
        panels = [
            (self._label(e), bars) for e, v in self._views.items() if (bars := v.bars(metric))
        ]
        return Bars("conditions", f"{every_metric()[metric].title} by condition", INTERVALS, panels)

    def cost_chart(self) -> Scatter:
        points = [
            (self._label(entry), cost, rate)
            for entry, view in self._views.items()
            if (cost := view.get(COST.name, FULL)) and (rate := view.get(TEAM_SCORE.name, FULL))
        ]
        if not self._is_public and not any(cost.value for _, cost, _ in points):
            points = []
        caption = f"The full team. An entry whose price is not known is left out. {INTERVALS}"
        return Scatter(
            "cost", "Score against cost", caption, (COST.title, TEAM_SCORE.title), points
        )

    def roles(self) -> Table:
        effects: dict[tuple[Cell, ...], dict[str, Cell]] = {}
        for row in role_effects(list(self._views), ()).to_dict("records"):
            names = row["role"].capitalize(), row["model"], row["baseline"], row["pairs"]
            effects.setdefault(names, {})[row["metric"]] = Estimate.of(row, "signed")
        rows = [[*names, *(own.get(m.name) for m in tested())] for names, own in effects.items()]
        columns = ["Role", "Model", "In place of", "Pairs of teams", *(m.title for m in tested())]
        caption = (
            "The change in the full team's result, over the pairs of teams that differ in that "
            "role alone. Paired by instance, with 95% bootstrap intervals over tasks."
        )
        return Table("roles", "Each role's effect", caption, columns, rows)

    def distribution(self) -> Table:
        tasks = pd.concat([entry.tasks for entry in self._views])
        return task_distribution(tasks[~tasks.index.duplicated()], "The tasks that were run.")

    def _label(self, entry: TeamEntry) -> Label:
        is_short = self._is_public and why_unranked(entry).startswith("incomplete")
        counts = run_tags(entry.errors, entry.filtered, entry.cut_replies)
        return Label(entry.name, entry.slug, ("incomplete",) * is_short + counts)

    def _table(
        self, name: str, title: str, caption: str, entries: list[TeamEntry]
    ) -> Iterator[Table]:
        shown = {metric.name: FULL for metric in METRICS if metric.headline}
        shown |= dict.fromkeys(_RANKED_TEAMWORK, "") | {COST.name: FULL}
        rows: list[list[Cell]] = [
            [
                rank_text(self.board.ranks.get(entry)),
                self._label(entry),
                *(self._views[entry].get(*figure) for figure in shown.items()),
                level_of(entry) if self._is_public else None,
                held_out_gap(entry.record, TEAM_SCORE.name, FULL),
            ]
            for entry in entries
        ]
        columns = ["Rank", "Model or team", *(every_metric()[name].title for name in shown)]
        columns += ["Verified", "Held-out gap"]
        if rows:
            yield Table(
                name, title, f"{caption} {INTERVALS}", columns, rows
            ).without_empty_columns()


def task_distribution(tasks: pd.DataFrame, caption: str) -> Table:
    found = tasks["difficulty"].dropna().unique().tolist()
    levels = sorted(found, key=lambda name: (*DIFFICULTIES, name).index(name))
    groups = {group_title(str(name)): own for name, own in tasks.groupby("category")}
    rows: list[list[Cell]] = [
        [title, *(int((own["difficulty"] == level).sum()) for level in levels), len(own)]
        for title, own in [*sorted(groups.items()), ("All", tasks)]
    ]
    columns = ["Category", *(level.capitalize() for level in levels), "Tasks"]
    caption += " A task's difficulty is its author's estimate."
    return Table("task_distribution", "Task distribution", caption, columns, rows)
