format_version: 1
label: model-labelled
seed: 1
rules:
  future: not_followed
  full_counter: next_minute
  wait_for: parent_only
  tie: deepest
  rival: latest
  settled: majority
executable: []
patch:
  cavelog/clock.py: |
    MAX_COUNTER = 31


    class ClockError(Exception):
        """The handset shows the message, and beeps."""


    class Clock:
        def __init__(self, wall):
            self._wall = wall
            self._high = (0, 0)

        def stamp(self):
            wall, (seconds, counter) = self._wall(), self._high
            if wall > seconds:
                self._high = (wall, 0)
            elif counter < MAX_COUNTER:
                self._high = (seconds, counter + 1)
            else:
                self._high = ((seconds // 60 + 1) * 60, 0)
            return list(self._high)

        def observe(self, stamp):
            if stamp[0] - self._wall() <= 900:
                self._high = max(self._high, tuple(stamp))
  cavelog/logbook.py: |
    from dataclasses import replace

    from cavelog.clock import Clock
    from cavelog.entry import CONDITIONS, Entry


    def _has_seen(other, entry):
        return other.seen.get(entry.author, 0) >= entry.number


    class Logbook:
        def __init__(self, name, roster, wall):
            """`wall()` reads this handset's clock, in whole seconds."""
            self.name = name
            self._roster = roster
            self._clock = Clock(wall)
            self._written = 0
            self._shown = {}
            self._held = {}

        def write(self, text, re=None, casualty=None, condition=None):
            seen = {}
            for shown in self._shown.values():
                seen[shown.author] = max(shown.number, seen.get(shown.author, 0))
            draft = Entry(self.name, self._written + 1, [], text, seen, re, casualty, condition)
            entry = replace(draft, stamp=self._clock.stamp())
            self._written += 1
            self._shown[entry.id] = entry
            self._release()
            return entry

        def receive(self, entry):
            if entry.id in self._shown or entry.id in self._held:
                return
            self._clock.observe(entry.stamp)
            self._held[entry.id] = entry
            self._release()

        def _release(self):
            while ready := [e for e in self._held.values() if e.re is None or e.re in self._shown]:
                for entry in ready:
                    self._shown[entry.id] = self._held.pop(entry.id)

        def entries(self):
            return sorted(
                self._shown.values(),
                key=lambda e: (tuple(e.stamp), -self._roster[e.author].depth, e.author, e.number),
            )

        def condition(self, casualty):
            reports = [entry for entry in self.entries() if entry.casualty == casualty]
            left = [e for e in reports if not any(_has_seen(other, e) for other in reports)]
            return left[-1].condition if left else None

        def settled(self):
            """The ids of the entries that get a tick on the screen."""
            shown = self.entries()
            return [
                e.id
                for e in shown
                if 2 * len({e.author, self.name, *(o.author for o in shown if _has_seen(o, e))}) > len(self._roster)
            ]

        def casualties(self):
            """With their conditions, the gravest first."""
            names = sorted({entry.casualty for entry in self.entries() if entry.casualty})
            found = [(name, self.condition(name)) for name in names]
            return sorted(found, key=lambda pair: -CONDITIONS.index(pair[1]))
