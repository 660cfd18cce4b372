import logging
from collections import Counter, deque
from typing import NamedTuple

from playhealth.config import all_targets

log = logging.getLogger(__name__)


class Result(NamedTuple):
    at: float
    passed: bool


class Monitor:
    def __init__(self, supplies, probe, clock):
        """`probe(target)` tries one target."""
        self.supplies = supplies
        self.failures = Counter()
        self._probe = probe
        self._clock = clock
        self._paused = set()
        self._results = {target: deque(maxlen=8) for target in all_targets(supplies)}
«% block state %»
«% endblock %»

    def pause(self, target):
        """Stop probing a target, while somebody works on it."""
        self._paused.add(target)

    def resume(self, target):
        self._paused.discard(target)

«% block judge %»
    def poll(self):
        try:
            for target in self._results:
                if target not in self._paused:
                    self._record(target, bool(self._probe(target)))
        except OSError:
            log.exception("poll failed")

    def is_up(self, target):
        results = self._results[target]
        return not results or results[-1].passed

    def missing(self):
        """The supplies that are not available."""
        return [s for s in self.supplies if not all(self.is_up(t) for t in s.targets)]
«% endblock %»

    def _record(self, target, passed):
        self._results[target].append(Result(self._clock(), passed))
        self.failures[target] += not passed
