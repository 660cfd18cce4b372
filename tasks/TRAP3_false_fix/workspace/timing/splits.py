"""The split sheet on a finisher's certificate."""

from itertools import pairwise
from math import ceil

MILESTONES_M = {"marathon": 42195, "100 km": 100000, "100 miles": 160934}


def clock(seconds):
    return f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"


def milestones(times, lap_m):
    """A distance is reached at the end of the lap in which it falls."""
    laps = {name: ceil(metres / lap_m) for name, metres in MILESTONES_M.items()}
    return {name: times[lap - 1] for name, lap in laps.items() if lap <= len(times)}


def sheet(times, lap_m):
    if not times:
        return ["No laps completed"]
    laps = [after - before for before, after in pairwise([0, *times])]
    lines = [f"Fastest lap {clock(min(laps))}, on lap {laps.index(min(laps)) + 1}"]
    lines += [f"{name} in {clock(at)}" for name, at in milestones(times, lap_m).items()]
    return lines
