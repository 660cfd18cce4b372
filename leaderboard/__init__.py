"""From stored runs to statistics, submissions, a site and paper tables."""

from leaderboard.entries import Entry, TableEntry, TeamEntry
from leaderboard.errors import LeaderboardError
from leaderboard.loading import load
from leaderboard.stats.comparing import compare
from leaderboard.stats.paired import role_effects
from leaderboard.stats.rankings import rankings
from leaderboard.stats.table import table_effects, table_figures
from leaderboard.stats.team import coverage, task_scores, team_figures

__all__ = [
    "Entry",
    "LeaderboardError",
    "TableEntry",
    "TeamEntry",
    "compare",
    "coverage",
    "load",
    "rankings",
    "role_effects",
    "table_effects",
    "table_figures",
    "task_scores",
    "team_figures",
]
