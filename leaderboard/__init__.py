"""From stored runs to statistics, submissions, a site and paper tables."""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from leaderboard.comparing import compare, rankings
    from leaderboard.entries import CustomEntry, Entry, TableEntry, TeamEntry
    from leaderboard.errors import LeaderboardError
    from leaderboard.loading import load
    from leaderboard.metrics.metric import Metric
    from leaderboard.stats.custom import custom_figures
    from leaderboard.stats.paired import role_effects
    from leaderboard.stats.table import table_effects, table_figures
    from leaderboard.stats.team import coverage, task_scores, team_figures
    from leaderboard.study import episodes, runs

__all__ = [
    "CustomEntry",
    "Entry",
    "LeaderboardError",
    "Metric",
    "TableEntry",
    "TeamEntry",
    "compare",
    "coverage",
    "custom_figures",
    "episodes",
    "load",
    "rankings",
    "role_effects",
    "runs",
    "table_effects",
    "table_figures",
    "task_scores",
    "team_figures",
]
_HOMES = {
    "entries": ("CustomEntry", "Entry", "TableEntry", "TeamEntry"),
    "errors": ("LeaderboardError",),
    "loading": ("load",),
    "comparing": ("compare", "rankings"),
    "metrics.metric": ("Metric",),
    "stats.paired": ("role_effects",),
    "stats.custom": ("custom_figures",),
    "stats.table": ("table_effects", "table_figures"),
    "stats.team": ("coverage", "task_scores", "team_figures"),
    "study": ("episodes", "runs"),
}


def __getattr__(name: str) -> object:
    """On first use, since a sweep imports parts of this package and must not load pandas."""
    for module, names in _HOMES.items():
        if name in names:
            return getattr(importlib.import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
