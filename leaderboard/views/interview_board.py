"""The ranking and the curves of the models that had one answerer."""

from collections.abc import Iterator
from dataclasses import replace

from leaderboard.conditions import ORACLE, in_order
from leaderboard.entries import SUITE, TeamEntry
from leaderboard.interview import ASKER, RANKED, RANKED_QUESTIONS, TASKS, allowance_of
from leaderboard.metrics.metric import COST
from leaderboard.metrics.team import every_metric
from leaderboard.stats.interview import (
    SCORE,
    InterviewBoard,
    board_part,
    interviews,
    why_unranked,
)
from leaderboard.stats.team import team_figures
from leaderboard.views.cells import Bar, Bars, Cell, Estimate, Label, Table
from leaderboard.views.held_out import held_out_gap
from leaderboard.views.wording import level_of, numeric_order, rank_text, run_tags, suite_title

_INTERVALS = "95% intervals over tasks (or over the seeds of a single task)."
_BESIDE = ("pass_rate", "unreadable_answers", COST.name)
Figures = dict[tuple[str, str], Estimate | None]
"""By metric and condition."""


class InterviewBoardView:
    def __init__(self, board: InterviewBoard, is_public: bool = True) -> None:
        self.board, self._is_public = board, is_public
        self.title = f"Interview, answered by {board.answerer}"
        self.title += f", on the {suite_title(board.suite).lower()}" * (board.suite != SUITE)
        self._conditions = in_order(name for e in board.entries for name in interviews(e))
        figures = {entry: self._figures_of(entry) for entry in board.entries}

        def standing(entry: TeamEntry) -> tuple[object, ...]:
            score = figures[entry].get((SCORE.name, RANKED))
            return entry not in board.ranks, -score.value if score else 1, numeric_order(entry.name)

        self._figures = {entry: figures[entry] for entry in sorted(figures, key=standing)}

    def rankings(self) -> Iterator[Table]:
        ranked = [entry for entry in self._figures if entry in self.board.ranks]
        yield from self._table(
            "interview_ranking",
            "Ranking",
            f"By the mean score with {RANKED_QUESTIONS} questions, on {len(TASKS)} tasks and seeds "
            "0 to 2. A rank is a range: entries that a paired test cannot tell apart share it.",
            ranked,
        )
        yield from self._table(
            "interview_unranked",
            "Unranked" if self._is_public or ranked else "Scores",
            "Each figure is the mean score over the tasks and seeds that the entry ran.",
            [entry for entry in self._figures if entry not in ranked],
        )

    def overview(self) -> Bars:
        bars = [
            Bar(str(self._label(entry)), score, "full" if entry in self.board.ranks else "grey")
            for entry, own in self._figures.items()
            if (score := own.get((SCORE.name, RANKED)))
        ]
        heading = Label(f"Score with {RANKED_QUESTIONS} questions: {self.title}")
        return Bars("interview", self.title, _INTERVALS, [(heading, bars)] if bars else [])

    def curves(self) -> Bars:
        panels = []
        for entry, own in self._figures.items():
            scores = {name: own.get((SCORE.name, name)) for name in [*self._conditions, ORACLE]}
            tones = {name: ORACLE if name == ORACLE else "full" for name in scores}
            bars = [Bar(_heading(n), score, tones[n]) for n, score in scores.items() if score]
            panels += [(self._label(entry), bars)] * bool(bars)
        caption = f"The Oracle is the same model with the spec. {_INTERVALS}"
        return Bars("interview_curves", "Score by allowance", caption, panels)

    def _figures_of(self, entry: TeamEntry) -> Figures:
        found: Figures = {}
        for name in [*interviews(entry), ORACLE]:
            if len((part := board_part(entry, name, entry in self.board.ranks)).runs):
                wanted = (SCORE.name, *_BESIDE) if name == RANKED else (SCORE.name,)
                for row in team_figures(part, (), metrics=wanted).to_dict("records"):
                    style = every_metric()[row["metric"]].style
                    found[row["metric"], name] = Estimate.of(row, style)
        return found

    def _label(self, entry: TeamEntry) -> Label:
        """By the Executor alone, since the board names the answerer."""
        own = replace(entry, title=entry.models[ASKER]["title"])
        own.runs = entry.runs[entry.runs["condition"].isin([*self._conditions, ORACLE])]
        is_short = self._is_public and why_unranked(entry).startswith("incomplete")
        counts = run_tags(own.errors, own.filtered, own.cut_replies)
        return Label(own.name, entry.slug, ("incomplete",) * is_short + counts)

    def _table(
        self, name: str, title: str, caption: str, entries: list[TeamEntry]
    ) -> Iterator[Table]:
        shown = {(SCORE.name, name): _heading(name) for name in [*self._conditions, ORACLE]}
        shown |= {(name, RANKED): every_metric()[name].title for name in _BESIDE}
        rows: list[list[Cell]] = [
            [
                rank_text(self.board.ranks.get(entry)),
                self._label(entry),
                *map(self._figures[entry].get, shown),
                level_of(entry) if self._is_public else None,
                held_out_gap(entry.record, SCORE.name, RANKED),
            ]
            for entry in entries
        ]
        columns = ["Rank", "Executor", *shown.values(), "Verified", "Held-out gap"]
        if RANKED in self._conditions:
            caption += f" The figures after the scores are of a run with {_heading(RANKED)}."
        if rows:
            table = Table(name, title, f"{caption} {_INTERVALS}", columns, rows)
            yield table.without_empty_columns()


def _heading(condition: str) -> str:
    return "Oracle" if condition == ORACLE else f"{allowance_of(condition)} questions"
