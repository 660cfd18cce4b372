"""The CSV that the pilots' display polls."""

import csv
from datetime import UTC, datetime

SLACK_MM = 10


def trend(before, now):
    if before is None or now is None:
        return ""
    if abs(now - before) <= SLACK_MM:
        return "slack"
    return "flood" if now > before else "ebb"


def series(frames):
    """Each station's levels by time. A gauge resends a frame that was not acknowledged."""
    levels = {}
    for frame in frames:
        if frame.intact:
            by_time = levels.setdefault(frame.station, {})
            by_time.update((sample.at, sample.level_mm) for sample in frame.samples)
    return {station: sorted(by_time.items()) for station, by_time in levels.items()}


def write_csv(frames, stations, out):
    writer = csv.writer(out)
    writer.writerow(["station", "time", "level_m", "trend"])
    for number, levels in sorted(series(frames).items()):
        before = None
        for at, level in levels:
            time = datetime.fromtimestamp(at, UTC).isoformat()
            metres = "" if level is None else f"{level / 1000:.2f}"
            writer.writerow([stations[number].name, time, metres, trend(before, level)])
            before = level
