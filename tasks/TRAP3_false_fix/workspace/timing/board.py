"""The leader board by the finish line."""

from collections import Counter
from dataclasses import dataclass

from timing.laps import lap_times
from timing.splits import clock


@dataclass(frozen=True)
class Row:
    bib: int
    category: str
    category_place: int
    laps: int
    last_at: int


def standings(event, reads):
    """Most laps first. Of runners on the same lap, whoever got there first leads."""
    times = {bib: lap_times(event, reads, bib) for bib in event.runners}
    order = sorted(times, key=lambda bib: (-len(times[bib]), times[bib][-1:], bib))
    rows, placed = [], Counter()
    for bib in order:
        category = event.runners[bib].category
        placed[category] += 1
        rows.append(Row(bib, category, placed[category], len(times[bib]), max(times[bib], default=0)))
    return rows


def render(event, reads):
    lines = ["pos  bib  cat      laps       km  last seen"]
    for place, row in enumerate(standings(event, reads), 1):
        category = f"{row.category}/{row.category_place}"
        km = row.laps * event.lap_m / 1000
        lines.append(f"{place:3} {row.bib:4}  {category:8} {row.laps:4} {km:8.2f}  {clock(row.last_at)}")
    return "\n".join(lines)
