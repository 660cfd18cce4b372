LOCKOUT_MS = «lockout»


class Detector:
    """A second contact within the lockout makes a double touch. Anything later is not seen."""

    def __init__(self):
        self._first = None
        self._sides = set()

    def contact(self, side, at):
        if self._first is None:
            self._first = at
        if at - self._first <= LOCKOUT_MS:
            self._sides.add(side)

    def poll(self, at):
        """The time and side of a touch, once its lockout is over."""
        if self._first is None or at - self._first <= LOCKOUT_MS:
            return None
        touch = self._first, "both" if len(self._sides) == 2 else self._sides.pop()
        self._first, self._sides = None, set()
        return touch
