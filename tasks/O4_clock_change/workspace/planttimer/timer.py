from datetime import datetime, timedelta

from planttimer.schedule import runs

INSTANT = timedelta(microseconds=1)


class Timer:
    def __init__(self, jobs, zone, memory, start_machine):
        """`memory` is a dict that outlives a power cut. We call `start_machine(name, due)`."""
        self._jobs = jobs
        self._zone = zone
        self._memory = memory
        self._start_machine = start_machine

    def tick(self, now):
        previous = self._memory.get("last_tick")
        self._memory["last_tick"] = now.isoformat()
        if previous is not None:
            for due, name in self._due(datetime.fromisoformat(previous), now):
                self._start_machine(name, due)

    def _due(self, previous, now):
«% block due %»
        since = max(previous, now - timedelta(minutes=2))
        for job in self._jobs:
            for due in runs(job, self._zone, since + INSTANT, now + INSTANT):
                yield due, job.name
«% endblock %»
