from dataclasses import dataclass

from autoclave.outputs import changes
from autoclave.signals import Elapsed, Reading, State


@dataclass
class Load:
    number: int
    seconds: int = 0
    peak_c: int = 0
    sterile: bool | None = None


class Machine:
    def __init__(self, cycle, switch):
        self._cycle = cycle
        self._switch = switch
        self.loads = []

    def feed(self, event):
        before = self._cycle.state
        self._cycle.handle(event)
        after = self._cycle.state
        for name, value in changes(before, after):
            self._switch(name, value)
        if before is State.IDLE and after is not State.IDLE:
            self.loads.append(Load(len(self.loads) + 1))
        if self.loads and self.loads[-1].sterile is None:
            self._record(self.loads[-1], event, after)

    @staticmethod
    def _record(load, event, state):
        if isinstance(event, Elapsed):
            load.seconds += event.seconds
        elif isinstance(event, Reading):
            load.peak_c = max(load.peak_c, event.celsius)
        if state in (State.STERILE, State.FAILED):
            load.sterile = state is State.STERILE
