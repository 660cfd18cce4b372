«% extends "workspace/track/locks.py" %»
«% block state %»
«% if again == "counted" %»
        self._repeats = []  # A (job, instrument) for each grant beyond the first
«% endif %»
«% endblock %»
«% block table %»
    def request(self, job, claims):
        if job in self._wanted:
            raise LockError(f"{job.name} is already queueing")
        held, asked = self.held_by(job), {}
        for name, mode in claims:
            name = self._main_name(name)
            asked[name] = EXCLUSIVE if asked.get(name) == EXCLUSIVE else mode
        new = {name: mode for name, mode in asked.items() if name not in held}
        upgrades = [n for n in asked if (held.get(n), asked[n]) == (SHARED, EXCLUSIVE)]
        repeats = [n for n in asked if n in held and n not in upgrades]
        behind = [n for n in new if any(self._rank(n) < self._rank(h) for h in held)]
«% if again == "refused" %»
        if repeats:
            raise LockError(f"{job.name} already holds {repeats[0]}")
«% endif %»
«% if upgrade != "requeue" %»
        if «"upgrades" if upgrade == "refused" else "any(len(self._holders[name]) > 1 for name in upgrades)"»:
            raise LockError(f"{job.name} cannot upgrade")
«% endif %»
«% if backwards != "start_over" %»
        if «"behind" if backwards == "refused" else "any(self._holders[name] for name in behind)"»:
            raise LockError(f"{job.name} asked out of order")
«% endif %»
«% if again == "counted" %»
        self._repeats.extend((job, name) for name in repeats)
«% endif %»
        held |= dict.fromkeys(upgrades, EXCLUSIVE)
«% set restart = (["behind"] if backwards == "start_over" else []) + (["upgrades"] if upgrade == "requeue" else []) %»
«% if restart %»
        if «restart|join(" or ")»:
            self._let_go(job, held)
            new, held = new | held, {}
«% endif %»
        for name, mode in held.items():
            self._holders[name][job] = mode
        self._wanted[job] = sorted(new.items(), key=lambda claim: self._rank(claim[0]))
        return self._advance(job)

    def release(self, job, name):
        name = self._main_name(name)
        if job not in self._holders[name]:
            raise LockError(f"{job.name} does not hold {name}")
«% if again == "counted" %»
        if (job, name) in self._repeats:
            self._repeats.remove((job, name))
            return
«% endif %»
        self._let_go(job, [name])

    def finish(self, job):
        """The job has ended, or was cancelled."""
«% if again == "counted" %»
        self._repeats[:] = [repeat for repeat in self._repeats if repeat[0] != job]
«% endif %»
        if name := self.waiting_for(job):
            self._queues[name].remove(job)
            del self._wanted[job]
            self._serve(name)
        self._let_go(job, self.held_by(job))

    def _let_go(self, job, names):
        for name in names:
            del self._holders[name][job]
        for name in sorted(names, key=self._rank):
            self._serve(name)

    def _main_name(self, name):
        if self._bench.find(name) is None:
            raise LockError(f"there is no {name}")
        return self._bench.find(name).name

    def _rank(self, name):
        instrument = self._bench.find(name)
        return «{"name": "instrument.name", "track": "-instrument.stop", "kind": '("reader", "handler", "store").index(instrument.kind), instrument.stop'}[order]»

    def _advance(self, job):
        wanted = self._wanted[job]
        while wanted:
            name, mode = wanted[0]
            queue = self._queues[name]
            may_pass = «{"never": "False", "always": "mode == SHARED", "short_jobs": "mode == SHARED and job.minutes <= " ~ short_minutes}[overtaking]»
            if not self._fits(name, mode) or (queue and not (may_pass and self._holders[name])):
                queue.append(job)
«% if queue != "arrival" %»
                queue.sort(key=lambda waiter: «"not waiter.urgent" if queue == "urgent" else "waiter.sampled_on"»)
«% endif %»
                self._serve(name)
                return job not in self._wanted
            self._holders[name][job] = wanted.pop(0)[1]
        del self._wanted[job]
        return True
«% endblock %»
