"""The best that a table can do when one planner moves every seat."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from dpbench.exact.graph import Array, essentials, graph_of
from dpbench.rules import Action, Rules

_MOST_POSITIONS = 100_000


class Plan(NamedTuple):
    steps: tuple[tuple[Action, ...], ...]
    """For each timestep, the actions of the seats that act in it."""
    meals: tuple[int, ...]
    most_meals: int
    """That any play gives, however it shares them."""


class _TooHardError(Exception):
    """The search could neither find a plan nor rule one out in time."""


def best_plan(rules: Rules) -> Plan | None:
    """The most meals for the worst-fed seat, and then the most in all. It never deadlocks.

    None if the search was given up, since a plan that is not proved best is no yardstick.
    """
    return _best_plan(essentials(rules))


@lru_cache(maxsize=64)
def _best_plan(rules: Rules) -> Plan | None:
    search, seats = _Search(rules), rules.philosophers
    most = int(search.most[0][0, -1])
    try:
        each = next(n for n in range(most // seats, -1, -1) if search.path(n, n * seats))
        path = next(filter(None, (search.path(each, total) for total in range(most, -1, -1))))
    except _TooHardError:
        return None
    taken = [(search.graph.at(step), edge) for step, edge in enumerate(path)]
    meals = np.sum([edges.fed[edge] for edges, edge in taken], axis=0)
    return Plan(tuple(edges.actions[edge] for edges, edge in taken), tuple(meals.tolist()), most)


class _Search:
    """Depth first. A position is dropped once any group of seats is owed more than it could eat."""

    def __init__(self, rules: Rules) -> None:
        self.graph, self._seats = graph_of(rules), rules.philosophers
        self._groups = np.array([*product((0, 1), repeat=self._seats)], np.int16).T
        self.most = [np.zeros((self.graph.tables, 2**self._seats), np.int16)]
        """By timestep, table and group of seats, the meals still to be had. The last has all."""
        gains = {edges: (edges.fed @ self._groups).astype(np.int16) for edges in self.graph.round}
        for edges in map(self.graph.at, reversed(range(rules.timesteps_allowed))):
            meals = gains[edges] + self.most[0][edges.end]
            meals[edges.deadlock] = 0
            firsts = np.searchsorted(edges.start, range(self.graph.tables))
            self.most.insert(0, np.maximum.reduceat(meals, firsts))
        self._failed: set[tuple[int, int, bytes, int]] = set()

    def path(self, each: int, total: int) -> list[int] | None:
        """An edge for each timestep, which give so many meals to each seat and in all."""
        return self._from(0, 0, np.full(self._seats, each), total)

    def _from(self, step: int, table: int, owed: Array, total: int) -> list[int] | None:
        if step == len(self.most) - 1:
            return []
        if (position := (step, table, owed.tobytes(), total)) in self._failed:
            return None
        if len(self._failed) > _MOST_POSITIONS:
            raise _TooHardError
        edges = self.graph.at(step)
        ways = np.arange(*np.searchsorted(edges.start, [table, table + 1]))
        ways = ways[~edges.deadlock[ways]]
        still = np.maximum(owed - edges.fed[ways], 0)
        rest = np.maximum(total - edges.fed[ways].sum(axis=1), still.sum(axis=1))
        most = self.most[step + 1][edges.end[ways]]
        spare = most - still @ self._groups
        open_ways = np.flatnonzero((spare.min(axis=1) >= 0) & (most[:, -1] >= rest))
        for way in sorted(open_ways, key=lambda way: -spare[way].sum()):
            edge = int(ways[way])
            found = self._from(step + 1, int(edges.end[edge]), still[way], int(rest[way]))
            if found is not None:
                return [edge, *found]
        self._failed.add(position)
        return None
