"""Signs that a reader, a beacon or a register has gone wrong."""

import sys
from itertools import pairwise

from ridership.extract import extract
from ridership.join import group_by


def silent_devices(sources):
    for device, rows in (("card reader", sources.taps), ("beacon", sources.departures)):
        heard = {(row["vessel"], row["at"].date()) for row in rows}
        worked = {(duty["vessel"], duty["start"].date()) for duty in sources.duties}
        for vessel, day in sorted(worked - heard):
            yield f"{day}: nothing from the {device} of vessel {vessel}"


def backward_duties(sources):
    for duty in sources.duties:
        if duty["end"] <= duty["start"]:
            yield f"{duty['start']}: a duty of vessel {duty['vessel']} ends before it starts"


def clashing_passes(sources):
    for card, passes in group_by(sources.passes, "card").items():
        for earlier, later in pairwise(sorted(passes, key=lambda row: row["first_day"])):
            if later["first_day"] <= earlier["last_day"]:
                yield f"{later['first_day']}: card {card} has two passes"


def warnings(sources):
    return [*silent_devices(sources), *backward_duties(sources), *clashing_passes(sources)]


if __name__ == "__main__":
    print("\n".join(warnings(extract(sys.argv[1]))) or "all is well")
