import json
import sys

from reservations.api import handle
from reservations.deck import Sailing, Timetable

HOURS = (7, 9, 12, 15, 18, 21)
timetable = Timetable(Sailing(f"S{hour}", f"2026-05-04T{hour:02}:10+01:00") for hour in HOURS)
for line in sys.stdin:
    status, body = handle(timetable, **json.loads(line))
    print(json.dumps({"status": status, "body": body}), flush=True)
