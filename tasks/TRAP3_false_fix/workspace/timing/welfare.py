"""Runners who may be in trouble out on the loop."""

from itertools import pairwise
from statistics import median

from timing.laps import lap_times

RECENT_LAPS = 5
PATIENCE = 3


def overdue(event, reads, now, resting=()):
    """Bibs gone for several times their usual lap, the longest gone first."""
    gone = {}
    for bib in event.runners.keys() - set(resting):
        times = [0, *lap_times(event, reads, bib)]
        recent = [after - before for before, after in pairwise(times)][-RECENT_LAPS:]
        if recent and now - times[-1] > PATIENCE * median(recent):
            gone[bib] = now - times[-1]
    return sorted(gone, key=lambda bib: (-gone[bib], bib))
