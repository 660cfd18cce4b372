"""Talks to the board's relay cabinet."""

from board.drums import moves
from board.layout import ROWS, WIDTH, lines

STX, ETX = 0x02, 0x03
HOME, TURN = ord("H"), ord("T")
MOST_MOTORS = 8  # More at once would trip the cabinet's breaker.


def packet(command, *payload):
    body = bytes([command, len(payload), *payload])
    return bytes([STX, *body, sum(body) % 256, ETX])


class Controller:
    def __init__(self, port):
        self._port = port
        self._showing = None

    def home(self):
        """Turn every drum to its blank, the one position that the cabinet can sense."""
        for row in range(ROWS):
            self._port.write(packet(HOME, row))
        self._showing = [" " * WIDTH] * ROWS

    def update(self, trains, now):
        if self._showing is None:
            self.home()
        showing, self._showing = self._showing, None  # If a write fails, we must home again.
        wanted = lines(trains, now)
        for row, (old, new) in enumerate(zip(showing, wanted)):
            pending = moves(old, new)
            for start in range(0, len(pending), MOST_MOTORS):
                group = pending[start : start + MOST_MOTORS]
                self._port.write(packet(TURN, row, *(n for move in group for n in move)))
        self._showing = wanted
