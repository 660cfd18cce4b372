"""What tells apart the rows of a TeamBench sweep's summary."""

from collections.abc import Mapping
from typing import Any

from leaderboard.metrics.team import METRICS
from runner.summary import MeansSummary
from runner.team.config import TeamConfig
from runner.team.identity import team_content


class TeamSummary(MeansSummary):
    def __init__(self) -> None:
        super().__init__(METRICS)

    def settings(self, config: TeamConfig) -> Mapping[str, Any]:
        """Without those of roles that take no part, since such jobs share their runs."""
        groups = {"team": team_content(config)["team"]}
        groups |= {f"role.{name}": dict(config.role[name]) for name in config.roster.members}
        for seat, model in config.seated.items():
            is_shared = all(other == model for other in config.models)
            groups["model" if is_shared else f"roles.{seat}"] = dict(model)
        pairs = {f"{group}.{k}": value for group, one in groups.items() for k, value in one.items()}
        return pairs | {"tasks_dir": config.tasks_dir}
