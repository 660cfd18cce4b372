"""Showroom demonstration: each press of the green button lights the next lamp."""

from autoclave.signals import Start, State


class Cycle:
    def __init__(self):
        self.state = State.IDLE

    def handle(self, event):
        if isinstance(event, Start):
            self.state = State(self.state.value % State.STERILE.value + 1)
