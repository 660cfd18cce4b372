from studio.settings import HANDOVER_SECONDS


class Transmitter:
    def __init__(self, schedule, clock):
        self._schedule = schedule
        self._clock = clock
        self._holder = None

    def take(self, presenter):
        """A presenter may go live a little early, to talk over the last record."""
        now = self._clock()
        due = self._schedule.on_air(now), self._schedule.on_air(now + HANDOVER_SECONDS)
        if presenter not in due:
            raise PermissionError("it is not your slot")
        self._holder = presenter

    def release(self, presenter):
        if self._holder == presenter:
            self._holder = None

    def source(self):
        return self._holder or "jukebox"
