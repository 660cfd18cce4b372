"""What a study needs of each benchmark. One that is not built in needs no code here."""

from leaderboard.study.benchmarks.base import Analysis
from leaderboard.study.benchmarks.table import TableAnalysis
from leaderboard.study.benchmarks.team import TeamAnalysis

__all__ = ["Analysis", "analysis_of"]

_BUILT_IN = {kind.name: kind() for kind in (TeamAnalysis, TableAnalysis)}
_ANY = Analysis()


def analysis_of(benchmark: str) -> Analysis:
    return _BUILT_IN.get(benchmark, _ANY)
