"""Measures the informed guess on many tasks, and prints it."""

import json
import sys
from collections.abc import Sequence

from generators.checks.container import reusing
from generators.guessing import GuessScores, informed_guess
from generators.task import Task
from leaderboard.metrics.intervals import Mean, Runs, wilson
from runner import sandbox

_TITLES = {"informed": "Informed guess", "with_details": "When told the hidden details"}


def measure(tasks: Sequence[Task], seeds: Sequence[int], *, as_json: bool) -> None:
    sandbox.require_docker()
    scores: dict[str, list[GuessScores]] = {}
    with reusing(sandbox.grading_sandbox) as factory:
        for done, task in enumerate(tasks, 1):
            own = scores[task.task_id] = [informed_guess(task, seed, factory) for seed in seeds]
            informed, told = (mean.value for mean in means({task.task_id: own}).values())
            line = f"[{done}/{len(tasks)}] {task.task_id} {informed:.2f}, with details {told:.2f}"
            print(line, file=sys.stderr if as_json else sys.stdout, flush=True)
    print(_as_json(scores, seeds) if as_json else _as_text(scores))


def means(scores: dict[str, list[GuessScores]]) -> dict[str, Mean]:
    """With the interval that a team's score gets."""
    runs = {name: Runs() for name in GuessScores._fields}
    for task_id, by_seed in scores.items():
        for place, guess in enumerate(by_seed):
            for name, score in guess._asdict().items():
                runs[name].add(task_id, place, score)
    return {name: wilson(own.sample(), (0, 1)) for name, own in runs.items()}


def _as_text(scores: dict[str, list[GuessScores]]) -> str:
    return "\n".join(
        f"{_TITLES[name]} (scripted): {mean:.2f}, 95% interval {low:.2f} to {high:.2f}"
        for name, (mean, low, high, _) in means(scores).items()
    )


def _as_json(scores: dict[str, list[GuessScores]], seeds: Sequence[int]) -> str:
    report = {
        "label": "scripted",
        "seeds": seeds,
        "means": {name: mean._asdict() for name, mean in means(scores).items()},
        "tasks": {task_id: [s._asdict() for s in own] for task_id, own in scores.items()},
    }
    return json.dumps(report, indent=2)
