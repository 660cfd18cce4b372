from collections import defaultdict

SHARED, EXCLUSIVE = "shared", "exclusive"


class LockError(Exception):
    """The assay asked for something that it may not have."""


class LockTable:
    def __init__(self, bench):
        self._bench = bench
        self._holders = defaultdict(dict)  # Instrument: {job: mode}
        self._queues = defaultdict(list)
        self._wanted = {}  # Job: the claims that it has yet to get
«% block state %»
«% endblock %»

    def held_by(self, job):
        """{instrument: mode}"""
        return {name: holders[job] for name, holders in self._holders.items() if job in holders}

    def waiting_for(self, job):
        """The instrument for which the job is queueing, or None."""
        return self._wanted[job][0][0] if job in self._wanted else None

    def _fits(self, name, mode):
        held = self._holders[name].values()
        return not held or (mode == SHARED and EXCLUSIVE not in held)

    def _serve(self, name):
        queue = self._queues[name]
        while queue and self._fits(*self._wanted[queue[0]][0]):
            job = queue.pop(0)
            self._holders[name][job] = self._wanted[job].pop(0)[1]
            self._advance(job)

«% block table %»
    def request(self, job, claims):
        if job in self._wanted:
            raise LockError(f"{job.name} is already queueing")
        for name, _ in claims:
            if self._bench.find(name) is None:
                raise LockError(f"there is no {name}")
        self._wanted[job] = list(claims)
        return self._advance(job)

    def release(self, job, name):
        if job not in self._holders[name]:
            raise LockError(f"{job.name} does not hold {name}")
        del self._holders[name][job]
        self._serve(name)

    def finish(self, job):
        """The job has ended, or was cancelled."""
        for name in self.held_by(job):
            self.release(job, name)

    def _advance(self, job):
        wanted = self._wanted[job]
        while wanted:
            name, mode = wanted[0]
            if not self._fits(name, mode):
                self._queues[name].append(job)
                return False
            self._holders[name][job] = wanted.pop(0)[1]
        del self._wanted[job]
        return True
«% endblock %»
