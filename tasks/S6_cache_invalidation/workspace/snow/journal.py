"""The record of openings and closures that the insurer asks for after an accident."""

from collections import defaultdict


class Journal:
    def __init__(self, runs, clock):
        self._clock = clock
        self._changes = defaultdict(list)
        runs.listen(self._note)

    def status_at(self, run_id, moment):
        """The status and who set it, or None if the journal does not go back so far."""
        earlier = [change for change in self._changes[run_id] if change[0] <= moment]
        return earlier[-1][1:] if earlier else None

    def _note(self, before, after):
        if after is None:
            self._changes[before.id].append((self._clock(), "removed", None))
        elif before is None or before.status != after.status:
            self._changes[after.id].append((self._clock(), after.status, after.checked_by))
