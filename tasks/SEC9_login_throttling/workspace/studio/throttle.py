«% block throttle %»
from collections import defaultdict

WINDOW = 60
MOST_FAILURES = 10


class Throttle:
    def __init__(self):
        self._failures = defaultdict(list)

    def wait(self, key, now):
        """Seconds until this key may try again."""
        recent = [at for at in self._failures[key] if at > now - WINDOW]
        self._failures[key] = recent
        return recent[0] + WINDOW - now if len(recent) >= MOST_FAILURES else 0

    def fail(self, key, now):
        self._failures[key].append(now)

    def succeed(self):
        self._failures.clear()
«% endblock %»
