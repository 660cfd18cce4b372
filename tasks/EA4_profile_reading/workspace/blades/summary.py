"""Plans the rope crews' days from the report's rows."""

from collections import defaultdict
from dataclasses import dataclass
from math import ceil

REPAIRS_A_DAY = 6
SPARE_ROPE_M = 15


@dataclass(frozen=True)
class Visit:
    turbine: str
    stopped: bool
    days: int
    rope_m: int
    cost: int


def visit(turbine, rows):
    # Moving the ropes to another blade takes the rest of the day.
    by_blade = defaultdict(int)
    for row in rows:
        by_blade[row["blade"]] += 1
    return Visit(
        turbine=turbine,
        stopped=any(row["urgency"] == "stop" for row in rows),
        days=sum(ceil(count / REPAIRS_A_DAY) for count in by_blade.values()),
        rope_m=max(row["rope_m"] for row in rows) + SPARE_ROPE_M,
        cost=sum(row["cost"] for row in rows),
    )


def plan(rows):
    """Stopped turbines first, and of those the quickest to get turning again."""
    work = defaultdict(list)
    for row in rows:
        if row["urgency"] != "watch":
            work[row["turbine"]].append(row)
    visits = [visit(turbine, own) for turbine, own in work.items()]
    return sorted(visits, key=lambda v: (not v.stopped, v.days, v.turbine))


def to_refly(rows):
    return sorted({(row["turbine"], row["blade"]) for row in rows if row["refly"]})
