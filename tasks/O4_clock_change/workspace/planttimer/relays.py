"""Each machine has a start contact on the relay board, and a switch for running it by hand."""

from collections import deque

PULSE_MS = 500


class Relays:
    def __init__(self, board, channels):
        """`channels` maps a job's name to its channel on the board."""
        self._board = board
        self._channels = channels
        self.journal = deque(maxlen=500)  # Shown on the panel by the ovens.

    def start_machine(self, name, due):
        channel = self._channels.get(name)
        if channel is None:
            outcome = "not wired"
        elif self._board.is_on_manual(channel):
            outcome = "left to the baker"
        else:
            self._board.pulse(channel, PULSE_MS)
            outcome = "started"
        self.journal.append((due, name, outcome))
