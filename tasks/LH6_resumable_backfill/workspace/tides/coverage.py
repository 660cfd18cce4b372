"""How much of the archive has levels: python3 -m tides.coverage FOLDER"""

import sys
from collections import Counter, defaultdict

from tides.archive import Archive
from tides.disk import FolderDisk


def condition(archive, gauge, day):
    try:
        sensed = [reading for reading in archive.read(gauge, day) if reading.raw is not None]
    except ValueError:
        return "unreadable"
    missing = sum(reading.level is None for reading in sensed)
    if missing == 0:
        return "complete"
    return "without levels" if missing == len(sensed) else "partial"


def coverage(archive):
    """For each gauge and year, the number of days in each condition."""
    years = defaultdict(Counter)
    for gauge, day in archive.days():
        years[gauge, day.year][condition(archive, gauge, day)] += 1
    return dict(years)


if __name__ == "__main__":
    for (gauge, year), counts in coverage(Archive(FolderDisk(sys.argv[1]))).items():
        print(gauge, year, ", ".join(f"{days} {name}" for name, days in counts.items()))
