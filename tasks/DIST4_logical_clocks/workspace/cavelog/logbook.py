from cavelog.clock import Clock
from cavelog.entry import CONDITIONS, Entry


class Logbook:
    def __init__(self, name, roster, wall):
        """`wall()` reads this handset's clock, in whole seconds."""
        self.name = name
        self._roster = roster
        self._clock = Clock(wall)
        self._written = 0
        self._shown = {}
«% block logbook %»

    def write(self, text, re=None, casualty=None, condition=None):
        entry = Entry(
            self.name, self._written + 1, self._clock.stamp(), text, {}, re, casualty, condition
        )
        self._written += 1
        self._shown[entry.id] = entry
        return entry

    def receive(self, entry):
        self._shown.setdefault(entry.id, entry)

    def entries(self):
        return sorted(self._shown.values(), key=lambda entry: entry.stamp)

    def condition(self, casualty):
        reports = [entry for entry in self._shown.values() if entry.casualty == casualty]
        return reports[-1].condition if reports else None

    def settled(self):
        """The ids of the entries that get a tick on the screen."""
        return []
«% endblock %»

    def casualties(self):
        """With their conditions, the gravest first."""
        names = sorted({entry.casualty for entry in self.entries() if entry.casualty})
        found = [(name, self.condition(name)) for name in names]
        return sorted(found, key=lambda pair: -CONDITIONS.index(pair[1]))
