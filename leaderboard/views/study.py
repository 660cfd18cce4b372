"""All that there is to show of a set of entries."""

from collections.abc import Sequence

from leaderboard.entries import Entry, TableEntry, TeamEntry
from leaderboard.stats.boards import table_boards, team_boards
from leaderboard.views.table import TableBoardView
from leaderboard.views.team_board import TeamBoardView
from leaderboard.views.team_entry import TeamView


class Study:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self.teams = {entry: TeamView(entry) for entry in entries if isinstance(entry, TeamEntry)}
        self.agents = [entry for entry in entries if isinstance(entry, TableEntry)]
        self.team_boards = [TeamBoardView(board, self.teams) for board in team_boards(entries)]
        self.table_boards = [TableBoardView(board) for board in table_boards(entries)]
        titles = [board.title for board in self.team_boards]
        for number, (board, title) in enumerate(zip(self.team_boards, titles, strict=True)):
            if titles.count(title) > 1:
                board.title += f", board {titles[: number + 1].count(title)}"
