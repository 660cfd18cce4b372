class Clock:
    """Counts down while it runs."""

    def __init__(self, length):
        self._length = length
        self._left = length
        self._started = None
        self._used = 0

    def start(self, at):
        self._started = at

    def stop(self, at):
        if self._started is not None:
«% block stop %»
            self._used += at - self._started
            self._left -= self._used
«% endblock %»
            self._started = None

    def left(self, at):
        running = 0 if self._started is None else at - self._started
        return max(0, self._left - running)

    def reset(self):
        self._left, self._used, self._started = self._length, 0, None
