"""Grading stored work again, with no model and no run folder."""

from pathlib import Path

import yaml

from runner.config.seeds import seed_value
from runner.errors import UserError
from runner.resources import data_dir
from runner.team.config import TeamCondition, TeamSettings
from runner.team.tasks.suite import Score, Suite
from runner.team.tasks.work import Work
from runner.text import suggest


def regrade(
    task_id: str,
    seed: int | str,
    condition_name: str,
    work: Work,
    tasks_dir: str | Path | None = None,
    *,
    team: TeamSettings | None = None,
) -> Score:
    """The `score.json` that this `work.json` earns. `team` names other software, if any."""
    team = team or TeamSettings()
    conditions = built_in_conditions()
    if condition_name not in conditions:
        hint = suggest(condition_name, conditions)
        raise UserError(f"there is no team condition {condition_name}.\n{hint}")
    problem = Suite(tasks_dir).source(task_id).problem(seed_value(seed), team, None)
    return problem.grade(work, conditions[condition_name].attested_by is not None, team)


def built_in_conditions() -> dict[str, TeamCondition]:
    paths = sorted((data_dir("conf") / "condition").glob("*.yaml"))
    found = (yaml.safe_load(path.read_bytes()) for path in paths)
    return {one["name"]: TeamCondition(**one) for one in found if one["benchmark"] == "teambench"}
