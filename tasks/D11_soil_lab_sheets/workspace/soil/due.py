"""Which fields to sample next. The assurance scheme wants each tested every four years."""

import sys
from datetime import date, timedelta
from pathlib import Path

from soil.sheet import clean

USUAL = timedelta(days=4 * 365)
AFTER_LIMING = timedelta(days=2 * 365)
SOUR = 6.0


def due(samples, today):
    latest = {sample["field"]: sample for sample in sorted(samples, key=lambda sample: sample["date"])}
    found = []
    for field, sample in latest.items():
        sour = sample["ph"] is not None and sample["ph"] < SOUR
        deadline = date.fromisoformat(sample["date"]) + (AFTER_LIMING if sour else USUAL)
        if deadline <= today:
            found.append((deadline, field))
    return sorted(found)


if __name__ == "__main__":
    day, *paths = sys.argv[1:]
    everything = [sample for path in paths for sample in clean(Path(path).read_bytes())["samples"]]
    for deadline, field in due(everything, date.fromisoformat(day)):
        print(f"{field}: due since {deadline}")
