from .splitting import split


class Client:
    """Numbers its messages, so that a pager can tell their parts apart."""

    def __init__(self, modem, limits):
        self._modem = modem
        self._limits = limits
        self._serial = 0

    def send(self, capcode, text):
        """Returns how many parts went out."""
        parts = split(text, self._limits)
        self._serial = self._serial % 99 + 1
        for part in parts:
            self._modem.transmit(f"{capcode}|{self._serial}|{part.tag}|{part.text}")
        return len(parts)

    def call_out(self, capcodes, text):
        """Pages a whole team, and returns those whom the modem could not reach."""
        missed = []
        for capcode in capcodes:
            try:
                self.send(capcode, text)
            except OSError:
                missed.append(capcode)
        return missed
