"""Moves one gate. It obeys any command that reaches it, and only protects its motor."""

TRAVEL_TICKS = 160
REST_TICKS = 40  # The motor must stand this long before it reverses.


class Actuator:
    def __init__(self, gate):
        self.gate = gate
        self.position = 0  # From 0, shut, to TRAVEL_TICKS, open.
        self.reversals = 0
        self._goal = 0
        self._direction = 0
        self._last_moved = None

    def obey(self, command):
        if command.gate == self.gate:
            self._goal = TRAVEL_TICKS if command.open else 0

    def tick(self, now):
        direction = (self._goal > self.position) - (self._goal < self.position)
        if not direction:
            return
        if direction == -self._direction:
            if now - self._last_moved < REST_TICKS:
                return
            self.reversals += 1
        self._direction = direction
        self._last_moved = now
        self.position += direction

    @property
    def state(self):
        return {0: "shut", TRAVEL_TICKS: "open"}.get(self.position, "part open")
