from dataclasses import dataclass

LITRES_AN_HOUR = 21


@dataclass(frozen=True)
class Season:
    runs: int
    hours: float
    litres: int


def runs(lines):
    """The start and end of each run. A repeated command changes nothing."""
    since = None
    for line in lines:
        seconds, command = line.strip().split(",")
        if command == "start" and since is None:
            since = int(seconds)
        elif command == "stop" and since is not None:
            yield since, int(seconds)
            since = None


def season(lines):
    lengths = [end - start for start, end in runs(lines)]
    hours = sum(lengths) / 3600
    return Season(len(lengths), round(hours, 1), round(hours * LITRES_AN_HOUR))
