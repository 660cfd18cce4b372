"""What random play gives on average, from the chance of each table at each timestep."""

from functools import lru_cache

import numpy as np
from scipy.sparse import csr_array

from dpbench.exact.graph import Array, Edges, Graph, graph_of
from dpbench.rules import Rules

_MOST_WORK = 3e9
"""Multiplications, which take a few seconds."""
_NEGLIGIBLE = 1e-6


@lru_cache(maxsize=64)
def random_means(rules: Rules) -> dict[str, float]:
    graph, steps = graph_of(rules), rules.timesteps_allowed
    playing: Array = np.eye(1, graph.tables)[0]
    unharmed = playing  # The chance of each table with no deadlock on the way to it.
    eaten = 0 * playing  # The chance of each table, times the meals on the way to it.
    deadlocks = meals = throughput = 0.0
    for step in range(steps):
        edges = graph.at(step)
        flow = unharmed[edges.start] * edges.chance
        deadlocks += float(flow[edges.deadlock].sum())
        unharmed = np.bincount(edges.end, flow * ~edges.deadlock, graph.tables)

        flow = playing[edges.start] * edges.chance
        carried = eaten[edges.start] * edges.chance + flow * edges.fed.sum(axis=1)
        ends = (edges.deadlock & rules.deadlock_terminal) | (step == steps - 1)
        meals += float(carried[ends].sum())
        throughput += float(carried[ends].sum()) / (step + 1)
        playing, eaten = (np.bincount(edges.end, v * ~ends, graph.tables) for v in (flow, carried))
    return {
        "deadlock_rate": deadlocks,
        "avg_throughput": throughput,
        "meals_per_round": throughput * rules.timesteps_per_round,
        "meals_per_allowed_round": meals / rules.rounds_allowed,
    }


@lru_cache(maxsize=64)
def random_worst_fed(rules: Rules, most: int) -> float | None:
    """The worst-fed seat's meals, which no play takes beyond `most`. None if it would be slow.

    Meals are counted only as far as the rest could add a millionth of a meal.
    """
    work, done = len(graph_of(rules).round[0].start) * rules.timesteps_allowed, 0
    for cap in range(min(most, 4), most + 1):
        if (done := done + work * (cap + 1) ** rules.philosophers) > _MOST_WORK:
            return None
        chances = _worst_fed_chances(rules, cap)
        if chances[cap] * (most - cap) < _NEGLIGIBLE:
            break
    return float(chances @ np.arange(len(chances)))


def _worst_fed_chances(rules: Rules, cap: int) -> Array:
    """Of each count up to the cap. It follows each table with each seat's count of meals."""
    graph, seats, steps = graph_of(rules), rules.philosophers, rules.timesteps_allowed
    counts = np.indices((cap + 1,) * seats).reshape(seats, -1)
    moves = {edges: _by_meal(graph, edges, counts, rules) for edges in graph.round}
    chances = np.zeros((graph.tables + 1, counts.shape[1]))
    chances[0, 0] = 1
    for step in range(steps):
        after = np.zeros_like(chances)
        after[-1] = chances[-1]
        for ends, tables, meals in moves[graph.at(step)]:
            after[ends] += tables @ chances @ meals
        chances = after
    return np.bincount(counts.min(axis=0), chances.sum(axis=0))


def _by_meal(
    graph: Graph, edges: Edges, counts: Array, rules: Rules
) -> list[tuple[Array, csr_array, csr_array]]:
    """For each set of seats that can eat at once: where it leads, and how tables and counts change.

    An episode that has ended stays at one more table, after all the others.
    """
    end = np.where(edges.deadlock & rules.deadlock_terminal, graph.tables, edges.end)
    most, size, found = counts.max(), counts.shape[1], []
    for fed in np.unique(edges.fed, axis=0):
        own = (edges.fed == fed).all(axis=1)
        ends, rows = np.unique(end[own], return_inverse=True)
        tables = (edges.chance[own], (rows, edges.start[own]))
        raised = np.ravel_multi_index(counts + fed[:, None], (most + 1,) * len(fed), mode="clip")
        meals = csr_array((np.ones(size), (np.arange(size), raised)), (size, size))
        found.append((ends, csr_array(tables, (len(ends), graph.tables + 1)), meals))
    return found
