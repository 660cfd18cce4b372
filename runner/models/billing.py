"""What a run's folder says that its calls have cost."""

import math
from collections.abc import Iterable, Iterator
from pathlib import Path

from leaderboard.folders import DISCARDED, JOURNAL
from runner.config.schema import ModelConfig
from runner.models.base import Reply
from runner.models.prices import cost_of, price_of
from runner.store.journal import Position, read_entries


def billed_replies(folder: Path) -> Iterator[tuple[Position, Reply]]:
    """Every try that a live model was asked for, played or not, and each once."""
    played = {}
    for entry in read_entries(folder / JOURNAL, containing=b'"text"'):
        if "text" in entry and "source" not in entry:
            played[frozenset(entry["position"].items())] = entry.get("tries_before", 0)
            yield entry["position"], Reply.from_entry(entry)
    for entry in read_entries(folder / DISCARDED):
        number = entry["position"].pop("try")
        # The last one is in both files if a later start has accepted it.
        if number < played.get(frozenset(entry["position"].items()), math.inf):
            yield entry["position"], Reply.from_entry(entry)


def total_cost(replies: Iterable[Reply], model: ModelConfig) -> float | None:
    price = price_of(model)
    return summed(cost_of(reply, price) for reply in replies)


def summed(costs: Iterable[float | None]) -> float | None:
    """Unknown as soon as one is: a partial sum would pass for the whole."""
    every = list(costs)
    known = [cost for cost in every if cost is not None]
    return round(math.fsum(known), 12) if len(known) == len(every) else None
