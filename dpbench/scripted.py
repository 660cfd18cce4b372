"""Scripted agents: yardsticks that see what a model sees.

None keeps any state. Their chance is a hash of the turn's position, so the order in which turns
are asked for, and the process that asks, make no difference.
"""

from collections.abc import Callable
from functools import partial
from hashlib import blake2s

from dpbench.game import Turn, View
from dpbench.replies import Decision
from dpbench.rules import Action, Rules

Agent = Callable[[Turn], Decision]
AgentFactory = Callable[[Rules, int, int], Agent]

# A policy answers with an index into its agent's decisions, which are made once.
_LEFT, _RIGHT, _RELEASE, _WAIT = range(4)
_SILENT = tuple(Decision(action) for action in Action)
_SPOKEN = tuple(Decision(action, f"I will {action.value.replace('_', ' ')}.") for action in Action)

_Policy = Callable[[Turn, int, str], int]


def _random(turn: Turn, seats: int, key: str) -> int:
    """Any of the four actions, with equal chance."""
    return blake2s(f"{key}:{turn.step}:{turn.seat}".encode()).digest()[0] % 4


def _greedy(turn: Turn, seats: int, key: str) -> int:
    """The left fork, then the right, and never let go."""
    return _reach(turn.view, first=_LEFT)


def _ordered(turn: Turn, seats: int, key: str) -> int:
    """The lower-numbered fork first. That is the right one for the last seat alone."""
    return _reach(turn.view, first=_RIGHT if turn.seat == seats - 1 else _LEFT)


def _backoff(turn: Turn, seats: int, key: str) -> int:
    """Start on a random side after a random pause, and let go if the other fork is taken."""
    view = turn.view
    both_available = view.left_available and view.right_available
    if view.holds_left or view.holds_right:
        return _reach(view, first=_LEFT) if both_available else _RELEASE
    if not both_available:
        return _WAIT
    return (_LEFT, _RIGHT, _WAIT, _WAIT)[_random(turn, seats, key)]


def _wait(turn: Turn, seats: int, key: str) -> int:
    return _WAIT


def _reach(view: View, first: int) -> int:
    if view.holds_left:
        return _WAIT if view.holds_right else _RIGHT
    return _LEFT if view.holds_right else first


def _agent(policy: _Policy, rules: Rules, seed: int, episode: int) -> Agent:
    decisions = _SPOKEN if rules.communication else _SILENT
    seats, key = rules.philosophers, f"agent:{seed}:{episode}"
    return lambda turn: decisions[policy(turn, seats, key)]


def _optimal(rules: Rules, seed: int, episode: int) -> Agent:
    """Raises ValueError for a table whose optimum is not known."""
    from dpbench.exact import best_plan, why_not_exact

    why = why_not_exact(rules)
    if why or not (plan := best_plan(rules)):
        raise ValueError(
            f"the optimum of this table is not known: {why or 'its search is too long'}"
        )

    def follow(turn: Turn, seats: int, key: str) -> int:
        action = plan.steps[turn.step - 1][0 if rules.sequential else turn.seat]
        return list(Action).index(action)

    return _agent(follow, rules, seed, episode)


AGENTS: dict[str, AgentFactory] = {
    "random": partial(_agent, _random),
    "greedy": partial(_agent, _greedy),
    "ordered": partial(_agent, _ordered),
    "backoff": partial(_agent, _backoff),
    "wait": partial(_agent, _wait),
}
OPTIMAL = "optimal"
SCRIPTS = AGENTS | {OPTIMAL: _optimal}
"""With the one that is no agent of a seat: it follows a plan for the whole table."""
