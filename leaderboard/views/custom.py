"""The tables and charts of a benchmark that is not built in."""

import math
from collections.abc import Iterator

from leaderboard.entries import CustomEntry
from leaderboard.metrics.metric import COST, Metric
from leaderboard.stats.custom import CustomBoard, Parts, mean_of
from leaderboard.views.cells import Bar, Bars, Cell, Estimate, Label, Table
from leaderboard.views.wording import level_of, rank_text, run_tags

INTERVALS = "95% intervals over tasks, or over the seeds of a single task."


class CustomBoardView:
    def __init__(self, board: CustomBoard, is_public: bool) -> None:
        self.board, self.label, self._is_public = board, board.label, is_public
        if not is_public:
            self.label = board.label.replace(", board ", ", task set ")
        self._scores = {entry: _figure(part, board.metric) for entry, part in board.parts.items()}
        self._entries = sorted(board.parts, key=self._standing)

    def rankings(self) -> Iterator[Table]:
        board, declared = self.board, (m for entry in self._entries for m in entry.metrics)
        metrics = [m for m in dict.fromkeys(declared) if m.headline or m == COST]
        rows: list[list[Cell]] = [
            [
                rank_text(board.ranks.get(entry)),
                self._label(entry),
                *(_figure(board.parts[entry], metric) for metric in metrics),
                level_of(entry) if self._is_public else None,
            ]
            for entry in self._entries
        ]
        columns = ["Rank", "Agent", *(metric.title for metric in metrics), "Verified"]
        order = (
            f"By {board.metric.title}, where {board.metric.better} is better. Only a live model "
            "with no run in error has a rank. "
        )
        caption = order * bool(board.metric.better) + INTERVALS
        yield Table("ranking", self.label, caption, columns, rows).without_empty_columns()

    def overview(self) -> Bars:
        bars = [
            Bar(str(self._label(entry)), score, "full" if entry in self.board.ranks else "grey")
            for entry in self._entries
            if (score := self._scores[entry])
        ]
        values, (_, top) = [bar.estimate.value for bar in bars], self.board.metric.bounds()
        if not math.isfinite(top):
            highs = (bar.estimate.high for bar in bars if bar.estimate.has_interval)
            top = max([0, *values, *highs])
        heading = Label(f"{self.board.metric.title} in {self.label}")
        panels = [(heading, bars)] if min(values, default=-1) >= 0 else []  # Bars start at 0.
        return Bars("overview", self.label, INTERVALS, panels, top or 1)

    def _standing(self, entry: CustomEntry) -> tuple[bool, float]:
        score, sign = self._scores[entry], self.board.metric.sign
        return entry not in self.board.ranks, -sign * score.value if score else math.inf

    def _label(self, entry: CustomEntry) -> Label:
        return Label(entry.name, entry.slug, _tags(self.board.parts[entry]))


def entry_table(entry: CustomEntry, parts: Parts) -> Table:
    rows: list[list[Cell]] = [
        [Label(label, "", _tags(part)), *(_figure(part, metric) for metric in entry.metrics)]
        for label, part in parts.items()
    ]
    columns = ["Condition", *(metric.title for metric in entry.metrics)]
    table = Table("metrics", "Metrics by condition", INTERVALS, columns, rows)
    return table.without_empty_columns()


def _figure(part: CustomEntry, metric: Metric) -> Estimate | None:
    mean = mean_of(part, metric) if metric in part.metrics else None
    return Estimate(*mean, metric.style) if mean else None


def _tags(part: CustomEntry) -> tuple[str, ...]:
    return run_tags(part.errors, part.filtered, part.cut_replies)
