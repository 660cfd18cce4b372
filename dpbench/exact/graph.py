"""Every table that can arise, and what one timestep can make of it."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dpbench.forks import advance, advance_second_release, held_by, is_deadlocked
from dpbench.rules import Action, Rules

Array = NDArray[Any]
_Table = tuple[tuple[int | None, ...], frozenset[int]]
"""Each fork's holder, and the forks that are loose."""

_MOST_ROUNDS = 100


@dataclass(frozen=True, eq=False)
class Edges:
    """A row for each way in which a timestep can go, in the order of `start`. Table 0 is empty."""

    start: Array
    end: Array
    fed: Array
    """A column for each seat: 1 where it begins a meal."""
    deadlock: Array
    """These end at table 0, as they do where play goes on."""
    chance: Array
    """When every seat acts at random."""
    actions: list[tuple[Action, ...]]
    """One choice of the acting seats that leads there."""


@dataclass(frozen=True, eq=False)
class Graph:
    tables: int
    round: list[Edges]
    """For each timestep of a round."""

    def at(self, step: int) -> Edges:
        """Steps count from 0."""
        return self.round[step % len(self.round)]


def why_not_exact(rules: Rules) -> str:
    """Empty for a table whose yardsticks can be computed."""
    if rules.tie_break != "seat_order" or rules.backoff_threshold:
        return "chance decides its ties or its backoff"
    most = 7 if rules.sequential else 5 if rules.is_second_release else 6
    if rules.philosophers > most:
        return f"it has more than {most} seats"
    return f"it has more than {_MOST_ROUNDS} rounds" * (rules.rounds_allowed > _MOST_ROUNDS)


def essentials(rules: Rules) -> Rules:
    """Without what only changes the prompts, so that such tables share their computation."""
    kept = ("philosophers", "mode", "deadlock_terminal", *["release"] * (not rules.sequential))
    return Rules(**{key: getattr(rules, key) for key in kept}, max_rounds=rules.rounds_allowed)


def graph_of(rules: Rules) -> Graph:
    return _graph(rules.philosophers, rules.sequential, rules.is_second_release)


@lru_cache(maxsize=16)
def _graph(seats: int, is_sequential: bool, is_second_release: bool) -> Graph:
    turns = [[seat] for seat in range(seats)] if is_sequential else [list(range(seats))]
    tables: list[_Table] = [((None,) * seats, frozenset())]
    numbers = {tables[0]: 0}
    rows: list[list[tuple[Any, ...]]] = [[] for _ in turns]
    for start, table in enumerate(tables):  # It grows as new tables are found.
        for acting, own in zip(turns, rows, strict=True):
            chances: Counter[tuple[Any, ...]] = Counter()
            examples: dict[tuple[Any, ...], tuple[Action, ...]] = {}
            for choice in product(*(_choices(table, seat).items() for seat in acting)):
                actions, counts = zip(*choice, strict=True)
                holders, loose = list(table[0]), set(table[1])
                moves = list(zip(acting, actions, strict=True))
                if is_second_release and not is_sequential:
                    fed = advance_second_release(holders, loose, moves)
                else:
                    fed = advance(holders, moves)
                deadlock = acting[-1] == seats - 1 and is_deadlocked(holders)
                after = tables[0] if deadlock else (tuple(holders), frozenset(loose))
                if numbers.setdefault(after, len(tables)) == len(tables):
                    tables.append(after)
                way = numbers[after], frozenset(fed), deadlock
                chances[way] += prod(counts)
                examples.setdefault(way, actions)
            for (end, ate, deadlock), actions in examples.items():
                chance = chances[end, ate, deadlock] / len(Action) ** len(acting)
                meals = [int(seat in ate) for seat in range(seats)]
                own.append((start, end, meals, deadlock, chance, actions))
    return Graph(len(tables), list(map(_edges, rows)))


def _choices(table: _Table, seat: int) -> Counter[Action]:
    """A seat's actions, with those that could change nothing counted as WAIT."""
    left, right = held_by(table[0], seat)
    is_idle = {
        Action.WAIT: True,
        Action.GRAB_LEFT: left and not table[1],
        Action.GRAB_RIGHT: right and not table[1],
        Action.RELEASE: not (left or right),
    }
    return Counter(Action.WAIT if idle else action for action, idle in is_idle.items())


def _edges(rows: list[tuple[Any, ...]]) -> Edges:
    start, end, fed, deadlock, chance, actions = zip(*rows, strict=True)
    arrays = np.array(start), np.array(end), np.array(fed), np.array(deadlock), np.array(chance)
    return Edges(*arrays, list(actions))
