"""What a guesser earns who has read a task's folder, but knows neither the spec nor the seed."""

from typing import NamedTuple

from generators.sandbox import SandboxFactory
from generators.task import Task
from generators.timing import grade_in_fair_time


class GuessScores(NamedTuple):
    informed: float
    """The guesser draws the details of `hidden()` as the task does, with dice of its own."""
    with_details: float
    """The same guess at the rules, by one who is told those details."""


def informed_guess(task: Task, seed: int, factory: SandboxFactory) -> GuessScores:
    """The guesser's work is the reference solution for its guess, so it makes no other mistake."""
    instance, rules = task.generate(seed), task.rules.informed_guess(seed)
    guessed = task.generate_with(seed, rules, other_details=True).solved_tree()
    told = task.generate_with(seed, rules).solved_tree()
    score = grade_in_fair_time(instance, guessed, factory).workspace_score
    if told == guessed:
        return GuessScores(score, score)
    return GuessScores(score, grade_in_fair_time(instance, told, factory).workspace_score)
