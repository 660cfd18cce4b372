from collections import Counter, defaultdict
from typing import NamedTuple


class Attempt(NamedTuple):
    at: int
    name: str
    client: str
    status: int


class Log:
    def __init__(self):
        self.attempts = []

    def add(self, at, name, client, status):
        self.attempts.append(Attempt(at, name, client, status))

    def summary(self, since):
        """A line for each name that was refused, the most often refused first."""
        refusals, clients = Counter(), defaultdict(set)
        for attempt in self.attempts:
            if attempt.at >= since and attempt.status != 200:
                refusals[attempt.name] += 1
                clients[attempt.name].add(attempt.client)
        return [
            f"{name!r}: {count} refused, from {len(clients[name])} addresses"
            for name, count in refusals.most_common()
        ]
