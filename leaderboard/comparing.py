"""Entries against each other: `compare` and `rankings`."""

from collections.abc import Sequence
from itertools import product

import pandas as pd

from leaderboard.benchmarks import benchmarks_of
from leaderboard.entries import Entry
from leaderboard.errors import LeaderboardError
from leaderboard.stats.significance import holm
from leaderboard.text import one_line

_FIGURE = ["metric", "value", "low", "high", "n"]


def rankings(entries: Sequence[Entry]) -> pd.DataFrame:
    """A row for each ranked entry of each board. Ranks compare only within a board."""
    rows = [
        (one.name, board, entry.name, *rank, *map(figure.get, _FIGURE))
        for one in benchmarks_of(entries)
        for board, entry, rank, figure in one.ranks()
    ]
    columns = ["benchmark", "board", "entry", "best_rank", "worst_rank", *_FIGURE]
    order = ["benchmark", "board", "best_rank", "value"]
    frame = pd.DataFrame(rows, columns=columns)
    return frame.sort_values(order, ascending=[False, False, True, False], ignore_index=True)


def compare(entries: Sequence[Entry], first: str | Entry, second: str | Entry) -> pd.DataFrame:
    """First minus second. `p_holm` is corrected for all of the rows."""
    given = [side for side in (first, second) if isinstance(side, Entry)]
    benchmarks = {one.name: one for one in benchmarks_of([*entries, *given])}
    held = {entry: set(benchmarks[entry.benchmark].conditions(entry)) for entry in entries}
    conditions = {name for names in held.values() for name in names}
    if first == second:
        raise LeaderboardError(f"{first} is named twice.\nName two models or two conditions.")
    if isinstance(first, str) and isinstance(second, str) and {first, second} <= conditions:
        rows = [
            {"benchmark": entry.benchmark} | row
            for entry in entries
            if {first, second} <= held[entry]
            for row in benchmarks[entry.benchmark].between_conditions(entry, first, second)
        ]
    else:
        pairs = product(*(_named(entries, side, conditions) for side in (first, second)))
        rows = [
            {"benchmark": one.benchmark} | row
            for one, other in pairs
            if one.benchmark == other.benchmark
            for row in benchmarks[one.benchmark].between_models(one, other)
        ]
    if not rows:
        raise LeaderboardError(
            f"{first} and {second} have nothing in common to compare.\nRun both on the same "
            "tasks and seeds, with the same suite, task versions, protocol, prompts and rules."
        )
    frame = pd.DataFrame(rows)
    return frame.assign(p_holm=holm(frame["p"].to_numpy()))


def _named(entries: Sequence[Entry], name: str | Entry, conditions: set[str]) -> list[Entry]:
    """At most one entry of each benchmark."""
    if isinstance(name, Entry):
        return [name]
    found = [entry for entry in entries if entry.name == name] or [
        entry for entry in entries if name == entry.title.removesuffix(f" ({entry.kind})")
    ]
    if found and len(found) == len({entry.benchmark for entry in found}):
        return found
    names = one_line("; ".join(sorted({entry.name for entry in found or entries})))
    if found:
        raise LeaderboardError(f"{name} has several entries.\nName one of: {names}")
    raise LeaderboardError(
        f"no model is named {name}.\nName two models ({names}) or two conditions "
        f"({one_line('; '.join(sorted(conditions)))})."
    )
