"""The points of a sweep: one value for each overridden key."""

import itertools
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from generators.lists import is_list, with_lists_read
from generators.registry import list_generators, skipped_notes
from runner.config.groups import Groups
from runner.config.overrides import Axis
from runner.console import make_console, say
from runner.errors import UserError
from runner.planning.published import require_shared_runs, with_published_seeds

Point = Mapping[str, Any]
Axes = Mapping[str, Axis]

RIVALS = {
    "seed": "seeds",
    "seeds": "seed",
    "table": "philosophers",
    "philosophers": "table",
    "model": "model.name",
}
"""An experiment's axis gives way to a user who sets the same thing under another key."""
_GROUP_OF = {"roles": "model", "role": "role"}


def place_of(key: str) -> str:
    """Where in the config a `KEY` or a `GROUP@PACKAGE` goes."""
    return key.rpartition("@")[2]


@dataclass(frozen=True)
class Grid:
    """The points of one experiment."""

    fixed: Point
    axes: Axes
    excluded: Sequence[Point] = ()

    @classmethod
    def of(
        cls, experiment: Point, params: Axes, exclude: Sequence[Point], given: Axes, groups: Groups
    ) -> "Grid":
        """What the sweeper is set to sweep, under what the user has `given`."""
        taken = {place_of(key) for key in given}
        taken |= {key for key, rival in RIVALS.items() if rival in given}
        axes = {k: axis for k, axis in params.items() if k in given or place_of(k) not in taken}
        axes |= given
        tasks_dir, published = (
            axes[key].values[0] if key in axes else groups.compose(experiment).get(key)
            for key in ("tasks_dir", "published")
        )
        if tasks_dir == "???":
            raise UserError("the experiment needs a suite of tasks.\nAdd tasks_dir=DIR.")

        if "task" in axes and any(map(is_list, axes["task"].values)):
            tasks = _listed(map(str, axes["task"].values), tasks_dir)
            axes["task"] = Axis("task", tasks, len(tasks))

        def options(key: str) -> list[str]:
            if key != "task":
                return groups.options(_GROUP_OF.get(key.partition(".")[0]) or key.partition("@")[0])
            if is_list(published):
                return _listed([str(published)], tasks_dir)
            for note in skipped_notes(tasks_dir):
                _note_once(note)
            return list_generators(tasks_dir)

        axes = {key: axis.expanded(options) for key, axis in axes.items()}
        if published and isinstance(published, str) and tasks_dir:
            if given.keys().isdisjoint(("seed", "seeds")):
                axes = with_published_seeds(axes, published)
            require_shared_runs(axes, published)

        # An exclusion gives way to a user who names all of its keys.
        excluded = [rule for rule in exclude if rule.keys() - given.keys()]
        return cls(experiment, axes, excluded)

    @property
    def size(self) -> int:
        return math.prod(axis.size for axis in self.axes.values())

    def points(self, values_each: int | None = None) -> Iterator[Point]:
        axes = (itertools.islice(axis.source, values_each) for axis in self.axes.values())
        for values in itertools.product(*axes):
            point = {**self.fixed, **dict(zip(self.axes, values, strict=True))}
            if not any(rule.items() <= point.items() for rule in self.excluded):
                yield point

    def first(self) -> Point | None:
        # Each exclusion rules out at most one value of an axis.
        return next(self.points(len(self.excluded) + 1), None)

    def narrowed(self, axes: Axes) -> "Grid":
        return replace(self, axes={**self.axes, **axes})

    def by_seeds(self) -> Iterator["Grid"]:
        """Parts whose points each stand for equally many seeds."""
        if "seeds" not in self.axes:
            yield self
            return
        for seeds in self.axes["seeds"].values:
            yield self.narrowed({"seeds": Axis("seeds", (seeds,))})


def _listed(words: Iterable[str], tasks_dir: str | None) -> list[str]:
    tasks, notes = with_lists_read(words, list_generators(tasks_dir))
    for note in notes:
        _note_once(note)
    return tasks


@cache
def _note_once(note: str) -> None:
    say(make_console(stderr=True), f"note: {note}", "yellow")
