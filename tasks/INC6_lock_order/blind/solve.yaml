format_version: 1
label: model-labelled
seed: 2
rules:
  order: kind
  backwards: refused
  queue: oldest_sample
  overtaking: short_jobs
  upgrade: requeue
  again: refused
executable: []
patch:
  track/locks.py: |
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

        def _main(self, name):
            if (instrument := self._bench.find(name)) is None:
                raise LockError(f"there is no {name}")
            return instrument.name

        def _rank(self, name):
            instrument = self._bench.find(name)
            return ("reader", "handler", "store").index(instrument.kind), instrument.stop

        def request(self, job, claims):
            if job in self._wanted:
                raise LockError(f"{job.name} is already queueing")
            asked, held = {}, self.held_by(job)
            for name, mode in claims:
                if asked.get(self._main(name)) != EXCLUSIVE:
                    asked[self._main(name)] = mode
            for name, mode in asked.items():
                if name in held:
                    if (held[name], mode) != (SHARED, EXCLUSIVE):
                        raise LockError(f"{job.name} already holds {name}")
                elif any(self._rank(name) < self._rank(other) for other in held):
                    raise LockError(f"{name} is out of order")
            if asked.keys() & held.keys():
                self.finish(job)
                asked = held | asked
            self._wanted[job] = sorted(asked.items(), key=lambda claim: self._rank(claim[0]))
            self._advance(job)
            return job not in self._wanted

        def release(self, job, name):
            name = self._main(name)
            if job not in self._holders[name]:
                raise LockError(f"{job.name} does not hold {name}")
            del self._holders[name][job]
            self._serve(name)

        def finish(self, job):
            """The job has ended, or was cancelled."""
            if name := self.waiting_for(job):
                self._queues[name].remove(job)
                del self._wanted[job]
                self._serve(name)
            for name in sorted(self.held_by(job), key=self._rank):
                self.release(job, name)

        def _advance(self, job):
            wanted = self._wanted[job]
            while wanted:
                name, mode = wanted[0]
                queue = self._queues[name]
                if not self._fits(name, mode) or (queue and job.minutes > 8):
                    queue.append(job)
                    queue.sort(key=lambda waiter: waiter.sampled_on)
                    self._serve(name)
                    return
                self._holders[name][job] = wanted.pop(0)[1]
            del self._wanted[job]
