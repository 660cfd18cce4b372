from studio.directory import canonical

WEEK = 7 * 24 * 3600


class Schedule:
    def __init__(self, slots):
        """A slot is a presenter, a start and an end, in seconds of the clock's week."""
        self._slots = sorted((start, end, canonical(name)) for name, start, end in slots)
        for (_, end, name), (start, _, other) in zip(self._slots, self._slots[1:]):
            if start < end:
                raise ValueError(f"the slots of {name} and {other} overlap")

    def on_air(self, now):
        """The presenter's canonical name, or None while the jukebox plays."""
        for start, end, name in self._slots:
            if start <= now % WEEK < end:
                return name
        return None
