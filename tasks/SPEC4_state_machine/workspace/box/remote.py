"""The referee's infra-red remote control."""

from box.bout import BoutError

REPEAT_MS = 250
BUTTONS = {
    0x21: ("card", "left"),
    0x22: ("card", "right"),
    0x30: ("annul", None),
}
START_OR_HALT = 0x10


class Remote:
    def __init__(self, bout, beep):
        self._bout = bout
        self._beep = beep
        self._last = None, 0

    def receive(self, code, at):
        """A held button sends its code again and again, which counts as one press."""
        (last_code, last_at), self._last = self._last, (code, at)
        if code == last_code and at - last_at < REPEAT_MS:
            return
        if code == START_OR_HALT:
            event, side = "halt" if self._bout.view()["state"] == "fencing" else "start", None
        elif code in BUTTONS:
            event, side = BUTTONS[code]
        else:
            return  # The next piste's remote.
        try:
            self._bout.handle(event, at, side)
        except BoutError:
            self._beep()
