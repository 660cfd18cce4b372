from functools import partial

from cavelog.clock import ClockError
from cavelog.entry import Entry
from cavelog.logbook import Logbook


class Cave:
    """Every handset of a roster. Nothing moves between them until a link is opened."""

    def __init__(self, roster, drift=None):
        self.now = 36_000
        self.drift = dict.fromkeys(roster, 0) | (drift or {})
        self.books = {name: Logbook(name, roster, partial(self._wall, name)) for name in roster}
        self.beeps = []

    def link(self, source, target, only=None):
        """Send what the source shows, or only these ids. A link sends the newest first."""
        for entry in reversed(self.books[source].entries()):
            if only is not None and entry.id not in only:
                continue
            try:
                self.books[target].receive(Entry.from_frame(entry.to_frame()))
            except ClockError as error:
                self.beeps.append((target, str(error)))

    def link_all(self):
        for source in self.books:
            for target in self.books:
                self.link(source, target)

    def _wall(self, name):
        return self.now + self.drift[name]
