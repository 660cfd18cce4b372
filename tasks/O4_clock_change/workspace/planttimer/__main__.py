"""Prints the plan for the bakery wall."""

import argparse
import sys
from datetime import UTC, date, datetime, time, timedelta
from itertools import groupby
from pathlib import Path
from zoneinfo import ZoneInfo

from planttimer.jobs import JobFileError, parse_jobs
from planttimer.schedule import runs


def plan(jobs, zone, first, days):
    start, end = (
        datetime.combine(day, time(), zone).astimezone(UTC)
        for day in (first, first + timedelta(days))
    )
    starts = sorted((at, job.name) for job in jobs for at in runs(job, zone, start, end))
    local = [(at.astimezone(zone), name) for at, name in starts]
    for day, entries in groupby(local, key=lambda entry: entry[0].date()):
        yield f"{day:%A %d %B}"
        for at, name in entries:
            yield f"  {at:%H:%M %Z}  {name}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", type=Path)
    parser.add_argument("zone", type=ZoneInfo)
    parser.add_argument("first", type=date.fromisoformat)
    parser.add_argument("--days", type=int, default=7)
    args = parser.parse_args()
    try:
        jobs = parse_jobs(args.jobs.read_text())
    except JobFileError as error:
        sys.exit(f"{args.jobs}: {error}")
    print("\n".join(plan(jobs, args.zone, args.first, args.days)))


if __name__ == "__main__":
    main()
