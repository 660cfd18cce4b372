"""Prints the harbour bulletin for a capture in hex on standard input."""

import sys
from collections import defaultdict
from statistics import fmean

from shore.receiver import receive

SEA_STATES = [(0.5, "smooth"), (1.25, "slight"), (2.5, "moderate"), (4, "rough"), (6, "very rough")]


def sea_state(height_m):
    return next((name for limit, name in SEA_STATES if height_m <= limit), "high")


def bulletin(readings):
    by_buoy = defaultdict(list)
    for reading in readings:
        by_buoy[reading.buoy].append(reading)
    for buoy, heard in sorted(by_buoy.items()):
        highest = max(reading.height_m for reading in heard)
        temps = [reading.temp_c for reading in heard if reading.temp_c is not None]
        water = f"{fmean(temps):.1f} C" if temps else "unknown"
        yield f"Buoy {buoy}: {sea_state(highest)}, {highest:.1f} m, water {water}"


if __name__ == "__main__":
    for line in bulletin(receive(bytes.fromhex(sys.stdin.read()))):
        print(line)
