import re
from dataclasses import dataclass


class FeedError(ValueError):
    """The signalling feed has sent something that we cannot show."""


@dataclass(frozen=True)
class Train:
    number: int
    departs: int
    to: str
    platform: str
    delay: int = 0  # Minutes.
    cancelled: bool = False

    @property
    def expected(self):
        return self.departs + 60 * self.delay


def seconds(clock):
    if not re.fullmatch(r"\d\d:[0-5]\d:[0-5]\d", clock):
        raise FeedError(f"not a time: {clock!r}")
    hour, minute, second = map(int, clock.split(":"))
    return 3600 * hour + 60 * minute + second


def read_feed(entries):
    """A later entry for a train replaces an earlier one."""
    trains = {}
    for entry in entries:
        train = Train(**entry | {"departs": seconds(entry["departs"])})
        if not re.fullmatch(r"\d{1,2}[A-D]?", train.platform):
            raise FeedError(f"train {train.number} has the platform {train.platform!r}")
        if not 0 <= train.delay < 600:
            raise FeedError(f"train {train.number} has a delay of {train.delay}")
        trains[train.number] = train
    return list(trains.values())
