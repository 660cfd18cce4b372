MAX_COUNTER = «digits»


class ClockError(Exception):
    """The handset shows the message, and beeps."""


class Clock:
    def __init__(self, wall):
        self._wall = wall
«% block clock %»

    def stamp(self):
        return [self._wall(), 0]
«% endblock %»
