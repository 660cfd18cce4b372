from dataclasses import dataclass
from decimal import Decimal

ADULT, CHILD, PER_DM = Decimal("8.35"), Decimal("4.10"), Decimal("0.55")
WAITING_PLACES = 5


class NoRoom(Exception):
    pass


@dataclass
class Sailing:
    code: str
    departs: str
    status: str = "scheduled"  # Or "withdrawn".
    seats_left: int = 40
    lane_dm_left: int = 400


class Timetable:
    def __init__(self, sailings):
        self.sailings = {sailing.code: sailing for sailing in sailings}
        self.waiting = {}
        self._issued = 0

    def on(self, day):
        return [s for s in self.sailings.values() if s.departs.startswith(day)]

    def reserve(self, sailing, adults, children, lane_dm):
        """The locator, and the fare in pounds. A party that has to wait gets no fare."""
        self._issued += 1
        locator = f"R{self._issued:04}"
        if adults + children <= sailing.seats_left and lane_dm <= sailing.lane_dm_left:
            sailing.seats_left -= adults + children
            sailing.lane_dm_left -= lane_dm
            return locator, adults * ADULT + children * CHILD + lane_dm * PER_DM
        if list(self.waiting.values()).count(sailing.code) >= WAITING_PLACES:
            raise NoRoom
        self.waiting[locator] = sailing.code
        return locator, None
