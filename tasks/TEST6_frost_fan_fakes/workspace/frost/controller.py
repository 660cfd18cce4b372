"""Manual override: the fan follows a switch file, and every sensor is ignored."""

from pathlib import Path

SWITCH = Path("/run/frost/override")


class Controller:
    def __init__(self, probes, anemometer, fan, pager, clock):
        self._fan = fan

    def tick(self):
        if SWITCH.exists():
            self._fan.start()
        else:
            self._fan.stop()
