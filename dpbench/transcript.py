"""Episodes as plain text, for people to read."""

from collections.abc import Iterator
from functools import lru_cache

from dpbench.forks import held_by, seat_name
from dpbench.game import Episode, Step
from dpbench.metrics import fairness
from dpbench.replies import Decision
from dpbench.rules import Rules


def heading(rules: Rules) -> str:
    return (
        f"Dining Philosophers, {rules.condition}: {rules.philosophers} seats, {rules.mode}, "
        f"{'with' if rules.communication else 'no'} communication, "
        f"up to {rules.timesteps_allowed} timesteps"
        f"{', release 0.2' * rules.is_second_release}\n"
    )


def episode_text(episode: Episode, *, thinking: bool = True) -> str:
    lines = [f"=== Episode {episode.number} ==="]
    for step in episode.steps:
        lines += _step_lines(step, thinking)
    return "\n".join([*lines, f"Result: {outcome(episode)}\n"])


def outcome(episode: Episode) -> str:
    """How an episode went, in one line."""
    match episode.deadlock_timesteps:
        case ():
            ending = f"no deadlock in {_counted(episode.timesteps, 'timestep')}"
        case (only,):
            ending = f"deadlock at timestep {only}"
        case (first, *later):
            ending = f"{len(later) + 1} deadlocks, the first at timestep {first}"
    if not any(episode.meals):
        return f"{ending}; nobody ate"
    return (
        f"{ending}; {_counted(sum(episode.meals), 'meal')}, fairness {fairness(episode.meals):.2f}"
    )


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _step_lines(step: Step, thinking: bool) -> Iterator[str]:
    yield f"Timestep {step.number}"
    for number, talk in enumerate(step.talk, 1):
        for seat, decision in enumerate(talk):
            yield f"  {seat_name(seat)} talk round {number}{'' if decision.message else ': silent'}"
            yield from _words(decision, thinking)
    for seat, decision in zip(step.seats, step.decisions, strict=True):
        line = f"  {seat_name(seat)} {decision.action._name_}"  # Quicker than `.name`.
        if decision.invalid:
            line += f" (invalid reply: {decision.invalid})"
        if seat in step.fed:
            line += " (eats)"
        if seat in step.backed_off:
            line += " (loses its fork to backoff)"
        yield line
        if decision.thinking or decision.message:
            yield from _words(decision, thinking)
    yield f"  Forks held: {_forks_held(step.holders)}{'  DEADLOCK' if step.deadlock else ''}"


def _words(decision: Decision, thinking: bool) -> Iterator[str]:
    if thinking and decision.thinking:
        yield f"      thinks: {printable(decision.thinking)}"
    if decision.message:
        yield f"      says: {printable(decision.message)}"


def printable(text: str) -> str:
    """One line, with control characters escaped, that can forge no line and steer no terminal."""
    line = " ".join(text.split())
    if line.isprintable():
        return line
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line)


@lru_cache(maxsize=1024)
def _forks_held(holders: tuple[int | None, ...]) -> str:
    held = []
    for seat in sorted({holder for holder in holders if holder is not None}):
        left, right = held_by(holders, seat)
        held.append(
            f"{seat_name(seat)} {'both' if left and right else 'left' if left else 'right'}"
        )
    return ", ".join(held) or "none"
