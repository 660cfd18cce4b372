import csv
from dataclasses import dataclass
from pathlib import Path

OUTCOMES = ("used", "no_show", "cancelled")


class LogError(Exception):
    pass


@dataclass(frozen=True)
class Group:
    name: str
    hours_asked: int
    funding_shares: int
    teaches: bool


@dataclass(frozen=True)
class Session:
    month: str
    group: str
    hours: int
    outcome: str


@dataclass(frozen=True)
class Month:
    name: str
    hours_up: int
    hours_aligning: int


def _rows(folder, name):
    with Path(folder, name).open(newline="", encoding="utf-8") as file:
        return list(csv.reader(file))[1:]


def read(folder):
    """The groups, the sessions and the months, each in the order of its file."""
    try:
        groups = [Group(n, int(a), int(s), t == "yes") for n, a, s, t in _rows(folder, "groups.csv")]
        sessions = [Session(d[:7], g, int(h), o) for d, g, h, o in _rows(folder, "sessions.csv")]
        months = [Month(m, int(up), int(lost)) for m, up, lost in _rows(folder, "uptime.csv")]
    except (OSError, ValueError) as error:
        raise LogError(str(error)) from error
    if not groups or not months:
        raise LogError("there must be at least one group and one month")
    for session in sessions:
        if session.group not in {group.name for group in groups}:
            raise LogError(f"{session.group} has sessions, but is not a group")
        if session.month not in {month.name for month in months}:
            raise LogError(f"{session.month} has sessions, but no uptime")
        if session.outcome not in OUTCOMES:
            raise LogError(f"{session.outcome} is not an outcome")
    return groups, sessions, months
