«% extends "workspace/lamps/rollout.py" %»
«% block run %»
        self._before = {lamp.id: lamp.version for lamp in self._fleet.lamps()}
        self._waves = plan_waves(self._fleet.lamps(), self._version, self._percents)
        self._flashed = []
        self._advance(now)

    def review(self, now):
        if self.state != "running":
            return self.state
        reports = {lamp_id: self._telemetry.latest(lamp_id) for lamp_id in self._wave}
        ok = {i: r.ok for i, r in reports.items() if r and r.at > self._flashed_at}
«% if silent == "failed" %»
        ok = {lamp_id: ok.get(lamp_id, False) for lamp_id in self._wave}
«% else %»
        if «"not ok" if silent == "ignored" else "len(ok) < len(self._wave)"»:
            return self.state
«% endif %»
        faulty = [lamp_id for lamp_id in ok if not ok[lamp_id]]
        if len(faulty) * 100 <= «tolerated» * len(ok):
            self._advance(now)
            return self.state
        for lamp_id in reversed(«{"everything": "self._flashed", "this_wave": "self._wave", "faulty_only": "faulty"}[scope]»):
            self._fleet.flash(lamp_id, self._fallback(lamp_id), now)
        self.state = "rolled_back"
        return self.state

    def _advance(self, now):
        self.state = "running" if self._waves else "done"
        self._wave = self._waves.pop(0) if self._waves else []
        self._flashed += self._wave
        self._flashed_at = now
        for lamp_id in self._wave:
            self._fleet.flash(lamp_id, self._version, now)

    def _fallback(self, lamp_id):
«% if target == "commonest" %»
        old = [version for version in self._before.values() if version != self._version]
        return max(set(old), key=lambda v: (old.count(v), [int(part) for part in v.split(".")]))
«% else %»
        return «"self._before[lamp_id]" if target == "previous" else "self._fleet.golden"»
«% endif %»
«% endblock %»
