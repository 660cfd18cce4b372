from dataclasses import dataclass
from datetime import time

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


class JobFileError(ValueError):
    """The message names the line."""


@dataclass(frozen=True)
class Job:
    name: str
    kind: str
    at: time | None = None
    minutes: int = 0
    day: int = 0
    weekdays: frozenset = frozenset(range(7))


def parse_jobs(text):
    jobs = []
    for number, line in enumerate(text.splitlines(), 1):
        words = line.partition("#")[0].split()
        if not words:
            continue
        try:
            jobs.append(_job(*words))
        except (TypeError, ValueError) as error:
            raise JobFileError(f"line {number}: cannot read {line.strip()!r}") from error
    return jobs


def _job(name, kind, *rest):
    match kind, rest:
        case "daily", [at, *days]:
            return Job(name, kind, time.fromisoformat(at), weekdays=_weekdays(*days))
        case "ready", [at, minutes, *days]:
            length = _within(minutes, 1440)
            return Job(name, kind, time.fromisoformat(at), length, weekdays=_weekdays(*days))
        case "every", [minutes]:
            return Job(name, kind, minutes=_within(minutes, 720))
        case "monthly", [day, at]:
            return Job(name, kind, time.fromisoformat(at), day=_within(day, 31))
    raise ValueError(kind)


def _weekdays(names=",".join(WEEKDAYS)):
    return frozenset(WEEKDAYS.index(name) for name in names.split(","))


def _within(text, most):
    if not 1 <= int(text) <= most:
        raise ValueError(text)
    return int(text)
