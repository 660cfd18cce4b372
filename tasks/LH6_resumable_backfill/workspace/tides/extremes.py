from statistics import fmean


def turns(readings):
    """High and low waters as (kind, minute, level). Gaps are passed over."""
    known = [reading for reading in readings if reading.level is not None]
    found = []
    for before, reading, after in zip(known, known[1:], known[2:]):
        if before.level < reading.level >= after.level:
            found.append(("high", reading.minute, reading.level))
        elif before.level > reading.level <= after.level:
            found.append(("low", reading.minute, reading.level))
    return found


def mean_high_water(archive, gauge, year):
    """None until that year has levels."""
    highs = [
        level
        for name, day in archive.days()
        if name == gauge and day.year == year
        for kind, _, level in turns(archive.read(gauge, day))
        if kind == "high"
    ]
    return round(fmean(highs)) if highs else None
