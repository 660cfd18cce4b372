from dataclasses import dataclass


@dataclass(frozen=True)
class Reading:
    minute: int
    raw: int | None
    level: int | None
    flag: str = ""


def parse_line(line):
    """Raises ValueError for a line that is not a reading."""
    minute, raw, level, flag = line.split(",")
    if not 0 <= int(minute) < 1440:
        raise ValueError(f"no such minute: {minute}")
    return Reading(int(minute), int(raw) if raw else None, int(level) if level else None, flag)


def format_line(reading):
    cells = (reading.minute, reading.raw, reading.level, reading.flag)
    return ",".join("" if cell is None else str(cell) for cell in cells)
