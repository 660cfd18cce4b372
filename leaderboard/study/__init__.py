"""Runs as a study of the keys that were swept. docs/analysis.md is the manual."""

from leaderboard.study.defaults import default_plots, overview
from leaderboard.study.differences import differences
from leaderboard.study.plots import Plot, draw
from leaderboard.study.sources import load_study, study_of
from leaderboard.study.study import Study
from leaderboard.study.tidy import episodes, runs

__all__ = [
    "Plot",
    "Study",
    "default_plots",
    "differences",
    "draw",
    "episodes",
    "load_study",
    "overview",
    "runs",
    "study_of",
]
