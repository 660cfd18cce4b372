from datetime import timedelta

STAFFED_WEEKDAYS = (0, 1, 2, 3)
SHUT = ((12, 24), (12, 25), (12, 26), (1, 1))


def is_staffed(day):
    return day.weekday() in STAFFED_WEEKDAYS and (day.month, day.day) not in SHUT


def staffed_days(first):
    """From this day on, without end."""
    day = first
    while True:
        if is_staffed(day):
            yield day
        day += timedelta(days=1)
