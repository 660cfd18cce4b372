"""Grading stored work again, with no model and no run folder."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from runner.config.seeds import seed_value
from runner.errors import UserError
from runner.team.config import TeamSettings
from runner.team.definitions import built_in
from runner.team.tasks.source import Score
from runner.team.tasks.suite import Suite
from runner.team.tasks.work import Work


def regrade(
    task_id: str,
    seed: int | str,
    condition_name: str | Mapping[str, Any],
    work: Work,
    tasks_dir: str | Path | None = None,
    *,
    team: TeamSettings | None = None,
) -> Score:
    """The `score.json` that this `work.json` earns. `team` names other software, if any.

    For a condition of your own, give its definition in place of its name.
    """
    if isinstance(condition_name, Mapping):
        attester = condition_name["attested_by"]
    elif roster := built_in(condition_name):
        attester = roster.condition.attested_by
    else:
        raise UserError(
            f"there is no team condition {condition_name} built in.\n"
            "Pass its definition, which is `condition` in the run's config.yaml."
        )
    team = team or TeamSettings()
    problem = Suite(tasks_dir).source(task_id).problem(seed_value(seed), team, None)
    return problem.grade(work, attester is not None, team)
