"""What became of each group's bookings."""

import sys
from collections import Counter

from quota import logs


def table(folder):
    groups, sessions, months = logs.read(folder)
    hours = Counter()
    for session in sessions:
        hours[session.group, session.outcome] += session.hours
    yield f"{'':<12}" + "".join(f"{outcome:>11}" for outcome in logs.OUTCOMES)
    for group in groups:
        cells = (f"{hours[group.name, outcome]:>11}" for outcome in logs.OUTCOMES)
        yield f"{group.name:<12}" + "".join(cells)
    for month in sorted(months, key=lambda month: month.name):
        booked = sum(session.hours for session in sessions if session.month == month.name)
        yield f"{month.name}: {booked} hours booked, {month.hours_up} with beam"


if __name__ == "__main__":
    try:
        print("\n".join(table(sys.argv[1])))
    except logs.LogError as error:
        sys.exit(f"error: {error}")
