"""The rankings of both benchmarks in one frame."""

from collections.abc import Iterator, Sequence

import pandas as pd

from leaderboard.entries import Entry
from leaderboard.stats.boards import TABLE_SCORE, public_part, table_boards, team_boards
from leaderboard.stats.table import sample_figures
from leaderboard.stats.team import team_figures

_FIGURE = ["metric", "value", "low", "high", "n"]


def rankings(entries: Sequence[Entry]) -> pd.DataFrame:
    """A row for each ranked entry of each board. Ranks compare only within a board."""
    columns = ["benchmark", "board", "entry", "best_rank", "worst_rank", *_FIGURE]
    frame = pd.DataFrame(list(_rows(entries)), columns=columns)
    return frame.sort_values(["benchmark", "board", "value"], ascending=False, ignore_index=True)


def _rows(entries: Sequence[Entry]) -> Iterator[tuple[object, ...]]:
    for number, board in enumerate(team_boards(entries), 1):
        for team, rank in board.ranks.items():
            figures = team_figures(public_part(team), ())
            row = figures.query("metric == 'pass_rate' and condition == 'full'").iloc[0]
            yield "teambench", f"{number}: {board.suite}", team.name, *rank, *row[_FIGURE]
    for table in table_boards(entries):
        for agent, rank in table.ranks.items():
            figure = sample_figures(table.samples[agent])[TABLE_SCORE]
            yield "dpbench", table.label, agent.name, *rank, *map(figure.get, _FIGURE)
