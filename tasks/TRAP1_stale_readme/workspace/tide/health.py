"""`python3 -m tide.health DOWNLOAD.bin` says which gauges need a visit."""

import sys
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

from tide.frames import FrameError, decode
from tide.stations import load_stations
from tide.stream import split

LOW_BATTERY_MV = 3300
FASTEST_MM_PER_MINUTE = 60


def complaints(frames):
    """What is wrong with one gauge, going by its frames."""
    sound = [frame for frame in frames if frame.intact]
    if len(sound) < 0.9 * len(frames):
        yield "noisy line"
    if any(f.battery_mv is not None and f.battery_mv < LOW_BATTERY_MV for f in sound):
        yield "low battery"
    samples = {sample.at: sample.level_mm for frame in sound for sample in frame.samples}
    levels = sorted((at, mm) for at, mm in samples.items() if mm is not None)
    if len(levels) < 0.8 * len(samples):
        yield "echo often lost: clean the horn"
    for (then, before), (now, after) in pairwise(levels):
        if abs(after - before) * 60 > FASTEST_MM_PER_MINUTE * (now - then):
            yield "level jumps: a boat may be moored under the gauge"
            break


def main(path):
    stations, by_station = load_stations(), defaultdict(list)
    for raw in split(Path(path).read_bytes()):
        try:
            frame = decode(raw, stations)
        except FrameError:
            continue
        by_station[frame.station].append(frame)
    for number, station in stations.items():
        found = list(complaints(by_station[number])) if by_station[number] else ["silent"]
        print(f"{station.name}: {'; '.join(found) or 'ok'}")


if __name__ == "__main__":
    main(sys.argv[1])
