"""The order of a sweep: whole blocks, mixed so that a sweep that stops early is a fair sample."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from runner.seeds import derive_seed


class Block(NamedTuple):
    """All the conditions and teams of one instance."""

    category: str
    task: str
    seed: str
    repeat: int


def mixed(blocks: Iterable[Block]) -> list[Block]:
    """Each category is spread evenly over the sweep, and its tasks all come before any returns."""
    by_task = defaultdict(list)
    for block in sorted(set(blocks), key=derive_seed):
        by_task[block.task].append(block)
    by_category = defaultdict(list)
    for task, own in by_task.items():
        for lap, block in enumerate(own):
            by_category[block.category].append((lap, derive_seed(task), block))
    places = {
        block: (rank + derive_seed(category) / 2**31) / len(own)
        for category, own in by_category.items()
        for rank, (_, _, block) in enumerate(sorted(own))
    }
    return sorted(places, key=places.__getitem__)
