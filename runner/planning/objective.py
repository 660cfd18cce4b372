"""The metrics that `objective` names, which a sweeper such as Optuna's searches on."""

from typing import Any

from leaderboard.metrics.metric import Metric
from runner.errors import UserError
from runner.job import Job
from runner.text import suggest


def metrics_of(job: Job[Any]) -> list[Metric]:
    objective = job.config.objective or ()
    known = {metric.name: metric for metric in job.metrics}
    either = {metric.key: metric for metric in job.metrics} | known
    names = [objective] if isinstance(objective, str) else objective
    for name in names:
        if name not in either:
            raise UserError(
                f"objective={name} is no metric of {job.benchmark}.\n{suggest(name, known)}"
            )
    return [either[name] for name in names]
