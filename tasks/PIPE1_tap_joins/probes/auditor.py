"""Lays out a night's files, and runs the job on them."""

import csv
import tempfile

from ridership.job import run

HEADERS = {
    "taps": "tap,card,vessel,at",
    "vessels": "vessel,name,home_route",
    "duties": "vessel,route,start,end",
    "departures": "vessel,pier,at",
    "passes": "card,class,first_day,last_day",
}


def audit(tables, load_day):
    folder = tempfile.mkdtemp()
    for name, header in HEADERS.items():
        with open(f"{folder}/{name}.csv", "w", newline="") as file:
            csv.writer(file).writerows([header.split(","), *tables[name]])
    return run(folder, load_day)
