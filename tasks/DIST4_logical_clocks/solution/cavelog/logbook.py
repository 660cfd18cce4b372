«% extends "workspace/cavelog/logbook.py" %»
«% block logbook %»
        self._held = {}

    def write(self, text, re=None, casualty=None, condition=None):
        seen = {}
        for shown in self._shown.values():
            seen[shown.author] = max(shown.number, seen.get(shown.author, 0))
        entry = Entry(
            self.name, self._written + 1, self._clock.stamp(), text, seen, re, casualty, condition
        )
        self._written += 1
        self._shown[entry.id] = entry
        return entry

    def receive(self, entry):
        if entry.id in self._shown or entry.id in self._held:
            return
        self._clock.observe(entry.stamp)
        self._held[entry.id] = entry
        while ready := [held for held in self._held.values() if self._is_ready(held)]:
            for held in ready:
                self._shown[held.id] = self._held.pop(held.id)

    def _is_ready(self, entry):
        upto = «{"all_seen": "entry.seen", "author_and_parent": "{entry.author: entry.number - 1}", "parent_only": "{}"}[wait_for]»
        needed = [f"{author}:{n + 1}" for author, number in upto.items() for n in range(number)]
        return all(name in self._shown for name in [*needed, entry.re] if name)

    def entries(self):
        return sorted(self._shown.values(), key=lambda e: (e.stamp, «{"by_name": "e.author", "by_roster": "list(self._roster).index(e.author)", "deepest": "-self._roster[e.author].depth, e.author"}[tie]»))

    def condition(self, casualty):
        reports = [entry for entry in self.entries() if entry.casualty == casualty]
        rivals = [r for r in reports if all(o.seen.get(r.author, 0) < r.number for o in reports)]
«% if rival == "gravest" %»
        rivals.sort(key=lambda report: CONDITIONS.index(report.condition))
«% elif rival == "medic" %»
        rivals.sort(key=lambda report: self._roster[report.author].role == "medic")
«% endif %»
        return rivals[-1].condition if rivals else None

    def settled(self):
        """The ids of the entries that get a tick on the screen."""
        return [entry.id for entry in self.entries() if self._is_settled(entry)]

    def _is_settled(self, entry):
        holders = {self.name, entry.author}
        holders |= {e.author for e in self._shown.values() if e.seen.get(entry.author, 0) >= entry.number}
        return «{"everyone": "holders >= self._roster.keys()", "majority": "2 * len(holders) > len(self._roster)", "surface": "any(self._roster[name].depth == 0 for name in holders)"}[settled]»
«% endblock %»
