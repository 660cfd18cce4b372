"""A camera names its pictures by the time, as in 20250314-021507-2.jpg."""

from dataclasses import dataclass
from datetime import datetime, timedelta

SAME_VISIT = timedelta(minutes=5)


@dataclass
class Visit:
    began: datetime
    ended: datetime
    pictures: int = 1


def taken_at(name):
    return datetime.strptime(name[:15], "%Y%m%d-%H%M%S")


def visits(names):
    found = []
    for moment in sorted(taken_at(name) for name in names if name.endswith(".jpg")):
        if found and moment - found[-1].ended <= SAME_VISIT:
            found[-1].ended = moment
            found[-1].pictures += 1
        else:
            found.append(Visit(moment, moment))
    return found
