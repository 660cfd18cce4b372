«% extends "workspace/playhealth/monitor.py" %»
«% block state %»
        self._failing_since = {}  # Has only targets that have passed: None while they still do.
«% endblock %»
«% block judge %»
    def poll(self):
        for target in self._results:
            if target in self._paused:
                continue
            try:
                passed = self._probe(target) is True
            except Exception:
                log.exception("the probe of %s failed", target)
                passed = False
            self._record(target, passed)
            if passed:
                self._failing_since[target] = None
            elif self._failing_since.get(target, 0) is None:
                self._failing_since[target] = self._clock()

    def is_up(self, target):
        if target not in self._failing_since:
            return False
        results = list(self._results[target])
«% if stale != "trusted" %»
        if self._clock() - results[-1].at > «stale_s»«" and not results[-1].passed" if stale == "one_failure" else ""»:
            return False
«% endif %»
«% if down_after == "streak" %»
        return any(result.passed for result in results[-3:])
«% elif down_after == "window" %»
        return sum(not result.passed for result in results[-5:]) < 3
«% else %»
        since = self._failing_since[target]
        return since is None or results[-1].at - since < 45
«% endif %»

    def missing(self):
        """The supplies that are not available."""
        return [s for s in self.supplies if not self._available([self.is_up(t) for t in s.targets])]

    @staticmethod
    def _available(up):
        return «{"any": "any(up)", "majority": "2 * sum(up) > len(up)", "first_or_all_others": "up[0] or (len(up) > 1 and all(up[1:]))"}[quorum]»
«% endblock %»
