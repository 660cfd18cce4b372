"""Plays timed attempts. Each gives its status, or its wait if it is locked out."""

from studio.directory import Directory
from studio.door import Door
from studio.log import Log
from studio.schedule import Schedule


def play(attempts, show_clients=False):
    directory, log, now, seen = Directory(rounds=1), Log(), 0, []
    directory.add("ann", "right")
    directory.add("bob", "right")
    door = Door(directory, Schedule([("Ann", 500_000, 600_000)]), log, lambda: now)
    for now, name, password, peer, headers in attempts:
        answer = door.sign_in(name, password, peer, headers)
        seen.append(f"wait {answer.retry_after}" if answer.status == 429 else answer.status)
    return [attempt.client for attempt in log.attempts] if show_clients else seen
