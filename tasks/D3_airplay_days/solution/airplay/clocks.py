from datetime import datetime, time, timedelta, timezone
from zoneinfo import ZoneInfo

SECOND = timedelta(seconds=1)


def to_utc(clock, zone, previous):
    local = ZoneInfo(zone)
    first, second = (clock.replace(tzinfo=local, fold=n).astimezone(timezone.utc) for n in (0, 1))
    if first > second:  # The clock shows a time that was skipped.
«% if skipped_hour == "at_change" %»
        while second.astimezone(local).replace(tzinfo=None) < clock:
            second += SECOND
«% endif %»
        return «{"old_offset": "first", "at_change": "second", "query": "None"}[skipped_hour]»
    return «"second if previous and first < previous else first" if repeated_hour == "log_order" else repeated_hour»


def parts(start, seconds, zone):
    """(day, start, seconds) for each line of a play."""
    clock = ZoneInfo(«{"station": "zone", "head_office": '"Europe/Lisbon"', "utc": '"UTC"'}[whose_day]»)
    day = (start.astimezone(clock).replace(tzinfo=None) - timedelta(hours=«day_start»)).date()
    next_day = day + timedelta(days=1)
    end = datetime.combine(next_day, time(«day_start»), clock).astimezone(timezone.utc)
    left = (end - start) // SECOND
    if seconds <= left:
        return [(day, start, seconds)]
    return «{
      "start": "[(day, start, seconds)]",
      "split": "[(day, start, left), (next_day, end, seconds - left)]",
      "end": "[(next_day, start, seconds)]",
    }[straddling]»


def stamp(moment):
    return moment.strftime("%Y-%m-%dT%H:%M:%SZ")
