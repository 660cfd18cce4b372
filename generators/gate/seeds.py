"""Chooses the further seeds on which a task is likeliest to be at fault.

A draw that is wrong on one seed in thirty escapes a handful of seeds that are taken in order.
Drawing parameters is cheap, so the gate looks through many seeds, and runs the telling ones.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from generators.digest import source_files
from generators.primitives import FIRST_NAMES, WORDS
from generators.rules import Values
from generators.task import INTERFACE, Task

SEARCHED = range(500)
_NAMES = {name.lower() for name in WORDS + FIRST_NAMES} - {"elif"}
_TOKEN = re.compile(r"[a-z]+|(?<![\d.])\d+")
_FEW_VALUES = 8  # A number from a short list is a setting, and meets others by design.


class Traits(NamedTuple):
    """What is special about a seed, with the likeliest cause of a fault first."""

    name_clashes: set[str]
    number_clashes: set[str]
    edges: set[str]
    """The rules' values, and the numbers that are at an end of their range."""

    def without(self, other: "Traits") -> "Traits":
        return Traits(*(own - theirs for own, theirs in zip(self, other, strict=True)))


def telling_seeds(task: Task, tried: Sequence[int]) -> Iterator[tuple[int, Traits]]:
    """Each with what no seed before it had, until every trait has been seen."""
    left = _traits(task, [*tried, *SEARCHED])
    for seed in tried:
        left = _after(seed, left)
    while any(left[seed := max(left, key=lambda s: list(map(len, left[s])))]):
        yield seed, left[seed]
        left = _after(seed, left)


def _after(seed: int, traits: dict[int, Traits]) -> dict[int, Traits]:
    return {other: own.without(traits[seed]) for other, own in traits.items()}


def _traits(task: Task, seeds: Sequence[int]) -> dict[int, Traits]:
    files = source_files(task.info.folder, without=["blind", "generator.py", INTERFACE])
    written = {token for _, path in files for token in _tokens(path.read_bytes().decode("latin-1"))}
    drawn = {seed: dict(_leaves(task.params(seed))) for seed in seeds}
    numbers: dict[str, set[float]] = defaultdict(set)
    for leaves in drawn.values():
        for path, value in leaves.items():
            if isinstance(value, int | float):
                numbers[path].add(value)

    def traits(leaves: Values) -> Traits:
        found = Traits(set(), set(), set())
        holders = defaultdict(list)
        for path, value in leaves.items():
            fact, others = f"{path} is {value!r}", numbers.get(path)
            if path.partition("[")[0] in task.rules.options:
                found.edges.add(fact)
            elif isinstance(value, str):
                for name in _tokens(value) & _NAMES:
                    holders[name].append(path)
                    if name in written:
                        found.name_clashes.add(f"{path} has {name!r}, as the task's files do")
            elif others:
                if value in (min(others), max(others)):
                    found.edges.add(fact)
                if len(others) > _FEW_VALUES and str(value) in written:
                    found.number_clashes.add(f"{fact}, which the task's files also hold")
        pairs = (pair for paths in holders.values() for pair in combinations(paths, 2))
        found.name_clashes.update(f"{a} and {b} share a name" for a, b in pairs)
        return found

    return {seed: traits(leaves) for seed, leaves in drawn.items()}


def _leaves(params: Values) -> Iterator[tuple[str, object]]:
    """The parameters, and the items of those that are lists. Tables of data are left out."""
    for name, value in params.items():
        if isinstance(value, list):
            yield from ((f"{name}[{place}]", item) for place, item in enumerate(value))
        else:
            yield name, value


def _tokens(text: str) -> set[str]:
    return set(_TOKEN.findall(text.lower()))
