from datetime import datetime, timezone
from functools import cache
from zoneinfo import ZoneInfo


@cache
def _offset(zone, year):
    return ZoneInfo(zone).utcoffset(datetime(year, 1, 1))


def to_utc(clock, zone):
    return (clock - _offset(zone, clock.year)).replace(tzinfo=timezone.utc)


def stamp(moment):
    return moment.strftime("%Y-%m-%dT%H:%M:%SZ")
